// Tournaments: finding, following and entering them. A pairing is accepted like any challenge.

import { isRefusal } from "./errors.js";
import { LONG_POLL_S } from "./transport.js";
import { canonical, toJson } from "./values.js";

/** @import { Session } from "./session.js" */
/** @import { Call, Entry, GameId, Json, Schemas } from "./types.js" */

const ENTRIES_REMEMBERED = 32;
// Every change wakes all followers, so each pauses to keep their total near this many reads.
const FIELD_READS_PER_S = 100;
// A deal does not change a tournament's version, so it is seen only when a wait runs out.
const AWAITING_DEAL_S = 5;

/**
 * One game's tournaments as `game.tournaments`, or every game's as `client.tournaments`.
 * @template {GameId} G
 */
export class Tournaments {
  #session;
  #transport;
  #game;

  /** @param {Session} session @param {G} [game] */
  constructor(session, game) {
    this.#session = session;
    this.#transport = session.transport;
    this.#game = game;
  }

  /**
   * The last to be announced first. `playerId` gives those of one entrant.
   * @param {Call & { status?: Schemas["TournamentSummary"]["status"], playerId?: string }} [call]
   * @returns {AsyncGenerator<Schemas["TournamentSummary"], void, void>}
   */
  listed({ status, playerId, ...call } = {}) {
    const params = { game: this.#game, status, player_id: playerId };
    return this.#transport.each("GET /v1/tournaments", (it) => it.tournaments, { ...call, params });
  }

  /**
   * `top` keeps only that many standings and boards of each round, and your own.
   * @param {string} id @param {Call & { top?: number | undefined }} [call]
   * @returns {Promise<Schemas["Tournament"]>}
   */
  find(id, { top, ...call } = {}) {
    return this.#read(id, { top }, call);
  }

  /**
   * The tournament as it is, and again after each change, until it is over.
   * @param {string} id @param {Call & { top?: number | undefined }} [call]
   * @returns {AsyncGenerator<Schemas["Tournament"], void, void>}
   */
  async *follow(id, { top, ...call } = {}) {
    let shown = await this.#read(id, { top }, call);
    yield shown;
    while (shown.status === "open" || shown.status === "playing") {
      await this.#transport.pause((1000 * shown.players) / FIELD_READS_PER_S, call.signal);
      const awaitsDeal = shown.rounds.at(-1)?.pairings.some((it) => !it.points && !it.match_id);
      const wait_s = awaitsDeal ? AWAITING_DEAL_S : LONG_POLL_S;
      const next = await this.#read(id, { top, version: shown.version, wait_s }, call);
      if (canonical(next) !== canonical(shown)) yield (shown = next);
    }
  }

  /**
   * Agree to its terms, or change what you bring. With no `entry` that is your saved one.
   * @param {string} id @param {Call & { entry?: Entry<G> | null }} [call]
   * @returns {Promise<Schemas["TournamentEntry"]>}
   */
  async enter(id, { entry: given, ...call } = {}) {
    const body = { entry: given ? toJson(given) : null };
    const asking = { ...call, params: { tournament_id: id }, body };
    const made = await this.#transport.send("POST /v1/tournaments/{tournament_id}/entry", asking);
    this.#session.profile.keepAmong("entries", ENTRIES_REMEMBERED, id, body);
    return made;
  }

  /**
   * What you entered with, and the challenge or match that awaits you. Null if you have not entered.
   * @param {string} id @param {Call} [call] @returns {Promise<Schemas["TournamentEntry"] | null>}
   */
  async entry(id, call) {
    const asking = { ...call, params: { tournament_id: id } };
    try {
      return await this.#transport.send("GET /v1/tournaments/{tournament_id}/entry", asking);
    } catch (error) {
      if (isRefusal(error, "unknown_entrant")) return null;
      throw error;
    }
  }

  /**
   * After the start it is for good, and forfeits a pairing that awaits its match.
   * @param {string} id @param {Call} [call] @returns {Promise<void>}
   */
  async withdraw(id, call) {
    const asking = { ...call, params: { tournament_id: id } };
    await this.#transport.send("DELETE /v1/tournaments/{tournament_id}/entry", asking);
  }

  /** @param {string} id @param {Json} query @param {Call} call */
  #read(id, query, call) {
    const params = { tournament_id: id, ...query };
    return this.#transport.send("GET /v1/tournaments/{tournament_id}", { ...call, params });
  }
}

/**
 * What a join to a pairing brings if it is given no entry. Naming the one that was entered lets the
 * checks hold the deal to it. If the service reports another than this device entered, another
 * device may have changed it, so the join names none and only expects this device's. It signs the
 * one that is `implied`, since no other would be dealt, but only once the player has seen it.
 * @param {Session} session @param {string} id @param {Call} call
 * @returns {Promise<{ entry?: unknown, expected?: Json | null, implied?: unknown, isServed?: boolean }>}
 */
export async function enteredWith(session, id, { signal, patienceMs }) {
  const served = await new Tournaments(session).entry(id, { signal, patienceMs });
  const [entry, sent] = [served?.entry ?? null, session.profile.get(`entries/${id}`)];
  const differs = sent && canonical(sent.entry) !== canonical(entry);
  return differs ? { expected: sent.entry, implied: entry } : { entry, isServed: !sent };
}
