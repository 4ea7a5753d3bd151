"""Players' reports of one another, and the report on cards and points that flow one way."""

from flipledger.client.staff_documents import ClosedReports, Flows, Reports
from flipledger.events.database import Pool
from flipledger.service import accounts, monitoring
from flipledger.service.api.access import Access
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.runtime import Clock

routes = Routes("Operators")


@routes.get("/v1/operator/reports", Access.SUPPORT)
async def get_reports(pool: Pool, query: accounts.ReportsPage) -> Reports:
    """List players' reports, newest first. With `status=open`, the oldest come first."""
    return await accounts.list_reports(pool, query)


@routes.get("/v1/operator/reports/players", Access.SUPPORT)
async def list_reported_players(
    pool: Pool, query: accounts.ReportedPage
) -> accounts.ReportedPlayers:
    """List the players about whom reports are open, beginning with the oldest report."""
    return await accounts.reported_players(pool, query)


@routes.post("/v1/operator/reports/close", Access.SUPPORT, idempotent=True)
async def close_reports(
    request: RequestContext, clock: Clock, body: accounts.Closing
) -> ClosedReports:
    """Close reports with an outcome. One that is closed already stays as it is."""
    closed = await accounts.close_reports(request.db, body, request.staff, clock())
    request.note(player_id=None, players=sorted({*closed.values()}), reports=list(closed))
    return request.created((ClosedReports(list(closed)), bool(closed)))


@routes.get("/v1/operator/flows", Access.SUPPORT)
async def list_flows(pool: Pool, clock: Clock, query: monitoring.FlowQuery) -> Flows:
    """List the players who may have been given wins in the last `days`.

    `receivers` ranks players by what they got from accounts that gave to few others. A strong
    player can rank high too, so this is no proof.

    `flows` lists the pairs in which one lost cards to the other in at least `min_matches` matches,
    if those cards are at least `min_share` of all that passed between them.

    A row that has been reviewed is left out until there is something new in it.
    """
    return await monitoring.one_way_flows(pool, clock(), query)


@routes.post("/v1/operator/flows/review", Access.SUPPORT, 204)
async def review_flow(
    request: RequestContext, pool: Pool, clock: Clock, body: monitoring.FlowReview
) -> None:
    """Mark a row of `GET /v1/operator/flows` as reviewed."""
    await monitoring.review_flow(pool, clock(), body)
    request.note(players=[*filter(None, [body.giver_id])])
