"""The table `challenges`."""

import zlib
from collections.abc import Sequence

import msgspec
from asyncpg import Record

from flipledger.audit.signed_play import must_sign
from flipledger.client.documents import ORGANISER, Challenge, ChallengeStatus, Sitter
from flipledger.engine.games import installed_games
from flipledger.engine.terms import Json
from flipledger.events.database import Connection, Database, Pool
from flipledger.events.fragments import Fragment, fragment
from flipledger.service.accounts import ERASED_NAME, keys_of, tag_of
from flipledger.service.careers import decide_rating, lock_careers, read_careers
from flipledger.service.continuity import Heartbeat
from flipledger.service.lobby.waiting import select_waiting, withdraw
from flipledger.service.runtime import Problem, announce, not_found
from flipledger.service.webhooks import ChallengeDeclined, ChallengeExpired, enqueue_webhook

# SQL that the heartbeat adds, to extend open challenges by the length of a new `outage`. One that
# is locked is being accepted or closed, and needs no more time.
EXTENDING_CHALLENGES = """
UPDATE challenges SET expires_ms = expires_ms + until_ms - from_ms FROM outage
WHERE id = ANY(ARRAY(SELECT id FROM challenges WHERE status = 'open' AND expires_ms > from_ms
                     FOR UPDATE SKIP LOCKED))
"""


def not_open(challenge: Challenge) -> Problem:
    status, match_id = challenge.status, challenge.match_id
    return Problem(409, f"challenge_{status}", f"the challenge is {status}", match_id=match_id)


def closed(challenge: Challenge, status: ChallengeStatus, match_id: str | None = None) -> Challenge:
    version = version_of([], challenge.declined)
    return msgspec.structs.replace(
        challenge, status=status, seated=(), match_id=match_id, version=version, unrated=None
    )


def inviting(player: str) -> str:
    """SQL for the open challenges that await a player's answer, in the terms of their index."""
    return f"""(status = 'open' AND invited <> '{{}}' AND invited @> ARRAY[{player}::text]
                AND {player} <> ALL(declined))"""


def version_of(seated: Sequence[Sitter], declined: Sequence[str]) -> int:
    return zlib.crc32(msgspec.json.encode((seated, declined)))


async def select_challenges(
    db: Database, now_ms: int, condition: str, *values: object
) -> list[Challenge]:
    """These lack `unrated`, which `with_forecast` adds for a player who is to see one."""
    rows = await db.fetch(
        f"""SELECT *, (SELECT name FROM players WHERE players.id = from_player) AS from_name,
                   ARRAY(SELECT (seat, player_id::text,
                                 (SELECT name FROM players WHERE players.id = player_id),
                                 tag_of(player_id))
                         FROM waiting WHERE challenge_id = challenges.id) AS seated
            FROM challenges WHERE {condition}""",
        *values,
    )
    return [_challenge(row, now_ms) for row in rows]


async def with_forecast(
    db: Database, challenge: Challenge, now_ms: int, viewer: str | None = None
) -> Challenge:
    """Adds why it would be unrated now, for those sure to play and a viewer who may."""
    game = installed_games().get(challenge.game)
    if not (game and challenge.status == "open" and challenge.options.get("rated")):
        return challenge
    players = {sitter.player_id for sitter in challenge.seated}
    if len(challenge.invited) < challenge.seats or challenge.keeps_seats:
        players.update(challenge.invited)
    if viewer and viewer in (challenge.invited or [viewer]):
        players.add(viewer)
    rating = await decide_rating(db, game, challenge.options, sorted(players), "challenge", now_ms)
    return msgspec.structs.replace(challenge, unrated=None if rating == "rated" else rating)


