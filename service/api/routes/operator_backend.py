"""What a studio's backend does: it sells cards and currency, refunds them, and seats players."""

from flipledger.client.documents import Balances, Challenge
from flipledger.client.staff_documents import Granted, Revoked
from flipledger.events.database import Pool
from flipledger.service.api.access import Access
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.collection import Credit, Grant, Orders, Revocation
from flipledger.service.lobby import KeptSeats, Organiser
from flipledger.service.runtime import Id

routes = Routes("Operators")


@routes.post("/v1/operator/grants", Access.BACKEND, 201, 200, idempotent=True)
async def grant_cards(request: RequestContext, orders: Orders, body: Grant) -> Granted:
    """Grant a player a new copy of each of these cards."""
    granted = request.created(await orders.grant(request.db, body))
    request.note(copies=granted.copies)
    return granted


@routes.post("/v1/operator/revocations", Access.BACKEND, 201, 200, idempotent=True)
async def revoke_cards(request: RequestContext, orders: Orders, body: Revocation) -> Revoked:
    """Take copies back. If any of them is staked or has changed hands, none is taken."""
    revoked = request.created(await orders.revoke(request.db, body))
    request.note(player_id=revoked.player_id, game=revoked.game, copies=revoked.copies)
    return revoked


@routes.post("/v1/operator/credits", Access.BACKEND, 201, 200, idempotent=True)
async def credit_player(request: RequestContext, orders: Orders, body: Credit) -> Balances:
    """Grant a player some of a game's currency."""
    return request.created(await orders.change_balance(request.db, "credit", body))


@routes.post("/v1/operator/debits", Access.BACKEND, 201, 200, idempotent=True)
async def debit_player(request: RequestContext, orders: Orders, body: Credit) -> Balances:
    """Take currency back. If the balance is too low, none is taken.

    A debit may have the same `reference` as the credit that it undoes.
    """
    return request.created(await orders.change_balance(request.db, "debit", body))


@routes.post("/v1/operator/challenges", Access.BACKEND, 201, 200, idempotent=True)
async def keep_seats(request: RequestContext, organiser: Organiser, body: KeptSeats) -> Challenge:
    """Make a challenge with a seat kept for each player. It is dealt once all have accepted.

    The same `reference` and `players` find the same challenge, unless it ended with no match.
    """
    challenge = request.created(await organiser.keep_seats(request.db, body))
    request.note(challenge_id=challenge.id)
    return challenge


@routes.delete("/v1/operator/challenges/{challenge_id}", Access.BACKEND)
async def cancel_kept_seats(
    request: RequestContext, pool: Pool, organiser: Organiser, challenge_id: Id
) -> Challenge:
    """Cancel a challenge that staff made. If it has been dealt, the refusal has the match's id."""
    async with pool.transaction() as db:
        challenge = await organiser.cancel(db, challenge_id)
    request.note(players=challenge.invited)
    return challenge
