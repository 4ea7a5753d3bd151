"""magpie's rules, version 1. Logged matches replay through this file, so its behaviour is fixed."""

from dataclasses import dataclass, field

from flipledger.engine import (
    AsCard,
    Chance,
    Data,
    Event,
    Outcome,
    PerSeat,
    Prompt,
    Ruleset,
    Seat,
    for_seats,
)

DECK = range(1, 16)
HAND_SIZE = 4
TRICKS = 3

Cards = tuple[AsCard[int], ...]


class Play(Data, frozen=True, tag="play"):
    card: int


@dataclass
class Table:
    hands: list[list[int]]
    points: list[int]
    face_down: dict[Seat, int] = field(default_factory=dict)
    tricks: list[Cards] = field(default_factory=list)


class View(Data, frozen=True):
    points: PerSeat[int]
    tricks: tuple[Cards, ...]
    hand: Cards = ()
    face_down: AsCard[int] | None = None


class Hand(Data, frozen=True):
    hand: Cards


class FaceDown(Data, frozen=True):
    card: int


class Dealt(Event, tag="dealt", kw_only=True):
    secret: Hand


class Played(Event, tag="played", kw_only=True):
    secret: FaceDown


class Taken(Event, tag="taken", kw_only=True):
    cards: Cards
    points: int


class MagpieV1(Ruleset):
    published = "2026-11-02"
    options_type = for_seats(2, 3)
    action_type = Play

    def start(self, options, kinds, entries, chance) -> tuple[Table, list[Event]]:
        pile = chance.shared("deal").shuffled(DECK)
        hands = [sorted(pile.pop() for _ in range(HAND_SIZE)) for _ in kinds]
        # Tuples, because an event must not change when the hand does.
        return Table(hands, [0] * len(hands)), [
            Dealt(seat=seat, secret=Hand(tuple(hand))) for seat, hand in enumerate(hands)
        ]

    def status(self, state: Table) -> tuple[Prompt, ...] | Outcome:
        if len(state.tricks) == TRICKS:
            tallies = tuple({"points": own} for own in state.points)
            return Outcome.by_score(state.points, "most_points", tallies=tallies)
        waiting = (seat for seat in range(len(state.hands)) if seat not in state.face_down)
        return tuple(Prompt(seat, "play") for seat in waiting)

    def view(self, state: Table, seat: Seat | None) -> View:
        points, tricks = tuple(state.points), tuple(state.tricks)
        if seat is None:
            return View(points, tricks)
        return View(points, tricks, tuple(state.hands[seat]), state.face_down.get(seat))

    def legal_actions(self, view: View, prompt: Prompt) -> list[Play]:
        return [Play(card) for card in view.hand]

    def apply(self, state: Table, seat: Seat, action: Play, chance: Chance) -> list[Event]:
        state.hands[seat].remove(action.card)
        state.face_down[seat] = action.card
        played = Played(seat=seat, secret=FaceDown(action.card))
        if len(state.face_down) < len(state.hands):
            return [played]
        trick = tuple(state.face_down.pop(each) for each in range(len(state.hands)))
        taker, points = trick.index(max(trick)), self.worth(trick)
        state.tricks.append(trick)
        state.points[taker] += points
        return [played, Taken(seat=taker, cards=trick, points=points)]

    def worth(self, trick: Cards) -> int:
        return sum(trick)
