"""The flipledger side of `make bench` still runs. The peers are not installed for tests."""

import os
import shutil

import pytest

from bench import competitions, growth, replay, report, search, sizing, stored
from bench.processes import Failed
from bench.rig import Plan, Rig
from bench.rounds import check_backlogs, load_node
from bench.targets import judge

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
            over_http = await load_node(rig, "http", node, each=1)
        assert (over_sockets["matches"], over_http["matches"]) == (4, 2)
        assert over_sockets["distributable_bytes_per_match"] > 0
        assert set(over_http["cpu_ms_per_match"]) == {"server", "postgres", "generator"}

        matches = await replay.read_matches(rig, database)
        assert len(matches) == 6
        assert replay.audits_per_s(matches, 0) > 0

        grown = await growth.grow(rig, database, 18)
        assert (grown["matches"], grown["players"]) == (18, 24)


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
    assert "| failed | under 16 kB | **no** |" in report.targets_table({"targets": targets})


def test_the_sizing_follows_from_what_a_match_cost():
    measured = {
        "ws": [{"cpu_ms_per_match": {"server": 10, "postgres": 3}}],
        "workers": [{"cpu_ms_per_match": {"server": 15, "postgres": 4}}],
        "crowd": {"peak_rss_bytes": 500e6, "players": 10_000},
        "stored": {"bytes_per_match": 20_000},
    }
    needs = [amount for _, amount, _ in sizing.estimate(measured)[1:]]
    assert needs == ["7 cores", "3.1 GB", "2 cores", "100 GB a day"]
