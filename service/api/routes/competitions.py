"""Seasons and tournaments, for players and for the operator who runs them."""

from functools import partial
from typing import Annotated

import msgspec

from flipledger.client.competition_documents import (
    Season,
    Tournament,
    TournamentEntry,
    TournamentSummary,
)
from flipledger.events.database import Pool
from flipledger.service import competitions
from flipledger.service.api.access import Access
from flipledger.service.api.requests import LongPolls, RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.competitions import MAX_PLAYERS, NewEntry, Seasons, Tournaments
from flipledger.service.runtime import Id, Wait

routes = Routes("Seasons and tournaments")

_SAVED_ENTRY = NewEntry()


class TournamentQuery(Wait, frozen=True, kw_only=True):
    top: Annotated[int, msgspec.Meta(ge=0, le=MAX_PLAYERS)] = MAX_PLAYERS
    version: int | None = None


@routes.get("/v1/seasons", Access.ANYONE)
async def list_seasons(
    seasons: Seasons, query: competitions.SeasonsPage
) -> competitions.SeasonList:
    """List the seasons of one game or of all, beginning with the one scheduled last."""
    return await seasons.read(query)


@routes.get("/v1/tournaments", Access.ANYONE)
async def list_tournaments(
    pool: Pool, query: competitions.TournamentsPage
) -> competitions.TournamentList:
    """List the tournaments, beginning with the one announced last.

    `player_id` selects those that one player entered.
    """
    return await competitions.list_tournaments(pool, query)


@routes.get("/v1/tournaments/{tournament_id}", Access.ANYONE)
async def get_tournament(
    request: RequestContext, pool: Pool, polls: LongPolls, tournament_id: Id, query: TournamentQuery
) -> Tournament:
    """Get a tournament's terms, standings and rounds.

    `top` keeps only that many standings, and that many pairings of each round, besides your own.
    With `wait_s`, the answer waits until its `version` differs from the one that you give.
    """
    if query.version is not None:
        read = partial(competitions.read_summary, pool, tournament_id)
        await polls.wait(
            request, tournament_id, query.wait_s, read, lambda it: it.version != query.version
        )
    return await competitions.read_tournament(pool, tournament_id, query.top, request.caller.player)


@routes.post("/v1/tournaments/{tournament_id}/entry", Access.PLAYER, 201, 200)
async def enter_tournament(
    request: RequestContext,
    pool: Pool,
    tournaments: Tournaments,
    tournament_id: Id,
    body: NewEntry = _SAVED_ENTRY,
) -> TournamentEntry:
    """Enter a tournament before it starts, or change the cards that you bring.

    In each round you are then invited to a challenge.
    """
    is_new = await tournaments.enter(tournament_id, request.player, body)
    return request.created(
        (await competitions.entry_of(pool, tournament_id, request.player), is_new)
    )


@routes.get("/v1/tournaments/{tournament_id}/entry", Access.PLAYER)
async def get_tournament_entry(
    request: RequestContext, pool: Pool, tournament_id: Id
) -> TournamentEntry:
    """Get your entry, and the challenge or match that is waiting for you."""
    return await competitions.entry_of(pool, tournament_id, request.player)


@routes.delete("/v1/tournaments/{tournament_id}/entry", Access.PLAYER, 204)
async def withdraw_from_tournament(
    request: RequestContext, tournaments: Tournaments, tournament_id: Id
) -> None:
    """Withdraw from a tournament.

    Once it has started you cannot come back, and you keep the place that your results earn.
    """
    await tournaments.withdraw(tournament_id, request.player)


@routes.get("/v1/players/{player_id}/prizes", Access.ANYONE)
async def list_prizes(
    pool: Pool, player_id: Id, query: competitions.AwardsPage
) -> competitions.Awards:
    """List what a player has won in seasons and tournaments."""
    return await competitions.awards_of(pool, player_id, query)


@routes.post("/v1/operator/seasons", Access.OPERATOR, 201, idempotent=True)
async def schedule_season(
    request: RequestContext, seasons: Seasons, body: competitions.NewSeason
) -> Season:
    """Schedule a season of a game. It may not overlap another, and its terms cannot be changed."""
    season = await seasons.schedule(request.db, body)
    request.note(season_id=season.id)
    return season


@routes.delete("/v1/operator/seasons/{season_id}", Access.OPERATOR)
async def cancel_season(seasons: Seasons, season_id: Id) -> Season:
    """Cancel a season before its end. Its board is emptied, and it pays no prize."""
    return await seasons.cancel(season_id)


@routes.post("/v1/operator/tournaments", Access.OPERATOR, 201, idempotent=True)
async def announce_tournament(
    request: RequestContext, tournaments: Tournaments, body: competitions.NewTournament
) -> TournamentSummary:
    """Announce a tournament, which takes entries until it starts. Its terms cannot be changed."""
    tournament_id = await tournaments.announce(request.db, body)
    request.note(tournament_id=tournament_id)
    return await competitions.read_summary(request.db, tournament_id)


@routes.delete("/v1/operator/tournaments/{tournament_id}", Access.OPERATOR)
async def cancel_tournament(
    pool: Pool, tournaments: Tournaments, tournament_id: Id
) -> TournamentSummary:
    """Cancel a tournament. Its matches in play go on as ordinary ones, and it pays no prize."""
    await tournaments.cancel(tournament_id)
    return await competitions.read_summary(pool, tournament_id)
