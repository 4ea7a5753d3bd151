"""The board of call accuracy, and one player's statistics."""

from typing import Annotated, get_args

import msgspec

from flipledger.audit.ratings import FIRST_RATING
from flipledger.client.documents import AccuracyEntry, Calls, Stats
from flipledger.engine.terms import SeatKind
from flipledger.events.canonical import MAX_INTEGER
from flipledger.events.database import Database
from flipledger.service.accounts import ERASED_NAME, tag_of
from flipledger.service.catalog import house_name
from flipledger.service.runtime import Page, matching, not_found

# In whole millionths. It must match the expression of the index careers_accuracy.
_ACCURACY = "(calls_right * 1000000 / greatest(calls_made, 1))"
BEFORE_THE_BEST = "999999999~!"
_BASE_TALLIES = ("matches", "wins", "losses", "draws", "auto_played")


class AccuracyBoard(msgspec.Struct):
    min_calls: int
    entries: list[AccuracyEntry]
    next_cursor: str | None


ScoreCursor = Annotated[str, matching("-?[0-9]{1,9}~.+")]
AccuracyPage = Page[ScoreCursor]


async def accuracy_board(db: Database, game: str, page: AccuracyPage, least: int) -> AccuracyBoard:
    """The index is split into bands by calls made, so players with too few are never read."""
    last_score, _, last_player = (page.cursor or BEFORE_THE_BEST).partition("~")
    rows = await db.fetch(
        f"""SELECT player_id, (SELECT name FROM players WHERE id = player_id),
                   calls_made, calls_right, score
            FROM generate_series(band_of_calls($5), band_of_calls({MAX_INTEGER})) AS band, LATERAL (
                SELECT player_id, calls_made, calls_right, {_ACCURACY} AS score FROM careers
                WHERE game = $1 AND band_of_calls(calls_made) = band AND calls_made >= $5
                  AND calls_made > 0 AND NOT barred AND (-{_ACCURACY}, player_id) > ($2, $3)
                ORDER BY -{_ACCURACY}, player_id LIMIT $4) AS best
            ORDER BY -score, player_id LIMIT $4""",
        *(game, -int(last_score), last_player, page.limit + 1, least),
    )
    rows, cursor = page.cut(rows, lambda row: f"{row['score']}~{row['player_id']}")
    entries = [
        AccuracyEntry(player, name or ERASED_NAME, tag_of(player), _calls(made, right))
        for player, name, made, right, _ in rows
    ]
    return AccuracyBoard(least, entries, cursor)


async def stats_of(db: Database, player: str, game: str) -> Stats:
    row = await db.fetchrow(
        """SELECT name, coalesce(rating, $3), tallies, coalesce(calls_made, 0),
                  coalesce(calls_right, 0)
           FROM players LEFT JOIN careers ON player_id = id AND game = $2 WHERE id = $1""",
        player,
        game,
        FIRST_RATING,
    )
    if row is None:
        raise not_found("player", player)
    name, rating, tallies, made, right = row
    opponents = {
        kind: dict.fromkeys(_BASE_TALLIES, 0) | (tallies or {}).get(kind, {})
        for kind in get_args(SeatKind)
    }
    labels = {kind: house_name(game, kind) for kind in ("ai", "keeper")}
    who = player, name or ERASED_NAME, tag_of(player)
    return Stats(*who, game, rating, opponents, labels, _calls(made, right))


def _calls(made: int, right: int) -> Calls:
    return Calls(made, right, right / made if made else None)
