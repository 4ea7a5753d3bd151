"""Bringing an export's folder up to date with a service."""

from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from flipledger.audit.faults import Fault
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.notes import BadNote
from flipledger.audit.whole.tree_head import TreeHead
from flipledger.cli.export.folder import AnalyticsFolder, TableState, open_folder
from flipledger.cli.export.parquet import PartitionedWriter
from flipledger.cli.long_jobs import progress_bar
from flipledger.cli.remote import RemoteSource, connected
from flipledger.client.errors import Refused
from flipledger.client.transport import ServerError, route
from flipledger.engine.terms import Json, Rejected

T = TypeVar("T")

READ_TIMEOUT_S = 60
ROWS_A_PAGE = 1000
# A kill loses at most one batch. A larger batch makes fewer and larger files.
POSITIONS_A_BATCH = 50_000


class _Table(msgspec.Struct):
    name: str
    columns: dict[str, str]
    end: int


class _Tables(msgspec.Struct):
    tables: list[_Table]
    checkpoint: str


class _Rows(msgspec.Struct):
    rows: list[Json]
    next_cursor: str | None


async def update_folder(path: Path, server: str, token: str) -> dict[str, int]:
    """Add what is new to the folder, and return the number of rows that each table gained."""
    async with connected(server, token, READ_TIMEOUT_S) as remote:
        with open_folder(path) as folder, progress_bar("Exporting") as show:
            served = await _get(remote, _Tables, route("audit", "tables"))
            for table in served.tables:
                kept = folder.state.tables.setdefault(table.name, TableState(table.columns))
                # A folder's files keep the columns that it began with, so that they read as one.
                if not kept.columns.items() <= table.columns.items():
                    problem = f"the columns of {table.name} have changed since {path} was begun"
                    raise Rejected("export", f"{problem}; export into a new folder")
            await _require_same_history(remote, folder, served)
            return await _catch_up(remote, folder, served, show)


async def _catch_up(
    remote: RemoteSource, folder: AnalyticsFolder, served: _Tables, show: Callable[[int, int], None]
) -> dict[str, int]:
    """Advance every table together, so that a match comes with all its seats and events."""
    kept, added = folder.state.tables, {table.name: 0 for table in served.tables}
    done, total = 0, sum(table.end - kept[table.name].end for table in served.tables)
    while behind := [table for table in served.tables if kept[table.name].end < table.end]:
        for table in behind:
            start = kept[table.name].end
            end = min(table.end, start + POSITIONS_A_BATCH)
            writer = PartitionedWriter(folder, table.name, kept[table.name].columns)
            async for rows in _pages(remote, table.name, start, end):
                writer.add(rows)
                added[table.name] += len(rows)
                show(done + rows[-1]["position"] - start, total)
            writer.flush()
            kept[table.name].end = end
            done += end - start
        # The service may have been restored while this batch was read.
        await _require_same_history(remote, folder, served)
        folder.state.checkpoint = served.checkpoint
        folder.commit()
    return added


async def _pages(
    remote: RemoteSource, table: str, start: int, end: int
) -> AsyncIterator[list[Json]]:
    cursor = None
    while True:
        query = {"start": start, "end": end, "limit": ROWS_A_PAGE, "cursor": cursor}
        page = await _get(remote, _Rows, route("audit", "tables", table, **query))
        if page.rows:
            yield page.rows
        if not (cursor := page.next_cursor):
            return


async def _require_same_history(
    remote: RemoteSource, folder: AnalyticsFolder, served: _Tables
) -> None:
    """Refuse a log that does not continue the folder's, since its positions mean other rows."""
    try:
        head = await TreeHead.fetch(remote, "checkpoint")
        if not await _continues(head, served.checkpoint):
            raise Rejected("export", "the service lost history during the export; run it again")
        if folder.state.checkpoint and not await _continues(head, folder.state.checkpoint):
            raise Rejected(
                "export",
                f"{folder.path} is from another service, or from before a restore that lost "
                "history: this service's log does not continue it. Export into a new folder",
            )
    except (BadNote, Fault) as error:
        raise Rejected("export", f"cannot compare {folder.path} with the log: {error}") from None


async def _continues(head: TreeHead, note: str) -> bool:
    checkpoint = Checkpoint.read(note)
    return await head.continues(checkpoint.size, checkpoint.root)


async def _get(remote: RemoteSource, kind: type[T], path: str) -> T:
    try:
        _, answer = await remote.send("GET", path)
        return msgspec.json.decode(answer, type=kind)
    except (Refused, ServerError) as refusal:
        raise Rejected("refused", f"{path} answered {refusal.status}: {refusal.detail}") from None
    except ValueError as error:
        raise Rejected("refused", f"{path} does not answer as flipledger does: {error}") from None
