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
from flipledger.service.lobby.joins import Join
from flipledger.service.lobby.locks import Held, Locked
from flipledger.service.matches import Matches, still_auditing
from flipledger.service.runtime import Clock
from flipledger.service.settings import Settings

T = TypeVar("T")

AT_ONCE = 32
TRIES = 3
# A batch waits no longer than this for one player, who must not hold up the rest.
BATCH_PATIENCE_MS = 200
_ALONE: Any = object()


class _Asked(NamedTuple):
    game: Game
    player: str
    players: frozenset[str]
    ticket: int | None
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
        join: Join,
        player: str,
        step: Callable[[Locked], Awaitable[T]],
        rivals: Sequence[str] = (),
        challenge_id: str | None = None,
    ) -> T:
        """Commit a step with these players and this challenge locked.

        It runs in a batch if that works, and otherwise again alone, which shows whose the refusal
        was. So it must have no effect outside its transaction.
        """
        game, players = self._open_game(join.game), frozenset((player, *rivals))
        asked = _Asked(game, player, players, join.ticket, challenge_id, step)
        answer: T = await self._batches[game.id](asked)
        if answer is not _ALONE:
            return answer
        async with self.alone(game.id, player, rivals) as locked:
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
        # Each join sees the players as they were locked, so no two may share one.
        players: set[str] = set()
        taken: dict[int, _Asked] = {}
        for number, asked in enumerate(batch):
            if players.isdisjoint(asked.players):
                players |= asked.players
                taken[number] = asked
        for _ in range(TRIES):
            if taken and (answers := await self._commit(taken)) is not None:
                return [answers.get(number, _ALONE) for number in range(len(batch))]
        return [_ALONE] * len(batch)

    async def _commit(self, taken: dict[int, _Asked]) -> dict[int, Any] | None:
        """None if it was rolled back. Then `taken` has lost the join at fault, or else all."""
        answers, held, at_work, is_committing = {}, None, None, False
        try:
            async with self._pool.transaction(patience_ms=BATCH_PATIENCE_MS) as db:
                held = Held(db, next(iter(taken.values())).game)
                await held.lock_players([it for each in taken.values() for it in each.players])
                if ids := [it.challenge_id for it in taken.values() if it.challenge_id]:
                    await held.lock_challenges(ids, self._clock())
                for at_work, asked in taken.items():
                    if await self._is_plain(held, asked):
                        answers[at_work] = await asked.step(held.for_player(asked.player))
                at_work = None
                await held.flush()
                is_committing = True
        except Exception as error:
            # A commit whose answer was lost may have dealt a match, and must not be repeated.
            if is_committing or isinstance(error, OSError):
                raise
            self._matches.forget_dealt(held.dealt if held else ())
            for number in list(taken) if at_work is None else [at_work]:
                del taken[number]
            return None
        return answers

    async def _is_plain(self, held: Held, asked: _Asked) -> bool:
        """Whether it needs no wait for an audit or the archive, and no player of another join."""
        if (found := held.players.get(asked.player)) is None or found.career.open_match:
            return False
        if asked.challenge_id:
            _, seated = await held.challenge(asked.challenge_id, self._clock())
            if not asked.players.issuperset(it.player_id for it in seated):
                return False
        return asked.ticket in (None, found.career.counter)
