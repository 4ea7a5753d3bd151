"""The basic types that every game shares."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, cast

import msgspec

T = TypeVar("T")

# These three are an int, a tuple and a T. They tell the table for any game how to show a field.
Seat = Annotated[int, msgspec.Meta(extra={"shown_as": "seat"})]
PerSeat = Annotated[tuple[T, ...], msgspec.Meta(extra={"shown_as": "per_seat"})]
AsCard = Annotated[T, msgspec.Meta(extra={"shown_as": "card"})]

SeatKind = Literal["human", "ai", "keeper"]
Actor = Literal["player", "ai", "keeper", "clock", "operator"]
Stakes = Literal["friendly", "keeps"]
Json = dict[str, Any]


class Rejected(Exception):
    """An input against the rules. Whatever raises it has changed nothing."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


class Untimely(Rejected):
    """An input that came at the wrong moment, such as after its deadline."""


class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A value that crosses the engine's boundary, and so has exactly the fields it declares."""


class Options(Data, frozen=True):
    """What all seats agree on before the deal. A game adds its own fields."""

    stakes: Stakes = "friendly"
    rated: bool = False


class NoStakes(Options, frozen=True):
    """The options of a game in which no card ever changes hands."""

    stakes: Literal["friendly"] = "friendly"


class SeatOptions(NoStakes, frozen=True):
    """The options of a game whose players choose how many sit down."""

    seats: int = 2


@cache
def for_seats(*counts: int) -> type[SeatOptions]:
    """Options with which `seats` is one of these numbers, and by default the first."""
    name = "Seats" + "Or".join(map(str, counts))
    field = "seats", Literal[counts], counts[0]
    return cast(type[SeatOptions], msgspec.defstruct(name, [field], bases=(SeatOptions,)))


class NoEntry(Data, frozen=True):
    """The entry of a game to which players bring nothing."""


class Flaw(Data, frozen=True):
    """Something amiss in a field of a card set, or of its card at this index."""

    problem: str
    field: str | None = None
    card: int | None = None
    # Otherwise the set is playable, and its designer is only told.
    fatal: bool = True


class CardSet(Data, frozen=True, kw_only=True):
    """A game's cards, each with an `id` and a `name`, and what a new player gets.

    The methods serve those who publish a set of their own. No match depends on them.
    """

    cards: tuple[Any, ...] = ()
    starter_deck: tuple[str, ...] = ()
    starter_extras: tuple[str, ...] = ()

    @property
    def ids(self) -> set[str]:
        return {card["id"] if isinstance(card, dict) else card.id for card in self.cards}

    def flaws(self) -> Iterator[Flaw]:
        """Problems that the types cannot express. A set with no fatal flaw must be playable."""
        return iter(())

    def choose(self, field: str) -> tuple[str, ...]:
        """The cards for a list, such as `starter_deck`, that the designer left out."""
        return ()

    def merits(self, card: Any) -> tuple[int, ...]:
        """A card's numbers, where more of each is better. They show which cards are dominated."""
        return ()


class Prompt(Data, frozen=True):
    """A decision that the match is waiting for. A seat has at most one at a time."""

    seat: Seat
    kind: str = "turn"
    clock: str = "turn"
    # If set, the seat gets the time that it had left on this clock, instead of a full one.
    continues: bool = False


def wrong_phase(action: msgspec.Struct, prompt: Prompt) -> Untimely:
    kind = action.__struct_config__.tag
    return Untimely("wrong_phase", f"{kind!r} does not answer the prompt {prompt.kind!r}")


def opponent_of(kinds: Iterable[str]) -> str:
    """A match counts as one against the house if the house had any seat in it."""
    return next((kind for kind in kinds if kind != "human"), "human")


def read_as(kind: type[T], value: object, name: str, *, strict: bool = True) -> T:
    """Convert a part of a request. The error gives the path from `name` to the bad value."""
    hashable: Any = kind
    try:
        read: T = msgspec.convert((value,), _boxed(hashable), strict=strict, str_keys=True).value
    except msgspec.ValidationError as error:
        problem, _, path = str(error).replace("`$[0]", "`$").partition(" - at `$")
        raise Rejected(f"invalid_{name}", f"{name}{path.removesuffix('`')}: {problem}") from None
    return read


@cache
def _boxed(kind: Any) -> Any:
    """msgspec caches its analysis of a struct's fields, but analyses a bare type on every call."""
    return msgspec.defstruct("Box", [("value", kind)], array_like=True)


def as_json(value: object) -> Json:
    fields: Json = msgspec.to_builtins(value, str_keys=True)
    return fields
