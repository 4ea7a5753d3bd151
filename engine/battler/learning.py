"""battler in numbers, for learners. No match depends on this file."""

from collections.abc import Mapping, Sequence
from math import factorial

from flipledger.engine.battler.actions import HIDDEN_SLOTS, every_switch, split_slots
from flipledger.engine.battler.cards import Card
from flipledger.engine.battler.deck import DECK_SIZE, LINE_SIZE
from flipledger.engine.battler.table import Claim, Flip, View
from flipledger.engine.terms import Seat

SWITCHES = sum(1 for _ in every_switch())
ARRANGEMENTS = factorial(LINE_SIZE) * factorial(len(HIDDEN_SLOTS))
CALLS = 4
ACTION_COUNT = SWITCHES + ARRANGEMENTS + CALLS

# An arrangement's number names an order of the fielded slots, taken from the lowest to the highest.
ACTION_NUMBERS = {
    "switch": range(SWITCHES),
    "arrange": range(SWITCHES, SWITCHES + ARRANGEMENTS),
    "call": range(SWITCHES + ARRANGEMENTS, ACTION_COUNT),
}


class Observer:
    """Writes a view from its seat's own side, so that one model can play either seat.

    A card is its numbers and elements rather than its id, so what is learned of one card carries
    over to others. Whatever is not known yet is zeros.
    """

    def __init__(self, cards: Mapping[str, Card]) -> None:
        elements = sorted({badge for card in cards.values() for badge in card.badges})
        self._cards = {
            card.id: [card.atk, card.hp, card.bonus]
            + [int(element in card.badges) for element in elements]
            + [int(element in card.against) for element in elements]
            for card in cards.values()
        }
        self._no_card = [0] * (3 + 2 * len(elements))
        self._no_flip = [0] * len(self._flip(Flip((min(cards), min(cards))), 0))

    def observe(self, view: View, seat: Seat, kind: str | None) -> list[int]:
        slots = view.slots or ()
        seven, bench = split_slots(view.swaps or ())
        fielded = [] if view.swaps is None else [slots[slot] for slot in seven + bench]
        partners = {out: into for swap in view.swaps or () for out, into in (swap, swap[::-1])}
        order = (view.line or ()) + (view.bench or ())
        is_open = bool(view.flips) and view.flips[-1].falls is None
        numbers = [int(kind == each) for each in ACTION_NUMBERS]
        numbers += view.captures[seat], view.captures[1 - seat]
        numbers += self._row(slots, DECK_SIZE) + self._row(view.shown[1 - seat], LINE_SIZE)
        numbers += self._row(fielded, DECK_SIZE)
        numbers += (partners.get(slot, -1) + 1 for slot in range(DECK_SIZE))
        numbers += (order.index(slot) + 1 if order else 0 for slot in range(DECK_SIZE))
        # The cards to be called are repeated here, so that a learner finds them in one place.
        numbers += self._row(_own_first(view.flips[-1].cards, seat) if is_open else (), 2)
        numbers += _claim(view.call) + _claim(view.rival_call)
        for flip in view.flips:
            numbers += self._flip(flip, seat)
        return numbers + self._no_flip * (DECK_SIZE - len(view.flips))

    def _row(self, cards: Sequence[str], length: int) -> list[int]:
        known = [number for card in cards for number in self._cards[card]]
        return known + self._no_card * (length - len(cards))

    def _flip(self, flip: Flip, seat: Seat) -> list[int]:
        numbers = [int(flip.falls is not None), int(flip.conceded)]
        for side in seat, 1 - seat:
            numbers += self._cards[flip.cards[side]]
            for pair in flip.attack, flip.bonus, flip.falls, flip.right:
                numbers.append(int(pair[side] or 0) if pair else 0)
            numbers.append(int(flip.captured_by == side))
            numbers += _claim(flip.calls[side] if flip.calls else None)
        return numbers


def _own_first(pair: tuple[str, str], seat: Seat) -> tuple[str, str]:
    return pair[seat], pair[1 - seat]


def _claim(claim: Claim | None) -> list[int]:
    return [1, int(claim.mine == "falls"), int(claim.theirs == "falls")] if claim else [0, 0, 0]
