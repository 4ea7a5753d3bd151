"""heroes' events. Their only secrets are the cards that go into a hand, a deck or face down."""

from typing import Literal

from flipledger.engine.event import Event
from flipledger.engine.heroes.actions import Deck, Face
from flipledger.engine.heroes.keywords import Effect, Suit
from flipledger.engine.heroes.scores import Bonus, Scores
from flipledger.engine.terms import Data

WhyDiscarded = Literal["empty_deck", "cannot_play", "replaced"]
WhyInvalidated = Literal["substituted", "destroyed", "given_up"]
WhyOver = Literal["last_round", "ran_out"]


class Hand(Data, frozen=True):
    hand: tuple[str, ...]


class Unseen(Data, frozen=True):
    card: str


class Dealt(Event, tag="dealt", kw_only=True):
    hand_size: int
    deck_size: int
    secret: Hand


class TurnBegan(Event, tag="turn_began"):
    """Rounds count from 1."""

    round: int
    last_round: bool


class Drew(Event, tag="drew", kw_only=True):
    """A card drawn from the personal deck, or acquired from the public one."""

    deck: Deck
    secret: Unseen


class Played(Event, tag="played", kw_only=True):
    """A card that is played face down is named only to its player."""

    place: int
    face: Face
    card: str | None = None
    secret: Unseen | None = None


class Discarded(Event, tag="discarded"):
    card: str
    why: WhyDiscarded


class PutBack(Event, tag="put_back", kw_only=True):
    """A card went from the hand to the bottom of the personal deck."""

    secret: Unseen


class Invalidated(Event, tag="invalidated"):
    """`seat` had the card on its side."""

    place: int
    card: str
    why: WhyInvalidated


class Revealed(Event, tag="revealed"):
    """`seat` has the card on its side. One that is `forced` triggers nothing."""

    place: int
    card: str
    forced: bool


class Passed(Event, tag="passed"):
    on: Literal["window", "option", "deploy"]


class Fired(Event, tag="fired"):
    """One of a card's effects begins. What it does follows in other events."""

    card: str
    effect: Effect


class Fizzled(Event, tag="fizzled"):
    """One of a card's effects had nothing to act on."""

    card: str
    effect: Effect


class Cancelled(Event, tag="cancelled"):
    """None of the effects of this card of `seat`'s will happen."""

    card: str


class Exchanged(Event, tag="exchanged"):
    give: int
    take: int


class Harvested(Event, tag="harvested"):
    """The cards are shown, and `seat` is to choose."""

    cards: tuple[str, ...]


class Took(Event, tag="took"):
    """A card of a Harvest went into this seat's hand."""

    card: str


class Turned(Event, tag="turned"):
    """The top card of the public deck, for this seat's Judge. It discards any turned before."""

    card: str
    suit: Suit


class Named(Event, tag="named"):
    suit: Suit


class Judged(Event, tag="judged"):
    """The Judge for `card` is over, and the card that was turned is discarded."""

    card: str
    result: Suit
    succeeded: bool


class Reshuffled(Event, tag="reshuffled"):
    """These cards, the whole graveyard, became the public deck."""

    cards: tuple[str, ...]


class Scored(Event, tag="scored"):
    """The scores changed. They leave out Hidden cards."""

    scores: Scores


class Counted(Event, tag="counted"):
    """The final scores, with every Stay and Hidden effect in them."""

    why: WhyOver
    bonuses: tuple[Bonus, ...]
    scores: Scores
