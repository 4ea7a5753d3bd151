"""A player's campaigns."""

from flipledger.service.api.access import Access
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.catalog import game_at
from flipledger.service.lobby import CampaignDocument, Campaigns, Chronicle, ChroniclePage
from flipledger.service.runtime import Id

routes = Routes("Campaigns")


@routes.get("/v1/me/campaign/{game}", Access.PLAYER)
async def get_campaign(request: RequestContext, campaigns: Campaigns, game: Id) -> CampaignDocument:
    """Get your progress in a game's campaign, and what you may play next."""
    return await campaigns.progress(game_at(game), request.player)


@routes.get("/v1/me/chronicle/{game}", Access.PLAYER)
async def get_chronicle(
    request: RequestContext, campaigns: Campaigns, game: Id, query: ChroniclePage
) -> Chronicle:
    """List the matches that your campaign remembers, newest first."""
    return await campaigns.chronicle(game_at(game), request.player, query)
