"""The leaves of the transparency log. They hold opaque ids, and never a name or a secret."""

from typing import Literal

from flipledger.audit.competitions.pairings import Format, WhyForfeited
from flipledger.audit.competitions.prizes import Prize
from flipledger.engine.inputs import Ticket
from flipledger.engine.outcome import Copy
from flipledger.engine.shop import Money
from flipledger.engine.terms import Data, Json, SeatKind
from flipledger.events.records import Origin, Rating

TicketKind = Literal["matches", "draws"]
OperatorAction = Literal[
    "audit_again",
    "rename",
    "suspend",
    "reinstate",
    "revoke_tokens",
    "give_way_back",
    "use_way_back",
    "pause_keeps",
    "resume_keeps",
    "rebuild",
    "acknowledge_alarm",
    "add_webhook",
    "remove_webhook",
    "accept_rules",
    "add_staff_key",
    "revoke_staff_key",
]


class Leaf(Data, frozen=True, tag_field="type"):
    at_ms: int


class KeyLeaf(Leaf, frozen=True, tag="key"):
    """The key that signs from here on. The previous key endorses it, unless that key was lost."""

    key: str
    endorsement: str | None


class RecoveryLeaf(Leaf, frozen=True, tag="recovery"):
    """The database was restored with data lost, and the log goes on under a new origin."""

    origin: str


class CardSetLeaf(Leaf, frozen=True, tag="card_set"):
    game: str
    card_set: str


class FirstTicketLeaf(Leaf, frozen=True, tag="first_ticket"):
    game: str
    player: str
    buys: TicketKind
    ticket: Ticket


class RetiredTicketLeaf(Leaf, frozen=True, tag="retired_ticket"):
    """Replaces a ticket after a recovery, since the lost data may have revealed its seed."""

    game: str
    player: str
    buys: TicketKind
    retired: Ticket
    next: Ticket


class GrantLeaf(Leaf, frozen=True, tag="grant"):
    game: str
    player: str
    cause: str
    copies: tuple[Copy, ...]


class RevocationLeaf(Leaf, frozen=True, tag="revocation"):
    """Staff took these copies from their owner, for good."""

    game: str
    player: str
    copies: tuple[Copy, ...]


class OpenedSeat(Data, frozen=True, omit_defaults=True):
    kind: SeatKind
    player: str | None = None
    spent: Ticket | None = None
    next: Ticket | None = None


class OpeningLeaf(Leaf, frozen=True, tag="opening", omit_defaults=True):
    """A deal. `head` is the first record's hash, so the match cannot be dealt again.

    A match between people that asks to be rated has `origin` and `rating`.
    """

    game: str
    match: str
    head: str
    seats: tuple[OpenedSeat, ...]
    origin: Origin | None = None
    rating: Rating | None = None
    tournament: str | None = None


class RatingFormulaLeaf(Leaf, frozen=True, tag="rating_formula"):
    """The limits of this formula apply from here on, in a log that began under an older one."""

    formula: Literal[2]


class ReceiptLeaf(Leaf, frozen=True, tag="receipt"):
    note: str


class DrawLeaf(Leaf, frozen=True, tag="draw"):
    note: str


class ClaimLeaf(Leaf, frozen=True, tag="claim"):
    game: str
    player: str
    copy: Copy


class ExchangeLeaf(Leaf, frozen=True, tag="exchange"):
    game: str
    player: str
    gave: Money
    got: Money


class CreditLeaf(Leaf, frozen=True, tag="credit"):
    """An operator's grant of currency."""

    game: str
    player: str
    money: Money


class DebitLeaf(Leaf, frozen=True, tag="debit"):
    """Staff took currency back."""

    game: str
    player: str
    money: Money


class VoidLeaf(Leaf, frozen=True, tag="void"):
    note: str


class PlayerKeyLeaf(Leaf, frozen=True, tag="player_key"):
    """A player's new public key, which replaces those `ended`."""

    player: str
    key: str
    signature: str
    endorsement: str | None
    ended: tuple[str, ...]


class ErasureLeaf(Leaf, frozen=True, tag="erasure"):
    """A player was erased, which explains why the boards omit them."""

    player: str


class OperatorLeaf(Leaf, frozen=True, tag="operator"):
    """An operator's action that has no leaf type of its own, and its target."""

    action: OperatorAction
    subject: str | None


class SeasonLeaf(Leaf, frozen=True, tag="season"):
    id: str
    game: str
    starts_ms: int
    ends_ms: int
    prizes: tuple[Prize, ...]


class SeasonEndLeaf(Leaf, frozen=True, tag="season_end"):
    season: str
    cancelled: bool


class TournamentLeaf(Leaf, frozen=True, tag="tournament"):
    """A tournament's terms. `commitment` is the hash of the seed that its start reveals."""

    id: str
    game: str
    format: Format
    options: Json
    starts_ms: int
    rounds: int | None
    show_up_s: int
    max_players: int
    prizes: tuple[Prize, ...]
    commitment: str


class TournamentStep(Leaf, frozen=True):
    tournament: str


class EntryLeaf(TournamentStep, frozen=True, tag="entry"):
    player: str


class WithdrawalLeaf(TournamentStep, frozen=True, tag="withdrawal"):
    player: str


class TournamentStartLeaf(TournamentStep, frozen=True, tag="tournament_start"):
    seed: str


class PairingLeaf(TournamentStep, frozen=True, tag="pairing"):
    round: int
    board: int
    players: tuple[str, ...]


class ForfeitLeaf(TournamentStep, frozen=True, tag="forfeit"):
    round: int
    players: tuple[str, ...]
    reason: WhyForfeited


class TournamentEndLeaf(TournamentStep, frozen=True, tag="tournament_end"):
    cancelled: bool


class PrizeLeaf(Leaf, frozen=True, tag="prize"):
    """`competition` is the id of a season or of a tournament."""

    competition: str
    game: str
    player: str
    place: int
    copies: tuple[Copy, ...]
    money: Money | None


AnyLeaf = (
    KeyLeaf
    | RecoveryLeaf
    | CardSetLeaf
    | FirstTicketLeaf
    | RetiredTicketLeaf
    | GrantLeaf
    | RevocationLeaf
    | OpeningLeaf
    | RatingFormulaLeaf
    | ReceiptLeaf
    | VoidLeaf
    | DrawLeaf
    | ClaimLeaf
    | ExchangeLeaf
    | CreditLeaf
    | DebitLeaf
    | PlayerKeyLeaf
    | ErasureLeaf
    | OperatorLeaf
    | SeasonLeaf
    | SeasonEndLeaf
    | TournamentLeaf
    | EntryLeaf
    | WithdrawalLeaf
    | TournamentStartLeaf
    | PairingLeaf
    | ForfeitLeaf
    | TournamentEndLeaf
    | PrizeLeaf
)
