"""A player's career in one game. Its row is the lock on their tickets, copies and balances."""

import secrets
from collections.abc import Sequence

import msgspec

from flipledger.audit.leaves import FirstTicketLeaf
from flipledger.audit.ratings import FIRST_RATING
from flipledger.audit.standings import CareerTotals
from flipledger.audit.tickets import SEED_BYTES, ticket_for
from flipledger.engine.inputs import Ticket
from flipledger.engine.terms import Json
from flipledger.events.database import Connection, Database
from flipledger.events.fragments import Fragment, fragment
from flipledger.events.store import Header
from flipledger.service.log import add_leaf


class Career(msgspec.Struct, frozen=True):
    player_id: str
    game: str
    open_match: str | None
    last_match: str | None
    unwatched_match: str | None
    found_until_ms: int | None
    relief_day: int | None
    house_keeps_day: int | None
    house_keeps: int
    rating: int
    wins: int
    losses: int
    draws: int
    calls_made: int
    calls_right: int
    tallies: dict[str, dict[str, int]]
    progress: Json | None
    saved_entry: Json | None
    counter: int
    seed: bytes
    name: str | None

    @property
    def ticket(self) -> Ticket:
        return ticket_for(self.counter, self.seed)

    @property
    def totals(self) -> CareerTotals:
        return msgspec.convert(self, CareerTotals, from_attributes=True)


_COLUMNS = ", ".join(field for field in Career.__struct_fields__ if field != "name")
# The name comes from a subquery, so that FOR UPDATE does not lock the row of `players`.
_SELECT = f"""SELECT {_COLUMNS}, (SELECT name FROM players WHERE id = player_id) AS name
              FROM careers JOIN tickets USING (player_id, game)"""
# Locks and selects the careers in the game $1 of the players $2, as the fields of a Career.
LOCKING_CAREERS = f"""{_SELECT} WHERE game = $1 AND player_id = ANY($2::text[])
                      ORDER BY player_id FOR UPDATE"""


async def lock_careers(db: Connection, game: str, players: Sequence[str]) -> dict[str, Career]:
    """Take all the players of a transaction in this one call: id order is what avoids deadlock."""
    rows = await db.fetch(LOCKING_CAREERS, game, players)
    return {row["player_id"]: Career(*row) for row in rows}


async def read_careers(db: Database, player: str) -> dict[str, Career]:
    rows = await db.fetch(f"{_SELECT} WHERE player_id = $1 ORDER BY game", player)
    return {row["game"]: Career(*row) for row in rows}


async def create_career(db: Connection, game: str, player: str, now_ms: int) -> bool:
    """Create a career with its first ticket. False if the player has one already.

    It waits for any change to the account, because that change cannot have locked the new career.
    """
    seed = secrets.token_bytes(SEED_BYTES)
    is_new = await db.fetchval(
        """WITH career AS (
               INSERT INTO careers (player_id, game, rating, barred)
               SELECT id, $2, $3, suspended OR name IS NULL FROM players WHERE id = $1
               FOR SHARE ON CONFLICT DO NOTHING RETURNING player_id, game
           )
           INSERT INTO tickets (player_id, game, counter, seed)
           SELECT player_id, game, 1, $4 FROM career RETURNING true""",
        player,
        game,
        FIRST_RATING,
        seed,
    )
    if is_new:
        await add_leaf(db, FirstTicketLeaf(now_ms, game, player, "matches", ticket_for(1, seed)))
    return bool(is_new)


async def update_career(db: Connection, career: Career, **changes: object) -> Career:
    """Set some fields of a locked career, and return it as it then is."""
    changed = msgspec.structs.replace(career, **changes)
    columns = ", ".join(f"{name} = ${number}" for number, name in enumerate(changes, 3))
    query = f"UPDATE careers SET {columns} WHERE player_id = $1 AND game = $2"
    await db.execute(query, career.player_id, career.game, *changes.values())
    return changed


def forgetting_found_match(career: Career) -> Fragment:
    """The player waits anew, so the queue stops reporting the match that it last found."""
    return fragment(
        """moved_on AS (
               UPDATE careers SET found_until_ms = NULL
               WHERE player_id = $1::text AND game = $2 AND found_until_ms IS NOT NULL)""",
        career.player_id,
        career.game,
    )


async def clear_unwatched(db: Database, player: str, match: Header) -> None:
    query = """UPDATE careers SET unwatched_match = NULL
               WHERE player_id = $1 AND game = $2 AND unwatched_match = $3"""
    await db.execute(query, player, match.game, match.id)


async def free_players(db: Connection, header: Header) -> None:
    await db.execute(
        """UPDATE careers SET open_match = NULL WHERE game = $1 AND player_id IN (
               SELECT player_id FROM careers
               WHERE game = $1 AND player_id = ANY($2::text[]) AND open_match = $3
               ORDER BY player_id FOR UPDATE)""",
        header.game,
        header.players,
        header.id,
    )
