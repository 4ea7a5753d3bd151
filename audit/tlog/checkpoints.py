"""C2SP checkpoints (c2sp.org/tlog-checkpoint), and the proof that a leaf is under one."""

import base64
import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from flipledger.audit.faults import Fault
from flipledger.audit.tlog.merkle import is_included, leaf_hash
from flipledger.audit.tlog.notes import BadNote, Signer, Verifier, split_note, to_base64
from flipledger.engine.terms import Data
from flipledger.events.canonical import Hex32, canonical

_TEXT = re.compile(r"([^\n]+)\n(0|[1-9][0-9]{0,17})\n([A-Za-z0-9+/]{43}=)\n")


class Checkpoint(NamedTuple):
    origin: str
    size: int
    root: bytes

    def signed_by(self, signer: Signer) -> str:
        return signer.sign(f"{self.origin}\n{self.size}\n{to_base64(self.root)}\n")

    @classmethod
    def read(cls, note: str) -> "Checkpoint":
        """What a note says, without checking who signed it."""
        if not (lines := _TEXT.fullmatch(split_note(note)[0])):
            raise BadNote("not a checkpoint: an origin, a size and a root hash")
        return cls(lines[1], int(lines[2]), base64.b64decode(lines[3]))

    def includes(self, leaf: Data, index: int, proof: Sequence[str]) -> bool:
        path = [bytes.fromhex(step) for step in proof]
        return is_included(leaf_hash(canonical(leaf)), index, self.size, path, self.root)


class Inclusion(Data, frozen=True):
    """A leaf's index, its audit path from the bottom up, and the checkpoint that it leads to."""

    index: int
    proof: list[Hex32]
    checkpoint: str

    def check(self, leaf: Data, key: Verifier, trusted: Sequence[Verifier] = ()) -> Checkpoint:
        """Verify the proof under a checkpoint signed by `key`, or else by one of `trusted`.

        If `key` was lost before a checkpoint covered its last receipts, its successor signs that.
        """
        try:
            named = (each for each in (key, *trusted) if each.is_named_in(self.checkpoint))
            next(named, key).open_alone(self.checkpoint)
            checkpoint = Checkpoint.read(self.checkpoint)
        except BadNote as error:
            raise Fault("inclusion.checkpoint", str(error)) from None
        if not checkpoint.includes(leaf, self.index, self.proof):
            problem = f"the receipt is not leaf {self.index} of the checkpoint's {checkpoint.size}"
            raise Fault("inclusion", problem)
        return checkpoint


def origin_hash(origin: str) -> str:
    """The name of a log in a URL, as c2sp.org/tlog-witness defines it."""
    return hashlib.sha256(origin.encode()).hexdigest()
