"""What every measurement shares: its plan, one PostgreSQL, and a way to start each server."""

import copy
import itertools
import shlex
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import asyncpg
from yarl import URL

from bench.processes import Failed, Program, running
from flipledger.service.app.embedded import embedded_postgres

OPERATOR_TOKEN = "the-benchmarks-operator-token"


@dataclass(frozen=True, kw_only=True)
class Plan:
    rounds: int = 5
    """How many rounds each comparison with a peer has. Other measurements have up to 3."""
    warmup_s: float = 10
    """How long boardgame.io plays before each round. Servers in Python get less."""
    round_s: float = 4
    """How long each round is measured for."""
    tables: int = 64
    """How many matches are in flight."""
    scale: float = 1
    """This multiplies the stored matches, and the connected and waiting players."""
    serve: str = ""
    """More flags for `flipledger serve`, as in --serve='--pool-size 8'."""

    def __post_init__(self) -> None:
        if min(self.rounds, self.round_s, self.tables, self.scale) <= 0 or self.warmup_s < 0:
            sys.exit("rounds, round-s, tables and scale must be above 0; warmup-s may be 0")


@dataclass(frozen=True)
class Server:
    program: Program
    url: str

    @property
    def pid(self) -> int:
        return self.program.process.pid


class Rig:
    def __init__(self, plan: Plan, folder: Path, postgres_url: str) -> None:
        self.plan = plan
        self.folder = folder
        self._postgres_url = postgres_url
        self._numbers = itertools.count()

    def with_plan(self, **changes: object) -> "Rig":
        rig = copy.copy(self)
        rig.plan = replace(self.plan, **changes)
        return rig

    def url(self, database: str) -> str:
        return self._postgres_url.replace("/postgres?", f"/{database}?")

    @asynccontextmanager
    async def connection(self, database: str = "postgres") -> AsyncIterator[asyncpg.Connection]:
        db = await asyncpg.connect(self._postgres_url, database=database)
        try:
            yield db
        finally:
            await db.close()

    @asynccontextmanager
    async def database(self, copy_of: str = "template0") -> AsyncIterator[str]:
        """Dropped afterwards, so that its vacuum and its dirty pages cost no later round."""
        name = f"bench_{next(self._numbers)}"
        async with self.connection() as db:
            await db.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of}")
            try:
                yield name
            finally:
                await db.execute(f"DROP DATABASE {name} WITH (FORCE)")

    async def postgres_pid(self) -> int:
        async with self.connection() as db:
            return int((await db.fetchval("SELECT pg_read_file('postmaster.pid')")).split()[0])

    def variables(self, database: str) -> dict[str, str]:
        """How a peer finds the database."""
        url = URL(self._postgres_url.replace("@/", "@localhost/"))
        place = {"PGHOST": url.query["host"], "PGPORT": url.query["port"]}
        return place | {"PGUSER": url.user or "", "PGDATABASE": database}

    @asynccontextmanager
    async def node(self, database: str, *flags: object) -> AsyncIterator[Server]:
        """flipledger as it is shipped, except for its rate limits and its wait before archiving.

        With the usual wait, a short round would end before it had paid for any archiving.
        """
        url = self.url(database)
        command = [sys.executable, "-m", "flipledger", "serve", "--database-url", url, "--port", 0]
        command += ["--signing-key-file", self.folder / "signing.key", "--rate-limits", "off"]
        command += ["--state-dir", self.folder / database]
        command += [*flags, *shlex.split(self.plan.serve)]
        async with running("flipledger", command, {"FLIPLEDGER_ARCHIVE_AFTER_S": "0"}) as program:
            server = Server(program, await program.url())
            try:
                yield server
            except Failed as failure:
                raise Failed(f"{failure}\nThe node's log ends: {program.error_tail()}") from None

    @asynccontextmanager
    async def peer(self, database: str, *command: object) -> AsyncIterator[Server]:
        async with running(shlex.join(map(str, command)), command, self.variables(database)) as it:
            yield Server(it, await it.url())


@contextmanager
def temporary_rig(plan: Plan) -> Iterator[Rig]:
    # /tmp is often in memory, where an fsync costs nothing.
    with tempfile.TemporaryDirectory(prefix="flipledger-bench-", dir="/var/tmp") as name:
        folder = Path(name)
        folder.chmod(0o711)
        with embedded_postgres(folder / "postgres") as url:
            yield Rig(plan, folder, url)
