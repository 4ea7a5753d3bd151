"""From an HTTP request to a route's handler, and from its answer to a response."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec
from aiohttp import hdrs, web
from multidict import MultiDict

from flipledger.events.database import Pool
from flipledger.service.accounts import GUEST, Authenticator, IdempotencyKey
from flipledger.service.api.access import Access
from flipledger.service.api.admission import Admission
from flipledger.service.api.bodies import MAX_BODY_BYTES, read_json
from flipledger.service.api.capacity import Capacity
from flipledger.service.api.downloads import Download
from flipledger.service.api.limits import Limits
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import NO_BODY, Features, Route
from flipledger.service.runtime import Clock, Problem

BODY_TIMEOUT_S = 10
CONTEXT = web.RequestKey("context", RequestContext)


@dataclass(eq=False)
class Dispatcher:
    _pool: Pool
    _clock: Clock
    _admission: Admission
    _authenticator: Authenticator
    _limits: Limits
    _capacity: Capacity
    _features: Features

    async def handle(self, route: Route, request: web.Request) -> web.StreamResponse:
        # The context must not hold its request, or only the garbage collector could free the two.
        connected = partial(is_connected, request.protocol)
        context = request[CONTEXT] = RequestContext(
            GUEST,
            client_address(self._limits, request),
            connected,
            idempotency_key=request.headers.get("Idempotency-Key"),
            path=request.raw_path,
            host=request.headers.get(hdrs.HOST, ""),
        )
        offered = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")[2]
        presumed = self._authenticator.presumed(offered)
        admit = partial(self._admission.admit, route.priority, presumed, bool(offered))
        with admit(context.address):
            token = "" if route.access is Access.OPEN else bearer_token(request)
            if route.max_body_bytes > MAX_BODY_BYTES:
                await self._authorize(route, context, token)
                request = request.clone(client_max_size=route.max_body_bytes)
            raw = await self._read_body(request) if route.has_body else b""
        # Maintenance may have begun, or the node may have filled up, while the body arrived.
        with admit(None):
            answer = self._answer_once if route.idempotent else self._answer
            status, body = await answer(route, context, request, token, raw)
        if isinstance(body, Download):
            return body
        if status == 204:
            return web.Response(status=status)
        response = web.Response(
            status=status, body=body, headers={"Content-Type": route.content_type}
        )
        if route.answer_type is bytes:
            response.enable_compression()
        if route.immutable:
            response.headers[hdrs.CACHE_CONTROL] = "public, max-age=31536000, immutable"
            response.headers[hdrs.VARY] = hdrs.ACCEPT_ENCODING
        return response

    async def _authorize(self, route: Route, context: RequestContext, token: str) -> None:
        if context.caller is GUEST:
            context.caller = await self._authenticator.identify(token, context.transaction)
            self._admission.authorize(route.access, context.caller)

    async def _answer(
        self, route: Route, context: RequestContext, request: web.Request, token: str, raw: bytes
    ) -> tuple[int, bytes | Download[Any]]:
        await self._authorize(route, context, token)
        parameters = MultiDict([*request.query.items(), *request.match_info.items()])
        status, result = await route.invoke(self._features, context, parameters, _parsed(raw))
        return status, _encode(result)

    async def _answer_once(
        self, route: Route, context: RequestContext, request: web.Request, token: str, raw: bytes
    ) -> tuple[int, bytes | Download[Any]]:
        with suppress(Problem):
            # An unreadable body is refused below, once the caller has been authorized.
            await route.prepare(self._features, _parsed(raw))
        async with self._pool.transaction() as context.transaction:
            if (given := context.idempotency_key) is None:
                return await self._answer(route, context, request, token, raw)
            # A key belongs to its caller, whose token may change between tries. A route that
            # replaces a token is the exception: its retry has the token that the first try ended.
            if not route.issues_token or route.is_action:
                await self._authorize(route, context, token)
            owner = token if route.issues_token else context.caller.identity
            asked = f"{request.raw_path}\n".encode(errors="replace") + raw
            key = IdempotencyKey(given, owner, asked, guards_token=route.issues_token)
            if (answer := await key.claim(context.db, self._clock())) is not None:
                return answer
            status, body = await self._answer(route, context, request, token, raw)
            assert isinstance(body, bytes), "a download cannot be stored for a repeat"
            await key.save(context.db, context.caller.player, status, body)
            return status, body

    async def _read_body(self, request: web.Request) -> bytes:
        if (request.content_length or 0) > request.client_max_size:
            raise _too_large(request)
        try:
            if request.content.is_eof():
                return await request.read()
            with self._capacity.waiting():
                return await asyncio.wait_for(request.read(), BODY_TIMEOUT_S)
        except web.HTTPRequestEntityTooLarge:
            raise _too_large(request) from None
        except Problem:
            raise
        except Exception:
            self._admission.refuse_if_draining()
            raise Problem(
                400, "unreadable_body", "the body was cut short or badly framed"
            ) from None


def bearer_token(request: web.Request) -> str:
    header = request.headers.get(hdrs.AUTHORIZATION)
    if header is None:
        return ""
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Problem(401, "invalid_token", "the Authorization header must be: Bearer TOKEN")
    return token.strip()


def client_address(limits: Limits, request: web.Request) -> str:
    forwarded_for = request.headers.getall(hdrs.X_FORWARDED_FOR, [])
    return limits.client_address(request.remote, forwarded_for)


def is_connected(client: web.RequestHandler) -> bool:
    return client.transport is not None and not client.transport.is_closing()


def _too_large(request: web.Request) -> Problem:
    return Problem(413, "body_too_large", f"a body is at most {request.client_max_size} bytes")


def _parsed(raw: bytes) -> Any:
    return read_json(raw) if raw else NO_BODY


def _encode(result: object) -> bytes | Download[Any]:
    if isinstance(result, bytes | Download):
        return result
    return result.encode() if isinstance(result, str) else msgspec.json.encode(result)
