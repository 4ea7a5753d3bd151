"""A player's one waiting join for a game: in the queue, or at a challenge."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from flipledger.audit.card_sets import PublishedSet
from flipledger.engine.inputs import SignedJoin
from flipledger.engine.outcome import Copy
from flipledger.engine.terms import Json, Options, Seat
from flipledger.events.canonical import canonical
from flipledger.events.database import Connection, Database, Pool
from flipledger.events.fragments import Fragment, fragment
from flipledger.service.accounts import PRESENT_FOR_MS
from flipledger.service.careers import Career, forgetting_found_match
from flipledger.service.observations import Count, Observation, observe
from flipledger.service.runtime import announce
from flipledger.service.webhooks import ChallengeExpired, enqueue_webhook

# SQL that the token check adds, to mark waiting players present. It supplies the players as `who`
# and the time as $2. A lapsed place in the queue stays lapsed, but a challenge's seat does not.
MARKING_PRESENT = f"""
here AS MATERIALIZED (
    SELECT player_id, game FROM waiting JOIN who USING (player_id)
    WHERE seen_ms < $2::bigint - 250
      AND (challenge_id IS NOT NULL OR seen_ms > $2 - {PRESENT_FOR_MS})
    FOR UPDATE OF waiting SKIP LOCKED
), marked AS (
    UPDATE waiting SET seen_ms = $2 FROM here
    WHERE (waiting.player_id, waiting.game) = (here.player_id, here.game)
)"""


@dataclass(frozen=True, slots=True)
class Entrant:
    """A join that has passed every check, under its player's lock."""

    career: Career
    # The set that it was checked against, and is dealt under even if another is published first.
    cards: PublishedSet
    # The entry as the player gave it, and as the game completed it from their collection.
    asked: Json
    entry: Json
    staked: tuple[Copy, ...]
    # The join named no entry, so it brings whichever the player last saved.
    follows_saved: bool
    entropy: str = ""
    signed: SignedJoin | None = None
    # The keys that may sign the seat's moves, if the join is signed.
    keys: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Waiting:
    player_id: str
    game: str
    challenge_id: str | None
    seat: Seat
    options: Json
    entry: Json
    entropy: str
    rating: int
    since_ms: int
    seen_ms: int
    keeper_offered: bool = False
    follows_saved: bool = False
    signed: SignedJoin | None = None

    def is_present(self, now_ms: int) -> bool:
        return now_ms - self.seen_ms < PRESENT_FOR_MS

    def is_queued(self, now_ms: int) -> bool:
        return self.challenge_id is None and self.is_present(now_ms)

    def waited_s(self, now_ms: int) -> float:
        return max(0, now_ms - self.since_ms) / 1000

    def is_same_join(self, options: Options, entrant: Entrant) -> bool:
        stored = self.options, self.entry, self.entropy
        return canonical(stored) == canonical((options, entrant.asked, entrant.entropy))


async def select_waiting(db: Database, condition: str, *values: object) -> list[Waiting]:
    rows = await db.fetch(f"SELECT * FROM waiting WHERE {condition}", *values)
    return msgspec.convert([dict(row) for row in rows], list[Waiting])


async def begin_waiting(
    db: Connection,
    entrant: Entrant,
    options: Options,
    at: tuple[str, Seat] | None,
    now_ms: int,
    replacing: Waiting | None,
) -> list[Fragment]:
    """End the join that a locked player had, and return the writes that put this in its place.

    `at` is a challenge and a seat at it, or None for the queue.
    """
    career = entrant.career
    if replacing and at and replacing.challenge_id == at[0]:
        # The player is only changing seats. `withdraw` would cancel a challenge that they made.
        query = "DELETE FROM waiting WHERE player_id = $1 AND game = $2"
        await db.execute(query, career.player_id, career.game)
    elif replacing:
        await withdraw(db, career.game, [career.player_id], now_ms)
    announce(career.player_id)
    waits = fragment(
        """waits AS (
               INSERT INTO waiting (player_id, game, challenge_id, seat, options, entry, entropy,
                                    rating, since_ms, seen_ms, follows_saved, signed)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $9, $10, $11))""",
        career.player_id,
        career.game,
        *(at or (None, 0)),
        options,
        entrant.asked,
        entrant.entropy,
        career.rating,
        now_ms,
        entrant.follows_saved,
        entrant.signed,
    )
    return [waits] if career.found_until_ms is None else [waits, forgetting_found_match(career)]


async def update_entry(db: Connection, entrant: Entrant) -> None:
    """Give a locked player's waiting join this entry and signature. The join keeps its place."""
    await db.execute(
        """UPDATE waiting SET entry = $3, follows_saved = $4, signed = $5
           WHERE player_id = $1 AND game = $2""",
        entrant.career.player_id,
        entrant.career.game,
        entrant.asked,
        entrant.follows_saved,
        entrant.signed,
    )


async def count_keeper_offer(db: Connection, waiting: Waiting) -> None:
    """Count an offer of the Keeper once for each wait, whichever node notices it first."""
    if await db.fetchval(
        """UPDATE waiting SET keeper_offered = true
           WHERE (player_id, game, since_ms) = ($1, $2, $3) AND NOT keeper_offered
           RETURNING true""",
        waiting.player_id,
        waiting.game,
        waiting.since_ms,
    ):
        await observe(db, Observation(waiting.game, [Count("keeper_offers")]))


async def count_keeper_offers(pool: Pool, waiting_since_ms: int) -> None:
    due = "challenge_id IS NULL AND since_ms <= $1 AND NOT keeper_offered"
    for waiting in await select_waiting(pool, due, waiting_since_ms):
        async with pool.transaction() as db:
            await count_keeper_offer(db, waiting)


def leaving_queue(game: str, players: Sequence[str]) -> Fragment:
    return fragment(
        "paired AS (DELETE FROM waiting WHERE game = $1 AND player_id = ANY($2::text[]))",
        game,
        players,
    )


async def withdraw(db: Connection, game: str, players: Sequence[str], now_ms: int) -> None:
    """End these players' waiting. An open challenge that one of them made is cancelled."""
    closed = await db.fetch(
        """UPDATE challenges
           SET status = CASE WHEN expires_ms > $3 THEN 'cancelled' ELSE 'expired' END
           WHERE status = 'open' AND game = $1 AND from_player = ANY($2::text[])
           RETURNING id, invited, declined, status""",
        game,
        players,
        now_ms,
    )
    ended = await db.fetch(
        """DELETE FROM waiting
           WHERE (game = $1 AND player_id = ANY($2::text[])) OR challenge_id = ANY($3::text[])
           RETURNING player_id, challenge_id""",
        game,
        players,
        [row["id"] for row in closed],
    )
    for challenge_id, invited, declined, status in closed:
        if status == "expired":
            seated = tuple(sorted(player for player, at in ended if at == challenge_id))
            news = ChallengeExpired(challenge_id, game, None, invited, seated, declined)
            await enqueue_webhook(db, now_ms, news)
    announce(*(player for row in closed for player in row["invited"]))
    announce(*(topic for row in ended if row["challenge_id"] for topic in row))
