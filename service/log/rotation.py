"""Rotating the signing key, and replacing a lost one."""

from dataclasses import dataclass

from flipledger.audit.leaves import KeyLeaf
from flipledger.audit.statements import Endorsement
from flipledger.engine.terms import Rejected
from flipledger.events.database import Connection, Pool
from flipledger.service.log.keys import CURRENT_KEY, Keyring
from flipledger.service.log.leaves import add_leaf
from flipledger.service.log.sequencer import Sequencer
from flipledger.service.runtime import Clock, Problem


@dataclass(eq=False)
class KeyRotation:
    _pool: Pool
    _clock: Clock
    _keys: Keyring
    _sequencer: Sequencer

    async def rotate(self, key: str) -> None:
        if self._sequencer.is_frozen():
            raise Problem(409, "in_maintenance", "a rotation signs a checkpoint, so it must wait")
        async with self._pool.transaction() as db:
            if old := await self._key_to_retire(db, key):
                # The old key signs a checkpoint over its receipts, so their bundles need one key.
                while await self._sequencer.sequence(db):
                    pass
                endorsement = Endorsement(key).signed_by(self._keys.signer_of(old))
                await _make_current(db, KeyLeaf(self._clock(), key, endorsement))
        await self._keys.refresh(self._pool)

    async def replace_lost(self, key: str) -> None:
        async with self._pool.transaction() as db:
            if old := await self._key_to_retire(db, key):
                if self._keys.find(old):
                    detail = (
                        "this node holds the current key, so rotate-key can endorse the new one"
                    )
                    raise Problem(409, "key_not_lost", detail)
                await _make_current(db, KeyLeaf(self._clock(), key, None))
        await self._keys.refresh(self._pool)

    async def _key_to_retire(self, db: Connection, new: str) -> str | None:
        """The current key, or None if that is `new` already. Nobody else signs until the commit."""
        if not self._keys.find(new):
            raise Rejected("unknown_key", "this node's key file lacks that key; add it first")
        await db.execute("LOCK TABLE signing_keys IN EXCLUSIVE MODE")
        old: str = await db.fetchval(CURRENT_KEY)
        if old == new:
            return None
        if await db.fetchval("SELECT true FROM signing_keys WHERE key = $1", new):
            raise Rejected("retired_key", "that key has been retired, and stays so")
        return old


async def _make_current(db: Connection, leaf: KeyLeaf) -> None:
    await db.execute("UPDATE signing_keys SET until_ms = $1 WHERE until_ms IS NULL", leaf.at_ms)
    await db.execute("INSERT INTO signing_keys VALUES ($1, $2)", leaf.key, leaf.at_ms)
    await add_leaf(db, leaf)
