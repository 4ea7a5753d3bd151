"""Staff's keys, and the trail of what staff have done."""

from flipledger.client.staff_documents import StaffCredentials, StaffMember
from flipledger.events.database import Pool
from flipledger.service import accounts
from flipledger.service.api.access import Access
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.runtime import Clock, Id
from flipledger.service.trail import Trail, TrailEntries, TrailPage

routes = Routes("Operators")


@routes.get("/v1/operator/me", Access.STAFF)
async def get_staff_member(request: RequestContext) -> StaffMember:
    """Find out whose token this is, and its role."""
    return request.staff


@routes.post("/v1/operator/staff_keys", Access.OPERATOR, 201, idempotent=True)
async def add_staff_key(
    request: RequestContext, clock: Clock, body: accounts.NewStaffKey
) -> StaffCredentials:
    """Make a key for one person or program. Its token is never shown again."""
    made = await accounts.create_staff_key(request.db, body, clock())
    request.note(key_id=made.id)
    return made


@routes.get("/v1/operator/staff_keys", Access.OPERATOR)
async def list_staff_keys(pool: Pool, query: accounts.StaffKeysPage) -> accounts.StaffKeys:
    """List the keys that have not been revoked, oldest first."""
    return await accounts.read_staff_keys(pool, query)


@routes.delete("/v1/operator/staff_keys/{key_id}", Access.OPERATOR, 204)
async def revoke_staff_key(request: RequestContext, pool: Pool, clock: Clock, key_id: Id) -> None:
    """Revoke a key at once, on every node. Its actions stay in the trail."""
    async with pool.transaction() as db:
        request.note(name=await accounts.delete_staff_key(db, key_id, clock()))


@routes.get("/v1/operator/trail", Access.STAFF)
async def list_trail(request: RequestContext, trail: Trail, query: TrailPage) -> TrailEntries:
    """List what staff have done, newest first.

    An operator sees every reason and detail. Support sees those of actions about players, and other
    roles see those of their own actions.
    """
    return await trail.read(request.staff, query)
