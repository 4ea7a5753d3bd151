"""Where a returning player stands in each game."""

from dataclasses import dataclass

from flipledger.client.documents import Me, Resume, Standing
from flipledger.engine.games import installed_games
from flipledger.events.database import Pool
from flipledger.service.accounts import keys_of, login_of, names_of, tag_of
from flipledger.service.careers import Career, clear_unwatched, read_careers
from flipledger.service.collection import Collections
from flipledger.service.lobby.challenges import Challenges
from flipledger.service.lobby.queue import Queue
from flipledger.service.lobby.waiting import waiting_of
from flipledger.service.matches import Matches, not_over, not_your_match, still_auditing
from flipledger.service.runtime import Clock
from flipledger.service.settings import Settings, to_ms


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
        """It has the games on offer, and any other in which the player may have a match."""
        careers = await read_careers(self._pool, player)
        offered = self._settings.offered_games()
        ids = [game for game in installed_games() if game in offered or game in careers]
        for game in ids:
            if game not in careers:
                async with self._pool.transaction() as db:
                    await self._collections.enrol(db, game, player)
            # Only settlement tells whether the player must watch a replay of what they missed.
            elif match_id := careers[game].open_match:
                await self._matches.await_audit(match_id)
        careers = await read_careers(self._pool, player)
        games = {game: await self._standing(careers[game]) for game in ids}
        name, keys = (
            (await names_of(self._pool, [player]))[player],
            await keys_of(self._pool, player),
        )
        is_linked = await login_of(self._pool, player) is not None
        ttl_ms = to_ms(self._settings.challenge_ttl_s)
        return Me(player, name, tag_of(player), keys, is_linked, games, self._clock(), ttl_ms)

    async def mark_watched(self, player: str, match_id: str) -> None:
        header = await self._matches.header(match_id)
        if player not in header.players:
            raise not_your_match()
        if (status := await self._matches.await_audit(match_id)) in ("playing", "auditing"):
            raise not_over() if status == "playing" else still_auditing(match_id)
        await clear_unwatched(self._pool, player, header)

    async def _standing(self, career: Career) -> Standing:
        resume = queue = challenge = None
        if career.open_match:
            resume = Resume(career.open_match, "continue")
        elif career.unwatched_match:
            resume = Resume(career.unwatched_match, "replay")
        elif waiting := await waiting_of(self._pool, career.player_id, career.game):
            if waiting.challenge_id:
                found = await self._challenges.find(waiting.challenge_id)
                challenge = found if found.status == "open" else None
            else:
                place = await self._queue.place_of(career.player_id, career.game)
                queue = place if place.status != "none" else None
        so_far = career.last_match, career.rating, career.saved_entry
        return Standing(career.ticket, resume, queue, challenge, *so_far)
