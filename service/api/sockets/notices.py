"""What a player's socket is told unasked: matches found, queues left, and challenges."""

from dataclasses import InitVar, dataclass

from flipledger.service.api.sockets.messages import ChallengeNews, MatchFound, QueueEnded
from flipledger.service.api.sockets.outbox import Outbox
from flipledger.service.lobby import LobbyReader, LobbyStatus


@dataclass(eq=False)
class NoticeFeed:
    _lobby: LobbyReader
    _outbox: Outbox
    _player: str
    at_login: InitVar[LobbyStatus]

    def __post_init__(self, at_login: LobbyStatus) -> None:
        # A match that is still open is news to one who logs in.
        self._matches = {game: last for game, last, is_open in at_login.matches if not is_open}
        self._queued = at_login.queued
        self._challenges: set[str] = set()

    async def push(self) -> bool:
        status = await self._lobby.status_of(self._player)
        self._tell_of_matches(status)
        if changed := status.challenges ^ self._challenges:
            for challenge in await self._lobby.challenges_to_show(changed):
                self._outbox.send(ChallengeNews(challenge))
            self._challenges = status.challenges
        return True

    def _tell_of_matches(self, status: LobbyStatus) -> None:
        known, left = self._matches, self._queued - status.queued
        self._matches, self._queued = {}, status.queued
        for game, last, _ in status.matches:
            self._matches[game] = last
            if last != known.get(game):
                self._outbox.send(MatchFound(game, last))
                left.discard(game)
        for game in sorted(left):
            self._outbox.send(QueueEnded(game))
