// Requests and sockets, with their retries.

import { pathOf } from "./addresses.js";
import { changed } from "./changes.js";
import { ClientError, afterLostAnswer, isRefusal, Refused, Unavailable } from "./errors.js";
import { abortable, onAbort } from "./signals.js";
import { isObject } from "./values.js";

/** @import { Answer, Call, Connection, Json, Routes, Schemas, Settings } from "./types.js" */

const PATIENCE_MS = 60_000;
// An address at which nothing has ever answered is more likely wrong than down.
const FIRST_CONTACT_MS = 2000;
const FIRST_PAUSE_MS = 100;
const MAX_PAUSE_MS = 5000;
// setTimeout fires at once if it is given more than this.
const MAX_TIMER_MS = 2 ** 31 - 1;
// A little longer than two of a socket's heartbeats.
const SILENCE_MS = 35_000;
const SOCKET_OPENING_MS = 5000;
const SOCKET_REST_MS = 60_000;
export const LONG_POLL_S = 20;
const RETRIED_STATUSES = [408, 429, 502, 503, 504];

/**
 * @typedef {object} Extras
 * @property {Json} [params]
 * @property {Json} [body]
 * @property {string | undefined} [key] An Idempotency-Key.
 * @property {string} [token] In place of the player's present one.
 * @property {string} [doneIf] A refusal that, on a retry, means that the first try succeeded.
 * @property {boolean} [onlyOnce] The request is not safe to repeat.
 */
/** @typedef {Call & Extras} Sending */

/**
 * HTTP and the WebSocket. A request is repeated, with the same body, until it has an answer. That
 * is safe because each names what it spends: a ticket, a prompt or an Idempotency-Key.
 */
export class Transport {
  /** @type {Connection} */
  connection = "connecting";
  /** @type {Set<(connection: Connection) => void>} */
  listeners = new Set();
  clockOffsetMs = 0;
  closing = new AbortController();
  #token;
  #Socket;
  #patienceMs;
  #silenceMs;
  #hasAnswered = false;

  /** @param {string} url @param {() => string | null} token @param {Settings} settings */
  constructor(
    url,
    token,
    { WebSocket = globalThis.WebSocket, patienceMs, silenceMs = SILENCE_MS },
  ) {
    this.url = url;
    this.#token = token;
    this.#Socket = WebSocket;
    this.#patienceMs = patienceMs;
    this.#silenceMs = silenceMs;
  }

