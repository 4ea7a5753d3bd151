"""The leaves of a shop: packs, drops and exchanges."""

import msgspec

from flipledger.audit.draws import Draw
from flipledger.audit.installed import installed_game
from flipledger.audit.leaves import ClaimLeaf, ExchangeLeaf
from flipledger.audit.whole.books import Books, Move
from flipledger.engine.outcome import Copy
from flipledger.engine.shop import Money


class Drop(msgspec.Struct):
    game: str
    open_until_ms: int
    copies: list[Copy]


def draw(books: Books, drawn: Draw) -> None:
    game, player, cards = drawn.game, drawn.player, books.card_set(drawn.card_set)
    books.spend_ticket(game, player, "draws", drawn.ticket, drawn.next)
    books.use_set(game, drawn.card_set)
    drawn.check(cards)
    offer = cards.pinned_rules(game, drawn.rules_version).shop.offer(drawn.offer)
    last_ms = books.since_last(game, player, f"offer {offer.id}", drawn.at_ms)
    books.require(offer.ready_ms(last_ms) <= drawn.at_ms, f"{player} takes {offer.id} too soon")
    if offer.price:
        books.charge(game, player, offer.price)
    if offer.open_ms:
        books.shelf.put("drop", drawn.id, Drop(game, drawn.at_ms + offer.open_ms, drawn.copies))
    else:
        for copy in drawn.copies:
            books.mint(game, copy, Move(None, player, "pack", drawn.at_ms))


def claim(books: Books, leaf: ClaimLeaf) -> None:
    drop = books.shelf.get("drop", leaf.copy.id.rpartition(".")[0], Drop)
    is_open = drop and drop.game == leaf.game and leaf.at_ms < drop.open_until_ms
    books.require(drop and is_open and leaf.copy in drop.copies, "no open drop has that card")
    books.mint(leaf.game, leaf.copy, Move(None, leaf.player, "drop", leaf.at_ms))


def exchange(books: Books, leaf: ExchangeLeaf) -> None:
    fair = [
        Money(rate.buys.currency, rate.buys.amount * leaf.gave.amount)
        for version in installed_game(leaf.game).versions
        for rate in version.shop.exchanges
        if rate.currency == leaf.gave.currency
    ]
    books.require(leaf.got in fair, "that is not the shop's rate")
    books.charge(leaf.game, leaf.player, leaf.gave)
    books.pay(leaf.game, leaf.player, leaf.got)
