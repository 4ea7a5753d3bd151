"""Taking players out of the lobby, after a restore or a change to their account."""

from flipledger.audit.signed_play import must_sign
from flipledger.client.documents import ORGANISER
from flipledger.events.database import Connection
from flipledger.service.accounts import keys_of
from flipledger.service.careers import lock_careers, read_careers
from flipledger.service.lobby.challenge_store import (
    decline_invitation,
    inviting,
    involving,
    leave_seat,
    select_challenges,
)
from flipledger.service.lobby.waiting import select_waiting, withdraw
from flipledger.service.runtime import announce


async def empty_lobby(db: Connection) -> None:
    await db.execute("UPDATE challenges SET status = 'cancelled' WHERE status = 'open'")
    await db.execute("DELETE FROM waiting")


async def leave_lobby(db: Connection, player: str, now_ms: int) -> None:
    """Withdraw a player's waiting joins, and decline their invitations."""
    careers = await read_careers(db, player)
    for game in careers:
        await lock_careers(db, game, [player])
    # Sent and received ones are locked in one order, since the other side may be leaving too.
    mine = f"""(status = 'open' AND from_player = $1 OR {inviting("$1")})
               ORDER BY id FOR UPDATE"""
    for challenge in await select_challenges(db, now_ms, mine, player):
        if challenge.status == "open" and player in challenge.invited:
            await decline_invitation(db, challenge, player, now_ms)
    for game in careers:
        await withdraw(db, game, [player], now_ms)


async def withdraw_unsigned(db: Connection, player: str, now_ms: int) -> None:
    """After a change of keys, end the waiting joins that now lack the signature of one."""
    for game in await read_careers(db, player):
        await lock_careers(db, game, [player])
    keys = await keys_of(db, player)
    for waiting in await select_waiting(db, "player_id = $1", player):
        signed = waiting.signed
        lacks_signature = signed.key not in keys if signed else must_sign(waiting.options)
        if lacks_signature:
            await withdraw(db, waiting.game, [player], now_ms)
            announce(player, waiting.challenge_id)


async def separate_players(db: Connection, player: str, other: str, now_ms: int) -> None:
    """At a challenge that would bring the two together, the one who did not make it leaves."""
    condition = f"""{involving("$1")} AND status = 'open' AND expires_ms > $2
                    AND from_player <> '{ORGANISER}' ORDER BY id FOR UPDATE"""
    for challenge in await select_challenges(db, now_ms, condition, player, now_ms):
        seated = {sitter.player_id for sitter in challenge.seated}
        leaver = other if challenge.from_ == player else player
        if leaver in challenge.invited and challenge.from_ in (player, other):
            await decline_invitation(db, challenge, leaver, now_ms)
        elif {player, other} <= seated:
            await leave_seat(db, challenge, leaver)
