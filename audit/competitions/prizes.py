"""Places, and the prizes that they win."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta

from flipledger.engine.shop import Money
from flipledger.engine.terms import Data

Place = Annotated[int, Meta(ge=1, le=1_000_000)]


class Prize(Data, frozen=True):
    """What each player gets whose place is in this range. Those who share a place each get it."""

    from_place: Place
    to_place: Place
    cards: Annotated[tuple[str, ...], Meta(max_length=20)] = ()
    money: Money | None = None


def prize_for(prizes: Iterable[Prize], place: int) -> Prize | None:
    return next((it for it in prizes if it.from_place <= place <= it.to_place), None)


def places_by(scores: Mapping[str, tuple[int, ...]]) -> dict[str, int]:
    """A player's place is one more than the number who scored better, as in 1, 2, 2, 4."""
    first_at: dict[tuple[int, ...], int] = {}
    for place, score in enumerate(sorted(scores.values(), reverse=True), 1):
        first_at.setdefault(score, place)
    return {player: first_at[score] for player, score in scores.items()}
