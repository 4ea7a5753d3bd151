"""Two checkpoints that the service signed, and that cannot both be of one growing log."""

from pathlib import Path

import msgspec

from flipledger.audit.follow.journal import Journal
from flipledger.audit.tlog.checkpoints import Checkpoint, origin_hash
from flipledger.audit.whole.findings import Finding


class Conflict(msgspec.Struct):
    problem: str
    held: str
    other: str


class Conflicts:
    """The first conflict under each origin. It is a finding while that origin is followed."""

    def __init__(self, journal: Journal, evidence: Path) -> None:
        self._journal = journal
        self._evidence = evidence
        with journal.transaction() as store:
            self._by_origin = dict(store.items("conflict", Conflict))
        for origin, conflict in self._by_origin.items():
            self._write_evidence(origin, conflict)

    def record(self, problem: str, held: str, other: str) -> None:
        origin, conflict = Checkpoint.read(held).origin, Conflict(problem, held, other)
        with self._journal.transaction() as store:
            if self._by_origin.setdefault(origin, conflict) is conflict:
                store.put("conflict", origin, conflict)
                self._write_evidence(origin, conflict)

    def finding(self, origin: str) -> Finding | None:
        if not (conflict := self._by_origin.get(origin)):
            return None
        kept = f"Both checkpoints are kept in {self._folder(origin)}"
        return Finding("checkpoint", f"{conflict.problem}. {kept}")

    def keep_unserved(self, served: str, sent: str) -> Path:
        """Keep two checkpoints that conflict unless the served log grows into the one sent."""
        folder = self._folder(Checkpoint.read(served).origin)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "served.checkpoint").write_bytes(served.encode())
        (folder / "unserved.checkpoint").write_bytes(sent.encode())
        return folder

    def _folder(self, origin: str) -> Path:
        return self._evidence / origin_hash(origin)[:16]

    def _write_evidence(self, origin: str, conflict: Conflict) -> None:
        folder = self._folder(origin)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "held.checkpoint").write_bytes(conflict.held.encode())
        (folder / "other.checkpoint").write_bytes(conflict.other.encode())
