"""One meeting of two players in a tournament, and who has won it."""

from typing import Literal

from flipledger.audit.receipts import Receipt
from flipledger.engine.terms import Data

Format = Literal["swiss", "knockout"]
MatchResult = Literal["first", "second", "draw", "void"]
WhyForfeited = Literal["no_show", "declined", "deserted"]

WIN, DRAW = 2, 1
# A void match, or a drawn one in a knockout, is played again until there have been this many.
MAX_MATCHES = 3


class Pairing(Data, frozen=True):
    """`players` has the better seed first, and only one player in a bye."""

    round: int
    board: int
    players: tuple[str, ...]
    results: tuple[MatchResult, ...] = ()
    forfeited: tuple[str, ...] = ()

    def points(self, form: Format) -> tuple[int, ...] | None:
        """What each player has scored, or None while a match remains to be played."""
        if self.forfeited or len(self.players) == 1:
            return tuple(0 if player in self.forfeited else WIN for player in self.players)
        last = self.results[-1] if self.results else None
        if last in ("first", "second"):
            return (WIN, 0) if last == "first" else (0, WIN)
        if len(self.results) >= MAX_MATCHES or (last, form) == ("draw", "swiss"):
            return (DRAW, DRAW) if form == "swiss" else (WIN, 0)
        return None

    def scores(self, form: Format) -> dict[str, int]:
        """Each player's points, once the pairing is decided."""
        return dict(zip(self.players, self.points(form) or (), strict=False))


def result_of(receipt: Receipt) -> MatchResult:
    if not (winners := receipt.result.winners):
        return "draw"
    return "first" if winners == (0,) else "second"
