"""The `data` of each type of webhook message."""

from typing import ClassVar, Literal

import msgspec

from flipledger.audit.fairness import Reading
from flipledger.audit.ratings import RatingChange
from flipledger.audit.receipts import Payout, Receipt
from flipledger.client.shapes import GameOptions
from flipledger.engine.outcome import Copy, Result
from flipledger.engine.shop import Money
from flipledger.engine.terms import SeatKind

MessageType = Literal[
    "match.settled",
    "match.quarantined",
    "match.voided",
    "fairness.alarm",
    "challenge.expired",
    "challenge.declined",
    "draw.made",
    "cards.granted",
    "cards.revoked",
    "balance.changed",
    "player.erased",
    "player.reported",
    "tournament.paired",
    "tournament.ended",
    "season.ended",
    "prize.paid",
]


class Payload(msgspec.Struct):
    type: ClassVar[MessageType]


class MatchPayload(Payload):
    match_id: str
    game: str
    players: tuple[str | None, ...]
    reference: str | None


class MatchSettled(MatchPayload):
    """A match passed its audit, and its cards and ratings have moved. `receipt` is signed."""

    type = "match.settled"

    kinds: tuple[SeatKind, ...]
    options: GameOptions
    result: Result
    ratings: tuple[RatingChange, ...]
    rewards: tuple[Payout, ...]
    receipt: str

    @classmethod
    def of(cls, it: Receipt, note: str, reference: str | None) -> "MatchSettled":
        outcome = it.result, it.ratings, it.rewards
        return cls(it.match, it.game, it.players, reference, it.kinds, it.options, *outcome, note)


class MatchQuarantined(MatchPayload):
    """A match failed its audit at the place `where`, and waits for an operator."""

    type = "match.quarantined"

    where: str


class MatchVoided(MatchPayload):
    """An operator ended a match with no result. `receipt` is signed."""

    type = "match.voided"

    reason: str
    receipt: str


class FairnessAlarm(Payload):
    """A monitor's evidence has reached its threshold."""

    type = "fairness.alarm"

    game: str
    monitor: str
    reading: Reading


class ChallengePayload(Payload):
    challenge_id: str
    game: str
    reference: str | None
    invited: tuple[str, ...]
    seated: tuple[str, ...]
    declined: tuple[str, ...]


class ChallengeExpired(ChallengePayload):
    """A challenge ran out of time. `seated` are those who had taken a seat."""

    type = "challenge.expired"


class ChallengeDeclined(ChallengePayload):
    """A player turned down the seat that staff kept for them, which ends the challenge."""

    type = "challenge.declined"


class DrawMade(Payload):
    """A player opened a pack, or made a drop, whose copies are nobody's until they are claimed."""

    type = "draw.made"

    draw_id: str
    player_id: str
    game: str
    offer: str
    price: Money | None
    copies: tuple[Copy, ...]
    is_drop: bool


class OrderPayload(Payload):
    player_id: str
    game: str
    reference: str | None


class CardsGranted(OrderPayload):
    """Staff granted a player these copies."""

    type = "cards.granted"

    copies: tuple[Copy, ...]


class CardsRevoked(OrderPayload):
    """Staff took these copies back."""

    type = "cards.revoked"

    copies: tuple[Copy, ...]


class BalanceChanged(OrderPayload):
    """Staff credited a player or, with a negative amount, debited them."""

    type = "balance.changed"

    change: Money


class PlayerErased(Payload):
    """A player was erased, by themselves or by staff."""

    type = "player.erased"

    player_id: str


class PlayerReported(Payload):
    """A player was reported by another. The queue of reports says by whom."""

    type = "player.reported"

    report_id: str
    player_id: str
    reason: str
    match_id: str | None


class RoundPaired(Payload):
    """A round of a tournament has been paired, and its players invited."""

    type = "tournament.paired"

    tournament_id: str
    game: str
    round: int


class TournamentEnded(Payload):
    """A tournament has its final standings, or was cancelled."""

    type = "tournament.ended"

    tournament_id: str
    game: str
    cancelled: bool


class SeasonEnded(Payload):
    """A season has its final board, or was cancelled."""

    type = "season.ended"

    season_id: str
    game: str
    cancelled: bool


class PrizePaid(Payload):
    """A player was paid for their place in a season or a tournament."""

    type = "prize.paid"

    competition_id: str
    game: str
    player_id: str
    place: int
    copies: tuple[Copy, ...]
    money: Money | None


PAYLOADS = (
    *(MatchSettled, MatchQuarantined, MatchVoided, FairnessAlarm),
    *(ChallengeExpired, ChallengeDeclined, DrawMade, CardsGranted, CardsRevoked, BalanceChanged),
    *(PlayerErased, PlayerReported, RoundPaired, TournamentEnded, SeasonEnded, PrizePaid),
)
