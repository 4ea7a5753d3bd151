"""What one transaction of the lobby has locked and has yet to write. It may serve many joins.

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
from flipledger.service.accounts import kept_apart
from flipledger.service.careers import LOCKING_CAREERS, Career
from flipledger.service.lobby.challenge_store import select_challenges
from flipledger.service.lobby.waiting import Waiting, select_waiting
from flipledger.service.runtime import not_found

_LOCK = f"SELECT * FROM ({LOCKING_CAREERS}) AS locked, lobby_state(player_id, game)"


class LockedPlayer(NamedTuple):
    """As they were when the lock was taken."""

    career: Career
    keys: Sequence[str]
    waiting: Waiting | None


@dataclass(eq=False)
class Held:
    db: Connection
    game: Game
    players: dict[str, LockedPlayer] = field(default_factory=dict)
    # The ids of the matches that it has dealt.
    dealt: list[str] = field(default_factory=list)
    _challenges: dict[str, tuple[Challenge, list[Waiting]]] = field(default_factory=dict)
    _blocks: Collection[tuple[str, str]] | None = None
    _writes: list[Sequence[Fragment]] = field(default_factory=list)

    async def lock_players(self, players: Sequence[str]) -> None:
        """Those of them who have a career in the game."""
        for *career, keys, waiting in await self.db.fetch(_LOCK, self.game.id, players):
            waits = waiting and msgspec.convert(waiting, Waiting)
            self.players[career[0]] = LockedPlayer(Career(*career), keys, waits)

    async def lock_challenges(self, ids: Sequence[str], now_ms: int) -> None:
        these = "id = ANY($1::text[]) ORDER BY id FOR UPDATE"
        for challenge in await select_challenges(self.db, now_ms, these, ids):
            self._challenges[challenge.id] = challenge, []
        # A statement of its own, to see what was done while the first one waited.
        for waiting in await select_waiting(self.db, "challenge_id = ANY($1::text[])", ids):
            self._challenges[waiting.challenge_id or ""][1].append(waiting)

    async def challenge(self, challenge_id: str, now_ms: int) -> tuple[Challenge, list[Waiting]]:
        """Lock a challenge unless that is done, and return it with the joins that sit at it."""
        if challenge_id not in self._challenges:
            await self.lock_challenges([challenge_id], now_ms)
        if challenge_id not in self._challenges:
            raise not_found("challenge", challenge_id)
        return self._challenges[challenge_id]

    async def blocks_among(self, players: Collection[str]) -> list[tuple[str, str]]:
        if self._blocks is None:
            self._blocks = await kept_apart(self.db, list(self.players))
        return [pair for pair in self._blocks if pair[0] in players and pair[1] in players]

    def write(self, *fragments: Fragment) -> None:
        """Run these as one statement at the next `flush`, which comes before the commit."""
        self._writes.append(fragments)

    async def flush(self) -> None:
        writes, self._writes = self._writes, []
        await execute_each(self.db, writes)

    def for_player(self, player: str) -> "Locked":
        return Locked(self.db, self.game, self.players[player].career, self)


class Locked(NamedTuple):
    """One player's part in such a transaction."""

    db: Connection
    game: Game
    career: Career
    held: Held

    @property
    def keys(self) -> Sequence[str]:
        return self.held.players[self.career.player_id].keys

    @property
    def waiting(self) -> Waiting | None:
        return self.held.players[self.career.player_id].waiting
