"""Idle connections, which a node keeps for a long time, but only while it has room.

A load balancer reuses its idle connections, and answers 502 if a node closes one at that moment. So
a node's timeout is longer than the balancer's, and it limits the number of idle connections
instead.
"""

import math
import resource
from time import monotonic

from aiohttp import web
from aiohttp.typedefs import Handler

from flipledger.service.settings import Settings

# Google Cloud's load balancers keep an idle connection for 600 s, and Envoy for an hour.
IDLE_TIMEOUT_S = 3630
# For this long, a first request may still be arriving, or the last answer leaving.
GRACE_S = 5


class IdleConnections:
    def __init__(self, app: web.Application, settings: Settings) -> None:
        self._most = settings.max_held + settings.max_requests
        files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        if files != resource.RLIM_INFINITY:
            # The rest are for the database, webhooks, and connections that arrive between sweeps.
            self._most = min(self._most, files * 3 // 4)
        # Infinite for a connection that has a request or a WebSocket on it.
        self._idle_since: dict[web.RequestHandler, float] = {}
        app.middlewares.insert(0, self._track)

    @web.middleware
    async def _track(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._idle_since[request.protocol] = math.inf
        try:
            return await handler(request)
        finally:
            self._idle_since[request.protocol] = monotonic()

    async def sweep(self, runner: web.AppRunner) -> None:
        """Close those that have been idle longest, until the node has no more than it may keep."""
        now, known = monotonic(), self._idle_since
        connections = runner.server.connections if runner.server else []
        since = self._idle_since = {it: known.get(it, now) for it in connections}
        if (excess := len(since) - self._most) > 0:
            idle = [it for it in since if now - since[it] >= GRACE_S]
            for connection in sorted(idle, key=since.__getitem__)[:excess]:
                connection.force_close()
