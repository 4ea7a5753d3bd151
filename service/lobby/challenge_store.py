"""Reading and changing the table `challenges`."""

import zlib
from collections.abc import Sequence

import msgspec
from asyncpg import Record

from flipledger.client.documents import ORGANISER, Challenge, ChallengeStatus, Sitter
from flipledger.engine.games import installed_games
from flipledger.engine.terms import Json
from flipledger.events.database import Connection, Database
from flipledger.events.fragments import Fragment, fragment
from flipledger.service.accounts import ERASED_NAME, tag_of
from flipledger.service.careers import decide_rating
from flipledger.service.runtime import Problem, announce, not_found
from flipledger.service.webhooks import ChallengeDeclined, ChallengeExpired, enqueue_webhook


def not_open(challenge: Challenge) -> Problem:
    status, match_id = challenge.status, challenge.match_id
    return Problem(409, f"challenge_{status}", f"the challenge is {status}", match_id=match_id)


def closed(challenge: Challenge, status: ChallengeStatus, match_id: str | None = None) -> Challenge:
    """The challenge as it reads once it has ended, which saves reading it again."""
    version = version_of([], challenge.declined)
    return msgspec.structs.replace(
        challenge, status=status, seated=(), match_id=match_id, version=version, unrated=None
    )


def inviting(player: str) -> str:
    """SQL for the open challenges that await a player's answer, written to match their index."""
    return f"""(status = 'open' AND invited <> '{{}}' AND invited @> ARRAY[{player}::text]
                AND {player} <> ALL(declined))"""


def involving(player: str) -> str:
    """SQL for the challenges that await a player's answer, or at which the player has a seat."""
    return f"""id = ANY(ARRAY(SELECT id FROM challenges WHERE {inviting(player)}
                              UNION SELECT challenge_id FROM waiting WHERE player_id = {player}))"""


def version_of(seated: Sequence[Sitter], declined: Sequence[str]) -> int:
    return zlib.crc32(msgspec.json.encode((seated, declined)))


async def select_challenges(
    db: Database, now_ms: int, condition: str, *values: object
) -> list[Challenge]:
    """These lack `unrated`, which `with_rating_forecast` adds for a player who is to see one."""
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


async def with_rating_forecast(
    db: Database, challenge: Challenge, now_ms: int, viewer: str | None = None
) -> Challenge:
    """Fill in `unrated`: why the match would not be rated if it were dealt now.

    It counts the players who are certain to play, and the viewer if the viewer could accept.
    """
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
    is_by_staff = row["from_player"] == ORGANISER
    return Challenge(
        id=row["id"],
        game=row["game"],
        options=row["options"],
        from_=row["from_player"],
        from_name="The organiser" if is_by_staff else row["from_name"] or ERASED_NAME,
        from_tag=None if is_by_staff else tag_of(row["from_player"]),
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
    return await with_rating_forecast(db, await _select_one(db, now_ms, challenge_id), now_ms)


async def lock_challenge(db: Connection, challenge_id: str, now_ms: int) -> Challenge:
    return await _select_one(db, now_ms, challenge_id, "FOR UPDATE")


async def _select_one(db: Database, now_ms: int, challenge_id: str, lock: str = "") -> Challenge:
    if not (found := await select_challenges(db, now_ms, f"id = $1 {lock}", challenge_id)):
        raise not_found("challenge", challenge_id)
    return found[0]


async def open_challenges(
    db: Database, player: str, now_ms: int, before: str, limit: int
) -> list[Challenge]:
    """The open challenges from or to a player, or at which they sit, newest first."""
    condition = f"{involving('$1')} AND expires_ms > $2 AND id < $3 ORDER BY id DESC LIMIT $4"
    found = await select_challenges(db, now_ms, condition, player, now_ms, before, limit)
    return [await with_rating_forecast(db, challenge, now_ms) for challenge in found]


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
    has_webhook = status == "expired" or (status == "declined" and challenge.keeps_seats)
    if was_open and has_webhook:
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
