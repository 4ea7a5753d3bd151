// Prompts, clocks and presence: which inputs are legal when, and the events that each one makes.

import { Battler } from "./battler.js";
import { need } from "./faults.js";
import { inputOf } from "./records.js";

export class Match {
  voided = false;
  /** By seat: whether the Keeper switched or arranged for a player. */
  autoPlayed = [false, false];
  /** By prompt: the number of the record that opened it. */
  openedIn = new Map();
  #game;
  #input;
  #seats;
  /** Null against the house, which waits for ever. */
  #clocks;
  #now;
  #seq = 1;
  #prompts = 0;
  #events = [];
  /** Every event is by whoever made the decision that led to it. */
  #by = "player";

  constructor(start, keys) {
    this.#game = new Battler(start, keys, (...event) => this.#emit(...event));
    this.#input = inputOf(start.seats);
    this.#clocks = start.seats.every(({ kind }) => kind === "human") ? start.clocks_ms : null;
    this.#seats = start.seats.map(({ kind }, number) => ({
      number,
      kind,
      opened: this.#clocks === null,
      away: false,
      housePlays: kind !== "human",
      prompt: null,
      deadline: Infinity,
    }));
  }

  get result() {
    return this.#game.result;
  }

  /** The events of the first record. */
  async deal(cards, now) {
    this.#now = now;
    await this.#game.deal(cards);
    await this.#playOn();
    return this.#events.splice(0);
  }

  /** The events of a later record. */
  async step({ seq, at_ms, input }) {
    const where = `record ${seq}, input`;
    this.#input(input, where);
    need(!this.voided, where, "nothing may follow a void");
    need(at_ms >= this.#now, `record ${seq}, at_ms`, "time runs backwards");
    const elapsed = at_ms - this.#now;
    this.#now = at_ms;
    this.#seq = seq;
    this.#by = "player";
    if (input.type === "void") {
      this.voided = true;
      this.#by = "operator";
      this.#emit("voided", null);
      return this.#events.splice(0);
    }
    need(!this.result, where, "the match is over");
    const seat = this.#seats[input.seat];
    if (input.type === "act") this.#act(seat, input, where);
    else if (input.type === "attend") this.#attend(seat, where);
    else if (input.type === "hand_over") this.#handOver(seat, where);
    else if (input.type === "timeout") this.#timeOut(input.prompt, where);
    else this.#extend(input.by_ms, elapsed, where);
    await this.#playOn();
    return this.#events.splice(0);
  }

  #emit(type, seat, fields) {
    this.#events.push({ type, seat, by: this.#by, ...fields });
  }

  #act(seat, { prompt, action }, where) {
    need(seat.prompt === prompt, where, `prompt ${prompt} is not open for seat ${seat.number}`);
    need(this.#now < seat.deadline, where, "the answer came after its deadline");
    this.#arrive(seat);
    seat.prompt = null;
    this.#game.act(seat.number, action, `${where}.action`);
  }

  #attend(seat, where) {
    need(!seat.housePlays && (!seat.opened || seat.away), where, "the seat was not absent");
    need(!this.#overdue(), where, "a timeout was due first");
    this.#arrive(seat);
  }

  #handOver(seat, where) {
    need(!seat.housePlays, where, "the house already plays this seat");
    need(!this.#overdue(), where, "a timeout was due first");
    this.#arrive(seat);
    seat.housePlays = true;
    this.#emit("handed_over", seat.number);
  }

  #timeOut(prompt, where) {
    const seat = this.#overdue();
    need(seat?.prompt === prompt, where, `prompt ${prompt} is not the one due to run out`);
    seat.away = true;
    this.#by = "clock";
    this.#emit("timed_out", seat.number, { prompt });
  }

  #extend(by_ms, elapsed, where) {
    need(this.#clocks, where, "no clock is running");
    need(by_ms <= elapsed, where, `only ${elapsed} ms have passed since the last record`);
    for (const seat of this.#seats) seat.deadline += by_ms;
    this.#by = "clock";
    this.#emit("extended", null, { by_ms });
  }

  /** Any input from a seat shows that its player is there. */
  #arrive(seat) {
    if (!seat.opened) {
      seat.opened = true;
      seat.deadline = this.#now + this.#clocks.arrange;
      this.#emit("opened", seat.number);
    }
    if (seat.away) {
      seat.away = false;
      this.#emit("returned", seat.number);
    }
  }

  #overdue() {
    return this.#seats
      .filter((seat) => seat.prompt !== null && seat.deadline <= this.#now)
      .sort((one, other) => one.deadline - other.deadline || one.prompt - other.prompt)[0];
  }

  /** Opens prompts, and answers those that wait for nobody, until a player is needed. */
  async #playOn() {
    for (;;) {
      for (const seat of this.#seats) this.#ask(seat);
      const seat = this.#seats.find((it) => it.prompt !== null && (it.housePlays || it.away));
      if (!seat) return;
      if (seat.kind === "human" && this.#game.awaits(seat.number) !== "call") {
        this.autoPlayed[seat.number] = true;
      }
      seat.prompt = null;
      this.#by = seat.kind === "ai" ? "ai" : "keeper";
      await this.#game.actFor(seat.number);
    }
  }

  #ask(seat) {
    const decision = this.#game.awaits(seat.number);
    if (!decision || seat.prompt !== null) return;
    seat.prompt = ++this.#prompts;
    this.openedIn.set(seat.prompt, this.#seq);
    // Arranging runs on what is left of the switch's clock.
    if (!this.#clocks || decision === "arrange") return;
    seat.deadline = this.#now + (decision === "call" ? this.#clocks.call : this.#clocks.unopened);
  }
}
