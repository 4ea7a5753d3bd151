"""Bundles: one JSON file from which anybody can verify a match or a draw, offline.

A bundle holds nothing that `verify` does not check.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

import msgspec

from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.draws import Draw
from flipledger.audit.faults import Fault
from flipledger.audit.key_leaves import KeyLeafProof, check_key_leaves
from flipledger.audit.leaves import DrawLeaf, Leaf, ReceiptLeaf, VoidLeaf
from flipledger.audit.receipts import Receipt
from flipledger.audit.replay import Replay
from flipledger.audit.signed_play import Signing, check_signatures_paced, signings_in
from flipledger.audit.tlog.checkpoints import Checkpoint, Inclusion
from flipledger.audit.tlog.notes import BadNote, Verifier
from flipledger.audit.verdict import verdict_of
from flipledger.audit.voids import VoidReceipt
from flipledger.engine.pacing import at_once
from flipledger.engine.terms import Data, Json, as_json
from flipledger.events.canonical import Hex32, NotCanonical, canonical
from flipledger.events.records import Sealed, Secrets

T = TypeVar("T")

# Most bundles use the same card set, and a cached PublishedSet keeps its built rulesets.
_published = lru_cache(maxsize=8)(PublishedSet)


class Linked(Data, frozen=True):
    """A record, and its hash in the chain."""

    seq: int
    at_ms: int
    input: Json
    events: list[Json]
    hash: Hex32


class Revealed(Data, frozen=True):
    chain_key: Hex32
    seeds: list[Hex32 | None]


class Bundle(Data, frozen=True):
    format: Literal["flipledger-bundle/1", "flipledger-bundle/2"]
    match: str
    card_set: Json
    records: list[Linked]
    secrets: Revealed
    # These are null for a quarantined match, whose bundle shows an auditor what failed.
    receipt: str | None
    key: str | None
    inclusion: Inclusion | None
    # Present only in version 2, the format of a match with a signed seat.
    leaves: list[KeyLeafProof] | msgspec.UnsetType = msgspec.UNSET


class DrawBundle(Data, frozen=True):
    format: Literal["flipledger-draw/1"]
    card_set: Json
    receipt: str
    key: str
    inclusion: Inclusion


class Proof(NamedTuple):
    """A signed note, the key that signed it, and its place in the log."""

    receipt: str
    key: str
    inclusion: Inclusion


@dataclass(frozen=True)
class Verified:
    receipt: Receipt | VoidReceipt | Draw
    key: str
    checkpoint: Checkpoint
    signer_checked: bool
    deserters: frozenset[int] = frozenset()
    signings: Sequence[Signing] = ()


def pack(
    match_id: str,
    cards: PublishedSet,
    records: Sequence[Sealed],
    secrets: Secrets,
    proof: Proof | None,
    leaves: Sequence[KeyLeafProof] | None = None,
) -> Json:
    """Bundle the records as they are stored, even if damaged. Only `verify` judges them.

    `leaves` is None unless a seat is signed.
    """
    return {
        "format": "flipledger-bundle/1" if leaves is None else "flipledger-bundle/2",
        "match": match_id,
        "card_set": _as_stored(cards.body),
        "records": [_as_stored(sealed.body) | {"hash": sealed.hash.hex()} for sealed in records],
        "secrets": {
            "chain_key": secrets.chain_key.hex(),
            "seeds": [None if seed is None else seed.hex() for seed in secrets.seeds],
        },
        **msgspec.to_builtins(proof._asdict() if proof else dict.fromkeys(Proof._fields)),
        **({} if leaves is None else {"leaves": msgspec.to_builtins(leaves)}),
    }


def pack_draw(cards: PublishedSet, proof: Proof) -> Json:
    return as_json(DrawBundle("flipledger-draw/1", _as_stored(cards.body), *proof))


def verify(
    document: Json, trusted: Sequence[Verifier] = (), *, any_signer: bool = False
) -> Verified:
    """Check a parsed bundle, and that one of the `trusted` keys signed it, or raise Fault.

    `any_signer` allows `trusted` to be empty. Anybody can make a bundle that passes then.
    """
    found = _verify_draw(document) if is_draw(document) else _verify_match(document)
    proof = found.proof
    checkpoint = proof.inclusion.check(found.leaf, _key(proof.key), trusted)
    check_key_leaves(found.key_leaves, found.signings, checkpoint)
    if not (trusted or any_signer):
        raise Fault("key", "no trusted key was given: pass the service's, or any_signer=True")
    if trusted and proof.key not in map(str, trusted):
        raise Fault("key", f"signed by {proof.key}, which is not among the keys given")
    return Verified(
        found.receipt, proof.key, checkpoint, bool(trusted), found.deserters, found.signings
    )


def is_draw(document: Json) -> bool:
    return str(document.get("format")).startswith("flipledger-draw/")


def unpack(document: Json) -> tuple[Bundle, Iterator[Sealed], PublishedSet, Secrets]:
    """Convert a match's bundle into the arguments of a `Replay`."""
    bundle = _typed(document, Bundle)
    secrets = Secrets(
        bytes.fromhex(bundle.secrets.chain_key),
        [None if seed is None else bytes.fromhex(seed) for seed in bundle.secrets.seeds],
    )
    records = (_sealed(linked, index) for index, linked in enumerate(bundle.records))
    return bundle, records, cards_in(bundle.card_set), secrets


