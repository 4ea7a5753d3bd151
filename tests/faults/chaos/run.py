"""One chaos run: fault after fault under load, then the checker and `flipledger audit`."""

import asyncio
import signal
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tests.faults.chaos.rig import Rig, rigged
from tests.faults.chaos.stopwatch import Stopwatch
from tests.faults.checker.findings import Broken, Promise
from tests.faults.clients.promoter import Programme
from tests.faults.report import Report
from tests.faults.trial import Trial, trial_in

# Given its name, does its harm and undoes it. Returns the moment from which recovery is timed.
Fault = Callable[[str], Awaitable[float]]

# Time for libfaketime to read its file again, and for each node to beat.
STEP_NOTICED_S = 2
MOST_SKEW_S = 5
LONGEST_COMPETITION_S = 1200


@dataclass(frozen=True, kw_only=True)
class Plan(Programme):
    kills: int = 100
    """How many kills of a node or of PostgreSQL to reach, at the least. With 0, each kind of fault
    happens once."""
    players: int = 24
    """How many play at once."""
    nodes: int = 3
    """At least 2. The last is behind PgBouncer."""
    longest_outage_s: float = 12
    """The default outlasts a node's statement timeout."""
    longest_lull_s: float = 3
    """Play between a recovery and the next fault."""
    patience_s: float = 180
    """How long anybody waits before they count as stuck."""


