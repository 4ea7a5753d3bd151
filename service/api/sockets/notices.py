"""What a player's socket is told unasked: matches found, queues left, and challenges."""

from dataclasses import dataclass

from flipledger.service.api.sockets.messages import ChallengeNews, MatchFound, QueueEnded
from flipledger.service.api.sockets.outbox import Outbox
from flipledger.service.lobby import LobbyReader, Place


@dataclass(eq=False)
class NoticeFeed:
    _lobby: LobbyReader
    _outbox: Outbox
    _player: str

    def __post_init__(self) -> None:
        self._matches: dict[str, str] | None = None
        self._queued: set[str] = set()
        self._challenges: set[str] = set()

    async def push(self) -> bool:
        place = await self._lobby.place_of(self._player)
        self._tell_of_matches(place)
        if changed := place.challenges ^ self._challenges:
            for challenge in await self._lobby.to_show(changed):
                self._outbox.send(ChallengeNews(challenge))
            self._challenges = place.challenges
        return True

    def _tell_of_matches(self, place: Place) -> None:
        known, left = self._matches, self._queued - place.queued
        self._matches, self._queued = {}, place.queued
        for game, last, open_match in place.matches:
            self._matches[game] = last
            # On connecting, only a match that is still open is news.
            if open_match if known is None else last != known.get(game):
                self._outbox.send(MatchFound(game, last))
                left.discard(game)
        for game in sorted(left):
            self._outbox.send(QueueEnded(game))
