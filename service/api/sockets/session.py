"""One client's WebSocket, from its first message to its last."""

import asyncio
import json
import time
from collections.abc import Coroutine, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from aiohttp import WSMsgType, web

from flipledger.engine.terms import Rejected, read_as
from flipledger.service import runtime
from flipledger.service.accounts import GUEST, Authenticator, Presence
from flipledger.service.api.access import Priority
from flipledger.service.api.admission import Admission
from flipledger.service.api.bodies import read_json
from flipledger.service.api.capacity import Capacity
from flipledger.service.api.dispatch import is_connected
from flipledger.service.api.downloads import Download
from flipledger.service.api.limits import Limits
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import NO_BODY, Features, Route
from flipledger.service.api.sockets import messages
from flipledger.service.api.sockets.match_feed import MatchFeed
from flipledger.service.api.sockets.messages import Error, Reply
from flipledger.service.api.sockets.notices import NoticeFeed
from flipledger.service.api.sockets.outbox import Outbox
from flipledger.service.lobby import LobbyReader
from flipledger.service.matches import Command, Matches

HEARTBEAT_S = 15
MAX_WATCHED = 16
TOKEN_ENDED = 4401
_INCOMING: Any = messages.Incoming


@dataclass(eq=False)
class Session:
    """A socket counts against its address's limit (`as_guest`) until a player logs in."""

    _features: Features
    _admission: Admission
    _authenticator: Authenticator
    _presence: Presence
    _limits: Limits
    _matches: Matches
    _lobby: LobbyReader
    _hub: runtime.Hub
    _metrics: runtime.Metrics
    _clock: runtime.Clock
    _operations: Mapping[str, Route]
    _request: web.Request
    _address: str
    _socket: web.WebSocketResponse
    _as_guest: ExitStack

    def __post_init__(self) -> None:
        self._caller = GUEST
        self._outbox = Outbox(self._socket, self._request.transport)
        self._watching: dict[str, ExitStack] = {}
        self._until_closed = ExitStack()

    async def run(self, token: str) -> None:
        with self._until_closed:
            self._until_closed.callback(self._unwatch_all)
            self._beat_later()
            self._until_closed.callback(lambda: self._next_beat.cancel())
            if token:
                await self._answer(json.dumps({"type": "login", "token": token}))
            async for frame in self._socket:
                if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    await self._answer(frame.data)

    def end(self, code: int, reason: str) -> None:
        """Stop showing anything at once, and close soon."""
        self._caller = GUEST
        self._unwatch_all()
        self._spawn(self.close(code, reason))

    async def close(self, code: int, reason: str) -> None:
        self._outbox.flush()
        try:
            async with asyncio.timeout(1):
                await self._socket.close(code=code, message=reason.encode())
        except TimeoutError:
            self._drop()

    async def _answer(self, frame: bytes | str) -> None:
        began, fields, route, match_id = time.perf_counter(), None, "none", None
        try:
            try:
                message = read_as(_INCOMING, fields := read_json(frame), "message")
            except (runtime.Problem, Rejected):
                self._admission.charge(self._caller, self._address)
                raise
            route = self._route_of(message)
            match_id = (fields.get("params") or fields).get("match_id")
            with runtime.LogContext(route=route, match_id=match_id):
                status, answer = await self._handle(message)
                if isinstance(answer, Download):
                    answer = answer.for_a_frame()
                self._outbox.send(Reply(message.id, status, answer))
                self._metrics.answered(route, "websocket", status, time.perf_counter() - began)
        except Exception as error:
            with runtime.LogContext(route=route, match_id=match_id):
                problem, took_s = runtime.explain(error), time.perf_counter() - began
                self._outbox.send(Error(_id_in(fields), problem))
                self._metrics.answered(route, "websocket", problem.status, took_s)

    def _route_of(self, message: messages.Incoming) -> str:
        """The route that a message stands for, or else its type."""
        name = "send_command" if isinstance(message, messages.SendCommand) else None
        route = self._operations.get(getattr(message, "operation", name) or "")
        return route.label if route else str(message.__struct_config__.tag)

    async def _handle(self, message: messages.Incoming) -> tuple[int, object]:
        match message:
            case messages.SendCommand():
                with self._admit(self._operations["send_command"]):
                    command = Command(
                        message.prompt, message.action, message.seq, message.signature
                    )
                    player = self._caller.player or ""
                    view = await self._matches.submit(message.match_id, player, command)
                    replay = view.match.replay
                    return 200, messages.Committed(replay.seq, replay.head.hex())
            case messages.Watch():
                with self._admit(self._operations["get_match"]):
                    await self._watch(message)
                    return 204, None
            case messages.Request() if route := self._operations.get(message.operation):
                with self._admit(route):
                    if self._caller.staff and self._caller.token_hash:
                        await self._authenticator.identify_key(self._caller.token_hash)
                    request = RequestContext(self._caller, self._address)
                    body = NO_BODY if message.body is None else message.body
                    return await route.invoke(self._features, request, message.params or {}, body)
            case messages.LogIn():
                await self._log_in(message.token)
                return 200, messages.LoggedIn(self._caller.role, self._caller.player)
        self._admission.charge(self._caller, self._address)
        match message:
            case messages.Request():
                raise runtime.not_found("operation", message.operation)
            case messages.Unwatch():
                self._unwatch(message.match_id)
                return 204, None
        return 200, messages.Pong(self._clock())

    def _admit(self, route: Route) -> Capacity:
        caller = self._caller
        at_work = self._admission.admit(route.priority, caller, caller is not GUEST, self._address)
        self._admission.authorize(route.access, caller)
        return at_work

    async def _log_in(self, token: str) -> None:
        # A player who has lost their connection needs this to finish a match.
        presumed = self._authenticator.presumed(token)
        with self._admission.admit(Priority.PLAY, presumed, has_token=True, address=self._address):
            # Otherwise one subscription would mix what two viewers may see.
            if self._caller is not GUEST or self._watching:
                raise runtime.Problem(
                    409, "login_too_late", "log in once, before you watch anything"
                )
            caller = await self._authenticator.identify(token)
            if caller is GUEST:
                raise runtime.Problem(401, "invalid_token", "the token is empty")
            if caller.suspension:
                raise caller.suspension.refusal()
            if caller.player and caller.token_hash:
                await self._stay(caller.player, caller.token_hash)
        self._caller = caller

    async def _stay(self, player: str, token_hash: bytes) -> None:
        """Count the socket as the player's, and send it their notices."""
        # Read before the login's reply, so that whatever the player does next is news.
        notices = NoticeFeed(self._lobby, self._outbox, player, await self._lobby.status_of(player))
        enter = self._until_closed.enter_context
        enter(self._limits.sockets.holding(player))
        self._as_guest.close()
        enter(self._presence.staying(token_hash, self._is_open, self._end_token))
        self._spawn(runtime.push_on_news(enter(self._hub.watch(player)), notices.push, 0))

    async def _watch(self, asked: messages.Watch) -> None:
        self._unwatch(match_id := asked.match_id)
        if len(self._watching) >= MAX_WATCHED:
            raise runtime.Problem(
                409, "too_many_watched", f"a socket watches at most {MAX_WATCHED} matches"
            )
        player, on_end = self._caller.player, partial(self._unwatch, match_id)
        push = MatchFeed(self._outbox, asked.changes).push
        if subscription := await self._matches.subscribe(
            match_id, player, asked.after, push, on_end
        ):
            self._watching[match_id] = subscription

    def _unwatch(self, match_id: str) -> None:
        if watch := self._watching.pop(match_id, None):
            watch.close()

    def _unwatch_all(self) -> None:
        for match_id in list(self._watching):
            self._unwatch(match_id)

    def _beat_later(self) -> None:
        # A timer takes a fraction of the memory of a task, and a node may have 10,000.
        self._next_beat = asyncio.get_running_loop().call_later(HEARTBEAT_S, self._beat)

    def _beat(self) -> None:
        # Scripts in a browser cannot see the protocol's own pings.
        self._outbox.send(messages.KeepAlive(self._clock()))
        self._beat_later()

    def _spawn(self, job: Coroutine[Any, Any, None]) -> None:
        self._until_closed.callback(asyncio.create_task(job).cancel)

    def _is_open(self) -> bool:
        return is_connected(self._request.protocol) and not self._socket.closed

    def _end_token(self) -> None:
        self.end(TOKEN_ENDED, "the token has been replaced or erased")

    def _drop(self) -> None:
        if self._request.transport:
            self._request.transport.abort()


def _id_in(fields: Any) -> messages.MessageId:
    with suppress(Rejected, AttributeError):
        return read_as(messages.Sent, {"id": fields.get("id")}, "message").id
    return None
