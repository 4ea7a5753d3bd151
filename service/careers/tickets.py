"""Tickets: committed seeds. Matches spend one sequence of them, and the shop's draws another."""

import secrets
from collections.abc import Sequence

from flipledger.audit.leaves import FirstTicketLeaf, RetiredTicketLeaf, TicketKind
from flipledger.audit.tickets import SEED_BYTES, ticket_for
from flipledger.engine.inputs import Ticket
from flipledger.events.database import Connection, Pool
from flipledger.events.fragments import Fragment, fragment
from flipledger.events.store import Header
from flipledger.service.careers.store import Career
from flipledger.service.log import add_leaf
from flipledger.service.runtime import Clock

_TICKET_TABLES: dict[TicketKind, str] = {"matches": "tickets", "draws": "draw_tickets"}
_BATCH = 500


def spending_tickets(
    match: Header,
    careers: Sequence[Career],
    fresh_seeds: Sequence[bytes],
    challenge_id: str | None,
    found_until_ms: int | None,
) -> Fragment:
    return fragment(
        """spent AS (
               INSERT INTO seats (player_id, ticket, game, match_id, challenge_id)
               SELECT *, $3, $4::text, $5::text FROM unnest($1::text[], $2::int[])
           ), next AS (
               UPDATE tickets
               SET counter = counter + 1, seed = ($6::bytea[])[array_position($1, player_id::text)]
               WHERE player_id = ANY($1) AND game = $3
           ), seated AS (
               UPDATE careers SET open_match = $4, last_match = $4, found_until_ms = $7
               WHERE player_id = ANY($1) AND game = $3)""",
        [career.player_id for career in careers],
        [career.counter for career in careers],
        match.game,
        match.id,
        challenge_id,
        fresh_seeds,
        found_until_ms,
    )


async def draw_ticket(db: Connection, game: str, player: str, now_ms: int) -> tuple[int, bytes]:
    """The counter and seed of a locked player's draw ticket, which is made if they have none."""
    row = await db.fetchrow(
        "SELECT counter, seed FROM draw_tickets WHERE player_id = $1 AND game = $2", player, game
    )
    if row:
        return row["counter"], row["seed"]
    seed = secrets.token_bytes(SEED_BYTES)
    await db.execute("INSERT INTO draw_tickets VALUES ($1, $2, 1, $3)", player, game, seed)
    await add_leaf(db, FirstTicketLeaf(now_ms, game, player, "draws", ticket_for(1, seed)))
    return 1, seed


async def next_draw_ticket(db: Connection, game: str, player: str, spent: int) -> Ticket:
    seed = secrets.token_bytes(SEED_BYTES)
    await db.execute(
        "UPDATE draw_tickets SET counter = $3, seed = $4 WHERE player_id = $1 AND game = $2",
        player,
        game,
        spent + 1,
        seed,
    )
    return ticket_for(spent + 1, seed)


async def retire_tickets(pool: Pool, clock: Clock, buys: TicketKind) -> int:
    """Replace every unspent ticket of a kind, and return how many there were."""
    table, count = _TICKET_TABLES[buys], 0
    after = "", ""
    while True:
        async with pool.transaction() as db:
            rows = await db.fetch(
                f"""SELECT player_id, game, counter, seed FROM {table}
                    WHERE (player_id, game) > ($1, $2) ORDER BY 1, 2 LIMIT $3 FOR UPDATE""",
                *after,
                _BATCH,
            )
            for player, game, counter, seed in rows:
                fresh = secrets.token_bytes(SEED_BYTES)
                await db.execute(
                    f"""UPDATE {table} SET counter = $3, seed = $4
                        WHERE player_id = $1 AND game = $2""",
                    player,
                    game,
                    counter + 1,
                    fresh,
                )
                old, new = ticket_for(counter, seed), ticket_for(counter + 1, fresh)
                await add_leaf(db, RetiredTicketLeaf(clock(), game, player, buys, old, new))
                after = player, game
        count += len(rows)
        if len(rows) < _BATCH:
            return count
