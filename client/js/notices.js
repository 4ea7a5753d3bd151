// Notices of matches and challenges, each given once however often the connection breaks.

/** @import { Client } from "./client.js" */
/** @import { Call, Notice, Schemas } from "./types.js" */

/** What a listener has been told, so that a reconnection neither repeats nor drops a notice. */
export class NoticeBoard {
  /** @type {Set<string>} Matches, and challenges that have closed. */
  #told = new Set();
  /** @type {Set<string>} */
  #open = new Set();
  /** @type {Set<string>} */
  #queued = new Set();
  #isFirstLook = true;

  /** @param {Client} client @param {Call} call */
  constructor(client, call) {
    this.client = client;
    this.call = call;
  }

  /** @param {Schemas["ServerMessage"]} message @returns {message is Notice} */
  isNews(message) {
    if (message.type === "queue_ended") {
      this.#queued.delete(message.game);
      return true;
    }
    if (message.type === "match_found") {
      if (!isAdded(this.#told, message.match_id)) return false;
      this.#queued.delete(message.game);
      return true;
    }
    if (message.type !== "challenge") return false;
    const { id, status } = message.challenge;
    if (status === "open") return !this.#told.has(id) && isAdded(this.#open, id);
    this.#open.delete(id);
    return isAdded(this.#told, id);
  }

  /** The notices that would lead to how things stand now. */
  async missed() {
    /** @type {Notice[]} */
    const notices = [];
    for (const [game, standing] of Object.entries((await this.client.me(this.call)).games)) {
      const { last_match_id: last, resume, queue } = standing;
      if (last && this.#isFirstLook && resume?.reason !== "continue") this.#told.add(last);
      if (last && !this.#told.has(last))
        notices.push({ type: "match_found", game, match_id: last });
      else if (queue?.status === "waiting") this.#queued.add(game);
      else if (this.#queued.has(game)) notices.push({ type: "queue_ended", game });
    }
    this.#isFirstLook = false;
    const gone = new Set(this.#open);
    for await (const challenge of this.client.challenges(this.call)) {
      gone.delete(challenge.id);
      notices.push({ type: "challenge", challenge });
    }
    for (const id of gone) {
      notices.push({
        type: "challenge",
        challenge: await this.client.findChallenge(id, this.call),
      });
    }
    return notices;
  }
}

/** @param {Set<string>} set @param {string} item */
const isAdded = (set, item) => !set.has(item) && Boolean(set.add(item));
