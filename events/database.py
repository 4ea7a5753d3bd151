"""Connections to PostgreSQL, on which nothing waits for ever."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any, TypeAlias
from weakref import WeakSet

import asyncpg
import msgspec

if TYPE_CHECKING:
    Connection: TypeAlias = (
        asyncpg.Connection[asyncpg.Record] | asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
    )
else:  # asyncpg's classes are generic only in its stubs.
    Connection = asyncpg.Connection

CONNECT_TIMEOUT_S = 5
STATEMENT_TIMEOUT_S = 10
STATEMENTS_KEPT = 256
# A node that freezes or loses its host in a transaction holds its locks no longer than this.
IDLE_IN_TRANSACTION_S = 5
# Ends the wait of a statement whose node is about to give up on it.
LOCK_TIMEOUT_S = 8

# Statements here go by keys. Planning one anew costs more than running it, and a plan that is kept
# must not scan a table just because that was small, or empty of live rows, when it was made.
_PLANNING = "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off"


class Unavailable(ConnectionError):
    """There is no connection to be had."""


# Failures that say nothing against the request, which may work when it is sent again.
UNAVAILABLE = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.LockNotAvailableError,
    asyncpg.ReadOnlySQLTransactionError,
)


class Pool:
    """asyncpg's pool, except that a connection which falls silent is dropped, not waited for."""

    def __init__(
        self, url: str, size: int, *, prepared: bool = True, timeout_s: float = STATEMENT_TIMEOUT_S
    ) -> None:
        self.size = size
        self._suspended = False
        self._wait_s = min(timeout_s, CONNECT_TIMEOUT_S)
        self._waits: set[asyncio.Timeout] = set()
        self._connections = WeakSet[Any]()
        self._pool = asyncpg.create_pool(
            url,
            min_size=0,
            max_size=size,
            timeout=self._wait_s,
            command_timeout=timeout_s,
            statement_cache_size=STATEMENTS_KEPT if prepared else 0,
            init=self._prepare,
            reset=_keep_session,
        )

    async def __aenter__(self) -> "Pool":
        await self._pool
        return self

    async def __aexit__(self, *_: object) -> None:
        self._pool.terminate()

    @property
    def idle(self) -> int:
        return self._pool.get_idle_size()

    @property
    def busy(self) -> int:
        return self._pool.get_size() - self.idle

    def suspend(self) -> None:
        """Fail all that is under way, and all that comes before `resume`, at once."""
        self._suspended = True
        for wait in self._waits:
            if not wait.expired():
                wait.reschedule(0)
        for connection in list(self._connections):
            connection.terminate()

    def resume(self) -> None:
        self._suspended = False

    @asynccontextmanager
    async def acquire(self) -> AsyncIterator[Connection]:
        db = await self._take()
        try:
            yield db
        except (TimeoutError, asyncio.CancelledError):
            _drop(db)
            raise
        except AttributeError as error:
            # What asyncpg raises if a connection is terminated between a prepare and its execute.
            if _is_gone(db):
                raise Unavailable("the connection was dropped") from error
            raise
        finally:
            await self._pool.release(db)

    @asynccontextmanager
    async def transaction(
        self, mode: str = "", *, patience_ms: int = 0
    ) -> AsyncIterator[Connection]:
        """Use only this connection inside: waiting for a second could exhaust the pool.

        With `patience_ms`, a longer wait for a lock raises LockNotAvailableError.
        """
        impatient = f"; SET LOCAL lock_timeout = {patience_ms}" if patience_ms else ""
        async with self.acquire() as db:
            await db.execute(f"BEGIN {mode}{impatient}")
            try:
                yield db
            except Exception as error:
                await _roll_back(db, error)
                raise
            # PostgreSQL answers the COMMIT of a failed transaction without an error.
            if await db.execute("COMMIT") != "COMMIT":
                raise RuntimeError("a statement failed, and the transaction went on regardless")

    async def execute(self, query: str, *values: object) -> str:
        async with self.acquire() as db:
            return await db.execute(query, *values)

    async def executemany(self, query: str, rows: Iterable[Sequence[object]]) -> None:
        async with self.acquire() as db:
            await db.executemany(query, rows)

    async def fetch(self, query: str, *values: object) -> list[asyncpg.Record]:
        async with self.acquire() as db:
            return await db.fetch(query, *values)

    async def fetchrow(self, query: str, *values: object) -> asyncpg.Record | None:
        async with self.acquire() as db:
            return await db.fetchrow(query, *values)

    async def fetchval(self, query: str, *values: object, timeout: float | None = None) -> Any:
        async with self.acquire() as db:
            return await db.fetchval(query, *values, timeout=timeout)

    async def _take(self) -> "asyncpg.pool.PoolConnectionProxy[asyncpg.Record]":
        if self._suspended:
            raise Unavailable("the database has stopped answering")
        try:
            async with asyncio.timeout(self._wait_s) as wait:
                self._waits.add(wait)
                try:
                    return await self._pool.acquire()
                finally:
                    self._waits.remove(wait)
        except (asyncpg.PostgresError, AttributeError) as refusal:
            raise Unavailable(str(refusal)) from refusal

    async def _prepare(self, connection: Any) -> None:
        self._connections.add(connection)
        try:
            await connection.execute(
                f"""SET idle_in_transaction_session_timeout = '{IDLE_IN_TRANSACTION_S}s';
                    SET lock_timeout = '{LOCK_TIMEOUT_S}s'; {_PLANNING}"""
            )
        except (TimeoutError, asyncio.CancelledError):
            # asyncpg would close it politely, and wait as long again for the silent server.
            connection.terminate()
            raise
        await connection.set_type_codec(
            "jsonb",
            schema="pg_catalog",
            encoder=lambda value: msgspec.json.encode(value).decode(),
            decoder=msgspec.json.decode,
        )


Database: TypeAlias = Pool | Connection


async def _roll_back(db: Connection, cause: Exception) -> None:
    if not isinstance(cause, TimeoutError):
        try:
            await db.execute("ROLLBACK")
        except UNAVAILABLE:
            _drop(db)


def _drop(db: Connection) -> None:
    if not _is_gone(db):
        db.terminate()


def _is_gone(db: Connection) -> bool:
    # One that has closed may be back in the pool, and then refuses every call.
    with suppress(asyncpg.InterfaceError):
        return db.is_closed()
    return True


async def _keep_session(connection: Any) -> None:
    """Requests leave no session state behind, so the pool's usual reset is a wasted trip."""
