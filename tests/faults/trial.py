"""The course of either run: a crowd plays, the faults stop, time passes, and the checker judges."""

import asyncio
import itertools
import json
import os
import secrets
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import aiohttp

from flipledger.audit.player_keys import is_signed_by
from flipledger.service.key_file import read_keys
from tests.faults.chaos.processes import Processes
from tests.faults.checker.findings import Broken, Promise
from tests.faults.checker.journal import STAFF, Journal
from tests.faults.checker.published import Unreadable
from tests.faults.checker.verdict import Verdict, judge, unended, unfinished, unpaid
from tests.faults.clients.bystanders import Operator, spectate
from tests.faults.clients.client import TRY_AGAIN, Client, Refused
from tests.faults.clients.player import CASUAL, GAMES, KEEN, Player, Tastes
from tests.faults.clients.promoter import Programme, Promoter
from tests.faults.clients.world import Secrets, World
from tests.faults.report import Report

FLIPLEDGER = sys.executable, "-m", "flipledger"
AUDIT_LIMIT_S = 3600
REQUEST_TIMEOUT_S = 60
# Where a match is said to be at fault when the run itself has it quarantined.
DRILL = "drill"
EARLY_PLAYERS = 6
RETURNING_AT_ONCE = 16
HISTORIES_SHOWN = 3


