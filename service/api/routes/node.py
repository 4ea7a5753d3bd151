"""The node itself."""

import msgspec

from flipledger.engine.terms import Json
from flipledger.service.api.access import Access
from flipledger.service.api.admission import Admission
from flipledger.service.api.reference.document import Reference
from flipledger.service.api.routing import Routes
from flipledger.service.continuity import Heartbeat, Maintenance
from flipledger.service.runtime import try_again

routes = Routes("Service")


class Health(msgspec.Struct):
    status: str = "ok"


class Index(msgspec.Struct):
    service: str = "flipledger"
    games: str = "/v1/games"
    docs: str = "/docs"
    openapi: str = "/openapi.json"


@routes.get("/", Access.OPEN)
async def get_index() -> Index:
    """Get links to the games, the docs and this document."""
    return Index()


@routes.get("/healthz", Access.OPEN)
async def get_health() -> Health:
    """Check that the process is alive."""
    return Health()


@routes.get("/readyz", Access.OPEN)
async def get_readiness(
    admission: Admission, maintenance: Maintenance, heartbeat: Heartbeat
) -> Health:
    """Check that this node can take requests: it can commit, and it is not stopping."""
    admission.refuse_if_draining()
    if maintenance.is_on:
        raise maintenance.refusal()
    if not heartbeat.is_beating():
        raise try_again("database_unavailable", "this node cannot commit")
    return Health()


@routes.get("/openapi.json", Access.OPEN)
async def get_openapi(reference: Reference) -> Json:
    """Get this description of the API, as OpenAPI 3.1."""
    return reference.document()
