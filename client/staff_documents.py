"""What the routes for staff answer. The service sends these very types."""

from typing import Annotated, Literal

from msgspec import Struct, field

from flipledger.client.documents import MatchSummary, Person, Report, Stats
from flipledger.client.shapes import one_of
from flipledger.engine.terms import Json

StaffRole = Literal["auditor", "support", "backend", "operator"]
ReportOutcome = Literal["upheld", "dismissed"]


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

    def __repr__(self) -> str:
        return f"StaffCredentials(id={self.id!r}, name={self.name!r}, token=...)"


class TrailEntry(Struct, frozen=True):
    """One action of staff. `action` is its route's operation id, and `details` is what was sent.

    `reason` and `details` are null if your role may not read them. Erasing one of `players` removes
    the reason, and any name or note. An action that is not `finished` is still running, or failed
    part of the way.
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


# Players' reports, and the flows of cards and points between players


class QueuedReport(Report, frozen=True):
    """The last three are null while the report is open."""

    outcome: Annotated[str, one_of(ReportOutcome)] | None
    closed_ms: int | None
    closed_by: StaffMember | None


class Reports(Struct, frozen=True):
    reports: list[QueuedReport]
    next_cursor: str | None


class ReportedPlayer(Person, frozen=True):
    """The open reports about one player: how many, from how many players, and for what."""

    suspended: bool
    reports: int
    reporters: int
    reasons: dict[str, int]
    oldest_ms: int


class ClosedReports(Struct, frozen=True):
    """Those that were still open."""

    closed: list[str]


class Receiver(Struct, frozen=True):
    """What one player got from `givers`, of whom `erased_givers` have since erased themselves.

    `gifts` are the matches that those lost to the player, and the cards claimed from their drops.
    In `score`, each counts for the share of its giver's dealings that went to this player.
    """

    game: str
    player_id: str
    name: str
    tag: str
    score: float
    givers: int
    erased_givers: int
    gifts: int
    gifts_in_queue: int
    gifts_by_drop: int
    cards: int
    points: int
    last_ms: int
    reviewed: bool


class Flow(Struct, frozen=True):
    """The matches in which cards went from one player to the other, and those in which back."""

    game: str
    from_: str = field(name="from")
    from_name: str
    from_tag: str
    to: str
    to_name: str
    to_tag: str
    matches: int
    cards: int
    matches_back: int
    cards_back: int
    last_ms: int
    reviewed: bool


class Flows(Struct, frozen=True):
    receivers: list[Receiver]
    flows: list[Flow]
    next_cursor: str | None


# One player


class FoundPlayer(Person, frozen=True):
    created_ms: int
    erased: bool
    suspended: bool


class ExportedCopy(Struct, frozen=True):
    id: str
    game: str
    card: str
    acquired_ms: int


class ExportedMove(Struct, frozen=True):
    """A copy that came to a player or left them. Null for `from` or `to` is the house."""

    copy: str
    step: int
    game: str
    card: str
    from_: str | None = field(name="from")
    to: str | None
    cause: str
    match_id: str | None
    flip: int | None
    at_ms: int


class ExportedPayment(Struct, frozen=True):
    """`source` is the id of the match or the draw, and `rivals` are those of such a match."""

    game: str
    currency: str
    step: int
    amount: int
    balance: int
    cause: str
    source: str | None
    rivals: str | None
    at_ms: int


class ExplainedMove(ExportedMove, frozen=True):
    """If staff granted or revoked the copy, the last three are from the trail."""

    by: StaffMember | None = None
    reason: str | None = None
    reference: str | None = None


class PlayerCopies(Struct, frozen=True):
    copies: list[ExportedCopy]
    next_cursor: str | None


class PlayerLedger(Struct, frozen=True):
    moves: list[ExplainedMove]
    next_cursor: str | None


class PlayerPayments(Struct, frozen=True):
    payments: list[ExportedPayment]
    next_cursor: str | None


class PlayerMatches(Struct, frozen=True):
    matches: list[MatchSummary]
    next_cursor: str | None


class PlayerInGame(Struct, frozen=True):
    """`copies` is how many the player has."""

    stats: Stats
    balances: dict[str, int]
    copies: int
    open_match: str | None


class SuspensionTerms(Struct, frozen=True):
    reason: str | None
    until_ms: int | None


class PlayerRecord(FoundPlayer, frozen=True):
    """`linked` if they have a login. Each list is its first page.

    `reports` are those about the player, and null for a backend.
    """

    suspension: SuspensionTerms | None
    linked: bool
    has_recovery_code: bool
    way_back_until_ms: int | None
    games: dict[str, PlayerInGame]
    copies: PlayerCopies
    ledger: PlayerLedger
    payments: PlayerPayments
    matches: PlayerMatches
    reports: Reports | None


class WayBack(Struct, frozen=True):
    """A code that signs a player in once, and is shown only here.

    `link` opens it in the web app. It is relative to the service unless `public_urls` is set.
    """

    code: str
    link: str
    expires_ms: int

    def __repr__(self) -> str:
        return f"WayBack(expires_ms={self.expires_ms}, code=...)"
