"""A new player: their account, and their first tickets and cards in every game on offer."""

from collections.abc import Callable
from dataclasses import dataclass

from flipledger.events.database import Connection
from flipledger.service.accounts import (
    Identity,
    Names,
    add_login,
    insert_player,
    lock_login,
    suspension_if_erased,
)
from flipledger.service.collection import Collections
from flipledger.service.runtime import Clock, Problem
from flipledger.service.settings import Settings


@dataclass(eq=False)
class Signups:
    _clock: Clock
    _settings: Settings
    _names: Names
    _collections: Collections

    async def sign_up(
        self, db: Connection, name: str, count_guest: Callable[[], None] | None
    ) -> str:
        """`count_guest` is given only for a guest. It raises if their address has made too many."""
        if count_guest and self._settings.guest_signup == "off":
            detail = "this service takes no guests; use POST /v1/login with a registered account"
            raise Problem(403, "signup_off", detail)
        name = self._names.clean(name)
        if count_guest:
            count_guest()
        player = await insert_player(db, name, self._clock())
        for game_id in self._settings.offered_games():
            await self._collections.enrol(db, game_id, player)
        return player

    async def log_in(
        self, db: Connection, identity: Identity, name: str, count_guest: Callable[[], None]
    ) -> tuple[str, bool]:
        """The login's player, and whether they are new."""
        if player := await lock_login(db, identity.hash):
            if suspension := await suspension_if_erased(db, player):
                raise suspension.refusal()
            return player, False
        player = await self.sign_up(db, name, count_guest if identity.is_anonymous else None)
        await add_login(db, identity.hash, player)
        return player, True
