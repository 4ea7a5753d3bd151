// A match in play, and the evidence that is gathered of it.

import { checkBundle, checkedFor, checkEnding, checkPlay } from "./checks.js";
import { hasSignedJoin, notChecked, useIn } from "./checks.js";
import { ClientError, NotSettled } from "./errors.js";
import { checkingProof, ensureSame } from "./assertions.js";
import { Profile } from "./profile.js";
import { statementIn } from "./notes.js";
import { checkSignatures, checkSoleKey } from "./signed-seat.js";
import { toJson } from "./values.js";
import { LONG_POLL_S } from "./transport.js";

/** @import { RecoveryCode } from "./recovery-code.js" */
/** @import { Session } from "./session.js" */
/** @import { Call, GameId, Json, Match, Replay, Routes, Schemas, Settlement } from "./types.js" */
/** @import { Turn, Update, View } from "./types.js" */
/** @import { Sending } from "./transport.js" */

const LAST_SEQ = 2 ** 31 - 1;
const MATCHES_REMEMBERED = 32;
const ENDS = ["quarantined", "settled", "void"];
const STAGES = ["playing", "auditing", ...ENDS];

/**
 * One match as one seat saw it: `heads` by record, and `actions` by prompt. `entropy` names the
 * ticket use that it came of, where that is known.
 * @typedef {object} Evidence
 * @property {number | null} seat
 * @property {string | undefined} entropy
 * @property {boolean | undefined} [signedJoin] Whether this device signed that join.
 * @property {Record<string, string>} heads
 * @property {Record<string, unknown>} actions
 */

/** @typedef {Pick<Schemas["Match"], "seat" | "seats" | "seq" | "head">} Seen */

/** One match: following it, playing it, and checking it when it is over. @template {GameId} G */
export class Table {
  #session;
  #profile;
  #latest;
  /** @type {Settlement | undefined} */
  #settlement;
  #isConcluded = false;

  /** @param {Session} session @param {Schemas["Match"]} shown @param {string} [entropy] */
  constructor(session, shown, entropy) {
    /** @readonly */
    this.id = shown.id;
    this.#session = session;
    this.#latest = shown;
    const isOurs = shown.seat !== null || session.profile.get(`matches/${shown.id}`);
    this.#profile = isOurs ? session.profile : new Profile(session.transport.url);
    const use = session.ticketUses.find((it) => it.entropy === entropy);
    this.#note(shown, { entropy, signedJoin: hasSignedJoin(use, shown) });
  }

