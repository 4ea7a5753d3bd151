"""Tokens, and who is calling. A token is stored only as its hash."""

import hashlib
import hmac
import secrets
from dataclasses import dataclass
from typing import Literal

from flipledger.client.staff_documents import StaffMember, StaffRole
from flipledger.events.database import Connection, Database, Pool
from flipledger.service.accounts.players import Suspension
from flipledger.service.accounts.presence import Presence
from flipledger.service.runtime import Problem
from flipledger.service.settings import Settings

MAX_TOKENS = 20
STAFF_PREFIX = "fls_"
Role = Literal["guest", "player", StaffRole]


@dataclass(frozen=True, slots=True)
class Caller:
    role: Role
    player: str | None = None
    token_hash: bytes | None = None
    suspension: Suspension | None = None
    staff: StaffMember | None = None

    @property
    def identity(self) -> str:
        """A player's id or a staff key's. A guest or a configured token is just its role."""
        return self.player or (self.staff.id if self.staff and self.token_hash else self.role)


GUEST = Caller("guest")


@dataclass(eq=False)
class Authenticator:
    _pool: Pool
    _settings: Settings
    _presence: Presence

    def __post_init__(self) -> None:
        self._staff_keys: dict[bytes, Caller] = {}

    def presumed(self, token: str) -> Caller:
        """A guess from memory at whose token this is, since admission may not ask the database."""
        return self._configured(token) or self._staff_keys.get(hash_token(token.strip()), GUEST)

    async def refresh(self) -> None:
        rows = await self._pool.fetch("SELECT hash, id, name, role FROM staff_keys")
        self._staff_keys = {digest: _staff(digest, *member) for digest, *member in rows}

    async def identify(self, token: str, db: Connection | None = None) -> Caller:
        """Inside a transaction, pass it as `db`: waiting for a second connection can deadlock."""
        if not token:
            return GUEST
        if staff := self._configured(token):
            return staff
        digest = hash_token(token)
        if token.startswith(STAFF_PREFIX):
            return await self.identify_key(digest, db)
        if db:
            (player,) = await self._presence.check_in_all([digest], db)
        else:
            player = await self._presence.check_in(digest)
        if player:
            return Caller("player", player, digest)
        row = await (db or self._pool).fetchrow(
            """SELECT id, suspended, suspended_reason, suspended_until_ms
               FROM tokens JOIN players ON id = player_id WHERE hash = $1""",
            digest,
        )
        if row is None:
            raise Problem(401, "invalid_token", "the token is unknown, or has been replaced")
        player, is_suspended, *terms = row
        return Caller("player", player, digest, Suspension(*terms) if is_suspended else None)

    async def identify_key(self, digest: bytes, db: Connection | None = None) -> Caller:
        """This asks the database every time, so that a revocation holds at once on every node."""
        query = "SELECT id, name, role FROM staff_keys WHERE hash = $1"
        if row := await (db or self._pool).fetchrow(query, digest):
            return self._staff_keys.setdefault(digest, _staff(digest, *row))
        self._staff_keys.pop(digest, None)
        raise Problem(401, "invalid_token", "the staff key is unknown, or has been revoked")

    def _configured(self, token: str) -> Caller | None:
        if _is_same(token, self._settings.operator_token):
            return _staff(None, "operator_token", "operator_token", "operator")
        if _is_same(token, self._settings.auditor_token):
            return _staff(None, "auditor_token", "auditor_token", "auditor")
        return None


def _staff(digest: bytes | None, key_id: str, name: str, role: StaffRole) -> Caller:
    return Caller(role, token_hash=digest, staff=StaffMember(key_id, name, role))


async def is_valid(db: Database, token_hash: bytes | None) -> bool:
    return bool(await db.fetchval("SELECT true FROM tokens WHERE hash = $1", token_hash))


async def issue_token(db: Connection, player: str, *, keep_others: bool) -> str:
    """A new token. A player's oldest is dropped once they have more than MAX_TOKENS."""
    token = f"fl_{secrets.token_urlsafe(32)}"
    await db.execute(
        """WITH dropped AS (
               DELETE FROM tokens WHERE hash IN (
                   SELECT hash FROM tokens WHERE player_id = $1 ORDER BY issued DESC OFFSET $3)
           )
           INSERT INTO tokens (player_id, hash) VALUES ($1, $2)""",
        player,
        hash_token(token),
        MAX_TOKENS - 1 if keep_others else 0,
    )
    return token


async def delete_tokens(db: Connection, player: str, but: bytes | None = None) -> None:
    query = "DELETE FROM tokens WHERE player_id = $1 AND hash IS DISTINCT FROM $2"
    await db.execute(query, player, but)


async def end_token(db: Database, caller: Caller) -> None:
    await db.execute("DELETE FROM tokens WHERE hash = $1", caller.token_hash)


def _is_same(token: str, secret: str | None) -> bool:
    # A secret that was saved in a file often ends in a newline, which no header can carry.
    if not secret:
        return False
    return hmac.compare_digest(hash_token(token.strip()), hash_token(secret.strip()))


def hash_token(token: str) -> bytes:
    # A token is 256 random bits, so a slow password hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).digest()
