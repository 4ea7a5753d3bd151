"""Notifications: waking whoever waits for news of a match, a challenge or a player, on any node.

A topic is an id. A notification only says that what a subscriber knows may be stale, and the
subscriber then reads the database. So a spurious one is harmless.
"""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from flipledger.events.connector import Connector
from flipledger.events.database import Pool
from flipledger.service.runtime.jobs import log_errors
from flipledger.service.runtime.relay import Relay, look_again
from flipledger.service.runtime.tasks import wait_for_event

T = TypeVar("T")

# The topic of "some match is ready for its audit".
AUDITS = "audits"

PUSH_RETRY_S = 0.5


@dataclass(eq=False)
class Hub:
    _pool: Pool
    _listener: Connector | None

    def __post_init__(self) -> None:
        # Each topic's watchers, and whether `notify_local` wakes them.
        self._watches: dict[str, dict[asyncio.Event, bool]] = {}
        # A logical clock that orders reads and invalidations, to tell whether a read is stale.
        self.tick = itertools.count(1).__next__
        self._invalidated_at: dict[str, int] = {}
        self._closing = False
        self.relay = Relay(self._pool, self._listener, self.invalidate, self.invalidate_all)

    @contextmanager
    def watch(self, topic: str, *, local: bool = True) -> Iterator[asyncio.Event]:
        """An event that is set on news. Enter before reading, or news in between is missed.

        Without `local`, it is not set for this node's own commits.
        """
        news = asyncio.Event()
        self._watches.setdefault(topic, {})[news] = local
        self._invalidated_at.setdefault(topic, self.tick())
        try:
            yield news
        finally:
            del self._watches[topic][news]
            if not self._watches[topic]:
                del self._watches[topic], self._invalidated_at[topic]

    async def read_until(
        self, topic: str, wait_s: float, read: Callable[[], Awaitable[T]], done: Callable[[T], bool]
    ) -> T:
        """Read again on each notification, until `done`, or time is up or the node stops."""
        ends = time.monotonic() + wait_s
        with self.watch(topic) as news:
            while True:
                answer = await read()
                left_s = ends - time.monotonic()
                if left_s <= 0 or self._closing or done(answer):
                    return answer
                await wait_for_event(news, left_s)

    def invalidated_at(self, topic: str) -> int:
        """The tick before which a read may have missed news. Unless it is watched, that is now."""
        return self._invalidated_at.get(topic) or self.tick()

    def announce(self, topics: Collection[str]) -> None:
        """Tell every node of what has just been committed."""
        for topic in topics:
            self.invalidate(topic)
        self.relay.send(topics)

    def announce_doubt(self, topics: Collection[str]) -> None:
        """Tell every node of a commit that may have failed, or may be yet to land."""
        look_again(partial(self.announce, topics))

    def invalidate(self, topic: str) -> None:
        if topic in self._watches:
            self._invalidated_at[topic] = self.tick()
            for news in self._watches[topic]:
                news.set()

    def notify_local(self, topic: str) -> None:
        """Wake the watchers for news that this node has in memory, so that they need no query."""
        for news, local in self._watches.get(topic, {}).items():
            if local:
                news.set()

    def invalidate_all(self) -> None:
        for topic in self._watches:
            self.invalidate(topic)

    def close(self) -> None:
        self._closing = True
        self.invalidate_all()


async def push_on_news(
    news: asyncio.Event, push: Callable[[], Awaitable[bool]], wait_s: float | None
) -> None:
    """Call `push` on each notification, and first after `wait_s`, until it returns False."""
    while True:
        await wait_for_event(news, wait_s)
        wait_s = PUSH_RETRY_S
        with log_errors("push"):
            if not await push():
                return
            wait_s = None
