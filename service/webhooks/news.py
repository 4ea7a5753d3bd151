"""What a webhook can be told."""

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


class News(msgspec.Struct):
    type: ClassVar[MessageType]


class MatchNews(News):
    match_id: str
    game: str
    players: tuple[str | None, ...]
    reference: str | None


class MatchSettled(MatchNews):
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


class MatchQuarantined(MatchNews):
    """A match failed its audit at the place `where`, and waits for an operator."""

    type = "match.quarantined"

    where: str


class MatchVoided(MatchNews):
    """An operator ended a match with no result. `receipt` is signed."""

    type = "match.voided"

    reason: str
    receipt: str


class FairnessAlarm(News):
    """A monitor's evidence has reached its threshold."""

    type = "fairness.alarm"

    game: str
    monitor: str
    reading: Reading


class ChallengeNews(News):
    challenge_id: str
    game: str
    reference: str | None
    invited: tuple[str, ...]
    seated: tuple[str, ...]
    declined: tuple[str, ...]


class ChallengeExpired(ChallengeNews):
    """A challenge ran out of time. `seated` are those who had taken a seat."""

    type = "challenge.expired"


class ChallengeDeclined(ChallengeNews):
    """A player turned down the seat that staff kept for them, which ends the challenge."""

    type = "challenge.declined"


class DrawMade(News):
    """A player opened a pack, or made a drop, whose copies are nobody's until they are claimed."""

    type = "draw.made"

    draw_id: str
    player_id: str
    game: str
    offer: str
    price: Money | None
    copies: tuple[Copy, ...]
    is_drop: bool


class OrderNews(News):
    player_id: str
    game: str
    reference: str | None


class CardsGranted(OrderNews):
    """Staff granted a player these copies."""

    type = "cards.granted"

    copies: tuple[Copy, ...]


class CardsRevoked(OrderNews):
    """Staff took these copies back."""

    type = "cards.revoked"

    copies: tuple[Copy, ...]


class BalanceChanged(OrderNews):
    """Staff credited a player or, with a negative amount, debited them."""

    type = "balance.changed"

    change: Money


class PlayerErased(News):
    """A player was erased, by themselves or by staff."""

    type = "player.erased"

    player_id: str


class PlayerReported(News):
    """A player was reported by another. The queue of reports says by whom."""

    type = "player.reported"

    report_id: str
    player_id: str
    reason: str
    match_id: str | None


class RoundPaired(News):
    """A round of a tournament has been paired, and its players invited."""

    type = "tournament.paired"

    tournament_id: str
    game: str
    round: int


class TournamentEnded(News):
    """A tournament has its final standings, or was cancelled."""

    type = "tournament.ended"

    tournament_id: str
    game: str
    cancelled: bool


class SeasonEnded(News):
    """A season has its final board, or was cancelled."""

    type = "season.ended"

    season_id: str
    game: str
    cancelled: bool


class PrizePaid(News):
    """A player was paid for their place in a season or a tournament."""

    type = "prize.paid"

    competition_id: str
    game: str
    player_id: str
    place: int
    copies: tuple[Copy, ...]
    money: Money | None


NEWS = (
    *(MatchSettled, MatchQuarantined, MatchVoided, FairnessAlarm),
    *(ChallengeExpired, ChallengeDeclined, DrawMade, CardsGranted, CardsRevoked, BalanceChanged),
    *(PlayerErased, PlayerReported, RoundPaired, TournamentEnded, SeasonEnded, PrizePaid),
)
