"""Each element's score, and who wins by them."""

from collections.abc import Collection

from flipledger.engine.heroes.card import ById, Card
from flipledger.engine.heroes.field import Field, face_down, face_up
from flipledger.engine.heroes.keywords import ELEMENTS, Element
from flipledger.engine.terms import Data, PerSeat, Seat

# By seat. Scores are never mutated, so views and events may share them.
Scores = PerSeat[dict[Element, int]]

NO_SCORES: Scores = (dict.fromkeys(ELEMENTS, 0),) * 2
_REASONS = "best_element", "second_element", "third_element"


class Bonus(Data, frozen=True):
    """What the Stay or Hidden effect of the card that `seat` has at `place` comes to."""

    seat: Seat
    place: int
    card: str
    amount: int


class Scorer:
    """Computes bonuses and scores for one state of the field."""

    def __init__(self, field: Field, cards: ById) -> None:
        self._field, self._cards = field, cards
        self._heroes = [[cards[card] for _, card in face_up(side)] for side in field]

    def amount(self, card: Card, seat: Seat) -> int:
        """A card's bonus on this field, if `seat` holds it."""
        own, times = self._heroes[seat], 1
        match card.per:
            case "ally":
                times = [it.element for it in own].count(card.element)
            case "foe":
                times = [it.element for it in self._heroes[1 - seat]].count(card.element)
            case "namesake":
                times = [it.hero for it in own].count(card.hero)
            case "suit":
                times = [it.suit for it in own].count(card.suit)
            case "face_down":
                times = sum(len(face_down(side)) for side in self._field)
        return card.bonus * times

    def bonuses(self, hidden_of: Collection[Seat]) -> list[Bonus]:
        """The bonuses of face-up cards, and of the Hidden cards that these seats have face down."""
        found = []
        for seat, side in enumerate(self._field):
            for placed in side:
                if placed.card and (card := self._cards[placed.card]).bonus:
                    counts_face_up = placed.face == "up" and card.type != "hidden"
                    counts_face_down = placed.face == "down" and card.type == "hidden"
                    if counts_face_up or (counts_face_down and seat in hidden_of):
                        found.append(Bonus(seat, placed.place, card.id, self.amount(card, seat)))
        return found

    def scores(self, hidden_of: Collection[Seat] = ()) -> Scores:
        scores = tuple(map(dict.copy, NO_SCORES))
        for score, heroes in zip(scores, self._heroes, strict=True):
            for hero in heroes:
                score[hero.element] += hero.points
        for bonus in self.bonuses(hidden_of):
            for element in self._cards[bonus.card].bonus_to:
                scores[bonus.seat if bonus.amount > 0 else 1 - bonus.seat][element] += bonus.amount
        return scores


def verdict(scores: Scores) -> tuple[Seat | None, str]:
    """The winner and the reason. Best score meets best score, whatever their elements."""
    ranked = [sorted(each.values(), reverse=True) for each in scores]
    for reason, first, second in zip(_REASONS, *ranked, strict=True):
        if first != second:
            return int(second > first), reason
    return None, "draw"
