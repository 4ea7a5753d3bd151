// One record can hold many moves, so the table between them is followed from the events. It is only
// for show: the service's own view replaces it at the end of each record.

import { readCard, withId } from "./catalogue.js";

const FRESH = { cards: 0, known: [], shields: 0, skips: 0, hidden: false, warning: false };

const fullMeter = (cards, { wizard }) => withId(cards.wizards, wizard).super_power.cost;

/** The table as the wizards sit down, from any later view of it. */
export function beforeTheDeal(view, { extra_rules }, cards) {
  function seated(sitter) {
    const meter = extra_rules.includes("charged") ? fullMeter(cards, sitter) : 0;
    return { ...sitter, ...FRESH, meter, out: false, mood: "neutral", life: sitter.full_life };
  }
  return {
    ...view,
    seats: view.seats.map(seated),
    singularity: { ...view.singularity, count: 0 },
    showing: extra_rules.includes("dark_start") ? "dark" : "light",
    last_finish: null,
    seed: null,
  };
}

/** The view after some more events. `viewer` is the seat whose hand it holds. */
export function follow(before, events, { cards, viewer }) {
  const view = { ...structuredClone(before), attack: null, block: null, choice: null };
  const passed = new Map();
  for (const event of events) {
    const sitter = view.seats[event.seat];
    CHANGES[event.type]?.(event, { view, sitter, cards, viewer, passed });
  }
  for (const sitter of view.seats) sitter.warning = sitter.cards === 1;
  return view;
}

function gain({ view, viewer }, seat, count, list) {
  view.seats[seat].cards += count;
  if (seat === viewer) view.hand.push(...list);
}

function lose({ view, viewer }, seat, count, list = []) {
  view.seats[seat].cards -= count;
  const seen = seat === viewer ? view.hand : view.seats[seat].known;
  for (const card of list) if (seen.includes(card)) seen.splice(seen.indexOf(card), 1);
}

function replaceHand({ view, viewer }, seat, count, list) {
  Object.assign(view.seats[seat], { cards: count, known: [] });
  if (seat === viewer) view.hand = [...list];
}

function throwIn(table, seat, list, count = list.length) {
  lose(table, seat, count, list);
  table.view.singularity.count += count;
}

/** No event marks the start of a turn, so a wizard's first action is taken as its start. */
function begin({ view, sitter }, seat) {
  if (view.to_move !== seat) sitter.hidden = false;
  if (view.lure === seat) view.lure = null;
  view.to_move = seat;
}

function settle({ view, cards }, element, buildup) {
  const strength = Math.max(0, buildup - 1);
  const wall = strength > 0 && withId(cards.elements, element).pierced_by.length > 0;
  Object.assign(view.singularity, { element, buildup, strength, wall, distorting: false });
}

const CHANGES = {
  round_began({ round, top, seat }, table) {
    const { view, cards } = table;
    Object.assign(view, { round, direction: 1, lure: null, to_move: seat, hand: view.hand && [] });
    for (const sitter of view.seats) Object.assign(sitter, !sitter.out && FRESH, { known: [] });
    Object.assign(view.singularity, { top, count: view.singularity.count + 1 });
    const [element] = readCard(cards, top).elements;
    settle(table, element, element === "null" ? 0 : 1);
  },
  drew({ seat, count, why, cards: list }, table) {
    const { view, sitter, cards } = table;
    gain(table, seat, count, list);
    if (why === "turn") begin(table, seat);
    else if (why !== "deal") sitter.meter = Math.min(fullMeter(cards, sitter), sitter.meter + count);
  },
  cast({ seat, cards: list }, table) {
    throwIn(table, seat, list);
    table.view.singularity.top = list.at(-1);
    begin(table, seat);
  },
  built: ({ element, buildup }, table) => settle(table, element, buildup),
  turn_ended: ({ seat }, table) => begin(table, seat),
  answered: ({ seat, card }, table) => throwIn(table, seat, card ? [card] : []),
  shed: ({ seat, count, cards: list }, table) => throwIn(table, seat, list, count),
  attacked: ({ attack }, { view }) => (view.attack = attack),
  turned: ({ direction, lure }, { view }) => Object.assign(view, { direction, lure }),
  flipped: ({ showing }, { view }) => (view.showing = showing),
  skipped({ seat, why }, table) {
    if (why !== "bound") return;
    begin(table, seat);
    table.sitter.skips -= 1;
  },
  spared: ({ why }, { sitter }) => (sitter.shields -= why === "shield" ? 1 : 0),
  hid: (_, { sitter }) => (sitter.hidden = true),
  gained: ({ what, amount }, { sitter }) => (sitter[what] += amount),
  reacted: ({ mood }, { sitter }) => (sitter.mood = mood),
  mutated: ({ seat, cards: list }, table) => replaceHand(table, seat, table.sitter.cards, list),
  hand_received({ seat, giver, cards: list }, table) {
    // A swap's hands all move at once, so a giver may have been given another already.
    table.passed.set(seat, table.sitter.cards);
    replaceHand(table, seat, table.passed.get(giver) ?? table.view.seats[giver].cards, list);
  },
  card_received({ seat, giver, cards: list }, table) {
    lose(table, giver, 1, list);
    gain(table, seat, 1, list);
  },
  invoked({ seat, wizard, power }, table) {
    table.sitter.meter -= withId(table.cards.wizards, wizard)[power].cost;
    begin(table, seat);
  },
  consumed({ seat, consumable }, table) {
    const { sitter } = table;
    const at = sitter.consumables.indexOf(consumable);
    sitter.consumables = sitter.consumables.filter((_, each) => each !== at);
    begin(table, seat);
  },
  finished({ finish }, { view }) {
    view.last_finish = finish;
    view.seats.forEach((it, seat) => (it.life = Math.max(0, it.life - finish.damage[seat])));
  },
  knocked_out({ seat }, table) {
    replaceHand(table, seat, 0, []);
    Object.assign(table.sitter, { out: true, life: 0 });
  },
};
