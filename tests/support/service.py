"""Real nodes in the test's own process, on a clock that the test moves."""

import json
import os
import re
import secrets
import shutil
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from types import SimpleNamespace
from unittest.mock import AsyncMock, patch

import asyncpg

from flipledger.events.store import read_log
from flipledger.service.app.server import serving
from flipledger.service.collection.ledger import grant
from flipledger.service.runtime.clock import HostClocks
from flipledger.service.settings import MAX_SECONDS, Settings
from tests.support.client import Api

# In the past, because a client signs nothing for a service that is a day ahead of its own clock.
NOON_MS = 1_610_712_000_000  # 2021-01-15 12:00 UTC
AUDITOR = "the-auditors-token"
OPERATOR = "the-operators-token"
# Many tests read or alter a finished match's rows, which must not move under their hands.
ARCHIVE_AFTER_S = 0 if os.environ.get("FLIPLEDGER_TEST_ARCHIVE") else MAX_SECONDS

# The heartbeat, the sequencer and the census move by themselves.
_TABLES = """SELECT tablename FROM pg_tables
             WHERE schemaname = 'public' AND tablename NOT IN
                 ('heartbeat', 'unsequenced', 'positions', 'tiles', 'checkpoints', 'log',
                  'observations', 'totals', 'monitors', 'stocktake', 'board_counts',
                  'archive_progress')"""


class Hosts(HostClocks):
    """A node's clocks. They follow the service's true time, but for what a test adds."""

    def __init__(self, service):
        self.service = service
        self.fast_ms = 0

    def monotonic_ms(self):
        return self.service.now_ms

    def wall_ms(self):
        return self.service.now_ms + self.service.nodes_fast_ms + self.fast_ms

    def database_wall_ms(self, reported_ms):
        return self.service.now_ms + self.service.database_fast_ms


def insides_of(running):
    """A node's features, each named as its class is: `card_sets` for CardSets."""
    names = (re.sub(r"\B([A-Z])", r"_\1", kind.__name__).lower() for kind in running.features)
    return SimpleNamespace(**dict(zip(names, running.features.values(), strict=True)))


async def hire(api, role, name=None):
    """A caller with a new staff key, and its `id`."""
    body = {"name": name or role, "role": role}
    key = await api.bearing(OPERATOR).post("/v1/operator/staff_keys", body)
    staff = api.bearing(key["token"])
    staff.id = key["id"]
    return staff


class Service:
    def __init__(self, databases, url, key_file):
        self.databases = databases
        self.url = url
        self.key_file = key_file
        self.now_ms = NOON_MS
        self.nodes_fast_ms = self.database_fast_ms = 0
        self.state_dir = key_file.with_name(f"state-{secrets.token_hex(4)}")
        self.apis = []
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        self.db = await asyncpg.create_pool(self.url, min_size=0, max_size=4)
        self._stack.callback(self.db.terminate)
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def start_node(self, **overrides):
        usual = {"rate_limits": "off", "auditor_token": AUDITOR, "operator_token": OPERATOR}
        usual |= {"port": 0, "pool_size": 4, "state_dir": self.state_dir}
        usual |= {"archive_after_s": ARCHIVE_AFTER_S}
        settings = Settings(signing_key_file=self.key_file, **usual | overrides)
        stack = await self._stack.enter_async_context(AsyncExitStack())
        running = await stack.enter_async_context(serving(settings, self.url, Hosts(self)))
        api = await self._stack.enter_async_context(Api(running.url))
        api.node, api.metrics_url, api.stop = insides_of(running), running.metrics_url, stack.aclose
        self.apis.append(api)
        return api

    async def clone(self):
        """Stop the nodes, and return a second service with the same players and seeds."""
        for api in self.apis:
            await api.stop()
        await self.db.close()
        twin = Service(self.databases, await self.databases.create(self.url), self.key_file)
        await self.__aenter__()
        return await self._stack.enter_async_context(twin)

    async def advance(self, seconds):
        """Let time pass with the service up."""
        later_ms = self.now_ms + round(seconds * 1000)
        ahead_ms = self.apis[-1].node.clock() - self.now_ms if self.apis else 0
        # The clock moves while the row is locked. A node that read the new beat first would
        # catch up with it, and then move as far again.
        async with self.db.acquire() as db, db.transaction():
            await db.execute("UPDATE heartbeat SET beat_ms = $1", later_ms + ahead_ms)
            self.now_ms = later_ms

    def outage(self, seconds):
        """Let time pass in which no node could commit."""
        self.now_ms += round(seconds * 1000)

    @asynccontextmanager
    async def unnoticed_outage(self, seconds):
        """The block runs after an outage, and before any heartbeat has given that time back."""
        hearts = [api.node.heartbeat for api in self.apis]
        with ExitStack() as stack:
            for heart in hearts:
                stack.enter_context(patch.object(heart, "_mark_time", AsyncMock()))
                await heart.beat()  # Which waits for any beat that is under way.
            self.outage(seconds)
            yield
        for heart in hearts:
            await heart.beat()

    async def give(self, player, cards, game="battler"):
        async with self.db.acquire() as db:
            await grant(db, game, player.id, cards, "test", self.now_ms)

    async def tamper(self, statement, *values):
        """Change an append-only table, as only the database's owner could."""
        await self.forget_commits()
        async with self.db.acquire() as db, db.transaction():
            await db.execute("SET LOCAL session_replication_role = replica")
            changed = await db.execute(statement, *values)
        assert not changed.endswith(" 0")

    async def forget_commits(self):
        """Keep the nodes from taking a change of their latest rows for a restore."""
        for api in self.apis:
            maintenance = api.node.maintenance
            maintenance.note = api.node.pool.on_commit = lambda commit: None
            for commits in maintenance._commits, maintenance._checked, maintenance._unsaved:
                commits.clear()
            maintenance._origin = "any check that is under way is out of date"
        shutil.rmtree(self.state_dir, ignore_errors=True)

    async def records(self, match_id):
        return [json.loads(record.body) for record in (await read_log(self.db, match_id))[1]]

    async def inputs(self, match_id):
        return [record["input"]["type"] for record in await self.records(match_id)]

    async def snapshot(self):
        """Every row of every table."""
        return {
            table: sorted(row[0] for row in await self.db.fetch(f"SELECT t::text FROM {table} t"))
            for (table,) in await self.db.fetch(_TABLES)
        }
