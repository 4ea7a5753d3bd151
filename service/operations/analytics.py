"""The analyst's tables, a page at a time. The views `analytics_*` alone define their columns.

Each row has a `position`, and rows never change. Below a table's `end` no row can appear any more,
so a reader that has everything up to an earlier `end` can go on from there and miss nothing.
"""

from typing import Annotated, Literal, NamedTuple

import msgspec

from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.engine.terms import Json
from flipledger.events.canonical import MAX_INTEGER
from flipledger.events.database import Pool
from flipledger.events.writers import await_writers
from flipledger.service.log import Sequencer
from flipledger.service.runtime import Page, Problem, matching

TableName = Literal["matches", "seats", "events", "ledger", "competitions", "standings"]
Position = Annotated[int, msgspec.Meta(ge=0, le=MAX_INTEGER)]
# A position, and how many of its rows have been given.
RowCursor = Annotated[str, matching("[0-9]{1,16}~[0-9]{1,9}")]

# Bounds the work for one page, where a long stretch of the log has no settlement.
POSITIONS_A_PAGE = 20_000

_COLUMNS = """
SELECT attname, format_type(coalesce(nullif(typbasetype, 0), atttypid), NULL)
FROM pg_attribute JOIN pg_type ON pg_type.oid = atttypid
WHERE attrelid = $1::text::regclass ORDER BY attnum
"""


class _Order(NamedTuple):
    """A FROM item with each of a table's positions as `key`, and what orders the rows of one."""

    positions: str
    within: str


_IN_THE_LOG = "(SELECT index AS key FROM positions) AS keys"
_ENDINGS = """(SELECT index AS key FROM positions WHERE leaf = ANY(ARRAY(
                  SELECT end_leaf FROM seasons UNION SELECT end_leaf FROM tournaments))) AS keys"""
_ORDERS: dict[TableName, _Order] = {
    "matches": _Order(_IN_THE_LOG, "match_id"),
    "seats": _Order(_IN_THE_LOG, "seat"),
    "events": _Order(_IN_THE_LOG, "seq, index"),
    "ledger": _Order("(SELECT number AS key FROM ledger) AS keys", "copy_id"),
    "competitions": _Order(_ENDINGS, "competition_id"),
    "standings": _Order(_ENDINGS, "place, player_id"),
}


class AnalyticsTable(msgspec.Struct):
    """`columns` has PostgreSQL's name for each one's type. Positions below `end` are final."""

    name: TableName
    columns: dict[str, str]
    end: int


class AnalyticsTables(msgspec.Struct):
    """The final rows stay as they are for as long as the log continues `checkpoint`."""

    tables: list[AnalyticsTable]
    checkpoint: str


class RowsPage(Page[RowCursor], frozen=True, kw_only=True):
    """The rows with `start` <= `position` < `end`."""

    start: Position = 0
    end: Position = MAX_INTEGER


class AnalyticsRows(msgspec.Struct):
    """A page may be short, or empty, and still have a `next_cursor`."""

    rows: list[Json]
    next_cursor: str | None


async def analytics_tables(pool: Pool, sequencer: Sequencer) -> AnalyticsTables:
    if sequencer.is_frozen():
        detail = "the log is not signed during maintenance, so no row can be called final"
        raise Problem(409, "in_maintenance", detail)
    ledger_end = await pool.fetchval("SELECT coalesce(max(number), 0) + 1 FROM ledger")
    # Whoever holds a lower number must first commit, or give up.
    await await_writers(pool, "ledger")
    # Every row of the ledger commits with a leaf, so a checkpoint that is taken later covers it.
    checkpoint = await sequencer.latest()
    tables = []
    for name in _ORDERS:
        columns = {row[0]: row[1] for row in await pool.fetch(_COLUMNS, f"analytics_{name}")}
        end = ledger_end if name == "ledger" else Checkpoint.read(checkpoint).size
        tables.append(AnalyticsTable(name, columns, end))
    return AnalyticsTables(tables, checkpoint)


async def analytics_rows(pool: Pool, table: TableName, query: RowsPage) -> AnalyticsRows:
    start, skip = map(int, (query.cursor or f"{query.start}~0").split("~"))
    order = _ORDERS[table]
    async with pool.transaction("READ ONLY") as db:
        highest = await db.fetchval(f"SELECT max(key) FROM {order.positions}")
        end = min(query.end, (highest or 0) + 1)
        page_end = min(end, start + POSITIONS_A_PAGE)
        # A view's security barrier hides its order, so it is asked for one position at a time.
        # With no full sort allowed, the query stops as soon as the page is full.
        await db.execute("SET LOCAL enable_sort = off")
        found = await db.fetch(
            f"""SELECT key, to_json(line)::text AS line
                FROM {order.positions},
                     LATERAL (SELECT * FROM analytics_{table} WHERE position = key OFFSET 0) line
                WHERE key >= $1 AND key < $2
                ORDER BY key, {order.within} OFFSET $3 LIMIT $4""",
            start,
            page_end,
            skip,
            query.limit + 1,
        )
    page, cursor = found[: query.limit], f"{page_end}~0" if page_end < end else None
    if len(found) > query.limit:
        key = found[-1]["key"]
        given = sum(row["key"] == key for row in page) + (skip if key == start else 0)
        cursor = f"{key}~{given}"
    return AnalyticsRows([msgspec.json.decode(row["line"]) for row in page], cursor)
