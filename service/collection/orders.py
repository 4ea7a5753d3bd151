"""What staff give and take back: grants and credits, and the revocations and debits that undo them.

Each runs in its request's transaction, so a refusal changes nothing.
"""

from dataclasses import dataclass
from operator import attrgetter
from typing import Annotated, Literal

import msgspec

from flipledger.audit.leaves import CreditLeaf, DebitLeaf
from flipledger.client.documents import Balances
from flipledger.client.staff_documents import Granted, Revoked
from flipledger.engine.games import find_game
from flipledger.engine.outcome import Copy
from flipledger.engine.shop import Money
from flipledger.engine.terms import Rejected, as_json
from flipledger.events.database import Connection
from flipledger.service import webhooks
from flipledger.service.accounts import require_player
from flipledger.service.careers import lock_careers
from flipledger.service.catalog import CardSets
from flipledger.service.collection import ledger
from flipledger.service.collection.balances import Amount, balances_of, pay
from flipledger.service.collection.collections import Collections
from flipledger.service.log import add_leaf
from flipledger.service.runtime import Clock, Id, Problem, not_found
from flipledger.service.text import Line
from flipledger.service.trail import Explained

MAX_COPIES = 200


class Order(Explained, frozen=True, kw_only=True):
    """`reference` is your own, such as an order's id. A repeat with the same one does nothing."""

    player_id: Id
    game: str
    reference: Line | None = None


class Grant(Order, frozen=True, kw_only=True):
    cards: Annotated[list[str], msgspec.Meta(min_length=1, max_length=MAX_COPIES)]


class Credit(Order, frozen=True, kw_only=True):
    currency: str
    amount: Amount


class Revocation(Explained, frozen=True, kw_only=True):
    """Give either the `reference` of a grant, or `copies` of one player in one game.

    A copy must still be with the player who first got it, unless `player_id` names who has it now.
    """

    reference: Line | None = None
    copies: Annotated[list[Id], msgspec.Meta(min_length=1, max_length=MAX_COPIES)] | None = None
    player_id: Id | None = None


@dataclass(eq=False)
class Orders:
    """Each method returns its answer, and False with it if the order was a repeat."""

    _clock: Clock
    _card_sets: CardSets
    _collections: Collections

    async def grant(self, db: Connection, order: Grant) -> tuple[Granted, bool]:
        game, player = find_game(order.game), order.player_id
        if (earlier := await _claim(db, "grant", order)) is not None:
            return Granted(earlier), False
        known = self._card_sets.rules(game).cards.ids
        if unknown := [card for card in order.cards if card not in known]:
            raise Rejected("unknown_card", f"the card set has no card {unknown[0]!r}")
        await require_player(db, player)
        await self._collections.lock(db, game, player)
        now_ms = self._clock()
        copies = await ledger.grant(db, game.id, player, order.cards, "operator", now_ms)
        ids = [copy.id for copy in copies]
        query = "UPDATE orders SET copies = $2 WHERE (reference, kind) = ($1, 'grant')"
        await db.execute(query, order.reference, ids)
        news = webhooks.CardsGranted(player, game.id, order.reference, copies)
        await webhooks.enqueue_webhook(db, now_ms, news)
        return Granted(ids), True

    async def change_balance(
        self, db: Connection, kind: Literal["credit", "debit"], order: Credit
    ) -> tuple[Balances, bool]:
        game, player = find_game(order.game), order.player_id
        currencies, money = game.current.shop.currencies, Money(order.currency, order.amount)
        if is_new := await _claim(db, kind, order) is None:
            if money.currency not in currencies:
                raise Rejected("unknown_currency", f"{game.id} has no currency {money.currency!r}")
            if kind == "debit":
                await _check_against_credit(db, order)
            await require_player(db, player)
            await self._collections.lock(db, game, player)
            leaf, sign = (CreditLeaf, 1) if kind == "credit" else (DebitLeaf, -1)
            now_ms, change = self._clock(), Money(money.currency, sign * money.amount)
            await pay(db, game.id, player, change, kind, now_ms)
            await add_leaf(db, leaf(now_ms, game.id, player, money))
            news = webhooks.BalanceChanged(player, game.id, order.reference, change)
            await webhooks.enqueue_webhook(db, now_ms, news)
        return Balances(await balances_of(db, game.id, player, currencies)), is_new

    async def revoke(self, db: Connection, revocation: Revocation) -> tuple[Revoked, bool]:
        ids = await _copies_named(db, revocation)
        game, player = await _game_and_holder(db, ids, revocation.player_id)
        await lock_careers(db, game, [player])
        copies, now_ms = await _still_held(db, ids, game, player), self._clock()
        if copies:
            await ledger.revoke(db, game, player, copies, now_ms)
            news = webhooks.CardsRevoked(player, game, revocation.reference, copies)
            await webhooks.enqueue_webhook(db, now_ms, news)
        return Revoked(player, game, ids), bool(copies)


