"""Idempotency-Key: a repeated request gets the first one's answer, and does nothing."""

import hashlib
import os
import re

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from flipledger.engine.chance import derive
from flipledger.engine.shop import DAY_MS
from flipledger.events.database import Connection, Database
from flipledger.service.continuity import Heartbeat
from flipledger.service.runtime import Problem

KEPT_MS = DAY_MS
# When the answer holds a token the key is what guards it, and must be too long to guess.
MIN_GUARDING_KEY = 16
_KEY = re.compile(r"[!-~]{1,255}")
_NONCE_BYTES = 12
_STATUS_BYTES = 2


class IdempotencyKey:
    """One request's key. Use it in the transaction that does the request's work."""

    def __init__(self, key: str, owner: str, request: bytes, *, guards_token: bool) -> None:
        shortest = MIN_GUARDING_KEY if guards_token else 1
        if not _KEY.fullmatch(key) or len(key) < shortest:
            detail = f"an Idempotency-Key is {shortest} to 255 visible ASCII characters; use a UUID"
            raise Problem(422, "invalid_idempotency_key", detail)
        secret = derive(key.encode(), "idempotency", owner.encode(errors="replace"))
        self._cipher, self._hash = AESGCM(secret), hashlib.sha256(secret).digest()
        # The request is the cipher's associated data, so only the same one can open the answer.
        self._request = request

    async def claim(self, db: Connection, now_ms: int) -> tuple[int, bytes] | None:
        """The stored status and body, if any. Waits for a request with this key that is running."""
        stored = await db.fetchval(
            """INSERT INTO idempotency (hash, expires_ms) VALUES ($1, $2)
               ON CONFLICT (hash) DO UPDATE SET hash = excluded.hash RETURNING answer""",
            self._hash,
            now_ms + KEPT_MS,
        )
        if not stored:
            return None
        try:
            first = self._cipher.decrypt(
                stored[:_NONCE_BYTES], stored[_NONCE_BYTES:], self._request
            )
        except InvalidTag:
            detail = "this Idempotency-Key was used for a different request"
            raise Problem(422, "idempotency_key_reused", detail) from None
        return int.from_bytes(first[:_STATUS_BYTES]), first[_STATUS_BYTES:]

    async def save(self, db: Connection, player: str | None, status: int, body: bytes) -> None:
        """Store the answer, encrypted. It is deleted if `player` is erased."""
        nonce, answer = os.urandom(_NONCE_BYTES), status.to_bytes(_STATUS_BYTES) + body
        sealed = nonce + self._cipher.encrypt(nonce, answer, self._request)
        query = "UPDATE idempotency SET answer = $2, player_id = $3 WHERE hash = $1"
        await db.execute(query, self._hash, sealed, player)


async def expire_idempotency_keys(db: Database, heartbeat: Heartbeat) -> None:
    # Count only uptime, since no client can retry during an outage.
    due_ms = heartbeat.uptime_ago(KEPT_MS) + KEPT_MS
    await db.execute("DELETE FROM idempotency WHERE expires_ms <= $1", due_ms)
