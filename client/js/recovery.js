// The secrets behind a player's keys: a guest's recovery codes, or one for each device of a player
// with a login. Here they are stored, registered, and used to sign in.

import { ClientError, isRefusal } from "./errors.js";
import { RecoveryCode } from "./recovery-code.js";
import { Mutex } from "./signals.js";

/** @import { Session } from "./session.js" */
/** @import { Call } from "./types.js" */

/** @typedef {{ key: string, player: string, isDevice?: boolean }} Listed */

const LOGIN_TRIES = 3;

/**
 * A code is stored before its key is sent, and stays until the player signs out. The service is
 * always asked which one counts, so a lost answer, another tab or a restored backup loses nothing.
 * Each is stored under its own public key, so that no tab can overwrite another's.
 */
export class Recovery {
  #session;
  #profile;
  #transport;
  #mutex = new Mutex();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#profile = session.profile;
    this.#transport = session.transport;
  }

  /** @param {RecoveryCode | undefined} given @param {Call} call */
  current(given, call) {
    return this.#mutex.run(call.signal, async () => {
      const { token } = this.#session;
      let me = await this.#guest(call);
      if (!me.keys.length) {
        const code = given ?? this.stored(me.id)[0] ?? this.#create();
        try {
          return await this.#register(code, { player: me.id, token }, call);
        } catch (error) {
          // Another tab or device was quicker.
          if (!isRefusal(error, "endorsement_required")) throw error;
        }
        me = await this.#guest(call);
      }
      if (given && !me.keys.includes(await given.publicKey())) {
        throw new ClientError("this player has another recovery code already");
      }
      const code = given ?? this.#require(me.keys);
      const key = await code.publicKey();
      if (given) this.#keep(code, { key, player: me.id }, token);
      else this.#putFirst({ key, player: me.id });
      return code;
    });
  }

  /** @param {RecoveryCode | undefined} given @param {Call} call */
  replace(given, call) {
    return this.#mutex.run(call.signal, async () => {
      const { token } = this.#session;
      const [code, me] = [given ?? this.#create(), await this.#guest(call)];
      const endorser = me.keys.length ? this.#require(me.keys) : undefined;
      return this.#register(code, { player: me.id, token }, call, endorser);
    });
  }

  /** @param {string} jwt @param {RecoveryCode | undefined} given @param {Call} call */
  addKey(jwt, given, call) {
    return this.#mutex.run(call.signal, async () => {
      const { token } = this.#session;
      const { id, keys, linked } = await this.account(call);
      if (!linked) throw new ClientError("a guest's key comes from recoveryCode()");
      if (!given && this.find(keys)) return;
      await this.#register(given ?? this.#create(), { player: id, token, jwt }, call);
    });
  }

  /** @param {string} jwt @param {Call} [call] */
  link(jwt, call) {
    return this.#mutex.run(call?.signal, async () => {
      const { id, keys } = await this.#transport.send("GET /v1/me", call);
      const endorsement = await this.find(keys)?.sign("link", { jwt, player: id });
      await this.#transport.send("POST /v1/me/link", { ...call, body: { jwt, endorsement } });
    });
  }

  /**
   * Get a token with the first of these codes that the service knows.
   * @param {RecoveryCode[]} codes @param {Call} call
   */
  async logIn(codes, call) {
    let refusal = new ClientError("no recovery code is stored here");
    for (const code of codes) {
      try {
        const key = await code.publicKey();
        return { code, key, granted: await this.#logInWith(code, key, call) };
      } catch (error) {
        if (!isRefusal(error, "unknown_code")) throw error;
        refusal = /** @type {ClientError} */ (error);
      }
    }
    throw refusal;
  }

  /**
   * The codes that may sign in, latest first.
   * @param {string | null} player With null, everybody's codes.
   */
  stored(player) {
    const listed = this.#listed().filter((it) => !player || it.player === player);
    return listed.flatMap(({ key, isDevice }) => (!isDevice && this.find([key])) || []);
  }

  /** The public keys whose secrets are stored, or once were. @param {string} player */
  keysOf(player) {
    return this.#listed().flatMap((it) => (it.player === player ? [it.key] : []));
  }

  /** The stored secret of any of these public keys. @param {string[]} keys */
  find(keys) {
    const text = keys.map((key) => this.#profile.get(`codes/${key}`)).find(Boolean);
    return text ? new RecoveryCode(text) : undefined;
  }

  /** The player and their keys, even while they are suspended. @param {Call} [call] */
  account(call) {
    return this.#transport.send("GET /v1/me", call).catch((error) => {
      if (!isRefusal(error, "suspended")) throw error;
      return this.#transport.send("GET /v1/me/export", call);
    });
  }

  /** @param {RecoveryCode} code @param {Listed} listed */
  store(code, listed) {
    this.#profile.set(`codes/${listed.key}`, String(code));
    this.#putFirst(listed);
  }

  /** Forget a player's secrets, but not that their keys were theirs. @param {string} player */
  retire(player) {
    for (const key of this.keysOf(player)) this.#profile.set(`codes/${key}`, null);
  }

  /** @param {string} [player] Without one, everybody's codes are forgotten. */
  forget(player) {
    const listed = this.#listed();
    const others = listed.filter((it) => player && it.player !== player);
    for (const it of listed) if (!others.includes(it)) this.#profile.set(`codes/${it.key}`, null);
    this.#profile.set("codes", others.length ? others : null);
  }

  /** @returns {Listed[]} */
  #listed() {
    return this.#profile.get("codes") ?? [];
  }

  /** Move a stored code to the head of the list. @param {Listed} first */
  #putFirst(first) {
    const [listed, { key }] = [this.#listed(), first];
    if (listed[0]?.key === key || !this.find([key])) return;
    this.#profile.set("codes", [first, ...listed.filter((it) => it.key !== key)]);
  }

  /** @param {string[]} keys */
  #require(keys) {
    const code = this.find(keys);
    if (code) return code;
    throw new ClientError("this player's recovery code is not stored here; signIn(code) stores it");
  }

  #create() {
    if (this.#profile.isDurable) return RecoveryCode.create();
    const advice = "pass a `code` from RecoveryCode.create() that you have stored yourself";
    throw new ClientError(`with no storage a new recovery code would be lost; ${advice}`);
  }

  /** @param {Call} call */
  async #guest(call) {
    const me = await this.account(call);
    if (me.linked) throw new ClientError("a player with a login has no recovery code");
    return me;
  }

  /**
   * Store a code, unless its player has signed out meanwhile.
   * @param {RecoveryCode} code @param {Listed} listed @param {string | null} token
   */
  #keep(code, listed, token) {
    if (this.#session.token !== token) {
      throw new ClientError("the player changed during this call; call again");
    }
    this.store(code, listed);
  }

  /**
   * @param {RecoveryCode} code @param {{ player: string, token: string | null, jwt?: string }} owner
   * @param {Call} call @param {RecoveryCode} [endorser]
   */
  async #register(code, { player, token, jwt }, call, endorser) {
    const key = await code.publicKey();
    const fields = { key, player };
    const listed = jwt ? { ...fields, isDevice: true } : fields;
    const signature = await code.sign("player_key", fields);
    const endorsement = await endorser?.sign("player_key", fields);
    this.#keep(code, listed, token);
    try {
      const body = { key, signature, endorsement, jwt };
      await this.#transport.send("PUT /v1/me/key", { ...call, body });
    } finally {
      // A tab that wrote the list at the same moment may have left this code out of it.
      this.#putFirst(listed);
    }
    return code;
  }

  /** @param {RecoveryCode} code @param {string} key @param {Call} call */
  async #logInWith(code, key, call) {
    for (let tries = 1; ; tries++) {
      const { nonce } = await this.#transport.send("POST /v1/login/nonce", call);
      const fields = { address: new URL(this.#transport.url).origin, key, nonce };
      const body = { ...fields, signature: await code.sign("login", fields) };
      try {
        return await this.#transport.send("POST /v1/login/key", { ...call, body });
      } catch (error) {
        // A try whose answer was lost has spent the nonce.
        if (!isRefusal(error, "invalid_nonce") || tries === LOGIN_TRIES) throw error;
      }
    }
  }
}
