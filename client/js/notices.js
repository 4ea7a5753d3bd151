// Notices of matches and challenges, each given once however often the connection breaks.

import { Joiner } from "./joining.js";
import { onAbort } from "./signals.js";

/** @import { Client } from "./client.js" */
/** @import { Session } from "./session.js" */
/** @import { Call, Notice, Schemas } from "./types.js" */

const POLL_MS = 2000;
const RENEWAL_CHECK_MS = 30_000;

/**
 * @param {Client} client @param {Session} session @param {Call} call
 * @returns {AsyncGenerator<Notice, void, void>}
 */
export async function* listen(client, session, call) {
  const [filter, { transport }] = [new NoticeFilter(client, call), session];
  /** @param {boolean} waits */
  const poll = async (waits) => {
    if (waits) await transport.pause(POLL_MS, call.signal);
    return filter.missed();
  };
  const listening = new AbortController();
  const forget = onAbort([call.signal], () => listening.abort());
  // Only an abort or a broken storage ends this, and the player's next call reports either.
  renewPlaces(session, listening.signal).catch(() => {});
  try {
    for await (const message of transport.subscribe(() => ({ type: "ping" }), poll, call)) {
      // A new socket tells what is open, and not what closed while there was none.
      for (const each of message.type === "reply" ? await filter.missed() : [message]) {
        if (filter.isNews(each)) yield each;
      }
    }
  } finally {
    forget();
    listening.abort();
  }
}

/** @param {Session} session @param {AbortSignal} signal */
async function renewPlaces(session, signal) {
  for (;;) {
    for (const game of new Set(session.ticketUses.map((use) => use.game))) {
      await new Joiner(session, game).renew(signal);
    }
    await session.transport.pause(RENEWAL_CHECK_MS, signal);
  }
}

/** What a listener has been told, so that a reconnection neither repeats nor drops a notice. */
class NoticeFilter {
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

  /** Read how things stand now, and give the notices that a broken socket may have lost. */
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
