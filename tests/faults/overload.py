"""One node under more and more players, until it is far past its capacity, and then under few."""

import asyncio
import json
import os
import re
import resource
import signal
import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any
from uuid import uuid4

import aiohttp

from tests.faults.chaos.processes import Failed, Processes

# A fifth of what a refusal asks for.
IMPATIENCE_S = 0.2
PATIENCE_S = 60
# A peak jumps now and then, by chance. A leak raises it in most steps, by more than this share.
MOST_GROWTH = 0.01


@dataclass(frozen=True, kw_only=True)
class Plan:
    crowds: tuple[int, ...] = (200, 1000, *[4000] * 8, 200)
    """How many players there are in each step."""
    step_s: float = 20
    max_requests: int = 1000
    """The node's setting."""
    stall_s: float = 2
    """How long the node is stopped after each step, and then how long it has to catch up."""


@dataclass
class Step:
    players: int
    served: int = 0
    refusals_s: list[float] = field(default_factory=list)
    memory_mib: int = 0

    def row(self, step_s: float) -> str:
        times_s = sorted(self.refusals_s)
        p99 = f"{times_s[len(times_s) * 99 // 100]:.2f} s" if times_s else "none"
        rates = f"{self.served / step_s:,.0f} | {len(times_s) / step_s:,.0f}"
        return f"| {self.players:,} | {rates} | {p99} | {self.memory_mib} MiB |"


@dataclass
class Report:
    plan: Plan
    steps: list[Step] = field(default_factory=list)
    # Anything but a success or a 503 with a Retry-After.
    failures: Counter[str] = field(default_factory=Counter)
    dealt: int = 0
    settled: int = 0

    @property
    def ok(self) -> bool:
        return not any(self.faults())

    def faults(self) -> Iterator[str]:
        yield from (f"{times} times: {what}" for what, times in self.failures.items())
        if self.settled != self.dealt:
            yield "A match did not settle."
        crowded = [step for step in self.steps if step.players == max(self.plan.crowds)]
        if not crowded[-1].refusals_s:
            yield "The node shed nothing: make the crowds larger."
        growths = [now.memory_mib / was.memory_mib - 1 for was, now in pairwise(crowded)]
        if growths and median(growths) > MOST_GROWTH:
            yield "Memory went on growing under a steady crowd."

    def __str__(self) -> str:
        return "\n".join(
            [
                "| Players | Served a second | Refused a second | p99 of a refusal | Peak memory |",
                "|---|---|---|---|---|",
                *(step.row(self.plan.step_s) for step in self.steps),
                f"\n{self.settled:,} of {self.dealt:,} matches settled.",
                *self.faults(),
            ]
        )


class Crowd:
    """Each player has a connection, and asks again as soon as they are answered."""

    def __init__(self, http: aiohttp.ClientSession, report: Report) -> None:
        self._http = http
        self._report = report
        self.step = Step(0)

    async def play(self, number: int) -> None:
        """Until the crowd shrinks below this player's number, between two matches."""
        made = await self._call("POST", "/v1/players", "", {"name": "Crowd"})
        while made and number < self.step.players:
            token = made["token"]
            if not (match := await self._call("POST", "/v1/matches", token, {"game": "battler"})):
                return
            self._report.dealt += 1
            path = f"/v1/matches/{match['id']}"
            for ending in ("hand_over", "watched"):
                await self._call("POST", f"{path}/{ending}", token)
            match = await self._call("GET", path, token)
            self._report.settled += bool(match and match["status"] == "settled")

    async def _call(self, method: str, path: str, token: str, body: object = None) -> Any:
        """The answer, once it is no 503. None if it is a failure."""
        report = self._report
        headers = (
            {"Authorization": f"Bearer {token}"} if token else {"Idempotency-Key": uuid4().hex}
        )
        while True:
            began = time.monotonic()
            try:
                async with self._http.request(method, path, json=body, headers=headers) as answer:
                    text = await answer.read()
            except (aiohttp.ClientError, TimeoutError) as error:
                report.failures[type(error).__name__] += 1
                return None
            if answer.ok:
                self.step.served += 1
                return json.loads(text or "true")
            if answer.status != 503 or "Retry-After" not in answer.headers:
                report.failures[f"{answer.status} {json.loads(text)['code']}"] += 1
                return None
            self.step.refusals_s.append(time.monotonic() - began)
            await asyncio.sleep(IMPATIENCE_S)


async def overload(database_url: str, folder: Path, plan: Plan) -> Report:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    processes, report = Processes(folder), Report(plan)
    try:
        node = await processes.start(
            *(sys.executable, "-m", "flipledger", "serve", "--port=0", "--rate-limits=off"),
            *(f"--signing-key-file={folder / 'key'}", f"--max-requests={plan.max_requests}"),
            env={"FLIPLEDGER_DATABASE_URL": database_url, "FLIPLEDGER_STATE_DIR": str(folder)},
            log=folder / "node.log",
            stdout=asyncio.subprocess.PIPE,
        )
        assert node.stdout
        async for line in node.stdout:
            if url := re.search(rb"serving on (\S+)", line):
                break
        else:
            raise Failed(f"the node did not start: {(folder / 'node.log').read_text()}")
        async with aiohttp.ClientSession(
            url[1].decode(),
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(total=PATIENCE_S),
        ) as http:
            await _take_steps(Crowd(http, report), node.pid, report)
    finally:
        await processes.stop_all()
    return report


async def _take_steps(crowd: Crowd, pid: int, report: Report) -> None:
    playing: list[asyncio.Task[None]] = []
    for players in report.plan.crowds:
        # What is answered while players leave, or after a stall, counts in no step.
        crowd.step = Step(players)
        await asyncio.gather(*playing[players:])
        report.steps.append(step := Step(players))
        crowd.step = step
        arriving = map(crowd.play, range(len(playing), players))
        playing = [*playing[:players], *map(asyncio.create_task, arriving)]
        await asyncio.sleep(report.plan.step_s)
        crowd.step = Step(players)
        step.memory_mib = await _worst_memory_mib(pid, report.plan.stall_s)
    crowd.step = Step(0)
    await asyncio.gather(*playing)


async def _worst_memory_mib(pid: int, stall_s: float) -> int:
    """The node's peak, once it has woken to a request from every player at the same moment.

    Left to chance, such bursts set new records for minutes on end, which looks just like a leak.
    """
    for number in signal.SIGSTOP, signal.SIGCONT:
        os.kill(pid, number)
        await asyncio.sleep(stall_s)
    peak_kib = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
    return int(peak_kib) // 1024
