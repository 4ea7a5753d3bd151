"""The leaves that a bundle carries to show whose keys signed it, and who was erased."""

from collections.abc import Iterable, Sequence

from flipledger.audit.faults import Fault
from flipledger.audit.leaves import ErasureLeaf, PlayerKeyLeaf
from flipledger.audit.player_keys import is_signed_by, signed_bytes
from flipledger.audit.signed_play import Signing
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.engine.terms import Data
from flipledger.events.canonical import Hex32


class KeyLeafProof(Data, frozen=True):
    """A player's key or erasure, and its place under the bundle's checkpoint."""

    leaf: PlayerKeyLeaf | ErasureLeaf
    index: int
    proof: list[Hex32]


def check_key_leaves(
    proofs: Sequence[KeyLeafProof], signings: Iterable[Signing], checkpoint: Checkpoint
) -> None:
    """Raise Fault unless these are exactly the leaves that the signings need."""
    first_uses = {(it.player, it.key): it for it in reversed(list(signings))}
    for number, each in enumerate(proofs):
        leaf, where = each.leaf, f"leaves[{number}]"
        key = leaf.key if isinstance(leaf, PlayerKeyLeaf) else None
        if not first_uses.pop((leaf.player, key), None):
            raise Fault(where, "no record needs it")
        if number and each.index <= proofs[number - 1].index:
            raise Fault(where, "not in the order of the log")
        if not checkpoint.includes(leaf, each.index, each.proof):
            raise Fault(where, f"it is not leaf {each.index} of the checkpoint")
        if isinstance(leaf, PlayerKeyLeaf) and not is_signed_by(
            leaf.key, leaf.signature, signed_bytes("player_key", key=key, player=leaf.player)
        ):
            raise Fault(where, "the key did not sign for that player")
    if first_uses:
        use = min(first_uses.values(), key=lambda it: it.record)
        problem = f"signed by {use.key}, which no leaf gives to {use.player}"
        unsigned = f"not signed, and no leaf says that {use.player} was erased"
        raise Fault.in_record(use.record, "input", problem if use.key else unsigned)
