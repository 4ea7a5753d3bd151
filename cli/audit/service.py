"""`flipledger audit` of a whole service, live or exported."""

import asyncio
import os
import tempfile
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from flipledger.audit.tlog.notes import Verifier
from flipledger.audit.tlog.quorum import Quorum
from flipledger.audit.whole.checkpoint_store import CheckpointStore
from flipledger.audit.whole.fetching import Fetcher
from flipledger.audit.whole.report import Report
from flipledger.audit.whole.run import ServiceAudit
from flipledger.audit.whole.source import ExportFolder, ExportWriter, Source
from flipledger.audit.whole.state import DerivedState
from flipledger.audit.whole.store import Store
from flipledger.cli.audit.state_folder import (
    archive_evidence,
    default_folder,
    explaining_state_errors,
    write_reports,
)
from flipledger.cli.long_jobs import CORES, process_pool, progress_bar
from flipledger.cli.remote import connected
from flipledger.cli.terminal import print_json, print_lines, warn

READ_TIMEOUT_S = 60


@dataclass(frozen=True)
class AuditOptions:
    """`target` is a URL or an export's folder."""

    target: str | Path
    token: str | None
    trusted: Sequence[Verifier]
    state: Path | None
    export: Path | None
    fresh: bool
    reread: bool
    quorum: Quorum | None = None


def audit_service(options: AuditOptions, *, as_json: bool) -> int:
    target = options.target
    folder = options.state or (None if isinstance(target, Path) else default_folder(target))
    with explaining_state_errors(folder):
        report = asyncio.run(_run(options, folder))
    if folder:
        warn(f"The report and the saved checkpoint are in {folder}")
    if options.export and not report.finished:
        warn(f"The audit was cut short, so {options.export} is no whole export")
    if as_json:
        print_json(report)
    else:
        print_lines(*report.lines())
    return 0 if report.ok else 1


async def _run(options: AuditOptions, folder: Path | None) -> Report:
    async with AsyncExitStack() as stack:
        # Bundles show whole decks, so all that an audit writes is for its user alone.
        stack.callback(os.umask, os.umask(0o077))
        source: Source
        if isinstance(options.target, Path):
            source = ExportFolder(options.target)
        else:
            remote = connected(options.target, options.token, READ_TIMEOUT_S)
            source = await stack.enter_async_context(remote)
        if options.export:
            source = ExportWriter(source, options.export)
        state, checkpoints = _open_state(stack, options, folder, replaying=source.is_staff)
        workers = stack.enter_context(process_pool(CORES))
        show = stack.enter_context(progress_bar("Leaves"))
        fetcher = Fetcher(source, state.store, workers, 4 * CORES)
        audit = ServiceAudit(
            fetcher, state, checkpoints, options.trusted, show, quorum=options.quorum
        )
        report = await audit.run()
        if isinstance(source, ExportWriter) and report.finished:
            source.finish()
        if folder:
            write_reports(folder, report, audit, checkpoints)
        return report


def _open_state(
    stack: AsyncExitStack, options: AuditOptions, folder: Path | None, *, replaying: bool
) -> tuple[DerivedState, CheckpointStore]:
    def store_in(folder: Path | None) -> Store:
        folder = folder or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folder.mkdir(parents=True, exist_ok=True)
        return stack.enter_context(closing(Store(folder / "books.sqlite")))

    saved, is_export = store_in(folder), isinstance(options.target, Path)
    if options.fresh and folder:
        archive_evidence(folder, CheckpointStore(saved, may_be_newer=False).latest.checkpoint)
        saved.clear()
    # An export gets a temporary store, so that a damaged one leaves no findings in the saved state.
    store = store_in(None) if is_export and folder else saved
    state = DerivedState(store, replaying=replaying, reread=options.reread or bool(options.export))
    return state, CheckpointStore(saved, may_be_newer=is_export)
