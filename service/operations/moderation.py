"""An operator's actions on one player's account."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from flipledger.audit.leaves import OperatorAction, OperatorLeaf
from flipledger.client.staff_documents import WayBack
from flipledger.engine.terms import Rejected
from flipledger.events.database import Connection, Pool
from flipledger.service import accounts
from flipledger.service.careers import change_boards, relist
from flipledger.service.lobby import leave_lobby
from flipledger.service.log import add_leaf
from flipledger.service.runtime import Clock, Problem
from flipledger.service.settings import Settings, split_list


@dataclass(eq=False)
class Moderation:
    _pool: Pool
    _clock: Clock
    _names: accounts.Names
    _settings: Settings

    async def rename(self, player: str, name: str) -> str:
        """Returns the name that the player had."""
        async with self._logged("rename", player) as db:
            former = (await accounts.names_of(db, [player]))[player]
            await accounts.impose_name(db, player, self._names.clean(name), self._clock())
        return former

    async def suspend(self, player: str, suspension: accounts.Suspension) -> None:
        if suspension.until_ms is not None and suspension.until_ms <= self._clock():
            raise Rejected("invalid_body", "body.until_ms: that time, in Unix ms, has passed")
        async with self._logged("suspend", player) as db:
            await _set_suspension(db, player, suspension)
            await leave_lobby(db, player, self._clock())

    async def reinstate(self, player: str) -> None:
        async with self._logged("reinstate", player) as db:
            await _set_suspension(db, player, None)

    async def end_suspensions(self) -> None:
        async with self._pool.transaction() as db:
            await change_boards(db)
            for player in sorted(await accounts.suspensions_over(db, self._clock())):
                await add_leaf(db, OperatorLeaf(self._clock(), "reinstate", player))
                await _set_suspension(db, player, None)

    async def revoke_tokens(self, player: str) -> WayBack | None:
        """Returns a way back if the tokens were all that the player had."""
        async with self._logged("revoke_tokens", player) as db:
            await accounts.delete_tokens(db, player)
            await accounts.end_ways_back(db, player)
            if await accounts.login_of(db, player) or await accounts.keys_of(db, player):
                return None
            return await self._way_back(db, player)

    async def give_way_back(self, player: str, *, unlink: bool) -> WayBack:
        async with self._pool.transaction() as db:
            await accounts.lock_player(db, player)
            if not unlink and await accounts.login_of(db, player):
                detail = "the player has a login, which a way back would end; if it is lost or "
                raise Problem(409, "has_login", f"{detail}is not theirs, ask again with `unlink`")
            return await self._way_back(db, player)

    async def _way_back(self, db: Connection, player: str) -> WayBack:
        site = next(iter(split_list(self._settings.public_urls)), "").rstrip("/")
        return await accounts.give_way_back(db, player, site, self._clock())

    @asynccontextmanager
    async def _logged(self, action: OperatorAction, player: str) -> AsyncIterator[Connection]:
        """The player is locked first, so that these leaves are in the order of their effects."""
        async with self._pool.transaction() as db:
            await change_boards(db)
            await accounts.lock_player(db, player, if_suspended=action == "reinstate")
            await add_leaf(db, OperatorLeaf(self._clock(), action, player))
            yield db


async def _set_suspension(db: Connection, player: str, terms: accounts.Suspension | None) -> None:
    await accounts.set_suspension(db, player, terms)
    await relist(db, player)
