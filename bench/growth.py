"""The same load and the same reads on 20,000 stored matches and on 200,000.

Playing that many would take half an hour, so a population of real players is copied, generation by
generation, with all their matches. A copy has new ids and every row and byte of its original. It
would fail an audit, since its records still name the original, but nothing here audits it.
"""

import asyncio
import statistics
import time
from contextlib import AsyncExitStack

import aiohttp
import asyncpg

from bench.processes import Failed
from bench.rig import Rig, Server
from bench.rounds import Figures, load_node, require_ok
from bench.stored import await_rest
from flipledger.service.accounts.tokens import issue_token

STORED = {"small": 20_000, "large": 200_000}
READS = {
    "history": "/v1/me/matches",
    "board": "/v1/leaderboards/battler",
    "accuracy_board": "/v1/leaderboards/battler/accuracy",
    "scrape": "/metrics",
}
READERS = 100
# Both sides are flipledger, which has no JIT compiler to warm up.
MAX_WARMUP_S = 3

# Tables are copied in this order, and the two lists at the same time.
COPIED = (
    ["records", "match_archive"],
    [
        *["players", "tokens", "tickets", "careers", "copies", "ledger", "draw_tickets"],
        *["rating_counts", "challenges", "matches", "seats", "leaves", "receipts"],
    ],
)
# The node's own sequencer and archiving make these from the copied leaves.
SEQUENCED = ["positions", "tiles", "checkpoints", "leaf_archive"]
# These are emptied within a second of being filled, or do not grow with play.
SMALL = [
    "unsequenced",
    "observations",
    "totals",
    "monitors",
    "card_sets",
    "migrations",
    "board_counts",
]


async def measure(rig: Rig, seed: str) -> Figures:
    async with AsyncExitStack() as stack:
        databases, figures = {}, {}
        for size, matches in STORED.items():
            databases[size] = await stack.enter_async_context(rig.database(copy_of=seed))
            figures[size] = await grow(rig, databases[size], round(matches * rig.plan.scale))
        for size, reads_ms in (await _time_reads(rig, databases)).items():
            figures[size] |= {"reads_ms": reads_ms, "rounds": []}
        warmup_s = min(rig.plan.warmup_s, MAX_WARMUP_S)
        for _ in range(rig.plan.rounds):
            for size, database in databases.items():
                async with rig.node(database) as node:
                    played = await load_node(rig, "ws", node, warmup=warmup_s)
                figures[size]["rounds"].append(played)
    return figures


async def grow(rig: Rig, database: str, matches: int) -> Figures:
    async with rig.connection(database) as db:
        real = await db.fetchval("SELECT count(*) FROM receipts")
        await _require_every_table_known(db, real)
        leaves = await db.fetchval("SELECT max(id) FROM leaves")
        generations = range(1, round(matches / real))
        await asyncio.gather(*(_copy(rig, database, it, generations, leaves) for it in COPIED))
        await db.execute("INSERT INTO unsequenced SELECT id FROM leaves WHERE id > $1", leaves)
        await db.execute("SELECT setval('leaves_id_seq', max(id)) FROM leaves")
        async with rig.node(database):
            await await_rest(db)
        # What would have happened by itself in the time that so many matches take.
        await db.execute("VACUUM ANALYZE")
        await db.execute("CHECKPOINT")
        return dict(
            await db.fetchrow(
                """SELECT (SELECT count(*) FROM receipts) AS matches,
                          (SELECT count(*) FROM players) AS players,
                          pg_database_size(current_database()) AS bytes"""
            )
        )


async def _require_every_table_known(db: asyncpg.Connection, matches: int) -> None:
    known = {*COPIED[0], *COPIED[1], *SEQUENCED, *SMALL}
    for (table,) in await db.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        if table not in known and await db.fetchval(f"SELECT count(*) FROM {table}") >= matches:
            raise Failed(f"{table} grows with the matches, but bench/growth.py does not copy it")


async def _copy(
    rig: Rig, database: str, tables: list[str], generations: range, leaves: int
) -> None:
    async with rig.connection(database) as db:
        await db.execute("SET synchronous_commit = off")
        for table in tables:
            source = f"leaves_between(0, {leaves})" if table == "leaves" else table
            await db.execute(f"CREATE TEMPORARY TABLE real_{table} AS SELECT * FROM {source}")
            # A trigger refuses a receipt that is archived from the start, as these copies are.
            role = "replica" if table == "receipts" else "origin"
            await db.execute(f"SET session_replication_role = {role}")
            columns = await db.fetch(
                """SELECT attname, format_type(atttypid, NULL) FROM pg_attribute
                   WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped
                   ORDER BY attnum""",
                table,
            )
            for generation in generations:
                values = [_renamed(table, *column, generation, leaves) for column in columns]
                await db.execute(
                    f"""INSERT INTO {table} OVERRIDING SYSTEM VALUE
                        SELECT {", ".join(values)} FROM real_{table}"""
                )


def _renamed(table: str, column: str, kind: str, generation: int, leaves: int) -> str:
    """SQL for a column of a copy. An id starts with its time: each generation has its own."""
    if kind == "id" or column == "players":
        aged = rf"regexp_replace({column}::text, '_[0-9a-v]{{5}}', '_{generation:05x}', 'g')"
        return f"{aged}::{kind}"
    if column == "leaf" or (table, column) == ("leaves", "id"):
        return f"{column} + {generation * leaves}"
    if (table, column) == ("ledger", "number"):
        return "nextval('ledger_number_seq')"
    if (table, column) == ("tokens", "hash"):
        return f"sha256(hash || '{generation}')"
    return f'"{column}"'


async def _time_reads(rig: Rig, databases: dict[str, str]) -> dict[str, dict[str, float]]:
    """The median of each read, by players drawn from every generation, on each node in turn."""
    async with AsyncExitStack() as stack:
        http = await stack.enter_async_context(aiohttp.ClientSession(raise_for_status=require_ok))
        nodes, tokens = {}, {}
        for size, database in databases.items():
            nodes[size] = await stack.enter_async_context(rig.node(database))
            tokens[size] = await _draw_tokens(rig, database)
        took_ms = {size: {read: [] for read in READS} for size in databases}
        for drawn in zip(*tokens.values(), strict=False):
            for read, path in READS.items():
                for size, token in zip(databases, drawn, strict=True):
                    took_ms[size][read].append(await _time_read(http, nodes[size], path, token))
    return {
        size: {read: statistics.median(samples) for read, samples in reads.items()}
        for size, reads in took_ms.items()
    }


async def _draw_tokens(rig: Rig, database: str) -> list[str]:
    async with rig.connection(database) as db:
        drawn = await db.fetch("SELECT id FROM players ORDER BY random() LIMIT $1", READERS)
        return [await issue_token(db, player, keep_others=True) for (player,) in drawn]


async def _time_read(http: aiohttp.ClientSession, node: Server, path: str, token: str) -> float:
    began = time.perf_counter()
    async with http.get(node.url + path, headers={"Authorization": f"Bearer {token}"}) as answer:
        await answer.read()
    return (time.perf_counter() - began) * 1000
