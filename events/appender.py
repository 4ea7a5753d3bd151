"""Group commit: one statement carries the next record of every waiting match."""

import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from flipledger.events.batching import Batcher
from flipledger.events.commits import Commit
from flipledger.events.database import Pool
from flipledger.events.records import Sealed

MAX_BATCH = 256

# A record drops out alone if it loses its race, or if meanwhile its match was quarantined or its
# signer's key ended. Rows go in and are locked in key order, so that two nodes' batches cannot
# deadlock. `status || ''` keeps the planner on the primary key, and off the indexes that begin with
# the status.
_APPEND = """
WITH batch AS (
    SELECT * FROM unnest($1::text[], $2::int[], $3::text[], $4::bytea[], $5::int8[], $6::int8[],
                         $7::text[]) AS batch (match_id, seq, body, hash, due_ms, ended_ms, signer)
), appended AS (
    INSERT INTO records (match_id, seq, body, hash)
    SELECT match_id, seq, body, hash FROM batch
    WHERE (SELECT status FROM unsettled WHERE unsettled.match_id = batch.match_id) = 'playing'
      AND (signer IS NULL OR (SELECT true FROM player_keys WHERE key = signer))
    ORDER BY match_id
    ON CONFLICT DO NOTHING
    RETURNING match_id
), moved AS MATERIALIZED (
    SELECT batch.* FROM batch JOIN appended USING (match_id) JOIN unsettled USING (match_id)
    WHERE batch.ended_ms IS NOT NULL OR batch.due_ms IS NOT NULL
    ORDER BY match_id FOR UPDATE OF unsettled
), work AS (
    UPDATE unsettled
    SET status = CASE WHEN ended_ms IS NULL THEN 'playing' ELSE 'auditing' END,
        due_ms = CASE WHEN ended_ms IS NULL THEN least(unsettled.due_ms, moved.due_ms) ELSE 0 END,
        since_ms = coalesce(ended_ms, since_ms),
        due_seq = moved.seq
    FROM moved WHERE unsettled.match_id = moved.match_id AND unsettled.status || '' = 'playing'
)
SELECT array_agg(match_id) FROM appended
"""


class Append(NamedTuple):
    match_id: str
    record: Sealed
    # Set only when the record brings the match's deadline forward.
    earlier_deadline_ms: int | None = None
    ended_ms: int | None = None
    signer: str | None = None


class Appender:
    def __init__(self, pool: Pool, on_batch: Callable[[int, float], None]) -> None:
        """`on_batch` is told each commit's records and seconds."""
        self._pool = pool
        self._on_batch = on_batch
        # One record a match, or the statement could not say which of two it had written.
        self._batcher = Batcher(self._commit, MAX_BATCH, key=lambda append: append.match_id)

    def append(self, append: Append) -> Awaitable[bool]:
        """True once the record is durable; False if its place was taken, or play has stopped.

        After an exception the record may or may not have been committed.
        """
        return self._batcher(append)

    async def drain(self) -> None:
        await self._batcher.drain()

    async def _commit(self, batch: list[Append]) -> list[bool]:
        began = time.perf_counter()
        written = await self._write(batch)
        self._on_batch(len(batch), time.perf_counter() - began)
        if last := next((it for it in batch if it.match_id in written), None):
            self._pool.on_commit(Commit("record", last.match_id, last.record.seq, last.record.hash))
        return [append.match_id in written for append in batch]

    async def _write(self, batch: list[Append]) -> set[str]:
        written = await self._pool.fetchval(
            _APPEND,
            [append.match_id for append in batch],
            [append.record.seq for append in batch],
            [append.record.body.decode() for append in batch],
            [append.record.hash for append in batch],
            [append.earlier_deadline_ms for append in batch],
            [append.ended_ms for append in batch],
            [append.signer for append in batch],
        )
        return set(written or ())
