// The client itself: the player, and what belongs to no one game.

import { serviceUrl } from "./addresses.js";
import { randomHex } from "./bytes.js";
import { ClientError, isRefusal } from "./errors.js";
import { Game } from "./game.js";
import { Joiner } from "./joining.js";
import { NoticeBoard } from "./notices.js";
import { RecoveryCode } from "./recovery-code.js";
import { Session } from "./session.js";
import { onAbort } from "./signals.js";
import { Table } from "./table.js";
import { Tournaments } from "./tournaments.js";

/** @import { Answer, Asking, Call, Connection, GameId, Notice, Routes } from "./types.js" */
/** @import { Schemas, Settings } from "./types.js" */
/** @import { Sending } from "./transport.js" */

const NOTICE_POLL_MS = 2000;
const RENEWAL_CHECK_MS = 30_000;
const JOIN_ROUTE = /^POST .*\/(matches|queue|challenges|accept|rematch)$/;
const UNKEYED_OPERATOR_ROUTE =
  /^POST \/v1\/operator\/(?!(grants|revocations|credits|debits|webhooks|staff_keys|seasons|tournaments)$)/;

/** One player, or a spectator, at one service. */
export class Client {
  #session;
  #transport;
  #recovery;

  /** @param {string | URL} url @param {Settings} [settings] */
  constructor(url, settings = {}) {
    /** @readonly */
    this.url = serviceUrl(url);
    this.#session = new Session(this.url, settings);
    this.#transport = this.#session.transport;
    this.#recovery = this.#session.recovery;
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
    return this.#session.inTurn(call, async () => {
      if (this.token) throw new ClientError("this client has a player already; signOut() first");
      const granted = await this.#session.once("POST /v1/players", { ...call, body: { name } });
      return this.#become(granted, null);
    });
  }

  /**
   * Trade a JWT from the studio's backend for a token. `name` is for a first login.
   * @param {string} jwt @param {Call & { name?: string, switchPlayer?: boolean }} [call]
   */
  async logIn(jwt, { name = "Player", switchPlayer = false, ...call } = {}) {
    const before = await this.#present(call);
    const asking = { ...call, body: { jwt, name }, key: randomHex() };
    const granted = await this.#transport.send("POST /v1/login", asking);
    return this.#enter(granted, before, switchPlayer);
  }

  /**
   * Sign in with a recovery code or its link; with none, with the one that is stored. Another
   * player who is here gives way only to `switchPlayer`, and only once the code has worked.
   * A one-time code from support works too. It is not stored, and leaves the player with no code.
   * @param {string | RecoveryCode} [code] @param {Call & { switchPlayer?: boolean }} [call]
   */
  async signIn(code, { switchPlayer = false, ...call } = {}) {
    const given = code === undefined ? undefined : new RecoveryCode(code);
    const before = await this.#present(call);
    const holder = given && (await this.holderOf(given, call));
    // Refused now, so that a one-time code is not spent in vain.
    if (holder && !switchPlayer) refuseAnother(before, holder.id);
    const codes = () => (given ? [given] : this.#recovery.stored(before.player));
    const { granted, ...used } = await this.#recovery.logIn(codes(), call);
    if (!codes().length) throw new ClientError("the player signed out during this call");
    this.#enter(granted, before, switchPlayer);
    // After a way back, a code that is stored here may be a stolen one, and must not come back.
    if (holder?.is_way_back) this.#recovery.retire(granted.id);
    else this.#recovery.store(used.code, { key: used.key, player: granted.id });
    return granted;
  }

  /**
   * Whose code this is, and whether it `is_way_back`. Asking does not sign in.
   * @param {string | RecoveryCode} code @param {Call} [call]
   */
  async holderOf(code, call) {
    const body = { key: await new RecoveryCode(code).publicKey() };
    return this.#transport.send("POST /v1/login/holder", { ...call, body });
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
    return this.#recovery.current(code === undefined ? code : new RecoveryCode(code), call);
  }

  /**
   * Get a new recovery code. The old one, and all your other tokens, stop working.
   * @param {Call & { code?: string | RecoveryCode }} [call]
   */
  async replaceRecoveryCode({ code, ...call } = {}) {
    return this.#recovery.replace(code === undefined ? code : new RecoveryCode(code), call);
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
    const given = code === undefined ? code : new RecoveryCode(code);
    await this.#recovery.addKey(jwt, given, call);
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
    return this.#session.inTurn(call, async () => {
      const { token } = this;
      return this.#become(await this.#session.once("POST /v1/me/token", call), token);
    });
  }

  /**
   * Forget the player, and all but the key. A guest who has not saved their recovery code has no
   * way back. With `keepCode` it stays stored, for `signIn()` to try later.
   * @param {{ keepCode?: boolean }} [how]
   */
  signOut({ keepCode = false } = {}) {
    // The code goes first, or a tab that saw the token go would sign in again with it.
    if (!keepCode) this.#recovery.forget();
    const { profile } = this.#session;
    for (const kind of ["matches", "entries"]) {
      for (const id of profile.get(kind) ?? []) profile.set(`${kind}/${id}`, null);
    }
    for (const name of ["token", "player", "matches", "entries", "shown", "joins", "unanswered"])
      profile.set(name, null);
  }

  /** `signOut` at once, and then end the token at the service. @param {Call} [call] */
  async logOut(call) {
    const { token } = this;
    this.signOut();
    if (token) await this.#endToken(token, call);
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
    const { token } = this;
    await this.#transport.send("DELETE /v1/me", { ...call, doneIf: "invalid_token" });
    if ([token, null].includes(this.token)) this.signOut();
  }

  /** Change your name. Your tag stays. @param {string} name @param {Call} [call] */
  rename(name, call) {
    return this.#transport.send("PATCH /v1/me", { ...call, body: { name } });
  }

  /** A random name that the service accepts. @param {Call} [call] */
  async madeUpName(call) {
    return (await this.#transport.send("GET /v1/names/random", call)).name;
  }

  /** Nearly always one player, or none. @param {string} tag @param {Call} [call] */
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
    const board = new NoticeBoard(this, call);
    /** @param {boolean} waits */
    const poll = async (waits) => {
      if (waits) await this.#transport.pause(NOTICE_POLL_MS, call.signal);
      return board.missed();
    };
    const listening = new AbortController();
    const forget = onAbort([call.signal], () => listening.abort());
    // Only an abort or a broken storage ends this, and the player's next call reports either.
    this.#renewPlaces(listening.signal).catch(() => {});
    try {
      for await (const message of this.#transport.news(() => ({ type: "ping" }), poll, call)) {
        // A new socket tells what is open, and not what closed while there was none.
        for (const each of message.type === "reply" ? await board.missed() : [message]) {
          if (board.isNews(each)) yield each;
        }
      }
    } finally {
      forget();
      listening.abort();
    }
  }

  /** @param {AbortSignal} signal */
  async #renewPlaces(signal) {
    for (;;) {
      for (const game of new Set(this.#session.ticketUses.map((use) => use.game))) {
        await new Joiner(this.#session, game).renew(signal);
      }
      await this.#transport.pause(RENEWAL_CHECK_MS, signal);
    }
  }

  /** Who is here before a login. @param {Call} call */
  async #present(call) {
    const { token } = this;
    try {
      return { token, player: token && (await this.#session.player(call)) };
    } catch (error) {
      if (!isRefusal(error, "invalid_token")) throw error;
      return { token, player: null };
    }
  }

  /**
   * @param {Schemas["Credentials"]} granted
   * @param {{ token: string | null, player: string | null }} before @param {boolean} switchPlayer
   */
  #enter(granted, { token, player }, switchPlayer) {
    if (!switchPlayer) refuseAnother({ token, player }, granted.id);
    if (token && player && player !== granted.id && this.token === token) {
      this.#recovery.forget(player);
      this.signOut({ keepCode: true });
      // The token's only copy is gone, so a failure to end it does no harm.
      this.#endToken(token, { patienceMs: 0 }).catch(() => {});
    }
    return this.#become(granted, token);
  }

  /** @param {string} token @param {Call} [call] */
  async #endToken(token, call) {
    try {
      await this.#transport.send("DELETE /v1/me/token", { ...call, token });
    } catch (error) {
      if (!isRefusal(error, "invalid_token")) throw error;
    }
  }

  /**
   * Store a new token, unless another tab has stored one since the request was sent.
   * @param {Schemas["Credentials"]} granted @param {string | null} before
   */
  #become(granted, before) {
    if (this.token && this.token !== before) {
      if (this.#session.profile.get("player") === granted.id) return granted;
      throw new ClientError("another client has saved its player in the storage");
    }
    this.#session.profile.set("token", granted.token);
    this.#session.profile.set("player", granted.id);
    return granted;
  }
}

/** @param {{ token: string | null, player: string | null }} present @param {string} newcomer */
function refuseAnother({ token, player }, newcomer) {
  if (token && player && player !== newcomer) {
    throw new ClientError("this client has another player already; signOut() first");
  }
}
