"""The systems that race. Each round has a new process and an empty database."""

import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bench.processes import ROOT, running
from bench.rig import Rig
from bench.rounds import Figures, follow, load, load_node, timing

EVENTSOURCING = [sys.executable, "-m", "bench.peers.sourced"]
PEER_PACKAGES = {"PYTHONPATH": str(ROOT / "bench/peers/site-packages")}


class System(NamedTuple):
    title: str
    durable: bool
    play: Callable[[Rig], Awaitable[Figures]]


async def flipledger(driver: str, rig: Rig, **flags: object) -> Figures:
    async with rig.database() as database, rig.node(database) as node:
        return await load_node(rig, driver, node, **flags)


async def _two_workers(rig: Rig) -> Figures:
    async with rig.database() as database, rig.node(database, "--workers", 2) as node:
        return await load_node(rig, "ws", node)


async def _peer(driver: str, command: list[str], rig: Rig) -> Figures:
    async with rig.database() as database, rig.peer(database, *command) as server:
        return await load(rig, driver, server)


async def _eventsourcing(rig: Rig) -> Figures:
    command = [*EVENTSOURCING, *(f"--{name}={value}" for name, value in timing(rig).items())]
    async with (
        rig.database() as database,
        running("eventsourcing", command, rig.variables(database) | PEER_PACKAGES) as program,
    ):
        return await follow(rig, program, "server", {})


def _boardgame(store: str) -> Callable[[Rig], Awaitable[Figures]]:
    return partial(_peer, "boardgame", ["node", "bench/peers/serve.js", store])


_echo = partial(_peer, "echo", [sys.executable, "-m", "bench.peers.echo"])

SYSTEMS = {
    "ws": System("flipledger over WebSocket", True, partial(flipledger, "ws")),
    "workers": System("The same with two workers", True, _two_workers),
    "memory": System("boardgame.io in memory", False, _boardgame("memory")),
    "http": System("flipledger over HTTP", True, partial(flipledger, "http")),
    "postgres": System("boardgame.io on PostgreSQL", False, _boardgame("postgres")),
    "eventsourcing": System("eventsourcing, no network", True, _eventsourcing),
    "echo": System("Bare group-commit echo", True, _echo),
}
