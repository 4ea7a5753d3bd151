"""How the AI and the Keeper play. They know the card set, one seat's view, and nothing else."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from flipledger.engine.battler.actions import (
    HIDDEN_SLOTS,
    SHOWN_SLOTS,
    Arrange,
    Call,
    Switch,
    split_slots,
)
from flipledger.engine.battler.cards import Card, clash
from flipledger.engine.battler.deck import DECK_SIZE, LINE_SIZE, MAX_COPIES, random_deck
from flipledger.engine.battler.flips import MISCALL, truth_for
from flipledger.engine.battler.table import View
from flipledger.engine.chance import Stream
from flipledger.engine.terms import Seat

MISCALL_ONE_IN = 8
MAX_DECK_TRADES = 200


class House:
    def __init__(self, cards: Mapping[str, Card]) -> None:
        self._cards = cards
        self._ids = sorted(cards)

    def strength(self, deck: Sequence[str]) -> int:
        """The value of a deck's best seven. Counting all ten would reward three junk cards."""
        return sum(sorted([self._card_values[card] for card in deck])[-LINE_SIZE:])

    def build_deck(self, strength: int, dice: Stream) -> list[str]:
        """Start from a random deck, and trade single cards to bring it nearer the strength."""
        deck = random_deck(self._ids, dice)
        # A card's value sums over the whole set, so the tolerance grows with the set's size.
        tolerance = len(self._ids) // 16
        gap = abs(self.strength(deck) - strength)
        for _ in range(MAX_DECK_TRADES):
            if gap <= tolerance:
                break
            position, card = dice.below(DECK_SIZE), dice.choice(self._ids)
            traded = [*deck[:position], card, *deck[position + 1 :]]
            new_gap = abs(self.strength(traded) - strength)
            if new_gap < gap and traded.count(card) <= MAX_COPIES:
                deck, gap = traded, new_gap
        return deck

    def switch(self, view: View, seat: Seat) -> Switch:
        """Field the seven that do best against the rival's shown cards."""
        assert view.slots is not None
        score = [self._net_captures(card, view.shown[1 - seat]) for card in view.slots]
        worst_shown = sorted(SHOWN_SLOTS, key=lambda slot: score[slot])
        best_hidden = sorted(HIDDEN_SLOTS, key=lambda slot: -score[slot])
        pairs = zip(worst_shown, best_hidden, strict=False)
        return Switch(
            tuple((shown, hidden) for shown, hidden in pairs if score[hidden] > score[shown])
        )

    def arrange(self, view: View, dice: Stream) -> Arrange:
        """A uniformly random order, which no rival order can exploit."""
        assert view.swaps is not None
        seven, bench = split_slots(view.swaps)
        return Arrange(tuple(dice.shuffled(seven)), tuple(dice.shuffled(bench)))

    def call(self, view: View, seat: Seat, dice: Stream, *, miscalls: bool) -> Call:
        first, second = view.flips[-1].cards
        truth = clash(self._cards[first], self._cards[second])
        claim = truth_for(seat, truth.falls)
        # The AI never miscalls a capture, so no call can cost a player one that they earned.
        if miscalls and truth.captured_by is None and dice.below(MISCALL_ONE_IN) == 0:
            claim = MISCALL
        return Call(claim.mine, claim.theirs)

    def _net_captures(self, card: str, rivals: Sequence[str]) -> int:
        """Captures made less captures suffered, over one flip against each rival."""
        mine = self._cards[card]
        fates = [clash(mine, self._cards[rival]).falls for rival in rivals]
        return fates.count((False, True)) - fates.count((True, False))

    @cached_property
    def _card_values(self) -> dict[str, int]:
        return {card: self._net_captures(card, self._ids) for card in self._ids}
