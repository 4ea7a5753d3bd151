"""An operator's actions on a match, on a game, and on the whole service."""

from typing import Annotated

import msgspec

from flipledger.engine.games import find_game
from flipledger.engine.terms import Data, Json, Rejected
from flipledger.events.database import Pool
from flipledger.service import operations
from flipledger.service.api.access import Access
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.catalog import ChangedRules, game_at
from flipledger.service.lobby import set_keeps_paused
from flipledger.service.log import KeyRotation, SigningKeys, signing_keys
from flipledger.service.matches import Matches
from flipledger.service.monitoring import Alarm, Alarms
from flipledger.service.runtime import Clock, Id, not_found
from flipledger.service.settlement import Settler
from flipledger.service.trail import Explained

routes = Routes("Operators")

# Room for the largest set, however its JSON is spaced and escaped.
MAX_UPLOAD_BYTES = 2 * 2**20


class NewCardSet(Explained, frozen=True):
    """`set` has `cards` and, optionally, `starter_deck` and the game's other lists."""

    game: str
    set: Json


class VoidReason(Data, frozen=True):
    """The reason is published in the log for ever, so it should name nobody."""

    reason: Annotated[str, msgspec.Meta(min_length=1, max_length=200)]


class NewKey(Explained, frozen=True):
    """`key` is a verifier key whose private half is in the key file of every node."""

    key: str


class Rebuilt(msgspec.Struct):
    """`corrected` counts the rows of each table that were wrong."""

    corrected: dict[str, int]


@routes.post("/v1/operator/matches/{match_id}/audit", Access.OPERATOR)
async def audit_again(
    pool: Pool, matches: Matches, settler: Settler, match_id: Id
) -> operations.Inspection:
    """Audit a quarantined match again. It settles if it passes, and otherwise says why not.

    A match that was stopped before its end cannot pass: void it.
    """
    header = await matches.header(match_id)
    await settler.audit_again(match_id)
    await matches.await_audit(match_id)
    return await operations.inspection_of(pool, header)


@routes.post("/v1/operator/matches/{match_id}/void", Access.OPERATOR)
async def void_match(
    pool: Pool, matches: Matches, voids: operations.Voids, match_id: Id, body: VoidReason
) -> operations.Inspection:
    """End an unsettled match with no result. Its stakes are freed and its seeds revealed."""
    if not body.reason.strip() or not body.reason.isprintable():
        raise Rejected("invalid_body", "body.reason: one line of text")
    await voids.void(header := await matches.header(match_id), body.reason)
    return await operations.inspection_of(pool, header)


@routes.post("/v1/operator/alarms/{game}/{monitor}/acknowledge", Access.OPERATOR)
async def acknowledge_alarm(alarms: Alarms, game: Id, monitor: Id) -> Alarm:
    """Close a fairness alarm. Its monitor starts afresh, and the alarm stays on public record."""
    if monitor not in game_at(game).monitors():
        raise not_found("monitor", monitor)
    return await alarms.acknowledge(game, monitor)


@routes.post("/v1/operator/card_sets", Access.OPERATOR, 201, 200, max_body_bytes=MAX_UPLOAD_BYTES)
async def publish_card_set(
    request: RequestContext, publishing: operations.Publishing, body: NewCardSet
) -> operations.Publication:
    """Make a card set the current one. Open and past matches keep theirs.

    The body is at most 2 MiB. The answer is 200 if that set is current already.
    """
    publication = await publishing.publish(find_game(body.game), body.set)
    return request.created((publication, publication.set != publication.previous))


@routes.post("/v1/operator/games/{game}/accept_rules", Access.OPERATOR, 204)
async def accept_rules(changed_rules: ChangedRules, game: Id) -> None:
    """Deal a game again, although a released version of its rules was changed.

    Its earlier matches no longer stop it. Those that do not replay stay damaged, and fail audits.
    """
    await changed_rules.accept(game_at(game).id)


@routes.post("/v1/operator/rotate_key", Access.OPERATOR)
async def rotate_key(pool: Pool, rotation: KeyRotation, body: NewKey) -> SigningKeys:
    """Sign with another key from now on. The old one vouches for it in the log."""
    await rotation.rotate(body.key)
    return await signing_keys(pool)


@routes.post("/v1/operator/replace_lost_key", Access.OPERATOR)
async def replace_lost_key(pool: Pool, rotation: KeyRotation, body: NewKey) -> SigningKeys:
    """Sign with another key from now on, when the old one is lost and cannot vouch for it.

    The log shows the break. Auditors and clients fail their checks until they are given the new
    key.
    """
    await rotation.replace_lost(body.key)
    return await signing_keys(pool)


@routes.post("/v1/operator/pause_keeps", Access.OPERATOR, 204)
async def pause_keeps(pool: Pool, clock: Clock) -> None:
    """Stop dealing Keeps matches. Those in play go on, and settle."""
    await set_keeps_paused(pool, clock(), paused=True)


@routes.post("/v1/operator/resume_keeps", Access.OPERATOR, 204)
async def resume_keeps(pool: Pool, clock: Clock) -> None:
    """Deal Keeps matches again."""
    await set_keeps_paused(pool, clock(), paused=False)


@routes.post("/v1/operator/rebuild", Access.OPERATOR)
async def rebuild(pool: Pool, clock: Clock) -> Rebuilt:
    """Recompute every projection from the log and the ledger, while play goes on."""
    return Rebuilt(await operations.rebuild_projections(pool, clock))


@routes.post("/v1/operator/recover", Access.OPERATOR)
async def recover(recovery: operations.Recovery) -> operations.Recovered:
    """Retire every seed after a restore that lost data, because players may know them.

    This starts a new log origin, voids the matches in play, empties the lobby and retires every
    ticket. The node must be in maintenance, and every node stays in maintenance until this has
    finished. If it fails, run it again.
    """
    return await recovery.recover()
