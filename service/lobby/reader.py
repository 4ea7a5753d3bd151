"""Where players stand in the lobby, read for all of a node's sockets at once."""

from dataclasses import dataclass
from typing import NamedTuple

from flipledger.client.documents import Challenge
from flipledger.events.batching import Batcher
from flipledger.events.database import Pool
from flipledger.service.lobby.challenge_store import inviting, select_challenges, with_forecast
from flipledger.service.runtime import Clock

CHALLENGES_FOLLOWED = 100
MAX_BATCH = 256
# One statement, so that a player who is being paired is seen as queued or as dealt in.
_PLACES = f"""
SELECT ARRAY(SELECT ARRAY[game, last_match, coalesce(open_match, '')] FROM careers
             WHERE player_id = player AND last_match IS NOT NULL),
       ARRAY(SELECT ARRAY[game, challenge_id] FROM waiting WHERE player_id = player),
       ARRAY(SELECT id::text FROM challenges
             WHERE {inviting("player")} AND expires_ms > $2
             ORDER BY id DESC LIMIT $3)
FROM unnest($1::text[]) WITH ORDINALITY AS asked (player, number) ORDER BY number
"""


class Place(NamedTuple):
    """`matches` has each game, its last match and any open one. `challenges` are open."""

    matches: list[list[str]]
    queued: set[str]
    challenges: set[str]


@dataclass(eq=False)
class LobbyReader:
    _pool: Pool
    _clock: Clock

    def __post_init__(self) -> None:
        self.place_of = Batcher(self._places, MAX_BATCH)
        self.challenges = Batcher(self._challenges, MAX_BATCH)

    async def to_show(self, ids: set[str]) -> list[Challenge]:
        found = await self.challenges(ids)
        return [await with_forecast(self._pool, each, self._clock()) for each in found]

    async def _places(self, players: list[str]) -> list[Place]:
        rows = await self._pool.fetch(_PLACES, players, self._clock(), CHALLENGES_FOLLOWED)
        return [
            Place(
                matches,
                {game for game, challenge in waiting if challenge is None},
                {*addressed, *(challenge for _, challenge in waiting if challenge)},
            )
            for matches, waiting, addressed in rows
        ]

    async def _challenges(self, asked: list[set[str]]) -> list[list[Challenge]]:
        wanted = [each for ids in asked for each in ids]
        found = await select_challenges(self._pool, self._clock(), "id = ANY($1::text[])", wanted)
        by_id = {challenge.id: challenge for challenge in found}
        return [[by_id[each] for each in sorted(ids & by_id.keys())] for ids in asked]
