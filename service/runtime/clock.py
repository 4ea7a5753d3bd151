"""The service's time: Unix milliseconds that every node shares, and that never step.

Wall clocks step, so a node reads them only to learn where time stands as it starts. From then on
it counts by the monotonic clock, and the heartbeat keeps it level with the other nodes. If the
wall clocks of both this host and the database's say that the service is off, it runs a little slow
or fast until they agree. Neither host alone can move it.
"""

import time
from collections.abc import Callable
from typing import Annotated

import structlog
from msgspec import Meta

from flipledger.engine.shop import DAY_MS

log = structlog.get_logger()

# Running slow only lengthens a player's clock. Running fast shortens it, so that is gentler.
SLOW_RATE, FAST_RATE = 0.99, 1.001
# Differences smaller than this are left alone, and jumps smaller than the next are not reported.
TOLERANCE_MS = 50
STEP_MS = 2000
# Unlike CLOCK_MONOTONIC it counts a suspension, which then is an outage like any other.
_MONOTONIC = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)

# A time in a request, up to the year 3000.
TimeMs = Annotated[int, Meta(ge=0, le=32_503_680_000_000)]


class HostClocks:
    """The clocks that the service's time is derived from. Tests and the simulation replace them."""

    def monotonic_ms(self) -> float:
        return time.clock_gettime(_MONOTONIC) * 1000

    def wall_ms(self) -> int:
        return time.time_ns() // 1_000_000

    def database_wall_ms(self, reported_ms: int) -> int:
        return reported_ms


class Clock:
    """Call it for the time."""

    def __init__(self, hosts: HostClocks) -> None:
        self.hosts = hosts
        # For each host, its wall clock minus the service's time.
        self.skews_ms = {"node": 0, "database": 0}
        self.on_step: Callable[[str], None] = lambda host: None
        self._rate = 1.0
        self._then_ms: float = 0
        self._monotonic_ms = hosts.monotonic_ms()

    def __call__(self) -> int:
        return int(self._at(self.hosts.monotonic_ms()))

    def advance_to(self, at_ms: int) -> None:
        """Catch up with a time that the service has reached. An earlier one changes nothing."""
        monotonic_ms = self.hosts.monotonic_ms()
        self._then_ms, self._monotonic_ms = max(self._at(monotonic_ms), at_ms), monotonic_ms

    def compare_with_wall_clocks(self, database_wall_ms: int) -> None:
        """Report any step of the two hosts' clocks, and set the rate that leads toward them."""
        self.advance_to(now_ms := self())
        for host, wall_ms in ("node", self.hosts.wall_ms()), ("database", database_wall_ms):
            skew_ms = wall_ms - now_ms
            if abs(step_ms := skew_ms - self.skews_ms[host]) > STEP_MS:
                self.on_step(host)
                log.warning("clock_stepped", host=host, by_ms=step_ms, skew_ms=skew_ms)
            self.skews_ms[host] = skew_ms
        if max(self.skews_ms.values()) < -TOLERANCE_MS:
            self._rate = SLOW_RATE
        else:
            self._rate = FAST_RATE if min(self.skews_ms.values()) > TOLERANCE_MS else 1

    def _at(self, monotonic_ms: float) -> float:
        return self._then_ms + (monotonic_ms - self._monotonic_ms) * self._rate


def utc_day(at_ms: int) -> int:
    return at_ms // DAY_MS
