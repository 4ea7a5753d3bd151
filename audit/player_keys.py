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
    """By libsodium's rules, which are the strictest, so that no other verifier can disagree."""
    try:
        VerifyKey(bytes.fromhex(key)).verify(message, bytes.fromhex(signature or ""))
    except (BadSignatureError, ValueError):
        return False
    return True


def has_signed(key: str, signature: str, message: bytes) -> bool:
    """`is_signed_by` for play, which a node checks as it arrives and again as it settles."""
    check = _remembered if len(message) <= 1024 else is_signed_by
    return check(key, signature, message)


_remembered = lru_cache(maxsize=16_384)(is_signed_by)
