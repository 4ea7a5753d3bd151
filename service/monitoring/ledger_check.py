"""Checks that copies are conserved, by comparing each with the ledger, a slice at a time."""

import msgspec

from flipledger.events.database import Database, Pool
from flipledger.service.runtime import Clock

SLICE = 2000
REST_MS = 60_000

# `copies` and `ledger` change in the same transactions, so within one statement they must agree.
# Both tables bound the slice, because either may have lost any number of rows. The bound '~' sorts
# after every id, and so marks the last slice.
_SLICE = """
WITH bound AS (
    SELECT least((SELECT id FROM copies WHERE id > $1 ORDER BY id OFFSET $2 - 1 LIMIT 1),
                 (SELECT copy FROM ledger WHERE copy > $1 ORDER BY copy OFFSET $2 - 1 LIMIT 1),
                 '~') AS last
), steps AS (
    SELECT *, step = row_number() OVER path AND (step = 1 OR
              (from_player, card) IS NOT DISTINCT FROM
              (lag(to_player) OVER path, lag(card) OVER path)) AS follows
    FROM ledger WHERE copy > $1 AND copy <= (SELECT last FROM bound)
    WINDOW path AS (PARTITION BY copy ORDER BY step)
), due AS (
    SELECT DISTINCT ON (copy) *, bool_and(follows) OVER (PARTITION BY copy) AS unbroken
    FROM steps ORDER BY copy, step DESC
), held AS (
    SELECT * FROM copies WHERE id > $1 AND id <= (SELECT last FROM bound)
), stock AS (
    SELECT coalesce(held.game, due.game) AS game,
           count(owner) AS with_players,
           count(id) - count(owner) AS with_house,
           count(*) FILTER (WHERE (owner, held.step, held.card, true)
                            IS DISTINCT FROM (to_player, due.step, due.card, unbroken))
               AS unaccounted
    FROM held FULL JOIN due ON id = copy GROUP BY 1
)
SELECT last, (SELECT jsonb_object_agg(game, to_jsonb(stock)) FROM stock) FROM bound
"""


class Stock(msgspec.Struct, frozen=True):
    """`unaccounted` copies are missing, or are not where the ledger's steps lead."""

    with_players: int = 0
    with_house: int = 0
    unaccounted: int = 0

    def __add__(self, other: "Stock") -> "Stock":
        return Stock(
            self.with_players + other.with_players,
            self.with_house + other.with_house,
            self.unaccounted + other.unaccounted,
        )


async def check_a_slice(pool: Pool, clock: Clock) -> None:
    async with pool.transaction() as db:
        row = await db.fetchrow(
            """SELECT after_copy, so_far FROM stocktake
               WHERE finished_ms IS NULL OR finished_ms <= $1 FOR UPDATE SKIP LOCKED""",
            clock() - REST_MS,
        )
        if row is None:
            return
        last, found = (await db.fetch(_SLICE, row["after_copy"], SLICE))[0]
        so_far = _by_game(row["so_far"])
        for game, stock in _by_game(found).items():
            so_far[game] = so_far.get(game, Stock()) + stock
        if last != "~":
            await db.execute("UPDATE stocktake SET after_copy = $1, so_far = $2", last, so_far)
        else:
            await db.execute(
                """UPDATE stocktake
                   SET after_copy = '', so_far = '{}', finished = $1, finished_ms = $2""",
                so_far,
                clock(),
            )


async def last_ledger_check(db: Database) -> tuple[dict[str, Stock], int | None]:
    """Each game's stock at the last full check, and that check's time.

    Unaccounted copies that the check in progress has found are reported without waiting for it.
    """
    so_far, finished, at_ms = (
        await db.fetch("SELECT so_far, finished, finished_ms FROM stocktake")
    )[0]
    stocks = _by_game(finished)
    for game, partial in _by_game(so_far).items():
        stock = stocks.get(game, Stock())
        if partial.unaccounted > stock.unaccounted:
            stocks[game] = msgspec.structs.replace(stock, unaccounted=partial.unaccounted)
    return stocks, at_ms


def _by_game(stored: object) -> dict[str, Stock]:
    return msgspec.convert(stored or {}, dict[str, Stock])
