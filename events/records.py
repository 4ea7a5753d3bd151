"""Records, and the keyed hash chain that links them."""

import hmac
from collections.abc import Sequence
from typing import Literal, NamedTuple

import msgspec

from flipledger.engine.event import Event
from flipledger.engine.inputs import Input
from flipledger.engine.terms import Data

GENESIS = bytes(32)

Status = Literal["playing", "auditing", "settled", "quarantined", "void"]
Origin = Literal["house", "challenge", "queue"]
Unrated = Literal["options", "daily_limit", "gain_limit"]
# Decided at the deal, for a match between people that asks to be rated.
Rating = Literal["rated", Unrated]


class Record(Data, frozen=True):
    """One input, its time, and the events that the engine made of it. `seq` counts from 1."""

    seq: int
    at_ms: int
    input: Input
    events: Sequence[Event]


class Sealed(NamedTuple):
    """A record as it is stored: its canonical JSON, and its hash in the chain."""

    seq: int
    body: bytes
    hash: bytes


class Secrets(NamedTuple):
    """What a bundle reveals: the chain key, and each seat's seed (None for the house)."""

    chain_key: bytes
    seeds: list[bytes | None]


class Claimed(Data, frozen=True):
    """A stored record before replay. Its events are only compared, so they are not parsed."""

    seq: int
    at_ms: int
    input: Input
    events: msgspec.Raw


read_record = msgspec.json.Decoder(Claimed).decode


class Chain:
    """A match's hashes.

    They are keyed because heads are public during play, and a secret line has few enough
    possibilities to be found by trying them all against a bare hash.
    """

    def __init__(self, key: bytes) -> None:
        self._keyed = hmac.new(key, digestmod="sha256")

    def link(self, previous: bytes, body: bytes) -> bytes:
        """The hash of a record that follows `previous`."""
        mac = self._keyed.copy()
        mac.update(previous + body)
        return mac.digest()


def is_intact(chain_key: bytes, records: Sequence[Sealed]) -> bool:
    """Whether the records are as they were written, which needs no rules to tell."""
    chain, head = Chain(chain_key), GENESIS
    for seq, record in enumerate(records, 1):
        if (record.seq, record.hash) != (seq, head := chain.link(head, record.body)):
            return False
    return bool(records)
