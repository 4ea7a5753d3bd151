"""The real PostgreSQL that tests run against, and a database of it for each test."""

import asyncio
import os
import secrets
from contextlib import contextmanager
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit

import asyncpg

from flipledger.events.connector import Connector
from flipledger.events.database import Pool
from flipledger.events.migrate import migrate
from flipledger.service.app.embedded import embedded_postgres


@contextmanager
def postgres_url(folder):
    chosen = os.environ.get("FLIPLEDGER_TEST_DATABASE_URL")
    if chosen == "testcontainers":
        from testcontainers.community.postgres import PostgresContainer

        with PostgresContainer("postgres:18", driver=None) as container:
            yield container.get_connection_url()
    elif chosen:
        yield chosen
    else:
        with embedded_postgres(folder / "postgres") as url:
            with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
                runner.run(_make_disposable(Databases(url)))
            with _types_looked_up_once(parse_qs(urlsplit(url).query)["host"][0]):
                yield url


async def _make_disposable(server):
    """Nothing on it outlives the run. Tests that kill PostgreSQL start one of their own."""
    for setting in "fsync", "full_page_writes":
        await server.execute(f"ALTER SYSTEM SET {setting} = off")
    await server.execute("SELECT pg_reload_conf()")


def _types_looked_up_once(socket_folder):
    """asyncpg looks up array types on each new connection, and a test opens half a dozen.

    One server never gives an OID two meanings, so its first answer holds for every database.
    """
    look_up, known = asyncpg.Connection._introspect_types, {}

    async def remembered(connection, oids, timeout):
        key = frozenset(oids)
        if not str(connection._addr).startswith(socket_folder):
            return await look_up(connection, oids, timeout)
        if key not in known:
            known[key] = await look_up(connection, oids, timeout)
        return known[key]

    return patch.object(asyncpg.Connection, "_introspect_types", remembered)


class Databases:
    def __init__(self, server_url):
        self._server_url = server_url
        self._names = []

    async def create(self, copy_of=None, options=""):
        name = f"flipledger_test_{secrets.token_hex(6)}"
        template = urlsplit(copy_of).path[1:] if copy_of else "template0"
        # With no fsync, copying files is quicker than logging each page.
        copy = f"TEMPLATE {template} STRATEGY FILE_COPY"
        await self.execute(f"CREATE DATABASE {name} {copy} {options}")
        self._names.append(name)
        return urlsplit(self._server_url)._replace(path=f"/{name}").geturl()

    async def create_migrated(self):
        url = await self.create()
        async with Pool(Connector(url), 1) as pool:
            await migrate(pool)
        return url

    async def drop_all(self):
        for name in self._names:
            await self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    async def execute(self, statement):
        db = await asyncpg.connect(self._server_url)
        try:
            await db.execute(statement)
        finally:
            await db.close()
