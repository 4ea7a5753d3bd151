"""What a player can do at a game's shop."""

from dataclasses import dataclass

from flipledger.audit.draws import Draw, draw_cards
from flipledger.audit.leaves import DrawLeaf, ExchangeLeaf
from flipledger.audit.tickets import ticket_for
from flipledger.client import documents
from flipledger.client.documents import Balances, Customer, Shelf
from flipledger.engine.games import Game
from flipledger.engine.shop import Money, Offer
from flipledger.engine.terms import Rejected
from flipledger.events.database import Connection, Pool
from flipledger.service.careers import draw_ticket, next_draw_ticket
from flipledger.service.catalog import CardSets, offered_at
from flipledger.service.collection import Collections, balances_of, check_gain_limit, mint, pay
from flipledger.service.log import Keyring, add_leaf
from flipledger.service.observations import Observation, observe
from flipledger.service.runtime import Clock, Problem, new_id
from flipledger.service.settings import Settings
from flipledger.service.shop import draws
from flipledger.service.webhooks import DrawMade, enqueue_webhook


@dataclass(eq=False)
class Shops:
    _pool: Pool
    _clock: Clock
    _settings: Settings
    _card_sets: CardSets
    _collections: Collections
    _keys: Keyring

    async def show(self, game: Game, player: str | None) -> Shelf:
        shop, now_ms, me = game.current.shop, self._clock(), None
        if player:
            async with self._pool.transaction() as db:
                await self._collections.lock(db, game, player)
                ticket = await draw_ticket(db, game.id, player, now_ms) if shop.offers else None
                me = Customer(
                    ticket_for(*ticket) if ticket else None,
                    await balances_of(db, game.id, player, shop.currencies),
                    {it.id: await draws.ready_ms(db, game.id, player, it) for it in shop.offers},
                )
        return Shelf(shop.currencies, shop.offers, shop.exchanges, now_ms, me)

    async def draw(
        self,
        db: Connection,
        game: Game,
        player: str,
        offer: Offer,
        entropy: str,
        ticket: int | None,
    ) -> tuple[draws.StoredDraw, bool]:
        """Draw, and say whether the draw is new: a spent ticket finds what it bought."""
        await self._collections.lock(db, game, player)
        now_ms, cards = self._clock(), self._card_sets.current(game)
        rules = cards.rules(game.current)
        counter, seed = await draw_ticket(db, game.id, player, now_ms)
        if ticket is not None and ticket != counter:
            if (old := await draws.bought_with(db, game.id, player, ticket)) is None:
                raise Problem(409, "ticket_unknown", f"your draw ticket is {counter}, not {ticket}")
            if old.draw.offer != offer.id or entropy not in ("", old.draw.entropy):
                detail = f"another request spent that ticket, on {old.draw.offer!r}"
                raise Problem(409, "ticket_spent", detail)
            return old, False
        if (wait_ms := await draws.ready_ms(db, game.id, player, offer) - now_ms) > 0:
            detail = f"you have had {offer.id!r}; the next is ready in {wait_ms} ms"
            raise Problem(409, "offer_not_ready", detail, retry_after_s=wait_ms / 1000)
        draw_id = new_id("d", now_ms)
        if offer.price:
            cost = Money(offer.price.currency, -offer.price.amount)
            await pay(db, game.id, player, cost, "purchase", now_ms, source=draw_id)
        drawn = Draw(
            id=draw_id,
            game=game.id,
            rules_version=rules.version,
            card_set=cards.id,
            player=player,
            offer=offer.id,
            price=offer.price,
            ticket=ticket_for(counter, seed),
            seed=seed.hex(),
            entropy=entropy,
            cards=draw_cards(rules, offer, seed, player, counter, entropy),
            next=await next_draw_ticket(db, game.id, player, counter),
            at_ms=now_ms,
        )
        open_until_ms = now_ms + offer.open_ms if offer.open_ms else None
        note = drawn.signed_by(await self._keys.current(db))
        leaf = await add_leaf(db, DrawLeaf(now_ms, note))
        stored = draws.StoredDraw(drawn, note, leaf, open_until_ms)
        await draws.insert_draw(db, stored)
        samples = offer.samples(rules.cards.cards, drawn.cards)
        await observe(db, Observation(game.id, samples=samples))
        if open_until_ms is None:
            await mint(db, game.id, player, stored.draw.copies, "pack", now_ms)
        bought = offer.id, offer.price, tuple(drawn.copies), open_until_ms is not None
        await enqueue_webhook(db, now_ms, DrawMade(draw_id, player, game.id, *bought))
        return stored, True

    async def claim(self, draw_id: str, index: int, player: str) -> documents.Draw:
        async with self._pool.transaction() as db:
            drop = await draws.find_draw(db, draw_id)
            game = offered_at(self._settings, drop.draw.game)
            career = await self._collections.lock(db, game, player)
            most, now_ms = self._settings.gained_copies_per_day, self._clock()
            if await draws.is_claimable(db, drop, index, player, now_ms):
                if drop.draw.player != player:
                    await check_gain_limit(db, career, most, now_ms)
                await draws.claim_card(db, drop, index, player, now_ms)
            return (await draws.show_draws(db, drop))[0]

    async def exchange(self, db: Connection, game: Game, player: str, gave: Money) -> Balances:
        shop, now_ms = game.current.shop, self._clock()
        rate = next((it.buys for it in shop.exchanges if it.currency == gave.currency), None)
        if rate is None:
            raise Rejected("unknown_currency", f"{game.id} does not exchange {gave.currency!r}")
        await self._collections.lock(db, game, player)
        got = Money(rate.currency, rate.amount * gave.amount)
        await pay(db, game.id, player, Money(gave.currency, -gave.amount), "exchange", now_ms)
        await pay(db, game.id, player, got, "exchange", now_ms)
        await add_leaf(db, ExchangeLeaf(now_ms, game.id, player, gave, got))
        return Balances(await balances_of(db, game.id, player, shop.currencies))
