"""A player's own account, and what they can do about other players."""

from functools import partial
from typing import Annotated

import msgspec

from flipledger.client.documents import Me, Person, Report
from flipledger.engine.terms import Data
from flipledger.events.database import Pool
from flipledger.service import accounts
from flipledger.service.accounts import Names, People
from flipledger.service.api.access import Access
from flipledger.service.api.downloads import Download, Downloads
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.lobby import Challenges, Resuming
from flipledger.service.matches import Matches
from flipledger.service.operations import Export, erase, export_player
from flipledger.service.runtime import Clock, Id

routes = Routes("Players")


class NewName(Data, frozen=True):
    name: Annotated[str, msgspec.Meta(examples=["Brave Otter"])]


class TagQuery(msgspec.Struct):
    tag: Annotated[Id, msgspec.Meta(examples=["7KD4MX"])]


@routes.get("/v1/me", Access.PLAYER)
async def get_me(request: RequestContext, resuming: Resuming) -> Me:
    """Get your account, your next ticket for each game, and any match to resume or watch."""
    return await resuming.me(request.player)


@routes.patch("/v1/me", Access.PLAYER)
async def rename_me(
    request: RequestContext, pool: Pool, clock: Clock, names: Names, body: NewName
) -> Person:
    """Change your display name. Your tag stays the same.

    You can do so three times in a row, and after that once every eight hours.
    """
    async with pool.transaction() as db:
        return await accounts.rename(db, request.player, names.clean(body.name), clock())


@routes.get("/v1/names/random", Access.OPEN)
async def make_up_name(names: Names) -> NewName:
    """Get a made-up name that is sure to be accepted."""
    return NewName(names.make_up())


@routes.get("/v1/me/export", Access.ACCOUNT)
async def export_me(request: RequestContext, pool: Pool, downloads: Downloads) -> Download[Export]:
    """Export all that the service holds about you. A match's full record is in its bundle."""
    return await downloads.make(request.player, partial(export_player, pool, request.player))


@routes.delete("/v1/me", Access.ACCOUNT, 204)
async def erase_me(request: RequestContext, pool: Pool, clock: Clock, matches: Matches) -> None:
    """Erase your name, tokens, keys and login for good. The Keeper finishes any open match.

    Matches, receipts and the ledger know you only by an opaque id, so every proof still holds.
    """
    await erase(pool, clock, matches, request.player)


@routes.get("/v1/players", Access.PLAYER)
async def find_players(pool: Pool, query: TagQuery) -> People:
    """Find a player by their tag, in order to invite them.

    Case and spaces are ignored, and so is everything up to a `#`.
    """
    return await accounts.players_tagged(pool, query.tag)


@routes.get("/v1/me/blocks", Access.PLAYER)
async def get_blocks(request: RequestContext, pool: Pool) -> People:
    """List the players that you have blocked. You can block up to 1,000."""
    return await accounts.blocked_by(pool, request.player)


@routes.put("/v1/me/blocks/{player}", Access.PLAYER, 204)
async def block_player(request: RequestContext, challenges: Challenges, player: Id) -> None:
    """Prevent invitations, rematches and pairings between you and a player. They are not told."""
    await challenges.block(request.player, player)


@routes.delete("/v1/me/blocks/{player}", Access.PLAYER, 204)
async def unblock_player(request: RequestContext, pool: Pool, player: Id) -> None:
    """Unblock a player."""
    await accounts.unblock(pool, request.player, player)


@routes.post("/v1/reports", Access.PLAYER, 201, 200)
async def report_player(
    request: RequestContext, pool: Pool, clock: Clock, body: accounts.NewReport
) -> Report:
    """Report a player to the service's staff. The player is not told who reported them."""
    return request.created(await accounts.make_report(pool, request.player, body, clock()))
