"""Recomputing seasons' scores from the receipts and the leaves, while play goes on.

A score depends on the rivals' scores, so a season is replayed whole, in memory and with no lock.
The table is then mended a page of players at a time, and only those steps hold off rated
settlements. A match that settles between two steps may carry a wrong score over to a player who
was mended already, so each step also mends everybody who has played since the last.
"""

from collections import defaultdict
from typing import Any

from msgspec.structs import asdict

from flipledger.audit.competitions.seasons import SeasonScore, scores_after
from flipledger.audit.receipts import Receipt
from flipledger.events.archive import complete_notes
from flipledger.events.database import LONG_TIMEOUT_S, Connection, Database, Pool
from flipledger.service.careers.seasons import freeze_boards

PAGE = 500
_FIELDS = (*SeasonScore.__struct_fields__, "barred")
_MEND = f"""
WITH extra AS (
    DELETE FROM season_scores WHERE season_id = $1 AND player_id = ANY($3::text[]) RETURNING 1
), mended AS (
    INSERT INTO season_scores (season_id, player_id, {", ".join(_FIELDS)})
    SELECT $1, player_id, {", ".join(_FIELDS)}
    FROM jsonb_populate_recordset(NULL::season_scores, $2)
    ON CONFLICT (season_id, player_id) DO UPDATE
    SET ({", ".join(_FIELDS)}) = ({", ".join(f"excluded.{name}" for name in _FIELDS)})
    WHERE season_scores IS DISTINCT FROM excluded
    RETURNING 1
)
SELECT (SELECT count(*) FROM extra) + (SELECT count(*) FROM mended)
"""


async def rebuild_season_scores(pool: Pool) -> int:
    """How many rows were wrong. Prizes that were awarded stay as they are."""
    wrong = 0
    for season in await pool.fetch("SELECT * FROM seasons ORDER BY id"):
        replay = _SeasonReplay(season)
        await replay.catch_up(pool)
        query = "SELECT array_agg(player_id::text) FROM season_scores WHERE season_id = $1"
        stored = await pool.fetchval(query, season["id"], timeout=LONG_TIMEOUT_S)
        players = list(replay.scores.keys() | (stored or ()))
        for start in range(0, len(players), PAGE):
            async with pool.transaction() as db:
                played = await replay.advance(db, await replay.freeze(db))
                wrong += await replay.mend(db, played.union(players[start : start + PAGE]))
    return wrong


class _SeasonReplay:
    def __init__(self, season: Any) -> None:
        self.scores = defaultdict[str, SeasonScore](SeasonScore)
        self._season = season
        self._suspended: set[str] = set()
        self._erased: set[str] = set()
        self._last_leaf = 0

    async def freeze(self, db: Connection) -> int:
        """Freeze the boards, and return the last leaf so far that can affect the season."""
        await freeze_boards(db)
        query = """SELECT coalesce(end_leaf, greatest((SELECT max(id) FROM leaves),
                                                      (SELECT max(leaf) FROM positions)))
                   FROM seasons WHERE id = $1"""
        leaf: int = await db.fetchval(query, self._season["id"])
        return leaf

    async def catch_up(self, pool: Pool) -> None:
        """Replay until so little is left that it can be done with the boards frozen."""
        while True:
            async with pool.transaction() as db:
                leaf = await self.freeze(db)
            if len(await self.advance(pool, leaf)) <= PAGE:
                return

    async def advance(self, db: Database, to_leaf: int) -> set[str]:
        """Count the matches up to a leaf, and return their players."""
        await self._read_barred(db, to_leaf)
        season, played = self._season, set[str]()
        after = max(self._last_leaf, season["leaf"])
        while rows := await db.fetch(
            """SELECT leaf, match_id, note, origin FROM (
                   SELECT * FROM receipts WHERE leaf > $1 AND leaf <= $2 ORDER BY leaf LIMIT $3
               ) AS page LEFT JOIN LATERAL (
                   SELECT origin FROM matches
                   WHERE id = match_id AND (game, rating, status) = ($4, 'rated', 'settled') LIMIT 1
               ) AS rated ON true
               ORDER BY leaf""",
            *(after, to_leaf, PAGE, season["game"]),
        ):
            after = rows[-1]["leaf"]
            rated = [row for row in rows if row["origin"]]
            notes = await complete_notes(db, {row["match_id"]: row["note"] for row in rated})
            for _, match_id, _, origin in rated:
                receipt = Receipt.read(notes[match_id])
                if season["starts_ms"] <= receipt.settled_ms < season["ends_ms"]:
                    players = [player for player in receipt.players if player]
                    scores = scores_after([self.scores[it] for it in players], receipt, origin)
                    self.scores.update(zip(players, scores, strict=True))
                    played.update(players)
        self._last_leaf = to_leaf
        return played

    async def mend(self, db: Connection, players: set[str]) -> int:
        barred = players & self._suspended | players & self._erased
        due = [
            asdict(self.scores[player]) | {"player_id": player, "barred": player in barred}
            for player in players
            if player in self.scores
        ]
        extra = [player for player in players if player not in self.scores]
        wrong: int = await db.fetchval(_MEND, self._season["id"], due, extra)
        return wrong

    async def _read_barred(self, db: Database, to_leaf: int) -> None:
        """An ended season omits those who were barred at its end. Only the leaves record who."""
        leaves = await db.fetchval(
            """SELECT jsonb_agg(body::jsonb ORDER BY id) FROM leaves_between($1, $2)
               WHERE body LIKE ANY($3::text[])""",
            *(self._last_leaf, to_leaf),
            ['{"action":"suspend",%', '{"action":"reinstate",%', '%"type":"erasure"}'],
            timeout=LONG_TIMEOUT_S,
        )
        for leaf in leaves or ():
            if leaf["type"] == "erasure":
                self._erased.add(leaf["player"])
            elif leaf["action"] == "suspend":
                self._suspended.add(leaf["subject"])
            else:
                self._suspended.discard(leaf["subject"])
