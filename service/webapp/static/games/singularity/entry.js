// What a player brings to a table: a wizard, skills and a spellbook.

import { withId } from "./lore.js";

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

const isSame = (one, other) => String(one.toSorted()) === String(other.toSorted());
