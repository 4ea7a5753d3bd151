"""Stored draws: packs and drops, and who got each card."""

from dataclasses import dataclass

from flipledger.audit.draws import Draw
from flipledger.audit.leaves import ClaimLeaf
from flipledger.client import documents
from flipledger.client.documents import DrawnCard
from flipledger.engine.shop import Offer
from flipledger.engine.terms import Rejected
from flipledger.events.database import Connection, Database
from flipledger.service.collection import first_owners, mint
from flipledger.service.log import add_leaf
from flipledger.service.runtime import Problem, not_found


@dataclass(frozen=True, slots=True)
class StoredDraw:
    draw: Draw
    note: str
    leaf: int
    open_until_ms: int | None


async def select_draws(db: Database, condition: str, *values: object) -> list[StoredDraw]:
    rows = await db.fetch(f"SELECT note, leaf, open_until_ms FROM draws WHERE {condition}", *values)
    return [StoredDraw(Draw.read(row["note"]), *row) for row in rows]


async def find_draw(db: Database, draw_id: str) -> StoredDraw:
    found = await select_draws(db, "id = $1", draw_id)
    if not found:
        raise not_found("draw", draw_id)
    return found[0]


async def show_draws(db: Database, *draws: StoredDraw) -> list[documents.Draw]:
    owners = await first_owners(db, [copy for stored in draws for copy in stored.draw.copies])

    def show(it: Draw, open_until_ms: int | None) -> documents.Draw:
        cards = [DrawnCard(copy.card, copy.id, owners.get(copy.id)) for copy in it.copies]
        bought = it.offer, it.player, it.ticket.counter, it.price
        return documents.Draw(it.id, it.game, *bought, it.at_ms, open_until_ms, cards)

    return [show(stored.draw, stored.open_until_ms) for stored in draws]


async def ready_ms(db: Database, game: str, player: str, offer: Offer) -> int:
    last_ms = await db.fetchval(
        "SELECT max(at_ms) FROM draws WHERE player_id = $1 AND game = $2 AND offer = $3",
        player,
        game,
        offer.id,
    )
    return offer.ready_ms(last_ms)


async def is_claimable(
    db: Connection, drop: StoredDraw, index: int, player: str, now_ms: int
) -> bool:
    """False if this locked player has claimed the card already. Refused if they cannot."""
    if drop.open_until_ms is None:
        raise Rejected("not_a_drop", "that draw is a pack, and its cards are its buyer's")
    if index >= len(drop.draw.copies):
        raise Rejected("invalid_body", f"body.index: the drop has {len(drop.draw.copies)} cards")
    copy = drop.draw.copies[index]
    owner = (await first_owners(db, [copy])).get(copy.id)
    if owner not in (None, player):
        raise _already_claimed()
    if owner is None and now_ms >= drop.open_until_ms:
        raise Problem(409, "drop_closed", "the time to claim from this drop is over")
    return owner is None


async def claim_card(
    db: Connection, drop: StoredDraw, index: int, player: str, now_ms: int
) -> None:
    # The copy's id is fixed by the draw, so its primary key picks the one claimant.
    copy = drop.draw.copies[index]
    if not await mint(db, drop.draw.game, player, [copy], "drop", now_ms):
        raise _already_claimed()
    await add_leaf(db, ClaimLeaf(now_ms, drop.draw.game, player, copy))


def _already_claimed() -> Problem:
    return Problem(409, "already_claimed", "somebody else claimed that card first")


async def bought_with(db: Connection, game: str, player: str, ticket: int) -> StoredDraw | None:
    condition = "player_id = $1 AND game = $2 AND ticket = $3::bigint"
    return next(iter(await select_draws(db, condition, player, game, ticket)), None)


async def insert_draw(db: Connection, stored: StoredDraw) -> None:
    it = stored.draw
    await db.execute(
        """INSERT INTO draws (id, player_id, game, ticket, offer, at_ms, open_until_ms, note, leaf)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)""",
        *(it.id, it.player, it.game, it.ticket.counter, it.offer, it.at_ms),
        *(stored.open_until_ms, stored.note, stored.leaf),
    )


async def open_drops(
    db: Database, game: str, now_ms: int, before: str, limit: int
) -> list[StoredDraw]:
    condition = "game = $1 AND open_until_ms > $2 AND id < $3 ORDER BY id DESC LIMIT $4"
    return await select_draws(db, condition, game, now_ms, before, limit)
