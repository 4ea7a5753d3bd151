"""Finding a player, and what support does about them."""

from functools import partial
from typing import Annotated

import msgspec

from flipledger.client import staff_documents as documents
from flipledger.events.database import Pool
from flipledger.service import accounts, operations
from flipledger.service.accounts import JwtVerifier, Suspension
from flipledger.service.api.access import Access
from flipledger.service.api.downloads import Download, Downloads
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.matches import HistoryPage, Matches
from flipledger.service.operations import BelongingsPage, Moderation
from flipledger.service.runtime import Clock, Id
from flipledger.service.text import Line
from flipledger.service.trail import Explained

routes = Routes("Operators")


class NotedSuspension(Suspension, frozen=True):
    """The player is shown `reason` and `until_ms`. `note` goes only into the staff's trail.

    With no `until_ms`, it lasts until staff end it.
    """

    note: Line | None = None


class NewWayBack(Explained, frozen=True):
    """Set `unlink` to agree that the player's login ends when they use the code."""

    unlink: bool = False


class ImposedName(Explained, frozen=True):
    name: Annotated[str, msgspec.Meta(examples=["Brave Otter"])]


_UNTIL_LIFTED, _FOR_A_GUEST = NotedSuspension(), NewWayBack()


@routes.get("/v1/operator/players", Access.LOOKUP)
async def search_players(
    pool: Pool, logins: JwtVerifier, query: accounts.PlayerQuery
) -> accounts.FoundPlayers:
    """Find players by `q` or by `subject`. Exact matches come first.

    `q` ignores case and accents. An erased player is found only by id or tag.
    """
    return await accounts.search_players(pool, logins, query)


@routes.get("/v1/operator/players/{player_id}", Access.LOOKUP)
async def get_player_record(
    request: RequestContext, pool: Pool, clock: Clock, player_id: Id
) -> documents.PlayerRecord:
    """Get everything about one player, except what a match in play hides."""
    return await operations.record_of(pool, request.staff, player_id, clock())


@routes.get("/v1/operator/players/{player_id}/copies", Access.LOOKUP)
async def list_player_copies(
    pool: Pool, player_id: Id, query: BelongingsPage
) -> documents.PlayerCopies:
    """List a player's copies, newest first."""
    return await operations.copies_of(pool, player_id, query)


@routes.get("/v1/operator/players/{player_id}/ledger", Access.LOOKUP)
async def list_player_moves(
    request: RequestContext, pool: Pool, player_id: Id, query: BelongingsPage
) -> documents.PlayerLedger:
    """List each copy that came to a player or left them, with the reason, newest first."""
    return await operations.ledger_of(pool, request.staff, player_id, query)


@routes.get("/v1/operator/players/{player_id}/payments", Access.LOOKUP)
async def list_player_payments(
    pool: Pool, player_id: Id, query: BelongingsPage
) -> documents.PlayerPayments:
    """List each change of a player's balances, newest first."""
    return await operations.payments_of(pool, player_id, query)


@routes.get("/v1/operator/players/{player_id}/matches", Access.LOOKUP)
async def list_player_matches(
    pool: Pool, player_id: Id, query: HistoryPage
) -> documents.PlayerMatches:
    """List a player's matches, newest first."""
    return await operations.matches_of(pool, player_id, query)


@routes.post("/v1/operator/players/{player_id}/export", Access.SUPPORT)
async def export_player(
    pool: Pool, downloads: Downloads, player_id: Id
) -> Download[operations.Export]:
    """Export a player's own data, to pass on to them.

    It lacks the saved entry and the campaign of any game in which they have a match open.
    """
    await accounts.refuse_erased(pool, player_id)
    fill = partial(operations.export_player, pool, player_id, for_staff=True)
    return await downloads.make(player_id, fill)


@routes.delete("/v1/operator/players/{player_id}", Access.SUPPORT, 204)
async def erase_player(pool: Pool, clock: Clock, matches: Matches, player_id: Id) -> None:
    """Erase a player for good. If they are suspended, their login stays barred."""
    await accounts.refuse_erased(pool, player_id)
    await operations.erase(pool, clock, matches, player_id)


@routes.post("/v1/operator/players/{player_id}/rename", Access.SUPPORT, 204)
async def rename_player(
    request: RequestContext, moderation: Moderation, player_id: Id, body: ImposedName
) -> None:
    """Change a player's display name. The public log records the change, but not the name."""
    request.note(former_name=await moderation.rename(player_id, body.name))


@routes.post("/v1/operator/players/{player_id}/suspend", Access.SUPPORT, 204)
async def suspend_player(
    moderation: Moderation, player_id: Id, body: NotedSuspension = _UNTIL_LIFTED
) -> None:
    """Refuse a player's requests, and take them off the boards. Their clocks keep running.

    They can still read the rules, export their data and erase themselves.
    """
    await moderation.suspend(player_id, body)


@routes.post("/v1/operator/players/{player_id}/reinstate", Access.SUPPORT, 204)
async def reinstate_player(moderation: Moderation, player_id: Id) -> None:
    """End a suspension."""
    await moderation.reinstate(player_id)


@routes.post("/v1/operator/players/{player_id}/revoke_tokens", Access.SUPPORT, 200, 204)
async def revoke_tokens(moderation: Moderation, player_id: Id) -> documents.WayBack | None:
    """End all of a player's tokens, and any unused one-time code.

    The answer is 204 if they can come back with their recovery code or login. If they have neither,
    the answer has a new one-time code.
    """
    return await moderation.revoke_tokens(player_id)


@routes.post("/v1/operator/players/{player_id}/way_back", Access.SUPPORT)
async def give_way_back(
    moderation: Moderation, player_id: Id, body: NewWayBack = _FOR_A_GUEST
) -> documents.WayBack:
    """Make a code that signs a player in once, within a day. It replaces any earlier one.

    Using it ends their tokens, recovery code and login, and they can then set a new code.
    """
    return await moderation.give_way_back(player_id, unlink=body.unlink)
