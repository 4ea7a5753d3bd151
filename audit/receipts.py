"""Receipts: the service's signed statement of how a match settled."""

from collections.abc import Iterable
from typing import get_args

from flipledger.audit.faults import Fault
from flipledger.audit.ratings import RatingChange, formula_of, pairing_key, rate
from flipledger.audit.signed_play import signed_seats
from flipledger.audit.statements import Statement
from flipledger.audit.verdict import Verdict
from flipledger.engine.outcome import Result, Reward, Withheld
from flipledger.engine.terms import Data, Json, Seat, SeatKind
from flipledger.events.records import Unrated


class Payout(Data, frozen=True):
    """A reward as it was paid. If it was withheld, `amount` is 0 and `why_not` says why."""

    seat: Seat
    currency: str
    amount: int
    per_day: int
    why_not: Withheld | None

    @classmethod
    def of(cls, reward: Reward, why_not: Withheld | None) -> "Payout":
        amount = 0 if why_not else reward.amount
        return cls(reward.seat, reward.currency, amount, reward.per_day, why_not)


def rivals_of(player: str, players: Iterable[str | None]) -> str:
    """A key for a player's rivals. The same rivals earn a player only one reward a day."""
    return pairing_key(other for other in players if other != player)


class Receipt(Statement, frozen=True, omit_defaults=True):
    """`signed` says whether each seat was signed. It is empty in version 1, where none was."""

    title = "flipledger receipt v1"

    match: str
    game: str
    rules_version: int
    options: Json
    kinds: tuple[SeatKind, ...]
    players: tuple[str | None, ...]
    auto_played: tuple[bool, ...]
    seq: int
    head: str
    result: Result
    settled_ms: int
    rating_formula: int
    ratings: tuple[RatingChange, ...]
    rewards: tuple[Payout, ...]
    signed: tuple[bool, ...] = ()

    @classmethod
    def titles(cls) -> tuple[str, ...]:
        return cls.title, "flipledger receipt v2"

    def own_title(self) -> str:
        return self.titles()[bool(self.signed)]

    @classmethod
    def of(
        cls,
        verdict: Verdict,
        settled_ms: int,
        ratings: tuple[RatingChange, ...],
        rewards: tuple[Payout, ...],
    ) -> "Receipt":
        start = verdict.start
        return cls(
            match=start.match,
            game=start.game,
            rules_version=start.rules_version,
            options=start.options,
            kinds=tuple(seat.kind for seat in start.seats),
            players=verdict.players,
            auto_played=verdict.auto_played,
            seq=verdict.seq,
            head=verdict.head.hex(),
            result=verdict.result,
            settled_ms=settled_ms,
            rating_formula=formula_of(ratings),
            ratings=ratings,
            rewards=rewards,
            signed=signed_seats(start.seats),
        )

    def check(self, verdict: Verdict) -> None:
        """Raise Fault unless this says exactly what the verdict calls for.

        One match cannot show where the ratings stood or which limits applied, so those
        are taken as stated.
        """
        if self.settled_ms < verdict.ended_ms:
            raise Fault("receipt, settled_ms", f"earlier than the last record, {verdict.ended_ms}")
        before = [change.before for change in self.ratings]
        if [rating is None for rating in before] != [player is None for player in verdict.players]:
            raise Fault("receipt, ratings", "each player has a rating, and no house seat has")
        if len(self.rewards) != len(verdict.rewards):
            raise Fault("receipt, rewards", f"the match earned {len(verdict.rewards)}")
        limit = next((it for it in get_args(Unrated) if it == self.ratings[0].why_not), None)
        ratings = rate(verdict, before, limit)
        rewards = tuple(map(Payout.of, verdict.rewards, [paid.why_not for paid in self.rewards]))
        self.require(Receipt.of(verdict, self.settled_ms, ratings, rewards))
