"""The follower's witness, against the rules of c2sp.org/tlog-witness."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from flipledger.audit.follow.conflicts import Conflicts
from flipledger.audit.follow.journal import Journal
from flipledger.audit.follow.witness import Witness, unchecked
from flipledger.audit.tlog.checkpoints import Checkpoint, origin_hash
from flipledger.audit.tlog.cosignatures import AddCheckpoint, Cosigner
from flipledger.audit.tlog.merkle import Frontier, consistency_spans, leaf_hash
from flipledger.audit.tlog.notes import Signer
from flipledger.audit.whole.checkpoint_store import SavedCheckpoint

LOG, STRANGER = Signer("log", bytes(32)), Signer("log", bytes(range(32)))
COSIGNER = Cosigner("witness", bytes(range(1, 33)))


def root(leaves):
    return Frontier().extend([leaf_hash(leaf.encode()) for leaf in leaves]).root


def note(leaves, signer=LOG, origin="log"):
    """Each letter is a leaf."""
    return Checkpoint(origin, len(leaves), root(leaves)).signed_by(signer)


def request(old, leaves, **how):
    spans = consistency_spans(old, len(leaves)) if old else []
    proof = [root(leaves[span.start : span.end]) for span in spans]
    return AddCheckpoint(old, proof, note(leaves, **how)).encode()


class Desk:
    def __init__(self, folder):
        self.journal = Journal(folder / "journal.sqlite")
        self.conflicts = Conflicts(self.journal, folder / "evidence")
        audited = SavedCheckpoint(note("a"), str(LOG.verifier))
        self.witness = Witness(COSIGNER, self.journal, self.conflicts, lambda: audited)

    def send(self, body):
        return self.witness.add_checkpoint(body, 1234)


@pytest.fixture
def desk(tmp_path):
    made = Desk(tmp_path)
    yield made
    made.journal.close()


def test_it_cosigns_a_growing_log_and_remembers_through_a_restart(desk, tmp_path):
    for old, leaves in (0, "abc"), (3, "abc"), (3, "abcde"):
        status, body = desk.send(request(old, leaves))
        assert (status, COSIGNER.key.cosignature_in(note(leaves) + body.decode()).time_s) == (
            200,
            1234,
        )
    desk.journal.close()
    again = Desk(tmp_path)
    assert again.send(request(0, "abXdef")) == (409, b"5\n")
    assert again.witness.cosigned(origin_hash("log")) == note("abcde") + body.decode()
    again.journal.close()


@pytest.mark.parametrize(
    ("status", "body"),
    [
        (400, b"\xff"),
        (400, AddCheckpoint(3, [], note("ab")).encode()),
        (404, request(3, "abcd", origin="another")),
        (403, request(3, "abcd", signer=STRANGER)),
        (403, request(3, "abX", signer=STRANGER)),
        (409, request(2, "abcd")),
        (409, request(0, "ab")),
        (422, AddCheckpoint(3, [], note("abcd")).encode()),
        (422, AddCheckpoint(3, [bytes(32)], note("abc")).encode()),
    ],
)
def test_what_anybody_could_send_is_refused_and_frames_nobody(desk, status, body):
    desk.send(request(0, "abc"))
    assert desk.send(body).status == status
    assert desk.conflicts.finding("log") is None
    assert desk.send(request(3, "abcd")).status == 200


def test_a_first_checkpoint_has_no_proof_and_an_empty_one_the_empty_root(desk):
    assert desk.send(AddCheckpoint(0, [bytes(32)], note("ab")).encode()).status == 422
    false = Checkpoint("log", 0, bytes(32)).signed_by(LOG)
    assert desk.send(AddCheckpoint(0, [], false).encode()).status == 422
    assert desk.send(request(0, "")).status == 200


def test_signatures_of_other_keys_are_ignored_and_not_passed_on(desk):
    both = note("ab", STRANGER) + note("ab").rpartition("\n\n")[2]
    line = desk.send(AddCheckpoint(0, [], both).encode()).body.decode()
    assert desk.witness.cosigned(origin_hash("log")) == note("ab") + line


@pytest.mark.parametrize(
    ("held", "other"), [("abc", "abX"), ("a", "X")], ids=["cosigned", "audited"]
)
def test_two_roots_for_one_size_are_kept_as_evidence_and_end_the_cosigning(
    desk, tmp_path, held, other
):
    desk.send(request(0, "abc"))
    assert desk.send(request(len(other), other)).status in (409, 422)
    assert "two roots" in desk.conflicts.finding("log").problem
    kept = [Checkpoint.read(it.read_text()).root for it in sorted(tmp_path.glob("evidence/*/*"))]
    assert kept == [root(held), root(other)]
    assert desk.send(request(3, "abcd")).status == 403


def test_of_forks_that_are_sent_at_once_it_cosigns_one_and_keeps_all(desk):
    desk.send(request(0, "ab"))
    forks = ["ab" + str(size) * size for size in range(1, 9)]
    together = threading.Barrier(len(forks))

    def send(body):
        together.wait()
        return desk.send(body).status

    with ThreadPoolExecutor(len(forks)) as threads:
        statuses = list(threads.map(send, [request(2, fork) for fork in forks]))
    assert sorted(statuses) == [200] + [409] * 7
    assert desk.witness.cosigned(origin_hash("log")).startswith(note(forks[statuses.index(200)]))
    assert set(map(note, forks)) <= set(unchecked(desk.journal))


def test_a_flood_of_old_checkpoints_is_bounded_and_does_not_hide_the_cosigned_one(
    desk, monkeypatch
):
    monkeypatch.setattr("flipledger.audit.follow.witness.MAX_UNCHECKED", 3)
    for size in range(2, 8):
        desk.send(AddCheckpoint(1, [], note("a" * size)).encode())
    desk.send(request(0, "a" * 9))
    assert unchecked(desk.journal) == [note("a" * size) for size in (2, 3, 4, 9)]
