"""Pairs the queue. Any node may try at any time: each deal checks its players under their locks.

A new join looks only at the nearest ratings that have its options. The range of ratings that a
player accepts grows as they wait, so a job also pairs the whole queue twice a second.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import asyncpg
import msgspec

from flipledger.engine.games import Game, installed_games
from flipledger.engine.terms import Json, Options, Rejected
from flipledger.events.batching import Batcher
from flipledger.events.database import Pool
from flipledger.service.accounts import PRESENT_FOR_MS, blocks_among
from flipledger.service.catalog import CardSets, ChangedRules
from flipledger.service.lobby.dealing import Dealer
from flipledger.service.lobby.joins import Joins, read_options
from flipledger.service.lobby.locks import LobbyTransaction
from flipledger.service.lobby.pairing import Queued, tables
from flipledger.service.lobby.waiting import Entrant, count_keeper_offers, withdraw
from flipledger.service.runtime import Clock, Metrics, Problem, announce, log_errors
from flipledger.service.settings import Settings, to_ms

NEIGHBOURS = 16
JOINS_AT_ONCE = 64
TABLES_AT_ONCE = 32

_COLUMNS = "game, options::text, since_ms, player_id, rating"
_PRESENT = "challenge_id IS NULL AND seen_ms > $1"
_SAME_QUEUE = f"""{_PRESENT} AND game = joined.game AND options = joined.options
                  AND jsonb_hash_extended(options, 0) = jsonb_hash_extended(joined.options, 0)"""
_NEIGHBOURS = f"""
SELECT DISTINCT near.*
FROM jsonb_to_recordset($2) AS joined (game text, options jsonb, rating int), LATERAL (
    (SELECT {_COLUMNS} FROM waiting WHERE {_SAME_QUEUE} AND rating >= joined.rating
     ORDER BY rating, since_ms LIMIT {NEIGHBOURS})
    UNION ALL
    (SELECT {_COLUMNS} FROM waiting WHERE {_SAME_QUEUE} AND rating < joined.rating
     ORDER BY rating DESC LIMIT {NEIGHBOURS})
) AS near
"""


class Joined(msgspec.Struct):
    game: str
    options: Options
    rating: int


class _Queue(NamedTuple):
    game: Game
    terms: Json
    options: Options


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
        self.pair_near = Batcher(self._pair_near, JOINS_AT_ONCE)

    async def pair_queue(self) -> None:
        now_ms = self._clock()
        await self._drop_lapsed(now_ms)
        present = f"SELECT {_COLUMNS} FROM waiting WHERE {_PRESENT}"
        await self._pair(await self._pool.fetch(present, now_ms - PRESENT_FOR_MS), now_ms)
        await count_keeper_offers(self._pool, now_ms - to_ms(self._settings.keeper_offer_s))

    async def _pair_near(self, joins: list[Joined]) -> list[None]:
        now_ms = self._clock()
        neighbours = await self._pool.fetch(_NEIGHBOURS, now_ms - PRESENT_FOR_MS, joins)
        await self._pair(neighbours, now_ms)
        return [None] * len(joins)

    async def _pair(self, rows: Iterable[asyncpg.Record], now_ms: int) -> None:
        queues: dict[tuple[str, str], list[Queued]] = defaultdict(list)
        for game_id, terms, *queued in rows:
            queues[game_id, terms].append(Queued(*queued))
        offered = self._settings.offered_games()
        for (game_id, terms), waiting in queues.items():
            if game_id in offered and not self._changed_rules.refusal(game_id):
                with log_errors("pair_queue"):
                    game, given = installed_games()[game_id], msgspec.json.decode(terms)
                    queue = _Queue(game, given, read_options(game, given))
                    await self._seat(queue, waiting, now_ms)

    async def _seat(self, queue: _Queue, waiting: list[Queued], now_ms: int) -> None:
        seats = self._card_sets.rules(queue.game).seat_count(queue.options)
        if len(waiting) < seats or not any(tables(waiting, seats, now_ms)):
            return
        blocks = await blocks_among(self._pool, [each.player_id for each in waiting])
        found = [[it.player_id for it in table] for table in tables(waiting, seats, now_ms, blocks)]
        for at in range(0, len(found), TABLES_AT_ONCE):
            some = found[at : at + TABLES_AT_ONCE]
            try:
                await self._deal_if_unchanged(queue, some)
            except OSError:
                raise
            except Exception:
                # One table that fails, or is locked for long, must not hold up the others.
                for table in some:
                    with log_errors("pair_queue"), suppress(asyncpg.LockNotAvailableError):
                        await self._deal_if_unchanged(queue, [table])

    async def _deal_if_unchanged(self, queue: _Queue, found: list[list[str]]) -> None:
        game, players = queue.game, [player for table in found for player in table]
        async with self._pool.transaction(patience_ms=200) as db:
            transaction = LobbyTransaction(db, game)
            await transaction.lock_players(players)
            # Leaving the queue locks no career, so the waiting joins must be locked as well.
            query = """SELECT player_id FROM waiting WHERE game = $1 AND player_id = ANY($2::text[])
                       ORDER BY player_id FOR UPDATE"""
            still = {row[0] for row in await db.fetch(query, game.id, players)}
            now_ms = self._clock()
            queued = {
                player: waiting
                for player, (_, _, waiting) in transaction.players.items()
                if player in still
                and waiting
                and waiting.is_queued(now_ms)
                and waiting.options == queue.terms
            }
            ready = []
            for table in found:
                if queued.keys() >= set(table):
                    table.sort(key=lambda player: queued[player].since_ms)
                    if entrants := await self._admit(transaction, queue, table):
                        ready.append(entrants)
            await self._dealer.deal_queued(transaction, queue.options, ready)
            await transaction.flush()
        waits = self._metrics.queue_wait_seconds.labels(game.id, "human")
        for entrant in (entrant for table in ready for entrant in table):
            waits.observe(queued[entrant.career.player_id].waited_s(now_ms))

    async def _admit(
        self, transaction: LobbyTransaction, queue: _Queue, table: list[str]
    ) -> list[Entrant]:
        cards, entrants = self._card_sets.current(queue.game), []
        for player in table:
            own = transaction.for_player(player)
            assert own.waiting, "the caller has seen that they all wait"
            try:
                entrants.append(await self._joins.admit(own, queue.options, own.waiting, cards))
            except (Rejected, Problem):
                # A join that has stopped being legal must not block those behind it.
                await withdraw(transaction.db, queue.game.id, [player], self._clock())
                announce(player)
                return []
        return entrants

    async def _drop_lapsed(self, now_ms: int) -> None:
        lapsed = "challenge_id IS NULL AND seen_ms <= $1"
        if await self._pool.fetchval(
            f"SELECT true FROM waiting WHERE {lapsed} LIMIT 1", now_ms - PRESENT_FOR_MS
        ):
            async with self._pool.transaction() as db:
                rows = await db.fetch(
                    f"""DELETE FROM waiting WHERE (player_id, game) IN (
                            SELECT player_id, game FROM waiting WHERE {lapsed}
                            LIMIT 1000 FOR UPDATE SKIP LOCKED)
                        RETURNING player_id""",
                    now_ms - PRESENT_FOR_MS,
                )
                # After a long outage even a connected player has lapsed, and needs to hear of it.
                announce(*(row["player_id"] for row in rows))
