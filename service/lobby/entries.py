"""A player's saved entry: the deck or team that their joins bring when they name none."""

from flipledger.engine.terms import Data
from flipledger.service.accounts.careers import lock_career
from flipledger.service.catalog.games import game_at
from flipledger.service.ids import Id
from flipledger.service.lobby.joins import check_entry, read_options
from flipledger.service.shapes import GameEntry
from flipledger.service.web.routing import Access, Call, Routes

routes = Routes()


class SavedEntry(Data, frozen=True):
    entry: GameEntry | None


@routes.put("/v1/me/entry/{game}", Access.PLAYER)
async def save_entry(call: Call, game: Id, body: SavedEntry) -> SavedEntry:
    """Save the entry for joins that name none; null goes back to the game's default."""
    node, found, saved = call.node, game_at(game), None
    async with node.transaction() as db:
        career = await lock_career(node, db, found, call.player)
        if body.entry is not None:
            options = read_options(found, None)
            saved = (await check_entry(node, db, found, career, options, body.entry)).asked
        await db.execute(
            "UPDATE careers SET saved_entry = $3 WHERE player_id = $1 AND game = $2",
            call.player,
            game,
            saved,
        )
    return SavedEntry(saved)