def replay_steps(document: Json) -> Iterator[Replay]:
    """One Replay, yielded after each record of a match's bundle until the first bad one."""
    with suppress(Fault):
        bundle, records, cards, secrets = unpack(document)
        replay = Replay(bundle.match, cards, secrets)
        yield from (replay.follow([sealed]) for sealed in records)


def cards_in(card_set: Json) -> PublishedSet:
    return _published(_canonical(card_set, "card_set"))


class _Checked(NamedTuple):
    """A bundle that has passed every check except its leaves' inclusion in the log."""

    receipt: Receipt | VoidReceipt | Draw
    leaf: Leaf
    proof: Proof
    deserters: frozenset[int] = frozenset()
    signings: Sequence[Signing] = ()
    key_leaves: Sequence[KeyLeafProof] = ()


def _verify_match(document: Json) -> _Checked:
    bundle, records, cards, secrets = unpack(document)
    # Replay before checking the proof: a quarantined match has none, and needs its cause shown.
    replay = Replay(bundle.match, cards, secrets).follow(records)
    at_once(check_signatures_paced(replay))
    signings = list(signings_in(replay.records))
    if bundle.format.endswith("/2") != bool(signings):
        raise Fault("format", "version 2 is for a match with a signed seat, and for no other")
    if (bundle.leaves is msgspec.UNSET) == bool(signings):
        raise Fault("leaves", "version 2 has this field, and version 1 has not")
    signed = signings, bundle.leaves or ()
    if (bundle.receipt or "").startswith(VoidReceipt.title):
        proof = _proof(bundle)
        void = VoidReceipt.open(proof.receipt, _key(proof.key))
        void.check(replay)
        return _Checked(void, VoidLeaf(void.at_ms, proof.receipt), proof, frozenset(), *signed)
    verdict, proof = verdict_of(replay), _proof(bundle)
    receipt = Receipt.open(proof.receipt, _key(proof.key))
    receipt.check(verdict)
    leaf = ReceiptLeaf(receipt.settled_ms, proof.receipt)
    return _Checked(receipt, leaf, proof, verdict.deserters, *signed)


def _verify_draw(document: Json) -> _Checked:
    bundle = _typed(document, DrawBundle)
    draw = Draw.open(bundle.receipt, _key(bundle.key))
    draw.check(cards_in(bundle.card_set))
    proof = Proof(bundle.receipt, bundle.key, bundle.inclusion)
    return _Checked(draw, DrawLeaf(draw.at_ms, bundle.receipt), proof)


def _proof(bundle: Bundle) -> Proof:
    if bundle.receipt is None or bundle.key is None or bundle.inclusion is None:
        missing = next(name for name in Proof._fields if getattr(bundle, name) is None)
        raise Fault(missing, "missing: nothing has settled")
    return Proof(bundle.receipt, bundle.key, bundle.inclusion)


def _typed(document: Json, kind: type[T]) -> T:
    try:
        return msgspec.convert(document, kind)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$.")
        raise Fault(path.removesuffix("`") or "bundle", problem) from None


def _key(text: str) -> Verifier:
    try:
        return Verifier.parse(text)
    except BadNote as error:
        raise Fault("key", str(error)) from None


def _sealed(linked: Linked, index: int) -> Sealed:
    record = msgspec.structs.asdict(linked)
    digest = bytes.fromhex(record.pop("hash"))
    return Sealed(linked.seq, _canonical(record, f"record {index + 1}"), digest)


def _canonical(value: Json, where: str) -> bytes:
    try:
        return canonical(value)
    except NotCanonical as error:
        raise Fault(f"{where}, {error.path.lstrip('.')}".rstrip(", "), error.problem) from None


def _as_stored(body: bytes) -> Json:
    try:
        return msgspec.json.decode(body, type=Json)
    except (msgspec.DecodeError, RecursionError):
        return {"unreadable": body.decode()}
