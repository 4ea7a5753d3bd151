"""Witnesses' Ed25519 cosignatures, and the messages that ask for one.

The formats are those of c2sp.org/tlog-cosignature and c2sp.org/tlog-witness.
"""

import base64
import re
from collections.abc import Sequence
from typing import NamedTuple

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.notes import (
    BadNote,
    Signer,
    check_key_id,
    key_id,
    signatures_by,
    split_note,
    to_base64,
)

# The content type of a witness's 409, whose body is the size that it last cosigned.
SIZE_CONTENT_TYPE = "text/x.tlog.size"

_KEY_TYPE = b"\x04"
_KEY = re.compile(r"([^\s+\x00-\x1f]+)\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})")
_SIZE = "(0|[1-9][0-9]{0,17})\n"
_REQUEST = re.compile(f"old {_SIZE}((?:[A-Za-z0-9+/]{{43}}=\n){{0,63}})\n(.+)", re.DOTALL)


class Cosignature(NamedTuple):
    """`line` is the signature line, with its newline. The witness made it at `time_s`."""

    line: str
    time_s: int


class WitnessKey:
    """A witness's public key, written `name+id+base64` with the key type 0x04."""

    def __init__(self, name: str, public: bytes) -> None:
        self.name = name
        self.public = public
        self.id = key_id(name, _KEY_TYPE + public)

    @classmethod
    def parse(cls, text: str) -> "WitnessKey":
        if not (parts := _KEY.fullmatch(text)):
            raise BadNote("a witness's key is an Ed25519 key, written name+id+base64")
        raw = base64.b64decode(parts[3])
        if not raw.startswith(_KEY_TYPE):
            raise BadNote(f"a witness's key has the type 0x04, but this one has {raw[0]:#04x}")
        key = cls(parts[1], raw[1:])
        check_key_id(key.id, bytes.fromhex(parts[2]))
        return key

    def __str__(self) -> str:
        return f"{self.name}+{self.id.hex()}+{to_base64(_KEY_TYPE + self.public)}"

    def cosignature_in(self, note: str) -> Cosignature | None:
        """This witness's latest cosignature on a note, verified. A false one raises `BadNote`.

        To read a witness's answer, append it to the checkpoint that was sent.
        """
        text, ours = signatures_by(self.name, self.id, note)
        found = [self._verified(text, int.from_bytes(raw[:8]), raw[8:]) for raw in ours]
        return max(found, key=lambda each: each.time_s, default=None)

    def _verified(self, text: str, time_s: int, signature: bytes) -> Cosignature:
        try:
            Ed25519PublicKey.from_public_bytes(self.public).verify(
                signature, _message(text, time_s)
            )
        except InvalidSignature:
            raise BadNote(f"the cosignature of {self.name} does not match the text") from None
        if not 0 < time_s < 2**63:
            raise BadNote(f"the cosignature of {self.name} has no valid time")
        return Cosignature(_line(self, time_s, signature), time_s)


class Cosigner(Signer):
    """A witness's private key, written like a log's. Logs and auditors are given `key`."""

    def __init__(self, name: str, seed: bytes) -> None:
        super().__init__(name, seed)
        self.key = WitnessKey(name, self._key.public_key().public_bytes_raw())

    @classmethod
    def parse(cls, text: str) -> "Cosigner":
        signer = Signer.parse(text)
        return cls(signer.verifier.name, signer._key.private_bytes_raw())

    def cosign(self, note: str, time_s: int) -> str:
        """The signature line for a checkpoint, which is also the body of a witness's 200."""
        return _line(self.key, time_s, self._key.sign(_message(split_note(note)[0], time_s)))


class AddCheckpoint(NamedTuple):
    """A request to cosign `note`, with a proof that it extends the tree of `old_size` leaves."""

    old_size: int
    proof: Sequence[bytes]
    note: str

    def encode(self) -> bytes:
        lines = [f"old {self.old_size}", *map(to_base64, self.proof), "", self.note]
        return "\n".join(lines).encode()

    @classmethod
    def parse(cls, body: bytes) -> "AddCheckpoint":
        """Raise `BadNote` for a malformed request. No signature or proof is verified."""
        try:
            parts = _REQUEST.fullmatch(body.decode())
        except UnicodeDecodeError:
            raise BadNote("the request is not UTF-8") from None
        if not parts:
            raise BadNote("a request is `old N`, up to 63 hashes, a blank line and a checkpoint")
        if int(parts[1]) > Checkpoint.read(parts[3]).size:
            raise BadNote("the old size is greater than the checkpoint's")
        return cls(int(parts[1]), [base64.b64decode(line) for line in parts[2].split()], parts[3])


def encode_size(size: int) -> bytes:
    """The body of a witness's 409."""
    return f"{size}\n".encode()


def parse_size(body: bytes) -> int:
    if not re.fullmatch(_SIZE.encode(), body):
        raise BadNote("a witness's 409 holds a tree size and a newline")
    return int(body)


def _message(text: str, time_s: int) -> bytes:
    return f"cosignature/v1\ntime {time_s}\n{text}".encode()


def _line(key: WitnessKey, time_s: int, signature: bytes) -> str:
    return f"— {key.name} {to_base64(key.id + time_s.to_bytes(8) + signature)}\n"
