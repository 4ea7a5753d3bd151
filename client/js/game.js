// One game at one service: the ways into a match, your cards, and the boards.

import { DEFAULT_TERMS } from "./checks.js";
import { Joiner } from "./joining.js";
import { Shop } from "./shop.js";
import { toAccept, toHouse, toOffer, toQueue } from "./signing.js";
import { Tournaments, enteredWith } from "./tournaments.js";
import { toJson } from "./values.js";
import { Invitation, Queued } from "./waiting.js";

/** @import { Session } from "./session.js" */
/** @import { Table } from "./table.js" */
/** @import { Call, Entry, GameId, Joining, Json, Part, Schemas } from "./types.js" */

/** One game at one service. Get it from `client.game`. @template {GameId} G */
export class Game {
  #session;
  #transport;
  /** @type {Joiner<G>} */
  #joiner;

  /** @param {Session} session @param {G} id */
  constructor(session, id) {
    /** @readonly */
    this.id = id;
    /** @readonly */
    this.shop = new Shop(session, id);
    /** @readonly @type {Tournaments<G>} */
    this.tournaments = new Tournaments(session, id);
    this.#session = session;
    this.#transport = session.transport;
    this.#joiner = new Joiner(session, id);
  }

  /** @param {Joining<G>} [joining] @returns {Promise<Table<G>>} */
  async playAi(joining = {}) {
    const [shown, entropy] = await this.#joiner.join("POST /v1/matches", joining, toHouse("ai"));
    return this.#joiner.seated(shown, entropy);
  }

