// flipledger's two drivers. A table is two accounts, which keep their connections between matches.

import { randomBytes } from "node:crypto";
import { Inbox } from "./inbox.js";
import { choose } from "./player.js";
import { Http, openSocket } from "./wire.js";

export const promptOf = (match) => match.prompts.find((prompt) => prompt.seat === match.seat);
const needsMe = (match) => promptOf(match) || !["playing", "auditing"].includes(match.status);

const signUp = async (http) =>
  (await http.request("POST", "/v1/players", { name: "Bench" })).token;

class Player {
  #ticket = 1;

  join(options) {
    const entropy = randomBytes(16).toString("hex");
    return { game: "battler", options, entropy, ticket: this.#ticket++ };
  }
}

export class SocketPlayer extends Player {
  #send;
  #replies = [];
  #found = new Inbox();
  #matchId;
  shown = new Inbox();
  onEvents = () => {};

  static async connect(url, http = new Http(url)) {
    const player = new SocketPlayer(), token = await signUp(http);
    player.#send = await openSocket(url, "/v1/ws", (text) => player.#hear(JSON.parse(text)));
    await player.#ask({ type: "login", token });
    return player;
  }

  challenge(body) {
    return this.#ask({ type: "request", operation: "make_challenge", body });
  }

  accept(challenge_id, body) {
    const params = { challenge_id };
    return this.#ask({ type: "request", operation: "accept_challenge", params, body });
  }

  dealt() {
    return this.#found.until((id) => id !== this.#matchId);
  }

  async open(match_id) {
    this.#matchId = match_id;
    this.shown = new Inbox();
    await this.#ask({ type: "watch", match_id, after: 0 });
    return this.shown.latest;
  }

  async command(match, prompt, action) {
    const { seq } = await this.#ask({ type: "command", match_id: match.id, prompt, action });
    return this.shown.until((shown) => shown.seq >= seq);
  }

  turn() {
    return this.shown.until(needsMe);
  }

  #ask(message) {
    this.#send(JSON.stringify(message));
    return new Promise((resolve) => this.#replies.push(resolve));
  }

  #hear(message) {
    if (message.type === "reply") this.#replies.shift()(message.body);
    else if (message.type === "match_found") this.#found.put(message.match_id);
    else if (message.type === "error") throw new Error(JSON.stringify(message.problem));
    else if (message.type === "update") {
      this.onEvents(message.events);
      if (message.match.id === this.#matchId) this.shown.put(message.match);
    }
  }
}

class HttpPlayer extends Player {
  #http;
  #token;

  static async connect(url) {
    const player = new HttpPlayer();
    player.#http = new Http(url);
    player.#token = await signUp(player.#http);
    return player;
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

  command(match, prompt, action) {
    return this.#ask("POST", `/v1/matches/${match.id}/commands`, { prompt, action });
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

/** A challenge and its acceptance. Resolves to the match as each player first sees it. */
export async function deal([maker, taker], options) {
  const { id } = await maker.challenge(maker.join(options));
  return Promise.all([
    maker.dealt(id).then((matchId) => maker.open(matchId)),
    taker.accept(id, taker.join(options)).then(({ match_id }) => taker.open(match_id)),
  ]);
}

export function answer(player, match) {
  const { id, kind } = promptOf(match);
  return player.command(match, id, choose(kind, match.view));
}

async function playSeat(player, match, timed) {
  while (promptOf((match = await player.turn(match)))) match = await timed(answer(player, match));
  if (match.status !== "settled") throw new Error(`${match.id} is ${match.status}`);
}

const tableOf = (kind) => async (url, { rated }) => {
  const players = [await kind.connect(url), await kind.connect(url)];
  return async (timed) => {
    const seen = await deal(players, { rated });
    await Promise.all(players.map((player, seat) => playSeat(player, seen[seat], timed)));
  };
};

export const overSockets = tableOf(SocketPlayer);
export const overHttp = tableOf(HttpPlayer);
