"""Tickets: the service commits to a seed before it learns what the player will add to it."""

import hashlib

from flipledger.engine.chance import derive
from flipledger.engine.inputs import Ticket

SEED_BYTES = 32
MAX_ENTROPY_BYTES = 32


def commitment_to(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def ticket_for(counter: int, seed: bytes) -> Ticket:
    return Ticket(counter, commitment_to(seed))


def seat_key(seed: bytes, player_id: str, counter: int, entropy: bytes) -> bytes:
    """Nothing that the service picks after the commitment (match, time, seat, rival) goes in."""
    return derive(seed, "seat", player_id, str(counter), entropy)