async def _claim(db: Connection, kind: str, order: Order) -> list[str] | None:
    """None if the order is new, and otherwise the copies that it made the first time.

    This waits for another request with the same reference to commit or fail.
    """
    if order.reference is None:
        return None
    terms = {name: it for name, it in as_json(order).items() if name not in ("reason", "reference")}
    insert = "INSERT INTO orders VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING true"
    if await db.fetchval(insert, kind, order.reference, terms):
        return None
    query = "SELECT terms, copies FROM orders WHERE (kind, reference) = ($1, $2)"
    ((first, copies),) = await db.fetch(query, kind, order.reference)
    if differing := [name for name in terms if _unordered(terms[name]) != _unordered(first[name])]:
        detail = f"the {kind} with this reference had another `{differing[0]}`"
        raise Problem(409, "reference_reused", detail)
    return list(copies)


async def _check_against_credit(db: Connection, debit: Credit) -> None:
    """A mistaken debit must not use up the reference that the real refund needs."""
    query = "SELECT terms FROM orders WHERE (reference, kind) = ($1, 'credit')"
    if terms := await db.fetchval(query, debit.reference):
        paid = msgspec.convert(terms, Credit)
        balance_of = attrgetter("player_id", "game", "currency")
        if balance_of(debit) != balance_of(paid) or debit.amount > paid.amount:
            gave = f"{paid.amount} {paid.currency} of {paid.game} to {paid.player_id}"
            raise Problem(409, "reference_reused", f"the credit with this reference gave {gave}")


def _unordered(value: object) -> object:
    return sorted(value) if isinstance(value, list) else value


async def _copies_named(db: Connection, revocation: Revocation) -> list[str]:
    if (revocation.reference is None) == (revocation.copies is None):
        raise Rejected("invalid_body", "body: give either `reference` or `copies`")
    if revocation.copies:
        return list(dict.fromkeys(revocation.copies))
    query = "SELECT copies FROM orders WHERE (reference, kind) = ($1, 'grant')"
    if (copies := await db.fetchval(query, revocation.reference)) is None:
        detail = "no grant has this reference; a credit is undone by a debit"
        raise Problem(404, "unknown_reference", detail)
    return list(copies)


async def _game_and_holder(db: Connection, ids: list[str], named: str | None) -> tuple[str, str]:
    query = "SELECT copy, game, to_player FROM ledger WHERE copy = ANY($1::text[]) AND step = 1"
    rows = await db.fetch(query, ids)
    if missing := set(ids) - {row["copy"] for row in rows}:
        raise not_found("copy", min(missing))
    found = {(row["game"], named or row["to_player"]) for row in rows}
    if len(found) > 1:
        raise Rejected("invalid_body", "body.copies: they must be one player's, and of one game")
    return found.pop()


async def _still_held(db: Connection, ids: list[str], game: str, player: str) -> tuple[Copy, ...]:
    """Those of a locked player's copies that have not been revoked already."""
    rows = await db.fetch(
        """SELECT id, copies.card, owner FROM copies
           JOIN ledger ON (copy, ledger.step) = (id, copies.step)
           WHERE id = ANY($1::text[]) AND cause <> 'revocation' ORDER BY id""",
        ids,
    )
    for copy, _, owner in rows:
        if owner != player:
            detail = f"copy {copy} has changed hands, and is now with {owner or 'the house'}"
            raise Problem(409, "copy_changed_hands", f"{detail}; nothing was revoked")
    # Any stake at all refuses. Refusing only for these copies would reveal a deck in play.
    stake = "SELECT min(reserved_by) FROM copies WHERE owner = $1 AND game = $2"
    if rows and (match_id := await db.fetchval(stake, player, game)):
        detail = "the player has cards staked until a match settles; nothing was revoked"
        raise Problem(409, "copy_staked", detail, match_id=match_id)
    return tuple(Copy(row["id"], row["card"]) for row in rows)
