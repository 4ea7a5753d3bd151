"""Players made up in SQL, for rows that need thousands. They would fail the service's audit."""

import asyncpg

from flipledger.service.runtime import new_id

_PLAYERS = """
WITH made AS (
    INSERT INTO players (id, name, search_key, created_ms, suspended)
    SELECT id, CASE WHEN number <= $2 OR number % 100 <> 1 THEN 'Player' END, 'player', 0,
           number > $2 AND number % 100 = 2
    FROM unnest($1::text[]) WITH ORDINALITY AS it (id, number) RETURNING id, name, suspended),
tickets AS (INSERT INTO tickets SELECT id, $3::text, 1, sha256(id::bytea) FROM made)
INSERT INTO careers (player_id, game, rating, wins, barred)
SELECT id, $3::text, 1200, 1, suspended OR name IS NULL FROM made
"""


async def make_players(db: asyncpg.Connection, game: str, count: int, others: int = 0) -> list[str]:
    """`count` players who may play, then `others`, of whom 1% are suspended and 1% erased."""
    players = [new_id("p", at) for at in range(count + others)]
    await db.execute(_PLAYERS, players, count, game)
    return players
