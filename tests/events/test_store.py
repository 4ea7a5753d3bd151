import asyncio
from types import SimpleNamespace

import asyncpg
import pytest

from flipledger.engine.inputs import Start
from flipledger.events import database, store, unsettled
from flipledger.events.appender import MAX_BATCH, Append, Appender
from flipledger.events.connector import Connector
from flipledger.events.fragments import execute_as_one
from flipledger.events.migrate import CannotMigrate, migrate, migrations
from flipledger.events.records import Sealed, Secrets
from flipledger.service.runtime.ids import new_id


@pytest.fixture
async def bare(databases):
    async with database.Pool(Connector(await databases.create()), 8) as pool:
        yield pool


@pytest.fixture
async def pool(bare):
    await migrate(bare)
    return bare


def record(seq, body="{}"):
    return Sealed(seq, body.encode(), bytes(32))


async def new_match(pool, deadline_ms=None):
    start = Start(new_id("m", 0), "game", 1, "cards", {}, (), {})
    header = store.Header.of(start, "house", 0, None, Secrets(b"", []))
    await execute_as_one(
        pool, store.creating_match(header, record(1), deadline_ms=deadline_ms, ended=False)
    )
    return start.match


def appender(pool, batches=None):
    return Appender(pool, lambda size, _: ([] if batches is None else batches).append(size))


async def test_nodes_that_start_together_apply_each_migration_once(bare):
    applied = await asyncio.gather(*(migrate(bare) for _ in range(8)))
    assert sorted(applied) == [[]] * 7 + [sorted(migrations())]


async def test_a_database_from_a_later_release_is_refused(pool):
    await pool.execute("INSERT INTO migrations (number) VALUES (999)")
    with pytest.raises(CannotMigrate, match="upgrade flipledger"):
        await migrate(pool)


@pytest.mark.parametrize(
    ("table", "column"),
    [
        ("match_archive", "match_id"),
        ("ledger", "card"),
        ("matches", "game"),
        ("card_sets", "body"),
        ("draws", "note"),
        ("payments", "cause"),
    ],
)
async def test_the_database_refuses_to_change_history(pool, table, column):
    for statement in (
        f"UPDATE {table} SET {column} = ''",
        f"DELETE FROM {table}",
        f"TRUNCATE {table}",
    ):
        with pytest.raises(asyncpg.RestrictViolationError, match="append-only"):
            await pool.execute(statement)


async def test_waiting_appends_share_a_commit_and_a_loser_fails_alone(pool):
    matches, batches = [await new_match(pool) for _ in range(5)], []
    appends = [Append(match, record(2)) for match in matches[:4]] + [Append(matches[4], record(1))]
    writer = appender(pool, batches)
    assert await asyncio.gather(*map(writer.append, appends)) == [True] * 4 + [False]
    assert batches == [5]


async def test_a_full_batch_fits_its_notification(pool):
    matches, batches = [await new_match(pool) for _ in range(MAX_BATCH + 1)], []
    writer = appender(pool, batches)
    assert all(await asyncio.gather(*(writer.append(Append(it, record(2))) for it in matches)))
    assert batches == [MAX_BATCH, 1]


@pytest.mark.parametrize("nodes", [1, 2])
async def test_of_two_records_for_one_place_only_the_stored_one_is_acknowledged(pool, nodes):
    matches, writers = [await new_match(pool) for _ in range(30)], [appender(pool), appender(pool)]
    tries = [(match, who) for who in (0, 1) for match in matches[:: 1 - 2 * who]]
    won = await asyncio.gather(
        *(writers[who % nodes].append(Append(match, record(2, str(who)))) for match, who in tries)
    )
    stored = await pool.fetch("SELECT match_id, body::int FROM records WHERE seq = 2")
    assert sorted(map(tuple, stored)) == sorted(it for it, ok in zip(tries, won, strict=True) if ok)
    assert len(stored) == 30


async def test_a_losing_record_leaves_no_work_behind(pool):
    match = await new_match(pool)
    assert not await appender(pool).append(Append(match, record(1), ended_ms=1))
    assert await store.read_status(pool, match) == "playing"


async def test_a_quarantined_match_takes_no_record(pool):
    match = await new_match(pool)
    await unsettled.quarantine(pool, match, "test")
    assert not await appender(pool).append(Append(match, record(2)))


async def test_a_claim_is_exclusive_until_its_lease_ends(pool):
    match = await new_match(pool, deadline_ms=100)
    claims = [
        await unsettled.claim(pool, "playing", now_ms, 50, 10) for now_ms in (99, 100, 149, 150)
    ]
    assert claims == [[], [match], [], [match]]


async def test_a_stale_reschedule_cannot_delay_an_earlier_deadline(pool):
    match = await new_match(pool, deadline_ms=600)
    await appender(pool).append(Append(match, record(2), earlier_deadline_ms=90))
    await unsettled.reschedule(pool, match, 1, 600)
    assert await unsettled.claim(pool, "playing", 90, 50, 10) == [match]


async def test_work_that_commits_late_is_not_missed(pool):
    late, prompt = await new_match(pool), await new_match(pool)
    async with pool.transaction() as slow:
        in_transaction = SimpleNamespace(fetchval=slow.fetchval, on_commit=pool.on_commit)
        await appender(in_transaction).append(Append(late, record(2), ended_ms=1))
        await appender(pool).append(Append(prompt, record(2), ended_ms=1))
        assert await unsettled.claim(pool, "auditing", 1, 1000, 10) == [prompt]
    assert await unsettled.claim(pool, "auditing", 1, 1000, 10) == [late]
