"""The audit of a service in rounds, each of which costs only as much as the log has grown."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from flipledger.audit.faults import Fault
from flipledger.audit.follow.conflicts import Conflicts
from flipledger.audit.follow.findings import LogNotes, OpenFindings
from flipledger.audit.follow.journal import Journal
from flipledger.audit.follow.witness import mark_checked, mark_unserved, unchecked
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.notes import Verifier
from flipledger.audit.whole.checkpoint_store import CheckpointStore
from flipledger.audit.whole.fetching import Fetcher
from flipledger.audit.whole.findings import Finding
from flipledger.audit.whole.run import ServiceAudit
from flipledger.audit.whole.source import CannotAudit
from flipledger.audit.whole.state import DerivedState
from flipledger.audit.whole.store import Store
from flipledger.audit.whole.tree_head import TreeHead

STOPPED = "the log has signed checkpoints that conflict, so it is no longer followed"


class Follower:
    """A method that cannot finish saves any finding, and then raises `CannotAudit`."""

    def __init__(
        self,
        fetcher: Fetcher,
        books: Store,
        journal: Journal,
        conflicts: Conflicts,
        trusted: Sequence[Verifier],
    ) -> None:
        self._fetcher = fetcher
        self._books = books
        self._journal = journal
        self._conflicts = conflicts
        self._trusted = trusted
        self._open = OpenFindings(journal)
        self._load_books()

    @property
    def origin(self) -> str:
        note = self.checkpoints.latest.checkpoint
        return Checkpoint.read(note).origin if note else ""

    @property
    def conflict(self) -> Finding | None:
        return self._conflicts.finding(self.origin)

    def findings(self) -> tuple[list[Finding], int]:
        """The first findings of each kind, and the count of all."""
        conflict = [each for each in (self.conflict,) if each]
        kinds = self.notes.findings, self._open.findings
        first = [*conflict, *(finding for kind in kinds for finding in kind.first)]
        return first, len(conflict) + sum(kind.count for kind in kinds)

    async def catch_up(self) -> None:
        """Audit all that the service has signed. With nothing new, this is one small request."""
        if self.conflict:
            raise CannotAudit(STOPPED)
        # Read these first, so that an honest service's answer is at least as long as each.
        sent, asked_s = unchecked(self._journal), time.time()
        served = await self._fetcher.source.read("/v1/log/checkpoint", "log/checkpoint")
        if self._head is None or served != self._head.note.encode():
            if served is not None and served == self._old_note:
                raise CannotAudit(_describe_old(served.decode()))
            await self._audit(lists=False)
        if self._head and sent:
            with self._recording_faults():
                await self._check_sent(self._head, sent, asked_s)

    async def compare_lists(self) -> ServiceAudit:
        """Compare the service's whole lists with the books. The result can write a report."""
        audit = await self._audit(lists=True)
        self._open.replace(audit.findings_in_lists())
        return audit

    async def accept(self, origin: str, archive: Callable[[], None]) -> None:
        """If the service has gone on as `origin`, call `archive` and start again from leaf 0."""
        if self.origin in ("", origin):
            return
        served = await self._fetcher.source.read("/v1/log/checkpoint", "log/checkpoint")
        if not (served or b"").startswith(f"{origin}\n".encode()):
            return
        with self._recording_faults():
            head = await TreeHead.fetch(self._fetcher.source, "checkpoint")
            if head.checkpoint.origin == origin and self._knows(head.key):
                archive()
                self._books.clear()
                self._load_books()

    def _load_books(self) -> None:
        # Books that were kept with no token are cleared here, once, if there is a token now.
        state = self._state()
        state.write_summary()
        self._books.commit()
        self.checkpoints = CheckpointStore(self._books, may_be_newer=False)
        self.notes = LogNotes()
        self.notes.update(state)
        self.audited_leaves = self.log_leaves = state.summary.size
        # The latest fully audited checkpoint, and the last stale one that the service served.
        self._head: TreeHead | None = None
        self._old_note: bytes | None = None

    def _state(self) -> DerivedState:
        return DerivedState(self._books, replaying=self._fetcher.source.is_staff, reread=False)

    async def _audit(self, *, lists: bool) -> ServiceAudit:
        self._head, state = None, self._state()
        audit = ServiceAudit(
            self._fetcher,
            state,
            self.checkpoints,
            self._trusted,
            self._progress,
            check_head=self._check_head,
        )
        try:
            with self._recording_faults():
                self._head = await audit.check(lists=lists)
        finally:
            # What is not committed is half a batch, or was read under a key that is not trusted.
            self._books.rollback()
            state = self._state()
            self.notes.update(state)
            self.audited_leaves = state.summary.size
        return audit

    @contextmanager
    def _recording_faults(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self._head = None
            self._open.add(Finding(fault.where, fault.problem))
            raise CannotAudit(f"{fault.where}: {fault.problem}") from fault

    def _progress(self, audited_leaves: int, log_leaves: int) -> None:
        self.audited_leaves, self.log_leaves = audited_leaves, log_leaves

    def _knows(self, key: str) -> bool:
        known = [self.checkpoints.latest.key, *self._state().summary.keys, *self._trusted]
        return key in map(str, known)

    async def _check_head(self, head: TreeHead) -> None:
        """Tell a checkpoint that conflicts with the saved one from one that is only older."""
        if not (held := self.checkpoints.latest.checkpoint):
            return
        saved, served = Checkpoint.read(held), head.checkpoint
        problem = head.describe_fork(saved, "the saved")
        if served.origin != saved.origin:
            problem = (
                f"the log's origin was {saved.origin} and is {served.origin}, as after a recovery, "
                "which may have lost leaves and which escapes the witnesses. "
                f"To accept that, follow with --accept-origin {served.origin}"
            )
        elif served.size >= saved.size:
            if await _begins_with(head, saved):
                return
        elif (root := self.checkpoints.root_of(served.size)) in (served.root, None):
            # With no root, the audit has yet to read that far, and may be able to tell later.
            self._old_note = head.note.encode() if root else None
            raise CannotAudit(_describe_old(head.note))
        if not self._knows(head.key):
            # This may be another service at the same address, which proves nothing against ours.
            problem = f"it is of another log, and signed by {head.key}, which is no key given"
            raise Fault("checkpoint", problem)
        self._conflicts.record(problem, held, head.note)
        raise CannotAudit(STOPPED)

    async def _check_sent(self, head: TreeHead, notes: list[str], asked_s: float) -> None:
        """Compare the checkpoints that the witness was sent with the audited log."""
        checked = []
        for note in notes:
            sent = Checkpoint.read(note)
            if sent.origin == head.checkpoint.origin:
                if sent.size > head.checkpoint.size:
                    continue
                if not await _begins_with(head, sent):
                    problem = head.describe_fork(sent, "the witness's")
                    self._conflicts.record(problem, head.note, note)
                    raise CannotAudit(STOPPED)
            checked.append(note)
        mark_checked(self._journal, checked)
        if ahead := [note for note in notes if note not in checked]:
            longest = max(ahead, key=lambda note: Checkpoint.read(note).size)
            if (unserved := mark_unserved(self._journal, longest, asked_s)).is_overdue:
                problem = (
                    f"the witness was sent one of {Checkpoint.read(unserved.note).size} leaves, "
                    "and the service still serves a shorter log. Both checkpoints are kept in "
                    f"{self._conflicts.keep_unserved(head.note, unserved.note)}"
                )
                self._open.add(Finding("checkpoint", problem))
            raise CannotAudit(_describe_old(head.note))


async def _begins_with(head: TreeHead, earlier: Checkpoint) -> bool:
    """Whether the log continues `earlier`. A damaged tile raises Fault, as it proves no fork."""
    root = await head.tree.root(earlier.size)
    if not await head.continues(earlier.size, root):
        raise Fault("tiles", "the tiles do not add up to the checkpoint's root")
    return root == earlier.root


def _describe_old(note: str) -> str:
    size = Checkpoint.read(note).size
    return f"the service serves an old checkpoint, of {size} leaves, and has signed a later one"
