import json

import pytest

from flipledger.audit.tlog.notes import BadNote, Signer, Verifier

SIGNER = Signer("example.org/a", bytes(range(32)))


def test_the_specifications_example_opens(vectors):
    example = json.loads((vectors / "signed-note.json").read_text())
    key = Verifier.parse(example["vkey"])
    assert key.open(example["note"]) == example["note"].partition("\n\n")[0] + "\n"
    assert str(key) == example["vkey"]


def test_keys_survive_being_written_down():
    note = Signer.parse(SIGNER.export()).sign("one\n\ntwo\n")
    assert Verifier.parse(str(SIGNER.verifier)).open(note) == "one\n\ntwo\n"


def test_other_keys_signatures_are_ignored_but_never_enough():
    theirs = Signer("example.org/a", bytes(32)).sign("text\n")
    assert SIGNER.verifier.open(theirs + SIGNER.sign("text\n").removeprefix("text\n\n")) == "text\n"
    with pytest.raises(BadNote, match="not signed by"):
        SIGNER.verifier.open(theirs)


@pytest.mark.parametrize("note", ["", "text\n", "text\n\n", "text\n\n— a\n", "a\tb\n\n— a AAAA\n"])
def test_a_malformed_note_is_refused(note):
    with pytest.raises(BadNote):
        SIGNER.verifier.open(note)


@pytest.mark.parametrize(
    "key", ["", "a+b", "a+00000000+AAAA", str(SIGNER.verifier).replace("/a", "/b"), SIGNER.export()]
)
def test_a_malformed_key_is_refused(key):
    with pytest.raises(BadNote):
        Verifier.parse(key)
