"""The rating boards, of a game's lifetime and of its seasons, with each player's place."""

from typing import Annotated, NamedTuple

import msgspec

from flipledger.client.documents import BoardEntry
from flipledger.engine.terms import Rejected
from flipledger.events.database import Connection, Pool
from flipledger.service.accounts import ERASED_NAME, tag_of
from flipledger.service.runtime import Id, Page, matching, not_found

_RESULTS = "player_id, rating, wins, losses, draws"
_LISTED = "wins + losses + draws > 0 AND NOT barred"
# Each is the rows of the board whose key is $1.
_LIFETIME = f"""(SELECT {_RESULTS}, coalesce((tallies #> '{{human,auto_played}}')::int, 0)
                 FROM careers WHERE game = $1 AND {_LISTED}) AS board"""
_SEASON = f"""(SELECT {_RESULTS}, auto_played
               FROM season_scores WHERE season_id = $1 AND {_LISTED}) AS board"""


class Board(msgspec.Struct):
    entries: list[BoardEntry]
    next_cursor: str | None


class RankingPage(
    Page[Annotated[str, matching("(0~|-?[1-9][0-9]{0,8}~){3}.+")]], frozen=True, kw_only=True
):
    season: Id | None = None
    around: Id | None = None


class _Mark(NamedTuple):
    """A row, and how many rows there are down to it. A cursor holds one, so pages need no count."""

    rating: int = 999_999_999
    place: int = 0
    position: int = 0
    player: str = ""


async def rating_board(pool: Pool, game: str, page: RankingPage) -> Board:
    if page.around and page.cursor:
        raise Rejected("invalid_query", "query: a cursor goes on from `around`; leave that out")
    async with pool.transaction("ISOLATION LEVEL REPEATABLE READ READ ONLY") as db:
        board, key = await _board(db, game, page.season)
        last: _Mark | None = _Mark()
        if page.cursor:
            last = msgspec.convert(page.cursor.split("~", 3), _Mark, strict=False)
        elif page.around:
            last = await _above(db, board, key, page.around, (page.limit - 1) // 2)
        if last is None:
            return Board([], None)
        rows = await db.fetch(
            f"""SELECT (SELECT name FROM players WHERE id = player_id), * FROM {board}
                WHERE (-rating, player_id) > ($2, $3) ORDER BY -rating, player_id LIMIT $4""",
            *(key, -last.rating, last.player, page.limit + 1),
        )
    entries = []
    for name, player, rating, *results in rows[: page.limit]:
        place = last.place if rating == last.rating else last.position + 1
        last = _Mark(rating, place, last.position + 1, player)
        entries.append(
            BoardEntry(place, player, name or ERASED_NAME, tag_of(player), rating, *results)
        )
    return Board(entries, "~".join(map(str, last)) if len(rows) > page.limit else None)


async def _board(db: Connection, game: str, season: str | None) -> tuple[str, str]:
    """A board's rows and its key. That of a cancelled season has none."""
    if season is None:
        return _LIFETIME, game
    query = "SELECT status FROM seasons WHERE (id, game) = ($1, $2)"
    if (status := await db.fetchval(query, season, game)) is None:
        raise not_found("season", season)
    return _SEASON, "" if status == "cancelled" else season


async def _above(db: Connection, board: str, key: str, player: str, rows: int) -> _Mark | None:
    """The mark after which that many rows lead to the player, or None if they are not listed."""
    own = f"SELECT rating FROM {board} WHERE player_id = $2"
    if (rating := await db.fetchval(own, key, player)) is None:
        return None
    row = await db.fetchrow(
        f"""SELECT rating, player_id FROM {board} WHERE (-rating, player_id) < ($2, $3)
            ORDER BY -rating DESC, player_id DESC OFFSET $4 LIMIT 1""",
        *(key, -rating, player, rows),
    )
    if row is None:
        return _Mark()
    # Two plain counts take half as long as one that compares each row's rating and id together.
    ((better, level),) = await db.fetch(
        f"""SELECT (SELECT count(*) FROM {board} WHERE -rating < $2),
                   (SELECT count(*) FROM {board} WHERE -rating = $2 AND player_id <= $3)""",
        *(key, -row["rating"], row["player_id"]),
    )
    return _Mark(row["rating"], better + 1, better + level, row["player_id"])
