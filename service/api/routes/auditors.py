"""The lists that an auditor can read."""

from flipledger.events.database import Pool
from flipledger.service import collection
from flipledger.service.api.access import Access
from flipledger.service.api.routing import Routes
from flipledger.service.matches import AuditPage, Matches, MatchList, all_matches
from flipledger.service.operations import Inspection, inspection_of
from flipledger.service.runtime import Id

routes = Routes("Auditors")


@routes.get("/v1/audit/matches", Access.AUDITOR)
async def list_all_matches(pool: Pool, query: AuditPage) -> MatchList:
    """List every match, newest first."""
    return await all_matches(pool, query)


@routes.get("/v1/audit/matches/{match_id}", Access.AUDITOR)
async def inspect_match(pool: Pool, matches: Matches, match_id: Id) -> Inspection:
    """Get a match's status and, if it was quarantined, the reason."""
    return await inspection_of(pool, await matches.header(match_id))


@routes.get("/v1/audit/copies", Access.AUDITOR)
async def list_copies(pool: Pool, query: collection.CopiesPage) -> collection.Copies:
    """List every copy, with its owner."""
    return await collection.all_copies(pool, query)


@routes.get("/v1/audit/moves", Access.AUDITOR)
async def list_moves(pool: Pool, query: collection.MovesPage) -> collection.Moves:
    """List every step of every copy's history."""
    return await collection.all_moves(pool, query)


@routes.get("/v1/audit/careers", Access.AUDITOR)
async def list_careers(pool: Pool, query: collection.CareersPage) -> collection.Careers:
    """List every player's tickets, balances and standing in every game."""
    return await collection.all_careers(pool, query)
