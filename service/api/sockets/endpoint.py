"""`/v1/ws`, and the sockets that are open on this node."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

from aiohttp import WSCloseCode, web

from flipledger.service.accounts import GUEST
from flipledger.service.api.admission import Admission
from flipledger.service.api.bodies import MAX_BODY_BYTES
from flipledger.service.api.capacity import Capacity
from flipledger.service.api.dispatch import bearer_token, client_address
from flipledger.service.api.limits import Limits
from flipledger.service.api.routing import check_parameters
from flipledger.service.api.sockets.session import HEARTBEAT_S, Session
from flipledger.service.runtime import Metrics, Problem


@dataclass(eq=False)
class Sockets:
    _new_session: Callable[..., Session]
    _admission: Admission
    _capacity: Capacity
    _limits: Limits
    _metrics: Metrics

    def __post_init__(self) -> None:
        self._sessions: set[Session] = set()
        self._metrics.sockets.set_function(lambda: len(self._sessions))

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        token, address = bearer_token(request), client_address(self._limits, request)
        self._admission.charge(GUEST, address)
        check_parameters(request.query, ())
        self._admission.refuse_if_draining()
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_S, max_msg_size=MAX_BODY_BYTES, compress=False
        )
        if not socket.can_prepare(request):
            raise Problem(400, "not_a_websocket", "this route takes only a WebSocket handshake")
        with self._capacity.holding(), ExitStack() as as_guest:
            # A socket counts against its address until a player logs in on it.
            as_guest.enter_context(self._limits.waits.holding(address))
            await socket.prepare(request)
            session = self._new_session(request, address, socket, as_guest)
            self._sessions.add(session)
            try:
                await session.run(token)
            finally:
                self._sessions.remove(session)
        return socket

    def restart_all(self) -> None:
        """Make every client reconnect, since a restore may have lost what it was shown."""
        for session in self._sessions:
            session.end(WSCloseCode.SERVICE_RESTART, "the service is in maintenance")

    async def close_all(self, _app: web.Application) -> None:
        reason = "this node is stopping; reconnect and resume"
        await asyncio.gather(
            *(session.close(WSCloseCode.SERVICE_RESTART, reason) for session in self._sessions)
        )
