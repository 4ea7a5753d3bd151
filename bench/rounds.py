"""One round of load on one server: its figures, its CPU time, and whether it kept up."""

import asyncio
import itertools
import json
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp

from bench.processes import Failed, Program, cpu_s, running
from bench.rig import Rig, Server

Figures = dict[str, Any]

STATUS_EVERY_S = 1
STATUSES_A_SCRAPE = 5
# At an offered rate, one stall of the machine may fill the tables for a moment.
MOST_TURNED_AWAY = 0.05


def generator(driver: str, *servers: Server, **flags: object) -> list[object]:
    options = [f"--{name}" if it is True else f"--{name}={it}" for name, it in flags.items()]
    return ["node", "bench/load/main.js", driver, *(it.url for it in servers), *options]


def timing(rig: Rig) -> dict[str, object]:
    return {"tables": rig.plan.tables, "warmup": rig.plan.warmup_s, "seconds": rig.plan.round_s}


async def load(rig: Rig, driver: str, *servers: Server, **flags: object) -> Figures:
    command = generator(driver, *servers, **timing(rig) | flags)
    async with running("the load generator", command) as program:
        return await follow(rig, program, "generator", {"server": [it.pid for it in servers]})


async def follow(
    rig: Rig, program: Program, role: str, others: Mapping[str, Sequence[int]]
) -> Figures:
    """A generator's result, and the CPU time that a match cost it, the `others` and PostgreSQL."""
    pids = {**others, "postgres": [await rig.postgres_pid()]}
    used_s = {}
    while "phase" in (said := json.loads(await program.line())):
        used_s[said["phase"]] = {name: sum(map(cpu_s, each)) for name, each in pids.items()}
    if not (matches := said["matches_per_s"] * said["window_s"]):
        raise Failed(f"{program.name} finished no match; make the rounds longer")
    before, after = used_s["measuring"], used_s["draining"]
    cost = {name: (after[name] - before[name]) * 1000 / matches for name in pids}
    # It may have gone by the time that we look, so it keeps its own account.
    cost[role] = said["generator_cpu_s"] * 1000 / matches
    kept = {name: value for name, value in said.items() if not name.startswith("generator_")}
    return kept | {"cpu_ms_per_match": cost}


async def load_node(rig: Rig, driver: str, *nodes: Server, **flags: object) -> Figures:
    async with monitored(nodes[0]) as backlogs:
        figures = await load(rig, driver, *nodes, **flags)
    if (turned_away := figures.get("turned_away", 0)) > MOST_TURNED_AWAY * figures["matches"]:
        raise Failed(f"the service fell behind, and {turned_away} matches found no free table")
    check_backlogs(backlogs, rig.plan.tables, figures["matches_per_s"])
    return figures | {"backlogs": backlogs}


@asynccontextmanager
async def monitored(node: Server) -> AsyncIterator[dict[str, list[int]]]:
    """Scrape the node as Prometheus would, and note its backlogs every second."""
    backlogs: dict[str, list[int]] = {}
    stop = asyncio.Event()

    async def watch(http: aiohttp.ClientSession) -> None:
        for count in itertools.count():
            if count % STATUSES_A_SCRAPE == 0:
                await (await http.get("/metrics")).read()
            status = await (await http.get("/v1/status")).json()
            for name, size in _backlogs_in(status).items():
                backlogs.setdefault(name, []).append(size)
            if stop.is_set():
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), STATUS_EVERY_S)

    async with aiohttp.ClientSession(node.url, raise_for_status=require_ok) as http:
        watching = asyncio.create_task(watch(http))
        try:
            yield backlogs
            stop.set()
            await watching
        finally:
            watching.cancel()


async def require_ok(answer: aiohttp.ClientResponse) -> None:
    if not answer.ok:
        raise Failed(f"{answer.url.path}: {answer.status} {await answer.text()}")


def check_backlogs(backlogs: Mapping[str, Sequence[int]], tables: int, per_s: float) -> None:
    """Work that is put off is not work done. A backlog may swing, but it must come back."""
    if any(backlogs["quarantined"]):
        raise Failed("a match failed its audit")
    for name, sizes in backlogs.items():
        # The first is from before the load, and the last from after it.
        under_load = sizes[1:-1]
        third = len(under_load) // 3
        # A table waits for its audit. The rest is taken in batches, up to a second apart.
        # The archive's backlog is counted in leaves, of which a match has two.
        swing = {"audits": tables / 2, "archive": 4 * per_s}.get(name, 2 * per_s)
        if third > 1 and min(under_load[-third:]) > max(under_load[:third]) + swing:
            raise Failed(f"the backlog of {name} grew: {under_load}")


def _backlogs_in(status: Figures) -> dict[str, int]:
    return {
        "audits": status["unsettled"]["auditing"]["count"],
        "quarantined": status["unsettled"]["quarantined"]["count"],
        "leaves": status["unsequenced_leaves"],
        "archive": status["unarchived_leaves"]["count"],
        "census": status["census_backlog"],
    }