  /** The latest that this client has seen. */
  get match() {
    return /** @type {Match<G>} */ (this.#latest);
  }

  /** Your open decision, if you have one. @returns {Turn<G> | null} */
  get turn() {
    const { match } = this;
    const prompt = match.prompts.find(({ seat }) => seat === match.seat);
    if (!prompt) return null;
    const view = /** @type {View<G>} */ (match.view);
    /** @type {Turn<G>["act"]} */
    const act = (action, call) => this.#act(match, prompt.id, toJson(action), call);
    /** @type {Turn<G>["legal"]} */
    const legal = (asking) => this.#legal(prompt.id, asking);
    return { kind: prompt.kind, seat: prompt.seat, view, match, prompt, act, legal };
  }

  /**
   * Each of your decisions, and then the checks. One that you leave open comes again.
   * @param {Call} [call] @returns {AsyncGenerator<Turn<G>, void, void>}
   */
  async *turns(call = {}) {
    const news = this.#follow(this.match.seq, call);
    try {
      while (this.match.status === "playing") {
        call.signal?.throwIfAborted();
        const { turn, match } = this;
        if (turn) {
          yield turn;
          const isLeftOpen = this.turn?.prompt.id === turn.prompt.id;
          if (isLeftOpen) await this.#look(call, { after: this.match.seq, wait_s: 1 });
        } else if (match.seat !== null && match.seats[match.seat]?.away) {
          await this.refresh(call);
        } else {
          await news.next();
        }
      }
    } finally {
      await news.return();
    }
    await this.#conclude(call);
  }

  /**
   * Every event past record `after`, once and in order, and then the checks.
   * @param {Call & { after?: number }} [call] @returns {AsyncGenerator<Update<G>, void, void>}
   */
  async *updates({ after = 0, ...call } = {}) {
    yield* this.#follow(after, call);
    await this.#conclude(call);
  }

  /** Wait for the match to settle, and check it. @param {Call} [call] */
  async finish(call) {
    await this.#conclude(call);
    if (!this.#settlement) throw new NotSettled(this.id, this.match.status);
    return this.#settlement;
  }

  /** Read the match afresh. That brings you back if you are away. @param {Call} [call] */
  async refresh(call) {
    await this.#look(call);
    return this.match;
  }

  /** Let the Keeper play your seat from here. The result stands. @param {Call} [call] */
  async handOver(call) {
    const route = "POST /v1/matches/{match_id}/hand_over";
    this.#note(await this.#move(route, "hand_over", this.#latest, undefined, call));
    return this.match;
  }

  /** A finished match from the deal on. @param {Call} [call] @returns {Promise<Replay<G>>} */
  async replay(call) {
    const asking = { ...call, params: { match_id: this.id, limit: 1000 } };
    const pages = await this.#session.transport.pages("GET /v1/matches/{match_id}/replay", asking);
    this.#note(pages[0].match);
    const frames = /** @type {Replay<G>["frames"]} */ (pages.flatMap((page) => page.frames));
    return { match: this.match, luck: pages[0].luck, frames };
  }

  /** Say that you have seen the replay you owed, so as to play again. @param {Call} [call] */
  async watched(call) {
    await this.#send("POST /v1/matches/{match_id}/watched", call);
  }

  /** @template {keyof Routes} R @param {R} route @param {Sending} [sending] */
  #send(route, sending) {
    return this.#session.transport.send(route, { ...sending, params: { match_id: this.id } });
  }

  /**
   * Send a move. In a signed seat its signature ties it to the match as the player saw it.
   * @template {keyof Routes} R
   * @param {R} route @param {"act" | "hand_over"} purpose @param {Seen} seen
   * @param {Json | undefined} move @param {Call} [call]
   */
  #move(route, purpose, { seat, seats, seq, head }, move, call) {
    /** @param {RecoveryCode} [own] */
    const send = async (own) => {
      const signature = await own?.sign(purpose, { ...move, head, match: this.id, seq });
      const body = signature ? { ...move, seq, signature } : move;
      return this.#send(route, { ...call, ...(body && { body }) });
    };
    return seat !== null && seats[seat]?.signed ? this.#session.signer.send(send, call) : send();
  }

