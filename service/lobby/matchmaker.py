"""Pairs the queue. Any node may try at any time: each deal checks its players under their locks."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

import asyncpg
import msgspec

from flipledger.engine.games import Game, installed_games
from flipledger.engine.terms import Rejected
from flipledger.events.appender import MAX_BATCH
from flipledger.events.database import Pool
from flipledger.service.accounts import PRESENT_FOR_MS, kept_apart
from flipledger.service.careers import lock_careers
from flipledger.service.catalog import CardSets, ChangedRules
from flipledger.service.lobby.dealing import Dealer
from flipledger.service.lobby.joins import Joins, Locked, read_options
from flipledger.service.lobby.waiting import Waiting, count_keeper_offer, select_waiting, withdraw
from flipledger.service.runtime import Clock, Coalesced, Metrics, Problem, announce, log_errors
from flipledger.service.settings import Settings, to_ms

FIRST_RANGE = 100
RANGE_PER_S = 20


def rating_range(waited_ms: int) -> int:
    return FIRST_RANGE + RANGE_PER_S * max(waited_ms, 0) // 1000


def tables(
    queue: Sequence[Waiting], seats: int, now_ms: int, blocks: Collection[tuple[str, str]] = ()
) -> Iterator[list[Waiting]]:
    """Longest wait first, each with the nearest ratings that its range and any blocks allow."""
    left = sorted(queue, key=lambda waiting: (waiting.since_ms, waiting.player_id))
    apart = set(map(frozenset, blocks))
    while left:
        table = [first := left.pop(0)]
        gaps = sorted((abs(other.rating - first.rating), at) for at, other in enumerate(left))
        for gap, at in gaps:
            if len(table) == seats or gap > rating_range(now_ms - first.since_ms):
                break
            if not any(frozenset((it.player_id, left[at].player_id)) in apart for it in table):
                table.append(left[at])
        if len(table) == seats:
            for other in table[1:]:
                left.remove(other)
            yield table


@dataclass(eq=False)
class Matchmaker:
    _pool: Pool
    _clock: Clock
    _settings: Settings
    _card_sets: CardSets
    _changed_rules: ChangedRules
    _joins: Joins
    _dealer: Dealer
    _metrics: Metrics

    def __post_init__(self) -> None:
        self.pair_queue = Coalesced(self._pair_queue)

    async def _pair_queue(self) -> None:
        now_ms = self._clock()
        queues: dict[tuple[str, bytes], list[Waiting]] = defaultdict(list)
        everybody = await select_waiting(self._pool, "challenge_id IS NULL")
        for waiting in everybody:
            if waiting.is_present(now_ms) and waiting.game in self._settings.offered_games():
                queues[waiting.game, msgspec.json.encode(waiting.options)].append(waiting)
        if not all(waiting.is_present(now_ms) for waiting in everybody):
            await self._drop_lapsed(now_ms)
        for (game_id, _), queue in queues.items():
            if self._changed_rules.refusal(game_id):
                continue
            game = installed_games()[game_id]
            with log_errors("pair_queue"):
                seats = self._card_sets.rules(game).seat_count(read_options(game, queue[0].options))
                if len(queue) < seats:
                    continue
                blocks = await kept_apart(self._pool, [waiting.player_id for waiting in queue])
                for table in tables(queue, seats, now_ms, blocks):
                    # One player who is locked for long must not hold up the tables behind theirs.
                    with suppress(asyncpg.LockNotAvailableError):
                        await self._deal_if_unchanged(game, table)
        offered_by_ms = now_ms - to_ms(self._settings.keeper_offer_s)
        for waiting in everybody:
            if waiting.since_ms <= offered_by_ms and not waiting.keeper_offered:
                async with self._pool.transaction() as db:
                    await count_keeper_offer(db, waiting)

    async def _drop_lapsed(self, now_ms: int) -> None:
        # No more at once than one NOTIFY can name.
        async with self._pool.transaction() as db:
            rows = await db.fetch(
                """DELETE FROM waiting WHERE (player_id, game) IN (
                       SELECT player_id, game FROM waiting
                       WHERE challenge_id IS NULL AND seen_ms <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED)
                   RETURNING player_id""",
                now_ms - PRESENT_FOR_MS,
                MAX_BATCH,
            )
            # After a long outage even a connected player has lapsed, and needs to hear of it.
            await announce(db, *(row["player_id"] for row in rows))

    async def _deal_if_unchanged(self, game: Game, table: list[Waiting]) -> None:
        players = [waiting.player_id for waiting in table]
        async with self._pool.transaction(patience_ms=200) as db:
            careers = await lock_careers(db, game.id, players)
            condition = "game = $1 AND player_id = ANY($2::text[]) ORDER BY since_ms FOR UPDATE"
            now_ms, terms = self._clock(), table[0].options
            still = [
                waiting
                for waiting in await select_waiting(db, condition, game.id, players)
                if waiting.is_queued(now_ms) and waiting.options == terms
            ]
            if len(still) < len(table):
                return
            options, cards, entrants = read_options(game, terms), self._card_sets.current(game), []
            for waiting in still:
                locked = Locked(db, game, careers[waiting.player_id], careers)
                try:
                    entrants.append(await self._joins.admit(locked, options, waiting, cards))
                except (Rejected, Problem):
                    # A join that has stopped being legal must not block those behind it.
                    await withdraw(db, game.id, [waiting.player_id], now_ms)
                    await announce(db, waiting.player_id)
                    return
            await self._dealer.deal(locked, options, dict(enumerate(entrants)), "queue")
        for waiting in still:
            self._metrics.queue_wait_seconds.labels(game.id, "human").observe(
                waiting.waited_s(now_ms)
            )
