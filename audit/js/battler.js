// The rules of battler, version 1: the deal, the switch, the line, the flips and the end.

import { byCodePoint } from "./bytes.js";
import { DECK_SIZE, LINE_SIZE, clash } from "./cards.js";
import { Stream } from "./chance.js";
import { need } from "./faults.js";
import { buildDeck, chooseCall, chooseSwaps } from "./house.js";
import { between, fields, list, nullable, oneOf, optional } from "./shapes.js";

const SEATS = [0, 1];
const SLOTS = [...Array(DECK_SIZE).keys()];
const SLOT = between(0, DECK_SIZE - 1);
const FATE = oneOf("stands", "falls");
const ACTIONS = {
  switch: fields({ type: oneOf("switch"), swaps: list(list(SLOT, 2, 2), 0, 3) }),
  arrange: fields({
    type: oneOf("arrange"),
    line: list(SLOT),
    bench: optional(nullable(list(SLOT))),
  }),
  call: fields({ type: oneOf("call"), mine: FATE, theirs: FATE }),
};

const ids = (cards) => cards.map((card) => card.id);
const fate = (falls) => (falls ? "falls" : "stands");
const truthFor = (seat, { falls }) => ({ mine: fate(falls[seat]), theirs: fate(falls[1 - seat]) });
const agree = (call, other) => call.mine === other.mine && call.theirs === other.theirs;
const mirrored = ({ mine, theirs }) => ({ mine: theirs, theirs: mine });

export class Battler {
  /** Null until play ends. */
  result = null;
  #start;
  #emit;
  #hands;
  #flips = [];

  /** `emit(type, seat, fields)` takes each event. */
  constructor(start, keys, emit) {
    this.#start = start;
    this.#emit = emit;
    this.#hands = keys.map((key) => ({ key, miscalls: new Stream(key, "default/call") }));
  }

  async deal(cards) {
    const { seats } = this.#start;
    const decks = seats.map(({ entry }) => entry?.deck.map((id) => cards.get(id)));
    for (const [seat, hand] of this.#hands.entries()) {
      if (!decks[seat]) {
        const built = await buildDeck(decks[1 - seat], cards, new Stream(hand.key, "deck"));
        decks[seat] = built.deck;
        this.#emit("built", seat, { secret: { strength: built.strength } });
      }
      const ordered = [...decks[seat]].sort((one, other) => byCodePoint(one.id, other.id));
      hand.slots = await new Stream(hand.key, "deal").shuffled(ordered);
      const [shown, hidden] = [hand.slots.slice(0, LINE_SIZE), hand.slots.slice(LINE_SIZE)];
      this.#emit("dealt", seat, { shown: ids(shown), secret: { hidden: ids(hidden) } });
    }
  }

  /** The decision that the seat has yet to make, or null. */
  awaits(seat) {
    const { seven, order } = this.#hands[seat];
    if (!seven) return "switch";
    if (!order) return "arrange";
    const flip = this.#flips.at(-1);
    return flip && flip.calls[seat] === undefined ? "call" : null;
  }

  act(seat, action, where) {
    ACTIONS[this.awaits(seat)](action, where);
    if (action.type === "switch") this.#switch(seat, action.swaps, where);
    else if (action.type === "arrange") this.#arrange(seat, action.line, action.bench, where);
    else this.#call(seat, { mine: action.mine, theirs: action.theirs });
  }

  /** The house's decision, for its own seat or for a player who is not there. */
  async actFor(seat) {
    const hand = this.#hands[seat];
    const { kind } = this.#start.seats[seat];
    const decision = this.awaits(seat);
    if (decision === "switch") {
      this.#switch(seat, chooseSwaps(hand.slots, this.#hands[1 - seat].slots.slice(0, LINE_SIZE)));
    } else if (decision === "arrange") {
      const stream = new Stream(hand.key, "default/arrange");
      this.#arrange(seat, await stream.shuffled(hand.seven), await stream.shuffled(hand.three));
    } else if (kind === "human") {
      this.#call(seat, null);
    } else {
      this.#call(seat, await chooseCall(kind, truthFor(seat, this.#flips.at(-1)), hand.miscalls));
    }
  }

