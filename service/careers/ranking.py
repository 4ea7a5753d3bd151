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
_BARRED = "(suspended OR name IS NULL)"
# Each is the rows of the board whose key is $1.
_LIFETIME = f"""SELECT {_RESULTS}, coalesce((tallies #> '{{human,auto_played}}')::int, 0)
                FROM careers WHERE game = $1 AND {_HAS_PLAYED}"""
_SEASON = (
    f"SELECT {_RESULTS}, auto_played FROM season_scores WHERE season_id = $1 AND {_HAS_PLAYED}"
)


class _Source(NamedTuple):
    """A board is `rows`, less the players for whom `hidden` holds."""

    rows: str
    hidden: str

    @property
    def listed(self) -> str:
        hidden = f"SELECT FROM players WHERE id = player_id AND {self.hidden}"
        return f"({self.rows} AND NOT EXISTS ({hidden})) AS board"


_OF_A_SEASON = {
    "open": _Source(_SEASON, _BARRED),
    "finished": _Source(f"{_SEASON} AND NOT barred", "false"),
    "cancelled": _Source(f"{_SEASON} AND false", "false"),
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
            f"""SELECT (SELECT name FROM players WHERE id = player_id), * FROM {board.listed}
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


async def _board(db: Connection, game: str, season: str | None) -> tuple[_Source, str]:
    if season is None:
        return _Source(_LIFETIME, _BARRED), game
    status = await db.fetchval(
        "SELECT status FROM seasons WHERE (id, game) = ($1, $2)", season, game
    )
    if status is None:
        raise not_found("season", season)
    return _OF_A_SEASON[status], season


async def _above(db: Connection, board: _Source, key: str, player: str, rows: int) -> _Mark | None:
    """The mark after which that many rows lead to the player, or None if they are not listed."""
    own = f"SELECT rating FROM {board.listed} WHERE player_id = $2"
    if (rating := await db.fetchval(own, key, player)) is None:
        return None
    row = await db.fetchrow(
        f"""SELECT rating, player_id FROM {board.listed} WHERE (-rating, player_id) < ($2, $3)
            ORDER BY -rating DESC, player_id DESC OFFSET $4 LIMIT 1""",
        *(key, -rating, player, rows),
    )
    if row is None:
        return _Mark()
    # The few who are hidden are counted apart. Joining every row to its player takes twice as
    # long or more whenever the planner misjudges the board's size, as it does for a new season.
    counts = "count(*) FILTER (WHERE -rating < $2) AS better, count(*) AS position"
    down_to = f"{board.rows} AND (-rating, player_id) <= ($2, $3)"
    ((better, position),) = await db.fetch(
        f"""SELECT whole.better - hidden.better, whole.position - hidden.position
            FROM (SELECT {counts} FROM ({down_to}) AS board) AS whole,
                 (SELECT {counts}
                  FROM players, LATERAL ({board.rows} AND player_id = id OFFSET 0) AS board
                  WHERE {board.hidden} AND (-rating, player_id) <= ($2, $3)) AS hidden""",
        *(key, -row["rating"], row["player_id"]),
    )
    return _Mark(row["rating"], better + 1, position, row["player_id"])
