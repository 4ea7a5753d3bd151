"""Connections to PostgreSQL, on which nothing waits for ever."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any, TypeAlias
from weakref import WeakSet

import asyncpg
import msgspec

from flipledger.events.commits import Commit, Uncommitted, uncommitted
from flipledger.events.connector import Connector

if TYPE_CHECKING:
    Connection: TypeAlias = (
        asyncpg.Connection[asyncpg.Record] | asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
    )
else:  # asyncpg's classes are generic only in its stubs.
    Connection = asyncpg.Connection

STATEMENT_TIMEOUT_S = 10
# For the statements of a rebuild, which read whole tables.
LONG_TIMEOUT_S = 24 * 3600
STATEMENTS_KEPT = 256
# A node that freezes or loses its host in a transaction holds its locks no longer than this.
IDLE_IN_TRANSACTION_S = 5
# Ends the wait of a statement whose node is about to give up on it.
LOCK_TIMEOUT_S = 8

# Statements here go by keys. Planning one anew costs more than running it, and a plan that is kept
# must not scan a table just because that was small, or empty of live rows, when it was made.
# `jit` itself is left alone, because asyncpg would copy its value into the session.
_PLANNING = {"plan_cache_mode": "force_generic_plan", "enable_seqscan": "off", "jit_above_cost": -1}
_ON_CITUS = {
    # Hiding shards from the catalog makes asyncpg's lookup of a type 30 times slower.
    "citus.override_table_visibility": "off",
    # A statement that waits for a silent worker must end once we have given up on it. Otherwise
    # such statements pile up until the server has no connection left.
    "client_connection_check_interval": "1s",
}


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
    """asyncpg's pool, except that a connection which falls silent is dropped, not waited for.

    Our settings go on the session if it is ours alone. Behind a pooler, which lends each session
    to others too, every statement runs in a transaction that carries the settings.
    """

    def __init__(
        self,
        connector: Connector,
        size: int,
        *,
        prepared: bool = True,
        timeout_s: float = STATEMENT_TIMEOUT_S,
    ) -> None:
        self.size = size
        # Held by work that may hang while the rest of the database is well, to bound its share.
        self.side_lane = asyncio.Semaphore(max(1, size // 4))
        # Told of each commit, and asked before each new connection is used.
        self.on_commit: Callable[[Commit], None] = lambda commit: None
        self.on_connect: Callable[[Connection], Awaitable[None]] = _do_nothing
        # Told what a transaction announced: after its commit, or if the outcome of that is unknown.
        self.on_news: Callable[[Collection[str]], None] = lambda topics: None
        self.on_doubt = self.on_news
        self._connector = connector
        self._suspended = False
        self._local_settings = ""
        self._wait_s = min(timeout_s, connector.timeout_s)
        self._waits: set[asyncio.Timeout] = set()
        self._connections = WeakSet[Any]()
        self._pool = asyncpg.create_pool(
            min_size=0,
            max_size=size,
            command_timeout=timeout_s,
            statement_cache_size=STATEMENTS_KEPT if prepared else 0,
            connect=self._connect,
            # Requests leave no session state behind, so the usual reset is a wasted trip.
            reset=_do_nothing,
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

    @property
    def is_behind_pooler(self) -> bool:
        return bool(self._local_settings)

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
    async def _acquire(self, *, for_one_statement: bool = True) -> AsyncIterator[Connection]:
        db = await self._take()
        try:
            if for_one_statement and self._local_settings:
                async with _transaction(db, f"BEGIN{self._local_settings}"):
                    yield db
            else:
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
        token, is_committing = uncommitted.set(done := Uncommitted()), False
        try:
            async with (
                self._acquire(for_one_statement=False) as db,
                _transaction(db, f"BEGIN {mode}{self._local_settings}{impatient}"),
            ):
                yield db
                is_committing = True
        except BaseException:
            if is_committing and done.topics:
                self.on_doubt(done.topics)
            raise
        finally:
            uncommitted.reset(token)
        if done.last_written:
            self.on_commit(done.last_written)
        if done.topics:
            self.on_news(done.topics)

    async def execute(self, query: str, *values: object) -> str:
        async with self._acquire() as db:
            return await db.execute(query, *values)

    async def executemany(self, query: str, rows: Iterable[Sequence[object]]) -> None:
        async with self._acquire() as db:
            await db.executemany(query, rows)

    async def fetch(self, query: str, *values: object) -> list[asyncpg.Record]:
        async with self._acquire() as db:
            return await db.fetch(query, *values)

    async def fetchrow(self, query: str, *values: object) -> asyncpg.Record | None:
        async with self._acquire() as db:
            return await db.fetchrow(query, *values)

    async def fetchval(self, query: str, *values: object, timeout: float | None = None) -> Any:
        async with self._acquire() as db:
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

    async def _connect(self, *_dsn: Any, **options: Any) -> "asyncpg.Connection[asyncpg.Record]":
        connection = await self._connector.connect(**options)
        self._connections.add(connection)
        try:
            await self._prepare(connection)
        except BaseException:
            connection.terminate()
            raise
        return connection

    async def _prepare(self, connection: Connection) -> None:
        await connection.set_type_codec(
            "jsonb",
            schema="pg_catalog",
            encoder=lambda value: msgspec.json.encode(value).decode(),
            decoder=msgspec.json.decode,
        )
        pooled, default_commit, has_citus = await _describe_session(connection)
        settings = _PLANNING | {
            "idle_in_transaction_session_timeout": f"{IDLE_IN_TRANSACTION_S}s",
            "lock_timeout": f"{LOCK_TIMEOUT_S}s",
            # An answered command must be durable. Only `remote_apply` promises more than `on`.
            "synchronous_commit": "remote_apply" if default_commit == "remote_apply" else "on",
            # The database refuses the nodes of release 0.1.0, which do not state this.
            "flipledger.generation": 2,
        }
        settings |= _ON_CITUS if has_citus else {}
        scope = "LOCAL" if pooled else "SESSION"
        statements = "; ".join(f"SET {scope} {name} = '{it}'" for name, it in settings.items())
        if pooled:
            self._local_settings = f"; {statements}"
        else:
            await connection.execute(statements)
        async with _transaction(connection, f"BEGIN{self._local_settings}"):
            await self.on_connect(connection)


Database: TypeAlias = Pool | Connection


async def _describe_session(db: Connection) -> tuple[bool, str, bool]:
    """Whether it has a pooler, its default of `synchronous_commit`, and whether it has Citus."""
    # In a transaction, so that a pooler keeps one server connection from the parse to the result.
    async with _transaction(db, "BEGIN"):
        query = """SELECT pg_backend_pid(), current_setting('synchronous_commit'),
                          current_setting('citus.version', true) IS NOT NULL"""
        (pid, default_commit, has_citus), *_ = await db.fetch(query)
    # At login a pooler makes up a process id, since it has not yet chosen a server connection.
    return pid != db.get_server_pid(), default_commit, has_citus


@asynccontextmanager
async def _transaction(db: Connection, begin: str) -> AsyncIterator[None]:
    await db.execute(begin)
    try:
        yield
    except Exception as error:
        await _roll_back(db, error)
        raise
    # PostgreSQL answers the COMMIT of a failed transaction without an error.
    if await db.execute("COMMIT") != "COMMIT":
        raise RuntimeError("a statement failed, and the transaction went on regardless")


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


async def _do_nothing(connection: Any) -> None:
    pass
