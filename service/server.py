"""Starting and stopping a node."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

import asyncpg
from aiohttp import web

from flipledger.events.database import Pool
from flipledger.events.migrate import SchemaTooNew, migrate
from flipledger.service.app import build_app
from flipledger.service.clock import Clock, wall_clock
from flipledger.service.jobs import every
from flipledger.service.lobby import challenges, matchmaker
from flipledger.service.matches import timers
from flipledger.service.matches.pulse import BEAT_TIMEOUT_S, Pulse
from flipledger.service.monitoring import alarms, census, lingering, monitors, stocktake
from flipledger.service.monitoring.crew import Crew
from flipledger.service.monitoring.scrape import Scrapes
from flipledger.service.node import Node
from flipledger.service.settings import CannotStart, Settings
from flipledger.service.settlement import settler
from flipledger.service.tasks import Coalesced
from flipledger.service.transparency.keys import Keyring
from flipledger.service.web import idempotency
from flipledger.service.webhooks import courier

SHUTDOWN_TIMEOUT_S = 15
# For a connection with no request. Longer than proxies keep theirs, so that they close first.
IDLE_TIMEOUT_S = 75


@dataclass(frozen=True)
class Running:
    node: Node
    url: str
    metrics_url: str


@asynccontextmanager
async def serving(
    settings: Settings, database_url: str, clock: Clock = wall_clock, crew: Crew | None = None
) -> AsyncIterator[Running]:
    """Run a node until the block ends, then let the requests in flight finish."""
    async with AsyncExitStack() as stack:
        prepared = settings.prepared_statements == "on"
        pool = await _connect(stack, Pool(database_url, settings.pool_size, prepared=prepared))
        own = Pool(database_url, 1, prepared=prepared, timeout_s=BEAT_TIMEOUT_S)
        pulse = Pulse(await stack.enter_async_context(own), pool, clock)
        try:
            await migrate(pool)
        except SchemaTooNew as error:
            raise CannotStart(str(error)) from None
        key_file = settings.signing_key_file or settings.data_folder() / "signing.key"
        keys = Keyring(key_file)
        await keys.adopt(pool, clock())
        node = Node(settings, database_url, pool, keys, pulse)
        node.pair_queue = Coalesced(partial(matchmaker.pair_queue, node))
        await node.card_sets.start(clock())
        await monitors.declare(pool)
        stack.push_async_callback(node.appender.drain)

        app = build_app(node)
        private = app if settings.metrics_port is None else web.Application()
        private.router.add_get("/metrics", Scrapes(node, crew).serve)
        if crew:
            stack.callback((await crew.share(node.metrics.registry)).close)
        listen = partial(_listen, stack, shared=crew is not None)
        url = metrics_url = await listen(app, settings.host, settings.port, "--port")
        if settings.metrics_port is not None:
            where = settings.metrics_host or settings.host, settings.metrics_port
            metrics_url = await listen(private, *where, "--metrics-port")
        # A node beats only while it listens: time in which nobody could connect is an outage.
        if settings.maintenance == "off":
            await node.pulse.beat()
            stack.push_async_callback(_cancel, [asyncio.create_task(job) for job in _jobs(node)])
        yield Running(node, url, f"{metrics_url}/metrics")
        node.draining = True
        await asyncio.sleep(settings.drain_s)
        node.hub.close()


def _jobs(node: Node) -> list[Coroutine[Any, Any, None]]:
    return [
        node.hub.run(),
        node.card_sets.follow(node.hub),
        timers.run(node),
        settler.run(node),
        courier.run(node),
        every(0.5, "heartbeat", node.pulse.beat),
        every(0.25, "sequence", node.sequencer.catch_up),
        every(0.5, "pair_queue", node.pair_queue),
        every(1, "census", partial(census.catch_up, node)),
        every(1, "alarms", partial(alarms.look_into_suspicions, node)),
        every(1, "stocktake", partial(stocktake.count_a_slice, node)),
        every(60, "sample_lingering", partial(lingering.sample_lingering, node)),
        every(2, "presence", node.presence.refresh),
        every(5, "expire_challenges", partial(challenges.expire, node)),
        every(60, "expire_idempotency_keys", partial(idempotency.expire, node)),
    ]


async def _listen(
    stack: AsyncExitStack, app: web.Application, host: str, port: int, flag: str, *, shared: bool
) -> str:
    runner = web.AppRunner(
        app,
        access_log=None,
        auto_decompress=False,
        keepalive_timeout=IDLE_TIMEOUT_S,
        shutdown_timeout=SHUTDOWN_TIMEOUT_S,
    )
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port, backlog=1024, reuse_port=shared).start()
    except OSError as error:
        raise CannotStart(f"cannot listen on {host}:{port}; try {flag} ({error})") from None
    return f"http://{f'[{host}]' if ':' in host else host}:{runner.addresses[0][1]}"


async def _connect(stack: AsyncExitStack, pool: Pool) -> Pool:
    try:
        await (await stack.enter_async_context(pool)).execute("SELECT")
        return pool
    except ValueError:
        # Its message would quote the URL, or a piece of the password.
        problem = "database_url is malformed; percent-encode any / ? # @ or % in its password"
        raise CannotStart(f"cannot connect to the database: {problem}") from None
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise CannotStart(f"cannot connect to the database: {str(error) or 'timed out'}") from None


async def _cancel(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
