"""A studio's backend in one page: a login, a purchase, a refund and a seated match.

Start the service with `jwt_secret`, `jwt_issuer` and `jwt_audience`, and make a key with
`flipledger operator add-staff-key shop backend`. Then run this file with that key in STAFF_KEY, and
the three settings in FLIPLEDGER_JWT_SECRET, FLIPLEDGER_JWT_ISSUER and FLIPLEDGER_JWT_AUDIENCE.
"""

import asyncio
import os
import time
import uuid

import jwt

from flipledger.client import Client, Refused, Staff

URL = os.environ.get("URL", "http://127.0.0.1:8080")
GAME = "trio"
PRODUCTS = {"mountain-pack": ["old-mountain", "king-of-the-wilds"]}


class Backend:
    """What your server does. The staff key and the JWT secret never leave it."""

    def __init__(self, staff: Staff) -> None:
        self.staff = staff

    def vouch_for(self, user: str) -> str:
        """Once your own login has passed, give this JWT to the user's device."""
        claims = {
            "sub": user,
            "iss": os.environ["FLIPLEDGER_JWT_ISSUER"],
            "aud": os.environ["FLIPLEDGER_JWT_AUDIENCE"],
            "exp": int(time.time()) + 300,
        }
        return jwt.encode(claims, os.environ["FLIPLEDGER_JWT_SECRET"], "HS256")

    async def player_of(self, user: str) -> str:
        if player := await self.staff.find_login(user):
            return player.id
        raise LookupError(f"{user} has not logged in to the game yet")

    async def on_paid(self, order: str, user: str, product: str) -> None:
        """A payment provider may tell you twice. The reference makes that harmless."""
        player = await self.player_of(user)
        await self.staff.grant(player, GAME, PRODUCTS[product], reference=order, reason=product)

    async def on_refunded(self, order: str) -> None:
        try:
            await self.staff.revoke(reference=order, reason="refunded")
        except Refused as refusal:
            if refusal.code not in ("copy_staked", "copy_changed_hands"):
                raise
            # Nothing was taken. Try a staked card again later, and pass the rest to support.
            print(f"Order {order} needs another look: {refusal.detail}")

    async def seat(self, fixture: str, *users: str) -> str:
        """Returns the id of a challenge that only these users can accept."""
        players = [await self.player_of(user) for user in users]
        return (await self.staff.seat(GAME, players, reference=fixture, show_up_s=600)).id


async def main() -> None:
    """The two clients stand for your users' devices."""
    async with (
        Staff(URL, os.environ["STAFF_KEY"]) as staff,
        Client(URL) as ada,
        Client(URL) as bo,
    ):
        backend, order, fixture = Backend(staff), f"order-{uuid.uuid4()}", f"cup-{uuid.uuid4()}"
        await ada.log_in(backend.vouch_for("user-1"), "Ada")
        await bo.log_in(backend.vouch_for("user-2"), "Bo")

        async def count_cards(when: str) -> None:
            print(f"Cards {when}:", len((await ada.game(GAME).collection()).copies))

        await count_cards("at first")
        for _ in range(2):
            await backend.on_paid(order, "user-1", "mountain-pack")
        await count_cards("after the purchase")
        await backend.on_refunded(order)
        await count_cards("after the refund")

        challenge = await backend.seat(fixture, "user-1", "user-2")
        waiting = await ada.game(GAME).accept(challenge)
        await bo.game(GAME).accept(challenge)
        table = await waiting.wait()
        settled = await table.finish()
        print(f"Places in {table.match.reference}:", *settled.receipt.result.places)


if __name__ == "__main__":
    asyncio.run(main())
