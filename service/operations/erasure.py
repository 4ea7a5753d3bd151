"""Erasing a player's personal data from every feature, in one transaction."""

from flipledger.audit.leaves import ErasureLeaf
from flipledger.events import unsettled
from flipledger.events.database import Pool
from flipledger.service import accounts, competitions
from flipledger.service.careers import change_boards, read_careers, relist
from flipledger.service.lobby import leave_lobby
from flipledger.service.log import add_key_leaf
from flipledger.service.matches import Matches
from flipledger.service.runtime import Clock, announce, log_errors
from flipledger.service.trail import blank_entries_about
from flipledger.service.webhooks import PlayerErased, enqueue_webhook


async def erase(pool: Pool, clock: Clock, matches: Matches, player: str) -> None:
    async with pool.transaction() as db:
        await competitions.forget_entries(db, player)
        await change_boards(db)
        await accounts.erase_player(db, player)
        await relist(db, player)
        await leave_lobby(db, player, clock())
        await add_key_leaf(db, ErasureLeaf(clock(), player))
        await blank_entries_about(db, player)
        await enqueue_webhook(db, clock(), PlayerErased(player))
        careers = await read_careers(db, player)
        open_matches = [career.open_match for career in careers.values() if career.open_match]
        await unsettled.make_due(db, open_matches)
        announce(player, *open_matches)
    # Reading a match hands the seat to the Keeper and drops the name. If this fails, the timers do.
    with log_errors("hand_over"):
        for match_id in open_matches:
            await matches.read(match_id, None)
