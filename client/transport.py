"""HTTP and the WebSocket, with their retries.

A request is repeated, byte for byte, until it has an answer. That is safe because each names what
it spends: a ticket, a prompt or an Idempotency-Key. Any other is sent with `repeatable=False`,
or with an async function as its body, which makes a new body for each try.
"""

import asyncio
import random
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Collection, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

import aiohttp
import msgspec
from yarl import URL

from flipledger.client.decoding import parse, read
from flipledger.client.errors import ClientError, Refused, Unavailable
from flipledger.client.proxy import environment_proxy
from flipledger.engine.terms import Json

T = TypeVar("T")

FIRST_PAUSE_S = 0.1
MAX_PAUSE_S = 5
# An address at which nothing has ever answered is more likely wrong than down.
FIRST_CONTACT_S = 2
LONG_POLL_S = 20
# Longer than a long poll, and than two of a socket's heartbeats.
SILENCE_S = 35
MAX_ANSWER_BYTES = 32 * 2**20

_RETRIED_STATUSES = (408, 429, 502, 503, 504)
_CONNECTION_ERRORS = (aiohttp.ClientError, OSError)
_NOT_CONNECTED = (aiohttp.ClientConnectorError, aiohttp.ClientHttpProxyError)


class Problem(msgspec.Struct):
    status: int
    code: str
    detail: str
    match_id: str | None = None
    retry_after_s: float | None = None
    reason: str | None = None
    until_ms: int | None = None


class Retryable(Exception):
    """A failure that is worth a retry. `problem` is the service's answer, if it gave one."""

    def __init__(self, why: str, problem: Problem | None = None) -> None:
        super().__init__(why)
        self.problem = problem


class ServerError(Unavailable):
    """The last try was answered, but with a server's error or a request to wait."""

    def __init__(self, message: str, problem: Problem) -> None:
        super().__init__(message)
        self.status = problem.status
        self.detail = problem.detail


