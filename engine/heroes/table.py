"""The state of a match."""

from collections import Counter
from dataclasses import dataclass, field

from flipledger.engine.heroes.field import Placed
from flipledger.engine.heroes.scores import NO_SCORES, Scores
from flipledger.engine.heroes.stack import Frame, Judging
from flipledger.engine.terms import Seat


@dataclass(slots=True)
class Player:
    hand: list[str]
    # Top card first, as in the public deck.
    deck: list[str]
    # The cards that this player has taken in Harvests. They are public.
    harvested: tuple[str, ...] = ()
    tallies: Counter[str] = field(default_factory=Counter)


@dataclass(slots=True)
class Table:
    players: tuple[Player, ...]
    public_deck: list[str]
    first: Seat
    active: Seat
    round: int = 0
    is_last_round: bool = False
    cp: int = 0
    # The seats that have used some of this turn's clock.
    clock_started: set[Seat] = field(default_factory=set)
    over: bool = False
    graveyard: list[str] = field(default_factory=list)
    stack: list[Frame] = field(default_factory=list)
    # The latest Judge to finish. It is kept since one can begin and end between two views.
    last_judge: Judging | None = None
    cards_played: int = 0
    sides: tuple[list[Placed], ...] = field(default_factory=lambda: ([], []))
    # The public scores, which leave out Hidden cards until the end.
    scores: Scores = NO_SCORES

    @property
    def top(self) -> Frame | None:
        return self.stack[-1] if self.stack else None