class Chaos:
    def __init__(self, trial: Trial, rig: Rig, stopwatch: Stopwatch, plan: Plan) -> None:
        self.kills: Counter[str] = Counter()
        self.faults: dict[str, tuple[Fault, int]] = {
            "`kill -9` of a node": (self._kill_a_node, 12),
            "`kill -9` of every node": (self._kill_every_node, 1),
            "Immediate stop of PostgreSQL": (self._stop_postgres, 4),
            "Cut connections": (self._cut, 3),
            "Stalled connections": (self._stall, 3),
            "`kill -9` of PgBouncer": (self._kill_pgbouncer, 1),
            "Failover": (self._fail_over, 2),
            "Dump and restore": (self._dump_and_restore, 1),
            "Silent first host": (self._silence_first_host, 2),
            "Clock step": (self._step_clocks, 3),
        }
        self._trial = trial
        self._rig = rig
        self._stopwatch = stopwatch
        self._plan = plan
        self._dice = trial.world.dice("chaos")
        self._give_up = time.monotonic() + LONGEST_COMPETITION_S

    async def run(self) -> None:
        postgres = self._rig.postgres
        for kind in self._schedule():
            await self._lull()
            print(f"{self.kills.total()} kills so far. {kind}", file=sys.stderr)
            since = await self.faults[kind][0](kind)
            down = {*await self._stopwatch.time_recovery(kind, since), *self._rig.died()}
            if down:
                self._broken(Promise.LIVE, f"{kind}: {', '.join(sorted(down))} did not recover")
                return
            if postgres.standby is postgres.primary:
                await postgres.attach_standby()
            await postgres.await_standby()
        await self._lull()
        while self._is_awaiting():
            await self._lull()
        for name in sorted(self._trial.promoter.awaited):
            self._broken(Promise.LIVE, f"the first competition never finished: {name}")

    def _schedule(self) -> Iterator[str]:
        kinds, weights = list(self.faults), [weight for _, weight in self.faults.values()]
        yield from self._dice.sample(kinds, len(kinds))
        while self.kills.total() < self._plan.kills or (self._plan.kills and self._is_awaiting()):
            yield self._dice.choices(kinds, weights)[0]

    def _is_awaiting(self) -> bool:
        """Whether one of the first competitions has yet to finish, and may still do so."""
        return bool(self._trial.promoter.awaited) and time.monotonic() < self._give_up

    async def _lull(self) -> None:
        await asyncio.sleep(self._dice.uniform(0.3, 1) * self._plan.longest_lull_s)

    def _outage_s(self, kind: str) -> float:
        """The longest first. Then mostly short, so that calls in flight live to see its end."""
        shares = (0.05, 0.1, 0.3, 1) if self._stopwatch.recoveries_s[kind] else (1,)
        return self._plan.longest_outage_s * self._dice.choice(shares)

    async def _away(self, kind: str, nodes: Sequence[str] = ()) -> None:
        await self._stopwatch.probe_for(self._outage_s(kind), kind, nodes or self._rig.names)

    async def _kill_a_node(self, kind: str) -> float:
        return await self._kill(kind, [self._dice.choice(self._rig.names)])

    async def _kill_every_node(self, kind: str) -> float:
        return await self._kill(kind, self._rig.names)

    async def _kill(self, kind: str, nodes: Sequence[str]) -> float:
        await self._rig.stop(nodes, signal.SIGKILL)
        self.kills["nodes"] += len(nodes)
        await asyncio.sleep(self._outage_s(kind) / 3)
        return await self._restart(nodes)

    async def _restart(self, nodes: Sequence[str]) -> float:
        since = time.monotonic()
        await self._rig.start_nodes(nodes)
        return since

    async def _stop_primary(self, kind: str) -> None:
        await self._rig.postgres.stop_immediately(self._rig.postgres.primary)
        self.kills["PostgreSQL"] += 1
        await self._away(kind)

    async def _stop_postgres(self, kind: str) -> float:
        await self._stop_primary(kind)
        await self._rig.postgres.start(self._rig.postgres.primary)
        return time.monotonic()

    async def _fail_over(self, kind: str) -> float:
        await self._stop_primary(kind)
        await self._rig.postgres.promote_standby()
        self._rig.follow_primary()
        return time.monotonic()

    async def _cut(self, kind: str) -> float:
        first, second = self._rig.proxies
        with first.cut(), second.cut():
            await self._away(kind)
        return time.monotonic()

    async def _stall(self, kind: str) -> float:
        first, second = self._rig.proxies
        with first.stalled(), second.stalled():
            await self._away(kind)
        return time.monotonic()

    async def _silence_first_host(self, kind: str) -> float:
        """While it stays silent, every node must serve, and one must start."""
        with self._rig.proxies[0].stalled():
            await self._rig.stop(["node0"], signal.SIGTERM)
            await self._restart(["node0"])
            if down := await self._stopwatch.time_recovery(f"{kind}, meanwhile", time.monotonic()):
                self._broken(Promise.LIVE, f"{kind}: {', '.join(down)} did not reach the second")
        # So that it prefers the first host again, as a node does that has just started.
        await self._rig.stop(["node0"], signal.SIGTERM)
        return await self._restart(["node0"])

    async def _step_clocks(self, kind: str) -> float:
        """Step the wall clock of a node, of PostgreSQL or of all, and then put it right."""
        nodes, database = list(self._rig.wall_clocks.values()), self._rig.postgres.wall_clock
        choices = [*nodes, database], [self._dice.choice(nodes)], [database]
        clocks = self._dice.choice(choices) if self._stopwatch.recoveries_s[kind] else choices[0]
        step_s = self._dice.choice((-1, 1)) * self._dice.choice((30, 7200, 400 * 86_400))
        for fast_s in step_s, 0:
            for clock in clocks:
                clock.set_fast_by(fast_s)
            await asyncio.sleep(STEP_NOTICED_S)
            for node, skew_s in (await self._stopwatch.skews_s()).items():
                if skew_s > MOST_SKEW_S:
                    self._broken(Promise.TIME, f"{kind} of {step_s} s: {node} is {skew_s} s off")
        return time.monotonic()

    def _broken(self, promise: Promise, what: str) -> None:
        self._trial.verdict.add([Broken(promise, "operator", what)])

    async def _kill_pgbouncer(self, kind: str) -> float:
        await self._rig.stop(["pgbouncer"], signal.SIGKILL)
        await self._away(kind, ["pooled"])
        await self._rig.start_pgbouncer()
        return time.monotonic()

    async def _dump_and_restore(self, _kind: str) -> float:
        rig = self._rig
        await rig.stop(rig.names, signal.SIGTERM)
        await rig.postgres.move_to_a_new_cluster()
        rig.follow_primary()
        await rig.postgres.attach_standby()
        return await self._restart(rig.names)


async def run_chaos(folder: Path, seed: int, plan: Plan) -> Report:
    async with (
        trial_in(folder, seed, plan.patience_s, plan) as trial,
        rigged(trial, plan.nodes) as rig,
    ):
        await (timekeeper := trial.new_player("Timekeeper")).sign_up()
        stopwatch = Stopwatch(timekeeper)
        chaos = Chaos(trial, rig, stopwatch, plan)
        trial.let_in(plan.players)
        await chaos.run()
        await trial.wind_down()
        await trial.judge()
        await trial.audit()
        kills = chaos.kills
        report = trial.report(
            {
                "Kills": f"{kills.total()}: {kills['nodes']} of a node, "
                f"{kills['PostgreSQL']} of PostgreSQL",
            }
        )
    report.appendix = [
        "| Fault | Times | Until a 503 | Waited it out instead | Until every node served |",
        "|---|---|---|---|---|",
        *map(stopwatch.row, chaos.faults),
    ]
    return report
