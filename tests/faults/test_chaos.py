import os
from pathlib import Path

import pytest

from tests.faults.chaos.rig import find_pgbouncer
from tests.faults.chaos.run import Plan, run_chaos
from tests.faults.chaos.wall_clocks import find_libfaketime


def children():
    return set(Path(f"/proc/self/task/{os.getpid()}/children").read_text().split())


@pytest.mark.sweep
async def test_no_promise_is_broken_by_one_fault_of_each_kind(open_folder):
    if not (find_pgbouncer() and find_libfaketime()):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("needs pgbouncer and libfaketime")
    small = {"swiss": 0, "knockout": 2, "season_s": 10, "show_up_s": 4, "encores": False}
    plan = Plan(kills=0, players=4, nodes=2, longest_outage_s=0.5, longest_lull_s=0.5, **small)
    before = children()
    report = await run_chaos(open_folder, 1, plan)
    assert report.ok, str(report)
    assert report.figures["Kills"] == "5: 3 of a node, 2 of PostgreSQL"
    assert all(report.verdict.counts[kind] for kind in ("act", "knockout", "season"))
    assert children() <= before
