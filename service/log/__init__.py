"""The transparency log: its leaves, their order, checkpoints, and the keys that sign."""

from flipledger.service.log.key_leaves import add_key_leaf, prove_key_leaves
from flipledger.service.log.keys import Keyring, SigningKeys, signing_keys
from flipledger.service.log.leaves import add_leaf, add_leaves, adding_leaves
from flipledger.service.log.origin import begin_new_origin, flag_for_recovery
from flipledger.service.log.rotation import KeyRotation
from flipledger.service.log.sequencer import Sequencer
from flipledger.service.log.tiles import read_tile, rebuild_tiles

__all__ = [
    "KeyRotation",
    "Keyring",
    "Sequencer",
    "SigningKeys",
    "add_key_leaf",
    "add_leaf",
    "add_leaves",
    "adding_leaves",
    "begin_new_origin",
    "flag_for_recovery",
    "prove_key_leaves",
    "read_tile",
    "rebuild_tiles",
    "signing_keys",
]  # fmt: skip
