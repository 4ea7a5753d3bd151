"""Looking for accounts that feed cards to one another."""

from typing import Annotated

import msgspec

from flipledger.client.staff_documents import Flow, Flows
from flipledger.engine.games import find_game
from flipledger.engine.shop import DAY_MS
from flipledger.engine.terms import Rejected
from flipledger.events.database import Pool
from flipledger.service.accounts import ERASED_NAME, names_of, tag_of
from flipledger.service.monitoring.receivers import top_receivers
from flipledger.service.runtime import Id, Limit
from flipledger.service.trail import Explained


class FlowQuery(msgspec.Struct, frozen=True):
    days: Annotated[int, msgspec.Meta(ge=1, le=3660)] = 30
    min_matches: Annotated[int, msgspec.Meta(ge=1, le=1_000_000)] = 5
    min_share: Annotated[float, msgspec.Meta(gt=0.5, le=1)] = 0.9
    reviewed: Annotated[bool, msgspec.Meta(description="Include the reviewed rows.")] = False
    cursor: Annotated[int, msgspec.Meta(ge=0, le=2**31)] = 0
    limit: Limit = 100


class FlowReview(Explained, frozen=True, kw_only=True):
    """Names a receiver's row or, with `giver_id`, a pair's.

    `last_ms` is the row's as you saw it, so that nothing since is hidden. It defaults to now, and 0
    takes a review back.
    """

    game: str
    player_id: Id
    giver_id: Id | None = None
    last_ms: Annotated[int, msgspec.Meta(ge=0)] | None = None


async def review_flow(db: Pool, now_ms: int, review: FlowReview) -> None:
    game, players = find_game(review.game), [review.player_id, *filter(None, [review.giver_id])]
    if unknown := set(players) - (await names_of(db, players)).keys():
        raise Rejected("unknown_player", f"there is no player {min(unknown)!r}")
    last_ms = now_ms if review.last_ms is None else min(review.last_ms, now_ms)
    await db.execute(
        """INSERT INTO flow_reviews VALUES ($1, $2, $3, $4)
           ON CONFLICT (game, player_id, giver_id) DO UPDATE SET last_ms = $4""",
        *(game.id, review.player_id, review.giver_id or "", last_ms),
    )


async def one_way_flows(db: Pool, now_ms: int, query: FlowQuery) -> Flows:
    since_ms = now_ms - query.days * DAY_MS
    receivers = await top_receivers(
        db, since_ms, query.limit + 1, query.cursor, reviewed=query.reviewed
    )
    rows = await db.fetch(
        """WITH flows AS (
               SELECT game, from_player, to_player, count(DISTINCT match_id) AS matches,
                      count(*) AS cards, max(at_ms) AS last_ms
               FROM ledger WHERE from_player IS NOT NULL AND to_player IS NOT NULL AND at_ms > $1
               GROUP BY 1, 2, 3
           )
           SELECT there.game, there.from_player, there.to_player, there.matches, there.cards,
                  coalesce(back.matches, 0), coalesce(back.cards, 0), there.last_ms,
                  there.last_ms <= coalesce(seen.last_ms, -1)
           FROM flows there LEFT JOIN flows back ON (back.game, back.from_player, back.to_player)
                                                  = (there.game, there.to_player, there.from_player)
                LEFT JOIN flow_reviews seen ON (seen.game, giver_id, player_id)
                                             = (there.game, there.from_player, there.to_player)
           WHERE there.matches >= $2 AND ($6 OR there.last_ms > coalesce(seen.last_ms, -1))
             AND there.cards::float8 / (there.cards + coalesce(back.cards, 0)) >= $3
           ORDER BY there.cards DESC, there.from_player, there.to_player, there.game
           LIMIT $4 OFFSET $5""",
        since_ms,
        query.min_matches,
        query.min_share,
        query.limit + 1,
        query.cursor,
        query.reviewed,
    )
    players = [row[side] for row in rows for side in ("from_player", "to_player")]
    names = dict.fromkeys(players, ERASED_NAME) | await names_of(db, players)
    flows = [
        Flow(game, loser, names[loser], tag_of(loser), taker, names[taker], tag_of(taker), *sums)
        for game, loser, taker, *sums in rows[: query.limit]
    ]
    has_more = max(len(rows), len(receivers)) > query.limit
    cursor = str(query.cursor + query.limit) if has_more else None
    return Flows(receivers[: query.limit], flows, cursor)
