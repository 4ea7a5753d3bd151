"""The effect stack: all that is under way, as data. The last frame is the one that runs.

Playing a card pushes its Effects and then a Window, so the window closes before they happen. A card
revealed in a window does the same, on top, and that window goes on once its Effects are gone. An
effect that needs a decision pushes Choosing; a Judge pushes Judging and a Window. Play stops at a
Window or a Choosing, and an empty stack is the turn itself.

No frame holds a secret, so a view shows the stack as it is.
"""

from collections.abc import Sequence
from typing import Literal, TypeVar

from flipledger.engine.heroes.keywords import Effect, Suit
from flipledger.engine.terms import Data, Seat

Decision = Literal[
    "discard",
    "option",
    "exchange",
    "replace",
    "destroy",
    "harvest",
    "deploy",
    "force_reveal",
    "invalidate",
    "name_result",
]


class Effects(Data, frozen=True, tag="effects"):
    """What is `left` of a card's effects, which `seat` carries out."""

    seat: Seat
    card: str
    left: tuple[Effect, ...]


class Window(Data, frozen=True, tag="window"):
    """A chance to reveal, `after` something that `seat` did, with the card at `place` if any.

    While `cancellable`, the frame below holds that card's effects.
    """

    seat: Seat
    after: Literal["play", "reveal", "judge"]
    place: int | None
    cancellable: bool
    asking: Seat
    passes: int = 0


class Judging(Data, frozen=True, tag="judging"):
    """A Judge for `card`. Its `result` is the suit of the card `turned`, unless one was named."""

    seat: Seat
    card: str
    turned: str
    result: Suit


class Choosing(Data, frozen=True, tag="choosing"):
    """A decision for an effect of `card`, or a discard. `shown` are the cards of a Harvest."""

    seat: Seat
    card: str | None
    kind: Decision
    shown: tuple[str, ...] = ()


Frame = Effects | Window | Judging | Choosing
FrameT = TypeVar("FrameT", bound=Frame)


def topmost(stack: Sequence[Frame], kind: type[FrameT]) -> tuple[int, FrameT]:
    """The index of the highest frame of a kind, and that frame."""
    for index in reversed(range(len(stack))):
        if isinstance(frame := stack[index], kind):
            return index, frame
    raise LookupError(f"the stack has no {kind.__name__}")
