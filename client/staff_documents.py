"""What the routes for staff answer. The service sends these very types."""

from typing import Annotated, Literal

from msgspec import Struct

from flipledger.client.shapes import one_of
from flipledger.engine.terms import Json

StaffRole = Literal["auditor", "support", "backend", "operator"]


class StaffMember(Struct, frozen=True):
    """The id of a token from the settings is the setting's name."""

    id: str
    name: str
    role: Annotated[str, one_of(StaffRole)]


class StaffKey(StaffMember, frozen=True):
    created_ms: int


class StaffCredentials(StaffMember, frozen=True):
    """`token` is shown only here."""

    token: str


class TrailEntry(Struct, frozen=True):
    """One action of staff. `action` is its route's operation id, and `details` is what was sent.

    `reason` and `details` are null if one of `players` has been erased since, or if your role may
    not read them. An action that is not `finished` is still running, or failed part of the way.
    """

    number: int
    at_ms: int
    by: StaffMember
    action: str
    players: list[str]
    finished: bool
    reason: str | None
    details: Json | None


class Granted(Struct, frozen=True):
    copies: list[str]


class Revoked(Struct, frozen=True):
    """Copies that the player no longer has, whether this request or an earlier one took them."""

    player_id: str
    game: str
    copies: list[str]
