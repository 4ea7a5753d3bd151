"""Players' public keys, and logging in with one. The secret behind a key never comes here."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

import msgspec
from yarl import URL

from flipledger.audit.leaves import PlayerKeyLeaf
from flipledger.audit.player_keys import has_signed, is_signed_by, signed_bytes
from flipledger.client.documents import Credentials, KeyHolder
from flipledger.engine.inputs import Signature
from flipledger.engine.terms import Data
from flipledger.events.canonical import Hex32
from flipledger.events.database import Connection, Database, Pool
from flipledger.service.accounts import logins
from flipledger.service.accounts.tags import tag_of
from flipledger.service.accounts.tokens import Caller, delete_tokens
from flipledger.service.accounts.ways_back import end_ways_back, use_way_back
from flipledger.service.log import add_key_leaf
from flipledger.service.runtime import Clock, Id, Problem
from flipledger.service.settings import Settings, split_list

MAX_KEYS = 20
NONCE_MS = 120_000
LobbyChange = Callable[[Connection, str, int], Awaitable[object]]


class NewPlayerKey(Data, frozen=True):
    """`signature` is the new key's. `endorsement` is the old key's, and `jwt` is your login."""

    key: Hex32
    signature: Signature
    endorsement: Signature | None = None
    jwt: str | None = None


class KeyLogin(Data, frozen=True):
    """`address` is the scheme, host and port that you dialled."""

    address: Annotated[str, msgspec.Meta(max_length=300)]
    key: Hex32
    nonce: Id
    signature: Signature


class Nonce(msgspec.Struct):
    nonce: str


@dataclass(eq=False)
class PlayerKeys:
    _pool: Pool
    _clock: Clock
    _settings: Settings
    # Each locks the player's careers, so that no deal falls between a change of key and its leaf.
    _leave_lobby: LobbyChange
    _withdraw_unsigned: LobbyChange

    async def add(self, caller: Caller, new: NewPlayerKey, identity: bytes | None) -> None:
        """A guest has one key, which only it can replace. A login adds one for each device."""
        player = caller.player or ""
        message = signed_bytes("player_key", key=new.key, player=player)
        _require_signature(new.key, new.signature, message)
        async with self._pool.transaction() as db:
            await logins.lock_caller(db, caller)
            if new.key in (current_keys := await keys_of(db, player)):
                return
            if (login := await logins.login_of(db, player)) != identity:
                needs = "a JWT of your own login" if login else "no JWT, as you have no login"
                raise Problem(403, "wrong_login", f"adding a key takes {needs}")
            if new.endorsement or (current_keys and not login):
                _require_endorsement(current_keys, new.endorsement, message)
            if await db.fetchval("SELECT true FROM ways_back WHERE key = $1", new.key):
                raise Problem(409, "key_taken", "staff have seen that code; make a new one")
            ended = current_keys[: 1 - MAX_KEYS] if login else current_keys
            if not await db.fetchval(
                """WITH ended AS (DELETE FROM player_keys WHERE key = ANY($3))
                   INSERT INTO player_keys (key, player_id) VALUES ($1, $2)
                   ON CONFLICT DO NOTHING RETURNING true""",
                *(new.key, player, ended),
            ):
                raise Problem(409, "key_taken", "that key belongs to another player")
            if current_keys and not login:
                await delete_tokens(db, player, but=caller.token_hash)
            await self._withdraw_unsigned(db, player, self._clock())
            proof = new.key, new.signature, new.endorsement
            await add_key_leaf(db, PlayerKeyLeaf(self._clock(), player, *proof, tuple(ended)))

    async def link(
        self, caller: Caller, jwt: str, identity: bytes, endorsement: str | None
    ) -> None:
        """A login takes the place of a recovery code, so a token alone must not add one."""
        player = caller.player or ""
        async with self._pool.transaction() as db:
            if (linked := await logins.lock_login(db, identity)) == player:
                return
            if linked:
                raise Problem(409, "login_taken", "that login belongs to another player")
            await logins.lock_caller(db, caller)
            await logins.add_login(db, identity, player)
            # Any way back was given while the account had no login, and using it would unlink this.
            await end_ways_back(db, player)
            if current_keys := await keys_of(db, player):
                message = signed_bytes("link", jwt=jwt, player=player)
                _require_endorsement(current_keys, endorsement, message)

    async def new_nonce(self) -> Nonce:
        nonce = secrets.token_hex(16)
        query = "INSERT INTO nonces VALUES ($1, $2)"
        await self._pool.execute(query, nonce, self._clock() + NONCE_MS)
        return Nonce(nonce)

    async def expire_nonces(self) -> None:
        await self._pool.execute("DELETE FROM nonces WHERE expires_ms <= $1", self._clock())

    async def log_in(self, login: KeyLogin, host: str) -> Credentials:
        if not _is_ours(login.address, host, split_list(self._settings.public_urls)):
            detail = f"this service is not at {login.address}; if it is, set public_urls"
            raise Problem(401, "wrong_address", detail)
        message = signed_bytes("login", address=login.address, key=login.key, nonce=login.nonce)
        _require_signature(login.key, login.signature, message)
        # Outside the transaction, so that a refused login spends its nonce too.
        spend = "DELETE FROM nonces WHERE nonce = $1 AND expires_ms > $2 RETURNING true"
        if not await self._pool.fetchval(spend, login.nonce, self._clock()):
            raise Problem(401, "invalid_nonce", "the nonce is used or too old; ask for another")
        async with self._pool.transaction() as db:
            player = (await self.holder_of(login.key, db)).id
            # The key is looked up again under the lock, since it may be replaced meanwhile.
            await db.execute("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE", player)
            if (holder := await self.holder_of(login.key, db)).is_way_back:
                # A thief may have left the player's cards staked on an open challenge.
                await self._leave_lobby(db, holder.id, self._clock())
                await use_way_back(db, holder.id, self._clock())
            elif await logins.login_of(db, holder.id):
                raise Problem(403, "login_required", "this player signs in at the game's own login")
            return await logins.issue_credentials(db, holder.id, keep_others=True)

    async def holder_of(self, key: str, db: Connection | None = None) -> KeyHolder:
        row = await (db or self._pool).fetchrow(
            """SELECT id, name, is_way_back FROM players JOIN (
                   SELECT player_id, false AS is_way_back FROM player_keys WHERE key = $1
                   UNION ALL
                   SELECT player_id, true FROM ways_back WHERE key = $1 AND expires_ms > $2
               ) AS holders ON id = player_id""",
            key,
            self._clock(),
        )
        if row is None:
            detail = "no player here has that code; it may have been replaced, used or run out"
            raise Problem(401, "unknown_code", detail)
        return KeyHolder(row["id"], row["name"], tag_of(row["id"]), row["is_way_back"])


async def keys_of(db: Database, player: str) -> list[str]:
    """Oldest first."""
    rows = await db.fetch("SELECT key FROM player_keys WHERE player_id = $1 ORDER BY added", player)
    return [row["key"] for row in rows]


def signer_of(keys: Sequence[str], signature: str, message: bytes) -> str:
    """Which of a player's keys signed a join or a move."""
    for key in reversed(keys):
        if has_signed(key, signature, message):
            return key
    raise Problem(403, "bad_signature", f"no key of yours signed {message.decode()!r}")


def _require_signature(key: str, signature: str, message: bytes) -> None:
    if not is_signed_by(key, signature, message):
        raise Problem(403, "bad_signature", f"the key did not sign {message.decode()!r}")


def _require_endorsement(current_keys: list[str], endorsement: str | None, message: bytes) -> None:
    if not any(is_signed_by(key, endorsement, message) for key in current_keys):
        detail = "this takes an `endorsement` by the key of your recovery code"
        raise Problem(403, "endorsement_required", detail)


def _is_ours(address: str, host: str, public_urls: list[str]) -> bool:
    """Without this check, another service could relay our nonce for its own visitor to sign."""
    try:
        url = URL(address)
        if public_urls:
            return any(str(url.origin()) == str(URL(each).origin()) for each in public_urls)
        # A proxy hides the scheme, and often the port.
        named = URL(f"//{host}")
        return url.host == named.host and named.explicit_port in (None, url.port)
    except ValueError:
        return False