def _challenge(row: Record, now_ms: int) -> Challenge:
    seated, invited = tuple(Sitter(*it) for it in sorted(row["seated"])), tuple(row["invited"])
    lapsed = row["status"] == "open" and row["expires_ms"] <= now_ms
    from_name, from_tag = row["from_name"] or ERASED_NAME, tag_of(row["from_player"])
    is_kept = row["from_player"] == ORGANISER
    return Challenge(
        id=row["id"],
        game=row["game"],
        options=row["options"],
        from_=row["from_player"],
        from_name="The organiser" if is_kept else from_name,
        from_tag=None if is_kept else from_tag,
        to=invited[0] if len(invited) == 1 else None,
        invited=invited,
        declined=tuple(row["declined"]),
        seats=row["seats"],
        seated=seated,
        rematch_of=row["rematch_of"],
        status="expired" if lapsed else row["status"],
        expires_ms=row["expires_ms"],
        match_id=row["match_id"],
        version=version_of(seated, row["declined"]),
        unrated=None,
        reference=row["reference"],
        tournament_id=row["tournament_id"],
    )


async def find_challenge(db: Database, challenge_id: str, now_ms: int) -> Challenge:
    return await with_forecast(db, await _one(db, now_ms, challenge_id), now_ms)


async def lock_challenge(db: Connection, challenge_id: str, now_ms: int) -> Challenge:
    return await _one(db, now_ms, challenge_id, "FOR UPDATE")


async def _one(db: Database, now_ms: int, challenge_id: str, lock: str = "") -> Challenge:
    if not (found := await select_challenges(db, now_ms, f"id = $1 {lock}", challenge_id)):
        raise not_found("challenge", challenge_id)
    return found[0]


async def open_challenges(
    db: Database, player: str, now_ms: int, before: str, limit: int
) -> list[Challenge]:
    """The open challenges from or to a player, or at which they sit, newest first."""
    condition = f"""id = ANY(ARRAY(SELECT id FROM challenges WHERE {inviting("$1")}
                                   UNION SELECT challenge_id FROM waiting WHERE player_id = $1))
                    AND expires_ms > $2 AND id < $3 ORDER BY id DESC LIMIT $4"""
    found = await select_challenges(db, now_ms, condition, player, now_ms, before, limit)
    return [await with_forecast(db, challenge, now_ms) for challenge in found]


async def close_challenge(
    db: Connection, challenge: Challenge, status: ChallengeStatus, now_ms: int
) -> Challenge:
    """End a locked challenge with no match. Ending it the same way again changes nothing."""
    if challenge.status not in ("open", status):
        raise not_open(challenge)
    seated = await db.fetch(
        "DELETE FROM waiting WHERE challenge_id = $1 RETURNING player_id", challenge.id
    )
    players = tuple(sorted(row[0] for row in seated))
    was_open = await db.fetchval(
        """UPDATE challenges SET (status, showed_up) = ($2, $3) WHERE id = $1 AND status = 'open'
           RETURNING true""",
        *(challenge.id, status, players),
    )
    announce(challenge.id, challenge.from_, *challenge.invited, *players)
    is_news = status == "expired" or (status == "declined" and challenge.keeps_seats)
    if was_open and is_news:
        news = ChallengeExpired if status == "expired" else ChallengeDeclined
        terms = challenge.id, challenge.game, challenge.reference, challenge.invited
        await enqueue_webhook(db, now_ms, news(*terms, players, challenge.declined))
    return closed(challenge, status)


async def decline_invitation(
    db: Connection, challenge: Challenge, player: str, now_ms: int
) -> Challenge:
    """Turn down an invitation to a locked challenge, which ends once it cannot be filled."""
    if challenge.status not in ("open", "declined"):
        raise not_open(challenge)
    if player not in challenge.declined:
        challenge = msgspec.structs.replace(challenge, declined=(*challenge.declined, player))
        await db.execute(
            "UPDATE challenges SET declined = $2 WHERE id = $1", challenge.id, challenge.declined
        )
    if len(challenge.declined) == len(challenge.invited) or challenge.keeps_seats:
        return await close_challenge(db, challenge, "declined", now_ms)
    await leave_seat(db, challenge, player)
    announce(challenge.id, player)
    return await find_challenge(db, challenge.id, now_ms)


