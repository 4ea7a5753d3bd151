"""What a wizard does. A choice for which the view lists only one value may be left out."""

from typing import Annotated

from msgspec import Meta

from flipledger.engine.singularity.options import Id, SeatNumber
from flipledger.engine.singularity.vocabulary import Element, PowerName
from flipledger.engine.terms import Data

MAX_SET = 40

CardName = Annotated[str, Meta(max_length=80)]


class Cast(Data, frozen=True, tag="cast"):
    """Cast a card, or a set of one number, and end the turn. The choices are the first card's."""

    cards: Annotated[tuple[CardName, ...], Meta(min_length=1, max_length=MAX_SET)]
    element: Element | None = None
    target: SeatNumber | None = None
    skill: Id | None = None


class Draw(Data, frozen=True, tag="draw"):
    """Draw a card. A turn allows three draws."""


class EndTurn(Data, frozen=True, tag="end_turn"):
    """End the turn without a cast: after a draw, or when blocked."""


class Invoke(Data, frozen=True, tag="invoke"):
    """Use the wizard's Power or Super Power. The turn goes on."""

    power: PowerName
    target: SeatNumber | None = None


class Consume(Data, frozen=True, tag="consume"):
    """Use up a consumable. The turn goes on."""

    consumable: Id
    target: SeatNumber | None = None


class Answer(Data, frozen=True, tag="answer"):
    """Chain or counter the attack with a card, or with none to spend a free counter."""

    card: CardName | None = None
    target: SeatNumber | None = None


class Accept(Data, frozen=True, tag="accept"):
    """Leave the attack unanswered."""


class Pick(Data, frozen=True, tag="pick"):
    """Choose the card to give, trade or take."""

    card: CardName


TurnAction = Cast | Draw | EndTurn | Invoke | Consume
OpenAction = TurnAction | Answer | Accept
Action = OpenAction | Pick
