"""What a table is set up with."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from flipledger.engine.singularity.vocabulary import ELEMENTS, Element, ExtraRule
from flipledger.engine.terms import NoStakes, Seat

MAX_SEATS = 6
MAX_CORES = 5

Id = Annotated[str, Meta(min_length=1, max_length=40)]
SeatNumber = Annotated[Seat, Meta(ge=0, lt=MAX_SEATS)]
Cores = Annotated[tuple[Id, ...], Meta(max_length=MAX_CORES)]
Mode = Literal["free_for_all", "teams"]


class SingularityOptions(NoStakes, frozen=True):
    """`sides`, `wizards` and `cores` are by seat, or else empty.

    - `sides`: two or three teams, numbered from 0. Empty is a free for all.
    - `elements`: the four, six or nine in play.
    - `hand`, `life`, `consumables`: what each wizard starts with, before handicaps and skills.
    - `extra_cards`: ids of cards that are added to the deck.
    - `wizards`: who sits in each computer seat; null has one drawn. A person's entry overrides it.
    - `archmage`: the seat that brings extra consumables.
    - `cores`: those that each seat holds. A rated table has neither these nor an archmage.
    - `influence`: a core to whose element and tricks the computer wizards' spellbooks lean.
    - `place`: a convergence in your realm, which then sets all the options above.
    - `mode`, `let_go`: at a `place`, the sides that you ask for, and which of six cores to give up.
    - `seed`: deals a known table again, as unrated practice for one person.
    """

    seats: Annotated[int, Meta(ge=2, le=MAX_SEATS)] = 2
    sides: tuple[Annotated[int, Meta(ge=0, le=2)], ...] = ()
    elements: tuple[Element, ...] = ELEMENTS
    hand: Annotated[int, Meta(ge=3, le=12)] = 7
    life: Annotated[int, Meta(ge=1, le=500)] = 150
    consumables: Annotated[int, Meta(ge=0, le=3)] = 1
    extra_cards: Annotated[tuple[Id, ...], Meta(max_length=8)] = ()
    extra_rules: tuple[ExtraRule, ...] = ()
    wizards: tuple[Id | None, ...] = ()
    archmage: SeatNumber | None = None
    cores: tuple[Cores, ...] = ()
    influence: Id | None = None
    place: Annotated[str, Meta(pattern="^[ -~]+$", max_length=80)] | None = None
    mode: Mode | None = None
    let_go: Id | None = None
    seed: Annotated[str, Meta(pattern="^[0-9a-f]{32}$", max_length=32)] | None = None

    def __post_init__(self) -> None:
        for name in ("sides", "wizards", "cores"):
            if (given := len(getattr(self, name))) not in (0, self.seats):
                raise ValueError(f"`{name}` needs one for each of {self.seats} seats, not {given}")
        if self.sides and set(self.sides) not in ({0, 1}, {0, 1, 2}):
            raise ValueError("`sides` must use 0 and 1, or 0, 1 and 2")
        for name in ("elements", "extra_cards", "extra_rules"):
            _require_distinct(name, getattr(self, name))
        for held in self.cores:
            _require_distinct("cores", held)
        if len(self.elements) not in (4, 6, 9):
            raise ValueError(f"a table has 4, 6 or 9 `elements`, not {len(self.elements)}")
        if self.archmage is not None and self.archmage >= self.seats:
            raise ValueError(f"`archmage` must be a seat from 0 to {self.seats - 1}")
        if self.place is None and (self.mode or self.let_go):
            raise ValueError("`mode` and `let_go` are for a table of the realm, and need a `place`")
        if self.seed is not None and self.rated:
            raise ValueError("a table with a `seed` is practice, and cannot be `rated`")
        if self.rated and (any(self.cores) or self.archmage is not None):
            raise ValueError("`cores` and `archmage` favour a seat, so the table cannot be `rated`")


def _require_distinct(name: str, items: Sequence[str]) -> None:
    for index, item in enumerate(items):
        if item in items[:index]:
            raise ValueError(f"`{name}` has {item!r} twice")
