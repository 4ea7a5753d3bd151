"""The transactions in which joins are made. Those that arrive while one is out share the next."""

from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from flipledger.engine.games import Game
from flipledger.events import store
from flipledger.events.batching import Batcher
from flipledger.events.database import Connection, Pool
from flipledger.service.catalog import ChangedRules, find_offered
from flipledger.service.collection import Collections
from flipledger.service.lobby.locks import Held, Locked
from flipledger.service.matches import Matches, still_auditing
from flipledger.service.runtime import Clock
from flipledger.service.settings import Settings

T = TypeVar("T")

AT_ONCE = 32
# A batch waits no longer than this for one player, who must not hold up the rest.
BATCH_PATIENCE_MS = 200
_ALONE: Any = object()


class _Asked(NamedTuple):
    game: Game
    player: str
    rivals: Sequence[str]
    challenge_id: str | None
    step: Callable[[Locked], Awaitable[Any]]


@dataclass(eq=False)
class JoinTransactions:
    _pool: Pool
    _clock: Clock
    _settings: Settings
    _changed_rules: ChangedRules
    _collections: Collections
    _matches: Matches

    def __post_init__(self) -> None:
        self._batches = defaultdict[str, Batcher[_Asked, Any]](
            lambda: Batcher(self._try_together, AT_ONCE)
        )

    async def run(
        self,
        game_id: str,
        player: str,
        step: Callable[[Locked], Awaitable[T]],
        rivals: Sequence[str] = (),
        challenge_id: str | None = None,
    ) -> T:
        """Commit a step with these players and this challenge locked.

        It runs in a batch if that works, and otherwise again alone, which shows whose the refusal
        was. So it must have no effect outside its transaction.
        """
        game = self._open_game(game_id)
        answer: T = await self._batches[game.id](_Asked(game, player, rivals, challenge_id, step))
        if answer is not _ALONE:
            return answer
        async with self.alone(game_id, player, rivals) as locked:
            return await step(locked)

    @asynccontextmanager
    async def alone(
        self, game_id: str, player: str, rivals: Sequence[str] = ()
    ) -> AsyncIterator[Locked]:
        """A transaction for one join. It waits for any audit of the player's last match."""
        game = self._open_game(game_id)
        for has_waited in (False, True):
            async with self._pool.transaction() as db:
                locked = await self.lock(db, game, player, rivals)
                last = locked.career.open_match
                if last is None or await store.read_status(db, last) != "auditing":
                    yield locked
                    await locked.held.flush()
                    return
            if has_waited or await self._matches.await_audit(last) == "auditing":
                raise still_auditing(last)

    async def lock(
        self, db: Connection, game: Game, player: str, rivals: Sequence[str] = ()
    ) -> Locked:
        """The player's career begins now if the game was not on offer before."""
        await (held := Held(db, game)).lock_players([player, *rivals])
        if player not in held.players:
            await self._collections.enrol(db, game.id, player)
            await held.lock_players([player])
        return held.for_player(player)

    def _open_game(self, game_id: str) -> Game:
        game = find_offered(self._settings, game_id)
        if refusal := self._changed_rules.refusal(game.id):
            raise refusal
        return game

    async def _try_together(self, batch: list[_Asked]) -> list[Any]:
        answers, is_committing = [_ALONE] * len(batch), False
        # Each join sees the players as they were locked, so no two may share one.
        players: set[str] = set()
        taken: dict[int, _Asked] = {}
        for number, asked in enumerate(batch):
            if players.isdisjoint(own := {asked.player, *asked.rivals}):
                players |= own
                taken[number] = asked
        try:
            async with self._pool.transaction(patience_ms=BATCH_PATIENCE_MS) as db:
                await (held := Held(db, batch[0].game)).lock_players(list(players))
                if ids := [it.challenge_id for it in taken.values() if it.challenge_id]:
                    await held.lock_challenges(ids, self._clock())
                for number, asked in taken.items():
                    found = held.players.get(asked.player)
                    if found and found.career.open_match is None:
                        answers[number] = await asked.step(held.for_player(asked.player))
                await held.flush()
                is_committing = True
        except Exception as error:
            # A commit whose answer was lost may have dealt a match, and must not be repeated.
            if is_committing or isinstance(error, OSError):
                raise
            return [_ALONE] * len(batch)
        return answers
