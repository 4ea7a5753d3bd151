"""What support does about one player."""

from typing import Annotated

import msgspec

from flipledger.events.database import Pool
from flipledger.service.accounts import Reports, ReportsPage, Suspension, list_reports
from flipledger.service.api.access import Access
from flipledger.service.api.routing import Routes
from flipledger.service.monitoring import FlowQuery, Flows, one_way_flows
from flipledger.service.operations import Moderation
from flipledger.service.runtime import Clock, Id
from flipledger.service.trail import Explained

routes = Routes("Operators")

_UNTIL_LIFTED = Suspension()


class ImposedName(Explained, frozen=True):
    name: Annotated[str, msgspec.Meta(examples=["Brave Otter"])]


@routes.post("/v1/operator/players/{player_id}/rename", Access.SUPPORT, 204)
async def rename_player(moderation: Moderation, player_id: Id, body: ImposedName) -> None:
    """Change a player's display name. The log says that it was changed, and not to what."""
    await moderation.rename(player_id, body.name)


@routes.post("/v1/operator/players/{player_id}/suspend", Access.SUPPORT, 204)
async def suspend_player(
    moderation: Moderation, player_id: Id, body: Suspension = _UNTIL_LIFTED
) -> None:
    """Refuse a player's requests and take them off the boards. Their clocks run as ever.

    They can still read the rules, export their data and erase themselves.
    """
    await moderation.suspend(player_id, body)


@routes.post("/v1/operator/players/{player_id}/reinstate", Access.SUPPORT, 204)
async def reinstate_player(moderation: Moderation, player_id: Id) -> None:
    """End a suspension."""
    await moderation.reinstate(player_id)


@routes.post("/v1/operator/players/{player_id}/revoke_tokens", Access.SUPPORT, 204)
async def revoke_tokens(moderation: Moderation, player_id: Id) -> None:
    """End all of a player's tokens. They can come back with their recovery code or login."""
    await moderation.revoke_tokens(player_id)


@routes.get("/v1/operator/reports", Access.SUPPORT)
async def get_reports(pool: Pool, query: ReportsPage) -> Reports:
    """What players have reported of one another, newest first."""
    return await list_reports(pool, query)


@routes.get("/v1/operator/flows", Access.SUPPORT)
async def list_flows(pool: Pool, clock: Clock, query: FlowQuery) -> Flows:
    """Who may be feeding whom in the last `days`. A better player looks like that too.

    `receivers` ranks players by what they got from accounts that gave to few others.

    `flows` are pairs of which one lost cards to the other in `min_matches` matches, where those are
    `min_share` of the cards that passed between them.
    """
    return await one_way_flows(pool, clock(), query)
