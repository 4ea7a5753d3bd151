"""The queue, and the Keeper for those who have waited long."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import asyncpg

from flipledger.client.documents import QueuePlace
from flipledger.client.shapes import GameEntry, GameOptions
from flipledger.engine.games import Game, find_game
from flipledger.engine.inputs import Against, Signature
from flipledger.engine.terms import Data, Json, Rejected, Stakes, as_json
from flipledger.events.batching import Batcher
from flipledger.events.database import UNAVAILABLE, Pool
from flipledger.service.accounts import PRESENT_FOR_MS
from flipledger.service.lobby.campaigns import refuse_campaign_options
from flipledger.service.lobby.dealing import Dealer
from flipledger.service.lobby.house import match_against
from flipledger.service.lobby.joins import Join, Joins, read_options, require_free
from flipledger.service.lobby.locks import LockedPlayer
from flipledger.service.lobby.matchmaker import Joined, Matchmaker
from flipledger.service.lobby.spent_tickets import find_spent_ticket
from flipledger.service.lobby.transactions import JoinTransactions
from flipledger.service.lobby.waiting import (
    Waiting,
    begin_waiting,
    count_keeper_offer,
    update_entry,
)
from flipledger.service.runtime import Clock, Metrics, Problem, TimeMs, announce
from flipledger.service.settings import Settings, to_ms

MAX_BATCH = 256
# One statement, so that a player who is being paired is seen as one or the other.
_PLACES = """
SELECT place.*
FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS asked (player, of_game, number)
LEFT JOIN LATERAL (
    SELECT NULL AS match_id, options, since_ms FROM waiting
    WHERE player_id = player AND game = of_game AND challenge_id IS NULL AND seen_ms > $3
    UNION ALL
    SELECT id, options, NULL FROM careers JOIN matches ON id = last_match
    WHERE player_id = player AND careers.game = of_game AND origin = 'queue'
      AND (open_match IS NOT NULL OR found_until_ms > $4)
    LIMIT 1
) AS place ON true ORDER BY number
"""


class KeeperTerms(Data, frozen=True):
    """All but `stakes` are for a signed join. An unsigned one brings what was waiting."""

    stakes: Stakes = "friendly"
    entry: GameEntry | None = None
    options: GameOptions | None = None
    entropy: str | None = None
    signature: Signature | None = None
    against: Against | None = None
    expires_ms: TimeMs | None = None

    def join(self, waiting: Waiting) -> Join:
        signed = self.signature, self.against, self.expires_ms
        if self.signature:
            return Join(waiting.game, self.entry, self.options, self.entropy, None, *signed)
        if self != KeeperTerms(self.stakes):
            raise Rejected("invalid_body", "with no `signature`, name only `stakes`")
        return Join(waiting.game, waiting.entry, None, waiting.entropy)


@dataclass(eq=False)
class Queue:
    _pool: Pool
    _clock: Clock
    _settings: Settings
    _transactions: JoinTransactions
    _joins: Joins
    _dealer: Dealer
    _matchmaker: Matchmaker
    _metrics: Metrics

    def __post_init__(self) -> None:
        self._places = Batcher(self._read_places, MAX_BATCH)

    async def join(self, player: str, join: Join) -> QueuePlace:
        joined = await self._transactions.run(join, player, partial(self._enter, join))
        if isinstance(joined, QueuePlace):
            return joined
        # The join has committed. If this fails, the job that pairs the whole queue finds it.
        with suppress(*UNAVAILABLE):
            await self._matchmaker.pair_near(joined)
        return await self.place_of(player, joined.game)

    async def _enter(self, join: Join, locked: LockedPlayer) -> Joined | QueuePlace:
        """Put the join in the queue. One whose ticket is spent gets its match instead."""
        db, game, career, transaction = locked
        if spent := await find_spent_ticket(db, career, join):
            if spent.origin != "queue":
                raise spent.refusal()
            return _matched(spent.match_id, spent.options, self._clock())
        require_free(career)
        refuse_campaign_options(game, read_options(game, join.options))
        options = read_options(game, (join.options or {}) | {"rated": True})
        # Friends who agree on options too unusual to be rated would meet only each other.
        is_unrated = not game.current.may_rate(as_json(options))
        entrant = await self._joins.admit(
            locked, options, join, rivals="anyone", chooses_rivals=is_unrated
        )
        now_ms, waiting = self._clock(), locked.waiting
        if waiting and waiting.is_queued(now_ms) and waiting.is_same_join(options, entrant):
            await update_entry(db, entrant)
        else:
            transaction.write(*await begin_waiting(db, entrant, options, None, now_ms, waiting))
        return Joined(game.id, options, career.rating)

    async def leave(self, player: str, game: str) -> QueuePlace:
        async with self._pool.transaction() as db:
            query = """DELETE FROM waiting
                       WHERE player_id = $1 AND game = $2 AND challenge_id IS NULL"""
            await db.execute(query, player, game)
            announce(player)
        return await self.place_of(player, game)

    async def play_keeper(self, player: str, game: Game, terms: KeeperTerms) -> tuple[str, bool]:
        """The match's id, and whether it is new."""
        async with self._transactions.alone(game.id, player) as locked:
            db, career, now_ms = locked.db, locked.career, self._clock()
            just_over = career.last_match if now_ms < (career.found_until_ms or 0) else None
            if match_id := await match_against(db, career.open_match or just_over, "keeper"):
                return match_id, False
            require_free(career)
            waiting = locked.waiting
            if not (waiting and waiting.is_queued(now_ms)):
                raise Problem(409, "not_queued", "the Keeper is offered only to those in the queue")
            if (early_ms := waiting.since_ms + to_ms(self._settings.keeper_offer_s) - now_ms) > 0:
                raise Problem(409, "keeper_not_offered", f"the Keeper is offered in {early_ms} ms")
            options = read_options(game, waiting.options | {"stakes": terms.stakes, "rated": False})
            entrant = await self._joins.admit(locked, options, terms.join(waiting), rivals="keeper")
            await count_keeper_offer(db, waiting)
            match_id = await self._dealer.deal_against(locked, options, entrant, "keeper")
        self._metrics.queue_wait_seconds.labels(game.id, "keeper").observe(waiting.waited_s(now_ms))
        return match_id, True

    async def place_of(self, player: str, game: str) -> QueuePlace:
        match_id, options, since_ms = await self._places((player, game))
        now_ms = self._clock()
        if options is None:
            return QueuePlace(status="none", now_ms=now_ms)
        if match_id:
            return _matched(match_id, options, now_ms)
        offer_ms = since_ms + to_ms(self._settings.keeper_offer_s)
        return QueuePlace(
            status="waiting",
            options=options,
            keeper_offered=now_ms >= offer_ms,
            keeper_offer_ms=offer_ms,
            unrated=None if find_game(game).current.may_rate(options) else "options",
            now_ms=now_ms,
        )

    async def _read_places(self, asked: list[tuple[str, str]]) -> list[asyncpg.Record]:
        now_ms = self._clock()
        players, games = zip(*asked, strict=True)
        return await self._pool.fetch(_PLACES, players, games, now_ms - PRESENT_FOR_MS, now_ms)


def _matched(match_id: str, options: Json, now_ms: int) -> QueuePlace:
    return QueuePlace(status="matched", match_id=match_id, options=options, now_ms=now_ms)
