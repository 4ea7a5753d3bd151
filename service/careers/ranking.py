"""The rating boards, of a game's lifetime and of its seasons, with each player's place."""

from typing import Annotated, NamedTuple

import msgspec

from flipledger.client.documents import BoardEntry
from flipledger.engine.terms import Rejected
from flipledger.events.database import Connection, Pool
from flipledger.service.accounts import ERASED_NAME, tag_of
from flipledger.service.runtime import Id, Page, matching, not_found

_RESULTS = "player_id, rating, wins, losses, draws"
_HAS_PLAYED = "wins + losses + draws > 0"
_NOT_BARRED = """NOT EXISTS (SELECT FROM players
                             WHERE id = player_id AND (suspended OR name IS NULL))"""
# Each is the rows of the board whose key is $1.
_LIFETIME = f"""SELECT {_RESULTS}, coalesce((tallies #> '{{human,auto_played}}')::int, 0)
                FROM careers WHERE game = $1 AND {_HAS_PLAYED} AND {_NOT_BARRED}"""
_SEASON = (
    f"SELECT {_RESULTS}, auto_played FROM season_scores WHERE season_id = $1 AND {_HAS_PLAYED}"
)
_OF_A_SEASON = {
    "open": f"{_SEASON} AND {_NOT_BARRED}",
    "finished": f"{_SEASON} AND NOT barred",
    "cancelled": f"{_SEASON} AND false",
}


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
            f"""SELECT (SELECT name FROM players WHERE id = player_id), * FROM ({board}) AS board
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
    if season is None:
        return _LIFETIME, game
    status = await db.fetchval(
        "SELECT status FROM seasons WHERE (id, game) = ($1, $2)", season, game
    )
    if status is None:
        raise not_found("season", season)
    return _OF_A_SEASON[status], season


async def _above(db: Connection, board: str, key: str, player: str, rows: int) -> _Mark | None:
    """The mark after which that many rows lead to the player, or None if they are not listed."""
    own = f"SELECT rating FROM ({board}) AS board WHERE player_id = $2"
    if (rating := await db.fetchval(own, key, player)) is None:
        return None
    row = await db.fetchrow(
        f"""SELECT rating, player_id FROM ({board}) AS board WHERE (-rating, player_id) < ($2, $3)
            ORDER BY -rating DESC, player_id DESC OFFSET $4 LIMIT 1""",
        *(key, -rating, player, rows),
    )
    if row is None:
        return _Mark()
    ((better, position),) = await db.fetch(
        f"""SELECT count(*) FILTER (WHERE -rating < $2), count(*) FROM ({board}) AS board
            WHERE (-rating, player_id) <= ($2, $3)""",
        *(key, -row["rating"], row["player_id"]),
    )
    return _Mark(row["rating"], better + 1, position, row["player_id"])
