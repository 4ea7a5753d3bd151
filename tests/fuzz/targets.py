"""Each parser of our own, what it may raise, and the sound files that the fuzzer starts from."""

import io
import json
from contextlib import suppress

from flipledger.audit.bundle_files import read_bundle
from flipledger.audit.bundles import verify
from flipledger.audit.faults import Fault
from flipledger.audit.receipts import Receipt
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.notes import Verifier, split_note
from flipledger.cli.card_files.reading import read_draft
from flipledger.cli.card_files.writing import write_set
from flipledger.engine.terms import Rejected
from flipledger.events import strict_json
from flipledger.service.api.bodies import _check as check_body
from flipledger.service.api.bodies import read_json
from flipledger.service.drafts.checking import check_draft
from flipledger.service.drafts.remarks import Unusable
from flipledger.service.runtime.errors import Problem
from tests.support import cards as card_files
from tests.support.bundles import make_bundle

BUNDLES = [make_bundle(), make_bundle("human", time_out=True)]
KEY = Verifier.parse(BUNDLES[0]["key"])
NOTES = [BUNDLES[0]["receipt"], BUNDLES[0]["inclusion"]["checkpoint"]]


def bundles(data):
    """Nothing passes but the same values as a sound bundle."""
    try:
        document = read_bundle(io.BytesIO(data))
        verify(document, [KEY])
    except (strict_json.Unreadable, Fault):
        return
    assert _exactly(document) in map(_exactly, BUNDLES)


def notes(data):
    """The key opens no text but those that it signed."""
    text = data.decode(errors="replace")
    for read in (Verifier.parse, Checkpoint.read, Receipt.read):
        with suppress(ValueError, Fault):
            read(text)
    with suppress(ValueError):
        assert KEY.open(text) in [split_note(note)[0] for note in NOTES]


def cards(data):
    """A set that passes is the same set when it has been exported and read again."""
    try:
        checked = _check(data)
    except Unusable:
        return
    for kind in ("csv", "json"):
        again = _check(write_set(checked.layout, checked.cards, kind))
        assert again.published.id == checked.published.id


def bodies(data):
    """The quick reader takes nothing that the strict one refuses, or reads otherwise."""
    try:
        value = read_json(data)
    except (Problem, Rejected):
        return
    assert _exactly(value) == _exactly(strict_json.parse(data.decode("utf-8-sig")))
    check_body(value, "body")


SEEDS = {
    bundles: [json.dumps(bundle).encode() for bundle in BUNDLES],
    notes: [text.encode() for text in (*NOTES, str(KEY))],
    cards: [
        card_files.as_csv().encode(),
        card_files.as_csv(delimiter=";").encode("utf-16"),
        card_files.as_xlsx(),
        json.dumps({"cards": card_files.as_cards()}).encode(),
    ],
    bodies: [b'{"prompt":4,"action":{"type":"switch","swaps":[[2,8]]},"a":"b:c","c":-0}'],
}


def _check(data):
    draft = read_draft(data, card_files.LAYOUTS)
    return check_draft(draft, draft.layout.game.shipped_cards())


def _exactly(value):
    return json.dumps(value, sort_keys=True)
