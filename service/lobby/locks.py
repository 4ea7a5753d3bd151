"""One transaction of the lobby: the rows that it has locked, and the writes that it has queued.

Locks are taken in one order everywhere: careers, then challenges, then waiting joins.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from flipledger.client.documents import Challenge
from flipledger.engine.games import Game
from flipledger.events.database import Connection
from flipledger.events.fragments import Fragment, execute_each
from flipledger.service.accounts import blocks_among
from flipledger.service.careers import LOCKING_CAREERS, Career
from flipledger.service.lobby.challenge_store import select_challenges
from flipledger.service.lobby.waiting import Waiting, select_waiting
from flipledger.service.runtime import not_found

_LOCK = f"SELECT * FROM ({LOCKING_CAREERS}) AS locked, lobby_state(player_id, game)"


class _PlayerState(NamedTuple):
    """A player's rows as they were when the lock was taken."""

    career: Career
    keys: Sequence[str]
    waiting: Waiting | None


@dataclass(eq=False)
class LobbyTransaction:
    """It may serve many joins, so each kind of row is read for all of them at once."""

    db: Connection
    game: Game
    players: dict[str, _PlayerState] = field(default_factory=dict)
    # The ids of the matches that it has dealt.
    dealt: list[str] = field(default_factory=list)
    _challenges: dict[str, tuple[Challenge, list[Waiting]]] = field(default_factory=dict)
    _blocks: Collection[tuple[str, str]] | None = None
    _writes: list[Sequence[Fragment]] = field(default_factory=list)

    async def lock_players(self, players: Sequence[str]) -> None:
        """A player who has no career in the game is left out."""
        for *career, keys, waiting in await self.db.fetch(_LOCK, self.game.id, players):
            waits = waiting and msgspec.convert(waiting, Waiting)
            self.players[career[0]] = _PlayerState(Career(*career), keys, waits)

    async def lock_challenges(self, ids: Sequence[str], now_ms: int) -> None:
        these = "id = ANY($1::text[]) ORDER BY id FOR UPDATE"
        for challenge in await select_challenges(self.db, now_ms, these, ids):
            self._challenges[challenge.id] = challenge, []
        # A second statement sees the seats that were taken while the first waited for its locks.
        for waiting in await select_waiting(self.db, "challenge_id = ANY($1::text[])", ids):
            self._challenges[waiting.challenge_id or ""][1].append(waiting)

    async def challenge(self, challenge_id: str, now_ms: int) -> tuple[Challenge, list[Waiting]]:
        """Lock a challenge if it is not locked yet, and return it with the joins seated at it."""
        if challenge_id not in self._challenges:
            await self.lock_challenges([challenge_id], now_ms)
        if challenge_id not in self._challenges:
            raise not_found("challenge", challenge_id)
        return self._challenges[challenge_id]

    async def blocks_among(self, players: Collection[str]) -> list[tuple[str, str]]:
        if self._blocks is None:
            self._blocks = await blocks_among(self.db, list(self.players))
        return [pair for pair in self._blocks if pair[0] in players and pair[1] in players]

    def write(self, *fragments: Fragment) -> None:
        """Run these as one statement at the next `flush`, which comes before the commit."""
        self._writes.append(fragments)

    async def flush(self) -> None:
        writes, self._writes = self._writes, []
        await execute_each(self.db, writes)

    def for_player(self, player: str) -> "LockedPlayer":
        return LockedPlayer(self.db, self.game, self.players[player].career, self)


class LockedPlayer(NamedTuple):
    """One player's view of the transaction that has locked them."""

    db: Connection
    game: Game
    career: Career
    transaction: LobbyTransaction

    @property
    def keys(self) -> Sequence[str]:
        return self.transaction.players[self.career.player_id].keys

    @property
    def waiting(self) -> Waiting | None:
        return self.transaction.players[self.career.player_id].waiting
