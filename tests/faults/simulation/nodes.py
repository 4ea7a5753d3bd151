"""The simulation's nodes and their clocks: all that it knows of the service's insides."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import structlog

from flipledger.audit.faults import Fault
from flipledger.audit.replay import Replay
from flipledger.audit.verdict import Verdict, verdict_of
from flipledger.events.database import UNAVAILABLE
from flipledger.service.app.server import Running, serving
from flipledger.service.matches import Cache
from flipledger.service.runtime.clock import Clock, HostClocks
from flipledger.service.settings import CannotStart, Settings
from flipledger.service.settlement import settler
from tests.faults.checker.findings import Broken, Promise
from tests.faults.clients.world import World
from tests.faults.trial import DRILL

NOON_MS = 1_800_014_400_000  # 2027-01-15 12:00 UTC
TICK_S = 0.02
# Nodes beat in real time, and a gap of 3 s is an outage: a faster clock would be all outage.
LONGEST_TICK_MS = 100
HOUR_MS = 3_600_000
MOST_FAILED_STARTS = 1000
LONGEST_STEPS_MS = 100, 2000, 10_000, 2 * HOUR_MS, 100_000 * HOUR_MS
DATABASE = "database"
QUARANTINE_CHANCE = 0.03


class _Hosts(HostClocks):
    def __init__(self, nodes: "Nodes", name: str) -> None:
        self._nodes = nodes
        self._name = name

    def monotonic_ms(self) -> float:
        return self._nodes.now_ms

    def wall_ms(self) -> int:
        return self._nodes.now_ms + self._nodes.fast_ms[self._name]

    def database_wall_ms(self, reported_ms: int) -> int:
        return self._nodes.now_ms + self._nodes.fast_ms[DATABASE]


class Nodes:
    def __init__(self, world: World, database_url: str, settings: dict[str, Any]) -> None:
        self.now_ms = NOON_MS
        self.counts: Counter[str] = Counter()
        # How far each host's wall clock is from the true time.
        self.fast_ms: Counter[str] = Counter()
        self.broken: list[Broken] = []
        self._world = world
        self._database_url = database_url
        self._settings = settings
        self._dice = world.dice("nodes")
        self._running: dict[str, tuple[Running, AsyncExitStack]] = {}

    async def start(self, name: str) -> None:
        """Starting calls the database too, so it may take several tries."""
        cached = self._dice.choice((0, 16, *[10_000] * 4))
        settings, stack = Settings(**self._settings, cached_matches=cached), AsyncExitStack()
        for _ in range(MOST_FAILED_STARTS):
            try:
                running = await stack.enter_async_context(
                    serving(settings, self._database_url, _Hosts(self, name))
                )
            except (CannotStart, *UNAVAILABLE) as error:
                failure = error
            else:
                self._running[name], self._world.nodes[name] = (running, stack), running.url
                return
        raise failure

    async def stop_all(self) -> None:
        await asyncio.gather(*(stack.aclose() for _, stack in self._running.values()))

    async def keep_time(self) -> None:
        dice = self._world.dice("time")
        while True:
            await asyncio.sleep(TICK_S)
            self.now_ms += dice.randint(0, LONGEST_TICK_MS)

    async def meddle(self) -> None:
        """Each kind of upset once, and then at random until the run closes."""
        upsets = [self._evict, self._step, self._restart, self._leap]
        planned = list(upsets)
        while not self._world.closing.is_set():
            upset = planned.pop() if planned else self._dice.choices(upsets, (10, 4, 1, 2))[0]
            await self._world.nap(self._dice.uniform(0.2, 1))
            await upset(self._dice.choice(sorted(self._running)))
        self.fast_ms.clear()

    @contextmanager
    def failing_audits(self) -> Iterator[None]:
        """Have some sound matches between people quarantined, for the operator to clear."""
        dice = self._world.dice("audits")

        def now_and_then(replay: Replay) -> Verdict:
            verdict = verdict_of(replay)
            if all(verdict.players) and dice.random() < QUARANTINE_CHANCE:
                self.counts["failed audits"] += 1
                self._world.quarantined.add(verdict.start.match)
                raise Fault(DRILL, "the simulation failed this audit")
            return verdict

        with patch.object(settler, "verdict_of", now_and_then):
            yield

    async def _evict(self, name: str) -> None:
        self.counts["evictions"] += 1
        self._running[name][0].features[Cache].clear()

    async def _step(self, name: str) -> None:
        """Set the wall clock of a node, the database or every host, and see that time runs on."""
        self.counts["clock steps"] += 1
        began_ms, lead_ms = self.now_ms, self._lead_ms()
        most_ms = self._dice.choice(LONGEST_STEPS_MS)
        fast_ms = self._dice.choice((0, self._dice.randint(-most_ms, most_ms)))
        for host in self._dice.choice(([name], [DATABASE], [*self._running, DATABASE])):
            self.fast_ms[host] = fast_ms
        await self._world.nap(0.6)
        if abs(moved_ms := self._lead_ms() - lead_ms) > 500 + (self.now_ms - began_ms) / 50:
            what = f"a step of a wall clock moved the service's time by {moved_ms} ms"
            self.broken.append(Broken(Promise.TIME, "operator", what))

    def _lead_ms(self) -> int:
        return max(running.features[Clock]() for running, _ in self._running.values()) - self.now_ms

    async def _restart(self, name: str) -> None:
        self.counts["restarts"] += 1
        running, stack = self._running.pop(name)
        await stack.aclose()
        # aiohttp's cache of handlers keeps the last few dozen stopped nodes in memory.
        running.features[Cache].clear()
        await self.start(name)

    async def _leap(self, _name: str) -> None:
        """Time in which no node ran. Days turn, but no Idempotency-Key expires in a retry."""
        self.counts["outages"] += 1
        self.now_ms += self._dice.randint(0, self._dice.choice((10_000, 60_000, 4 * HOUR_MS)))


@contextmanager
def logging_to(file: Path) -> Iterator[None]:
    """The nodes' errors, whole: nothing in a simulation is anybody's secret."""
    before = structlog.get_config()
    with file.open("w", buffering=1) as lines:
        structlog.configure(
            processors=[
                structlog.contextvars.merge_contextvars,
                structlog.processors.add_log_level,
                structlog.processors.format_exc_info,
                structlog.processors.JSONRenderer(),
            ],
            logger_factory=structlog.WriteLoggerFactory(lines),
            wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR),
        )
        # asyncpg warns of each connection that it could not replace, which here is routine.
        pool_log = logging.getLogger("asyncpg.pool")
        pool_log.disabled = True
        try:
            yield
        finally:
            pool_log.disabled = False
            structlog.configure(**before)
