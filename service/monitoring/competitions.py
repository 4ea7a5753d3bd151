"""How the seasons and tournaments that have not ended stand, and the prizes that are owed."""

from typing import Literal, get_args

import msgspec

from flipledger.events.database import Database

Unfinished = Literal["open", "playing"]
Awaited = Literal["players", "match", "operator", "service"]

_PAIRINGS = """
SELECT tournaments.id, count(*),
       CASE WHEN challenges.status = 'open' THEN 'players'
            WHEN unsettled.status = 'quarantined' THEN 'operator'
            WHEN unsettled.status IS NOT NULL THEN 'match'
            ELSE 'service' END AS awaited
FROM tournaments JOIN pairings ON tournament_id = tournaments.id AND NOT decided
JOIN challenges ON challenges.id = challenge_id LEFT JOIN unsettled USING (match_id)
WHERE tournaments.status = 'playing' GROUP BY tournaments.id, awaited
"""


class CompetitionStatus(msgspec.Struct):
    """`pairings` are the undecided ones, by what they wait for.

    A tournament is stalled if it is past its start, and none of its pairings waits for players or
    for a match. A season is stalled if it is past its end. Both normally last about a second.
    """

    tournaments: dict[Unfinished, int]
    entrants: dict[Unfinished, int]
    pairings: dict[Awaited, int]
    stalled_tournaments: int
    stalled_seasons: int
    unpaid_prizes: int


async def competition_status(db: Database, now_ms: int) -> CompetitionStatus:
    pairings, moving = dict.fromkeys(get_args(Awaited), 0), set()
    for tournament_id, count, awaited in await db.fetch(_PAIRINGS):
        pairings[awaited] += count
        if awaited in ("players", "match"):
            moving.add(tournament_id)
    tournaments, entrants = (dict.fromkeys(get_args(Unfinished), 0) for _ in range(2))
    stalled = 0
    for tournament_id, status, players, starts_ms in await db.fetch(
        "SELECT id, status, players, starts_ms FROM tournaments WHERE status IN ('open', 'playing')"
    ):
        tournaments[status] += 1
        entrants[status] += players
        stalled += starts_ms <= now_ms and tournament_id not in moving
    ((seasons, prizes),) = await db.fetch(
        """SELECT (SELECT count(*) FROM seasons WHERE status = 'open' AND ends_ms <= $1),
                  (SELECT count(*) FROM prizes WHERE paid_ms IS NULL)""",
        now_ms,
    )
    return CompetitionStatus(tournaments, entrants, pairings, stalled, seasons, prizes)
