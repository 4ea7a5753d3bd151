"""The heartbeat, by which nodes share the time. A gap in it is an outage.

No record of a clocked match is written until this node knows of every outage before it, so lost
time is always given back before anything can expire.

The heartbeat has its own connection, so that a busy node is not mistaken for a dead one. When two
beats in a row fail, the node stops waiting for the database, and refuses requests until a beat
succeeds.
"""

import asyncio
from typing import NamedTuple

from flipledger.events.database import UNAVAILABLE, Pool
from flipledger.service.continuity.maintenance import Maintenance
from flipledger.service.runtime import Clock, Coalesced, try_again

BEAT_EVERY_S = 0.5
BEAT_TIMEOUT_S = 2.5
OUTAGE_GAP_MS = 3000
# An answer that took longer says too little about when the database read its clock.
_PROMPT_ANSWER_MS = 500
_AGREEMENT_MS = 60_000

_BEAT = """
WITH last AS (
    SELECT beat_ms FROM heartbeat FOR UPDATE
), beat AS (
    UPDATE heartbeat SET beat_ms = greatest(last.beat_ms, $1), database_skew_ms = $3 FROM last
), outage AS (
    INSERT INTO outages SELECT beat_ms, $1 FROM last WHERE $1 - beat_ms > $2 RETURNING *
)
"""
_READ = """
SELECT beat_ms, database_skew_ms, (extract(epoch FROM clock_timestamp()) * 1000)::bigint,
       ARRAY(SELECT (from_ms, until_ms) FROM outages WHERE until_ms > $1 ORDER BY until_ms)
FROM heartbeat
"""


class _LastBeat(NamedTuple):
    """`at_ms` is None in a new service. `age_ms` is by the database's wall clock."""

    at_ms: int | None
    age_ms: int
    database_wall_ms: int


class Heartbeat:
    def __init__(
        self, own: Pool, pool: Pool, clock: Clock, maintenance: Maintenance, on_outage: str
    ) -> None:
        """`on_outage` is SQL that commits with each beat. It can read any new `outage`."""
        self._statement = _BEAT + on_outage
        self._own = own
        self._pool = pool
        self._maintenance = maintenance
        self._failures = 0
        self.clock = clock
        self.beat = Coalesced(self._beat)
        # The service is known to have been up at this time, and every outage before it is known.
        self.beat_ms = 0
        self._outages: list[tuple[int, int]] = []

    async def set_clock(self) -> None:
        """Find out the service's time, as a node starts."""
        last = await self._read()
        is_running = last.age_ms <= OUTAGE_GAP_MS
        if is_running and last.at_ms and self._wall_ms(last) - last.at_ms > OUTAGE_GAP_MS:
            # Catching up would step the time of any node that runs, so see whether one does.
            await asyncio.sleep(3 * BEAT_EVERY_S)
            earlier, last = last, await self._read()
            is_running = last.at_ms != earlier.at_ms
        wall_ms = self._wall_ms(last)
        if last.at_ms is None or (not is_running and wall_ms >= last.at_ms - OUTAGE_GAP_MS):
            self.clock.advance_to(wall_ms)
        else:
            # Wall clocks that are behind the service still tell how much time has passed, unless
            # they disagree. Then the database's may be the one that has stepped.
            agree = abs(self.clock.hosts.wall_ms() - last.database_wall_ms) <= _AGREEMENT_MS
            self.clock.advance_to(last.at_ms + (last.age_ms if agree or is_running else 0))
        self.clock.compare_with_wall_clocks(last.database_wall_ms)

    def is_beating(self) -> bool:
        return self._failures < 2 and self.clock() - self.beat_ms <= OUTAGE_GAP_MS

    async def now_for(self, deadline_ms: int) -> int:
        """The time, once this node knows of every outage that could extend the deadline."""
        for _ in range(3):
            now_ms = self.clock()
            # No unknown outage can have ended within a gap's length of our own last beat.
            informed = now_ms - self.beat_ms <= OUTAGE_GAP_MS
            # A deadline counts as passed only once the service has been up at or after it.
            if informed and (now_ms < deadline_ms or deadline_ms <= self.beat_ms):
                return now_ms
            await self.beat()
        raise try_again("database_unavailable", "the database is too slow to keep time")

    def lost_since(self, at_ms: int) -> int:
        """How much of the time after `at_ms` was outage."""
        lost_ms = 0
        for from_ms, until_ms in reversed(self._outages):
            if until_ms <= at_ms:
                break
            lost_ms += until_ms - max(from_ms, at_ms)
        return lost_ms

    def uptime_ago(self, uptime_ms: int) -> int:
        """The moment `uptime_ms` before the last beat, not counting outages."""
        then_ms = self.beat_ms - uptime_ms
        for from_ms, until_ms in reversed(self._outages):
            if until_ms > then_ms:
                then_ms -= until_ms - from_ms
        return then_ms

    def _wall_ms(self, last: _LastBeat) -> int:
        # A jump forward can never be undone, so go only as far as both wall clocks have.
        return min(self.clock.hosts.wall_ms(), last.database_wall_ms)

    async def _beat(self) -> None:
        try:
            await self._maintenance.check(self._own)
            await self._mark_time()
        except UNAVAILABLE:
            self._failures += 1
            if self._failures >= 2:
                self._pool.suspend()
            raise
        self._failures = 0
        self._pool.resume()

    async def _mark_time(self) -> None:
        # Nobody can play in maintenance, so it leaves a gap like any other outage.
        now_ms, is_up = self.clock(), not self._maintenance.is_on
        if is_up:
            await self._own.execute(
                self._statement, now_ms, OUTAGE_GAP_MS, self.clock.skews_ms["database"]
            )
        # A separate statement sees any outage that was stored while we waited for the row's lock.
        asked_ms = self.clock.hosts.monotonic_ms()
        last = await self._read()
        if self.clock.hosts.monotonic_ms() - asked_ms < _PROMPT_ANSWER_MS:
            self.clock.compare_with_wall_clocks(last.database_wall_ms)
        if is_up:
            self.beat_ms = max(now_ms, last.at_ms or 0)

    async def _read(self) -> _LastBeat:
        """Learn the time that other nodes have reached, together with the outages before it."""
        known_ms = self._outages[-1][1] if self._outages else 0
        (at_ms, skew_ms, reported_ms, outages), *_ = await self._own.fetch(_READ, known_ms)
        self._outages += outages
        self.clock.advance_to(at_ms or 0)
        wall_ms = self.clock.hosts.database_wall_ms(reported_ms)
        return _LastBeat(at_ms, max(0, wall_ms - skew_ms - (at_ms or 0)), wall_ms)
