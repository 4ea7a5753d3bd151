"""The daily limit on cards that a player gets from others with whom they could have colluded."""

from flipledger.engine.shop import DAY_MS
from flipledger.events.database import Connection
from flipledger.service.careers import Career
from flipledger.service.runtime import Problem

# What was lost to a rival is set against what was won from them, so even friends can play on.
# Losses to anybody else are not, or a player could shed poor cards to make room.
_GAINED = """
WITH chosen AS NOT MATERIALIZED (
    SELECT from_player, to_player FROM ledger JOIN matches ON id = match_id
    WHERE ledger.game = $2 AND at_ms >= $3 AND (origin = 'challenge' OR rating = 'options')
), winnings AS (
    SELECT from_player AS rival, count(*) AS won FROM chosen WHERE to_player = $1 GROUP BY 1
)
SELECT (SELECT count(*) FROM ledger JOIN draws ON id = split_part(copy, '.', 1)
        WHERE to_player = $1 AND ledger.game = $2 AND ledger.at_ms >= $3 AND cause = 'drop'
          AND player_id <> $1)
     + (SELECT coalesce(sum(greatest(0, won - lost)), 0) FROM winnings,
            LATERAL (SELECT count(*) AS lost FROM chosen
                     WHERE to_player = rival AND from_player = $1) AS losses)
"""


async def check_gain_limit(db: Connection, career: Career, most: int, now_ms: int) -> None:
    """Refuse a locked player who has gained `most` copies today from friends and others' drops."""
    since_midnight_ms = now_ms % DAY_MS
    gained = await db.fetchval(_GAINED, career.player_id, career.game, now_ms - since_midnight_ms)
    if gained >= most:
        detail = (
            f"today you have had {gained} cards from rivals that you chose and from others' drops; "
            "more can come from the queue or your own drops, and from these after midnight UTC"
        )
        raise Problem(409, "gain_limit", detail, retry_after_s=(DAY_MS - since_midnight_ms) / 1000)
