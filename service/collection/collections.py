"""A player's collection: their first cards, and what they own."""

from dataclasses import dataclass

from flipledger.client import documents
from flipledger.client.documents import Collection
from flipledger.engine.games import Game
from flipledger.events.database import Connection, Pool
from flipledger.service.careers import Career, create_career, draw_ticket, lock_careers
from flipledger.service.catalog import CardSets, find_offered
from flipledger.service.collection.balances import balances_of
from flipledger.service.collection.holdings import relieve
from flipledger.service.collection.ledger import grant
from flipledger.service.runtime import Clock, CopyCursor, Limit, Page
from flipledger.service.settings import Settings


class CollectionPage(Page[CopyCursor], frozen=True, kw_only=True):
    limit: Limit = 1000


class OwnedCopies(Collection, frozen=True):
    next_cursor: str | None


@dataclass(eq=False)
class Collections:
    _pool: Pool
    _clock: Clock
    _settings: Settings
    _card_sets: CardSets

    async def enrol(self, db: Connection, game_id: str, player: str) -> None:
        """Give a player their first tickets and first cards, unless they have had them."""
        game, now_ms = find_offered(self._settings, game_id), self._clock()
        if await create_career(db, game.id, player, now_ms):
            if game.current.shop.offers:
                await draw_ticket(db, game.id, player, now_ms)
            cards = self._card_sets.rules(game).cards
            first = [*cards.starter_deck, *cards.starter_extras]
            await grant(db, game.id, player, first, "welcome", now_ms)

    async def lock(self, db: Connection, game: Game, player: str) -> Career:
        """Lock one player's career, and enrol them first if they have none in this game."""
        careers = await lock_careers(db, game.id, [player])
        if player not in careers:
            await self.enrol(db, game.id, player)
            careers = await lock_careers(db, game.id, [player])
        return careers[player]

    async def read(self, game: Game, player: str, page: CollectionPage) -> OwnedCopies:
        async with self._pool.transaction() as db:
            if game.id in self._settings.offered_games():
                career = await self.lock(db, game, player)
                await relieve(db, self._card_sets.rules(game), career, self._clock())
            rows = await db.fetch(
                """SELECT id, card, reserved_by IS NOT NULL FROM copies
                   WHERE owner = $1 AND game = $2 AND id > $3 ORDER BY id LIMIT $4""",
                player,
                game.id,
                (page.cursor or "").removesuffix("~"),
                page.limit + 1,
            )
            balances = await balances_of(db, game.id, player, game.current.shop.currencies)
        retired = self._card_sets.retired(game)
        owned = [documents.Copy(copy, card, held, retired.get(card)) for copy, card, held in rows]
        copies, next_cursor = page.cut(owned, lambda copy: f"{copy.id}~")
        return OwnedCopies(copies, balances, next_cursor)
