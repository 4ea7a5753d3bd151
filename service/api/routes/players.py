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
    """Who you are, your next ticket for each game, and what to resume or watch."""
    return await resuming.me(request.player)


@routes.patch("/v1/me", Access.PLAYER)
async def rename_me(
    request: RequestContext, pool: Pool, clock: Clock, names: Names, body: NewName
) -> Person:
    """Change your display name, three times at once and then every eight hours. Your tag stays."""
    async with pool.transaction() as db:
        return await accounts.rename(db, request.player, names.clean(body.name), clock())


@routes.get("/v1/names/random", Access.OPEN)
async def make_up_name(names: Names) -> NewName:
    """A made-up name that is sure to be accepted."""
    return NewName(names.make_up())


@routes.get("/v1/me/export", Access.ACCOUNT)
async def export_me(request: RequestContext, pool: Pool, downloads: Downloads) -> Download[Export]:
    """All that the service holds about you. Each match's full record is its bundle."""
    return await downloads.make(request.player, partial(export_player, pool, request.player))


@routes.delete("/v1/me", Access.ACCOUNT, 204)
async def erase_me(request: RequestContext, pool: Pool, clock: Clock, matches: Matches) -> None:
    """Erase your name, tokens, keys and login for good. The Keeper finishes any open match.

    Matches, receipts and the ledger know you only by an opaque id, so every proof still holds.
    """
    await erase(pool, clock, matches, request.player)


@routes.get("/v1/players", Access.PLAYER)
async def find_players(pool: Pool, query: TagQuery) -> People:
    """The player with a tag, to invite them. Case, spaces and all up to a `#` are ignored."""
    return await accounts.players_tagged(pool, query.tag)


@routes.get("/v1/me/blocks", Access.PLAYER)
async def get_blocks(request: RequestContext, pool: Pool) -> People:
    """The players that you have blocked, of whom there may be 1,000."""
    return await accounts.blocked_by(pool, request.player)


@routes.put("/v1/me/blocks/{player}", Access.PLAYER, 204)
async def block_player(request: RequestContext, challenges: Challenges, player: Id) -> None:
    """Allow no invitation, rematch or pairing between the two of you. They are not told."""
    await challenges.block(request.player, player)


@routes.delete("/v1/me/blocks/{player}", Access.PLAYER, 204)
async def unblock_player(request: RequestContext, pool: Pool, player: Id) -> None:
    """End your block of a player."""
    await accounts.unblock(pool, request.player, player)


@routes.post("/v1/reports", Access.PLAYER, 201, 200)
async def report_player(
    request: RequestContext, pool: Pool, clock: Clock, body: accounts.NewReport
) -> Report:
    """Tell the service's staff about a player. They are not told who did."""
    return request.created(await accounts.make_report(pool, request.player, body, clock()))
