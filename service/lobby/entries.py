"""A player's saved entry: the deck or team that their joins bring when they name none."""

from dataclasses import dataclass, replace
from typing import Literal

import msgspec

from flipledger.client.shapes import GameEntry
from flipledger.engine.games import Game
from flipledger.engine.inputs import Signature
from flipledger.engine.terms import Data, Json, Rejected
from flipledger.events.database import Pool
from flipledger.service.careers import update_career
from flipledger.service.lobby.joins import Joins, read_options
from flipledger.service.lobby.locks import LockedPlayer
from flipledger.service.lobby.transactions import JoinTransactions
from flipledger.service.lobby.waiting import (
    Entrant,
    Waiting,
    select_waiting,
    update_entry,
    withdraw,
)
from flipledger.service.runtime import Clock, TimeMs, announce


class SavedEntry(Data, frozen=True):
    """`signature` and `expires_ms` sign your waiting join again, with this entry."""

    entry: GameEntry | None
    signature: Signature | None = None
    expires_ms: TimeMs | None = None


class SavedEntryOutput(msgspec.Struct):
    """`waiting_join` is what became of a waiting join of yours that named no entry, if you had one.

    It is `updated` to bring this entry, or `withdrawn` because this one is not legal under its
    options, or it was signed and has not been signed again. Then `reason` says why not.
    """

    entry: GameEntry | None
    waiting_join: Literal["updated", "withdrawn"] | None = None
    reason: str | None = None


@dataclass(eq=False)
class Entries:
    _pool: Pool
    _clock: Clock
    _transactions: JoinTransactions
    _joins: Joins

    async def save(self, game: Game, player: str, new: SavedEntry) -> SavedEntryOutput:
        """Every deal takes the career's lock, so it comes wholly before this save or after it."""
        async with self._pool.transaction() as db:
            locked = await self._transactions.lock(db, game, player)
            if (entry := new.entry) is not None:
                entrant = await self._joins.check_entry(locked, read_options(game, None), entry)
                entry = entrant.asked
            career = await update_career(db, locked.career, saved_entry=entry)
            waiting = locked.waiting
            if not (waiting and waiting.follows_saved):
                return SavedEntryOutput(entry)
            locked, signed = locked._replace(career=career), waiting.signed
            if signed and not (new.signature and new.expires_ms):
                await self._withdraw(locked, waiting)
                return SavedEntryOutput(entry, "withdrawn", "it was signed with your earlier entry")
            checked = await self._withdraw_if_illegal(locked, waiting, None)
            if isinstance(checked, Rejected):
                return SavedEntryOutput(entry, "withdrawn", checked.detail)
            if signed:
                again = msgspec.structs.replace(signed, **msgspec.structs.asdict(new))
                options = read_options(game, waiting.options)
                checked = replace(checked, entropy=waiting.entropy)
                checked = self._joins.check_signature(locked, options, checked, again)
            await update_entry(db, checked)
            return SavedEntryOutput(entry, "updated")

    async def withdraw_illegal(self, game: Game) -> int:
        """End the waiting joins that a new card set has made illegal, and count them."""
        withdrawn, everybody = 0, await select_waiting(self._pool, "game = $1", game.id)
        for player in [it.player_id for it in everybody]:
            async with self._pool.transaction() as db:
                locked = await self._transactions.lock(db, game, player)
                if waiting := locked.waiting:
                    checked = await self._withdraw_if_illegal(locked, waiting, waiting.entry)
                    withdrawn += isinstance(checked, Rejected)
        return withdrawn

    async def _withdraw_if_illegal(
        self, locked: LockedPlayer, waiting: Waiting, entry: Json | None
    ) -> Entrant | Rejected:
        try:
            options = read_options(locked.game, waiting.options)
            return await self._joins.check_entry(locked, options, entry)
        except Rejected as refusal:
            await self._withdraw(locked, waiting)
            return refusal

    async def _withdraw(self, locked: LockedPlayer, waiting: Waiting) -> None:
        await withdraw(locked.db, waiting.game, [waiting.player_id], self._clock())
        announce(waiting.player_id, waiting.challenge_id)
