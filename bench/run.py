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

from bench import competitions, crowd, growth, long_table, replay, stored
from bench.processes import ROOT, Failed
from bench.rig import Rig
from bench.rounds import Figures
from bench.systems import PEER_PACKAGES, SYSTEMS, flipledger
from bench.targets import ROWS, judge, median, ratio


class Run:
    def __init__(self, rig: Rig, rows: Sequence[str]) -> None:
        self._rig = rig
        self._rows = rows
        self._needed = {need for row in rows for need in ROWS[row]}
        self._measured: Figures = {}
        self._failures: dict[str, str] = {}

    async def results(self) -> Figures:
        rig, measured, began = self._rig, self._measured, time.monotonic()
        hardware = await _hardware(rig)
        await self._race()
        if "settling" in self._needed and "ws" in measured:
            await self._take("settling", _settling(rig, median(measured["ws"], "matches_per_s")))
        if "stored" in self._needed:
            await self._use_stored_matches()
        if "crowd" in self._needed:
            await self._take("crowd", crowd.measure(rig))
        if "long_table" in self._needed:
            await self._take("long_table", long_table.measure(rig))
        if "competitions" in self._needed:
            await self._take("competitions", competitions.measure(rig))
        has_echo = measured.keys() >= {*ROWS["echo"]}
        return {
            "targets": judge(measured, self._rows),
            "share_of_echo": ratio("ws", "echo", "commands_per_s")(measured) if has_echo else None,
            "failures": self._failures,
            "plan": vars(rig.plan),
            "took_s": time.monotonic() - began,
            "hardware": hardware,
            "measured": measured,
        }

    async def _race(self) -> None:
        for _ in range(self._rig.plan.rounds):
            for name, system in SYSTEMS.items():
                if name in self._needed and name not in self._failures:
                    earlier = self._measured.pop(name, [])
                    if await self._take(name, system.play(self._rig)):
                        self._measured[name] = [*earlier, self._measured[name]]

    async def _use_stored_matches(self) -> None:
        async with self._rig.database() as database:
            if await self._take("stored", stored.play_into(self._rig, database)):
                for name, measure in ("replay", replay.measure), ("growth", growth.measure):
                    if name in self._needed:
                        await self._take(name, measure(self._rig, database))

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


async def _settling(rig: Rig, peak_per_s: float) -> Figures:
    # One long round, since a p99 needs many matches.
    return await flipledger(
        "ws", rig, rate=peak_per_s / 2, seconds=rig.plan.rounds * rig.plan.round_s
    )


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
