"""What a player signs with their own Ed25519 key. Keys and signatures are lower-case hex."""

from functools import lru_cache
from typing import Literal

from nacl.exceptions import BadSignatureError
from nacl.signing import VerifyKey

from flipledger.events.canonical import canonical

Purpose = Literal["player_key", "login", "link", "join", "act", "hand_over"]


def signed_bytes(purpose: Purpose, **fields: object) -> bytes:
    """The purpose comes first, so that no signature serves for another."""
    return f"flipledger {purpose} v1\n".encode() + canonical(fields)


def is_signed_by(key: str, signature: str | None, message: bytes) -> bool:
    """Check by libsodium's strict rules, so that other verifiers accept whatever passes here."""
    try:
        VerifyKey(bytes.fromhex(key)).verify(message, bytes.fromhex(signature or ""))
    except (BadSignatureError, ValueError):
        return False
    return True


def has_signed(key: str, signature: str, message: bytes) -> bool:
    """`is_signed_by` with a cache, since a node checks each move on arrival and at settlement."""
    check = _cached if len(message) <= 1024 else is_signed_by
    return check(key, signature, message)


_cached = lru_cache(maxsize=16_384)(is_signed_by)
