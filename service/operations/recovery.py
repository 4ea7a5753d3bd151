"""Going on after a restore that lost data, in which any seed may have been revealed."""

from dataclasses import dataclass
from typing import get_args

import msgspec

from flipledger.audit.leaves import TicketKind
from flipledger.events import unsettled
from flipledger.events.database import Pool
from flipledger.service.accounts import end_all_ways_back
from flipledger.service.careers import retire_tickets
from flipledger.service.continuity import Heartbeat, Maintenance
from flipledger.service.lobby import empty_lobby
from flipledger.service.log import Keyring, begin_new_origin, flag_for_recovery
from flipledger.service.matches import Matches
from flipledger.service.operations.stuck_matches import Voids
from flipledger.service.runtime import Clock, Problem

_LOST_KEYS = (
    "Changes of players' keys since the backup are lost: a newer recovery code no longer signs in, "
    "and the one that it replaced does. Tell players who replaced a leaked code to do so again."
)


class Recovered(msgspec.Struct):
    origin: str
    matches_voided: int
    tickets_retired: int
    warning: str


@dataclass(eq=False)
class Recovery:
    _pool: Pool
    _clock: Clock
    _keys: Keyring
    _maintenance: Maintenance
    _heartbeat: Heartbeat
    _matches: Matches
    _voids: Voids

    async def recover(self) -> Recovered:
        if not self._maintenance.is_on:
            detail = "no node has seen a loss; stop them all, and start one with --maintenance on"
            raise Problem(409, "not_in_maintenance", detail)
        async with self._pool.transaction() as db:
            origin = await begin_new_origin(db, await self._keys.current(db), self._clock())
            await empty_lobby(db)
            await end_all_ways_back(db)
        in_play = await unsettled.in_play(self._pool)
        for match_id in in_play:
            await self._voids.void(await self._matches.header(match_id), "a restore lost data")
        retired = [await retire_tickets(self._pool, self._clock, it) for it in get_args(TicketKind)]
        await flag_for_recovery(self._pool, origin, needed=False)
        # The beat takes this node out of maintenance before the operator is answered.
        await self._heartbeat.beat()
        return Recovered(origin, len(in_play), sum(retired), _LOST_KEYS)
