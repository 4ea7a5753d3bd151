"""The archive: finished history, as one compressed row for each match and each tile of leaves.

A match is in it once its receipt has no note, and a leaf once it has a position and no row. The
copy is committed before the original goes, so whoever finds the original gone will find the copy.
The tables themselves are known only to the functions of `migrations/018_archive.sql`.

On Citus the archive is on other machines, which may be down. Play must never read it.
"""

import asyncio
from collections.abc import Mapping
from contextlib import nullcontext
from typing import NamedTuple, TypeVar

from asyncpg import Record

from flipledger.events.database import UNAVAILABLE, Database, Pool, Unavailable
from flipledger.events.records import Sealed
from flipledger.events.writers import await_writers

# Positions of the log that one round takes. A match usually has two.
BATCH = 256
MOVE_TIMEOUT_S = 60
READ_TIMEOUT_S = 3
READ_AT_ONCE = 1000

Key = TypeVar("Key")


class ArchiveUnavailable(Unavailable):
    """The archive did not answer, although the rest of the database may."""


class ArchivedMatch(NamedTuple):
    note: str | None
    records: list[Sealed]


async def archive_due(pool: Pool, due_ms: int) -> None:
    """Move into the archive all that a checkpoint had covered by `due_ms`."""
    copy = "SELECT copy_to_archive($1, $2)"
    while size := await pool.fetchval(copy, due_ms, BATCH, timeout=MOVE_TIMEOUT_S):
        # An append that began while its match was open must still find its `seq` taken.
        await await_writers(pool, "records")
        await pool.fetchval("SELECT delete_archived($1)", size, timeout=MOVE_TIMEOUT_S)


async def read_match(db: Database, match_id: str, after: int = 0) -> ArchivedMatch:
    """An archived match's receipt, and its records past `after`."""
    query = "SELECT note, seqs, bodies, hashes FROM archived_matches($1)"
    for note, seqs, bodies, hashes in await _read(db, query, [match_id]):
        records = map(Sealed, seqs, map(str.encode, bodies), hashes)
        return ArchivedMatch(note, [record for record in records if record.seq > after])
    # Only tampering leads here, and it is then reported as the damage that it is.
    return ArchivedMatch(None, [])


async def complete_notes(db: Database, notes: Mapping[str, str | None]) -> dict[str, str]:
    """Takes the column `note` of some receipts by match, and fills in those that are archived."""
    return await _complete(db, notes, "SELECT match_id, note FROM archived_notes($1)")


async def complete_leaves(db: Database, bodies: Mapping[int, str | None]) -> dict[int, str]:
    """Takes what `leaves` has at some positions, fills in the rest, and sorts them by position."""
    query = """SELECT index, body
               FROM (SELECT DISTINCT unnest($1::int8[]) / 256 AS tile) tiles, archived_leaves(tile)
               WHERE index = ANY($1)"""
    return dict(sorted((await _complete(db, bodies, query)).items()))


async def _complete(db: Database, known: Mapping[Key, str | None], query: str) -> dict[Key, str]:
    found = {key: text for key, text in known.items() if text is not None}
    archived = list(known.keys() - found.keys())
    for at in range(0, len(archived), READ_AT_ONCE):
        found |= {
            row[0]: row[1] for row in await _read(db, query, archived[at : at + READ_AT_ONCE])
        }
    return found


async def _read(db: Database, query: str, *values: object) -> list[Record]:
    # Readers who wait for a silent worker must not take all the connections that play needs.
    turn = db.side_lane if isinstance(db, Pool) else nullcontext()
    try:
        async with asyncio.timeout(READ_TIMEOUT_S), turn:
            return await db.fetch(query, *values)
    except UNAVAILABLE as error:
        raise ArchiveUnavailable("the archive did not answer") from error