async def leave_seat(db: Connection, challenge: Challenge, player: str) -> bool:
    """Give up a seat at somebody else's locked challenge. False if the player has none."""
    left = await db.fetchval(
        "DELETE FROM waiting WHERE player_id = $1 AND challenge_id = $2 RETURNING true",
        player,
        challenge.id,
    )
    if not left and await plays_in(db, player, challenge.match_id):
        raise not_open(challenge)
    if left:
        announce(challenge.id, player)
    return bool(left)


async def plays_in(db: Connection, player: str, match_id: str | None) -> bool:
    query = "SELECT true FROM seats WHERE player_id = $1 AND match_id = $2"
    return bool(await db.fetchval(query, player, match_id))


def inserting_challenge(
    challenge_id: str,
    game: str,
    options: Json,
    maker: str,
    invited: Sequence[str],
    seats: int,
    expires_ms: int,
    *,
    rematch_of: str | None = None,
    reference: str | None = None,
    tournament_id: str | None = None,
) -> Fragment:
    return fragment(
        """made AS (
               INSERT INTO challenges (id, game, options, from_player, invited, seats, expires_ms,
                                       rematch_of, reference, tournament_id, status)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 'open'))""",
        *(challenge_id, game, options, maker, invited, seats, expires_ms, rematch_of, reference),
        tournament_id,
    )


def accepting(challenge_id: str, match_id: str) -> Fragment:
    return fragment(
        """accepted AS (UPDATE challenges SET status = 'accepted', match_id = $2 WHERE id = $1),
           ended AS (DELETE FROM waiting WHERE challenge_id = $1)""",
        challenge_id,
        match_id,
    )


async def expire_challenges(pool: Pool, heartbeat: Heartbeat) -> None:
    """Readers already see these as expired; this tells the waiters and clears the rows."""
    # Not the clock: an outage since the last beat would give these more time.
    now_ms = heartbeat.beat_ms
    async with pool.transaction() as db:
        overdue = "status = 'open' AND expires_ms <= $1 LIMIT 500 FOR UPDATE SKIP LOCKED"
        for challenge in await select_challenges(db, now_ms, overdue, now_ms):
            await close_challenge(db, challenge, "expired", now_ms)


async def empty_lobby(db: Connection) -> None:
    await db.execute("UPDATE challenges SET status = 'cancelled' WHERE status = 'open'")
    await db.execute("DELETE FROM waiting")


async def leave_lobby(db: Connection, player: str, now_ms: int) -> None:
    """End all that a player is waiting for, and all that waits for them."""
    careers = await read_careers(db, player)
    for game in careers:
        await lock_careers(db, game, [player])
    # Both directions in one order, since the other side may be erasing themselves too.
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
        if waiting.signed.key not in keys if waiting.signed else must_sign(waiting.options):
            await withdraw(db, waiting.game, [player], now_ms)
            announce(player, waiting.challenge_id)


async def part_players(db: Connection, player: str, other: str, now_ms: int) -> None:
    """At a challenge that would bring the two together, the one who did not make it leaves."""
    involving = f"""SELECT id FROM challenges WHERE {inviting("$1")}
                    UNION SELECT challenge_id FROM waiting WHERE player_id = $1"""
    condition = f"""id = ANY(ARRAY({involving})) AND status = 'open' AND expires_ms > $2
                    AND from_player <> '{ORGANISER}' ORDER BY id FOR UPDATE"""
    for challenge in await select_challenges(db, now_ms, condition, player, now_ms):
        seated = {sitter.player_id for sitter in challenge.seated}
        leaver = other if challenge.from_ == player else player
        if leaver in challenge.invited and challenge.from_ in (player, other):
            await decline_invitation(db, challenge, leaver, now_ms)
        elif {player, other} <= seated:
            await leave_seat(db, challenge, leaver)
