"""Batched reads of the lobby, so that all of a node's sockets share one query."""

from dataclasses import dataclass
from typing import NamedTuple

from flipledger.client.documents import Challenge
from flipledger.events.batching import Batcher
from flipledger.events.database import Pool
from flipledger.service.lobby.challenge_store import (
    inviting,
    select_challenges,
    with_rating_forecast,
)
from flipledger.service.runtime import Clock

CHALLENGES_FOLLOWED = 100
MAX_BATCH = 256
# One statement, so that a player who is being paired is seen as queued or as dealt in.
_STATUSES = f"""
SELECT ARRAY(SELECT ARRAY[game, last_match, coalesce(open_match, '')] FROM careers
             WHERE player_id = player AND last_match IS NOT NULL),
       ARRAY(SELECT ARRAY[game, challenge_id] FROM waiting WHERE player_id = player),
       ARRAY(SELECT id::text FROM challenges
             WHERE {inviting("player")} AND expires_ms > $2
             ORDER BY id DESC LIMIT $3)
FROM unnest($1::text[]) WITH ORDINALITY AS asked (player, number) ORDER BY number
"""


class LobbyStatus(NamedTuple):
    """What one player's socket is told about."""

    # For each game: its id, the player's last match, and their open match or an empty string.
    matches: list[list[str]]
    # The games in whose queue the player waits.
    queued: set[str]
    # The open challenges at which the player sits, or to which they are invited.
    challenges: set[str]


@dataclass(eq=False)
class LobbyReader:
    _pool: Pool
    _clock: Clock

    def __post_init__(self) -> None:
        self.status_of = Batcher(self._statuses, MAX_BATCH)
        self.challenges = Batcher(self._challenges, MAX_BATCH)

    async def challenges_to_show(self, ids: set[str]) -> list[Challenge]:
        found = await self.challenges(ids)
        return [await with_rating_forecast(self._pool, each, self._clock()) for each in found]

    async def _statuses(self, players: list[str]) -> list[LobbyStatus]:
        rows = await self._pool.fetch(_STATUSES, players, self._clock(), CHALLENGES_FOLLOWED)
        return [
            LobbyStatus(
                matches,
                {game for game, challenge in waiting if challenge is None},
                {*invitations, *(challenge for _, challenge in waiting if challenge)},
            )
            for matches, waiting, invitations in rows
        ]

    async def _challenges(self, asked: list[set[str]]) -> list[list[Challenge]]:
        wanted = [each for ids in asked for each in ids]
        found = await select_challenges(self._pool, self._clock(), "id = ANY($1::text[])", wanted)
        by_id = {challenge.id: challenge for challenge in found}
        return [[by_id[each] for each in sorted(ids & by_id.keys())] for ids in asked]
