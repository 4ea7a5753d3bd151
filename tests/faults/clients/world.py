"""What all the clients of a run share."""

import asyncio
import random
from collections import Counter, deque
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import aiohttp

from tests.faults.checker.journal import Exchange, Journal

RECENT = 32


@dataclass(frozen=True)
class Secrets:
    operator_token: str
    auditor_token: str
    jwt_secret: str
    jwt_issuer: str = "backend"
    jwt_audience: str = "flipledger"


@dataclass
class World:
    """`patience_s` is how long anybody waits for what must happen. It only ends a broken run."""

    seed: int
    secrets: Secrets
    http: aiohttp.ClientSession
    journal: Journal
    tasks: asyncio.TaskGroup
    patience_s: float
    # The nodes' addresses by name. One that is down keeps its entry, as it would behind a proxy.
    nodes: dict[str, str] = field(default_factory=dict)
    # Set when the faults stop: everybody leaves whatever they were doing.
    closing: asyncio.Event = field(default_factory=asyncio.Event)
    calm: bool = False
    counts: Counter[str] = field(default_factory=Counter)
    dealt: set[str] = field(default_factory=set)
    # What players pass on to each other.
    challenges: deque[Any] = field(default_factory=lambda: deque(maxlen=RECENT))
    invitations: dict[str, Any] = field(default_factory=dict)
    # The matches that the run itself has had quarantined, and that the operator has yet to clear.
    quarantined: set[str] = field(default_factory=set)
    recent_matches: deque[str] = field(default_factory=lambda: deque(maxlen=RECENT))
    recent_players: deque[str] = field(default_factory=lambda: deque(maxlen=RECENT))
    _busy: set[asyncio.Task[Any]] = field(default_factory=set)

    def dice(self, purpose: str) -> random.Random:
        return random.Random(f"{self.seed}/{purpose}")

    def note(self, exchange: Exchange) -> Exchange:
        self.journal.add(exchange)
        self.counts["exchanges"] += 1
        self.counts[str(exchange.status)] += 1
        return exchange

    def spawn(self, job: Coroutine[Any, Any, Any]) -> None:
        task = self.tasks.create_task(job)
        self._busy.add(task)
        task.add_done_callback(self._busy.remove)

    async def close(self) -> None:
        self.closing.set()
        while self._busy:
            await asyncio.wait(self._busy)

    async def nap(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.closing.wait()
