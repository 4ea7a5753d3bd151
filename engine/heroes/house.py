"""How the AI and the Keeper play, from a seat's view alone and with no chance.

Usually only a side's best element decides a match, so a point is weighted by its element's rank.
The house evaluates each legal action with no lookahead, and takes the first of the best.
"""

from collections.abc import Sequence

from flipledger.engine.heroes import actions
from flipledger.engine.heroes.actions import Action
from flipledger.engine.heroes.card import ById, Card
from flipledger.engine.heroes.field import exchangeable, targets
from flipledger.engine.heroes.keywords import DOWN_TYPES, ELEMENTS, SUITS, Effect, Element, Suit
from flipledger.engine.heroes.scores import Scorer
from flipledger.engine.heroes.stack import Effects, Judging, topmost
from flipledger.engine.heroes.view import View
from flipledger.engine.terms import Prompt, Seat

# The value of a point in a side's best, second and third element. All values use these units.
WEIGHTS = 6, 2, 1
UNSEEN_VALUE = 12
EFFECT_VALUES: dict[Effect, int] = {
    "instant": 12,
    "deploy": 5,
    "acquire": 5,
    "draw": 3,
    "harvest": 3,
    "replace": 2,
    "force_reveal": 1,
    "cancel": 8,
}


def house_action(view: View, prompt: Prompt, cards: ById, *, reveals: bool) -> Action:
    """`reveals` is False for a seat that will pass in every window."""
    legal = [choice.action for choice in view.choices]
    if len(legal) == 1:
        return legal[0]
    return max(legal, key=_Evaluator(view, prompt, cards, reveals).value_of)


class _Evaluator:
    def __init__(self, view: View, prompt: Prompt, cards: ById, reveals: bool) -> None:
        self.view, self.cards, self.reveals = view, cards, reveals
        self.seat, self.kind = prompt.seat, prompt.kind
        self.scorer = Scorer(view.field, cards)
        self.placed = {it.place: (seat, it) for seat, side in enumerate(view.field) for it in side}
        self.weights = [self._weights(seat) for seat in (0, 1)]
        self._best_gains: dict[Effect, int] = {}

    def value_of(self, action: Action) -> int:
        seat, cards = self.seat, self.cards
        match action:
            case actions.Play(card, "down"):
                return self._face_down(cards[card])
            case actions.Play(card, "up", substitutes):
                value = self._face_up(cards[card], seat) + sum(map(self._removal, substitutes))
                if cards[card].type in DOWN_TYPES:
                    return value
                return value + self._effects(cards[card], cards[card].effects)
            case actions.Exchange(give, take):
                return self._swing(take) - self._swing(give)
            case actions.Target(place) if self.kind == "force_reveal":
                return self._force_reveal(place)
            case actions.Target(place):
                return self._removal(place)
            case actions.Discard(card) | actions.Replace(card):
                return -self._face_up(cards[card], seat)
            case actions.Take(card):
                return self._face_up(cards[card], seat) + self._face_up(cards[card], 1 - seat)
            case actions.Accept():
                _, frame = topmost(self.view.stack, Effects)
                # Subtract one, so that an Option of no value is declined.
                return self._effects(cards[frame.card], frame.left) - 1
            case actions.NameResult(suit):
                return int(self._favours_us(suit))
            case actions.Reveal(place):
                return self._reveal(cards[self.placed[place][1].card or ""])
        return 0

    def _weights(self, seat: Seat) -> dict[Element, int]:
        potential = {element: 2 * score for element, score in self.view.outlook[seat].items()}
        if seat == self.seat:
            for card in self.view.hand or ():
                potential[self.cards[card].element] += self.cards[card].points
        ranked = sorted(ELEMENTS, key=potential.__getitem__, reverse=True)
        return dict(zip(ranked, WEIGHTS, strict=True))

    def _face_up(self, card: Card, seat: Seat) -> int:
        """A card's value to the seat that has it."""
        value = card.points * self.weights[seat][card.element]
        return value + self._bonus(card, seat) if card.bonus and card.type != "hidden" else value

    def _bonus(self, card: Card, seat: Seat) -> int:
        weights = self.weights[seat if card.bonus > 0 else 1 - seat]
        return abs(self.scorer.amount(card, seat)) * sum([weights[it] for it in card.bonus_to])

    def _face_down(self, card: Card) -> int:
        if card.type == "hidden":
            return self._bonus(card, self.seat)
        if not self.reveals or self.view.decks_left[self.seat] < 2:
            return 0
        return (self._face_up(card, self.seat) + self._effects(card, card.effects)) * 3 // 4 + 1

    def _removal(self, place: int) -> int:
        """What we gain if the card at a place leaves the field."""
        seat, placed = self.placed[place]
        if placed.card is None:
            return UNSEEN_VALUE
        card = self.cards[placed.card]
        is_hidden = placed.face == "down" and card.type == "hidden"
        value = self._bonus(card, seat) if is_hidden else self._face_up(card, seat)
        return -value if seat == self.seat else value

    def _swing(self, place: int) -> int:
        """What we gain by having a face-up card on our side, and not on the rival's."""
        card = self.cards[self.placed[place][1].card or ""]
        return self._face_up(card, 0) + self._face_up(card, 1)

    def _force_reveal(self, place: int) -> int:
        seat, placed = self.placed[place]
        if placed.card is None:
            return 1
        return self._removal(place) + self._face_up(self.cards[placed.card], seat)

    def _reveal(self, card: Card) -> int:
        if "judge_again" in card.effects:
            _, judging = topmost(self.view.stack, Judging)
            if self._favours_us(judging.result):
                return -1
        return self._face_up(card, self.seat) + self._effects(card, card.effects)

    def _favours_us(self, result: Suit) -> bool:
        _, judging = topmost(self.view.stack, Judging)
        return (result in self.cards[judging.card].judge_suits) == (judging.seat == self.seat)

    def _effects(self, card: Card, effects: Sequence[Effect]) -> int:
        value = 0
        for effect in reversed(effects):
            if effect == "option":
                value = max(0, value)
            elif effect == "judge":
                value = value * len(card.judge_suits) // len(SUITS)
            elif effect in ("exchange", "destroy", "invalidate"):
                value += self._best_gain(effect)
            else:
                value += EFFECT_VALUES.get(effect, 0)
        return value

    def _best_gain(self, effect: Effect) -> int:
        """What an effect would gain now, with the best of its targets."""
        if effect not in self._best_gains:
            field, seat, cards = self.view.field, self.seat, self.cards
            if effect == "exchange":
                ours, theirs = (exchangeable(field[it], cards) for it in (seat, 1 - seat))
                swing = self._swing
                best = max(map(swing, theirs)) - min(map(swing, ours)) if ours and theirs else 0
            else:
                best = max(map(self._removal, targets(effect, field, seat, cards)), default=0)
            self._best_gains[effect] = best
        return self._best_gains[effect]
