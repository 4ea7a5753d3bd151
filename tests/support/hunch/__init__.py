"""A small game with hidden hands and targets, and no front-end of its own."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

import pytest
from msgspec import Meta

from flipledger.engine import (
    Data,
    Event,
    Game,
    NoStakes,
    Outcome,
    PerSeat,
    Prompt,
    Rejected,
    Ruleset,
    Seat,
)
from flipledger.engine.games import installed_games
from flipledger.service import settings

CARDS = range(1, 7)


class HunchOptions(NoStakes, frozen=True):
    seats: Literal[2, 3, 4, 5, 6] = 2
    hand_size: Annotated[int, Meta(ge=1, le=12)] = 2


class Guess(Data, frozen=True, tag="guess"):
    target: Seat
    card: int


class Resign(Data, frozen=True, tag="resign"):
    pass


class Hand(Data, frozen=True):
    hand: tuple[int, ...]


class Dealt(Event, tag="dealt", kw_only=True):
    says = "{seat} is dealt {hand}.", "{seat} is dealt a hand."

    secret: Hand


class Guessed(Event, tag="guessed"):
    target: Seat
    card: int
    right: bool


class Resigned(Event, tag="resigned"):
    says = "{seat} gives up."


class View(Data, frozen=True):
    hand: tuple[int, ...]
    cards_left: PerSeat[int]
    last_guess: Guess | None


@dataclass
class Table:
    hands: list[list[int]]
    turn: Seat = 0
    last_guess: Guess | None = None


class Dealing(Ruleset):
    published = "2026-01-01"
    options_type = HunchOptions
    action_type = Guess | Resign

    def seat_count(self, options):
        return options.seats

    def start(self, options, kinds, entries, chance):
        dice = chance.shared("deal")
        hands = [sorted(dice.choice(CARDS) for _ in range(options.hand_size)) for _ in kinds]
        return Table(hands), [Dealt(seat=at, secret=Hand(tuple(it))) for at, it in enumerate(hands)]

    def status(self, state):
        if sum(map(bool, state.hands)) > 1:
            return (Prompt(state.turn),)
        return Outcome(tuple(1 if hand else 2 for hand in state.hands), "last_with_a_card")

    def view(self, state, seat) -> View:
        hand = () if seat is None else tuple(state.hands[seat])
        return View(hand, tuple(map(len, state.hands)), state.last_guess)

    def apply(self, state, seat, action, chance):
        if isinstance(action, Resign):
            state.hands[seat].clear()
            event = Resigned(seat=seat)
        else:
            if right := action.card in state.hands[action.target]:
                state.hands[action.target].remove(action.card)
            state.last_guess, event = action, Guessed(action.target, action.card, right, seat=seat)
        later = [*range(seat + 1, len(state.hands)), *range(seat + 1)]
        state.turn = next(each for each in later if state.hands[each])
        return [event]

    def default(self, view, prompt, kind, dice):
        rivals = [at for at, left in enumerate(view.cards_left) if left and at != prompt.seat]
        return Guess(dice.choice(rivals), dice.choice(CARDS))


class Hunch(Dealing):
    def legal_actions(self, view, prompt):
        rivals = [at for at, left in enumerate(view.cards_left) if left and at != prompt.seat]
        return [*(Guess(rival, card) for rival in rivals for card in CARDS), Resign()]


class Unlisted(Dealing):
    """As a game was written for 0.1.0, with no `legal_actions`."""

    clocks_ms: ClassVar = {"turn": 60_000}

    def check(self, view, prompt, action):
        if isinstance(action, Guess) and action.target not in range(len(view.cards_left)):
            raise Rejected("illegal_target", "there is no such seat")


GAMES = Game("hunch", __name__, (Hunch,)), Game("unlisted", __name__, (Unlisted,))
RESIGN = {"type": "resign"}
# With so many cards, nobody can go out in the few moves that a test makes.
FOR_THREE = {"game": "hunch", "options": {"seats": 3, "hand_size": 9}}


@pytest.fixture(autouse=True)
def with_hunch(monkeypatch):
    """Import this into a module of tests, and the nodes that they start have both games."""
    for game in GAMES:
        monkeypatch.setitem(installed_games(), game.id, game)
    # The list of games on offer is cached, and must not carry over from or to other tests.
    monkeypatch.setattr(settings, "_read_games", settings._read_games.__wrapped__)
