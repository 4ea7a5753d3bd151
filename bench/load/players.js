// A player of flipledger, over a WebSocket or over HTTP. Their connection outlasts a match.

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { changed } from "./changes.js";
import { Inbox } from "./inbox.js";
import { tally } from "./measure.js";
import { choose } from "./moves.js";
import { Key } from "./signing.js";
import { Http, openSocket } from "./wire.js";

const GAME = "battler";
const SIGNED_FOR_MS = 600_000;

export const promptOf = (match) => match.prompts.find((prompt) => prompt.seat === match.seat);
const needsMe = (match) => promptOf(match) || !["playing", "auditing"].includes(match.status);

/** What our own clients add to the wait that a refusal asks for. */
const backoffMs = (failures) => Math.min(5000, 100 * 2 ** failures) * (0.5 + Math.random() / 2);

class Player {
  #ticket = 1;
  #key;

  /** Resolves to the new player's token. */
  async signUp(http, signed) {
    const { id, token } = await http.request("POST", "/v1/players", { name: "Bench" });
    if (signed) {
      this.#key = new Key();
      const key = this.#key.hex, signature = this.#key.sign("player_key", { key, player: id });
      await http.request("PUT", "/v1/me/key", { key, signature }, token);
    }
    return token;
  }

  async join(rated, against) {
    const entropy = randomBytes(16).toString("hex");
    const body = { game: GAME, options: { rated }, entropy, ticket: this.#ticket++ };
    if (!rated) return body;
    // A signature needs the ticket's commitment. Our clients read it even when they do not sign.
    const { id: player, now_ms, games } = await this.me();
    if (!this.#key) return body;
    const { ticket: { commitment }, saved_entry: entry } = games[GAME];
    const terms = { ...body, against, expires_ms: now_ms + SIGNED_FOR_MS };
    return { ...terms, signature: this.#key.sign("join", { ...terms, commitment, entry, player }) };
  }

  /** Answers the player's prompt, and resolves to the match once it shows that. */
  answer(match) {
    const { id: prompt, kind } = promptOf(match), action = choose(kind, match.view);
    if (!this.#key) return this.command(match.id, { prompt, action });
    const { seq, head } = match;
    const signature = this.#key.sign("act", { action, head, match: match.id, prompt, seq });
    return this.command(match.id, { prompt, action, seq, signature });
  }
}

export class SocketPlayer extends Player {
  #send;
  #replies = [];
  #found = new Inbox();
  // The notice of a match can come late, even after the match has ended.
  #opened = new Set();
  #matchId;
  #retries;
  shown = new Inbox();
  onEvents = () => {};

  /** Without `retries`, any refusal ends the run. Without a `token`, the player is new. */
  static async connect(url, { signed, retries, token, http = new Http(url) }) {
    const player = new SocketPlayer();
    token ??= await player.signUp(http, signed);
    player.#retries = retries;
    player.#send = await openSocket(url, "/v1/ws", (text) => player.#hear(JSON.parse(text)));
    await player.#ask({ type: "login", token });
    return player;
  }

  me() {
    return this.#ask({ type: "request", operation: "get_me" });
  }

  challenge(body) {
    return this.#ask({ type: "request", operation: "make_challenge", body });
  }

  accept(challenge_id, body) {
    const params = { challenge_id };
    return this.#ask({ type: "request", operation: "accept_challenge", params, body });
  }

  queue(body) {
    return this.#ask({ type: "request", operation: "join_queue", body });
  }

  dealt() {
    return this.#found.until((id) => !this.#opened.has(id));
  }

  async open(match_id) {
    this.#opened.add((this.#matchId = match_id));
    this.shown = new Inbox();
    await this.#ask({ type: "watch", match_id, after: 0, changes: true });
    return this.shown.latest;
  }

  async command(match_id, command) {
    const { seq } = await this.#ask({ type: "command", match_id, ...command });
    return this.shown.until((shown) => shown.seq >= seq);
  }

  turn() {
    return this.shown.until(needsMe);
  }

  async #ask(message) {
    for (let failures = 0; ; failures++) {
      const sent_ms = performance.now();
      this.#send(JSON.stringify(message));
      const { body, problem } = await new Promise((resolve) => this.#replies.push(resolve));
      if (!problem) return body;
      if (problem.status !== 503 || !this.#retries) throw new Error(JSON.stringify(problem));
      tally.refusals_ms.push(performance.now() - sent_ms);
      await sleep(1000 * (problem.retry_after_s ?? 0) + backoffMs(failures));
    }
  }

  #hear(message) {
    if (message.type === "reply" || message.type === "error") this.#replies.shift()(message);
    else if (message.type === "match_found") this.#found.put(message.match_id);
    else if (message.type === "update") {
      this.onEvents(message.events);
      if (message.match.id === this.#matchId) this.shown.put(message.match);
    } else if (message.type === "change") {
      this.onEvents(message.events);
      const { match_id, set } = message;
      if (match_id === this.#matchId) this.shown.put(changed(this.shown.latest, set));
    }
  }
}

export class HttpPlayer extends Player {
  #http;
  #token;

  static async connect(url, { signed }) {
    const player = new HttpPlayer();
    player.#http = new Http(url);
    player.#token = await player.signUp(player.#http, signed);
    return player;
  }

  me() {
    return this.#ask("GET", "/v1/me");
  }

  challenge(body) {
    return this.#ask("POST", "/v1/challenges", body);
  }

  accept(id, body) {
    return this.#ask("POST", `/v1/challenges/${id}/accept`, body);
  }

  async dealt(id) {
    return (await this.#ask("GET", `/v1/challenges/${id}?wait_s=60`)).match_id;
  }

  open(id) {
    return this.#ask("GET", `/v1/matches/${id}`);
  }

  command(id, command) {
    return this.#ask("POST", `/v1/matches/${id}/commands`, command);
  }

  async turn(match) {
    while (!needsMe(match)) {
      match = await this.#ask("GET", `/v1/matches/${match.id}?after=${match.seq}&wait_s=60`);
    }
    return match;
  }

  #ask(method, path, body) {
    return this.#http.request(method, path, body, this.#token);
  }
}
