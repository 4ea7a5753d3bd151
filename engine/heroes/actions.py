"""What players do. A card in a hand goes by its id, and one on the field by its place."""

from typing import Annotated, Literal

from msgspec import Meta

from flipledger.engine.heroes.keywords import Suit
from flipledger.engine.terms import Data

CardId = Annotated[str, Meta(max_length=64)]
Place = Annotated[int, Meta(ge=1, le=1_000_000)]
Face = Literal["up", "down"]
Deck = Literal["personal", "public"]


class Play(Data, frozen=True, tag="play"):
    """`substitutes` are the places that an Advance or Awaken card takes, in rising order."""

    card: CardId
    face: Face = "up"
    substitutes: Annotated[tuple[Place, ...], Meta(max_length=2)] = ()


class Discard(Data, frozen=True, tag="discard"):
    card: CardId


class Reveal(Data, frozen=True, tag="reveal"):
    place: Place


class Pass(Data, frozen=True, tag="pass"):
    """Reveal nothing, deploy nothing, or decline an Option."""


class Accept(Data, frozen=True, tag="accept"):
    """Take an Option."""


class Target(Data, frozen=True, tag="target"):
    """The card to destroy, invalidate or force face up."""

    place: Place


class Exchange(Data, frozen=True, tag="exchange"):
    give: Place
    take: Place


class Replace(Data, frozen=True, tag="replace"):
    """`deck` is the one that the new card comes from."""

    card: CardId
    deck: Deck


class Take(Data, frozen=True, tag="take"):
    """Keep this card of a Harvest."""

    card: CardId


class NameResult(Data, frozen=True, tag="name_result"):
    suit: Suit


Action = Play | Discard | Reveal | Pass | Accept | Target | Exchange | Replace | Take | NameResult
