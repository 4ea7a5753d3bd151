"""What a transaction has to tell once it has committed.

That is news for whoever waits, and evidence of what the database has acknowledged. A restore or a
failover loses the newest commits first. So a database that still has the last few rows that it
acknowledged has lost none before them.
"""

from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Literal, NamedTuple


class Commit(NamedTuple):
    """A row of an append-only table, and the SHA-256 of its text (for a record, its chain hash)."""

    kind: Literal["record", "leaf", "checkpoint"]
    match_id: str
    number: int
    digest: bytes


@dataclass(slots=True)
class Uncommitted:
    last_written: Commit | None = None
    topics: set[str] = field(default_factory=set)


# That of the current transaction. `Pool.transaction` reports it after the commit.
uncommitted: ContextVar[Uncommitted] = ContextVar("uncommitted")


def note_written(commit: Commit) -> None:
    if current := uncommitted.get(None):
        current.last_written = commit


def announce(*topics: str | None) -> None:
    """Tell every node, once the current transaction has committed, of news about these ids."""
    uncommitted.get().topics.update(filter(None, topics))
