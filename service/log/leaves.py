"""Writing the log's leaves, each in the transaction of its cause.

A leaf gets its place in the log once that transaction has committed.
"""

import hashlib
from collections.abc import Sequence

from flipledger.audit.leaves import Leaf
from flipledger.events.canonical import canonical
from flipledger.events.commits import Commit, note_written
from flipledger.events.database import Connection
from flipledger.events.fragments import Fragment, fragment

_ADD = """leaf AS (INSERT INTO leaves (body) SELECT unnest($1::text[]) RETURNING id),
          queued AS (INSERT INTO unsequenced SELECT id FROM leaf)"""


def adding_leaves(*leaves: Leaf) -> Fragment:
    return fragment(_ADD, [canonical(leaf).decode() for leaf in leaves])


async def add_leaves(db: Connection, leaves: Sequence[Leaf]) -> list[int]:
    """Add the leaves and return their ids, which rise in the order given."""
    rows = await db.fetch(f"WITH {_ADD} SELECT id FROM leaf", *adding_leaves(*leaves).values)
    ids: list[int] = sorted(row["id"] for row in rows)
    note_written(Commit("leaf", "", ids[-1], hashlib.sha256(canonical(leaves[-1])).digest()))
    return ids


async def add_leaf(db: Connection, leaf: Leaf) -> int:
    return (await add_leaves(db, [leaf]))[0]
