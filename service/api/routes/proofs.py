"""Receipts, bundles, and the log with its keys."""

from typing import Annotated

import msgspec

from flipledger.audit import bundles
from flipledger.audit.tlog.quorum import Cosigned
from flipledger.audit.tlog.tiles import Tile
from flipledger.client.shapes import shaped_like
from flipledger.engine.terms import Json
from flipledger.events.database import Pool
from flipledger.service.api.access import Access
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.log import (
    Sequencer,
    SigningKeys,
    cosigned_since,
    read_tile,
    require_origin,
    signing_keys,
)
from flipledger.service.matches import Matches, not_your_match
from flipledger.service.runtime import Id, not_found
from flipledger.service.settlement import Receipts

routes = Routes("Proofs")


@routes.get("/v1/matches/{match_id}/receipt", Access.ANYONE)
async def get_receipt(matches: Matches, receipts: Receipts, match_id: Id) -> str:
    """Get the receipt of a settled or void match, as a C2SP signed note."""
    return await receipts.note(await matches.header(match_id))


@routes.get("/v1/matches/{match_id}/bundle", Access.TOKEN)
async def get_bundle(
    request: RequestContext, matches: Matches, receipts: Receipts, match_id: Id
) -> Annotated[Json, shaped_like(bundles.Bundle)]:
    """Get all that `flipledger audit` needs to verify a settled or void match offline.

    A bundle shows every deck in full, so only the match's players and staff get it. An auditor or
    an operator can also get the bundle of a quarantined match.
    """
    header, caller = await matches.header(match_id), request.caller
    if not caller.staff and caller.player not in header.players:
        raise not_your_match()
    return await receipts.bundle(header, even_if_quarantined=Access.AUDITOR.admits(caller))


@routes.get("/v1/audit/key", Access.ANYONE)
async def get_keys(pool: Pool) -> SigningKeys:
    """List the keys that receipts and checkpoints are signed with."""
    return await signing_keys(pool)


@routes.get("/v1/log/checkpoint", Access.OPEN)
async def get_checkpoint(sequencer: Sequencer) -> str:
    """Get a C2SP checkpoint that covers everything done before this request."""
    return await sequencer.latest()


@routes.get("/v1/log/tile/{tile:.+}", Access.OPEN)
async def get_tile(pool: Pool, tile: str) -> bytes:
    """Get a C2SP tile: `L/N` for hashes or `entries/N` for leaves, with `.p/W` if it is partial."""
    wanted = Tile.parse(tile)
    data = await read_tile(pool, wanted) if wanted else b""
    if not data:
        raise not_found("tile", tile)
    return data


class Since(msgspec.Struct):
    old_size: Annotated[int, msgspec.Meta(ge=0, lt=2**53)] = 0


@routes.get("/v1/log/cosigned", Access.OPEN)
async def get_cosigned(pool: Pool, query: Since) -> Cosigned:
    """Get each witness's latest cosigned checkpoint, with a consistency proof from `old_size`."""
    return await cosigned_since(pool, query.old_size)


@routes.get("/v1/logs/{origin_hash}/checkpoint", Access.OPEN)
async def get_checkpoint_of_origin(pool: Pool, sequencer: Sequencer, origin_hash: Id) -> str:
    """Get the checkpoint, if `origin_hash` is the hex SHA-256 of the log's present origin."""
    note = await sequencer.latest()
    await require_origin(pool, origin_hash)
    return note


@routes.get("/v1/logs/{origin_hash}/tile/{tile:.+}", Access.OPEN, immutable=True)
async def get_tile_of_origin(pool: Pool, origin_hash: Id, tile: str) -> bytes:
    """Get a tile that may be cached for ever, since a recovery gives the log another origin."""
    data = await get_tile(pool, tile)
    # Checked last, so that a recovery in between cannot put its tiles under the old origin.
    await require_origin(pool, origin_hash)
    return data
