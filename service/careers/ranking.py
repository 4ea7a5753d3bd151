"""The rating boards, of a game's lifetime and of its seasons, with each player's place."""

import msgspec

from flipledger.client.documents import BoardEntry
from flipledger.engine.terms import Rejected
from flipledger.events.database import LONG_TIMEOUT_S, Connection, Pool
from flipledger.service.accounts import ERASED_NAME, tag_of
from flipledger.service.careers.boards import BEFORE_THE_BEST, ScoreCursor
from flipledger.service.careers.seasons import LISTED
from flipledger.service.runtime import Id, Page, not_found

_RESULTS = "player_id, rating, wins, losses, draws"
# Each selects the rows of one board. Its key, a game's id or a season's, is $1.
_LIFETIME = f"""(SELECT {_RESULTS}, coalesce((tallies #> '{{human,auto_played}}')::int, 0)
                 FROM careers WHERE game = $1 AND {LISTED}) AS board"""
_SEASON = f"""(SELECT {_RESULTS}, auto_played
               FROM season_scores WHERE season_id = $1 AND {LISTED}) AS board"""
# The index of board_counts begins with `folded`, so a search must name its values.
_FOLDED_OR_NOT = "folded = ANY('{f, t}')"
_FOLDING_LOCK = 0x666F6C64  # "fold"


class Board(msgspec.Struct):
    entries: list[BoardEntry]
    next_cursor: str | None


class RankingPage(Page[ScoreCursor], frozen=True, kw_only=True):
    season: Id | None = None
    around: Id | None = None


async def rating_board(pool: Pool, game: str, page: RankingPage) -> Board:
    if page.around and page.cursor:
        raise Rejected("invalid_query", "query: a cursor goes on from `around`; leave that out")
    async with pool.transaction("ISOLATION LEVEL REPEATABLE READ READ ONLY") as db:
        board, key = await _board(db, game, page.season)
        cursor: str | None = page.cursor or BEFORE_THE_BEST
        if page.around:
            cursor = await _above(db, board, key, page.around, (page.limit - 1) // 2)
        if cursor is None:
            return Board([], None)
        last_rating, _, last_player = cursor.partition("~")
        rows = await db.fetch(
            f"""SELECT (SELECT name FROM players WHERE id = player_id), * FROM {board}
                WHERE (-rating, player_id) > ($2, $3) ORDER BY -rating, player_id LIMIT $4""",
            *(key, -int(last_rating), last_player, page.limit + 1),
        )
        places = await _places(db, key, rows[-1]["rating"]) if rows else {}
    entries = [
        BoardEntry(places[rating], player, name or ERASED_NAME, tag_of(player), rating, *results)
        for name, player, rating, *results in rows
    ]
    return Board(*page.cut(entries, lambda it: f"{it.rating}~{it.player_id}"))


async def fold_board_counts(pool: Pool) -> None:
    """Sum the rows of each rating that has changed into one, on one node at a time."""
    # LATERAL, because a join that was planned on an empty table takes quadratic time on a full one.
    await pool.execute(
        """WITH fresh AS (
               DELETE FROM board_counts WHERE NOT folded AND (SELECT pg_try_advisory_xact_lock($1))
               RETURNING *
           ), changes AS (
               SELECT board, rating, sum(players) AS players FROM fresh GROUP BY board, rating
           ), earlier AS (
               DELETE FROM board_counts WHERE ctid = ANY(ARRAY(
                   SELECT part.ctid FROM changes, LATERAL (
                       SELECT ctid FROM board_counts
                       WHERE folded AND board = changes.board AND rating = changes.rating OFFSET 0
                   ) AS part))
               RETURNING board, rating, players)
           INSERT INTO board_counts
           SELECT board, rating, sum(players), true
           FROM (TABLE changes UNION ALL TABLE earlier) parts
           GROUP BY board, rating HAVING sum(players) <> 0""",
        _FOLDING_LOCK,
    )


async def rebuild_board_counts(pool: Pool) -> int:
    """Append what each rating's count lacks, and return how many were wrong.

    Play can go on: scores and their counts commit together, so later commits change no error.
    """
    async with pool.transaction() as db:
        # This holds off only another rebuild, which would make the same correction again.
        await db.execute("LOCK TABLE board_counts IN SHARE UPDATE EXCLUSIVE MODE")
        wrong: int = await db.fetchval(
            f"""WITH parts (board, rating, players) AS (
                    SELECT board, rating, -players FROM board_counts
                    UNION ALL SELECT game, rating, 1 FROM careers WHERE {LISTED}
                    UNION ALL SELECT season_id, rating, 1 FROM season_scores WHERE {LISTED}
                ), corrections AS (
                    INSERT INTO board_counts SELECT board, rating, sum(players) FROM parts
                    GROUP BY board, rating HAVING sum(players) <> 0 RETURNING 1)
                SELECT count(*) FROM corrections""",
            timeout=LONG_TIMEOUT_S,
        )
    return wrong


async def _places(db: Connection, key: str, lowest: int) -> dict[int, int]:
    """The place of each rating on a board, down to the lowest."""
    rows = await db.fetch(
        f"""SELECT rating, (1 + sum(sum(players)) OVER (ORDER BY -rating) - sum(players))::int
           FROM board_counts WHERE {_FOLDED_OR_NOT} AND board = $1 AND rating >= $2
           GROUP BY rating""",
        *(key, lowest),
    )
    return {row[0]: row[1] for row in rows}


async def _board(db: Connection, game: str, season: str | None) -> tuple[str, str]:
    """The SQL for a board's rows, and its key. A cancelled season's key matches no row."""
    if season is None:
        return _LIFETIME, game
    query = "SELECT status FROM seasons WHERE (id, game) = ($1, $2)"
    if (status := await db.fetchval(query, season, game)) is None:
        raise not_found("season", season)
    return _SEASON, "" if status == "cancelled" else season


async def _above(db: Connection, board: str, key: str, player: str, rows: int) -> str | None:
    """The cursor after which that many rows lead to the player, or None if they are not listed."""
    own = f"SELECT rating FROM {board} WHERE player_id = $2"
    if (rating := await db.fetchval(own, key, player)) is None:
        return None
    row = await db.fetchrow(
        f"""SELECT rating, player_id FROM {board} WHERE (-rating, player_id) < ($2, $3)
            ORDER BY -rating DESC, player_id DESC OFFSET $4 LIMIT 1""",
        *(key, -rating, player, rows),
    )
    return f"{row['rating']}~{row['player_id']}" if row else BEFORE_THE_BEST
