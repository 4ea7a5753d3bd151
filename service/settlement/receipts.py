"""The proofs of a settlement: receipts and bundles."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from flipledger.audit import bundles
from flipledger.audit.faults import Fault
from flipledger.audit.leaves import ReceiptLeaf, VoidLeaf
from flipledger.audit.signed_play import signings_in
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.engine.terms import Json
from flipledger.events import store
from flipledger.events.archive import complete_notes
from flipledger.events.database import Connection, Pool
from flipledger.events.records import Sealed, Status, read_record
from flipledger.events.store import Header
from flipledger.service.log import Sequencer, add_leaves, prove_key_leaves
from flipledger.service.matches import Loader, Matches, still_auditing
from flipledger.service.runtime import Problem


async def insert_receipts(
    db: Connection,
    match_ids: list[str],
    leaves: Sequence[ReceiptLeaf | VoidLeaf],
    status: Status,
    deserters: Mapping[str, frozenset[int]],
) -> None:
    inserted = await db.fetch(
        """INSERT INTO receipts (match_id, note, leaf, status, deserters)
           SELECT *, $4, $5::jsonb -> id FROM unnest($1::text[], $2::text[], $3::int8[]) AS it (id)
           ON CONFLICT DO NOTHING RETURNING true""",
        match_ids,
        [leaf.note for leaf in leaves],
        await add_leaves(db, leaves),
        status,
        {match_id: sorted(seats) for match_id, seats in deserters.items() if seats},
    )
    if len(inserted) < len(match_ids):
        raise Fault("receipt", "the match has been settled before")


@dataclass(eq=False)
class Receipts:
    _pool: Pool
    _matches: Matches
    _loader: Loader
    _sequencer: Sequencer

    async def note(self, header: Header) -> str:
        status, signed = await self._read(header.id)
        if signed is None:
            raise _no_receipt(status)
        return signed[0]

    async def bundle(self, header: Header, *, even_if_quarantined: bool) -> Json:
        status, signed = await self._read(header.id)
        if signed is None and not (status == "quarantined" and even_if_quarantined):
            raise _no_receipt(status)
        _, records = await store.read_log(self._pool, header.id)
        cards = await self._loader.cards_for(header)
        proof = await self._sequencer.prove(*signed) if signed else None
        leaves = None
        if keys := _keys_used(records):
            size = Checkpoint.read(proof.inclusion.checkpoint).size if proof else 0
            leaves = await prove_key_leaves(self._pool, keys, size)
        return bundles.pack(header.id, cards, records, header.secrets, proof, leaves)

    async def _read(self, match_id: str) -> tuple[Status, tuple[str, int] | None]:
        if (status := await self._matches.await_audit(match_id)) == "auditing":
            raise still_auditing(match_id)
        query = "SELECT note, leaf FROM receipts WHERE match_id = $1"
        if (row := await self._pool.fetchrow(query, match_id)) is None:
            return status, None
        note = (await complete_notes(self._pool, {match_id: row["note"]})).get(match_id)
        return status, None if note is None else (note, row["leaf"])


def _keys_used(records: list[Sealed]) -> set[tuple[str, str | None]]:
    """Each player and key that signed, as far as the records can be read."""
    used = set()
    with suppress(ValueError, RecursionError):
        for signing in signings_in(read_record(record.body) for record in records):
            used.add((signing.player, signing.key))
    return used


def _no_receipt(status: Status) -> Problem:
    return Problem(409, "match_not_settled", f"the match is {status}, and has no receipt")
