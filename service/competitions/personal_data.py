"""What seasons and tournaments hold about one player: for their export, and their erasure."""

import msgspec

from flipledger.client.shapes import GameEntry
from flipledger.events.database import Connection, Database


class ExportedScore(msgspec.Struct):
    season_id: str
    game: str
    rating: int
    wins: int
    losses: int
    draws: int
    auto_played: int


class ExportedEntry(msgspec.Struct):
    tournament_id: str
    game: str
    entry: GameEntry | None
    withdrawn: bool
    place: int | None
    points: int


async def scores_of(db: Database, player: str) -> list[ExportedScore]:
    rows = await db.fetch(
        """SELECT game, score.* FROM seasons, LATERAL (
               SELECT * FROM season_scores WHERE (season_id, player_id) = (id, $1) LIMIT 1) AS score
           ORDER BY id""",
        player,
    )
    return [msgspec.convert(dict(row), ExportedScore) for row in rows]


async def entries_of(db: Database, player: str) -> list[ExportedEntry]:
    rows = await db.fetch(
        """SELECT game, entrants.* FROM entrants JOIN tournaments ON id = tournament_id
           WHERE player_id = $1 ORDER BY id""",
        player,
    )
    return [msgspec.convert(dict(row), ExportedEntry) for row in rows]


async def forget_entries(db: Connection, player: str) -> None:
    """Call this first in its transaction, since a tournament is locked before anything else."""
    await db.execute(
        """UPDATE entrants SET entry = NULL WHERE player_id = $1 AND tournament_id = ANY(ARRAY(
               SELECT id FROM tournaments JOIN entrants ON tournament_id = id
               WHERE player_id = $1 AND entry IS NOT NULL
               ORDER BY id FOR UPDATE OF tournaments))""",
        player,
    )
