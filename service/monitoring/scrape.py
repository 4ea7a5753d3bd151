"""`/metrics`: this node's own figures, and the whole service's from the database."""

import asyncio
from dataclasses import dataclass

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import Metric
from prometheus_client.registry import Collector, CollectorRegistry

from flipledger.engine.games import installed_games
from flipledger.events.database import Pool
from flipledger.service.catalog import CardSets
from flipledger.service.monitoring import families, monitors, totals
from flipledger.service.monitoring.aggregation import Totals, count_if_quick, read_totals
from flipledger.service.monitoring.status import service_status
from flipledger.service.monitoring.worker_metrics import WorkerMetrics
from flipledger.service.runtime import Clock, Coalesced, Metrics, log_errors

# Well under Prometheus's timeout, so that a node still reports while its database is down.
DATABASE_TIMEOUT_S = 3


@dataclass(eq=False)
class Scrapes(Collector):
    _pool: Pool
    _clock: Clock
    _card_sets: CardSets
    _metrics: Metrics
    _workers: WorkerMetrics | None

    def __post_init__(self) -> None:
        self._found: list[Metric] = []
        self._refresh = Coalesced(self._read)
        registry = CollectorRegistry()
        registry.register(self)
        self._expose = make_aiohttp_handler(registry)

    def collect(self) -> list[Metric]:
        return self._found

    async def serve(self, request: web.Request) -> web.StreamResponse:
        await self._refresh()
        return await self._expose(request)

    async def _read(self) -> None:
        found = [*families.gauges(("database_up", 0))]
        with log_errors("scrape"):
            async with asyncio.timeout(DATABASE_TIMEOUT_S):
                await count_if_quick(self._pool)
                status = families.of_status(await service_status(self._pool, self._clock()))
                fairness = families.of_monitors(await monitors.readings(self._pool))
                counters = families.of_totals(await self._totals())
                found = [*families.gauges(("database_up", 1), *status, *fairness), *counters]
        own = await self._workers.gather() if self._workers else self._metrics.registry.collect()
        self._found = [*own, *found]

    async def _totals(self) -> Totals:
        counted = await read_totals(self._pool)
        for game in installed_games().values():
            for name, labels in totals.foreseen(game, self._card_sets.rules(game)):
                counted[name].setdefault(labels, 0)
        return counted
