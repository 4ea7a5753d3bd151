// Signing a player in and out, without overwriting a token that another tab has stored.

import { randomHex } from "./bytes.js";
import { ClientError, isRefusal } from "./errors.js";

/** @import { RecoveryCode } from "./recovery-code.js" */
/** @import { Session } from "./session.js" */
/** @import { Call, Schemas } from "./types.js" */

/** @typedef {{ token: string | null, player: string | null }} Identity */

/** `Client` documents each of these calls. */
export class Account {
  #session;
  #transport;
  #recovery;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#transport = session.transport;
    this.#recovery = session.recovery;
  }

  /** @param {string} name @param {Call} [call] */
  signUp(name, call) {
    const session = this.#session;
    return session.withLock(call, async () => {
      if (session.token) throw new ClientError("this client has a player already; signOut() first");
      const granted = await session.postIdempotent("POST /v1/players", { ...call, body: { name } });
      return this.#store(granted, null);
    });
  }

  /** @param {string} jwt @param {string} name @param {boolean} switchPlayer @param {Call} call */
  async logIn(jwt, name, switchPlayer, call) {
    const before = await this.#identity(call);
    const asking = { ...call, body: { jwt, name }, key: randomHex() };
    const granted = await this.#transport.send("POST /v1/login", asking);
    return this.#switchTo(granted, before, switchPlayer);
  }

  /** @param {RecoveryCode | undefined} given @param {boolean} switchPlayer @param {Call} call */
  async signIn(given, switchPlayer, call) {
    const before = await this.#identity(call);
    const holder = given && (await this.holderOf(given, call));
    // Refusing now keeps a one-time code from being spent in vain.
    if (holder && !switchPlayer) refuseAnother(before, holder.id);
    const codes = () => (given ? [given] : this.#recovery.stored(before.player));
    const { granted, ...used } = await this.#recovery.logIn(codes(), call);
    if (!codes().length) throw new ClientError("the player signed out during this call");
    this.#switchTo(granted, before, switchPlayer);
    // A player who needed support may have had their code stolen, so it is never used again.
    if (holder?.is_way_back) this.#recovery.retire(granted.id);
    else this.#recovery.store(used.code, { key: used.key, player: granted.id });
    return granted;
  }

  /** @param {RecoveryCode} code @param {Call} [call] */
  async holderOf(code, call) {
    const body = { key: await code.publicKey() };
    return this.#transport.send("POST /v1/login/holder", { ...call, body });
  }

  /** @param {Call} [call] */
  replaceToken(call) {
    return this.#session.withLock(call, async () => {
      const { token } = this.#session;
      return this.#store(await this.#session.postIdempotent("POST /v1/me/token", call), token);
    });
  }

  signOut(keepCode = false) {
    // The code goes first, or a tab that saw the token go would sign in again with it.
    if (!keepCode) this.#recovery.forget();
    const { profile } = this.#session;
    for (const kind of ["matches", "entries"]) {
      for (const id of profile.get(kind) ?? []) profile.set(`${kind}/${id}`, null);
    }
    for (const name of ["token", "player", "matches", "entries", "shown", "joins", "unanswered"])
      profile.set(name, null);
  }

  /** @param {Call} [call] */
  async logOut(call) {
    const { token } = this.#session;
    this.signOut();
    if (token) await this.#endToken(token, call);
  }

  /** @param {Call} [call] */
  async erase(call) {
    const { token } = this.#session;
    await this.#transport.send("DELETE /v1/me", { ...call, doneIf: "invalid_token" });
    if ([token, null].includes(this.#session.token)) this.signOut();
  }

  /** @param {Call} call @returns {Promise<Identity>} */
  async #identity(call) {
    const { token } = this.#session;
    try {
      return { token, player: token && (await this.#session.player(call)) };
    } catch (error) {
      if (!isRefusal(error, "invalid_token")) throw error;
      return { token, player: null };
    }
  }

  /** @param {Schemas["Credentials"]} granted @param {Identity} before @param {boolean} replaces */
  #switchTo(granted, { token, player }, replaces) {
    if (!replaces) refuseAnother({ token, player }, granted.id);
    if (token && player && player !== granted.id && this.#session.token === token) {
      this.#recovery.forget(player);
      this.signOut(true);
      // The token's only copy is gone, so a failure to end it does no harm.
      this.#endToken(token, { patienceMs: 0 }).catch(() => {});
    }
    return this.#store(granted, token);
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
  #store(granted, before) {
    const { token, profile } = this.#session;
    if (token && token !== before) {
      if (profile.get("player") === granted.id) return granted;
      throw new ClientError("another client has saved its player in the storage");
    }
    profile.set("token", granted.token);
    profile.set("player", granted.id);
    return granted;
  }
}

/** @param {Identity} present @param {string} newcomer */
function refuseAnother({ token, player }, newcomer) {
  if (token && player && player !== newcomer) {
    throw new ClientError("this client has another player already; signOut() first");
  }
}
