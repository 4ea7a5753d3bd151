"""The follower's HTTP server. It has its own thread, so that a busy audit never stalls it."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from http import HTTPStatus
from typing import get_args

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from flipledger.audit.follow.follower import Follower
from flipledger.audit.follow.witness import Witness
from flipledger.audit.tlog.cosignatures import SIZE_CONTENT_TYPE
from flipledger.audit.whole.findings import Topic

MAX_REQUEST_BYTES = 2**16
_PREFIX = "flipledger_follower"


class FollowerMetrics(Collector):
    def __init__(self, follower: Follower) -> None:
        self._follower = follower
        self.registry = CollectorRegistry()
        self.registry.register(self)
        self.caught_up = Gauge(
            f"{_PREFIX}_caught_up_timestamp_seconds",
            "When all that the service had signed was last audited, or 0 if not since the start",
            registry=self.registry,
        )
        self.comparison_due = Gauge(
            f"{_PREFIX}_comparison_due_timestamp_seconds",
            "When the next comparison of the service's lists is or was due",
            registry=self.registry,
        )
        self.witness_requests = Counter(
            f"{_PREFIX}_witness_requests",
            "Requests to cosign a checkpoint",
            ["status"],
            registry=self.registry,
        )

    def collect(self) -> Iterator[Metric]:
        follower = self._follower
        for name, meaning, value in (
            ("findings", "Findings that stand", follower.findings()[1]),
            ("audited_leaves", "Leaves that have been audited", follower.audited_leaves),
            ("log_leaves", "Leaves under the latest checkpoint", follower.log_leaves),
        ):
            yield GaugeMetricFamily(f"{_PREFIX}_{name}", meaning, value)
        remarks = GaugeMetricFamily(f"{_PREFIX}_remarks", "Remarks on the log", labels=["topic"])
        for topic in get_args(Topic):
            remarks.add_metric([topic], follower.notes.remarks[topic])
        yield remarks


def application(metrics: FollowerMetrics, witness: Witness | None) -> web.Application:
    app = web.Application(client_max_size=MAX_REQUEST_BYTES)
    app.router.add_get("/metrics", make_aiohttp_handler(metrics.registry))
    if witness is None:
        return app

    async def add_checkpoint(request: web.Request) -> web.Response:
        sent = await request.read()
        status, body = await asyncio.to_thread(witness.add_checkpoint, sent, int(time.time()))
        metrics.witness_requests.labels(status.value).inc()
        if status == HTTPStatus.CONFLICT:
            return web.Response(status=status, body=body, content_type=SIZE_CONTENT_TYPE)
        return web.Response(status=status, text=body.decode())

    async def checkpoint(request: web.Request) -> web.Response:
        if note := await asyncio.to_thread(witness.cosigned, request.match_info["origin_hash"]):
            return web.Response(text=note)
        raise web.HTTPNotFound

    app.router.add_post("/add-checkpoint", add_checkpoint)
    app.router.add_get("/{origin_hash:[0-9a-f]{64}}/checkpoint", checkpoint)
    return app


@asynccontextmanager
async def serving_on_a_thread(app: web.Application, host: str, port: int) -> AsyncIterator[str]:
    """Serve `app` for the duration of the block, and yield its URL."""

    async def start() -> str:
        await runner.setup()
        await web.TCPSite(runner, host, port).start()
        return f"http://{f'[{host}]' if ':' in host else host}:{runner.addresses[0][1]}"

    async def stop() -> None:
        await runner.cleanup()
        await loop.shutdown_default_executor()

    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    with closing(asyncio.new_event_loop()) as loop, ThreadPoolExecutor(1) as thread:
        thread.submit(loop.run_forever)
        try:
            yield await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(start(), loop))
        finally:
            try:
                await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(stop(), loop))
            finally:
                loop.call_soon_threadsafe(loop.stop)
