"""The queue, and the Keeper for those who have waited long."""

from contextlib import suppress
from dataclasses import dataclass

from flipledger.client.documents import QueuePlace
from flipledger.client.shapes import GameEntry, GameOptions
from flipledger.engine.games import Game, find_game
from flipledger.engine.inputs import Against, Signature
from flipledger.engine.terms import Data, Json, Rejected, Stakes, as_json
from flipledger.events.database import UNAVAILABLE, Pool
from flipledger.service.accounts import PRESENT_FOR_MS
from flipledger.service.lobby.campaigns import refuse_company
from flipledger.service.lobby.dealing import Dealer
from flipledger.service.lobby.house import match_against
from flipledger.service.lobby.joins import Join, Joins, purchase_of, read_options, require_free
from flipledger.service.lobby.matchmaker import Matchmaker
from flipledger.service.lobby.waiting import (
    Waiting,
    begin_waiting,
    count_keeper_offer,
    update_entry,
    waiting_of,
)
from flipledger.service.runtime import Clock, Metrics, Problem, TimeMs, announce
from flipledger.service.settings import Settings, to_ms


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
    _joins: Joins
    _dealer: Dealer
    _matchmaker: Matchmaker
    _metrics: Metrics

    async def join(self, player: str, join: Join) -> QueuePlace:
        async with self._joins.locking(join.game, player) as locked:
            db, game, career, _ = locked
            if purchase := await purchase_of(db, career, join):
                if purchase.origin != "queue":
                    raise purchase.refusal()
                return _matched(purchase.match_id, purchase.options, self._clock())
            require_free(career)
            refuse_company(game, read_options(game, join.options))
            options = read_options(game, (join.options or {}) | {"rated": True})
            # Friends who agree on odd options meet nobody but each other.
            is_odd = not game.current.may_rate(as_json(options))
            entrant = await self._joins.admit(
                locked, options, join, rivals="anyone", chooses_rivals=is_odd
            )
            now_ms, waiting = self._clock(), await waiting_of(db, player, game.id)
            if waiting and waiting.is_queued(now_ms) and waiting.is_same_join(options, entrant):
                await update_entry(db, entrant)
            else:
                await begin_waiting(db, entrant, options, None, now_ms, replacing=waiting)
        # The join stands whatever becomes of this, and the next round would pair it.
        with suppress(*UNAVAILABLE):
            await self._matchmaker.pair_queue()
        return await self.place_of(player, game.id)

    async def leave(self, player: str, game: str) -> QueuePlace:
        async with self._pool.transaction() as db:
            query = """DELETE FROM waiting
                       WHERE player_id = $1 AND game = $2 AND challenge_id IS NULL"""
            await db.execute(query, player, game)
            await announce(db, player)
        return await self.place_of(player, game)

    async def play_keeper(self, player: str, game: Game, terms: KeeperTerms) -> tuple[str, bool]:
        """The match's id, and whether it is new."""
        async with self._joins.locking(game.id, player) as locked:
            db, career, now_ms = locked.db, locked.career, self._clock()
            just_over = career.last_match if now_ms < (career.found_until_ms or 0) else None
            if match_id := await match_against(db, career.open_match or just_over, "keeper"):
                return match_id, False
            require_free(career)
            waiting = await waiting_of(db, player, game.id)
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
        now_ms = self._clock()
        # One statement, so that a player who is being paired is seen as one or the other.
        row = await self._pool.fetchrow(
            """SELECT NULL AS match_id, options, since_ms FROM waiting
               WHERE player_id = $1 AND game = $2 AND challenge_id IS NULL AND seen_ms > $3
               UNION ALL
               SELECT id, options, NULL FROM careers JOIN matches ON id = last_match
               WHERE player_id = $1 AND careers.game = $2 AND origin = 'queue'
                 AND (open_match IS NOT NULL OR found_until_ms > $4)""",
            player,
            game,
            now_ms - PRESENT_FOR_MS,
            now_ms,
        )
        if row is None:
            return QueuePlace(status="none", now_ms=now_ms)
        match_id, options, since_ms = row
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


def _matched(match_id: str, options: Json, now_ms: int) -> QueuePlace:
    return QueuePlace(status="matched", match_id=match_id, options=options, now_ms=now_ms)
