// What happened at the table, in words.

import { Name } from "../../shell/parts.js";
import { html } from "../../shell/view.js";
import { count, listed, plain } from "../../shell/words.js";
import { STRENGTHS, cardName, nameOf, withId } from "./catalogue.js";

export const named = ({ match, cards }, seat, you = "you") =>
  seat === match.seat ? you : html`<${Name}>${nameOf(match, seat, cards)}<//>`;

/** "draw 2 cards and miss 1 turn". */
export function harmOf({ draw, skip, mutate, hunt, element }) {
  const harms = [
    draw && `draw ${count(draw, "card")}`,
    skip && `miss ${count(skip, "turn")}`,
    mutate && `have ${count(mutate, "card")} changed`,
    hunt && `draw up to ${hunt} to find ${plain(element)}`,
  ];
  return listed(harms.filter(Boolean));
}

/** Sentences for a move's events. What one wizard does in a row makes one sentence. */
export function tell(events, table) {
  const sentences = [];
  for (const event of events) {
    const [deed, last] = [DEEDS[event.type]?.(event, table), sentences.at(-1)];
    const aside = ASIDES[event.type]?.(event, table);
    if (deed && last?.seat === event.seat) last.deeds.push(deed);
    else if (deed) sentences.push({ seat: event.seat, deeds: [deed] });
    if (aside) sentences.push({ aside });
  }
  const subject = (seat) => html`<b>${named(table, seat, "You")}</b>`;
  return sentences.map(({ seat, deeds, aside }) =>
    aside ? [aside, " "] : [subject(seat), " ", listed(deeds), ". "],
  );
}

const cardsNamed = (list, { cards, showing }) =>
  list.map((card) => cardName(cards, card, showing)).join(", ");

const ANSWERS = {
  chain: "passed the attack on",
  ward: "warded it off",
  mirror: "sent it back",
  riposte: "sent it back doubled",
  bend: "bent it aside",
  blink: "stepped aside",
};
const SPARED = { shield: "lost a shield to it", hidden: "stayed hidden in the smoke" };

/** In the past tense, which is the same for "you" and for a name. */
const DEEDS = {
  drew({ why, count: drawn, cards: list }, table) {
    if (why === "deal") return null;
    const isShort = list && drawn <= 3;
    const what = isShort ? cardsNamed(list, table) : count(drawn, "card");
    return why === "turn" ? `drew ${what}` : `had to draw ${what}`;
  },
  cast({ cards: list, element, target }, table) {
    const isChosen = !list[0].endsWith(`:${element}`);
    const as = isChosen && ` as ${plain(element)}`;
    const at = Number.isInteger(target) && [" at ", named(table, target)];
    return ["cast ", cardsNamed(list, table), as, at];
  },
  turn_ended: ({ blocked }) => (blocked ? "could not get through the block" : "passed"),
  skipped: ({ why }) => (why === "bound" ? "missed a turn" : "got skipped"),
  detonated({ detonation, strength }, { cards }) {
    const { name } = withId(cards.detonations, detonation);
    return html`set off a <mark>${STRENGTHS[strength].toLowerCase()} ${name}</mark>`;
  },
  dispersed: ({ how }) => `${how} the charge`,
  answered: ({ how, card }, table) =>
    `${ANSWERS[how]} with ${card ? cardsNamed([card], table) : "a free counter"}`,
  spared: ({ why }) => SPARED[why],
  hid: () => "hid in smoke",
  gained({ what, amount }) {
    if (what === "life") return `${amount < 0 ? "lost" : "got back"} ${Math.abs(amount)} life`;
    if (what === "shields") return `raised ${count(amount, "shield")}`;
    return what === "skips" ? `got bound for ${count(amount, "turn")}` : `charged ${amount}`;
  },
  mutated: ({ count: changed }) => `had ${count(changed, "card")} changed`,
  shed: ({ count: gone, cards: list }, table) =>
    `shed ${list ? cardsNamed(list, table) : count(gone, "card")}`,
  scried: ({ target }, table) => ["saw cards held by ", named(table, target)],
  hands_opened: () => "laid every hand open",
  hand_received: ({ giver }, table) => ["got a whole hand from ", named(table, giver)],
  card_received: ({ giver, cards: list }, table) => [
    `got ${list ? cardsNamed(list, table) : "a card"} from `,
    named(table, giver),
  ],
  invoked: ({ wizard, power }, { cards }) =>
    html`used <mark>${withId(cards.wizards, wizard)[power].name}</mark>`,
  consumed: ({ consumable }, { cards }) => `used a ${withId(cards.consumables, consumable).name}`,
  triggered({ what, id }, { cards }) {
    if (what === "hidden_power") return "woke its hidden power";
    const { name } = withId(what === "core" ? cards.cores : cards.skills, id);
    return `${what === "ability" ? "fired" : "had the help of"} ${name}`;
  },
  warned: () => "got down to one card",
  finished: ({ finish }) => html`<mark>went out</mark>${flourishOf(finish)}`,
  knocked_out: ({ why }) => html`<mark>${why === "crushed" ? "got crushed" : "fell"}</mark>`,
  timed_out: () => "ran out of time",
  handed_over: () => "left the rest to the Keeper",
};

export const flourishOf = ({ held_back, atom }) =>
  `${held_back ? " on a card held back (×1.5)" : ""}${atom ? " with the atom (×2)" : ""}`;

const ASIDES = {
  round_began: ({ round }) => html`<mark>Round ${round}.</mark>`,
  ended: ({ reason }) => reason === "collapse" && html`<mark>The singularity collapsed.</mark>`,
  distorted: ({ into }) => `Aether made it ${into}.`,
  flipped: ({ showing }) => html`Every card turned <mark>${showing}</mark>.`,
  turned: ({ lure }, table) =>
    Number.isInteger(lure) ? ["Play skips toward ", named(table, lure), "."] : "Play turned round.",
  finished({ finish: { damage } }, table) {
    const hurt = damage.flatMap((it, seat) => (it > 0 ? [[`${it} to `, named(table, seat)]] : []));
    return hurt.length > 0 && ["Damage: ", listed(hurt), "."];
  },
};
