"""Finding a player for staff: by part of a name, a tag, an id or a login."""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec

from flipledger.client.staff_documents import FoundPlayer
from flipledger.engine.terms import Rejected
from flipledger.events.database import Pool
from flipledger.service.accounts.jwt_verifier import JwtVerifier
from flipledger.service.accounts.names import ERASED_NAME
from flipledger.service.accounts.search_keys import fill_search_keys, search_key
from flipledger.service.accounts.tags import TAG_LENGTH, tag_of
from flipledger.service.runtime import Limit

Term = Annotated[str, msgspec.Meta(min_length=1, max_length=255)]
# Sorts after any character of a name, so a range of an index holds the keys with one beginning.
_LAST = "\U0010ffff"
_BY_NAME = 'name IS NOT NULL ORDER BY search_key, name COLLATE "C", id'
# This has no ORDER BY, so that the scan for a common term stops once it has filled a page.
_ANYWHERE = "strpos(search_key, $2) > 1 AND name IS NOT NULL"
# No index helps that scan. It must begin at the same row for each page, and keep its order.
_FOR_A_SCAN = """SET LOCAL enable_seqscan = on; SET LOCAL synchronize_seqscans = off;
                 SET LOCAL max_parallel_workers_per_gather = 0"""


class PlayerQuery(msgspec.Struct, frozen=True):
    q: Annotated[Term, msgspec.Meta(description="Part of a name, a tag or an id.")] | None = None
    subject: Annotated[Term, msgspec.Meta(description="A login's whole `sub`.")] | None = None
    cursor: Annotated[int, msgspec.Meta(ge=0, le=2**31)] = 0
    limit: Limit = 100


class FoundPlayers(msgspec.Struct):
    players: list[FoundPlayer]
    next_cursor: str | None


async def search_players(pool: Pool, logins: JwtVerifier, query: PlayerQuery) -> FoundPlayers:
    if query.q and not query.subject:
        await fill_search_keys(pool)
        searches = list(_searches_for(query.q.strip()))
    elif query.subject and not query.q:
        linked = "id = (SELECT player_id FROM identities WHERE hash = $2)"
        searches = [(linked, logins.hash_of(query.subject))]
    else:
        raise Rejected("invalid_query", "query: give either `q` or `subject`")
    end, found = query.cursor + query.limit, dict[str, Any]()
    for condition, *values in searches:
        if len(found) <= end:
            found |= {row["id"]: row for row in await _select(pool, condition, end + 1, *values)}
    page = list(found.values())[query.cursor : end]
    return FoundPlayers(list(map(found_player, page)), str(end) if len(found) > end else None)


async def _select(pool: Pool, condition: str, *values: object) -> list[Any]:
    select = f"SELECT id, name, created_ms, suspended FROM players WHERE {condition} LIMIT $1"
    if condition != _ANYWHERE:
        return await pool.fetch(select, *values)
    async with pool.transaction("READ ONLY") as db:
        await db.execute(_FOR_A_SCAN)
        return await db.fetch(select, *values)


def found_player(row: Any) -> FoundPlayer:
    who = row["id"], row["name"] or ERASED_NAME, tag_of(row["id"])
    return FoundPlayer(*who, row["created_ms"], row["name"] is None, row["suspended"])


def _searches_for(typed: str) -> Iterator[tuple[Any, ...]]:
    """Conditions and their values, the best matches first. Only the last reads every name."""
    if not (key := search_key(typed)):
        raise Rejected("invalid_query", "query.q: there is nothing in it to look for")
    if key.startswith("p_") and len(key) > TAG_LENGTH:
        yield "id BETWEEN $2 AND $3 ORDER BY id", key, key + _LAST
    _, sign, after = key.rpartition("#")
    if (tag := after.replace(" ", "").upper()) and (sign or len(tag) == TAG_LENGTH):
        yield "tag_of(id) BETWEEN $2 AND $3 ORDER BY tag_of(id), id", tag, tag + _LAST
    yield f'search_key = $2 AND name COLLATE "C" = $3 AND {_BY_NAME}', key, typed
    yield f"search_key BETWEEN $2 AND $3 AND {_BY_NAME}", key, key + _LAST
    yield _ANYWHERE, key
