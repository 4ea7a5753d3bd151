"""The folder in which an audit of a whole service keeps its books, checkpoint and reports."""

import hashlib
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import platformdirs

from flipledger.audit.whole.checkpoint_store import CheckpointStore
from flipledger.audit.whole.report import Report
from flipledger.audit.whole.run import ServiceAudit
from flipledger.audit.whole.source import CannotAudit
from flipledger.cli.terminal import json_text, printable, warn


@contextmanager
def explaining_state_errors(folder: Path | None) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise CannotAudit(f"cannot use {folder}; is another audit running? ({error})") from None
    except OSError as error:
        raise CannotAudit(str(error)) from None


def default_folder(url: str) -> Path:
    name = hashlib.sha256(url.rstrip("/").encode(errors="replace")).hexdigest()[:16]
    return platformdirs.user_state_path("flipledger") / "audits" / name


def archive_evidence(folder: Path, checkpoint: str | None) -> None:
    """The saved checkpoint may be the only proof of a fork, so --fresh must not destroy it."""
    if checkpoint:
        archive = Path(tempfile.mkdtemp(dir=folder, prefix=f"before-fresh-{date.today()}-"))
        (archive / "checkpoint").write_text(checkpoint, encoding="utf-8")
        for report in (*folder.glob("report.*"), *folder.glob("findings.txt")):
            shutil.copy(report, archive)
        warn(f"The earlier checkpoint and report are kept in {archive}")


def write_reports(
    folder: Path, report: Report, audit: ServiceAudit, checkpoints: CheckpointStore
) -> None:
    with (folder / "report.txt").open("w", encoding="utf-8") as file:
        lines = report.in_full(audit.findings(), audit.remarks())
        file.writelines(f"{printable(line)}\n" for line in lines)
    (folder / "report.json").write_bytes(json_text(report))
    if note := checkpoints.latest.checkpoint:
        (folder / "checkpoint").write_text(note, encoding="utf-8")
