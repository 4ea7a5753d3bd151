"""Verifying one match's bundle, in a worker process."""

import io
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from flipledger.audit.bundle_files import read_bundle
from flipledger.audit.bundles import is_draw, replay_steps, unpack, verify
from flipledger.audit.faults import Fault, RulesMissing
from flipledger.audit.signed_play import Signing
from flipledger.audit.tickets import commitment_to
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.notes import Verifier
from flipledger.audit.whole.source import CannotAudit
from flipledger.engine.inputs import Start
from flipledger.engine.outcome import Result
from flipledger.engine.terms import Json
from flipledger.events.records import read_record
from flipledger.events.strict_json import Unreadable

ANOTHER_RECEIPT = "its bundle has another receipt than the log"


class Deal(NamedTuple):
    """A match's first record, its hash, who signed what, and its bundle's checkpoint."""

    start: Start
    head: str
    signings: Sequence[Signing]
    checkpoint: Checkpoint


class BundleCheck(NamedTuple):
    """A bundle's fault, or the deal in it, which must agree with the log.

    For a void, `damage` says why its records do not replay, `commitments` are the hashes of its
    revealed seeds, and `voided_result` is the result that the match had reached.
    """

    fault: str | None = None
    deal: Deal | None = None
    damage: str | None = None
    commitments: tuple[str | None, ...] = ()
    voided_result: Result | None = None
    deserters: frozenset[int] | None = None


class _Secrets(msgspec.Struct):
    seeds: list[str | None]


class _VoidBundle(msgspec.Struct):
    """What a void's bundle must hold, however damaged its records are."""

    receipt: str | None
    secrets: _Secrets


def check_bundle(raw: bytes | None, note: str, keys: list[Verifier]) -> BundleCheck:
    """`keys` is the service's own list. `apply_leaf` checks that the right one signed `note`."""
    if raw is None:
        return BundleCheck("the service has no bundle for it")
    try:
        document = read_bundle(io.BytesIO(raw))
        verified = verify(document, keys)
    except RulesMissing as lack:
        raise CannotAudit(lack.problem) from None
    except (Unreadable, Fault) as fault:
        return BundleCheck(f"its bundle fails at {fault}")
    if is_draw(document) or document["receipt"] != note:
        return BundleCheck(ANOTHER_RECEIPT)
    first = next(unpack(document)[1])
    start = read_record(first.body).input
    assert isinstance(start, Start)
    deal = Deal(start, first.hash.hex(), verified.signings, verified.checkpoint)
    return BundleCheck(None, deal, deserters=verified.deserters)


def check_void_bundle(raw: bytes | None, note: str, keys: list[Verifier]) -> BundleCheck:
    """A void's records may be damaged, but its bundle must still reveal the seeds."""
    checked = check_bundle(raw, note, keys)
    try:
        document = _read_even_if_damaged(raw or b"")
        shown = msgspec.convert(document, _VoidBundle)
        commitments = tuple(
            seed and commitment_to(bytes.fromhex(seed)) for seed in shown.secrets.seeds
        )
    except (ValueError, RecursionError):
        return BundleCheck(f"its seeds are withheld: {checked.fault}")
    if shown.receipt != note:
        return BundleCheck(ANOTHER_RECEIPT)
    result = next(filter(None, (step.runner.result for step in replay_steps(document))), None)
    return BundleCheck(None, checked.deal, checked.fault, commitments, result)


def _read_even_if_damaged(raw: bytes) -> Json:
    try:
        return read_bundle(io.BytesIO(raw))
    except Unreadable:
        return msgspec.json.decode(raw, type=Json)
