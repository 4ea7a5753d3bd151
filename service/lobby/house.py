"""Matches against the AI."""

from dataclasses import dataclass
from functools import partial

from flipledger.engine.terms import SeatKind
from flipledger.events import store
from flipledger.events.database import Connection
from flipledger.service.lobby.campaigns import options_against_ai
from flipledger.service.lobby.dealing import Dealer
from flipledger.service.lobby.joins import Join, Joins, read_options, require_free
from flipledger.service.lobby.locks import LockedPlayer
from flipledger.service.lobby.spent_tickets import find_spent_ticket
from flipledger.service.lobby.transactions import JoinTransactions


@dataclass(eq=False)
class HouseMatches:
    _transactions: JoinTransactions
    _joins: Joins
    _dealer: Dealer

    async def start(self, player: str, join: Join) -> tuple[str, bool]:
        """The match's id, and whether it is new. While one is open, any join finds that one."""
        return await self._transactions.run(join, player, partial(self._start, join))

    async def _start(self, join: Join, locked: LockedPlayer) -> tuple[str, bool]:
        db, game, career, _ = locked
        is_spent = join.ticket is not None and join.ticket < career.counter
        spent = await find_spent_ticket(db, career, join) if is_spent else None
        if spent and spent.origin == "house":
            return spent.match_id, False
        if match_id := await match_against(db, career.open_match, "ai"):
            return match_id, False
        if spent := await find_spent_ticket(db, career, join):
            raise spent.refusal()
        require_free(career)
        options = options_against_ai(game, career, read_options(game, join.options))
        entrant = await self._joins.admit(locked, options, join, rivals="ai")
        return await self._dealer.deal_against(locked, options, entrant, "ai"), True


async def match_against(db: Connection, match_id: str | None, house: SeatKind) -> str | None:
    """The match, if every seat in it but one is that kind of house seat."""
    header = await store.read_header(db, match_id) if match_id else None
    if header and header.kinds.count(house) == len(header.kinds) - 1:
        return header.id
    return None
