"""Where a returning player stands in each game."""

from dataclasses import dataclass

import msgspec

from flipledger.client.documents import Me, Resume, Standing
from flipledger.engine.games import installed_games
from flipledger.events.database import Pool
from flipledger.service.accounts import ERASED_NAME, tag_of
from flipledger.service.careers import Career, clear_unwatched, read_careers
from flipledger.service.collection import Collections
from flipledger.service.lobby.challenges import Challenges
from flipledger.service.lobby.queue import Queue
from flipledger.service.lobby.waiting import Waiting
from flipledger.service.matches import Matches, not_over, not_your_match, still_auditing
from flipledger.service.runtime import Clock
from flipledger.service.settings import Settings, to_ms

# One statement, because a client reads /v1/me before each join.
_ACCOUNT = """
SELECT name, ARRAY(SELECT key FROM player_keys WHERE player_id = id ORDER BY added),
       EXISTS (SELECT FROM identities WHERE player_id = id),
       (SELECT jsonb_agg(waiting) FROM waiting WHERE player_id = id)
FROM players WHERE id = $1
"""


@dataclass(eq=False)
class Resuming:
    _pool: Pool
    _clock: Clock
    _settings: Settings
    _collections: Collections
    _matches: Matches
    _challenges: Challenges
    _queue: Queue

    async def me(self, player: str) -> Me:
        """The answer covers the games on offer, and any other in which the player has a career."""
        careers = await read_careers(self._pool, player)
        offered = self._settings.offered_games()
        ids = [game for game in installed_games() if game in offered or game in careers]
        changing = [game for game in ids if game not in careers or careers[game].open_match]
        for game in changing:
            if game not in careers:
                async with self._pool.transaction() as db:
                    await self._collections.enrol(db, game, player)
            # Only settlement tells whether the player must watch a replay of what they missed.
            elif match_id := careers[game].open_match:
                await self._matches.await_audit(match_id)
        if changing:
            careers = await read_careers(self._pool, player)
        name, keys, is_linked, joins = (await self._pool.fetch(_ACCOUNT, player))[0]
        waiting = {it.game: it for it in msgspec.convert(joins or (), list[Waiting])}
        games = {game: await self._standing(careers[game], waiting.get(game)) for game in ids}
        times = self._clock(), to_ms(self._settings.challenge_ttl_s)
        return Me(player, name or ERASED_NAME, tag_of(player), keys, is_linked, games, *times)

    async def mark_watched(self, player: str, match_id: str) -> None:
        header = await self._matches.header(match_id)
        if player not in header.players:
            raise not_your_match()
        if (status := await self._matches.await_audit(match_id)) in ("playing", "auditing"):
            raise not_over() if status == "playing" else still_auditing(match_id)
        await clear_unwatched(self._pool, player, header)

    async def _standing(self, career: Career, waiting: Waiting | None) -> Standing:
        resume = queue = challenge = None
        if career.open_match:
            resume = Resume(career.open_match, "continue")
        elif career.unwatched_match:
            resume = Resume(career.unwatched_match, "replay")
        elif waiting:
            if waiting.challenge_id:
                found = await self._challenges.find(waiting.challenge_id)
                challenge = found if found.status == "open" else None
            else:
                place = await self._queue.place_of(career.player_id, career.game)
                queue = place if place.status != "none" else None
        so_far = career.last_match, career.rating, career.saved_entry
        return Standing(career.ticket, resume, queue, challenge, *so_far)
