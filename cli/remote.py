"""Reaching a service from a command: the client's transport, with the command line's errors."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import msgspec
from yarl import URL

from flipledger.audit.whole.source import CannotAudit
from flipledger.client.errors import ClientError, Refused, Unavailable
from flipledger.client.transport import ServerError, Transport
from flipledger.engine.terms import Json, Rejected

# A long audit should outlast a node's restart, but somebody is waiting for a single command.
AUDIT_PATIENCE_S = 60
COMMAND_PATIENCE_S = 10


class RemoteSource:
    def __init__(self, transport: Transport, *, is_staff: bool) -> None:
        self._transport = transport
        self.is_staff = is_staff

    async def read(self, route: str, name: str) -> bytes | None:
        try:
            _, body = await self.send("GET", route)
        except (Refused, ServerError) as answer:
            # A proxy's own 404, as while no node is up, does not show that anything is missing.
            is_the_services = isinstance(answer, Refused) and answer.code != "not_flipledger"
            if is_the_services and answer.status in (404, 409):
                return None
            raise CannotAudit(f"{route} answered {answer.status}: {answer.detail}") from None
        return body

    async def send(
        self, method: str, route: str, body: object = None, key: str | None = None
    ) -> tuple[int, bytes]:
        """Only a GET, or a request with an Idempotency-Key, is tried again."""
        repeatable = method == "GET" or key is not None
        try:
            return await self._transport.exchange(method, route, body, key, repeatable=repeatable)
        except (Refused, ServerError):
            raise
        except Unavailable as error:
            raise CannotAudit(f"cannot reach the service: {error}") from None
        except ClientError as error:
            raise CannotAudit(str(error)) from None
        except ValueError as error:
            raise CannotAudit(f"cannot send the request: {error}") from None


@asynccontextmanager
async def connected(
    url: str, token: str | None, read_s: float | None, patience_s: float = AUDIT_PATIENCE_S
) -> AsyncIterator[RemoteSource]:
    if not _is_web_address(url):
        raise CannotAudit(f"--server is a URL, such as http://127.0.0.1:8080, not {url!r}")
    transport = Transport(url.rstrip("/"), lambda: token and token.strip(), patience_s, read_s)
    try:
        yield RemoteSource(transport, is_staff=bool(token))
    finally:
        await transport.close()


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
        async with connected(url, token, read_s, COMMAND_PATIENCE_S) as remote:
            return await remote.send(method, route, body, key)

    try:
        status, answer = asyncio.run(send())
    except (Refused, ServerError) as refusal:
        raise Rejected("refused", f"refused ({refusal.status}): {refusal.detail}") from None
    try:
        return {} if status == 204 else msgspec.json.decode(answer, type=Json)
    except (ValueError, RecursionError):
        raise Rejected("refused", f"{url} does not answer as flipledger does") from None


def _is_web_address(url: str) -> bool:
    with suppress(ValueError):
        return url.startswith(("http://", "https://")) and bool(URL(url).host)
    return False
