"""A match's header and records: reading them, and the writes that are not moves."""

from typing import NamedTuple

from flipledger.engine.event import Voided
from flipledger.engine.inputs import Start, Void
from flipledger.engine.terms import Json, SeatKind
from flipledger.events import archive
from flipledger.events.canonical import MAX_INTEGER, canonical
from flipledger.events.commits import Commit, note_written
from flipledger.events.database import Connection, Database
from flipledger.events.fragments import Fragment, fragment
from flipledger.events.records import (
    GENESIS,
    Chain,
    Origin,
    Rating,
    Record,
    Sealed,
    Secrets,
    Status,
    read_record,
)


class Header(NamedTuple):
    """What is known of a match without replaying it, and so even when it cannot be replayed."""

    id: str
    game: str
    rules_version: int
    card_set: str
    origin: Origin
    options: Json
    kinds: list[SeatKind]
    players: list[str | None]
    opened_ms: int
    rating: Rating | None
    reference: str | None
    secrets: Secrets

    @classmethod
    def of(
        cls,
        start: Start,
        origin: Origin,
        at_ms: int,
        rating: Rating | None,
        secrets: Secrets,
        reference: str | None = None,
    ) -> "Header":
        pinned = start.match, start.game, start.rules_version, start.card_set
        kinds = [seat.kind for seat in start.seats]
        players = [seat.player for seat in start.seats]
        return cls(
            *pinned, origin, start.options, kinds, players, at_ms, rating, reference, secrets
        )


def creating_match(
    header: Header, first: Sealed, *, deadline_ms: int | None, ended: bool
) -> Fragment:
    note_written(Commit("record", header.id, first.seq, first.hash))
    return fragment(
        """header AS (
               INSERT INTO matches (id, game, rules_version, card_set, origin, options, kinds,
                                    players, opened_ms, rating, reference, chain_key, seat_seeds)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
           ), first AS (
               INSERT INTO records (match_id, seq, body, hash) VALUES ($1, 1, $14, $15)
           ), work AS (
               INSERT INTO unsettled (match_id, status, due_ms, due_seq, since_ms)
               VALUES ($1, $16, $17, 1, $9))""",
        *header[:-1],
        *header.secrets,
        first.body.decode(),
        first.hash,
        "auditing" if ended else "playing",
        0 if ended else deadline_ms,
    )


async def read_header(db: Database, match_id: str) -> Header | None:
    row = await db.fetchrow("SELECT * FROM matches WHERE id = $1", match_id)
    if row is None:
        return None
    fields = dict(row)
    secrets = Secrets(fields.pop("chain_key"), fields.pop("seat_seeds"))
    return Header(**fields, secrets=secrets)


async def read_status(db: Database, match_id: str) -> Status:
    """The status of a match that is known to exist."""
    status: Status = await db.fetchval("SELECT match_status($1)", match_id)
    return status


async def read_log(db: Database, match_id: str, after: int = 0) -> tuple[Status, list[Sealed]]:
    """A match's status and its records past `after`, as of one moment."""
    rows = await db.fetch(
        """SELECT match_status($1) AS status, seq, body, hash,
                  (SELECT note IS NULL FROM receipts WHERE match_id = $1) AS is_archived
           FROM (VALUES (1)) AS always LEFT JOIN records ON match_id = $1 AND seq > $2
           ORDER BY seq""",
        match_id,
        after,
    )
    if rows[0]["is_archived"]:
        return rows[0]["status"], (await archive.read_match(db, match_id, after)).records
    records = [
        Sealed(seq, body.encode(), digest) for _, seq, body, digest, _ in rows if seq is not None
    ]
    return rows[0]["status"], records


async def append_void(
    db: Connection, header: Header, reason: str, now_ms: int
) -> tuple[Sealed, int]:
    """Take the match's next `seq`, so that no move in flight can follow. Returns the time too.

    This links to what is stored and replays none of it, because it may be what is broken.
    """
    while True:
        _, records = await read_log(db, header.id)
        last = records[-1] if records else Sealed(0, b"", GENESIS)
        at_ms, seq = max(now_ms, _time_of(last.body)), last.seq + 1
        body = canonical(Record(seq, at_ms, Void(reason), [Voided(seat=None, by="operator")]))
        head = Chain(header.secrets.chain_key).link(last.hash, body)
        query = "INSERT INTO records VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING true"
        if await db.fetchval(query, header.id, seq, body.decode(), head):
            return Sealed(seq, body, head), at_ms


def _time_of(body: bytes) -> int:
    try:
        return min(read_record(body).at_ms, MAX_INTEGER)
    except (ValueError, RecursionError):
        return 0
