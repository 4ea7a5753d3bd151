"""Takes the measurements that the chosen rows need. One that fails does not stop the others."""

import json
import os
import platform
import re
import subprocess
import sys
import time
from collections.abc import Awaitable, Sequence
from importlib import metadata
from pathlib import Path

from bench import competitions, crowd, growth, joins, long_table, replay, stored
from bench.processes import ROOT, Failed
from bench.rig import Rig
from bench.rounds import Figures
from bench.systems import PEER_PACKAGES, SYSTEMS, flipledger
from bench.targets import ROWS, judge

# Comparisons of flipledger with itself have fewer rounds, so that the whole run stays short.
FEWER_ROUNDS = 3
PUSHED_TABLES, PUSHED_EACH = 16, 16


class Run:
    def __init__(self, rig: Rig, rows: Sequence[str]) -> None:
        self._rig = rig
        self._brief = rig.with_plan(rounds=min(rig.plan.rounds, FEWER_ROUNDS))
        self._rows = rows
        self._needed = {need for row in rows for need in ROWS[row]}
        self._measured: Figures = {}
        self._failures: dict[str, str] = {}

    async def results(self) -> Figures:
        rig, measured, began = self._rig, self._measured, time.monotonic()
        hardware = await _hardware(rig)
        await self._play_in_turns()
        if "stored" in self._needed:
            await self._use_stored_matches()
        for name, measure in MEASURED_ALONE.items():
            if name in self._needed:
                await self._take(name, measure(self._brief))
        return {
            "targets": judge(measured, self._rows),
            "failures": self._failures,
            "plan": vars(rig.plan),
            "took_s": time.monotonic() - began,
            "hardware": hardware,
            "measured": measured,
        }

    async def _play_in_turns(self) -> None:
        measured = self._measured
        for turn in range(self._rig.plan.rounds):
            for name, system in SYSTEMS.items():
                is_due = name in self._needed and (system.headline or turn < FEWER_ROUNDS)
                if not is_due or name in self._failures or (system.load and "ws" not in measured):
                    continue
                flags = {}
                if system.load:
                    flags["rate"] = system.load * measured["ws"][turn]["matches_per_s"]
                earlier = measured.pop(name, [])
                if await self._take(name, system.play(self._rig, **flags)):
                    measured[name] = [*earlier, measured[name]]

    async def _use_stored_matches(self) -> None:
        async with self._rig.database() as database:
            if await self._take("stored", stored.play_into(self._rig, database)):
                if "replay" in self._needed:
                    await self._take("replay", replay.measure(self._rig, database))
                if "growth" in self._needed:
                    await self._take("growth", growth.measure(self._brief, database))

    async def _take(self, name: str, measurement: Awaitable[Figures]) -> bool:
        print(f"{name:14}", end="", file=sys.stderr, flush=True)
        began = time.monotonic()
        try:
            self._measured[name] = figures = await measurement
            news = f"{figures['matches_per_s']:.1f} matches/s" if "matches_per_s" in figures else ""
        except Exception as error:
            news = self._failures[name] = str(error) if isinstance(error, Failed) else repr(error)
        print(f"{time.monotonic() - began:4.0f} s  {news}", file=sys.stderr)
        return name not in self._failures


async def _pushed(rig: Rig) -> Figures:
    """People seldom move at the same moment, so here no two moves may share a message."""
    each = max(1, round(PUSHED_EACH * rig.plan.scale))
    rig = rig.with_plan(tables=min(rig.plan.tables, PUSHED_TABLES), warmup_s=0)
    return await flipledger("ws", rig, each=each, turns=True)


async def _stored_signed(rig: Rig) -> Figures:
    async with rig.database() as database:
        return await stored.play_into(rig, database, signed=True)


MEASURED_ALONE = {
    "stored_signed": _stored_signed,
    "pushed": _pushed,
    "joins": joins.measure,
    "crowd": crowd.measure,
    "long_table": long_table.measure,
    "competitions": competitions.measure,
}


async def _hardware(rig: Rig) -> Figures:
    async with rig.connection() as db:
        postgres = {name: await db.fetchval(f"SHOW {name}") for name in ("server_version", "fsync")}
    model = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    node = subprocess.run(["node", "--version"], capture_output=True, text=True, check=True)
    peers = json.loads((ROOT / "bench/peers/package.json").read_text())["dependencies"]
    for found in metadata.distributions(name="eventsourcing", path=[*PEER_PACKAGES.values()]):
        peers[found.name] = found.version
    return {
        "cpu": model[1] if model else platform.machine(),
        "cores": len(os.sched_getaffinity(0)),
        "memory_bytes": os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"),
        "load_before": os.getloadavg()[0],
        "fsync": postgres["fsync"],
        "versions": {
            "PostgreSQL": postgres["server_version"],
            "Python": platform.python_version(),
            "Node": node.stdout.strip().removeprefix("v"),
            **peers,
        },
    }
