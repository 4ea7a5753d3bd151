"""Passing news between nodes, by PostgreSQL's NOTIFY.

NOTIFY holds a lock on the whole cluster until its transaction is flushed and replicated. So news
is never sent in the commit that it tells of. It goes afterwards, in batches, in a transaction that
writes nothing and so needs no flush.

A node can therefore die between a commit and its news. Each node sends something twice a second,
and when one falls silent the others take everything that they know to be stale.
"""

import asyncio
import math
import secrets
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass

import structlog

from flipledger.events.connector import CONNECT_TIMEOUT_S, Connector
from flipledger.events.database import STATEMENT_TIMEOUT_S, Pool
from flipledger.service.runtime.jobs import every, log_errors
from flipledger.service.runtime.tasks import wait_for_event

log = structlog.get_logger()

CHANNEL = "flipledger"
PING_S = 0.5
SILENT_AFTER_S = 1.5
RECONNECT_AFTER_S = 5.0
# A commit whose outcome its node never learned may land until its statement times out.
LOOK_AGAIN_AFTER_S = 0, 1, STATEMENT_TIMEOUT_S
# PostgreSQL refuses a notification of 8,000 bytes, and an id takes 27.
TOPICS_A_NOTIFICATION = 256
# Stands for the nodes that may have died unheard, just as this one began to listen.
_UNHEARD = ""


@dataclass(eq=False)
class Relay:
    """With no `listener`, or one that hears nothing, it calls `on_gap` twice a second."""

    _pool: Pool
    _listener: Connector | None
    _on_news: Callable[[str], None]
    _on_gap: Callable[[], None]

    def __post_init__(self) -> None:
        self._id = secrets.token_hex(8)
        self._unsent: set[str] = set()
        self._wake = asyncio.Event()
        # When this node last heard anything, and since when a ping of its own has gone unheard.
        self._heard = time.monotonic()
        self._unheard_since = math.inf
        # When each other node was last heard.
        self._peers = {_UNHEARD: self._heard}
        self._is_alone = False

    def send(self, topics: Iterable[str]) -> None:
        """Tell the other nodes. If there are none, this waits for the next ping."""
        self._unsent.update(topics)
        if not self._is_alone:
            self._wake.set()

    async def _flush(self) -> None:
        topics, self._unsent, most = list(self._unsent), set(), TOPICS_A_NOTIFICATION
        heard = self._heard
        parts = [topics[at : at + most] for at in range(0, len(topics) or 1, most)]
        try:
            await self._pool.execute(
                f"SELECT pg_notify('{CHANNEL}', news) FROM unnest($1::text[]) AS news",
                [" ".join([self._id, *part]) for part in parts],
            )
        except BaseException:
            self._unsent.update(topics)
            raise
        if self._heard == heard:
            self._unheard_since = min(self._unheard_since, time.monotonic())

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Enclose every commit of the node, so that the others know of it first and hear all."""
        with log_errors("ping"):
            await self._flush()
        jobs = asyncio.gather(
            every(PING_S, "listen", self._listen),
            every(PING_S, "ping", self._keep_sending),
            every(PING_S, "poll", self._notice_silence),
        )
        try:
            yield
        finally:
            jobs.cancel()
            await asyncio.gather(jobs, return_exceptions=True)
            with log_errors("ping"):
                await asyncio.wait_for(self._flush(), SILENT_AFTER_S)

    async def _keep_sending(self) -> None:
        while True:
            await self._flush()
            await wait_for_event(self._wake, PING_S)

    async def _listen(self) -> None:
        if self._listener is None:
            return
        # asyncpg does not reconnect a listener, and a connection can go silent without closing.
        connection = await self._listener.connect()
        try:
            async with asyncio.timeout(CONNECT_TIMEOUT_S):
                await connection.add_listener(CHANNEL, self._hear)
            self._on_gap()
            began = self._peers[_UNHEARD] = time.monotonic()
            while not connection.is_closed():
                if time.monotonic() - max(began, self._heard) > RECONNECT_AFTER_S:
                    break
                await asyncio.sleep(PING_S / 2)
            log.warning("listener_lost")
        finally:
            connection.terminate()

    def _hear(self, _connection: object, _pid: int, _channel: str, payload: object) -> None:
        self._heard, self._unheard_since = time.monotonic(), math.inf
        sender, *topics = str(payload).split(" ")
        if sender == self._id:
            return
        self._peers[sender] = self._heard
        if self._is_alone:
            self._is_alone = False
            self._wake.set()
        for topic in topics:
            self._on_news(topic)

    async def _notice_silence(self) -> None:
        # Time alone is no evidence, or a node that stalled would add a sweep to its load.
        gone = [it for it, heard in self._peers.items() if heard < self._heard - SILENT_AFTER_S]
        for peer in gone:
            del self._peers[peer]
        is_deaf = self._unheard_since < time.monotonic() - 2 * PING_S
        self._is_alone = not (self._peers or is_deaf)
        if is_deaf:
            self._on_gap()
        if gone:
            look_again(self._on_gap)


def look_again(look: Callable[[], None]) -> None:
    for delay_s in LOOK_AGAIN_AFTER_S:
        asyncio.get_running_loop().call_later(delay_s, look)
