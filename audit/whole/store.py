"""The auditor's key-value store: an SQLite file, which bounds memory and outlives a run."""

import sqlite3
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


class Store:
    """JSON values by kind and key. Nothing is kept until `commit`."""

    def __init__(self, file: Path) -> None:
        self._db = sqlite3.connect(file, timeout=0, check_same_thread=False)
        # Keep the lock until we close, so that two audits cannot apply the same leaves twice.
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        # The table and the kinds keep the names that earlier releases stored.
        self._db.executescript(
            """BEGIN EXCLUSIVE;
               CREATE TABLE IF NOT EXISTS shelf (kind, key, value, PRIMARY KEY (kind, key))
                   WITHOUT ROWID;
               COMMIT;"""
        )
        # The keys written since the caller last cleared this list.
        self.touched: list[str] = []

    def get(self, kind: str, key: str, shape: type[T]) -> T | None:
        row = self._db.execute(
            "SELECT value FROM shelf WHERE kind = ? AND key = ?", (kind, key)
        ).fetchone()
        return msgspec.json.decode(row[0], type=shape) if row else None

    def put(self, kind: str, key: str, value: object) -> None:
        row = kind, key, msgspec.json.encode(value)
        self._db.execute("INSERT OR REPLACE INTO shelf VALUES (?, ?, ?)", row)
        self.touched.append(key)

    def remove(self, kind: str, key: str) -> None:
        self._db.execute("DELETE FROM shelf WHERE kind = ? AND key = ?", (kind, key))

    def keys(self, kind: str) -> Iterator[str]:
        query = "SELECT key FROM shelf WHERE kind = ? ORDER BY key"
        return (key for (key,) in self._db.execute(query, (kind,)))

    def items(self, kind: str, shape: type[T], prefix: str = "") -> Iterator[tuple[str, T]]:
        """In order of key. The caller may remove the current item while iterating."""
        rows = self._db.execute(
            "SELECT key, value FROM shelf WHERE kind = ? AND key >= ? ORDER BY key", (kind, prefix)
        )
        for key, value in takewhile(lambda row: row[0].startswith(prefix), rows):
            yield key, msgspec.json.decode(value, type=shape)

    def clear(self, kind: str = "*", *, but: Sequence[str] = ()) -> None:
        spared = ", ".join("?" * len(but))
        query = f"DELETE FROM shelf WHERE kind GLOB ? AND kind NOT IN ({spared})"
        self._db.execute(query, (kind, *but))

    def commit(self) -> None:
        self._db.commit()

    def rollback(self) -> None:
        self._db.rollback()
        self.touched.clear()

    def close(self) -> None:
        self._db.close()