  /**
   * Look for a stranger with the same options. These matches are always rated.
   * @param {Joining<G>} [joining] @returns {Promise<Queued<G>>}
   */
  async queue(joining = {}) {
    const rated = { ...joining, options: { ...toJson(joining.options), rated: true } };
    return new Queued(this.#joiner, ...(await this.#joiner.join("POST /v1/queue", rated, toQueue)));
  }

  /**
   * Offer a match `to` one player, to those whom you `invite`, or to whoever is given its id.
   * @param {Joining<G> & { to?: string, invite?: string[], seat?: number }} [joining]
   * @returns {Promise<Invitation<G>>}
   */
  async challenge({ to, invite, seat, ...joining } = {}) {
    const [body, consent] = [{ to, invite, seat }, toOffer([to, ...(invite ?? [])])];
    const made = await this.#joiner.join("POST /v1/challenges", { ...joining, body }, consent);
    return new Invitation(this.#joiner, ...made);
  }

  /**
   * Take a seat on the challenge's terms. Keeps and `rated` you must name yourself. At a
   * tournament's pairing, entering has agreed to `rated`, and you bring what you entered with.
   * @param {string | Schemas["Challenge"]} challenge Its id, or the challenge as the player saw it,
   *   so that no other terms or rivals are signed.
   * @param {Joining<G> & { seat?: number }} [joining]
   * @returns {Promise<Invitation<G>>}
   */
  async accept(challenge, { seat, ...joining } = {}) {
    const isShown = typeof challenge === "object";
    const asking = { ...joining, params: { challenge_id: isShown ? challenge.id : challenge } };
    const offered = isShown
      ? challenge
      : await this.#transport.send("GET /v1/challenges/{challenge_id}", asking);
    const { tournament_id: tournament, options: terms } = offered;
    const agreed = tournament ? { stakes: DEFAULT_TERMS.stakes } : DEFAULT_TERMS;
    const options = { ...terms, ...agreed, ...toJson(joining.options) };
    const brought =
      tournament && !joining.entry ? await enteredWith(this.#session, tournament, joining) : {};
    const route = "POST /v1/challenges/{challenge_id}/accept";
    const join = { ...asking, ...brought, options, body: { seat } };
    const made = await this.#joiner.join(route, join, toAccept(offered));
    return new Invitation(this.#joiner, ...made);
  }

  /**
   * Challenge the same rival, or accept their offer. Name Keeps and `rated` again.
   * @param {Table<G>} table @param {Joining<G>} [joining] @returns {Promise<Invitation<G>>}
   */
  async rematch(table, joining = {}) {
    const last = toJson(table.match.options);
    const options = { ...last, ...DEFAULT_TERMS, ...toJson(joining.options) };
    const asking = { ...joining, options, params: { match_id: table.id } };
    const players = table.match.seats.map((seat) => seat.player_id).filter(Boolean);
    // With no rival there is nobody to sign against, and the service says so.
    const consent = players.length > 1 ? toOffer(players) : null;
    const made = await this.#joiner.join("POST /v1/matches/{match_id}/rematch", asking, consent);
    return new Invitation(this.#joiner, ...made);
  }

  /** Your unfinished match, or the finished one whose replay you owe. @param {Call} [call] */
  async resume(call) {
    const { resume } = await this.standing(call);
    return resume && this.table(resume.match_id, call);
  }

  /**
   * Your place in the queue or at a challenge, as after a reload.
   * @param {Call} [call] @returns {Promise<Queued<G> | Invitation<G> | null>}
   */
  async waiting(call) {
    const { queue, challenge } = await this.standing(call);
    if (queue?.status === "waiting") return new Queued(this.#joiner, queue);
    return challenge?.status === "open" ? new Invitation(this.#joiner, challenge) : null;
  }

  /**
   * Any match, past or present. Without a seat in it you are a spectator.
   * @param {string} matchId @param {Call} [call] @returns {Promise<Table<G>>}
   */
  async table(matchId, call) {
    return this.#joiner.table(matchId, undefined, call);
  }

  /** @param {Call} [call] */
  standing(call) {
    return this.#joiner.standing(call);
  }

  /** @param {Call} [call] @returns {Promise<Omit<Schemas["Collection"], "next_cursor">>} */
  async collection(call) {
    const pages = await this.#transport.pages("GET /v1/me/collection/{game}", this.#about(call));
    return { copies: pages.flatMap((page) => page.copies), balances: pages[0].balances };
  }

  /**
   * Set the deck or team of joins that name none. Null goes back to the game's default. Such a join
   * that is waiting brings it too. It is withdrawn if the entry is not legal there, or if another
   * device signed it: see `waiting_join`.
   * @param {Entry<G> | null} entry @param {Call} [call]
   */
  saveEntry(entry, call) {
    return this.#joiner.saveEntry(entry, call);
  }

  /**
   * Say that the player has seen this entry, so that a join which names none may sign it.
   * @param {Entry<G> | Json | null} entry
   */
  markEntryShown(entry) {
    this.#joiner.markEntryShown(entry);
  }

  /**
   * Your matches, newest first.
   * @param {Call} [call]
   * @returns {AsyncGenerator<Schemas["MatchList"]["matches"][number], void, void>}
   */
  history(call) {
    return this.#transport.each("GET /v1/me/matches", (page) => page.matches, this.#about(call));
  }

  /**
   * Where you stand in the game's campaign, and what you may play next.
   * @param {Call} [call] @returns {Promise<Part<G, "Progress">>}
   */
  async campaign(call) {
    const shown = await this.#transport.send("GET /v1/me/campaign/{game}", this.#about(call));
    return /** @type {any} */ (shown).progress;
  }

  /**
   * The matches that your campaign remembers, newest first.
   * @param {Call} [call] @returns {AsyncGenerator<Part<G, "Chapter">>}
   */
  chronicle(call) {
    const chapters = (/** @type {any} */ page) => page.chapters;
    return this.#transport.each("GET /v1/me/chronicle/{game}", chapters, this.#about(call));
  }

  /**
   * The current set, or the one that a match names as its `card_set`.
   * @param {Call & { set?: string }} [call] @returns {Promise<Part<G, "CardSet">>}
   */
  async cards({ set, ...call } = {}) {
    const cards = await this.#transport.send(
      "GET /v1/games/{game}/cards",
      this.#about(call, { set }),
    );
    return /** @type {Part<G, "CardSet">} */ (cards);
  }

  /** @param {Call & { version?: number }} [call] */
  rules({ version, ...call } = {}) {
    const asking = this.#about(call, { version });
    return version === undefined
      ? this.#transport.send("GET /v1/games/{game}/rules", asking)
      : this.#transport.send("GET /v1/games/{game}/rules/{version}", asking);
  }

  /**
   * Ratings from matches between people, best first: for all time, or in one `season`. `around`
   * gives just `limit` rows with that player in their middle, or none if they are not on the board.
   * @param {Call & { season?: string | undefined, around?: string, limit?: number }} [call]
   * @returns {AsyncGenerator<Schemas["BoardEntry"], void, void>}
   */
  async *board({ season, around, limit, ...call } = {}) {
    const route = "GET /v1/leaderboards/{game}";
    const asking = this.#about(call, { season, around, limit });
    if (around) yield* (await this.#transport.send(route, asking)).entries;
    else yield* this.#transport.each(route, (page) => page.entries, asking);
  }

  /**
   * The last to be scheduled first.
   * @param {Call} [call] @returns {AsyncGenerator<Schemas["Season"], void, void>}
   */
  seasons(call) {
    return this.#transport.each("GET /v1/seasons", (page) => page.seasons, this.#about(call));
  }

  /** @param {Call} [call] */
  accuracyBoard(call) {
    const route = "GET /v1/leaderboards/{game}/accuracy";
    return this.#transport.each(route, (page) => page.entries, this.#about(call));
  }

  /** A player's tallies; by default, yours. @param {Call & { playerId?: string }} [call] */
  async stats({ playerId, ...call } = {}) {
    const player = { player_id: playerId ?? (await this.#session.player(call)) };
    return this.#transport.send(
      "GET /v1/players/{player_id}/stats/{game}",
      this.#about(call, player),
    );
  }

  /** @param {Call} [call] @param {Json} [more] */
  #about(call, more) {
    return { ...call, params: { game: this.id, ...more } };
  }
}
