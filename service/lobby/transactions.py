"""Running joins in transactions. Joins that arrive while one is under way share the next."""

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
from flipledger.service.lobby.joins import Join
from flipledger.service.lobby.locks import LobbyTransaction, LockedPlayer
from flipledger.service.matches import Matches, still_auditing
from flipledger.service.runtime import Clock
from flipledger.service.settings import Settings

T = TypeVar("T")

AT_ONCE = 32
TRIES = 3
# A batch waits no longer than this for one player, who must not hold up the rest.
BATCH_PATIENCE_MS = 200
# The answer for a join that must be run again in a transaction of its own.
_ALONE: Any = object()


class _Request(NamedTuple):
    game: Game
    player: str
    players: frozenset[str]
    ticket: int | None
    challenge_id: str | None
    step: Callable[[LockedPlayer], Awaitable[Any]]


@dataclass(eq=False)
class JoinTransactions:
    _pool: Pool
    _clock: Clock
    _settings: Settings
    _changed_rules: ChangedRules
    _collections: Collections
    _matches: Matches

    def __post_init__(self) -> None:
        self._batches = defaultdict[str, Batcher[_Request, Any]](
            lambda: Batcher(self._try_together, AT_ONCE)
        )

    async def run(
        self,
        join: Join,
        player: str,
        step: Callable[[LockedPlayer], Awaitable[T]],
        rivals: Sequence[str] = (),
        challenge_id: str | None = None,
    ) -> T:
        """Commit a step with these players and this challenge locked.

        The step is first tried in a batch. If it fails there, it runs again alone, so that its
        error reaches only its own caller. It must therefore have no effect outside the transaction.
        """
        game, players = self._open_game(join.game), frozenset((player, *rivals))
        request = _Request(game, player, players, join.ticket, challenge_id, step)
        answer: T = await self._batches[game.id](request)
        if answer is not _ALONE:
            return answer
        async with self.alone(game.id, player, rivals) as locked:
            return await step(locked)

    @asynccontextmanager
    async def alone(
        self, game_id: str, player: str, rivals: Sequence[str] = ()
    ) -> AsyncIterator[LockedPlayer]:
        """A transaction for one join. It waits for any audit of the player's last match."""
        game = self._open_game(game_id)
        for has_waited in (False, True):
            async with self._pool.transaction() as db:
                locked = await self.lock(db, game, player, rivals)
                last = locked.career.open_match
                if last is None or await store.read_status(db, last) != "auditing":
                    yield locked
                    await locked.transaction.flush()
                    return
            if has_waited or await self._matches.await_audit(last) == "auditing":
                raise still_auditing(last)

    async def lock(
        self, db: Connection, game: Game, player: str, rivals: Sequence[str] = ()
    ) -> LockedPlayer:
        """Lock the player and their rivals. A player with no career in the game is enrolled."""
        transaction = LobbyTransaction(db, game)
        await transaction.lock_players([player, *rivals])
        if player not in transaction.players:
            await self._collections.enrol(db, game.id, player)
            await transaction.lock_players([player])
        return transaction.for_player(player)

    def _open_game(self, game_id: str) -> Game:
        game = find_offered(self._settings, game_id)
        if refusal := self._changed_rules.refusal(game.id):
            raise refusal
        return game

    async def _try_together(self, batch: list[_Request]) -> list[Any]:
        # Each join sees the players as they were locked, so no two may share one.
        players: set[str] = set()
        taken: dict[int, _Request] = {}
        for number, request in enumerate(batch):
            if players.isdisjoint(request.players):
                players |= request.players
                taken[number] = request
        for _ in range(TRIES):
            if taken and (answers := await self._commit(taken)) is not None:
                return [answers.get(number, _ALONE) for number in range(len(batch))]
        return [_ALONE] * len(batch)

    async def _commit(self, taken: dict[int, _Request]) -> dict[int, Any] | None:
        """Run the joins in one transaction, and return their answers.

        After a rollback it returns None, and removes from `taken` the join that failed, or all of
        them if no single one is to blame.
        """
        answers, transaction, running, is_committing = {}, None, None, False
        try:
            async with self._pool.transaction(patience_ms=BATCH_PATIENCE_MS) as db:
                transaction = LobbyTransaction(db, next(iter(taken.values())).game)
                await transaction.lock_players(
                    [it for each in taken.values() for it in each.players]
                )
                if ids := [it.challenge_id for it in taken.values() if it.challenge_id]:
                    await transaction.lock_challenges(ids, self._clock())
                for running, request in taken.items():
                    if await self._can_be_batched(transaction, request):
                        answers[running] = await request.step(
                            transaction.for_player(request.player)
                        )
                running = None
                await transaction.flush()
                is_committing = True
        except Exception as error:
            # A commit whose answer was lost may have dealt a match, and must not be repeated.
            if is_committing or isinstance(error, OSError):
                raise
            self._matches.forget_dealt(transaction.dealt if transaction else ())
            for number in list(taken) if running is None else [running]:
                del taken[number]
            return None
        return answers

    async def _can_be_batched(self, transaction: LobbyTransaction, request: _Request) -> bool:
        """False if it may wait for an audit or the archive, or needs another join's player."""
        if (found := transaction.players.get(request.player)) is None or found.career.open_match:
            return False
        if request.challenge_id:
            _, seated = await transaction.challenge(request.challenge_id, self._clock())
            if not request.players.issuperset(it.player_id for it in seated):
                return False
        return request.ticket in (None, found.career.counter)
