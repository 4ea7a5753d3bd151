"""The published card sets. Every one stays served, since matches pin theirs for ever.

The database says which is current. Each node keeps that in memory and follows notifications,
so for a moment after a publication two nodes may deal from different sets, both of them logged.
"""

import asyncio
from collections.abc import Mapping

import msgspec

from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.leaves import CardSetLeaf
from flipledger.client.documents import Retired
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.games import Game, installed_games
from flipledger.events.database import Connection, Pool
from flipledger.service.log import add_leaf
from flipledger.service.runtime import Hub, announce, log_errors, wait_for_event
from flipledger.service.settings import CannotStart

TOPIC = "card_sets"
# The hub makes up for lost notifications. This poll makes up for a read that failed.
POLL_S = 5
_LOCK = 0x73657473  # "sets"


class CardSets:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._current: dict[str, PublishedSet] = {}
        self._retired: dict[str, dict[str, Retired]] = {}
        self._known: dict[tuple[str, str], PublishedSet] = {}
        # Otherwise a slow read could put an older answer over a newer one.
        self._refreshing = asyncio.Lock()

    def current(self, game: Game) -> PublishedSet:
        """This may change at any await, so ask once for each join or draw."""
        return self._current[game.id]

    def rules(self, game: Game) -> AnyRuleset:
        """What a new match is played under."""
        return self.current(game).rules(game.current)

    def retired(self, game: Game) -> Mapping[str, Retired]:
        return self._retired[game.id]

    async def find(self, game_id: str, set_id: str) -> PublishedSet | None:
        if (game_id, set_id) not in self._known:
            body = await self._pool.fetchval(
                "SELECT body FROM card_sets WHERE game = $1 AND id = $2", game_id, set_id
            )
            if body is None:
                return None
            self._known[game_id, set_id] = PublishedSet(body.encode())
        return self._known[game_id, set_id]

    async def pinned(self, game_id: str, set_id: str) -> PublishedSet:
        """The set to verify against. One that has gone missing fails as any wrong set does."""
        return await self.find(game_id, set_id) or PublishedSet(b"{}")

    async def start(self, now_ms: int) -> None:
        """Publish each game's shipped set, unless a studio has published its own."""
        for game in installed_games().values():
            async with self._pool.transaction() as db:
                _, is_shipped = await _lock_current(db, game)
                if is_shipped:
                    cards = PublishedSet.shipped_with(game)
                    await _make_current(db, game, cards, now_ms, is_shipped=True)
            try:
                await self._refresh(game)
            except msgspec.ValidationError as error:
                problem = f"this release of {game.id} cannot read the published card set: {error}"
                raise CannotStart(problem) from None

    async def publish(self, game: Game, cards: PublishedSet, now_ms: int) -> str | None:
        """Make a checked set current, and return the id of the one that was."""
        async with self._pool.transaction() as db:
            previous, _ = await _lock_current(db, game)
            is_shipped = cards.id == PublishedSet.shipped_with(game).id
            await _make_current(db, game, cards, now_ms, is_shipped=is_shipped)
        await self._refresh(game)
        return previous

    async def follow(self, hub: Hub) -> None:
        with hub.watch(TOPIC) as news:
            while True:
                await wait_for_event(news, POLL_S)
                for game in installed_games().values():
                    with log_errors("follow_card_sets"):
                        await self._refresh(game)

    async def _refresh(self, game: Game) -> None:
        async with self._refreshing:
            query = "SELECT card_set FROM current_card_sets WHERE game = $1"
            set_id = await self._pool.fetchval(query, game.id)
            if game.id in self._current and self._current[game.id].id == set_id:
                return
            cards = await self.pinned(game.id, set_id)
            rows = await self._pool.fetch(
                """SELECT DISTINCT ON (card ->> 'id') card ->> 'id', card ->> 'name', id
                   FROM card_sets, jsonb_array_elements(body::jsonb -> 'cards') AS card
                   WHERE game = $1 AND card ->> 'id' <> ALL($2::text[])
                   ORDER BY card ->> 'id', published_ms DESC, id""",
                game.id,
                list(cards.rules(game.current).cards.ids),
            )
            self._retired[game.id] = {card: Retired(name, last) for card, name, last in rows}
            self._current[game.id] = cards


async def _lock_current(db: Connection, game: Game) -> tuple[str | None, bool]:
    """The current set, and whether it came with a release. There may be no row yet to lock."""
    await db.execute("SELECT pg_advisory_xact_lock($1)", _LOCK)
    query = "SELECT card_set, shipped FROM current_card_sets WHERE game = $1"
    row = await db.fetchrow(query, game.id)
    return (row["card_set"], row["shipped"]) if row else (None, True)


async def _make_current(
    db: Connection, game: Game, cards: PublishedSet, now_ms: int, *, is_shipped: bool
) -> None:
    """Even a return to an earlier set gets a leaf, so the last leaf names the current set."""
    changed = await db.fetchval(
        """WITH stored AS (
               INSERT INTO card_sets (game, id, body, published_ms) VALUES ($1, $2, $3, $4)
               ON CONFLICT DO NOTHING
           )
           INSERT INTO current_card_sets AS was (game, card_set, shipped) VALUES ($1, $2, $5)
           ON CONFLICT (game) DO UPDATE SET card_set = $2, shipped = $5 WHERE was.card_set <> $2
           RETURNING true""",
        game.id,
        cards.id,
        cards.body.decode(),
        now_ms,
        is_shipped,
    )
    if changed:
        await add_leaf(db, CardSetLeaf(now_ms, game.id, cards.id))
        announce(TOPIC)
