"""A follower's findings and remarks, kept up to date without reading the old ones again."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

import msgspec

from flipledger.audit.follow.journal import Journal
from flipledger.audit.whole.findings import Finding, Remark
from flipledger.audit.whole.report import MAX_LISTED
from flipledger.audit.whole.state import DerivedState


class Listed(msgspec.Struct):
    """The first findings of some kind, and the count of all."""

    first: list[Finding] = msgspec.field(default_factory=list)
    count: int = 0

    def add(self, findings: Iterator[Finding]) -> None:
        room = list(islice(findings, MAX_LISTED - len(self.first)))
        self.first += room
        self.count += len(room) + sum(1 for _ in findings)


class LogNotes:
    """The findings and remarks in the books, which only grow."""

    def __init__(self) -> None:
        self.findings = Listed()
        self.remarks = Counter[str]()
        self._read = 0

    def update(self, state: DerivedState) -> None:
        remarks = self.remarks.copy()
        for note in state.notes_after(self._read):
            if isinstance(note, Remark):
                remarks[note.topic] += 1
            else:
                self.findings.add(iter([note]))
        # Replaced whole, because the metrics are read on another thread.
        self.remarks, self._read = remarks, state.summary.notes


class OpenFindings:
    """Findings that can be put right, such as a false list, a missing tile or an unknown signer.

    Each stands until a whole comparison passes without it, so that a brief one raises an alert.
    """

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        with journal.transaction() as store:
            self.findings = store.get("findings", "open", Listed) or Listed()

    def add(self, finding: Finding) -> None:
        if finding not in self.findings.first and len(self.findings.first) < MAX_LISTED:
            self.findings.add(iter([finding]))
            self._save()

    def replace(self, findings: Iterator[Finding]) -> None:
        listed = Listed()
        listed.add(findings)
        self.findings = listed
        self._save()

    def _save(self) -> None:
        with self._journal.transaction() as store:
            store.put("findings", "open", self.findings)
