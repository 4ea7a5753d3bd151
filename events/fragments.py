"""Several writes in one round trip.

    await execute_as_one(db, add_a_row(...), update_another(...))

Each fragment is a part of one statement, so none sees what another has written, and no two may
change the same row.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from flipledger.events.database import Connection, Database


class Fragment(NamedTuple):
    """`clauses` are named queries, as they stand in a WITH. Its values count from $1."""

    clauses: str
    values: tuple[object, ...]


def fragment(clauses: str, *values: object) -> Fragment:
    return Fragment(clauses, values)


async def execute_as_one(db: Database, *fragments: Fragment | None) -> None:
    """Run the fragments that are not None."""
    if taken := [each for each in fragments if each]:
        statement = _joined(*[(each.clauses, len(each.values)) for each in taken])
        await db.execute(statement, *[value for each in taken for value in each.values])


async def execute_each(db: Connection, statements: Sequence[Sequence[Fragment]]) -> None:
    """Run statements whose order is of no matter, in one round trip for all of the same text."""
    rows: dict[str, list[list[object]]] = {}
    for statement in statements:
        text = _joined(*[(each.clauses, len(each.values)) for each in statement])
        rows.setdefault(text, []).append([value for each in statement for value in each.values])
    for text, values in rows.items():
        await db.executemany(text, values)


@cache
def _joined(*fragments: tuple[str, int]) -> str:
    parts, offset = [], 0
    for clauses, count in fragments:
        parts.append(_renumbered(clauses, offset))
        offset += count
    return f"WITH {', '.join(parts)} SELECT"


def _renumbered(clauses: str, offset: int) -> str:
    return re.sub(r"\$(\d+)", lambda found: f"${int(found[1]) + offset}", clauses)
