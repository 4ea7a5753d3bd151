"""A set of cards, and what makes it playable.

Every match of an accepted set ends. Each turn takes a card from a personal deck, and no such deck
grows, so there are at most 15 rounds. Within a turn, only Instant gives another play. A card with
Instant may not add a card to its player's hand and deck, or lay a Reveal that could, so each such
play leaves the player one card fewer.
"""

from collections import Counter
from collections.abc import Iterator

from flipledger.engine.heroes.card import Card
from flipledger.engine.heroes.keywords import GATES, SUBSTITUTES, Effect, When
from flipledger.engine.terms import CardSet, Flaw

HAND_SIZE = 4
DECK_SIZE = 14
# Both players' cards, and enough for a Harvest.
MIN_CARDS = 2 * (HAND_SIZE + DECK_SIZE) + 2
MAX_HERO_CHARACTERS = 32

_ONLY_WHEN: dict[Effect, When] = {
    "cancel": "rival_effect",
    "name_result": "judge",
    "judge_again": "judge",
}
_NOT_WITH_INSTANT = "instant", "deploy", "harvest", "acquire"

# A field, and what is wrong with it.
_Problems = Iterator[tuple[str, str]]


class Cards(CardSet, frozen=True, kw_only=True):
    """The public deck has each card once. Players own none."""

    cards: tuple[Card, ...] = ()

    def flaws(self) -> Iterator[Flaw]:
        if len(self.cards) < MIN_CARDS:
            yield Flaw(f"a deal needs {MIN_CARDS} cards; the set has {len(self.cards)}")
        for field in ("starter_deck", "starter_extras"):
            if getattr(self, field):
                yield Flaw("players own no cards in heroes, so leave this empty", field)
        heroes = Counter(card.hero for card in self.cards)
        spellings: dict[str, str] = {}
        for index, card in enumerate(self.cards):
            for field, problem in (*_check_card(card), *_check_effects(card), *_check_bonus(card)):
                yield Flaw(problem, field, index)
            if (first := spellings.setdefault(card.hero.casefold(), card.hero)) != card.hero:
                problem = f"{card.hero!r} is no namesake of {first!r}: spell them alike if it is"
                yield Flaw(problem, "hero", index, fatal=False)
            if card.type in SUBSTITUTES and heroes[card.hero] == 1:
                problem = f"no other card is {card.hero!r}, so this one can only substitute"
                yield Flaw(problem, "hero", index, fatal=False)


def _check_card(card: Card) -> _Problems:
    if len(card.hero) > MAX_HERO_CHARACTERS:
        yield "hero", f"a hero's name has at most {MAX_HERO_CHARACTERS} characters"
    if (card.type == "reveal") != (card.when != "never"):
        yield "when", "a Reveal card says when it may be revealed, and no other card does"
    for field in ("judge_suits", "bonus_to"):
        if len(set(words := getattr(card, field))) < len(words):
            yield field, "something is listed twice"


def _check_effects(card: Card) -> _Problems:
    effects = card.effects
    if card.type in ("entry", "reveal") and not effects:
        yield "effects", f"a card of the type {card.type} needs an effect"
    if card.type in ("stay", "hidden") and effects:
        yield "effects", f"a card of the type {card.type} has a bonus, and no effects"
    if effects and effects[-1] in GATES:
        yield "effects", f"{effects[-1]} governs the effects after it, so it cannot be last"
    if ("judge" in effects) != bool(card.judge_suits):
        yield "judge_suits", "a card with judge lists the suits that succeed, and no other does"
    for effect, when in _ONLY_WHEN.items():
        if effect in effects and card.when != when:
            yield "effects", f"{effect} is only for a Reveal card whose `when` is {when}"
    if card.type == "reveal" and ("instant" in effects or "deploy" in effects):
        yield "effects", "instant and deploy are for a turn's own plays, not for a Reveal card"
    if "instant" in effects and sum(effect in _NOT_WITH_INSTANT for effect in effects) > 1:
        others = "deploy, harvest, acquire or a second instant"
        yield "effects", f"instant cannot go with {others}: a turn might never end"


def _check_bonus(card: Card) -> _Problems:
    if card.type in ("stay", "hidden") and not card.bonus:
        yield "bonus", f"a card of the type {card.type} needs a bonus"
    elif card.type in ("entry", "reveal") and card.bonus:
        yield "bonus", f"a card of the type {card.type} has effects, and no bonus"
    elif bool(card.bonus) != bool(card.bonus_to):
        yield "bonus_to", "a card with a bonus lists the elements that get it, and no other does"
    elif card.per != "once" and not card.bonus:
        yield "per", "there is no bonus to multiply"
