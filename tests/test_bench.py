"""The flipledger side of `make bench` still runs. The peers are not installed for tests."""

import os
import shutil

import pytest

from bench import competitions, growth, joins, replay, report, search, sizing, stored, write_path
from bench.processes import Failed
from bench.rig import Plan, Rig
from bench.rounds import check_backlogs, load_node
from bench.systems import SYSTEMS
from bench.targets import TIMES, judge

needs_node = pytest.mark.skipif(
    not shutil.which("node") and os.environ.get("CI") != "true", reason="needs node"
)
needs_embedded_postgres = pytest.mark.skipif(
    "FLIPLEDGER_TEST_DATABASE_URL" in os.environ, reason="reads PostgreSQL's CPU time from /proc"
)


@needs_node
@needs_embedded_postgres
async def test_the_harness_plays_whole_matches_and_then_audits_and_multiplies_them(
    postgres, tmp_path
):
    rig = Rig(Plan(warmup_s=0, tables=2, scale=4 / stored.MATCHES), tmp_path, postgres)
    async with rig.database() as database:
        over_sockets = await stored.play_into(rig, database)
        async with rig.node(database) as node:
            over_http = await load_node(rig, "http", node, each=1, signed=True)
        assert (over_sockets["matches"], over_http["matches"]) == (4, 2)
        assert over_sockets["distributable_bytes_per_match"] > 0
        assert set(over_http["cpu_ms_per_match"]) == {"server", "postgres", "generator"}

        matches = await replay.read_matches(rig, database)
        assert len(matches) == 6
        assert sum(b'"signature"' in match.records[0].body for match in matches) == 2
        assert replay.audits_per_s(matches, 0) > 0

        grown = await growth.grow(rig, database, 18)
        assert (grown["matches"], grown["players"]) == (18, 30)


async def test_with_no_network_every_command_that_is_counted_is_in_the_log(postgres, tmp_path):
    rig, ended = Rig(Plan(), tmp_path, postgres), []
    async with (
        rig.database() as database,
        write_path.seated(rig.url(database), tmp_path, 1) as (table,),
        rig.connection(database) as db,
    ):
        for _ in range(2):
            await table.play(lambda _, ended_match: ended.append(ended_match))
        query = "SELECT count(*) FROM records WHERE body::json -> 'input' ->> 'type' = 'act'"
        assert await db.fetchval(query) == len(ended)
        assert (ended.count(True), ended[-1]) == (2, True)


@pytest.mark.sweep
@needs_node
@needs_embedded_postgres
@pytest.mark.parametrize(
    ("system", "flags"),
    [("rated", {"each": 5, "turns": True}), ("signed", {"each": 1}), ("queue", {})],
)
async def test_rated_play_is_really_rated(postgres, tmp_path, system, flags):
    """Two players who never changed partners would meet the daily limit in their fourth match."""
    rig = Rig(Plan(warmup_s=0, round_s=0.001, tables=1), tmp_path, postgres)
    figures = await SYSTEMS[system].play(rig, **flags)
    assert figures["share_rated"] == 1
    assert figures["socket_bytes_per_match"] > 5000


@pytest.mark.sweep
@needs_node
@needs_embedded_postgres
async def test_a_match_is_played_with_its_seats_on_two_nodes(postgres, tmp_path):
    rig = Rig(Plan(warmup_s=0, tables=1), tmp_path, postgres)
    assert (await SYSTEMS["two_nodes"].play(rig, each=2))["matches"] == 2


@pytest.mark.sweep
async def test_joins_are_timed_beside_others_who_go_on_waiting(postgres, tmp_path):
    measured = {"joins": await joins.measure(Rig(Plan(rounds=2, scale=0.005), tmp_path, postgres))}
    assert [len(it["rounds"]) for it in judge(measured, ["joins"])] == [2, 2]


@pytest.mark.sweep
@needs_embedded_postgres
async def test_the_search_benchmark_runs(postgres, tmp_path):
    times = await search.measure(Rig(Plan(), tmp_path, postgres), players=10, repeats=1)
    assert "an absent word" in times


@pytest.mark.sweep
@needs_embedded_postgres
async def test_the_competitions_benchmark_runs(postgres, tmp_path):
    rig = Rig(Plan(rounds=1, scale=0.003), tmp_path, postgres)
    measured = {"competitions": await competitions.measure(rig)}
    assert [it["value"] > 0 for it in judge(measured, ["competitions"])] == [True, True]


def test_a_round_fails_if_a_backlog_grows_but_not_if_it_swings():
    calm = {"quarantined": [0] * 8, "audits": [0, 5, 60, 2, 40, 3, 60, 0]}
    check_backlogs(calm, tables=64, per_s=100)
    with pytest.raises(Failed, match="backlog of census grew"):
        check_backlogs(calm | {"census": range(0, 800, 100)}, tables=64, per_s=100)
    with pytest.raises(Failed, match="failed its audit"):
        check_backlogs(calm | {"quarantined": [0, 1]}, tables=64, per_s=100)


def test_a_target_is_missed_when_its_figure_is_past_the_bound_or_could_not_be_measured():
    crowd = {"peak_rss_bytes": 599e6, "late_ms": {"max": 1000}}
    targets = judge({"crowd": crowd}, ["crowd", "bytes"])
    assert [(it["value"], it["met"]) for it in targets] == [
        (599, True),
        (1000, False),
        (None, False),
    ]
    assert "| not measured |  | under 8 kB | **no** |" in report.targets_table({"targets": targets})


def rounds(*rates):
    return [{"matches_per_s": rate} for rate in rates]


def test_a_ratio_is_taken_in_each_turn_and_published_with_its_spread():
    measured = {
        "ws": rounds(100, 200, 90, 1, 1),
        "postgres": rounds(10, 50, 10, 1, 0.01),
        "slow_commits": rounds(50, 180, 72),
    }
    table = report.targets_table({"targets": judge(measured, ["postgres", "slow_commits"])})
    assert f"| 9.00{TIMES} | 1.00 to 100 | at least 8{TIMES} | yes |" in table
    assert f"| 0.80{TIMES} | 0.50 to 0.90 | none |  |" in table


def test_an_overload_that_refused_nothing_has_no_time_for_a_refusal():
    quiet = {"matches_per_s": 90, "refusals": 0, "refusal_ms": {"p99": None}}
    targets = judge({"ws": rounds(100), "overload": [quiet]}, ["overload"])
    assert [(it["value"], it["met"]) for it in targets] == [(0.9, True), (None, False)]


def test_the_sizing_follows_from_what_a_match_cost():
    measured = {
        "ws": [{"cpu_ms_per_match": {"server": 10, "postgres": 3}}],
        "two_nodes": [{"cpu_ms_per_match": {"server": 15, "postgres": 4}}],
        "signed": [{"cpu_ms_per_match": {"server": 15, "postgres": 4}}],
        "crowd": {"peak_rss_bytes": 500e6, "players": 10_000},
        "pushed": {"socket_bytes_per_match": 36_000},
        "stored_signed": {"local_bytes_per_match": 2000, "distributable_bytes_per_match": 8000},
    }
    assert [tuple(row[1:3]) for row in sizing.estimate(measured)] == [
        ("174", "1,736"),
        ("62,500", "625,000"),
        ("7 cores", "70 cores"),
        ("3.1 GB", "31.2 GB"),
        ("50 Mbit/s", "500 Mbit/s"),
        ("2 cores", "18 cores"),
        ("10 GB a day", "100 GB a day"),
        ("40 GB a day", "400 GB a day"),
    ]
