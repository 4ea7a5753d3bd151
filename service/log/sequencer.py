"""Gives committed leaves their places in the tree, and signs a checkpoint over them.

One transaction numbers a batch, grows the tiles and stores the checkpoint, so nobody can read a
checkpoint whose leaves might yet be numbered otherwise. Taking leaves in id order keeps each
player's in order, since those were written one after another under that player's lock.
"""

import hashlib
from collections.abc import Callable

from flipledger.audit.bundles import Proof
from flipledger.audit.tlog.checkpoints import Checkpoint, Inclusion
from flipledger.events.commits import Commit, note_written
from flipledger.events.database import Connection, Pool
from flipledger.events.writers import await_writers
from flipledger.service.log.keys import CURRENT_KEY, Keyring, key_that_signed
from flipledger.service.log.tiles import grow_tiles, tree_in
from flipledger.service.runtime import Clock, Coalesced, try_again

BATCH = 2048
# The lower bound skips the deleted rows that pile up while an old snapshot holds back vacuum.
WAITING_LEAVES = "SELECT leaf FROM unsequenced WHERE leaf > (SELECT sequenced_through FROM log)"


class Sequencer:
    def __init__(
        self, pool: Pool, clock: Clock, keys: Keyring, is_frozen: Callable[[], bool]
    ) -> None:
        """Nothing is signed while `is_frozen`, since after a restore that could fork the log."""
        self.is_frozen = is_frozen
        self._pool = pool
        self._clock = clock
        self._keys = keys
        self.catch_up = Coalesced(self._catch_up)

    async def latest(self) -> str:
        """A checkpoint over every leaf that was committed before this call."""
        await self.catch_up()
        note: str | None = await self._pool.fetchval(
            "SELECT note FROM checkpoints ORDER BY size DESC LIMIT 1"
        )
        if note is None:
            raise try_again("no_checkpoint", "the log has no checkpoint yet")
        return note

    async def prove(self, note: str, leaf: int) -> Proof:
        """The proof of a signed note's leaf, under the first checkpoint that covered it."""
        query = """SELECT index, size, note FROM positions JOIN checkpoints ON size > index
                   WHERE leaf = $1 ORDER BY size LIMIT 1"""
        if not (row := await self._pool.fetchrow(query, leaf)):
            await self.catch_up()
            row = await self._pool.fetchrow(query, leaf)
        if row is None:
            raise try_again("no_checkpoint", "the receipt is not yet under a checkpoint")
        proof = await tree_in(self._pool, row["size"]).inclusion_proof(row["index"])
        inclusion = Inclusion(row["index"], [step.hex() for step in proof], row["note"])
        return Proof(note, await key_that_signed(self._pool, note), inclusion)

    async def sequence(self, db: Connection) -> bool:
        """Take one batch in this transaction, and say whether more may be waiting."""
        query = "SELECT origin, size, needs_recovery FROM log FOR UPDATE"
        (origin, size, needs_recovery), *_ = await db.fetch(query)
        if needs_recovery:
            return False
        rows = await db.fetch(
            f"""WITH taken AS (
                   DELETE FROM unsequenced
                   WHERE leaf = ANY(ARRAY(SELECT leaf FROM ({WAITING_LEAVES}) AS waiting
                                          ORDER BY leaf LIMIT $2))
                   RETURNING leaf
               ), placed AS (
                   INSERT INTO positions
                   SELECT $1 - 1 + row_number() OVER (ORDER BY leaf), leaf FROM taken RETURNING *
               )
               SELECT body FROM placed JOIN leaves ON id = leaf ORDER BY index""",
            size,
            BATCH,
        )
        if rows:
            await grow_tiles(db, size, [row["body"] for row in rows])
            size += len(rows)
            checkpoint = Checkpoint(origin, size, await tree_in(db, size).root())
            note = checkpoint.signed_by(self._keys.signer_of(await db.fetchval(CURRENT_KEY)))
            await db.execute(
                """WITH grown AS (UPDATE log SET size = $1)
                   INSERT INTO checkpoints VALUES ($1, $2, $3)""",
                size,
                note,
                self._clock(),
            )
            note_written(Commit("checkpoint", "", size, hashlib.sha256(note.encode()).digest()))
        return len(rows) == BATCH

    async def skip_sequenced(self) -> None:
        """Raise `sequenced_through`, which must wait for any lower id that may yet commit."""
        query = "SELECT max(id) FROM leaves WHERE id > (SELECT sequenced_through FROM log)"
        if newest := await self._pool.fetchval(query):
            await await_writers(self._pool, "leaves")
            await self._pool.execute(
                f"""UPDATE log SET sequenced_through = greatest(sequenced_through, least(
                        $1, ({WAITING_LEAVES} ORDER BY leaf LIMIT 1) - 1))""",
                newest,
            )

    async def _catch_up(self) -> None:
        more = not self.is_frozen() and await self._pool.fetchval(f"{WAITING_LEAVES} LIMIT 1")
        while more:
            async with self._pool.transaction() as db:
                more = await self.sequence(db)
