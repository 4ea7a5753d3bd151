"""What the boards read and write, counted in rows."""

import pytest

from flipledger.service import careers
from flipledger.service.careers.ranking import rebuild_board_counts

READ = """SELECT sum(pg_stat_get_xact_tuples_fetched(oid) + pg_stat_get_xact_tuples_returned(oid))
          FROM pg_class WHERE relname LIKE 'careers%'"""


async def populate(service, prefix, count, made, right, barred=False):
    """`made` and `right` are SQL, in terms of each player's number `n`."""
    await service.db.execute(
        f"""WITH named AS (
                INSERT INTO players (id, name, created_ms, suspended)
                SELECT $1 || n, 'Player', 0, $3 FROM generate_series(1, $2) AS n)
            INSERT INTO careers (player_id, game, rating, calls_made, calls_right, barred)
            SELECT $1 || n, 'battler', 1200, {made}, {right}, $3
            FROM generate_series(1, $2) AS n""",
        *(prefix, count, barred),
    )


@pytest.mark.parametrize("least", [45, 50])
async def test_a_page_of_accuracy_reads_nobody_who_is_not_eligible(service, api, least):
    async def first_page():
        async with api.node.pool.transaction() as db:
            before = await db.fetchval(READ)
            page = await careers.accuracy_board(db, "battler", careers.AccuracyPage(limit=5), least)
            return page.entries, await db.fetchval(READ) - before

    await populate(service, "p_old", 2000, "45 + n", "n / 2")
    entries, _ = await first_page()
    await populate(service, "p_new", 2000, "1 + n % 44", "1 + n % 44")
    await populate(service, "p_barred", 500, "60", "60", barred=True)
    for statistics in "SELECT", "ANALYZE careers":
        await service.db.execute(statistics)
        again, read = await first_page()
        assert (again, 0 < read < 100) == (entries, True), read


async def test_pages_of_accuracy_are_in_order_across_bands_for_any_minimum(service, api):
    await populate(service, "p_", 60, "n * n", "n * n * (n % 4) / 3")
    calls = {f"p_{n}": (n * n, n * n * (n % 4) // 3) for n in range(1, 61)}
    ranked = sorted(calls, key=lambda it: (-(calls[it][1] * 10**6 // calls[it][0]), it))
    for least in 1, 30, 100, 2000:
        listed, cursor = [], None
        while cursor or not listed:
            page = careers.AccuracyPage(limit=7, cursor=cursor)
            board = await careers.accuracy_board(api.node.pool, "battler", page, least)
            listed += [entry.player_id for entry in board.entries]
            cursor = board.next_cursor
        assert listed == [it for it in ranked if calls[it][0] >= least]


async def test_the_triggers_follow_every_kind_of_change_to_a_score(service, api):
    await populate(service, "p_", 12, "n", "0")
    await service.db.execute(
        """UPDATE careers SET wins = calls_made % 2, barred = calls_made % 3 = 0;
           INSERT INTO season_scores SELECT 's_1', player_id, rating, wins, 0, 0, 0, 0, 0, barred
           FROM careers"""
    )
    for change in (
        "UPDATE {} SET rating = rating + length(player_id)",
        "UPDATE {} SET barred = NOT barred, rating = rating + 1",
        "UPDATE {} SET wins = 1 - wins",
        "UPDATE {} SET draws = 1",
        "DELETE FROM {} WHERE player_id > 'p_5'",
    ):
        for table in "careers", "season_scores":
            await service.db.execute(change.format(table))
        assert await rebuild_board_counts(api.node.pool) == 0, change
