"""Making, finding and answering challenges, and rematches."""

from functools import partial
from typing import Annotated

import msgspec

from flipledger.client.documents import Challenge
from flipledger.events.database import Pool
from flipledger.service import lobby
from flipledger.service.api.access import Access
from flipledger.service.api.requests import LongPolls, RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.matches import Matches
from flipledger.service.runtime import NEWEST, Clock, Id, Page, Wait, id_pattern, matching

routes = Routes("Joining")


class ChallengeQuery(Wait, frozen=True):
    version: int | None = None


class ChallengeList(msgspec.Struct):
    challenges: list[Challenge]
    next_cursor: str | None


ChallengesPage = Page[Annotated[str, matching(id_pattern("c"))]]


@routes.post("/v1/challenges", Access.PLAYER, 201, 200)
async def make_challenge(
    request: RequestContext,
    joins: lobby.Joins,
    challenges: lobby.Challenges,
    body: lobby.NewChallenge,
) -> Challenge:
    """Offer a match. It replaces anything else that you are waiting for in this game."""
    body = await joins.with_ticket(request.player, body, request.idempotency_key, request.path)
    return request.created(await challenges.make(request.player, body))


@routes.get("/v1/challenges", Access.PLAYER)
async def list_challenges(
    request: RequestContext, pool: Pool, clock: Clock, query: ChallengesPage
) -> ChallengeList:
    """List the open challenges that you made, are invited to or are seated at, newest first."""
    found = await lobby.open_challenges(
        pool, request.player, clock(), query.cursor or NEWEST, query.limit + 1
    )
    return ChallengeList(*query.cut(found, lambda challenge: challenge.id))


@routes.get("/v1/challenges/{challenge_id}", Access.ANYONE)
async def get_challenge(
    request: RequestContext,
    challenges: lobby.Challenges,
    polls: LongPolls,
    challenge_id: Id,
    query: ChallengeQuery,
) -> Challenge:
    """Get a challenge. Anybody who has its id may read it.

    With `wait_s`, the answer waits until the challenge closes, or until its `version` differs from
    the one that you give.
    """
    challenge = await polls.wait(
        request,
        challenge_id,
        query.wait_s,
        partial(challenges.find, challenge_id, request.caller.player),
        lambda it: it.status != "open" or query.version not in (None, it.version),
    )
    if request.caller.staff or request.caller.player in challenge.invited:
        return challenge
    return msgspec.structs.replace(challenge, reference=None)


@routes.post("/v1/challenges/{challenge_id}/accept", Access.PLAYER)
async def accept_challenge(
    request: RequestContext, challenges: lobby.Challenges, challenge_id: Id, body: lobby.SeatedJoin
) -> Challenge:
    """Take a seat. Your join must name the same options as the challenge.

    `match_id` is set once every seat is taken. If you are seated already, even as the challenge's
    maker, you can move by naming another `seat`.
    """
    return await challenges.accept(request.player, challenge_id, body)


@routes.post("/v1/challenges/{challenge_id}/start", Access.PLAYER)
async def start_challenge(
    request: RequestContext, challenges: lobby.Challenges, challenge_id: Id
) -> Challenge:
    """Deal your challenge now, with the AI in the empty seats. A match with the AI is unrated."""
    return await challenges.start(request.player, challenge_id)


@routes.post("/v1/challenges/{challenge_id}/decline", Access.PLAYER)
async def decline_challenge(
    request: RequestContext, challenges: lobby.Challenges, challenge_id: Id
) -> Challenge:
    """Decline your invitation. The challenge closes once every invited player has declined."""
    return await challenges.decline(request.player, challenge_id)


@routes.delete("/v1/challenges/{challenge_id}", Access.PLAYER)
async def cancel_challenge(
    request: RequestContext, challenges: lobby.Challenges, challenge_id: Id
) -> Challenge:
    """Cancel your challenge, or leave your seat at somebody else's.

    If it has been dealt, the refusal carries the match's id.
    """
    return await challenges.cancel(request.player, challenge_id)


@routes.post("/v1/matches/{match_id}/rematch", Access.PLAYER, 201, 200)
async def rematch(
    request: RequestContext,
    joins: lobby.Joins,
    challenges: lobby.Challenges,
    matches: Matches,
    match_id: Id,
    body: lobby.Join,
) -> Challenge:
    """Challenge the same rival again, or accept their offer if they asked first.

    The options default to those of that match, except that you must ask again for Keeps and for a
    rated match.
    """
    body = await joins.with_ticket(request.player, body, request.idempotency_key, request.path)
    header = await matches.header(match_id)
    return request.created(await challenges.rematch(request.player, header, body))
