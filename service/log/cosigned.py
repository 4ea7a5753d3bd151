"""Reading what the witnesses have cosigned."""

from typing import Literal

import msgspec

from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.quorum import Cosigned, CosignedCheckpoint
from flipledger.events.database import Database
from flipledger.service.log.tiles import tree_in

WitnessProblem = Literal["unreachable", "refuses", "bad_answer", "disagrees"]


class WitnessStatus(msgspec.Struct):
    """It cosigned `size` leaves `age_ms` ago. If it never has, that is since it was first asked.

    `problem` is why the last request failed. It `refuses` an origin or a key that it does not know,
    and `disagrees` if it says that the log does not continue what it cosigned before.
    """

    name: str
    size: int | None
    age_ms: int
    problem: WitnessProblem | None


async def witness_statuses(db: Database, now_ms: int) -> list[WitnessStatus]:
    rows = await db.fetch("SELECT key, note, since_ms, problem FROM witnesses ORDER BY key")
    return [
        WitnessStatus(
            key.partition("+")[0],
            Checkpoint.read(note).size if note else None,
            max(0, now_ms - since_ms),
            problem,
        )
        for key, note, since_ms, problem in rows
    ]


async def cosigned_since(db: Database, old_size: int) -> Cosigned:
    witnesses = []
    for key, note in await db.fetch("SELECT key, note FROM witnesses ORDER BY key"):
        size = Checkpoint.read(note).size if note else 0
        proof = await tree_in(db, size).consistency_proof(old_size) if 0 < old_size < size else []
        witnesses.append(CosignedCheckpoint(key, note, [step.hex() for step in proof]))
    return Cosigned("flipledger-cosigned/1", old_size, witnesses)
