"""Recomputing seats, careers, daily sums and boards from the log and the receipts."""

from collections import Counter
from typing import Any

from msgspec.structs import astuple

from flipledger.audit.ratings import FIRST_RATING
from flipledger.audit.receipts import Receipt
from flipledger.audit.standings import CareerTotals
from flipledger.engine.games import installed_games
from flipledger.events.archive import complete_notes
from flipledger.events.canonical import MAX_INTEGER
from flipledger.events.database import LONG_TIMEOUT_S, Connection, Pool
from flipledger.service.careers.limits import rebuild_sums
from flipledger.service.careers.ranking import rebuild_board_counts
from flipledger.service.careers.rebuild_seasons import rebuild_season_scores
from flipledger.service.careers.seasons import IS_BARRED
from flipledger.service.careers.store import lock_careers
from flipledger.service.runtime import utc_day

_SEATS = """
WITH due AS (
    SELECT seat ->> 'player' AS player_id, leaf ->> 'game' AS game,
           (seat #>> '{spent,counter}')::int AS ticket, leaf ->> 'match' AS match_id
    FROM (SELECT body::jsonb AS leaf FROM leaves_between(0, $1)
          WHERE body LIKE '%"type":"opening"}') AS openings,
         jsonb_array_elements(leaf -> 'seats') AS seat
    WHERE seat ? 'player'
), extra AS (
    DELETE FROM seats WHERE NOT EXISTS (
        SELECT FROM due
        WHERE (due.player_id, due.game, due.ticket) = (seats.player_id, seats.game, seats.ticket))
    RETURNING 1
), mended AS (
    INSERT INTO seats SELECT due.*, challenges.id FROM due LEFT JOIN challenges USING (match_id)
    ON CONFLICT (player_id, game, ticket) DO UPDATE
    SET match_id = excluded.match_id, challenge_id = excluded.challenge_id
    -- A seat may go on naming a challenge that has been dropped.
    WHERE (seats.match_id, (SELECT id FROM challenges WHERE id = seats.challenge_id))
          IS DISTINCT FROM (excluded.match_id, excluded.challenge_id)
    RETURNING 1
)
SELECT (SELECT count(*) FROM extra) + (SELECT count(*) FROM mended)
"""


async def rebuild_careers(pool: Pool) -> Counter[str]:
    """How many rows of each table were wrong. It locks one player at a time, so play goes on."""
    wrong = Counter(
        seats=await pool.fetchval(_SEATS, MAX_INTEGER, timeout=LONG_TIMEOUT_S),
        careers=0,
        rating_counts=0,
    )
    after = "", ""
    while rows := await pool.fetch(
        """SELECT player_id, game FROM tickets WHERE (player_id, game) > ($1, $2)
           ORDER BY 1, 2 LIMIT 1000""",
        *after,
    ):
        for player, game in rows:
            # Only a game's own rules can add up its receipts.
            if game in installed_games():
                async with pool.transaction() as db:
                    wrong.update(await _rebuild_career(db, player, game))
            after = player, game
    wrong["season_scores"] = await rebuild_season_scores(pool)
    wrong["board_counts"] = await rebuild_board_counts(pool)
    return wrong


async def _rebuild_career(db: Connection, player: str, game: str) -> dict[str, int]:
    await db.execute(
        "INSERT INTO careers (player_id, game, rating) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        player,
        game,
        FIRST_RATING,
    )
    await lock_careers(db, game, [player])
    played = await db.fetch(
        """SELECT id, opened_ms, kinds, options, origin, rating, ticket, note,
                  match_status(id) AS status
           FROM seats JOIN matches ON id = seats.match_id LEFT JOIN receipts USING (match_id)
           WHERE player_id = $1 AND seats.game = $2 ORDER BY leaf""",
        player,
        game,
    )
    settled = {row["id"]: row["note"] for row in played if row["status"] == "settled"}
    notes = await complete_notes(db, settled)
    totals, rated = CareerTotals(), []
    for row in played:
        if row["status"] == "settled":
            receipt = Receipt.read(notes[row["id"]])
            totals = totals.after(receipt, receipt.players.index(player))
            if row["rating"] == "rated":
                rated.append((receipt, row["origin"]))
    last = max(played, key=lambda row: row["ticket"], default=None)
    keeps_days = [utc_day(row["opened_ms"]) for row in played if _is_keeps_against_house(row)]
    relief_ms = await db.fetchval(
        "SELECT max(at_ms) FROM ledger WHERE to_player = $1 AND game = $2 AND cause = 'relief'",
        player,
        game,
    )
    due = {
        **dict(zip(CareerTotals.__struct_fields__, astuple(totals), strict=True)),
        "last_match": last["id"] if last else None,
        "open_match": last["id"] if last and last["status"] in ("playing", "auditing") else None,
        "relief_day": None if relief_ms is None else utc_day(relief_ms),
        "barred": await db.fetchval(IS_BARRED, player),
        "house_keeps_day": max(keeps_days, default=None),
        "house_keeps": keeps_days.count(max(keeps_days, default=0)),
    }
    columns, values = ", ".join(due), ", ".join(f"${at + 3}" for at in range(len(due)))
    was_wrong = await db.fetchval(
        f"""UPDATE careers SET ({columns}) = ({values})
            WHERE player_id = $1 AND game = $2 AND ({columns}) IS DISTINCT FROM ({values})
            RETURNING 1""",
        player,
        game,
        *due.values(),
    )
    return {
        "careers": was_wrong or 0,
        "rating_counts": await rebuild_sums(db, game, player, rated),
    }


def _is_keeps_against_house(row: Any) -> bool:
    return bool(row["options"].get("stakes") == "keeps" and row["kinds"].count("human") == 1)