  #switch(seat, swaps, where) {
    const moved = new Set(swaps.flat());
    const paired = swaps.every(([one, other]) => one < LINE_SIZE !== other < LINE_SIZE);
    need(paired, where, "a swap must pair a shown slot with a hidden one");
    need(moved.size === 2 * swaps.length, where, "a slot is swapped twice");
    const plays = (slot) => slot < LINE_SIZE !== moved.has(slot);
    this.#hands[seat].seven = SLOTS.filter(plays);
    this.#hands[seat].three = SLOTS.filter((slot) => !plays(slot));
    this.#emit("switched", seat, { secret: { swaps } });
  }

  #arrange(seat, line, chosenBench, where) {
    const hand = this.#hands[seat];
    const bench = chosenBench ?? hand.three;
    const holds = (order, slots) =>
      order.length === slots.length && slots.every((slot) => order.includes(slot));
    need(holds(line, hand.seven), where, `the line must hold each of slots ${hand.seven} once`);
    need(holds(bench, hand.three), where, `the bench must hold each of slots ${hand.three} once`);
    hand.order = [...line, ...bench].map((slot) => hand.slots[slot]);
    this.#emit("arranged", seat, { secret: { line, bench } });
    if (this.#hands[1 - seat].order) this.#flip();
  }

  #flip() {
    const pair = this.#hands.map((hand) => hand.order[this.#flips.length]);
    const [flip, cards] = [this.#flips.length + 1, ids(pair)];
    this.#flips.push({ flip, cards, ...clash(...pair), calls: [undefined, undefined] });
    this.#emit("flipped", null, { flip, cards });
  }

  #call(seat, call) {
    const { flip, calls } = this.#flips.at(-1);
    calls[seat] = call;
    if (call) {
      const said = this.#start.seats[seat].kind === "ai" ? call : { secret: call };
      this.#emit("called", seat, { flip, ...said });
    }
    if (calls[1 - seat] !== undefined) this.#judge();
  }

  get #ai() {
    return this.#start.seats.findIndex(({ kind }) => kind === "ai");
  }

  #judge() {
    const flip = this.#flips.at(-1);
    const ai = this.#ai;
    flip.right = flip.calls.map((call, seat) => call && agree(call, truthFor(seat, flip)));
    const answer = flip.right[ai] === false ? flip.calls[1 - ai] : null;
    flip.conceded = answer !== null && agree(answer, mirrored(flip.calls[ai]));
    const { cards, ...judged } = flip;
    this.#emit("judged", null, judged);

    const captures = SEATS.map((seat) => this.#captures(seat));
    const reason = this.#reasonToEnd(captures);
    if (!reason) return this.#flip();
    const winners = SEATS.filter((seat) => captures[seat] > captures[1 - seat]);
    const places = SEATS.map((seat) => (winners.includes(1 - seat) ? 2 : 1));
    const ending = { winners, places, reason, transfers: this.#transfers(winners) };
    this.result = { ...ending, tallies: SEATS.map((seat) => this.#tallies(seat)) };
    this.#emit("ended", null, ending);
  }

  #captures(seat) {
    return this.#flips.filter((flip) => flip.captured_by === seat).length;
  }

  #reasonToEnd(captures) {
    const flipped = this.#flips.length;
    const level = captures[0] === captures[1];
    if (flipped > LINE_SIZE) {
      if (!level) return "sudden_death";
      return flipped === DECK_SIZE ? "draw" : null;
    }
    if (this.#start.options.mode !== "all_in" && captures.includes(4)) return "four_captures";
    return flipped === LINE_SIZE && !level ? "most_captures" : null;
  }

  #transfers(winners) {
    const { match, options, seats } = this.#start;
    const transfers = [];
    if (options.stakes !== "keeps") return transfers;
    const unmoved = seats.map(({ staked }) => staked && [...staked]);
    for (const { flip, cards, captured_by, conceded } of this.#flips) {
      if (!conceded && !winners.includes(captured_by)) continue;
      const to = conceded ? this.#ai : captured_by;
      const from = 1 - to;
      const [card, copies] = [cards[from], unmoved[from]];
      const at = copies?.findIndex((it) => it.card === card);
      const copy = copies ? copies.splice(at, 1)[0].id : `${match}.${transfers.length}`;
      transfers.push({ copy, card, from, to, flip });
    }
    return transfers;
  }

  #tallies(seat) {
    const count = (holds) => this.#flips.filter(holds).length;
    const tallies = {
      captures: this.#captures(seat),
      calls_made: count(({ calls }) => calls[seat]),
      calls_right: count(({ right }) => right[seat]),
    };
    if (this.#ai !== 1 - seat) return tallies;
    return {
      ...tallies,
      miscalls_offered: count(({ right, calls }) => !right[1 - seat] && calls[seat]),
      miscalls_caught: count(({ right }) => !right[1 - seat] && right[seat]),
      miscalls_agreed: count(({ conceded }) => conceded),
    };
  }
}
