"""RFC 6962 Merkle trees: their hashes, and proofs of inclusion and of consistency.

A proof is the hashes of certain spans of leaves. One function lists those spans, and both the
prover and the verifier work from its list.
"""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

HASH_BYTES = 32


class Span(NamedTuple):
    start: int
    end: int

    def halves(self) -> tuple["Span", "Span"]:
        """Split as RFC 6962 does: the left size is the largest power of two below the whole."""
        middle = self.start + 2 ** ((self.end - self.start - 1).bit_length() - 1)
        return Span(self.start, middle), Span(middle, self.end)


def leaf_hash(leaf: bytes) -> bytes:
    return hashlib.sha256(b"\0" + leaf).digest()


def node_hash(left: bytes, right: bytes) -> bytes:
    return hashlib.sha256(b"\1" + left + right).digest()


class Frontier:
    """A growing tree, held as the roots of its full subtrees, largest first."""

    def __init__(self, size: int = 0, peaks: Sequence[bytes] = ()) -> None:
        self.size = size
        self.peaks = list(peaks)

    def extend(self, hashes: Sequence[bytes]) -> "Frontier":
        for digest in hashes:
            self.size += 1
            # Each trailing zero of the new size is a pair of equal subtrees that become one.
            for _ in range((self.size & -self.size).bit_length() - 1):
                digest = node_hash(self.peaks.pop(), digest)
            self.peaks.append(digest)
        return self

    @property
    def root(self) -> bytes:
        if not self.peaks:
            return hashlib.sha256().digest()
        root = self.peaks[-1]
        for peak in reversed(self.peaks[:-1]):
            root = node_hash(peak, root)
        return root


def inclusion_spans(index: int, size: int) -> list[Span]:
    """The siblings on the way from a leaf up to the root."""
    spans, within = [], Span(0, size)
    while within.end - within.start > 1:
        left, right = within.halves()
        within, sibling = (left, right) if index < left.end else (right, left)
        spans.append(sibling)
    return spans[::-1]


def consistency_spans(old_size: int, size: int) -> list[Span]:
    """The subtree at which the old tree ends, unless that is all of it; then its siblings."""
    spans, within = [], Span(0, size)
    while within.end != old_size:
        left, right = within.halves()
        within, sibling = (left, right) if old_size <= left.end else (right, left)
        spans.append(sibling)
    return ([within] if within.start else []) + spans[::-1]


def is_included(digest: bytes, index: int, size: int, proof: Sequence[bytes], root: bytes) -> bool:
    if not 0 <= index < size or len(digest) != HASH_BYTES:
        return False
    spans = inclusion_spans(index, size)
    for span, sibling in zip(spans, proof, strict=False):
        digest = node_hash(sibling, digest) if span.end <= index else node_hash(digest, sibling)
    return len(proof) == len(spans) and digest == root


def is_consistent(
    old_size: int, old_root: bytes, size: int, root: bytes, proof: Sequence[bytes]
) -> bool:
    """Whether the new tree extends the old. An empty old tree proves nothing, and is refused."""
    if not 0 < old_size <= size:
        return False
    spans = consistency_spans(old_size, size)
    if len(proof) != len(spans):
        return False
    steps = list(zip(spans, proof, strict=True))
    old = new = steps.pop(0)[1] if spans and spans[0].end == old_size else old_root
    for span, sibling in steps:
        if span.end < old_size:
            old, new = node_hash(sibling, old), node_hash(sibling, new)
        else:
            new = node_hash(new, sibling)
    return old == old_root and new == root
