"""Prizes: checked with the terms, awarded at the end, and then paid one player at a time."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Annotated

import msgspec

from flipledger.audit.competitions.prizes import Prize
from flipledger.audit.leaves import PrizeLeaf
from flipledger.client.competition_documents import Award
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.outcome import Copy
from flipledger.engine.shop import Money
from flipledger.engine.terms import Rejected
from flipledger.events.database import LONG_TIMEOUT_S, Connection, Database, Pool
from flipledger.service.accounts import names_of
from flipledger.service.careers import lock_careers
from flipledger.service.collection import MAX_AMOUNT, mint, pay
from flipledger.service.log import add_leaf
from flipledger.service.observations import Count, Observation, observe
from flipledger.service.runtime import (
    NEWEST,
    Clock,
    Page,
    announce,
    id_pattern,
    matching,
    new_id,
    not_found,
)
from flipledger.service.webhooks import PrizePaid, enqueue_webhook

Prizes = Annotated[tuple[Prize, ...], msgspec.Meta(max_length=20)]
AwardsPage = Page[Annotated[str, matching(id_pattern("[st]"))]]


class Awards(msgspec.Struct):
    prizes: list[Award]
    next_cursor: str | None


def check_prizes(rules: AnyRuleset, prizes: Sequence[Prize]) -> None:
    for number, prize in enumerate(prizes):
        where = f"body.prizes[{number}]"
        if prize.from_place > prize.to_place:
            raise Rejected("invalid_body", f"{where}: `from_place` is past `to_place`")
        if not (prize.cards or prize.money):
            raise Rejected("invalid_body", f"{where}: give `cards`, `money` or both")
        if unknown := [card for card in prize.cards if card not in rules.cards.ids]:
            raise Rejected("unknown_card", f"{where}: the card set has no card {unknown[0]!r}")
        if prize.money and prize.money.currency not in rules.shop.currencies:
            raise Rejected("unknown_currency", f"{where}: there is no {prize.money.currency!r}")
        if prize.money and not 1 <= prize.money.amount <= MAX_AMOUNT:
            raise Rejected("invalid_body", f"{where}.money.amount: from 1 to {MAX_AMOUNT}")
    for better, worse in pairwise(sorted(prizes, key=lambda prize: prize.from_place)):
        if worse.from_place <= better.to_place:
            raise Rejected("invalid_body", f"body.prizes: two are for place {worse.from_place}")


async def award(
    db: Connection,
    competition_id: str,
    game: str,
    prizes: Sequence[Prize],
    places: Mapping[str, int],
) -> None:
    """Record the prizes owed to those who are not suspended or erased. Freeze the boards first."""
    await db.execute(
        """INSERT INTO prizes SELECT $1, player_id, $2, place, cards, money
           FROM unnest($3::text[], $4::integer[]) AS placed (player_id, place)
           JOIN jsonb_to_recordset($5) AS (from_place int, to_place int, cards text[], money jsonb)
             ON place BETWEEN from_place AND to_place
           WHERE NOT EXISTS (SELECT FROM players
                             WHERE id = player_id AND (suspended OR name IS NULL))""",
        *(competition_id, game, list(places), list(places.values()), prizes),
        timeout=LONG_TIMEOUT_S,
    )


async def pay_prizes(pool: Pool, clock: Clock) -> None:
    while await pool.fetchval("SELECT true FROM prizes WHERE paid_ms IS NULL LIMIT 1"):
        async with pool.transaction() as db:
            if not await _pay_one(db, clock):
                return


async def _pay_one(db: Connection, clock: Clock) -> bool:
    row = await db.fetchrow(
        """UPDATE prizes SET paid_ms = $1 WHERE (competition_id, player_id) = (
               SELECT competition_id, player_id FROM prizes WHERE paid_ms IS NULL
               ORDER BY competition_id, place LIMIT 1 FOR UPDATE SKIP LOCKED)
           RETURNING competition_id, player_id, game, place, cards, money""",
        clock(),
    )
    if row is None:
        return False
    competition, player, game, place, cards, amount = row
    await lock_careers(db, game, [player])
    now_ms, money = clock(), Money(**amount) if amount else None
    grant_id = new_id("g", now_ms)
    copies = tuple(Copy(f"{grant_id}.{number}", card) for number, card in enumerate(cards))
    await mint(db, game, player, copies, "prize", now_ms)
    if money:
        await pay(db, game, player, money, "prize", now_ms, source=competition)
    await add_leaf(db, PrizeLeaf(now_ms, competition, game, player, place, copies, money))
    await enqueue_webhook(db, now_ms, PrizePaid(competition, game, player, place, copies, money))
    await observe(db, Observation(game, [Count("prizes_paid")]))
    announce(player)
    return True


async def awards_of(db: Database, player: str, page: AwardsPage) -> Awards:
    if not await names_of(db, [player]):
        raise not_found("player", player)
    rows = await db.fetch(
        """SELECT prizes.*, coalesce(seasons.name, tournaments.name) AS name FROM prizes
           LEFT JOIN seasons ON seasons.id = competition_id
           LEFT JOIN tournaments ON tournaments.id = competition_id
           WHERE player_id = $1 AND substr(competition_id, 3) < $2
           ORDER BY substr(competition_id, 3) DESC LIMIT $3""",
        *(player, page.cursor[2:] if page.cursor else NEWEST, page.limit + 1),
    )
    won = [msgspec.convert(dict(row), Award) for row in rows]
    return Awards(*page.cut(won, lambda each: each.competition_id))
