// boardgame.io's driver: its lobby over HTTP, then Socket.IO's frames over a bare WebSocket.
// It has no accounts, and one socket can sync to match after match.

import { Inbox } from "./inbox.js";
import { choose } from "./moves.js";
import { Http, openSocket } from "./wire.js";

const CONNECT = "40/battler,", EVENT = "42/battler,";

class Seat {
  #playerID;
  #http;
  #send;
  #matchID;
  #credentials;
  #shown;
  #answered;

  static async connect(url, playerID) {
    const seat = new Seat(), heard = new Inbox();
    seat.#playerID = playerID;
    seat.#http = new Http(url);
    seat.#send = await openSocket(url, "/socket.io/?EIO=4&transport=websocket", (text) => {
      if (text.startsWith(EVENT)) seat.#hear(...JSON.parse(text.slice(EVENT.length)));
      else if (text === "2") seat.#send("3");
      else heard.put(text);
    });
    await heard.until((text) => text.startsWith("0"));
    seat.#send(CONNECT);
    await heard.until((text) => text.startsWith(CONNECT));
    return seat;
  }

  async create() {
    return (await this.#http.request("POST", "/games/battler/create", { numPlayers: 2 })).matchID;
  }

  async join(matchID) {
    const body = { playerID: this.#playerID, playerName: "Bench" };
    const joined = await this.#http.request("POST", `/games/battler/${matchID}/join`, body);
    [this.#matchID, this.#credentials] = [matchID, joined.playerCredentials];
  }

  sync() {
    this.#shown = new Inbox();
    this.#emit("sync", this.#matchID, this.#playerID, this.#credentials, 2);
    return this.#shown.until(() => true);
  }

  async play(timed) {
    for (;;) {
      const state = await this.#shown.until(({ G, ctx }) => G.prompt || ctx.gameover);
      if (state.ctx.gameover) return;
      await timed(this.#move(state));
    }
  }

  #move({ G, _stateID }) {
    const action = choose(G.prompt, G), playerID = this.#playerID;
    const payload = { type: G.prompt, args: [action], playerID, credentials: this.#credentials };
    this.#emit("update", { type: "MAKE_MOVE", payload }, _stateID, this.#matchID, playerID);
    return new Promise((resolve) => (this.#answered = resolve));
  }

  #emit(...event) {
    this.#send(EVENT + JSON.stringify(event));
  }

  #hear(event, matchID, news, log) {
    if (matchID !== this.#matchID) return;
    if (event === "sync") this.#shown.put(news.state);
    if (event !== "update") return;
    this.#shown.put(news);
    // There is no ack. Both seats move at once, so only the log says whose move an update is.
    if (log[0]?.action.payload.playerID === this.#playerID) this.#answered();
  }
}

export async function boardgame(url) {
  const seats = [await Seat.connect(url, "0"), await Seat.connect(url, "1")];
  return async (timed) => {
    const matchID = await seats[0].create();
    // In turn: of two joins at once on PostgreSQL, one overwrites the other.
    for (const seat of seats) await seat.join(matchID);
    await Promise.all(seats.map((seat) => seat.sync()));
    await Promise.all(seats.map((seat) => seat.play(timed)));
  };
}
