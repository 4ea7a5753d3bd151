"""Ratings: Elo with a straight-line expectation, so that all of it is integers.

Formulas 1 and 2 move ratings alike. They differ in which matches count: see `rating_limits`.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, Protocol

from flipledger.engine.outcome import Result
from flipledger.engine.terms import Data, Json, Seat
from flipledger.events.records import Rating, Unrated

FIRST_RATING = 1200
MEETINGS_A_DAY = 3
_K = 32
# A rating lead is capped at this, and each point of it adds 1/_PARTS to the expected score.
_MAX_LEAD = 360
_PARTS = 800

WhyNot = Literal["house_seat", "against_house", "unrated", "auto_played", Unrated]


class RatingChange(Data, frozen=True):
    """What a match did to one seat's rating. A house seat has none before or after."""

    seat: Seat
    rated: bool
    why_not: WhyNot | None
    before: int | None
    after: int | None


class Finished(Protocol):
    """The fields that a Verdict and a Receipt share."""

    @property
    def players(self) -> tuple[str | None, ...]: ...
    @property
    def options(self) -> Json: ...
    @property
    def result(self) -> Result: ...
    @property
    def auto_played(self) -> tuple[bool, ...]: ...


def is_ratable(match: Finished) -> bool:
    has_rivals = bool(match.result.rivals_of(0))
    return has_rivals and None not in match.players and match.options.get("rated") is True


def pairing_key(players: Iterable[str | None]) -> str:
    """A key for a group of players that does not depend on their seats."""
    return " ".join(sorted(filter(None, players)))


def rate(
    match: Finished, before: Sequence[int | None], rating: Rating | None
) -> tuple[RatingChange, ...]:
    changes = []
    for seat, old in enumerate(before):
        why_not, new = _why_not(match, seat, rating), old
        if old is not None and why_not is None:
            change = _change(seat, [each or 0 for each in before], match.result)
            # Leaving the play to the Keeper may cost points, but never earns any.
            new = old + (min(change, 0) if match.auto_played[seat] else change)
        changes.append(RatingChange(seat, why_not is None, why_not, old, new))
    return tuple(changes)


def formula_of(changes: Sequence[RatingChange]) -> int:
    """The oldest formula that has these reasons, so that older verifiers read what they can."""
    return 2 if changes[0].why_not in ("options", "gain_limit") else 1


def _why_not(match: Finished, seat: Seat, rating: Rating | None) -> WhyNot | None:
    if None in match.players:
        return "against_house" if match.players[seat] else "house_seat"
    if not is_ratable(match):
        return "unrated"
    if rating and rating != "rated":
        return rating
    if match.auto_played[seat] and seat in match.result.winners:
        return "auto_played"
    return None


def _change(seat: Seat, ratings: Sequence[int], result: Result) -> int:
    """A table counts as one duel against each seat of another side."""
    rivals, places = result.rivals_of(seat), result.places
    surprise = 0
    for rival in rivals:
        lead = max(-_MAX_LEAD, min(_MAX_LEAD, ratings[seat] - ratings[rival]))
        won = (places[seat] < places[rival]) - (places[seat] > places[rival])  # 1, 0 or -1
        surprise += won * _PARTS // 2 - lead
    # One divisor for every seat, or the larger of two uneven teams would make points by winning.
    whole = _PARTS * max(len(result.rivals_of(each)) for each in range(len(ratings)))
    # Halves round away from zero, so that in a duel one side gains what the other loses.
    size = (2 * _K * abs(surprise) + whole) // (2 * whole)
    return size if surprise >= 0 else -size
