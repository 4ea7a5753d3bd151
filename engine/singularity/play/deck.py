"""The endless deck: every draw is made afresh from all the spellbooks together."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate

from flipledger.engine.chance import Stream
from flipledger.engine.singularity.catalogue import Spellbook
from flipledger.engine.singularity.index import Card, CatalogueIndex, card_of
from flipledger.engine.singularity.vocabulary import ELEMENTS, Element

# Every element in play has the base weight, and each share in a spellbook adds to that.
BASE_WEIGHT = 1
SHARE_WEIGHT = 4


class Deck:
    def __init__(
        self,
        index: CatalogueIndex,
        books: Iterable[Spellbook],
        elements: Sequence[Element],
        dice: Stream,
    ) -> None:
        copies: Counter[str] = Counter()
        shares: Counter[Element] = Counter()
        for book in books:
            copies.update(book.cards)
            shares.update(book.elements)
        self.dice = dice
        self._index = index
        self._spells = tuple(it for it in index.spells if copies[it])
        weights = [copies[it] * index.rarities[index.spells[it].rarity] for it in self._spells]
        self._running_weights = tuple(accumulate(weights))
        self._shares = tuple(
            element
            for element in ELEMENTS
            if element in elements
            for _ in range(BASE_WEIGHT + SHARE_WEIGHT * shares[element])
        )

    def draw(self) -> Card:
        roll = self.dice.below(self._running_weights[-1])
        return self.make(self._spells[bisect(self._running_weights, roll)])

    def make(self, spell_id: str) -> Card:
        """A card of this spell, with its elements drawn."""
        elements: list[Element] = []
        while len(elements) < self._index.spells[spell_id].elements:
            if (element := self.dice.choice(self._shares)) not in elements:
                elements.append(element)
        return card_of(spell_id, elements)
