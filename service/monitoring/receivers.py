"""Ranking players by what they got from accounts that gave to few others."""

from flipledger.client.staff_documents import Receiver
from flipledger.events.database import Pool
from flipledger.service.accounts import ERASED_NAME, tag_of

# The query is slow, because it reads every receipt of the period.
TIMEOUT_S = 300
# A dealing is a rated or Keeps match, or a card claimed from a drop. It is a gift if the giver lost
# the match, or if another player claimed the card. Each gift scores the share of its giver's
# dealings that were gifts to the same taker.
_RECEIVERS = r"""
WITH played AS (
    SELECT game, id, origin, players,
           split_part(coalesce(note, note_for_view(id, chain_key)), E'\n', 2)::jsonb AS receipt
    FROM matches JOIN receipts ON match_id = id
    WHERE opened_ms > $1 AND status = 'settled' AND array_position(players, NULL) IS NULL
      AND (options @> '{"rated": true}' OR options @> '{"stakes": "keeps"}')
), seated AS (
    SELECT played.*, player COLLATE "C" AS player, seat,
           (receipt #> '{result,places}' ->> seat)::int AS place,
           (receipt -> 'ratings' -> seat ->> 'after')::int
               - (receipt -> 'ratings' -> seat ->> 'before')::int AS change
    FROM played, unnest(players) WITH ORDINALITY AS each (player, number),
         LATERAL (SELECT number::int - 1 AS seat) AS counted
), dealings AS (
    SELECT giver.game, giver.id, giver.origin, giver.player AS giver, taker.player AS taker,
           taker.place < giver.place AS is_gift,
           (SELECT count(*) FROM jsonb_array_elements(giver.receipt #> '{result,transfers}') moved
            WHERE moved @> jsonb_build_object('from', giver.seat, 'to', taker.seat)) AS cards,
           taker.change::float8 / (cardinality(giver.players) - 1) AS points,
           (giver.receipt ->> 'settled_ms')::bigint AS at_ms
    FROM seated giver JOIN seated taker ON taker.id = giver.id AND taker.seat <> giver.seat
    UNION ALL
    SELECT ledger.game, copy, 'drop', player_id, to_player, to_player <> player_id, 1, 0,
           ledger.at_ms
    FROM ledger JOIN draws ON id = split_part(copy, '.', 1)
    WHERE cause = 'drop' AND ledger.at_ms > $1
), pairs AS (
    SELECT game, giver, taker, count(*) FILTER (WHERE is_gift) AS gifts,
           count(*) FILTER (WHERE is_gift AND origin = 'queue') AS in_queue,
           count(*) FILTER (WHERE is_gift AND origin = 'drop') AS by_drop,
           sum(cards) AS cards, sum(points) AS points,
           max(at_ms) FILTER (WHERE is_gift) AS last_ms
    FROM dealings GROUP BY 1, 2, 3
), givers AS (
    SELECT game, giver, count(DISTINCT id) AS dealings FROM dealings GROUP BY 1, 2
)
SELECT game, taker, (SELECT name FROM players WHERE id = taker),
       round(sum(gifts * gifts / dealings::numeric), 2)::float8 AS score,
       count(*), count(*) FILTER (WHERE name IS NULL), sum(gifts)::int,
       sum(in_queue)::int, sum(by_drop)::int, sum(cards)::int AS cards, sum(points)::int AS points,
       max(pairs.last_ms), max(pairs.last_ms) <= coalesce(max(seen.last_ms), -1)
FROM pairs JOIN givers USING (game, giver) JOIN players ON id = giver
     LEFT JOIN (SELECT game, player_id AS taker, last_ms FROM flow_reviews WHERE giver_id = '') seen
         USING (game, taker)
WHERE gifts > 0
GROUP BY 1, 2 HAVING $4 OR max(pairs.last_ms) > coalesce(max(seen.last_ms), -1)
ORDER BY score DESC, cards DESC, points DESC, taker, game
LIMIT $2 OFFSET $3
"""


async def top_receivers(
    pool: Pool, since_ms: int, limit: int, offset: int, *, reviewed: bool
) -> list[Receiver]:
    async with pool.transaction("READ ONLY") as db:
        rows = await db.fetch(_RECEIVERS, since_ms, limit, offset, reviewed, timeout=TIMEOUT_S)
    return [
        Receiver(game, player, name or ERASED_NAME, tag_of(player), *sums)
        for game, player, name, *sums in rows
    ]
