"""One simulation, from an empty database to its report."""

import asyncio
import resource
import socket
import sys
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.faults.checker.findings import Broken, Promise
from tests.faults.clients.bystanders import backend
from tests.faults.clients.promoter import Programme
from tests.faults.report import Report
from tests.faults.simulation.calls import FailingCalls
from tests.faults.simulation.nodes import Nodes, logging_to
from tests.faults.trial import Trial, trial_in

PROGRESS_EVERY = 1000
LONGEST_STANDSTILL_S = 120
MOST_EXTRA_MATCHES = 5000


@dataclass(frozen=True, kw_only=True)
class Plan(Programme):
    matches: int = 20_000
    """How many to deal, at the least, before the faults stop."""
    players: int = 48
    """How many play at once."""
    casual: int = 0
    """How many more seek only battler and trio against the AI, which take the least work."""
    nodes: int = 3
    fault_rate: float = 0.003
    """The share of database calls that fail at random."""
    every_site: bool = True
    """Also fail each call site, before and after, as soon as it is met."""
    patience_s: float = 120
    """How long anybody waits before they count as stuck."""
    audit: bool = True
    """End with `flipledger audit --server`."""


async def simulate(database_url: str, folder: Path, seed: int, plan: Plan) -> Report:
    async with AsyncExitStack() as stack:
        trial = await stack.enter_async_context(trial_in(folder, seed, plan.patience_s, plan))
        world = trial.world
        stack.enter_context(logging_to(trial.node_log))
        backend_url = await stack.enter_async_context(backend(world))
        silent = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        nodes = Nodes(world, _behind(silent, database_url), trial.settings())
        stack.push_async_callback(nodes.stop_all)
        stack.callback(world.tasks.create_task(nodes.keep_time()).cancel)
        calls = FailingCalls(world.dice, plan.fault_rate, every_site=plan.every_site)
        with calls.injected(), nodes.failing_audits():
            for number in range(plan.nodes):
                await nodes.start(f"node{number}")
            await trial.operator.subscribe(backend_url)
            trial.let_in(plan.players, plan.casual)
            meddling = asyncio.create_task(nodes.meddle())
            stack.callback(meddling.cancel)
            await _until_dealt(trial, plan.matches)
        world.closing.set()
        await meddling
        trial.verdict.add(nodes.broken)
        await trial.wind_down()
        await trial.wait_out(lambda: _undelivered(trial, nodes))
        await trial.judge()
        if plan.audit:
            await trial.audit()
        report = trial.report(_figures(calls, nodes))
    report.remarks += [
        *(f"Overlooked, and so never failed: {at}:{line}" for at, line in calls.sites.overlooked),
        *(f"Never reached: {site}" for site in sorted(calls.sites.all - calls.reached.keys())),
        *(f"Not failed on both sides: {it}" for it in sorted(calls.reached.keys() - calls.covered)),
    ]
    return report


def _behind(silent: socket.socket, url: str) -> str:
    """The same database, listed after a host that takes connections and never answers."""
    parts = urlsplit(url)
    query, (host, port) = dict(parse_qsl(parts.query)), silent.getsockname()
    query["host"] = f"{host},{query.get('host', parts.hostname)}"
    query["port"] = f"{port},{query.get('port', parts.port or 5432)}"
    login = parts.netloc.rpartition("@")[0]
    return parts._replace(netloc=f"{login}@", query=urlencode(query)).geturl()


async def _until_dealt(trial: Trial, matches: int) -> None:
    dealt, moved = 0, time.monotonic()
    while dealt < matches or trial.promoter.awaited:
        await asyncio.sleep(0.05)
        before, dealt = dealt, len(trial.world.dealt)
        if dealt // PROGRESS_EVERY > before // PROGRESS_EVERY:
            print(f"{dealt:,} of {matches:,} matches", file=sys.stderr)
        # Past the plan's matches, only a competition is awaited, and it too must end.
        if before < dealt < matches + MOST_EXTRA_MATCHES:
            moved = time.monotonic()
        elif time.monotonic() - moved > LONGEST_STANDSTILL_S:
            trial.verdict.add(
                [Broken(Promise.LIVE, "operator", "play or a competition has stopped")]
            )
            return


async def _undelivered(trial: Trial, nodes: Nodes) -> list[Broken]:
    nodes.now_ms += 60_000  # A failed delivery is put off for longer than a run would wait.
    webhooks = (await trial.operator.get("/v1/operator/webhooks"))["webhooks"]
    stuck = [it for it in webhooks if it["undelivered"]]
    return [Broken(Promise.LIVE, "backend", f"{it['undelivered']} are undelivered") for it in stuck]


def _figures(calls: FailingCalls, nodes: Nodes) -> dict[str, str]:
    after = {site: count for (site, side), count in calls.failed.items() if side == "after"}
    lost_commits = sum(count for site, count in after.items() if site.call == "COMMIT")
    peak_kib = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {
        "Database calls failed": f"{calls.failed.total():,} of {calls.reached.total():,}; "
        f"{sum(after.values()):,} after they ran, {lost_commits:,} of those a COMMIT",
        "Call sites failed before and after": f"{len(calls.covered)} of the {len(calls.reached)} "
        f"reached, by {calls.paths_covered:,} paths; the source has {len(calls.sites.all)}",
        "Upsets": ", ".join(f"{count:,} {name}" for name, count in sorted(nodes.counts.items())),
        "Peak memory, nodes included": f"{peak_kib >> 10} MiB",
    }
