"""The systems that take turns. Each round has new processes and an empty database."""

import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bench import overload
from bench.processes import ROOT, running
from bench.rig import Rig
from bench.rounds import Figures, follow, load, load_node, timing

EVENTSOURCING = [sys.executable, "-m", "bench.peers.sourced"]
PEER_PACKAGES = {"PYTHONPATH": str(ROOT / "bench/peers/site-packages")}
COMMIT_DELAY_MS = 2
# A server in Python has no JIT compiler to warm up, only its connections and their statements.
PYTHON_WARMUP_S = 2


class System(NamedTuple):
    title: str
    play: Callable[..., Awaitable[Figures]]
    # It has every round, and not only the first few.
    headline: bool = False
    # It is offered this many times the peak of the same turn, as `rate`.
    load: float = 0
    durable: bool = True


def _in_python(rig: Rig) -> Rig:
    return rig.with_plan(warmup_s=min(rig.plan.warmup_s, PYTHON_WARMUP_S))


async def flipledger(driver: str, rig: Rig, **flags: object) -> Figures:
    async with rig.database() as database, rig.node(database) as node:
        return await load_node(_in_python(rig), driver, node, **flags)


async def _two_nodes(rig: Rig, **flags: object) -> Figures:
    async with rig.database() as database, rig.node(database) as one, rig.node(database) as other:
        return await load_node(_in_python(rig), "ws", one, other, **flags)


async def _slow_commits(rig: Rig) -> Figures:
    """PostgreSQL sleeps for commit_delay as it flushes a commit, which is after it has taken
    NOTIFY's lock and before it lets go. A delay in the network would fall outside the lock."""
    async with rig.database() as database:
        async with rig.connection() as db:
            await db.execute(f"ALTER DATABASE {database} SET commit_delay = {COMMIT_DELAY_MS}000")
            await db.execute(f"ALTER DATABASE {database} SET commit_siblings = 0")
        async with rig.node(database) as node:
            return await load_node(_in_python(rig), "ws", node)


async def _boardgame(store: str, rig: Rig) -> Figures:
    command = "node", "bench/peers/serve.js", store
    async with rig.database() as database, rig.peer(database, *command) as server:
        return await load(rig, "boardgame", server)


async def _echo(rig: Rig) -> Figures:
    command = sys.executable, "-m", "bench.peers.echo"
    async with rig.database() as database, rig.peer(database, *command) as server:
        return await load(_in_python(rig), "echo", server)


async def _eventsourcing(rig: Rig) -> Figures:
    async with rig.database() as database:
        env = rig.variables(database) | PEER_PACKAGES
        return await _with_no_network(rig, "eventsourcing", EVENTSOURCING, env)


async def _write_path(rig: Rig) -> Figures:
    async with rig.database() as database:
        command = [sys.executable, "-m", "bench.write_path", rig.url(database)]
        return await _with_no_network(rig, "the write path", [*command, rig.folder / database], {})


async def _with_no_network(rig: Rig, name: str, command: list, env: dict[str, str]) -> Figures:
    flags = [f"--{flag}={value}" for flag, value in timing(_in_python(rig)).items()]
    async with running(name, [*command, *flags], env) as program:
        return await follow(rig, program, "server", {})


_ws = partial(flipledger, "ws")

# In the order of a turn, which keeps each system near the one that it is compared with.
# fmt: off
SYSTEMS = {
    "memory": System("boardgame.io in memory", partial(_boardgame, "memory"), True, durable=False),
    "ws": System("flipledger over WebSocket", _ws, True),
    "postgres": System("boardgame.io on PostgreSQL", partial(_boardgame, "postgres"), True,
                       durable=False),
    "http": System("flipledger over HTTP", partial(flipledger, "http"), True),
    "slow_commits": System(f"flipledger, {COMMIT_DELAY_MS} ms added to commits", _slow_commits),
    "overload": System("flipledger, offered twice its peak", overload.play, load=2),
    "settling": System("flipledger, offered half its peak", _ws, load=0.5),
    # At half, two nodes would fill a small machine, and the batching that follows flatters them.
    "one_node": System("flipledger, offered a quarter of its peak", _ws, load=0.25),
    "two_nodes": System("The same, with seats on two nodes", _two_nodes, load=0.25),
    "queue": System("flipledger, rated, through the queue", partial(flipledger, "queue")),
    "rated": System("flipledger, rated, by challenge", partial(_ws, rated=True)),
    "signed": System("The same, signed", partial(_ws, signed=True)),
    "write_path": System("flipledger, no network", _write_path, True),
    "eventsourcing": System("eventsourcing, no network", _eventsourcing, True),
    "echo": System("Bare group-commit echo", _echo),
}
# fmt: on
