"""Leaderboards and statistics."""

from flipledger.client.documents import Stats
from flipledger.events.database import Pool
from flipledger.service import careers
from flipledger.service.api.access import Access
from flipledger.service.api.routing import Routes
from flipledger.service.catalog import game_at
from flipledger.service.runtime import Id
from flipledger.service.settings import Settings

routes = Routes("Leaderboards")


@routes.get("/v1/leaderboards/{game}", Access.ANYONE)
async def get_board(pool: Pool, game: Id, query: careers.RankingPage) -> careers.Board:
    """List the players who have a rated result against another person, best first.

    `season` selects that season's board. `around` selects the rows above and below one player, and
    the list is empty if that player is not on the board.
    """
    return await careers.rating_board(pool, game_at(game).id, query)


@routes.get("/v1/leaderboards/{game}/accuracy", Access.ANYONE)
async def get_accuracy_board(
    pool: Pool, settings: Settings, game: Id, query: careers.AccuracyPage
) -> careers.AccuracyBoard:
    """Rank the players who have made enough calls by the share that were right."""
    return await careers.accuracy_board(pool, game_at(game).id, query, settings.accuracy_min_calls)


@routes.get("/v1/players/{player_id}/stats/{game}", Access.ANYONE)
async def get_stats(pool: Pool, player_id: Id, game: Id) -> Stats:
    """Get a player's results against each kind of opponent, and the accuracy of their calls."""
    return await careers.stats_of(pool, player_id, game_at(game).id)
