"""A player's copies, and the history of any copy."""

from flipledger.events.database import Pool
from flipledger.service import collection
from flipledger.service.api.access import Access
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.catalog import game_at
from flipledger.service.matches import Matches
from flipledger.service.runtime import Id

routes = Routes("Collection")


@routes.get("/v1/me/collection/{game}", Access.PLAYER)
async def get_collection(
    request: RequestContext,
    collections: collection.Collections,
    game: Id,
    query: collection.CollectionPage,
) -> collection.OwnedCopies:
    """List the copies that you own.

    If they no longer make a deck, the list includes the cards that the game gives you as relief
    that day.
    """
    return await collections.read(game_at(game), request.player, query)


@routes.get("/v1/copies/{copy_id}", Access.ANYONE)
async def get_copy(
    pool: Pool, matches: Matches, copy_id: Id, query: collection.StepsPage
) -> collection.CopyHistory:
    """Get the history of a copy of a card: how it was made, and each time that it changed hands."""
    return await collection.read_copy(pool, copy_id, query, matches.deciding_events)