  /** @param {Seen} seen @param {number} prompt @param {Json} action @param {Call} [call] */
  async #act(seen, prompt, action, call) {
    const route = "POST /v1/matches/{match_id}/commands";
    const shown = await this.#move(route, "act", seen, { prompt, action }, call);
    this.#note(shown, { actions: { [prompt]: action } });
    return this.match;
  }

  /** @param {number} prompt @param {Parameters<Turn<G>["legal"]>[0]} [asking] */
  async #legal(prompt, { partial, cursor, limit, ...call } = {}) {
    const query = { prompt, partial: partial && JSON.stringify(partial), cursor, limit };
    const asking = { ...call, params: { match_id: this.id, ...query } };
    const page = await this.#session.transport.send("GET /v1/matches/{match_id}/legal", asking);
    return /** @type {Awaited<ReturnType<Turn<G>["legal"]>>} */ (page);
  }

  /** @param {Call} [call] @param {Json} [query] */
  async #look(call, query) {
    return this.#note(await this.#session.look(this.id, call, query));
  }

  /** @param {number} after @param {Call} call @returns {AsyncGenerator<Update<G>, void, void>} */
  async *#follow(after, call) {
    const { transport } = this.#session;
    /** @type {Schemas["Match"] | undefined} */
    let last;
    /** @param {boolean} waits @returns {Promise<Schemas["UpdateMessage"][]>} */
    const poll = async (waits) => {
      const match = await this.#look(
        call,
        waits && last ? { after: last.seq, wait_s: LONG_POLL_S } : {},
      );
      const asking = { ...call, params: { match_id: this.id, after } };
      const pages =
        match.seq > after ? await transport.pages("GET /v1/matches/{match_id}/events", asking) : [];
      const events = pages.flatMap((page) => page.events).filter(({ seq }) => seq <= match.seq);
      // With no events the deal may still be hidden from a spectator, so nothing is skipped.
      return [{ type: "update", seq: events.length ? match.seq : after, events, match }];
    };
    const watch = () => ({ type: "watch", match_id: this.id, after, changes: true });
    for await (const update of transport.subscribe(watch, poll, call)) {
      if (update.type !== "update") continue;
      const match = this.#note(update.match);
      const events = update.events.filter(({ seq }) => seq > after);
      after = Math.max(after, update.seq);
      // A new connection begins with the match as it is, which may be no news.
      if (events.length || !last || lead(match, last) > 0) {
        last = match;
        yield /** @type {Update<G>} */ ({ seq: after, events, match });
      }
      if (ENDS.includes(match.status) && (after >= match.seq || !update.events.length)) return;
    }
  }

  /** Read afresh each time, since another tab may have added to it. @returns {Evidence} */
  get #evidence() {
    const blank = { seat: this.#latest.seat, entropy: undefined, heads: {}, actions: {} };
    return this.#profile.get(`matches/${this.id}`) ?? blank;
  }

  /**
   * Record a state of the match as evidence, and as `match` unless that is already later.
   * @param {Schemas["Match"]} shown @param {Partial<Evidence>} [sent]
   */
  #note(shown, sent = {}) {
    if (this.#session.checks) {
      const known = this.#evidence;
      const { seat, entropy = sent.entropy, signedJoin = sent.signedJoin, heads } = known;
      if (seat !== null && !this.#session.token) throw new ClientError("the player has signed out");
      ensureSame("match", "the seat first shown", [this.id, seat], [shown.id, shown.seat]);
      const first = (heads[shown.seq] ??= shown.head);
      ensureSame("head", `the head first shown at record ${shown.seq}`, first, shown.head);
      const actions = { ...known.actions, ...sent.actions };
      const evidence = { seat, entropy, signedJoin, heads, actions };
      this.#profile.keepAmong("matches", MATCHES_REMEMBERED, this.id, evidence);
    }
    if (lead(shown, this.#latest) >= 0) this.#latest = shown;
    return shown;
  }

  /** @param {Call} [call] */
  async #conclude(call) {
    while (!ENDS.includes(this.#latest.status)) {
      await this.#look(call, { after: LAST_SEQ, wait_s: LONG_POLL_S });
    }
    const match = this.#latest;
    if (this.#isConcluded || match.status === "quarantined") return;
    const { keys, ticketUses } = this.#session;
    const bundle =
      match.seat === null ? null : await this.#send("GET /v1/matches/{match_id}/bundle", call);
    const note = String(
      bundle ? bundle.receipt : await this.#send("GET /v1/matches/{match_id}/receipt", call),
    );
    const title = match.status === "void" ? "void" : "receipt";
    const receipt = await checkingProof(async () => statementIn(note, title));
    const whyNot = await keys.whyUnchecked();
    let [key, verdict] = [/** @type {string | null} */ (null), notChecked(whyNot)];
    const evidence = this.#evidence;
    const use = bundle
      ? await checkingProof(async () => useIn(bundle, evidence, ticketUses))
      : undefined;
    if (use) this.#note(match, { signedJoin: hasSignedJoin(use, match) });
    if (!whyNot) {
      const signer = (key = await keys.signerOf(note, use?.key, call));
      verdict = await checkingProof(async () => {
        if (bundle)
          await checkBundle(bundle, title, await keys.checkpointKey(bundle.inclusion, signer));
        const found = bundle
          ? checkPlay(bundle, match, evidence, use, await this.#unknownKeys(bundle, call))
          : checkedFor("spectator");
        checkEnding(receipt, match);
        return found;
      });
    }
    if (match.status === "settled") this.#settlement = { receipt, note, bundle, key, ...verdict };
    this.#isConcluded = true;
  }

  /**
   * Check our seat's signatures, and give the keys among them that this device has never held.
   * @param {Schemas["Bundle"]} bundle @param {Call} [call]
   */
  async #unknownKeys({ records }, call) {
    const { recovery } = this.#session;
    const signers = await checkSignatures(records, Number(this.#latest.seat));
    if (!signers.length) return [];
    const own = recovery.keysOf(await this.#session.player(call));
    const strange = signers.filter((key) => !own.includes(key));
    if (strange.length) checkSoleKey(signers, await recovery.account(call));
    return strange;
  }
}

/**
 * Positive if the first state of a match is later than the second.
 * @param {Schemas["Match"]} one @param {Schemas["Match"]} other
 */
function lead(one, other) {
  /**
   * A status that a later release adds counts as neither play nor an end.
   * @param {string} status
   */
  const stage = (status) => STAGES.indexOf(STAGES.includes(status) ? status : "auditing");
  return stage(one.status) - stage(other.status) || one.seq - other.seq;
}