class Backoff:
    """The pauses of one run of failures: doubling, jittered, and never past `patience_s`."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._longest_s = FIRST_PAUSE_S
        self._since: float | None = None

    async def pause(self, failure: Exception, patience_s: float) -> None:
        self._since = self._since or time.monotonic()
        left_s = self._since + patience_s - time.monotonic()
        problem = failure.problem if isinstance(failure, Retryable) else None
        asked_s = (problem.retry_after_s or 0) if problem else 0
        if asked_s >= left_s:
            why = str(failure) or "it did not answer"
            wait = f"; try again in {asked_s:.0f} s" if asked_s else ""
            message = f"{self._url} is unavailable: {why}{wait}"
            raise (ServerError(message, problem) if problem else Unavailable(message)) from failure
        await asyncio.sleep(min(left_s, asked_s + random.uniform(0.5, 1) * self._longest_s))
        self._longest_s = min(MAX_PAUSE_S, 2 * self._longest_s)


def route(*parts: object, **query: object) -> str:
    """A path under /v1. Each part is escaped, so an id cannot change the route."""
    path = "/".join(quote(str(part), safe="") for part in parts)
    given = urlencode({name: value for name, value in query.items() if value is not None})
    return f"/v1/{path}?{given}" if given else f"/v1/{path}"


class Transport:
    def __init__(
        self,
        url: str,
        token: Callable[[], str | None],
        patience_s: float,
        read_s: float | None = SILENCE_S,
    ) -> None:
        self._url = url
        self._token = token
        self._patience_s = patience_s
        self._has_answered = False
        self._read_s = read_s

    @cached_property
    def _http(self) -> aiohttp.ClientSession:
        """Made on first use, since it needs a running loop."""
        # Each open table holds a connection, so a limit on them could starve its commands.
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(connect=10, sock_read=self._read_s),
            middlewares=[environment_proxy()],
        )

    async def close(self) -> None:
        await self._http.close()

    async def get(self, kind: type[T], path: str) -> T:
        return await self.call(kind, "GET", path)

    async def call(self, kind: type[T], method: str, path: str, body: object = None) -> T:
        return read(kind, parse(await self.send(method, path, body)))

    async def items(self, kind: type[T], name: str, *parts: str, **query: Any) -> AsyncIterator[T]:
        """The items of a list, a page at a time."""
        async for page in self.pages(*parts, **query):
            for item in read(list, page.get(name)):
                yield read(kind, item)

    async def pages(self, *parts: str, **query: Any) -> AsyncIterator[Json]:
        while True:
            yield (page := await self.get(dict, route(*parts, **query)))
            if not (cursor := page.get("next_cursor")):
                return
            query["cursor"] = cursor

    async def send(
        self, method: str, path: str, body: object = None, *, key: str | None = None
    ) -> bytes:
        _, answer = await self.exchange(method, path, body, key, repeatable=True)
        return answer

    async def exchange(
        self, method: str, path: str, body: object, key: str | None, *, repeatable: bool
    ) -> tuple[int, bytes]:
        """The status and body of a 2xx answer. Any other is raised."""
        data = None if body is None or callable(body) else msgspec.json.encode(body)
        headers = self._headers() | ({"Idempotency-Key": key} if key else {})
        backoff, may_have_counted = Backoff(self._url), False
        while True:
            if callable(body):
                data = msgspec.json.encode(await body())
            try:
                return await self._send_once(method, path, data, headers)
            except Refused as refusal:
                if may_have_counted and refusal.code == "not_flipledger":
                    raise Unavailable(f"an answer was lost, and then {refusal}") from refusal
                refusal.after_lost_answer = may_have_counted
                raise
            except (Retryable, *_CONNECTION_ERRORS) as failure:
                may_have_counted = method != "GET"
                await backoff.pause(failure, self._patience_with(failure) if repeatable else 0)

    async def subscribe(
        self, kinds: Collection[str], request: Callable[[], Json]
    ) -> AsyncGenerator[Json, None]:
        """Yield pushes of those types for ever. Each new connection first sends `request()`."""
        backoff = Backoff(self._url)
        while True:
            try:
                # As a header, unlike a message, the token does not follow a redirect elsewhere.
                async with self._http.ws_connect(
                    f"{self._url}/v1/ws", headers=self._headers(), max_msg_size=MAX_ANSWER_BYTES
                ) as socket:
                    await socket.send_json(request() | {"id": "greeting"})
                    while (frame := await socket.receive(SILENCE_S)).type is aiohttp.WSMsgType.TEXT:
                        message: Json = read(dict, parse(frame.data))
                        if message.get("type") == "error":
                            raise _failure(read(Problem, message.get("problem")))
                        if message.get("type") in kinds or message.get("id") == "greeting":
                            backoff = Backoff(self._url)
                        if message.get("type") in kinds:
                            yield message
                failure: Exception = Retryable(f"the socket closed with code {socket.close_code}")
            except aiohttp.WSServerHandshakeError as error:
                detail, wait_s = "the WebSocket handshake failed", _retry_after_s(error.headers)
                failure = _failure(Problem(error.status, "no_websocket", detail, None, wait_s))
                if not isinstance(failure, Retryable):
                    raise failure from None
            except (Retryable, *_CONNECTION_ERRORS) as error:
                failure = error
            await backoff.pause(failure, self._patience_with(failure))

    async def _send_once(
        self, method: str, path: str, data: bytes | None, headers: dict[str, str]
    ) -> tuple[int, bytes]:
        async with self._http.request(
            method,
            URL(self._url + path, encoded=True),
            data=data,
            headers=headers | ({"Content-Type": "application/json"} if data else {}),
            # A redirect could send the request to a host that the caller did not name.
            allow_redirects=False,
        ) as response:
            self._has_answered = True
            answer = bytearray()
            async for chunk in response.content.iter_any():
                answer += chunk
                if len(answer) > MAX_ANSWER_BYTES:
                    raise ClientError(f"{path} answered more than {MAX_ANSWER_BYTES} bytes")
        if 200 <= response.status < 300:
            return response.status, bytes(answer)
        try:
            problem = read(Problem, parse(bytes(answer)))
        except ClientError:
            detail = f"{self._url} answered {response.status}, and not as flipledger does"
            problem = Problem(response.status, "not_flipledger", detail)
        problem.retry_after_s = _retry_after_s(response.headers) or problem.retry_after_s
        raise _failure(problem)

    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {token}"} if (token := self._token()) else {}

    def _patience_with(self, failure: Exception) -> float:
        if isinstance(failure, _NOT_CONNECTED) and not self._has_answered:
            return min(self._patience_s, FIRST_CONTACT_S)
        return self._patience_s


def _failure(problem: Problem) -> Exception:
    if problem.status in _RETRIED_STATUSES:
        return Retryable(f"{problem.detail} ({problem.code})", problem)
    if problem.status >= 500:
        return ServerError(f"{problem.detail} ({problem.code})", problem)
    return Refused(*msgspec.structs.astuple(problem))


def _retry_after_s(headers: Mapping[str, str] | None) -> float | None:
    """The header is a number of seconds or, from some proxies, a date."""
    given = (headers or {}).get("Retry-After", "")
    with suppress(ValueError, OverflowError):
        if given.isdecimal():
            return float(given)
        return max(0, parsedate_to_datetime(given).timestamp() - time.time())
    return None
