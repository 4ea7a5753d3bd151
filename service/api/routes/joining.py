"""A player's saved entry, matches against the AI, and the queue."""

from functools import partial
from typing import Any

from flipledger.client.documents import Match, QueuePlace
from flipledger.service.api.access import Access
from flipledger.service.api.requests import LongPolls, RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.catalog import game_at
from flipledger.service.lobby import (
    Entries,
    HouseMatches,
    Join,
    Joins,
    KeeperTerms,
    Queue,
    SavedEntry,
    SavedEntryOutput,
)
from flipledger.service.matches import Matches
from flipledger.service.runtime import Id, Wait

routes = Routes("Joining")


@routes.put("/v1/me/entry/{game}", Access.PLAYER)
async def save_entry(
    request: RequestContext, entries: Entries, game: Id, body: SavedEntry
) -> SavedEntryOutput:
    """Save the entry, such as a deck, that you bring when a join names none.

    It also applies to such a join that is waiting already. Null restores the game's default.
    """
    return await entries.save(game_at(game), request.player, body)


@routes.post("/v1/matches", Access.PLAYER, 201, 200)
async def start_match(
    request: RequestContext, joins: Joins, house: HouseMatches, matches: Matches, body: Join
) -> Match[Any]:
    """Start a match against the AI.

    A deal is final. While you have a match open against the AI, the answer is 200 with that match,
    whatever entry or options the join names.
    """
    body = await joins.with_ticket(request.player, body, request.idempotency_key, request.path)
    match_id = request.created(await house.start(request.player, body))
    return (await matches.read(match_id, request.player)).document()


@routes.post("/v1/queue", Access.PLAYER)
async def join_queue(request: RequestContext, joins: Joins, queue: Queue, body: Join) -> QueuePlace:
    """Join the queue for a rival with the same options. Matches from the queue are always rated.

    Sending the same join again keeps your place. You lose it after 30 s with no request and no open
    socket.
    """
    body = await joins.with_ticket(request.player, body, request.idempotency_key, request.path)
    return await queue.join(request.player, body)


@routes.get("/v1/queue/{game}", Access.PLAYER)
async def get_queue(
    request: RequestContext, queue: Queue, polls: LongPolls, game: Id, query: Wait
) -> QueuePlace:
    """Get your place in the queue.

    With `wait_s`, the answer waits for a match, or for the Keeper to be offered.
    """
    read = partial(queue.place_of, request.player, game_at(game).id)
    first = await read()
    if first.keeper_offer_ms is None or not query.wait_s:
        return first
    until_offer_s = (first.keeper_offer_ms + 1 - first.now_ms) / 1000
    wait_s = query.wait_s if first.keeper_offered else min(query.wait_s, until_offer_s)
    unchanged = "waiting", first.keeper_offered
    return await polls.wait(
        request,
        request.player,
        wait_s,
        read,
        lambda it: (it.status, it.keeper_offered) != unchanged,
    )


@routes.delete("/v1/queue/{game}", Access.PLAYER)
async def leave_queue(request: RequestContext, queue: Queue, game: Id) -> QueuePlace:
    """Leave the queue. If you have been paired already, the answer's status is `matched`."""
    return await queue.leave(request.player, game_at(game).id)


@routes.post("/v1/queue/{game}/keeper", Access.PLAYER, 201, 200)
async def accept_keeper(
    request: RequestContext,
    queue: Queue,
    matches: Matches,
    game: Id,
    body: KeeperTerms | None = None,
) -> Match[Any]:
    """Leave the queue and play the Keeper, once it is offered.

    The match is Friendly unless you ask for Keeps. While the queue reports that match, asking again
    answers 200 with it.
    """
    terms = body or KeeperTerms()
    match_id = request.created(await queue.play_keeper(request.player, game_at(game), terms))
    return (await matches.read(match_id, request.player)).document()
