"""C2SP signed notes with Ed25519 keys (c2sp.org/signed-note)."""

import base64
import hashlib
import re

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

_ED25519 = b"\x01"
_PRIVATE = "PRIVATE+KEY+"
_MAX_SIGNATURES = 100
_KEY = re.compile(r"([^\s+\x00-\x1f]+)\+([0-9a-f]{8})\+(\S+)")
_SIGNATURE = re.compile(r"— ([^\s+]+) (\S+)")
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f]")


class BadNote(ValueError):
    pass


class Verifier:
    """A public key, written `name+id+base64`."""

    def __init__(self, name: str, public: bytes) -> None:
        self.name = name
        self.id = key_id(name, _ED25519 + public)
        self._public = public

    @classmethod
    def parse(cls, text: str) -> "Verifier":
        name, written_id, public = _split_key(text)
        key = cls(name, public)
        check_key_id(key.id, written_id)
        return key

    def __str__(self) -> str:
        return f"{self.name}+{self.id.hex()}+{to_base64(_ED25519 + self._public)}"

    def open(self, note: str) -> str:
        """The text of a note that this key signed. Other keys' signatures are ignored."""
        text, ours = signatures_by(self.name, self.id, note)
        if not ours:
            raise BadNote(f"not signed by {self.name}+{self.id.hex()}")
        try:
            for signature in ours:
                Ed25519PublicKey.from_public_bytes(self._public).verify(signature, text.encode())
        except InvalidSignature:
            raise BadNote("the signature does not match the text") from None
        return text

    def is_named_in(self, note: str) -> bool:
        """Whether a note claims a signature of this key's. Nothing is verified."""
        return bool(signatures_by(self.name, self.id, note)[1])

    def open_alone(self, note: str) -> str:
        """Like `open`, but refuse other signatures, so that a bundle holds nothing unchecked."""
        text = self.open(note)
        if len(split_note(note)[1]) != 1:
            raise BadNote("it carries a second signature")
        return text


class Signer:
    """A private key, written `PRIVATE+KEY+name+id+base64` as Go's `note` package writes it."""

    def __init__(self, name: str, seed: bytes) -> None:
        self._key = Ed25519PrivateKey.from_private_bytes(seed)
        self.verifier = Verifier(name, self._key.public_key().public_bytes_raw())

    @classmethod
    def parse(cls, text: str) -> "Signer":
        if not text.startswith(_PRIVATE):
            raise BadNote(f"a signing key starts with {_PRIVATE}")
        name, written_id, seed = _split_key(text.removeprefix(_PRIVATE))
        signer = cls(name, seed)
        check_key_id(signer.verifier.id, written_id)
        return signer

    def export(self) -> str:
        seed = to_base64(_ED25519 + self._key.private_bytes_raw())
        return f"{_PRIVATE}{self.verifier.name}+{self.verifier.id.hex()}+{seed}"

    def sign(self, text: str) -> str:
        if not text.endswith("\n") or _CONTROL.search(text):
            raise BadNote("a note's text ends in a newline and has no other control character")
        signature = to_base64(self.verifier.id + self._key.sign(text.encode()))
        return f"{text}\n— {self.verifier.name} {signature}\n"


def split_note(note: str) -> tuple[str, list[tuple[str, bytes]]]:
    """A note's text, and the key name and bytes of each signature. Nothing is verified."""
    text, blank, block = note.rpartition("\n\n")
    if not blank or not block.endswith("\n") or _CONTROL.search(note):
        raise BadNote("not a signed note: text, a blank line, then lines of signatures")
    lines = block.removesuffix("\n").split("\n")
    if len(lines) > _MAX_SIGNATURES:
        raise BadNote(f"more than {_MAX_SIGNATURES} signatures")
    signatures = []
    for line in lines:
        if not (parts := _SIGNATURE.fullmatch(line)):
            raise BadNote("a signature line is not a dash, a key name and base64")
        signatures.append((parts[1], _from_base64(parts[2])))
    return f"{text}\n", signatures


def signatures_by(name: str, id: bytes, note: str) -> tuple[str, list[bytes]]:
    """A note's text, and the signatures that claim to be by one key. Nothing is verified."""
    text, signatures = split_note(note)
    return text, [raw[4:] for signer, raw in signatures if (signer, raw[:4]) == (name, id)]


def key_id(name: str, typed_key: bytes) -> bytes:
    """`typed_key` is the byte that gives the key's type, followed by the public key."""
    return hashlib.sha256(f"{name}\n".encode() + typed_key).digest()[:4]


def check_key_id(computed: bytes, written: bytes) -> None:
    if computed != written:
        raise BadNote("the key's id does not match its name and bytes")


def to_base64(raw: bytes) -> str:
    return base64.b64encode(raw).decode()


def _split_key(text: str) -> tuple[str, bytes, bytes]:
    if not (parts := _KEY.fullmatch(text)):
        raise BadNote("a key is written name+id+base64")
    raw = _from_base64(parts[3])
    if len(raw) != 33 or not raw.startswith(_ED25519):
        raise BadNote("not an Ed25519 key")
    return parts[1], bytes.fromhex(parts[2]), raw[1:]


def _from_base64(text: str) -> bytes:
    try:
        raw = base64.b64decode(text, validate=True)
    except ValueError:
        raise BadNote("not base64") from None
    # The decoder ignores spare bits, which would let two texts carry one signature.
    if to_base64(raw) != text:
        raise BadNote("not canonical base64")
    return raw
