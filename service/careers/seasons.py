"""The scores on seasons' boards, and the lock that orders them against a season's two ends."""

from collections.abc import Sequence

import msgspec

from flipledger.audit.competitions.seasons import SeasonScore, scores_after
from flipledger.audit.receipts import Receipt
from flipledger.events.database import LONG_TIMEOUT_S, Connection
from flipledger.events.records import Origin

# SQL for whether a career or a season's score is on its board, and whether player $1 is barred.
LISTED = "wins + losses + draws > 0 AND NOT barred"
IS_BARRED = "SELECT suspended OR name IS NULL FROM players WHERE id = $1"
_NEW_VALUES = ", ".join(f"excluded.{name}" for name in SeasonScore.__struct_fields__)
_COLUMNS = ", ".join(SeasonScore.__struct_fields__)


async def change_boards(db: Connection) -> None:
    """Call this before any lock or leaf of a transaction that rates a match or bars a player.

    Its leaves then fall on the same side of a competition's end as its effects do.
    """
    await db.execute("LOCK TABLE seasons IN ROW EXCLUSIVE MODE")


async def freeze_boards(db: Connection) -> None:
    """Wait for and hold off every caller of `change_boards`. Do not hold any career's lock."""
    # Not an advisory lock, which any user of the database could take.
    await db.execute("LOCK TABLE seasons IN SHARE ROW EXCLUSIVE MODE")


async def count_toward_seasons(
    db: Connection, game: str, rated: Sequence[tuple[Receipt, Origin]], now_ms: int
) -> None:
    """These matches settle at `now_ms`, and their players are locked."""
    rows = await db.fetch(
        f"""SELECT id, player_id, {_COLUMNS} FROM seasons
            LEFT JOIN season_scores ON season_id = id AND player_id = ANY($3::text[])
            WHERE game = $1 AND status = 'open' AND starts_ms <= $2 AND $2 < ends_ms""",
        game,
        now_ms,
        [player for receipt, _ in rated for player in receipt.players],
    )
    if not rows:
        return
    scores = {player: SeasonScore(*score) for _, player, *score in rows if player}
    for receipt, origin in rated:
        before = [scores.get(player, SeasonScore()) for player in receipt.players]
        scores.update(zip(receipt.players, scores_after(before, receipt, origin), strict=True))
    await db.execute(
        f"""INSERT INTO season_scores (season_id, player_id, {_COLUMNS}, barred)
            SELECT $1, player_id, {_COLUMNS},
                   (SELECT barred FROM careers WHERE (player_id, game) = (new.player_id, $3))
            FROM jsonb_populate_recordset(NULL::season_scores, $2) AS new
            ON CONFLICT (season_id, player_id) DO UPDATE
            SET ({_COLUMNS}) = ({_NEW_VALUES})""",
        rows[0]["id"],
        [msgspec.structs.asdict(score) | {"player_id": player} for player, score in scores.items()],
        game,
    )


async def relist(db: Connection, player: str) -> None:
    """Take a player off the boards or put them back, now that their account has changed."""
    await db.execute(f"UPDATE careers SET barred = ({IS_BARRED}) WHERE player_id = $1", player)
    # This comes second, to see the score from any settlement that held one of those careers.
    await db.execute(
        f"""UPDATE season_scores SET barred = ({IS_BARRED}) WHERE player_id = $1
            AND season_id = ANY(ARRAY(SELECT id FROM seasons WHERE status = 'open'))""",
        player,
    )


async def final_places(db: Connection, season_id: str, most: int) -> dict[str, int]:
    """The places of a frozen season's board, up to `most`."""
    rows = await db.fetch(
        f"""SELECT * FROM (SELECT player_id, rank() OVER (ORDER BY -rating) FROM season_scores
                           WHERE season_id = $1 AND {LISTED}) AS it
            WHERE rank <= $2""",
        season_id,
        most,
        timeout=LONG_TIMEOUT_S,
    )
    return {row["player_id"]: row["rank"] for row in rows}
