"""What anybody may know of the service's health and fairness."""

from flipledger.events.database import Pool
from flipledger.service.api.access import Access
from flipledger.service.api.routing import Routes
from flipledger.service.monitoring import Fairness, ServiceStatus, read_fairness, service_status
from flipledger.service.runtime import Clock

routes = Routes("Monitoring")


@routes.get("/v1/status", Access.ANYONE)
async def get_status(pool: Pool, clock: Clock) -> ServiceStatus:
    """Get the present state of the queues, the unsettled matches, the log and the copies."""
    return await service_status(pool, clock())


@routes.get("/v1/fairness", Access.ANYONE)
async def get_fairness(pool: Pool) -> Fairness:
    """Get the evidence that draws have their published odds, the latest alarms, and win rates."""
    return await read_fairness(pool)
