"""A node as the whole of a process."""

import asyncio
import gc
import multiprocessing
import resource
import signal
from collections.abc import Callable

import structlog
import uvloop
from aiohttp import web

from flipledger.service.app.server import Running, serving
from flipledger.service.monitoring import WorkerMetrics
from flipledger.service.runtime import configure_logs
from flipledger.service.settings import Settings

log = structlog.get_logger()


def run_node(
    settings: Settings,
    database_url: str,
    on_ready: Callable[[Running], None],
    worker_metrics: WorkerMetrics | None = None,
    dev_routes: Callable[[web.Application], None] | None = None,
) -> None:
    """Serve until a signal comes or, for a worker, until its parent is gone.

    `serve --dev` gives `dev_routes`, which adds its page to the application.
    """

    async def serve() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        async with serving(
            settings, database_url, workers=worker_metrics, dev_routes=dev_routes
        ) as running:
            for number in (signal.SIGINT, signal.SIGTERM):
                loop.add_signal_handler(number, stop.set)
            if parent := multiprocessing.parent_process():
                loop.add_reader(parent.sentinel, stop.set)
            # A full collection holds up every request, but only it frees a closed socket, which
            # aiohttp leaves in a cycle. One is considered after each million or so new objects.
            gc.freeze()
            gc.set_threshold(50_000, 4, 2)
            on_ready(running)
            await stop.wait()
            if parent:
                loop.remove_reader(parent.sentinel)
            else:
                log.info("stopping")

    configure_logs(settings, dev=dev_routes is not None)
    _allow_open_files(2 * (settings.max_held + settings.max_requests))
    uvloop.run(serve())


def _allow_open_files(wanted: int) -> None:
    """The usual soft limit of 1,024 would end a node's connections long before its own limits."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
