"""A C2SP witness on loopback, and a service's dealings with it."""

import secrets
import time
from contextlib import AsyncExitStack, asynccontextmanager
from unittest.mock import patch

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from flipledger.audit.tlog.checkpoints import Checkpoint, origin_hash
from flipledger.audit.tlog.cosignatures import (
    SIZE_CONTENT_TYPE,
    AddCheckpoint,
    Cosigner,
    encode_size,
)
from flipledger.audit.tlog.merkle import is_consistent
from flipledger.audit.tlog.notes import Verifier
from flipledger.service.log import witnesses as asking
from tests.support.client import eventually


class Witness:
    """It follows the `logs` that it is told of, by origin. `answer` replaces its own."""

    def __init__(self, name):
        self.cosigner = Cosigner(name, secrets.token_bytes(32))
        self.key = str(self.cosigner.key)
        self.logs, self.latest = {}, {}
        self.answer = None
        self.serves_monitors = False
        self.slow_s = 0
        app = web.Application()
        app.router.add_post("/add-checkpoint", self._add)
        app.router.add_get("/{hashed}/checkpoint", self._show)
        self.server = TestServer(app)

    @property
    def setting(self):
        return f"{self.key}={self.server.make_url('/')}"

    async def follow(self, api):
        origin = Checkpoint.read(await api.get("/v1/log/checkpoint")).origin
        self.logs[origin] = Verifier.parse((await api.get("/v1/audit/key"))["key"])

    async def _add(self, request):
        if self.answer:
            return await self.answer(request)
        old_size, proof, note = AddCheckpoint.parse(await request.read())
        origin, size, root = Checkpoint.read(note)
        if origin not in self.logs:
            raise web.HTTPNotFound
        if not self.logs[origin].is_named_in(note):
            raise web.HTTPForbidden
        self.logs[origin].open(note)
        last = Checkpoint.read(self.latest[origin]) if origin in self.latest else None
        if old_size != (known := last.size if last else 0):
            return web.Response(status=409, body=encode_size(known), content_type=SIZE_CONTENT_TYPE)
        if not (is_consistent(old_size, last.root, size, root, proof) if last else not proof):
            raise web.HTTPUnprocessableEntity
        line = self.cosigner.cosign(note, int(time.time()) - self.slow_s)
        self.latest[origin] = note + line
        return web.Response(text=line)

    async def _show(self, request):
        for origin, note in self.latest.items():
            if self.serves_monitors and origin_hash(origin) == request.match_info["hashed"]:
                return web.Response(text=note)
        raise web.HTTPNotFound


@asynccontextmanager
async def three_witnesses():
    made = [Witness(f"witness.example/{name}") for name in "abc"]
    async with AsyncExitStack() as stack:
        stack.enter_context(patch.object(asking, "POLL_S", 0.02))
        for each in made:
            await stack.enter_async_context(each.server)
        yield made


@pytest.fixture
async def witnesses():
    async with three_witnesses() as made:
        yield made


async def witnessed_node(service, witnesses, **settings):
    """A node whose log those witnesses have cosigned."""
    named = ",".join(each.setting for each in witnesses)
    api = await service.start_node(witnesses=named, **settings)
    for each in witnesses:
        await each.follow(api)
    await ask(service, api, len(witnesses))
    return api


async def ask(service, api, count):
    """Have the node ask its `count` witnesses afresh, and return each one's problem."""

    async def all_have_answered():
        query = "SELECT count(*) FROM witnesses WHERE due_ms - $1 BETWEEN 1 AND 10000"
        return await service.db.fetchval(query, api.node.clock()) == count

    await eventually(all_have_answered)
    await service.db.execute("UPDATE witnesses SET due_ms = 0")
    await eventually(all_have_answered)
    return [row[0] for row in await service.db.fetch("SELECT problem FROM witnesses ORDER BY key")]


def trusting(witnesses):
    return [f"--witness={each.key}" for each in witnesses]
