// A table's options, in a few words each.

import { count, plain } from "../../shell/words.js";

/** "2 v 3", with the first seat's side first. */
export const versus = (sides) =>
  [...Map.groupBy(sides, (side) => side).values()].map((it) => it.length).join(" v ");

/** Whoever is invited must see everything that favours a seat. */
export function terms(options) {
  const { seats, sides, elements, hand, life, consumables, extra_cards, extra_rules } = options;
  const { cores, archmage, influence, place, seed } = options;
  const everyone = seats === 2 ? "Duel" : `${seats} wizards`;
  const held = (ids, seat) => ids.length > 0 && `Seat ${seat + 1} holds ${count(ids.length, "core")}`;
  return [
    sides?.length ? `Teams, ${versus(sides)}` : everyone,
    elements && count(elements.length, "element"),
    hand && count(hand, "card"),
    life && `${life} life`,
    consumables > 0 && count(consumables, "consumable"),
    extra_cards?.length > 0 && count(extra_cards.length, "extra card"),
    ...(extra_rules ?? []).map(plain),
    influence && `Rivals lean to the ${plain(influence)} Core`,
    Number.isInteger(archmage) && `Archmage in seat ${archmage + 1}`,
    ...(cores ?? []).map(held),
    place && "In the realm",
    seed && "Practice",
  ].filter(Boolean);
}
