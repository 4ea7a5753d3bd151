"""Starting and stopping a node."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import NamedTuple

from aiohttp import web

from flipledger.service.api.admission import Admission
from flipledger.service.api.idle import IDLE_TIMEOUT_S, IdleConnections
from flipledger.service.api.routing import Features
from flipledger.service.app.database import open_database
from flipledger.service.app.wiring import Job, wire
from flipledger.service.continuity import Heartbeat, Maintenance
from flipledger.service.monitoring import Scrapes, WorkerMetrics
from flipledger.service.runtime import Clock, HostClocks, Hub, Metrics, every, wait_for_event
from flipledger.service.settings import CannotStart, Settings

SHUTDOWN_TIMEOUT_S = 15


class Running(NamedTuple):
    url: str
    metrics_url: str
    features: Features


@asynccontextmanager
async def serving(
    settings: Settings,
    database_url: str,
    hosts: HostClocks | None = None,
    workers: WorkerMetrics | None = None,
    dev_routes: Callable[[web.Application], None] | None = None,
) -> AsyncIterator[Running]:
    """Run a node until the block ends, then let the requests in flight finish."""
    async with AsyncExitStack() as stack:
        database = await open_database(stack, settings, database_url)
        app, features, always, jobs = await wire(
            stack, settings, database, Clock(hosts or HostClocks()), workers
        )
        if dev_routes:
            dev_routes(app)
        private = app if settings.metrics_port is None else web.Application()
        private.router.add_get("/metrics", features[Scrapes].serve)
        if workers:
            stack.callback((await workers.share(features[Metrics].registry)).close)
        listen = partial(_listen, stack, settings, shared=workers is not None)
        url = metrics_url = await listen(app, settings.host, settings.port, "--port")
        if settings.metrics_port is not None:
            where = settings.metrics_host or settings.host, settings.metrics_port
            metrics_url = await listen(private, *where, "--metrics-port")

        # The heartbeat starts only now, since time in which nobody could connect is an outage.
        await features[Heartbeat].beat()
        background = *always(), _outside_maintenance(features[Maintenance], jobs)
        stack.push_async_callback(_cancel, [asyncio.create_task(job) for job in background])
        yield Running(url, f"{metrics_url}/metrics", features)

        features[Admission].is_draining = True
        await asyncio.sleep(settings.drain_s)
        features[Hub].close()


async def _outside_maintenance(maintenance: Maintenance, jobs: Callable[[], list[Job]]) -> None:
    changed = asyncio.Event()
    maintenance.on_change.append(changed.set)
    while True:
        tasks = [] if maintenance.is_on else [asyncio.create_task(job) for job in jobs()]
        try:
            await wait_for_event(changed, None)
        finally:
            await _cancel(tasks)


async def _listen(
    stack: AsyncExitStack,
    settings: Settings,
    app: web.Application,
    host: str,
    port: int,
    flag: str,
    *,
    shared: bool,
) -> str:
    idle = IdleConnections(app, settings)
    runner = web.AppRunner(
        app,
        access_log=None,
        auto_decompress=False,
        keepalive_timeout=IDLE_TIMEOUT_S,
        shutdown_timeout=SHUTDOWN_TIMEOUT_S,
    )
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    sweeping = asyncio.create_task(every(1, "close_idle", partial(idle.sweep, runner)))
    stack.push_async_callback(_cancel, [sweeping])
    try:
        await web.TCPSite(runner, host, port, backlog=1024, reuse_port=shared).start()
    except OSError as error:
        raise CannotStart(f"cannot listen on {host}:{port}; try {flag} ({error})") from None
    return f"http://{f'[{host}]' if ':' in host else host}:{runner.addresses[0][1]}"


async def _cancel(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
