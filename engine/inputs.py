"""Everything that can happen to a match. With the seats' keys, these decide all its events."""

from typing import Annotated, Literal

from msgspec import Meta

from flipledger.engine.outcome import Copy
from flipledger.engine.terms import Data, Json, Seat, SeatKind

# The name of the clock that runs for a seat until its player first sees the deal.
UNOPENED = "unopened"

PublicKey = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
Signature = Annotated[str, Meta(pattern="^[0-9a-f]{128}$", max_length=128)]
# Who may sit opposite: only these players, any player, or that kind of house seat.
Against = Annotated[tuple[str, ...], Meta(max_length=64)] | Literal["anyone", "ai", "keeper"]


class Ticket(Data, frozen=True):
    """A player's next deal: its number, and the SHA-256 of the secret seed behind it."""

    counter: int
    commitment: str


class SignedJoin(Data, frozen=True):
    """A player's signature of their join, with its terms exactly as they were signed."""

    key: PublicKey
    signature: Signature
    against: Against
    expires_ms: int
    entry: Json | None
    options: Json


class SignedMove(Data, frozen=True):
    """A player's signature of a move, and of the match's history up to record `seq`."""

    key: PublicKey
    seq: int
    signature: Signature


class Seating(Data, frozen=True, omit_defaults=True):
    """Who takes a seat, and what they bring. A house seat has only its kind."""

    kind: SeatKind
    player: str | None = None
    ticket: Ticket | None = None
    entropy: str = ""
    entry: Json | None = None
    staked: tuple[Copy, ...] = ()
    signed: SignedJoin | None = None


class _Input(Data, frozen=True, tag_field="type"):
    pass


class Start(_Input, frozen=True, tag="start"):
    """Pins all that the match depends on. With no `clocks_ms` it waits for ever."""

    match: str
    game: str
    rules_version: int
    card_set: str
    options: Json
    seats: tuple[Seating, ...]
    clocks_ms: dict[str, int]


class Act(_Input, frozen=True, tag="act", omit_defaults=True):
    """A player answers a prompt."""

    seat: Seat
    prompt: int
    action: Json
    signed: SignedMove | None = None


class Attend(_Input, frozen=True, tag="attend"):
    """A player looks at the match: for the first time, or after being away."""

    seat: Seat


class Timeout(_Input, frozen=True, tag="timeout"):
    """A prompt's deadline has passed."""

    prompt: int


class HandOver(_Input, frozen=True, tag="hand_over", omit_defaults=True):
    """A player leaves the rest of the match to the Keeper."""

    seat: Seat
    signed: SignedMove | None = None


class Extend(_Input, frozen=True, tag="extend"):
    """The service was out for this long since the last record."""

    by_ms: int


class Void(_Input, frozen=True, tag="void"):
    """An operator ends the match with no result, whether or not play is over."""

    reason: str


Move = Act | Attend | Timeout | HandOver | Extend | Void
Input = Start | Move