  /**
   * @template {keyof Routes} R
   * @param {R} route @param {Sending} [sending] @returns {Promise<Answer<R>>}
   */
  async send(route, sending = {}) {
    const { params = {}, body, key, doneIf, onlyOnce, signal, patienceMs } = sending;
    const [method = "", template = ""] = route.split(" ");
    const token = sending.token ?? this.#token();
    const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (key) headers.set("Idempotency-Key", key);
    const request = { method, headers, body: body ? JSON.stringify(body) : null };
    const limitMs = this.#silenceMs + 1000 * Number(params.wait_s ?? 0);
    for (let tries = 0, failingSince = 0; ; tries++) {
      // A repeat does not wait for news, or we would seem offline until there was some.
      const url = this.url + pathOf(template, tries ? { ...params, wait_s: null } : params);
      try {
        return await this.#sendOnce(url, request, limitMs, signal);
      } catch (error) {
        if (tries && doneIf && isRefusal(error, doneIf))
          return /** @type {Answer<R>} */ (undefined);
        // A caller signs out on this refusal, which would erase the token that replaced ours.
        if (isRefusal(error, "invalid_token") && ![null, token].includes(this.#token()))
          throw new Unavailable("the token was replaced during this call; call again", 0, error);
        if (tries && method !== "GET" && error instanceof Refused) {
          if (error.code === "not_flipledger")
            throw new Unavailable(`an answer was lost, and then ${error.message}`, 0, error);
          afterLostAnswer.add(error);
        }
        if (!(error instanceof Retryable)) throw error;
        failingSince ||= performance.now();
        const usualMs = this.#hasAnswered ? PATIENCE_MS : FIRST_CONTACT_MS;
        const leftMs =
          failingSince + (patienceMs ?? this.#patienceMs ?? usualMs) - performance.now();
        if (error.afterMs >= leftMs || (onlyOnce && error.status !== 429)) {
          throw new Unavailable(
            `${this.url} is unavailable: ${error.message}`,
            error.afterMs,
            error,
          );
        }
        await this.pause(Math.min(leftMs, MAX_TIMER_MS, error.afterMs + backoffMs(tries)), signal);
      }
    }
  }

  /**
   * The items of a list, a page at a time.
   * @template {keyof Routes} R @template T
   * @param {R} route @param {(page: Answer<R>) => T[]} itemsOf @param {Sending} [sending]
   * @returns {AsyncGenerator<T, void, void>}
   */
  async *each(route, itemsOf, sending = {}) {
    /** @type {unknown} */
    let cursor;
    do {
      const page = await this.send(route, { ...sending, params: { ...sending.params, cursor } });
      yield* itemsOf(page);
      cursor = /** @type {Json} */ (Object(page)).next_cursor;
    } while (cursor);
  }

  /** @template {keyof Routes} R @param {R} route @param {Sending} sending */
  async pages(route, sending) {
    const pages = [];
    for await (const page of this.each(route, (it) => [it], sending)) pages.push(page);
    return /** @type {[Answer<R>, ...Answer<R>[]]} */ (pages);
  }

  /**
   * Yield messages for ever: from a socket, which first sends `greet()`, or else from `poll`. A
   * poll also follows every broken socket, so that retries and refusals are handled in one place.
   * @param {() => Json} greet @param {(waits: boolean) => Promise<Schemas["ServerMessage"][]>} poll
   * @param {Call} call @returns {AsyncGenerator<Schemas["ServerMessage"], void, void>}
   */
  async *subscribe(greet, poll, { signal }) {
    let restsUntil = 0;
    for (let breaks = 0; ; breaks++) {
      if (this.#Socket && performance.now() >= restsUntil) {
        const began = performance.now();
        const hasWorked = yield* this.#listen(
          new this.#Socket(`ws${this.url.slice(4)}/v1/ws`),
          greet(),
          signal,
        );
        // A proxy may block WebSockets, so poll for a while before trying another.
        if (!hasWorked) restsUntil = performance.now() + SOCKET_REST_MS;
        if (performance.now() - began > MAX_PAUSE_MS) breaks = 0;
        await this.pause(backoffMs(breaks), signal);
      }
      yield* await poll(false);
      while (!this.#Socket || performance.now() < restsUntil) yield* await poll(true);
    }
  }

  /** @param {number} ms @param {AbortSignal} [signal] */
  async pause(ms, signal) {
    let timer;
    try {
      await abortable(
        new Promise((wake) => (timer = setTimeout(wake, ms))),
        signal,
        this.closing.signal,
      );
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * @param {string} url @param {RequestInit} request @param {number} limitMs
   * @param {AbortSignal} [signal] @returns {Promise<any>}
   */
  async #sendOnce(url, request, limitMs, signal) {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(new Error("it did not answer")), limitMs);
    const forget = onAbort([signal, this.closing.signal], (reason) => stop.abort(reason));
    let response, bytes;
    try {
      // A redirect could send the request to a host that the caller did not name.
      response = await fetch(url, { ...request, redirect: "manual", signal: stop.signal });
      bytes = new Uint8Array(await response.arrayBuffer());
    } catch (error) {
      for (const each of [signal, this.closing.signal]) each?.throwIfAborted();
      this.#report("offline");
      const { message, cause } = Object(error);
      const mayLackCors = !this.#hasAnswered && "document" in globalThis;
      const hint = mayLackCors ? "; is this page's origin among its CORS origins?" : "";
      throw new Retryable((cause?.message || message) + hint);
    } finally {
      clearTimeout(timer);
      forget();
    }
    const { ok, status, headers } = response;
    this.#hasAnswered = true;
    this.#report(status > 500 ? "offline" : "online");
    const type = headers.get("Content-Type") ?? "";
    if (status === 204) return undefined;
    if (ok && type.startsWith("application/octet-stream")) return bytes;
    const text = new TextDecoder().decode(bytes);
    if (ok && type.startsWith("text/plain")) return text;
    const answer = this.#read(text);
    if (ok && answer) return answer;
    const foreign = `${this.url} answered ${status}, and not as flipledger does`;
    if (ok) throw new ClientError(foreign);
    const isProblem = typeof answer?.code === "string" && answer.status === status;
    const problem = {
      ...(isProblem ? answer : { code: "not_flipledger", detail: foreign }),
      status,
    };
    const why = `${problem.detail} (${problem.code})`;
    if (RETRIED_STATUSES.includes(status)) throw new Retryable(why, retryAfterMs(headers), status);
    throw status >= 500 ? new Unavailable(why) : new Refused(problem);
  }

  /**
   * One socket's messages, until it breaks or falls silent. Returns whether its greeting was taken.
   * @param {WebSocket} socket @param {Json} greeting @param {AbortSignal} [signal]
   * @returns {AsyncGenerator<Schemas["ServerMessage"], boolean, void>}
   */
  async *#listen(socket, greeting, signal) {
    /** @type {Schemas["ServerMessage"][]} */
    const inbox = [];
    let [isOpen, hasWorked, wake] = [true, false, () => {}];
    /** @type {unknown} A private copy of the watched match, since a caller may alter theirs. */
    let match;
    const end = () => {
      isOpen = false;
      clearTimeout(timer);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      // With `ws`, a close that the other side never answers would keep Node running.
      Object(socket).terminate?.();
      wake();
    };
    const giveUp = () => {
      if (hasWorked) this.#report("offline");
      end();
    };
    let timer = setTimeout(end, Math.min(SOCKET_OPENING_MS, this.#silenceMs));
    socket.onclose = socket.onerror = () => isOpen && end();
    socket.onopen = () => {
      const token = this.#token();
      if (token) socket.send(JSON.stringify({ type: "login", token }));
      socket.send(JSON.stringify({ ...greeting, id: "greeting" }));
    };
    socket.onmessage = ({ data }) => {
      const message = this.#read(String(data));
      // After a failed login the socket would show what a spectator sees, so it is closed.
      if (!message || message.type === "error") return end();
      clearTimeout(timer);
      timer = setTimeout(giveUp, this.#silenceMs);
      this.#report("online");
      if (message.id === "greeting") hasWorked = true;
      if (message.type === "update") match = structuredClone(message.match);
      if (message.type === "change") {
        match = changed(match, message.set);
        Object.assign(message, { type: "update", match: structuredClone(match) });
      }
      if (message.type !== "reply" || message.id === "greeting") inbox.push(message);
      wake();
    };
    const forget = onAbort([signal, this.closing.signal], end);
    globalThis.addEventListener?.("offline", end);
    try {
      while (isOpen || inbox.length) {
        for (const each of [signal, this.closing.signal]) each?.throwIfAborted();
        const message = inbox.shift();
        if (message) yield message;
        else await new Promise((resolve) => (wake = () => resolve(null)));
      }
      return hasWorked;
    } finally {
      globalThis.removeEventListener?.("offline", end);
      forget();
      end();
    }
  }

  /**
   * Parse a JSON object, or give null. If it has the service's time, set the clock by it.
   * @param {string} text @returns {any}
   */
  #read(text) {
    try {
      const read = JSON.parse(text);
      const nowMs = read.now_ms ?? read.match?.now_ms ?? read.body?.now_ms;
      if (Number.isFinite(nowMs)) this.clockOffsetMs = nowMs - Date.now();
      return isObject(read) ? read : null;
    } catch {
      return null;
    }
  }

  /** @param {Connection} connection */
  #report(connection) {
    if (connection === this.connection) return;
    this.connection = connection;
    // Listeners run later, so that an exception in one cannot fail this request.
    for (const listener of this.listeners) queueMicrotask(() => listener(connection));
  }
}

/** Doubling and jittered, so that clients do not all come back at once. @param {number} failures */
function backoffMs(failures) {
  return Math.min(MAX_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** The header is a number of seconds or, from some proxies, a date. @param {Headers} headers */
function retryAfterMs(headers) {
  const given = headers.get("Retry-After") ?? "";
  return Math.max(
    0,
    /^\d+$/.test(given) ? 1000 * Number(given) : Date.parse(given) - Date.now() || 0,
  );
}

class Retryable extends Error {
  /** @param {string} why */
  constructor(why, afterMs = 0, status = 0) {
    super(why);
    this.afterMs = afterMs;
    this.status = status;
  }
}
