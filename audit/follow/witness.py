"""A witness (c2sp.org/tlog-witness) for the one log that the follower audits.

It answers from its journal alone, so the audit never delays it. The follower later compares every
signed checkpoint that the witness was sent, cosigned or not, with the audited log.
"""

from collections.abc import Callable
from http import HTTPStatus
from itertools import islice
from typing import NamedTuple

import msgspec

from flipledger.audit.follow.conflicts import Conflicts
from flipledger.audit.follow.journal import Journal
from flipledger.audit.tlog.checkpoints import Checkpoint, origin_hash
from flipledger.audit.tlog.cosignatures import AddCheckpoint, Cosigner, encode_size
from flipledger.audit.tlog.merkle import Frontier, is_consistent
from flipledger.audit.tlog.notes import BadNote, Verifier
from flipledger.audit.whole.checkpoint_store import SavedCheckpoint
from flipledger.audit.whole.store import Store

# Anybody can send old checkpoints again, so only this many wait for the follower, besides the
# latest cosigned one.
MAX_UNCHECKED = 100
# How long a cache may keep the served log shorter than one that the witness was sent.
MAX_UNSERVED_S = 600


class Unserved(msgspec.Struct):
    """A checkpoint that the witness was sent, and that the served log has not yet reached."""

    note: str
    since_s: float
    is_overdue: bool = False


class Answer(NamedTuple):
    status: HTTPStatus
    body: bytes

    @classmethod
    def refusal(cls, status: HTTPStatus, why: object) -> "Answer":
        return cls(status, f"{why}\n".encode())


class Witness:
    """`audited` gives the follower's saved checkpoint, whose origin and key are the log's."""

    def __init__(
        self,
        cosigner: Cosigner,
        journal: Journal,
        conflicts: Conflicts,
        audited: Callable[[], SavedCheckpoint],
    ) -> None:
        self._cosigner = cosigner
        self._journal = journal
        self._conflicts = conflicts
        self._audited = audited

    def add_checkpoint(self, body: bytes, now_s: int) -> Answer:
        try:
            request = AddCheckpoint.parse(body)
        except BadNote as error:
            return Answer.refusal(HTTPStatus.BAD_REQUEST, error)
        sent, audited = Checkpoint.read(request.note), self._audited()
        if not (audited.checkpoint and audited.key):
            return Answer.refusal(HTTPStatus.NOT_FOUND, "this witness has not yet read its log")
        if sent.origin != Checkpoint.read(audited.checkpoint).origin:
            return Answer.refusal(HTTPStatus.NOT_FOUND, "this witness follows another origin")
        try:
            request = request._replace(note=_signed_by(Verifier.parse(audited.key), request.note))
        except BadNote as error:
            return Answer.refusal(HTTPStatus.FORBIDDEN, error)
        for held in filter(None, (audited.checkpoint, self.cosigned(origin_hash(sent.origin)))):
            known = Checkpoint.read(held)
            if known.size == sent.size and known.root != sent.root:
                problem = f"the log has split: it signed two roots for {sent.size} leaves"
                self._conflicts.record(problem, held, request.note)
        with self._journal.transaction() as store:
            if sent.size and len([*islice(store.keys("sent"), MAX_UNCHECKED)]) < MAX_UNCHECKED:
                store.put("sent", f"{sent.size} {sent.root.hex()}", request.note)
            return self._cosign(store, request, now_s)

    def cosigned(self, hashed_origin: str) -> str | None:
        """The latest cosigned checkpoint of an origin, with its signatures."""
        with self._journal.transaction() as store:
            return store.get("cosigned", hashed_origin, str)

    def _cosign(self, store: Store, request: AddCheckpoint, now_s: int) -> Answer:
        sent = Checkpoint.read(request.note)
        note = store.get("cosigned", origin_hash(sent.origin), str)
        old = Checkpoint.read(note) if note else Checkpoint(sent.origin, 0, Frontier().root)
        if request.old_size != old.size:
            return Answer(HTTPStatus.CONFLICT, encode_size(old.size))
        if old.size:
            continues = is_consistent(old.size, old.root, sent.size, sent.root, request.proof)
        else:
            continues = not request.proof and (sent.size > 0 or sent.root == old.root)
        if not continues:
            why = "the proof does not show that it continues the last cosigned checkpoint"
            return Answer.refusal(HTTPStatus.UNPROCESSABLE_ENTITY, why)
        if self._conflicts.finding(sent.origin):
            why = "this log has signed two checkpoints that conflict"
            return Answer.refusal(HTTPStatus.FORBIDDEN, why)
        if (unserved := store.get("unserved", "log", Unserved)) and unserved.is_overdue:
            why = "this log does not serve a checkpoint that it sent earlier"
            return Answer.refusal(HTTPStatus.FORBIDDEN, why)
        line = self._cosigner.cosign(request.note, now_s)
        store.put("cosigned", origin_hash(sent.origin), request.note + line)
        if sent.size:
            store.put("sent", "latest", request.note)
        return Answer(HTTPStatus.OK, line.encode())


def _signed_by(key: Verifier, note: str) -> str:
    """The note, verified, and without the other signatures, which anybody could have added."""
    text, lines = key.open(note), note.rpartition("\n\n")[2].split("\n")[:-1]
    return next(filter(key.is_named_in, (f"{text}\n{line}\n" for line in lines)))


def unchecked(journal: Journal) -> list[str]:
    """The checkpoints that were sent to the witness, and not yet compared with the audited log."""
    with journal.transaction() as store:
        notes = [note for _, note in store.items("sent", str)]
        return notes + [each.note for _, each in store.items("unserved", Unserved)]


def mark_checked(journal: Journal, notes: list[str]) -> None:
    with journal.transaction() as store:
        for key, note in store.items("sent", str):
            if note in notes:
                store.remove("sent", key)
        if (unserved := store.get("unserved", "log", Unserved)) and unserved.note in notes:
            store.remove("unserved", "log")


def mark_unserved(journal: Journal, note: str, now_s: float) -> Unserved:
    """Start to wait for `note`, unless the follower still waits for another, which is returned."""
    with journal.transaction() as store:
        unserved = store.get("unserved", "log", Unserved) or Unserved(note, now_s)
        unserved.is_overdue |= now_s - unserved.since_s >= MAX_UNSERVED_S
        store.put("unserved", "log", unserved)
        return unserved
