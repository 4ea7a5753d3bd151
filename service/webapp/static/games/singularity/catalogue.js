// Looking things up in the catalogue.

import { plain } from "../../shell/words.js";

export const OTHER_FACE = { light: "dark", dark: "light" };
export const STRENGTHS = ["No charge", "Small", "Medium", "Heavy", "Nuke"];
export const TEAMS = ["Sun", "Moon", "Star"];

export const withId = (things, id) => things.find((it) => it.id === id);

/** A card in play is its spell's id and then its elements: `twin_3:water+plant`, or `prism`. */
export function readCard(cards, card) {
  const [id, elements] = card.split(":");
  return { spell: cards.byId.get(id), elements: elements?.split("+") ?? [] };
}

/** "Water-Plant 3", which stays one name in a list of cards. */
export function cardName(cards, card, showing) {
  const { spell, elements } = readCard(cards, card);
  return `${elements.map(plain).join("-")} ${spell[showing].name}`.trim();
}

/** The element that a set leaves: each later card keeps the one before, or else brings its first. */
export function elementAfter(cards, element, followers) {
  const next = (last, { elements }) => (elements.includes(last) ? last : elements[0]);
  return followers.map((card) => readCard(cards, card)).reduce(next, element);
}

export const shortName = (wizard) => wizard.name.split(" ")[0];

/** A person by their own name, and a computer wizard by the wizard's. */
export function nameOf(match, seat, cards) {
  const [{ kind, name }, sitter] = [match.seats[seat], match.view.seats[seat]];
  return kind === "human" || !sitter ? name : shortName(withId(cards.wizards, sitter.wizard));
}

export const teamOf = ({ sides }, seat) => (sides?.length ? `${TEAMS[sides[seat]]} team` : null);
