"""A game's shop: its offers and odds, packs, drops, and currencies."""

from typing import Annotated

import msgspec

from flipledger.audit import bundles
from flipledger.client import documents
from flipledger.client.documents import Balances, Shelf
from flipledger.client.shapes import shaped_like
from flipledger.engine.shop import Money
from flipledger.engine.terms import Data, Json
from flipledger.events.database import Pool
from flipledger.service.api.access import Access
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.catalog import CardSets, game_at, offered_at
from flipledger.service.collection import Amount
from flipledger.service.lobby import read_entropy
from flipledger.service.log import Sequencer
from flipledger.service.runtime import NEWEST, Clock, Id, Page, id_pattern, matching
from flipledger.service.settings import Settings
from flipledger.service.shop import Shops, find_draw, open_drops, show_draws

routes = Routes("Shop")


class Order(Data, frozen=True):
    """`entropy` and `ticket` are as in a join, but the ticket is the shop's."""

    offer: str
    entropy: str | None = None
    ticket: Annotated[int, msgspec.Meta(ge=1)] | None = None


class Claim(Data, frozen=True):
    index: Annotated[int, msgspec.Meta(ge=0)]


class Trade(Data, frozen=True):
    currency: str
    amount: Amount


class Drops(msgspec.Struct):
    drops: list[documents.Draw]
    next_cursor: str | None


DropsPage = Page[Annotated[str, matching(id_pattern("d"))]]


@routes.get("/v1/games/{game}/shop", Access.ANYONE)
async def get_shop(request: RequestContext, shops: Shops, settings: Settings, game: Id) -> Shelf:
    """List a game's offers, with their prices and odds. Most games offer nothing."""
    return await shops.show(offered_at(settings, game), request.caller.player)


@routes.post("/v1/games/{game}/draws", Access.PLAYER, 201, 200, idempotent=True)
async def take_offer(
    request: RequestContext, shops: Shops, settings: Settings, game: Id, body: Order
) -> documents.Draw:
    """Open a pack or start a drop.

    Name your `ticket`, or send an Idempotency-Key, so that a retry is not charged again.
    """
    found, entropy = offered_at(settings, game), read_entropy(body.entropy)
    offer = found.current.shop.offer(body.offer)
    drawn = await shops.draw(request.db, found, request.player, offer, entropy, body.ticket)
    return (await show_draws(request.db, request.created(drawn)))[0]


@routes.get("/v1/games/{game}/drops", Access.ANYONE)
async def list_drops(pool: Pool, clock: Clock, game: Id, query: DropsPage) -> Drops:
    """List the drops that are still open, newest first."""
    found = await open_drops(
        pool, game_at(game).id, clock(), query.cursor or NEWEST, query.limit + 1
    )
    page, cursor = query.cut(found, lambda stored: stored.draw.id)
    return Drops(await show_draws(pool, *page), cursor)


@routes.get("/v1/draws/{draw_id}", Access.ANYONE)
async def get_draw(pool: Pool, draw_id: Id) -> documents.Draw:
    """Get a pack or a drop, and who got each card."""
    return (await show_draws(pool, await find_draw(pool, draw_id)))[0]


@routes.post("/v1/draws/{draw_id}/claim", Access.PLAYER)
async def claim_card(
    request: RequestContext, shops: Shops, draw_id: Id, body: Claim
) -> documents.Draw:
    """Claim a card of an open drop, by its index from 0. Asking again is safe."""
    return await shops.claim(draw_id, body.index, request.player)


@routes.get("/v1/draws/{draw_id}/bundle", Access.ANYONE)
async def get_draw_bundle(
    pool: Pool, card_sets: CardSets, sequencer: Sequencer, draw_id: Id
) -> Annotated[Json, shaped_like(bundles.DrawBundle)]:
    """Get all that `flipledger audit` needs to verify a pack or a drop offline."""
    stored = await find_draw(pool, draw_id)
    cards = await card_sets.pinned(stored.draw.game, stored.draw.card_set)
    return bundles.pack_draw(cards, await sequencer.prove(stored.note, stored.leaf))


@routes.post("/v1/games/{game}/exchange", Access.PLAYER, idempotent=True)
async def exchange(
    request: RequestContext, shops: Shops, settings: Settings, game: Id, body: Trade
) -> Balances:
    """Exchange `amount` of a currency for another, at the shop's rate."""
    gave = Money(body.currency, body.amount)
    return await shops.exchange(request.db, offered_at(settings, game), request.player, gave)
