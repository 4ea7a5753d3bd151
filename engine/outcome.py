"""How a match ended, in terms that settlement applies without knowing the game."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from flipledger.engine.terms import Data, Json, Seat

# The service counts these itself, beside a game's tallies.
RESERVED_TALLIES = frozenset(
    ("matches", "wins", "losses", "draws", "results", "cards_moved", "keeper_offers")
) | {"auto_played", "auto_plays"}

Withheld = Literal["daily_limit", "same_rival"]


class Copy(Data, frozen=True):
    """One ownable instance of a card."""

    id: str
    card: str


class Spoil(Data, frozen=True):
    """A card that changes hands. `flip` numbers the moment that decided it, counting from 1."""

    card: str
    loser: Seat
    taker: Seat
    flip: int


class Reward(Data, frozen=True):
    """Currency for a seat, paid for at most `per_day` matches a UTC day and once for each rival."""

    seat: Seat
    currency: str
    amount: int
    per_day: int

    def why_not(self, rivals: str, paid_today: Sequence[str]) -> Withheld | None:
        """Why it is withheld, if so. `paid_today` has the rivals of today's paid matches."""
        if len(paid_today) >= self.per_day:
            return "daily_limit"
        return "same_rival" if rivals in paid_today else None


class Outcome(Data, frozen=True):
    """How a game says that it ended. `places`, `tallies` and `sides` (teams) are by seat.

    Place 1 is first, and if every seat is first it is a draw. `epilogue` is whatever else the game
    wants on the receipt, and is public.
    """

    places: tuple[int, ...]
    reason: str
    spoils: tuple[Spoil, ...] = ()
    tallies: tuple[dict[str, int], ...] = ()
    rewards: tuple[Reward, ...] = ()
    sides: tuple[int, ...] | None = None
    epilogue: Json | None = None

    @classmethod
    def by_score(cls, scores: Sequence[int], reason: str, **others: Any) -> "Outcome":
        """The highest score is first, and equal scores share a place."""
        places = (1 + sum(other > own for other in scores) for own in scores)
        return cls(tuple(places), reason, **others)


def places_for(winner: Seat | None, seats: int = 2) -> tuple[int, ...]:
    """The winner is first and the rest are second. With no winner, all are first."""
    return tuple(1 if winner in (seat, None) else 2 for seat in range(seats))


class Prospects(Data, frozen=True):
    """Of the equally likely `ways` that play could go: each seat's wins, and those left level."""

    ways: int
    wins: tuple[int, ...]
    level: int


class Luck(Data, frozen=True):
    """The prospects that the deal gave, and those after the players had chosen what to field."""

    dealt: Prospects
    fielded: Prospects


class Transfer(Data, frozen=True):
    """A copy that moves from one seat to another at settlement."""

    copy: str
    card: str
    from_: Seat = msgspec.field(name="from")
    to: Seat
    flip: int


class Result(Data, frozen=True, omit_defaults=True):
    """An outcome with its spoils resolved to copies. A draw has no winners."""

    winners: tuple[Seat, ...]
    places: tuple[int, ...]
    reason: str
    transfers: tuple[Transfer, ...]
    tallies: tuple[dict[str, int], ...]
    sides: tuple[int, ...] | None = None
    epilogue: Json | None = None

    def rivals_of(self, seat: Seat) -> list[Seat]:
        sides = self.sides or range(len(self.places))
        return [other for other, side in enumerate(sides) if side != sides[seat]]

    def counts_as(self, seat: Seat) -> Literal["wins", "losses", "draws"]:
        if not self.winners:
            return "draws"
        return "wins" if seat in self.winners else "losses"


def resolve(outcome: Outcome, match_id: str, staked: Sequence[Sequence[Copy] | None]) -> Result:
    """Choose the copy for each spoil. A house seat stakes None, so its copies get new ids."""
    left = [None if copies is None else list(copies) for copies in staked]
    transfers = []
    for number, spoil in enumerate(outcome.spoils):
        copies = left[spoil.loser]
        if copies is None:
            copy_id = f"{match_id}.{number}"
        else:
            copy_id = copies.pop([copy.card for copy in copies].index(spoil.card)).id
        transfers.append(Transfer(copy_id, spoil.card, spoil.loser, spoil.taker, spoil.flip))
    first = tuple(seat for seat, place in enumerate(outcome.places) if place == 1)
    return Result(
        winners=() if len(first) == len(staked) else first,
        places=outcome.places,
        reason=outcome.reason,
        transfers=tuple(transfers),
        tallies=outcome.tallies or tuple({} for _ in staked),
        sides=outcome.sides,
        # Through JSON and back, so that it equals the epilogue read from a stored receipt.
        epilogue=outcome.epilogue and msgspec.json.decode(msgspec.json.encode(outcome.epilogue)),
    )
