"""Cosignatures, and which of them count toward a quorum."""

import msgspec
import pytest

from flipledger.audit.faults import Fault
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.cosignatures import AddCheckpoint, Cosigner, WitnessKey
from flipledger.audit.tlog.merkle import leaf_hash
from flipledger.audit.tlog.notes import BadNote, Signer
from flipledger.audit.tlog.quorum import Cosigned, CosignedCheckpoint, Quorum
from flipledger.audit.whole import witnesses
from flipledger.cli.audit.witnesses import WitnessFlags
from flipledger.engine.terms import Rejected

LOG, WITNESS = Signer("log.example", bytes(32)), Cosigner("witness.example", bytes(range(32)))
HELD = Checkpoint("log.example", 1, leaf_hash(b"leaf"))
NOTE, KEY, LOG_KEYS = HELD.signed_by(LOG), str(WITNESS.key), [str(LOG.verifier)]
NOW_S = 1_800_000_000
# What litewitness 0.5.0, given the same private key, printed as its key and answered to NOTE.
THEIR_KEY = "witness.example+7e81f231+BAOhB7/zzhC+HXDdGOdLwJln5NYwm6UNXx3chmQSVTG4"
THEIR_LINE = (
    "— witness.example foHyMQAAAABrNkFW0IvpLRpBkpGK3tPWJcLfr5nt1EJZ/hj7B57u"
    "pER6ocqfCSd2Xv5n4FRnHOtTWj+M/9l3gg4ebFmyd9pmUla1Dw==\n"
)


def cosigned(note):
    return Cosigned("flipledger-cosigned/1", 1, [CosignedCheckpoint(KEY, note, [])])


def cosign(checkpoint=HELD, time_s=NOW_S):
    note = checkpoint.signed_by(LOG)
    return note + WITNESS.cosign(note, time_s)


def examine(note):
    return Quorum([WITNESS.key], 1, 600).examine(HELD, cosigned(note), LOG_KEYS, NOW_S)


def test_our_key_and_cosignature_are_litewitnesss_byte_for_byte():
    theirs = WitnessKey.parse(THEIR_KEY).cosignature_in(NOTE + THEIR_LINE)
    assert (KEY, WITNESS.cosign(NOTE, theirs.time_s)) == (THEIR_KEY, THEIR_LINE)


@pytest.mark.parametrize(
    "head", [b"", b"old 01\n\n", b"old 2\n\n", b"old 1\nAAAA\n\n", b"old 1\n", b"old 1\n\n\xff"]
)
def test_a_malformed_request_is_refused(head):
    with pytest.raises(BadNote):
        AddCheckpoint.parse(head + NOTE.encode())


@pytest.mark.parametrize(
    ("note", "counts"),
    [
        (cosign(), True),
        (cosign(HELD._replace(origin="log.example/0123abcd")), True),
        (cosign(HELD._replace(origin="log.example/staging")), False),
        (cosign(time_s=NOW_S - 600), True),
        (cosign(time_s=NOW_S - 601), False),
        (cosign(time_s=NOW_S + 300), True),
        (cosign(time_s=2**63 - 1), False),
        (NOTE + Cosigner("witness.example", bytes(32)).cosign(NOTE, NOW_S), False),
        (None, False),
    ],
)
def test_a_cosignature_counts_if_it_is_fresh_and_of_this_log(note, counts):
    witnessed = examine(note)
    assert witnessed.count == counts
    assert witnessed.lines()[1].startswith("  witness.example")


@pytest.mark.parametrize(
    ("origin", "is_latest"), [("other.example", False), ("log.example/0123abcd", True)]
)
def test_a_cosignature_under_another_of_the_operators_origins_does_not_count(origin, is_latest):
    keys = [*LOG_KEYS, str(Signer("other.example", bytes(32)).verifier)]
    offered = cosigned(cosign(HELD._replace(origin=origin)))
    witnessed = Quorum([WITNESS.key], 1).examine(HELD, offered, keys, NOW_S, is_latest=is_latest)
    assert witnessed.witnesses[0].problem == "which is another origin than log.example"


def test_a_cosignature_of_another_checkpoint_is_a_fault():
    other = HELD._replace(root=bytes(32))
    with pytest.raises(Fault, match="does not match the text"):
        examine(NOTE + WITNESS.cosign(other.signed_by(LOG), NOW_S))
    with pytest.raises(Fault, match="the log has forked"):
        examine(cosign(other))


async def test_a_live_audit_waits_for_the_witnesses(monkeypatch):
    monkeypatch.setattr(witnesses, "POLL_S", 0)
    answers = [cosigned(None), cosigned(None), cosigned(cosign(time_s=1))]

    class Source:
        async def read(self, route, name):
            if name == "log/cosigned.json":
                return msgspec.json.encode(answers.pop(0))
            keys = msgspec.json.encode({"keys": [{"key": LOG_KEYS[0]}]})
            return {"keys.json": keys, "log/tile/0/000.p/1": HELD.root}.get(name, NOTE.encode())

    check = witnesses.WitnessCheck(Source(), Quorum([WITNESS.key], 1, wait_s=3600))
    assert (await check.of(HELD, LOG_KEYS)).count == 1


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ({"quorum": 1}, "pass --witness"),
        ({"witness": [KEY], "quorum": 0}, "from 1 to 1"),
        ({"witness": [KEY], "quorum": 2}, "from 1 to 1"),
        ({"witness": [KEY], "witness_age_s": -1}, "negative"),
        ({"witness": [KEY], "cosigned": ["file"]}, "with no --server"),
        ({"witness": LOG_KEYS}, "type 0x04"),
        ({"witness": [KEY, str(WitnessKey("alias", WITNESS.key.public))]}, "given twice"),
    ],
)
def test_flags_that_would_prove_nothing_are_refused(flags, words):
    with pytest.raises(Rejected, match=words):
        WitnessFlags(**flags).read(is_live=True, has_bundles=False)
