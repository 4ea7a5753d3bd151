// The client's public face: one player, and the calls that belong to no one game.

import { Account } from "./account.js";
import { serviceUrl } from "./addresses.js";
import { randomHex } from "./bytes.js";
import { ClientError } from "./errors.js";
import { Game } from "./game.js";
import { listen } from "./notices.js";
import { RecoveryCode } from "./recovery-code.js";
import { Session } from "./session.js";
import { Table } from "./table.js";
import { Tournaments } from "./tournaments.js";

/** @import { Answer, Asking, Call, Connection, GameId, Notice, Routes } from "./types.js" */
/** @import { Schemas, Settings } from "./types.js" */
/** @import { Sending } from "./transport.js" */

const JOIN_ROUTE = /^POST .*\/(matches|queue|challenges|accept|rematch)$/;
const UNKEYED_OPERATOR_ROUTE =
  /^POST \/v1\/operator\/(?!(grants|revocations|credits|debits|webhooks|staff_keys|seasons|tournaments)$)/;

/** One player, or a spectator, at one service. */
export class Client {
  #session;
  #transport;
  #recovery;
  #account;

  /** @param {string | URL} url @param {Settings} [settings] */
  constructor(url, settings = {}) {
    /** @readonly */
    this.url = serviceUrl(url);
    this.#session = new Session(this.url, settings);
    this.#transport = this.#session.transport;
    this.#recovery = this.#session.recovery;
    this.#account = new Account(this.#session);
    /** @readonly @type {Tournaments<GameId>} */
    this.tournaments = new Tournaments(this.#session);
  }

  get token() {
    return this.#session.token;
  }

  /** The key that is pinned now. It follows the service's rotations. */
  get key() {
    return this.#session.keys.pinned;
  }

  /** @returns {Connection} */
  get connection() {
    return this.#transport.connection;
  }

  /**
   * Be told of each change of `connection`, until you call the function that this returns.
   * @param {(connection: Connection) => void} listener
   */
  onConnection(listener) {
    this.#transport.listeners.add(listener);
    return () => void this.#transport.listeners.delete(listener);
  }

  /** How far the service's clock is ahead of this device's. */
  get clockOffsetMs() {
    return this.#transport.clockOffsetMs;
  }

  /** The service's time, which deadlines are counted against. */
  nowMs() {
    return Date.now() + this.clockOffsetMs;
  }

  /** End every call and socket. */
  close() {
    this.#transport.closing.abort(new ClientError("this client is closed"));
  }

  /**
   * Any route, with retries and no checks.
   * @template {keyof Routes} R
   * @param {R} route
   * @param {{} extends Asking<R> ? [asking?: Asking<R>] : [asking: Asking<R>]} asking
   * @returns {Promise<Answer<R>>}
   */
  async call(route, ...asking) {
    const given = /** @type {Sending} */ (asking[0] ?? {});
    const isTicketless = JOIN_ROUTE.test(route) && !Object(given.body).ticket;
    const onlyOnce = isTicketless || UNKEYED_OPERATOR_ROUTE.test(route);
    const key = route.startsWith("POST") ? randomHex() : undefined;
    return this.#transport.send(route, { ...given, onlyOnce, key });
  }

  /**
   * @template {GameId} G
   * @overload
   * @param {G} id
   * @returns {Game<G>}
   */
  /**
   * A game whose name is known only at run time may be any of them.
   * @template {string} Name
   * @overload
   * @param {string extends Name ? Name : GameId} id
   * @returns {Game<GameId>}
   */
  /** @param {string} id */
  game(id) {
    return new Game(this.#session, id);
  }

  /** @param {Call} [call] */
  async games(call) {
    return (await this.#transport.pages("GET /v1/games", { ...call })).flatMap(
      (page) => page.games,
    );
  }

  /**
   * A match of whichever game, as from a link or a notice.
   * @param {string} matchId @param {Call} [call] @returns {Promise<Table<GameId>>}
   */
  async table(matchId, call) {
    return new Table(this.#session, await this.#session.open(matchId, call));
  }

  /** Become a new guest. @param {string} name @param {Call} [call] */
  async signUp(name, call) {
    return this.#account.signUp(name, call);
  }

  /**
   * Trade a JWT from the studio's backend for a token. `name` is for a first login.
   * @param {string} jwt @param {Call & { name?: string, switchPlayer?: boolean }} [call]
   */
  async logIn(jwt, { name = "Player", switchPlayer = false, ...call } = {}) {
    return this.#account.logIn(jwt, name, switchPlayer, call);
  }

  /**
   * Sign in with a recovery code or its link; with none, with the one that is stored. If the
   * client has another player, pass `switchPlayer`. That player is replaced once the code works.
   * A one-time code from support works too. It is not stored, and leaves the player with no code.
   * @param {string | RecoveryCode} [code] @param {Call & { switchPlayer?: boolean }} [call]
   */
  async signIn(code, { switchPlayer = false, ...call } = {}) {
    return this.#account.signIn(optionalCode(code), switchPlayer, call);
  }

  /**
   * Whose code this is, and whether it `is_way_back`. Asking does not sign in.
   * @param {string | RecoveryCode} code @param {Call} [call]
   */
  async holderOf(code, call) {
    return this.#account.holderOf(new RecoveryCode(code), call);
  }

  /** Whether `signIn()` has a stored code to try. */
  get hasStoredCode() {
    return this.#recovery.stored(this.#session.profile.get("player")).length > 0;
  }

  /**
   * This guest's recovery code, which is made, stored and registered if they have none. With no
   * storage, pass a `code` that you have stored yourself.
   * @param {Call & { code?: string | RecoveryCode }} [call]
   */
  async recoveryCode({ code, ...call } = {}) {
    return this.#recovery.current(optionalCode(code), call);
  }

  /**
   * Get a new recovery code. The old one, and all your other tokens, stop working.
   * @param {Call & { code?: string | RecoveryCode }} [call]
   */
  async replaceRecoveryCode({ code, ...call } = {}) {
    return this.#recovery.replace(optionalCode(code), call);
  }

  /**
   * Tie this guest, cards and all, to a login, which takes the place of their recovery code.
   * @param {string} jwt @param {Call} [call]
   */
  link(jwt, call) {
    return this.#recovery.link(jwt, call);
  }

  /**
   * Give this device a key with which to sign the play of a player who has a login, unless it holds
   * one. With no storage, pass a `code` that you have stored yourself.
   * @param {string} jwt A fresh one, as for `logIn`.
   * @param {Call & { code?: string | RecoveryCode }} [call]
   */
  async addKey(jwt, { code, ...call } = {}) {
    await this.#recovery.addKey(jwt, optionalCode(code), call);
  }

  /** The public keys that this device holds or has held for the player. @param {Call} [call] */
  async ownKeys(call) {
    return this.token ? this.#recovery.keysOf(await this.#session.player(call)) : [];
  }

  /**
   * Whether this device signed its join of a match, or undefined if it cannot tell.
   * @param {string} matchId @returns {boolean | undefined}
   */
  signedJoinOf(matchId) {
    return this.#session.profile.get(`matches/${matchId}`)?.signedJoin;
  }

  /** Get a new token, and end all your others. @param {Call} [call] */
  async replaceToken(call) {
    return this.#account.replaceToken(call);
  }

  /**
   * Forget the player, and keep only the service's key. A guest needs their recovery code to come
   * back. With `keepCode` the code stays stored, for `signIn()` to try later.
   * @param {{ keepCode?: boolean }} [how]
   */
  signOut({ keepCode = false } = {}) {
    this.#account.signOut(keepCode);
  }

  /** `signOut` at once, and then end the token at the service. @param {Call} [call] */
  async logOut(call) {
    await this.#account.logOut(call);
  }

  /** @param {Call} [call] */
  me(call) {
    return this.#transport.send("GET /v1/me", call);
  }

  /** All that the service holds about you. @param {Call} [call] */
  export(call) {
    return this.#transport.send("GET /v1/me/export", call);
  }

  /** Erase your name, tokens, code and login, for good. @param {Call} [call] */
  async erase(call) {
    await this.#account.erase(call);
  }

  /** Change your name. Your tag stays. @param {string} name @param {Call} [call] */
  rename(name, call) {
    return this.#transport.send("PATCH /v1/me", { ...call, body: { name } });
  }

  /** A random name that the service accepts. @param {Call} [call] */
  async madeUpName(call) {
    return (await this.#transport.send("GET /v1/names/random", call)).name;
  }

  /** The players with a tag: seldom more than one. @param {string} tag @param {Call} [call] */
  async findPlayers(tag, call) {
    return (await this.#transport.send("GET /v1/players", { ...call, params: { tag } })).players;
  }

  /** Allow no invitation or pairing between you. @param {string} player @param {Call} [call] */
  async block(player, call) {
    await this.#transport.send("PUT /v1/me/blocks/{player}", { ...call, params: { player } });
  }

  /** @param {string} player @param {Call} [call] */
  async unblock(player, call) {
    await this.#transport.send("DELETE /v1/me/blocks/{player}", { ...call, params: { player } });
  }

  /** The players whom you have blocked. @param {Call} [call] */
  async blocks(call) {
    return (await this.#transport.send("GET /v1/me/blocks", call)).players;
  }

  /**
   * Tell the service's staff about a player, and perhaps a match that you both played.
   * @param {string} player @param {Schemas["NewReport"]["reason"]} reason
   * @param {Call & { matchId?: string | undefined }} [call]
   */
  report(player, reason, { matchId, ...call } = {}) {
    const body = { player_id: player, reason, match_id: matchId };
    return this.#transport.send("POST /v1/reports", { ...call, body });
  }

  /**
   * The open challenges from you, to you, or at which you sit.
   * @param {Call} [call] @returns {AsyncGenerator<Schemas["Challenge"], void, void>}
   */
  challenges(call) {
    return this.#transport.each("GET /v1/challenges", (page) => page.challenges, call);
  }

  /** @param {string} id @param {Call} [call] @returns {Promise<Schemas["Challenge"]>} */
  findChallenge(id, call) {
    const params = { challenge_id: id };
    return this.#transport.send("GET /v1/challenges/{challenge_id}", { ...call, params });
  }

  /** @param {string} id @param {Call} [call] @returns {Promise<Schemas["Challenge"]>} */
  decline(id, call) {
    const params = { challenge_id: id };
    return this.#transport.send("POST /v1/challenges/{challenge_id}/decline", { ...call, params });
  }

  /**
   * What a player has won in seasons and tournaments; by default, you.
   * @param {Call & { playerId?: string }} [call]
   * @returns {AsyncGenerator<Schemas["Award"], void, void>}
   */
  async *prizes({ playerId, ...call } = {}) {
    const params = { player_id: playerId ?? (await this.#session.player(call)) };
    const route = "GET /v1/players/{player_id}/prizes";
    yield* this.#transport.each(route, (page) => page.prizes, { ...call, params });
  }

  /** How a copy came into being, and each move since. @param {string} id @param {Call} [call] */
  copyHistory(id, call) {
    const params = { copy_id: id };
    return this.#transport.each("GET /v1/copies/{copy_id}", (it) => it.history, {
      ...call,
      params,
    });
  }

  /**
   * Your open matches and challenges, and then each change, once, until you stop. Listening keeps
   * you present, and keeps your signed places in queues from expiring.
   * @param {Call} [call] @returns {AsyncGenerator<Notice, void, void>}
   */
  async *notices(call = {}) {
    yield* listen(this, this.#session, call);
  }
}

/** @param {string | RecoveryCode} [code] */
const optionalCode = (code) => (code === undefined ? code : new RecoveryCode(code));
