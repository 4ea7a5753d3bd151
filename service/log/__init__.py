"""The transparency log: its leaves, their order, checkpoints, and the keys that sign."""

from flipledger.service.log.cosigned import WitnessStatus, cosigned_since, witness_statuses
from flipledger.service.log.key_leaves import add_key_leaf, prove_key_leaves
from flipledger.service.log.keys import Keyring, SigningKeys, signing_keys
from flipledger.service.log.leaves import add_leaf, add_leaves, adding_leaves
from flipledger.service.log.origin import begin_new_origin, flag_for_recovery, require_origin
from flipledger.service.log.rotation import KeyRotation
from flipledger.service.log.sequencer import WAITING_LEAVES, Sequencer
from flipledger.service.log.tiles import read_tile, rebuild_tiles
from flipledger.service.log.witnesses import Witnesses

__all__ = [
    "WAITING_LEAVES",
    "KeyRotation", "Keyring", "Sequencer", "SigningKeys", "WitnessStatus", "Witnesses",
    "add_key_leaf", "add_leaf", "add_leaves", "adding_leaves", "begin_new_origin", "cosigned_since",
    "flag_for_recovery", "prove_key_leaves", "read_tile", "rebuild_tiles", "require_origin",
    "signing_keys", "witness_statuses",
]  # fmt: skip
