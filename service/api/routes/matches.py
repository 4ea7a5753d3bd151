"""Reading and playing a match."""

from itertools import chain, repeat
from typing import Annotated, Any

import msgspec

from flipledger.client import documents
from flipledger.client.documents import Legal, Match
from flipledger.client.shapes import GameAction, GameEvent
from flipledger.events.database import Pool
from flipledger.service.api.access import Access, Priority
from flipledger.service.api.requests import LongPolls, RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.lobby import Resuming
from flipledger.service.matches import (
    Command,
    HandingOver,
    HistoryPage,
    LegalQuery,
    Matches,
    MatchList,
    Seq,
    history_of,
    read_partial,
)
from flipledger.service.runtime import Hub, Id, Limit, Wait, in_turns

routes = Routes("Matches")


class MatchQuery(Wait, frozen=True, kw_only=True):
    after: Seq | None = None
    at: Annotated[int, msgspec.Meta(ge=1)] | None = None


class EventsQuery(Wait, frozen=True, kw_only=True):
    after: Seq = 0
    cursor: Seq = 0
    limit: Limit = 1000


class Events(msgspec.Struct):
    """Each event has `seq`, `index`, `at_ms`, `type`, `seat` and `by`, and its type's fields."""

    events: list[GameEvent]
    next_cursor: str | None


class ReplayQuery(msgspec.Struct):
    cursor: Seq = 0
    limit: Limit = 100


class MatchReplay(documents.Replay[Any], frozen=True):
    """`match` is the final state, and `frames` are the steps to it. Not every game has `luck`."""

    next_cursor: str | None


@routes.get("/v1/matches/{match_id}", Access.ANYONE, priority=Priority.PLAY)
async def get_match(
    request: RequestContext,
    matches: Matches,
    hub: Hub,
    polls: LongPolls,
    match_id: Id,
    query: MatchQuery,
) -> Match[Any]:
    """Get a match as you may see it. If you have no seat in it, you see it as a spectator.

    With `wait_s`, the answer waits for a record past `after` (by default the latest), or for the
    match to settle. With `at`, it is the match as it was after that record. A player's first read
    starts their clock.
    """
    player = request.caller.player
    if query.at:
        return await matches.read_past(match_id, player, query.at)
    is_staff = request.caller.staff is not None

    def has_news(match: Match[Any]) -> bool:
        return match.seq > after or match.status not in ("playing", "auditing")

    async def read_again() -> Match[Any]:
        return (await matches.peek(match_id, player)).document(for_staff=is_staff)

    # Watching from before the first read saves the wait from beginning with another query.
    with hub.watch(match_id):
        match = (await matches.read(match_id, player)).document(for_staff=is_staff)
        after = match.seq if query.after is None else query.after
        if not query.wait_s or has_news(match):
            return match
        return await polls.wait(request, match_id, query.wait_s, read_again, has_news)


@routes.get("/v1/matches/{match_id}/legal", Access.PLAYER, priority=Priority.PLAY)
async def list_legal_actions(
    request: RequestContext, matches: Matches, match_id: Id, query: LegalQuery
) -> Legal[GameAction]:
    """List the actions that answer your open prompt.

    With `partial`, the answer has only the actions that agree with it, and the choices for its next
    field. With `prompt`, the answer is 409 unless that prompt is the open one. Like any first read,
    this starts your clock.
    """
    partial = None if query.partial is None else read_partial(query.partial)
    view = await matches.read(match_id, request.player)
    return await in_turns(view.legal(query, partial))


@routes.post("/v1/matches/{match_id}/commands", Access.PLAYER, priority=Priority.PLAY)
async def send_command(
    request: RequestContext, matches: Matches, match_id: Id, body: Command
) -> Match[Any]:
    """Answer a prompt. Sending the same answer again is safe, and appends nothing."""
    return (await matches.submit(match_id, request.player, body)).document()


@routes.post("/v1/matches/{match_id}/hand_over", Access.PLAYER, priority=Priority.PLAY)
async def hand_over(
    request: RequestContext, matches: Matches, match_id: Id, body: HandingOver | None = None
) -> Match[Any]:
    """Let the Keeper play your seat for the rest of the match. The result counts."""
    return (await matches.submit(match_id, request.player, body or HandingOver())).document()


@routes.get("/v1/matches/{match_id}/events", Access.ANYONE, priority=Priority.PLAY)
async def list_events(
    request: RequestContext, matches: Matches, polls: LongPolls, match_id: Id, query: EventsQuery
) -> Events:
    """List the events that you may see, oldest first. A page never splits a record.

    With `wait_s`, the answer waits for an event, unless play is over.
    """
    # Only the first read starts a clock, since the player may be gone by the later ones.
    is_first = chain([True], repeat(False))

    async def read() -> tuple[Events, bool]:
        view = await matches.read(match_id, request.caller.player, starts_clock=next(is_first))
        events, last = view.events(query.cursor or query.after, query.limit)
        next_cursor = str(last) if events and last < view.match.replay.seq else None
        return Events(events, next_cursor), bool(events) or view.match.status != "playing"

    page, _ = await polls.wait(request, match_id, query.wait_s, read, lambda answer: answer[1])
    return page


@routes.get("/v1/matches/{match_id}/replay", Access.ANYONE)
async def get_replay(
    request: RequestContext, matches: Matches, match_id: Id, query: ReplayQuery
) -> MatchReplay:
    """Replay a finished match as you may see it, including the Keeper's moves in your seat."""
    view = await matches.read_finished(match_id, request.caller.player)
    runner = view.match.replay.runner
    match, luck = view.document(), runner.rules.luck(runner.state) if runner.result else None
    frames = await in_turns(view.frames(query.cursor, query.limit))
    more = frames and frames[-1].seq < match.seq
    return MatchReplay(match, luck, frames, str(frames[-1].seq) if more else None)


@routes.post("/v1/matches/{match_id}/watched", Access.PLAYER, 204)
async def mark_watched(request: RequestContext, resuming: Resuming, match_id: Id) -> None:
    """Confirm that you have seen a finished match's replay, so that you can start another."""
    await resuming.mark_watched(request.player, match_id)


@routes.get("/v1/me/matches", Access.PLAYER)
async def list_my_matches(request: RequestContext, pool: Pool, query: HistoryPage) -> MatchList:
    """List your matches, newest first."""
    return await history_of(pool, request.player, query)
