"""`flipledger audit --server URL --follow`."""

import asyncio
import os
import signal
import time
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path

from flipledger.audit.faults import Fault
from flipledger.audit.follow.conflicts import Conflicts
from flipledger.audit.follow.follower import Follower
from flipledger.audit.follow.journal import Journal
from flipledger.audit.follow.witness import Witness
from flipledger.audit.tlog.cosignatures import Cosigner
from flipledger.audit.tlog.notes import BadNote, Signer
from flipledger.audit.whole.fetching import Fetcher
from flipledger.audit.whole.source import CannotAudit
from flipledger.audit.whole.store import Store
from flipledger.cli.audit.follow_flags import FollowFlags
from flipledger.cli.audit.follow_server import FollowerMetrics, application, serving_on_a_thread
from flipledger.cli.audit.service import READ_TIMEOUT_S, AuditOptions
from flipledger.cli.audit.state_folder import (
    archive_evidence,
    default_folder,
    explaining_state_errors,
    write_reports,
)
from flipledger.cli.long_jobs import CORES, process_pool
from flipledger.cli.remote import connected
from flipledger.cli.terminal import print_lines, printable
from flipledger.engine.terms import Rejected
from flipledger.service.key_file import create_key_file, read_keys

# The longest wait before a failed comparison, or a round that ended in a finding, is tried again.
# Either may read a great deal and save nothing, so an immediate retry would load the service.
RETRY_S = 300


def follow_service(options: AuditOptions, following: FollowFlags) -> int:
    if following.cosign_as is not None and not following.cosign_with:
        raise Rejected("usage", "--cosign-as needs --cosign-with, the file for the witness's key")
    if following.cosign_with and not options.state:
        # The default folder changes with the URL, and the witness would lose its history.
        raise Rejected("usage", "a witness needs --state, where it keeps what it has cosigned")
    folder = options.state or default_folder(str(options.target))
    with explaining_state_errors(folder), suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_follow(options, following, folder))
    return 0


async def _follow(options: AuditOptions, following: FollowFlags, folder: Path) -> None:
    # SIGTERM, which stops a container, shuts the follower down as Ctrl-C does.
    if task := asyncio.current_task():
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with AsyncExitStack() as stack:
        stack.callback(os.umask, os.umask(0o077))
        remote = connected(str(options.target), options.token, READ_TIMEOUT_S)
        source = await stack.enter_async_context(remote)
        folder.mkdir(parents=True, exist_ok=True)
        books = stack.enter_context(closing(Store(folder / "books.sqlite")))
        journal = stack.enter_context(closing(Journal(folder / "journal.sqlite")))
        conflicts = Conflicts(journal, folder / "evidence")
        fetcher = Fetcher(source, books, stack.enter_context(process_pool(CORES)), 4 * CORES)
        follower = Follower(fetcher, books, journal, conflicts, options.trusted)
        metrics, witness = FollowerMetrics(follower), None
        if following.cosign_with:
            cosigner = _cosigner(following.cosign_with, following.cosign_as)
            witness = Witness(cosigner, journal, conflicts, lambda: follower.checkpoints.latest)
            print_lines(f"The witness's key is {cosigner.key}")
        rounds = Rounds(follower, metrics, following, folder)
        server = serving_on_a_thread(application(metrics, witness), following.host, following.port)
        url = await stack.enter_async_context(server)
        print_lines(f"The follower is serving on {url}, with its state in {folder}")
        if not source.is_staff:
            print_lines("With no --token, it replays no match and compares only the public lists.")
        print_lines("Stop it with Ctrl-C.")
        while True:
            await asyncio.sleep(await rounds.run_one())


def _cosigner(file: Path, name: str | None) -> Cosigner:
    if name is not None and not file.exists():
        try:
            Signer.parse(Signer(name, bytes(32)).export())
        except (BadNote, UnicodeError):
            raise Rejected("usage", "--cosign-as is a name with no space or plus sign") from None
        create_key_file(file, name)
    *_, signer = read_keys(file).values()
    if name not in (None, signer.verifier.name):
        raise Rejected("usage", f"the key in {file} is named {signer.verifier.name}, not {name}")
    return Cosigner.parse(signer.export())


class Rounds:
    """Schedules the follower's work, and prints and saves its results."""

    def __init__(
        self, follower: Follower, metrics: FollowerMetrics, following: FollowFlags, folder: Path
    ) -> None:
        self._follower = follower
        self._metrics = metrics
        self._following = following
        self._folder = folder
        self._compare_at_s = time.monotonic()
        self._status = ""
        self._shown: list[str] | None = None
        metrics.comparison_due.set_to_current_time()
        self._show_findings()

    async def run_one(self) -> float:
        """Run one round, and return the seconds to wait before the next."""
        began_s, pause_s = time.monotonic(), self._following.poll_s
        try:
            await self._audit()
            status = "Caught up with the log."
        except CannotAudit as error:
            status = f"Falling behind: {error}"
            if isinstance(error.__cause__, Fault):
                pause_s += min(RETRY_S, 4 * (time.monotonic() - began_s))
        self._show_findings()
        if status != self._status:
            print_lines(status)
            self._status = status
        return pause_s

    async def _audit(self) -> None:
        follower, compare_s = self._follower, self._following.compare_s
        if origin := self._following.accept_origin:
            await follower.accept(origin, self._archive)
        began_s = time.time()
        await follower.catch_up()
        self._metrics.caught_up.set(began_s)
        if time.monotonic() < self._compare_at_s:
            return
        try:
            audit = await follower.compare_lists()
        except CannotAudit:
            self._compare_at_s = time.monotonic() + min(compare_s, RETRY_S)
            raise
        write_reports(self._folder, audit.report(), audit, follower.checkpoints)
        self._compare_at_s = time.monotonic() + compare_s
        self._metrics.comparison_due.set(time.time() + compare_s)

    def _archive(self) -> None:
        archive_evidence(self._folder, self._follower.checkpoints.latest.checkpoint)
        self._compare_at_s = time.monotonic()

    def _show_findings(self) -> None:
        first, _ = self._follower.findings()
        lines = [f"{finding.where}: {finding.problem}" for finding in first]
        if lines != self._shown:
            text = "".join(f"{printable(line)}\n" for line in lines)
            (self._folder / "findings.txt").write_text(text, encoding="utf-8")
            shown = set(self._shown or ())
            print_lines(*(f"FINDING {line}" for line in lines if line not in shown))
            self._shown = lines
