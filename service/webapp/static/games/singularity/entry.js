// What a player brings to a table: a wizard, skills and a spellbook.

import { sum } from "../../records/words.js";
import { withId } from "./catalogue.js";

/**
 * An entry with nothing left out. What it leaves out is the wizard's own, and whatever has left the
 * catalogue since it was saved is dropped.
 */
export function draftOf(cards, entry) {
  const wizard = withId(cards.wizards, entry?.wizard) ?? cards.wizards[0];
  const book = entry?.spellbook ?? wizard.spellbook;
  const copies = Object.entries(book.cards).filter(([id]) => cards.byId.has(id));
  return {
    wizard: wizard.id,
    skills: (entry?.skills ?? wizard.skills).filter((id) => withId(cards.skills, id)),
    spellbook: { cards: Object.fromEntries(copies), elements: book.elements },
  };
}

/** With another wizard. Skills and a spellbook that the player has made their own stay. */
export function recast(cards, draft, wizard) {
  const { skills, spellbook } = entryOf(cards, draft);
  return draftOf(cards, { wizard, skills, spellbook });
}

/** What is still the wizard's own is left out, so that it follows the catalogue. */
export function entryOf(cards, { wizard, skills, spellbook }) {
  const own = withId(cards.wizards, wizard);
  const isOwnBook = ["cards", "elements"].every((part) =>
    isSame(Object.entries(spellbook[part]), Object.entries(own.spellbook[part])),
  );
  return {
    wizard,
    skills: isSame(skills, own.skills) ? null : skills,
    spellbook: isOwnBook ? null : spellbook,
  };
}

export const costOf = (cards, skills) => sum(skills.map((id) => withId(cards.skills, id).cost));

/** What a spellbook's limits count. */
export function talliesOf(cards, book) {
  const copies = (counts) => sum(cards.cards.filter(counts).map(({ id }) => book.cards[id] ?? 0));
  return {
    shares: sum(Object.values(book.elements)),
    all: copies(() => true),
    numbers: copies(({ light }) => light.kind === "number"),
    legendaries: copies(({ rarity }) => rarity === "legendary"),
  };
}

/** The first limit that a draft breaks, in words. */
export function faultInDraft(cards, { skills, spellbook }) {
  const [{ limits }, cost] = [cards, costOf(cards, skills)];
  const { shares, all, numbers, legendaries } = talliesOf(cards, spellbook);
  return [
    cost > limits.skill_budget &&
      `Your skills cost ${cost}, and the budget is ${limits.skill_budget}.`,
    shares !== limits.shares && `The elements need ${limits.shares} shares, not ${shares}.`,
    all !== limits.cards && `A spellbook has ${limits.cards} cards, not ${all}.`,
    numbers < limits.least_numbers &&
      `A spellbook needs ${limits.least_numbers} number cards, and yours has ${numbers}.`,
    legendaries > limits.most_legendaries &&
      `That is too many legendary cards. The most is ${limits.most_legendaries}.`,
  ].find(Boolean);
}

const isSame = (one, other) => String(one.toSorted()) === String(other.toSorted());
