"""The daily sums that limit rated play. Callers hold the players' locks."""

from collections.abc import Mapping, Sequence

from flipledger.audit.rating_limits import DailySum, added_to, additions, keys_of, rating_for
from flipledger.audit.receipts import Receipt
from flipledger.engine.games import Game
from flipledger.engine.terms import Json
from flipledger.events.database import Database
from flipledger.events.records import Origin, Rating
from flipledger.service.runtime import utc_day


async def decide_rating(
    db: Database, game: Game, options: Json, players: Sequence[str], origin: Origin, now_ms: int
) -> Rating | None:
    """Whether these people's match would be rated now, or None if it does not ask to be."""
    return (await decide_ratings(db, game, options, [players], origin, now_ms))[0]


async def decide_ratings(
    db: Database,
    game: Game,
    options: Json,
    tables: Sequence[Sequence[str]],
    origin: Origin,
    now_ms: int,
) -> list[Rating | None]:
    if not options.get("rated"):
        return [None for _ in tables]
    if not game.current.may_rate(options):
        return ["options" for _ in tables]
    sums = await _read(db, game.id, [key for players in tables for key in keys_of(players)])
    return [rating_for(players, origin, sums, utc_day(now_ms)) for players in tables]


async def count_results(db: Database, game: str, rated: Sequence[tuple[Receipt, Origin]]) -> None:
    keys = [key for receipt, origin in rated for key in additions(receipt, origin)]
    await _save(db, game, _after(await _read(db, game, keys), rated))


async def rebuild_sums(
    db: Database, game: str, player: str, rated: Sequence[tuple[Receipt, Origin]]
) -> int:
    """Recompute the sums whose key begins with this player, and count those that were wrong."""
    due = {key: total for key, total in _after({}, rated).items() if key.startswith(player)}
    # A key is ids joined by spaces, and "!" follows the space, so this range is that prefix.
    rows = await db.fetch(
        """DELETE FROM rating_counts WHERE game = $1 AND players >= $2 AND players < $2 || '!'
           RETURNING players, day, total""",
        game,
        player,
    )
    await _save(db, game, due)
    found = {key: (day, total) for key, day, total in rows}
    return sum(found.get(key) != due.get(key) for key in found | due)


def _after(
    sums: dict[str, DailySum], rated: Sequence[tuple[Receipt, Origin]]
) -> dict[str, DailySum]:
    for receipt, origin in rated:
        for key, amount in additions(receipt, origin).items():
            sums[key] = added_to(sums.get(key), amount, utc_day(receipt.settled_ms))
    return sums


async def _read(db: Database, game: str, keys: Sequence[str]) -> dict[str, DailySum]:
    query = """SELECT players, day, total FROM rating_counts
               WHERE game = $1 AND players = ANY($2::text[])"""
    return {key: (day, total) for key, day, total in await db.fetch(query, game, keys)}


async def _save(db: Database, game: str, sums: Mapping[str, DailySum]) -> None:
    await db.execute(
        """INSERT INTO rating_counts SELECT $1, * FROM unnest($2::text[], $3::int[], $4::int[])
           ON CONFLICT (game, players) DO UPDATE SET day = excluded.day, total = excluded.total""",
        game,
        list(sums),
        [day for day, _ in sums.values()],
        [total for _, total in sums.values()],
    )
