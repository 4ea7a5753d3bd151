"""A running service, as the command line reaches it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp
import msgspec
from yarl import URL

from flipledger.audit.whole.source import MAX_ANSWER_BYTES, CannotAudit
from flipledger.engine.terms import Json, Rejected

ATTEMPTS = 6
MAX_PAUSE_S = 30


class Remote:
    def __init__(self, http: aiohttp.ClientSession, url: str, *, is_staff: bool) -> None:
        self._http = http
        self._url = url.rstrip("/")
        self.is_staff = is_staff

    async def read(self, route: str, name: str) -> bytes | None:
        status, body = await self.send("GET", route)
        if status in (404, 409):
            return None
        if status != 200:
            raise CannotAudit(f"{route} answered {status}: {_detail_of(body)}")
        return body

    async def send(
        self, method: str, route: str, body: object = None, key: str | None = None
    ) -> tuple[int, bytes]:
        """A GET, or a request with an Idempotency-Key, is tried again after a passing failure."""
        attempts = ATTEMPTS if method == "GET" or key else 1
        for attempt in range(1, attempts + 1):
            try:
                status, answer, pause_s = await self._send_once(method, route, body, key)
                if status not in (429, 502, 503, 504) or attempt == attempts:
                    return status, answer
            except (aiohttp.ClientError, TimeoutError, ValueError) as error:
                # A service that was never there is not worth waiting for.
                if attempt >= min(attempts, 3):
                    why = str(error) or "timed out"
                    raise CannotAudit(f"cannot reach {self._url}: {why}") from None
                pause_s = 0
            await asyncio.sleep(min(MAX_PAUSE_S, max(pause_s, 0.1 * 2**attempt)))
        raise AssertionError("the last attempt returns or raises")

    async def _send_once(
        self, method: str, route: str, body: object, key: str | None
    ) -> tuple[int, bytes, int]:
        async with self._http.request(
            method,
            URL(self._url + route, encoded=True),
            json=body,
            headers={"Idempotency-Key": key} if key else None,
            # A redirect would take the token, or our trust, somewhere that the user did not name.
            allow_redirects=False,
        ) as response:
            answer = bytearray()
            async for chunk in response.content.iter_any():
                answer += chunk
                if len(answer) > MAX_ANSWER_BYTES:
                    raise CannotAudit(f"{route} answered more than {MAX_ANSWER_BYTES} bytes")
            pause = response.headers.get("Retry-After", "")
            return response.status, bytes(answer), int(pause) if pause.isdecimal() else 0


@asynccontextmanager
async def connected(url: str, token: str | None, read_s: float | None) -> AsyncIterator[Remote]:
    if not url.startswith(("http://", "https://")):
        raise CannotAudit(f"--server is a URL, such as http://127.0.0.1:8080, not {url!r}")
    headers = {"Authorization": f"Bearer {token.strip()}"} if token else None
    timeout = aiohttp.ClientTimeout(sock_connect=10, sock_read=read_s)
    async with aiohttp.ClientSession(headers=headers, timeout=timeout) as http:
        yield Remote(http, url, is_staff=bool(token))


def ask(
    url: str,
    token: str | None,
    method: str,
    route: str,
    body: object = None,
    *,
    key: str | None = None,
    read_s: float | None = None,
) -> Json:
    """The answer to one request, which is empty after a 204."""

    async def send() -> tuple[int, bytes]:
        async with connected(url, token, read_s) as remote:
            return await remote.send(method, route, body, key)

    status, answer = asyncio.run(send())
    if status >= 300:
        raise Rejected("refused", f"refused ({status}): {_detail_of(answer)}")
    try:
        return {} if status == 204 else msgspec.json.decode(answer, type=Json)
    except (ValueError, RecursionError):
        raise Rejected("refused", f"{url} does not answer as flipledger does") from None


def _detail_of(problem: bytes) -> str:
    with suppress(ValueError, KeyError, RecursionError):
        return str(msgspec.json.decode(problem, type=dict[str, object])["detail"])
    return repr(problem[:200])
