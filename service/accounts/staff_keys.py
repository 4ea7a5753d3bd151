"""Named keys for staff and their programs. Like a player's token, one is stored only as a hash."""

import secrets
from typing import Annotated

import msgspec

from flipledger.audit.leaves import OperatorLeaf
from flipledger.client.staff_documents import StaffCredentials, StaffKey, StaffRole
from flipledger.events.database import Connection, Database
from flipledger.service.accounts.tokens import STAFF_PREFIX, hash_token
from flipledger.service.log import add_leaf
from flipledger.service.runtime import Page, id_pattern, matching, new_id, not_found
from flipledger.service.text import Line
from flipledger.service.trail import Explained

StaffKeysPage = Page[Annotated[str, matching(id_pattern("k"))]]


class NewStaffKey(Explained, frozen=True):
    """`name` is the person or the program that will hold it, as the trail should show them."""

    name: Line
    role: StaffRole


class StaffKeys(msgspec.Struct):
    staff_keys: list[StaffKey]
    next_cursor: str | None


async def create_staff_key(db: Connection, new: NewStaffKey, now_ms: int) -> StaffCredentials:
    key_id, token = new_id("k", now_ms), STAFF_PREFIX + secrets.token_urlsafe(32)
    query = "INSERT INTO staff_keys VALUES ($1, $2, $3, $4, $5)"
    await db.execute(query, key_id, hash_token(token), new.name, new.role, now_ms)
    await add_leaf(db, OperatorLeaf(now_ms, "add_staff_key", key_id))
    return StaffCredentials(key_id, new.name, new.role, token)


async def read_staff_keys(db: Database, page: StaffKeysPage) -> StaffKeys:
    query = "SELECT id, name, role, created_ms FROM staff_keys WHERE id > $1 ORDER BY id LIMIT $2"
    rows = await db.fetch(query, page.cursor or "", page.limit + 1)
    return StaffKeys(*page.cut([StaffKey(*row) for row in rows], lambda key: key.id))


async def delete_staff_key(db: Connection, key_id: str, now_ms: int) -> str:
    """Returns the key's name."""
    name: str | None = await db.fetchval(
        "DELETE FROM staff_keys WHERE id = $1 RETURNING name", key_id
    )
    if name is None:
        raise not_found("staff_key", key_id)
    await add_leaf(db, OperatorLeaf(now_ms, "revoke_staff_key", key_id))
    return name