class Trial:
    def __init__(self, world: World, folder: Path, programme: Programme) -> None:
        self.world = world
        self.folder = folder
        self.node_log = folder / "nodes.log"
        self.operator = Operator(world, "operator", world.secrets.operator_token)
        self.verdict = Verdict()
        self._auditor = Client(world, STAFF, world.secrets.auditor_token)
        self._players: list[Player] = []
        self.promoter = Promoter(world, programme, self._players)
        self._audit: tuple[int, str] | None = None
        self._began = time.monotonic()

    def settings(self) -> dict[str, Any]:
        """For every node. The clocks are short, so that many of them run out."""
        return asdict(self.world.secrets) | {
            "port": 0,
            "signing_key_file": self.folder / "signing.key",
            "state_dir": self.folder / "state",
            "rate_limits": "off",
            "pool_size": 8,
            "arrange_clock_s": 6,
            "call_clock_s": 4,
            "turn_clock_s": 3,
            "unopened_cap_s": 5,
            "keeper_offer_s": 2,
            "challenge_ttl_s": 8,
            "house_keeps_per_day": 20,
            "archive_after_s": 0,
        }

    def new_player(self, name: str, tastes: Tastes = KEEN) -> Player:
        self._players.append(Player(self.world, name, tastes))
        return self._players[-1]

    def let_in(self, players: int, casual: int = 0) -> None:
        self.world.spawn(self._fill([KEEN] * players + [CASUAL] * casual))
        self.world.spawn(self.operator.work())
        self.world.spawn(spectate(Client(self.world, "spectator")))
        self.world.spawn(spectate(self._auditor))

    async def wind_down(self) -> None:
        """With the faults over, competitions and matches between people must end with no help."""
        await self.world.close()
        self.world.calm = True
        await self.wait_out(self._still_in_play)
        await self._everybody(Player.come_back)
        await self.wait_out(lambda: unended(self._read))
        await self.wait_out(
            lambda: unpaid(self._read, [it.who for it in self._players if it.token])
        )
        await self._everybody(lambda player: player.get("/v1/me/collection/battler"))
        # So that every match is judged on what the archive holds.
        await self.wait_out(self._unarchived)

    async def wait_out(self, stuck: Callable[[], Awaitable[list[Broken]]]) -> None:
        give_up = time.monotonic() + self.world.patience_s
        try:
            while (left := await stuck()) and time.monotonic() < give_up:
                await asyncio.sleep(0.1)
        except Unreadable as error:
            left = [Broken(Promise.LIVE, STAFF, str(error))]
        self.verdict.add(left)

    async def judge(self) -> None:
        await judge(self.world.journal, self._read, is_signed_by, self.verdict)

    async def audit(self) -> None:
        world, folder, processes = self.world, self.folder, Processes(self.folder)
        first_key = next(iter(read_keys(self.settings()["signing_key_file"])))
        try:
            self._audit = await processes.run(
                *(*FLIPLEDGER, "audit", "--server", world.nodes["node0"], f"--key={first_key}"),
                *("--state", folder / "audit"),
                env=environment_with({"auditor_token": world.secrets.auditor_token}),
                log=folder / "audit.log",
                limit_s=AUDIT_LIMIT_S,
            )
        finally:
            await processes.stop_all()

    def report(self, figures: dict[str, str]) -> Report:
        # The first finding against each promise, since one fault tends to repeat itself.
        firsts = {it.promise: it.subject for it in reversed(self.verdict.broken)}
        subjects = list(dict.fromkeys(reversed(firsts.values())))[:HISTORIES_SHOWN]
        histories = {subject: self.world.journal.history(subject) for subject in subjects}
        with self.node_log.open() as lines:
            errors = [line for line in lines if '"level": "error"' in line]
        errors = [line for line in errors if f'"where": "{DRILL}"' not in line]
        status, audit = self._audit or (0, "")
        judged, sent = self.verdict.counts, self.world.counts
        figures = {
            "Matches": f"{judged['matches']:,}: "
            + ", ".join(f"{judged[game]:,} {game}" for game in GAMES),
            "Among them": f"{len(self.world.dealt):,} played under faults, "
            f"{judged['between people']:,} between people, {judged['tables']:,} of more than two "
            "seats, "
            f"{judged['for Keeps']:,} for Keeps, {judged['void']:,} voided",
            "Records": f"{judged['act']:,} commands, {judged['timeout']:,} timeouts, "
            f"{judged['hand_over']:,} hand-overs, {judged['extend']:,} extensions",
            "Signed": f"{judged['signed seats']:,} seats and {judged['signed moves']:,} moves; "
            f"{judged['later keys']:,} keys replaced or added",
            "Players and copies": f"{judged['players']:,} and {judged['copies']:,}",
            "Staff's work": f"{judged['kept seats']:,} matches at kept seats, "
            f"{judged['revoked']:,} copies revoked",
            "Competitions": f"{judged['swiss']:,} Swiss of up to {judged['largest swiss']}, "
            f"{judged['knockout']:,} knockouts of up to {judged['largest knockout']}, "
            f"{judged['season']:,} seasons, {judged['cancelled']:,} cancelled",
            "Pairings": f"{judged['pairings']:,}: {judged['played']:,} played, "
            f"{judged['no_show']:,} lost by a no-show, "
            f"{judged['declined']:,} declined, {judged['deserted']:,} deserted, "
            f"{judged['played again']:,} played again; {judged['withdrawals']:,} withdrawals",
            "Prizes paid": f"{judged['prizes']:,}",
            "Answers and pushes judged": f"{sent['exchanges']:,}: {sent['by socket']:,} by socket, "
            f"{sent['503']:,} with 503, {sent['0']:,} unanswered",
            "Requests sent twice at once, and late": f"{sent['repeated']:,} and {sent['late']:,}",
            **figures,
            "`flipledger audit --server`": ("failed" if status else "passed") if audit else "none",
            "Errors in the nodes' logs": f"{len(errors):,}",
            "Promises broken": f"{self.verdict.times_broken.total():,}",
            "Minutes": f"{(time.monotonic() - self._began) / 60:.1f}",
        }
        remarks = audit.splitlines() if status else []
        if not sent["overhauls"]:
            remarks.append("This run did not get to rotate the key and rebuild the projections.")
        return Report(
            self.world.seed, self.verdict, histories, figures, errors, not status, remarks
        )

    async def _still_in_play(self) -> list[Broken]:
        await self.operator.clear_quarantine()
        left = [Broken(Promise.LIVE, it, "it is quarantined") for it in self.world.quarantined]
        return left + await unended(self._read, people_only=True) + await unfinished(self._read)

    async def _unarchived(self) -> list[Broken]:
        count = json.loads(await self._read("/v1/status"))["unarchived_leaves"]["count"]
        return [Broken(Promise.LIVE, "operator", f"{count} leaves are unarchived")] if count else []

    async def _fill(self, places: list[Tastes]) -> None:
        """Most wait for the overhaul. With many matches to replay, a rebuild would always fail."""
        for place, tastes in enumerate(places):
            if place == EARLY_PLAYERS:
                await self.operator.overhaul(self.settings()["signing_key_file"])
            self.world.spawn(self._keep_filled(place, tastes))
        self.promoter.begin()

    async def _keep_filled(self, place: int, tastes: Tastes) -> None:
        for generation in itertools.count():
            if self.world.closing.is_set():
                return
            with suppress(Refused):
                await self.new_player(f"Player {place}.{generation}", tastes).live()

    async def _everybody(self, deed: Callable[[Player], Awaitable[object]]) -> None:
        waiting = (player for player in self._players if player.token)

        async def take_turns() -> None:
            for player in waiting:
                with suppress(Refused):
                    await deed(player)

        await asyncio.gather(*(take_turns() for _ in range(RETURNING_AT_ONCE)))

    async def _read(self, path: str) -> bytes:
        async for _ in self._auditor.tries():
            status, raw = await self._auditor.fetch(self._auditor.any_node(), "GET", path)
            if status not in TRY_AGAIN:
                break
        if status != 200:
            raise Unreadable(f"GET {path} -> {status} {raw.decode(errors='replace')}")
        return raw


@asynccontextmanager
async def trial_in(
    folder: Path, seed: int, patience_s: float, programme: Programme
) -> AsyncIterator[Trial]:
    made = Secrets(*(secrets.token_hex(16) for _ in range(3)))
    connector, timeout = aiohttp.TCPConnector(limit=0), aiohttp.ClientTimeout(REQUEST_TIMEOUT_S)
    with closing(Journal(folder / "journal.sqlite")) as journal:
        async with (
            aiohttp.ClientSession(connector=connector, timeout=timeout) as http,
            asyncio.TaskGroup() as tasks,
        ):
            yield Trial(World(seed, made, http, journal, tasks, patience_s), folder, programme)


def environment_with(settings: dict[str, object]) -> dict[str, str]:
    inherited = {name: it for name, it in os.environ.items() if not name.startswith("FLIPLEDGER_")}
    return inherited | {f"FLIPLEDGER_{name.upper()}": str(it) for name, it in settings.items()}
