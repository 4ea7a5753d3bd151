"""A game's packs, drops and currencies."""

import asyncio
from collections.abc import AsyncIterator

from msgspec.structs import replace

from flipledger.client.checks import check_draw
from flipledger.client.documents import Balances, Draw, Me, Shelf
from flipledger.client.errors import Refused
from flipledger.client.joining import fresh_entropy
from flipledger.client.profile import DrawOrder
from flipledger.client.session import Session
from flipledger.client.transport import route
from flipledger.engine.terms import Json


class Shop:
    def __init__(self, session: Session, game: str) -> None:
        self._session = session
        self._transport = session.transport
        self._game = game

    async def shelf(self) -> Shelf:
        """The offers with their odds and prices, and your balances."""
        return await self._transport.get(Shelf, route("games", self._game, "shop"))

    async def draw(self, offer: str) -> Draw:
        """Open a pack or call a drop, and check it.

        If the last call for this offer was cut short, this one completes it, and is not charged.
        """
        session, name = self._session, f"{self._game}/{offer}"
        async with session.spend_lock:
            player = session.profile.player or (await session.transport.get(Me, route("me"))).id
            order, drawn = await self._buy(name, offer)
            bundle = await self.bundle(drawn.id) if session.checks else {}
            key = await session.signer_of(str(bundle.get("receipt")), order.key) if bundle else None
            self._forget(name)
        if key:
            ordered = replace(drawn, game=self._game, offer=offer, player_id=player)
            await asyncio.to_thread(check_draw, bundle, session.trusted(key), ordered, order)
        return drawn

    def drops(self) -> AsyncIterator[Draw]:
        """The drops that are still open, newest first."""
        return self._transport.items(Draw, "drops", "games", self._game, "drops")

    async def claim(self, draw_id: str, index: int) -> Draw:
        """Claim a card of an open drop, by its index from 0."""
        path = route("draws", draw_id, "claim")
        return await self._transport.call(Draw, "POST", path, {"index": index})

    async def find(self, draw_id: str) -> Draw:
        """A pack or a drop, and who got each card."""
        return await self._transport.get(Draw, route("draws", draw_id))

    async def bundle(self, draw_id: str) -> Json:
        """A draw's bundle, for `flipledger audit`."""
        return await self._session.bundle(route("draws", draw_id, "bundle"))

    async def exchange(self, currency: str, amount: int) -> dict[str, int]:
        """Give up some of a currency for what it buys. Returns your balances."""
        trade = {"currency": currency, "amount": amount}
        answer = await self._session.post_idempotent(
            Balances, route("games", self._game, "exchange"), trade
        )
        self._session.save()
        return answer.balances

    async def _buy(self, name: str, offer: str) -> tuple[DrawOrder, Draw]:
        session = self._session
        unanswered = session.profile.orders.get(name)
        order = session.profile.orders[name] = unanswered or await self._order(offer)
        session.save()
        body = {"offer": offer, "entropy": order.entropy, "ticket": order.ticket.counter}
        path = route("games", self._game, "draws")
        try:
            return order, await session.transport.call(Draw, "POST", path, body)
        except Refused as refusal:
            if refusal.is_final:
                self._forget(name)
            if not (unanswered and refusal.code == "ticket_spent"):
                raise
        # The unanswered call bought nothing, and another draw has spent its ticket since.
        return await self._buy(name, offer)

    async def _order(self, offer: str) -> DrawOrder:
        key, shelf = await self._session.current_key(), await self.shelf()
        prices = {each.id: each.price for each in shelf.offers}
        if offer not in prices or shelf.me is None or shelf.me.ticket is None:
            detail = f"there is no offer {offer!r}; this game has {', '.join(prices) or 'nothing'}"
            raise Refused(422, "unknown_offer", detail)
        return DrawOrder(key, shelf.me.ticket, fresh_entropy(), prices[offer])

    def _forget(self, name: str) -> None:
        del self._session.profile.orders[name]
        self._session.save()
