"""Grants. One that the rules do not call for is either the operator's, in the open, or a fault."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

import msgspec

from flipledger.audit.installed import installed_game
from flipledger.audit.leaves import GrantLeaf
from flipledger.audit.whole.books import Books, Move
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.shop import DAY_MS


class Starter(msgspec.Struct):
    starter_deck: list[str] = []
    starter_extras: list[str] = []


def grant(books: Books, leaf: GrantLeaf) -> None:
    cards = Counter(copy.card for copy in leaf.copies)
    if leaf.cause == "welcome":
        _welcome(books, leaf, cards)
    elif leaf.cause == "relief":
        _relief(books, leaf, cards)
    else:
        books.remark("grant", f"the operator granted {leaf.player} {cards.total()} cards")
    for copy in leaf.copies:
        books.mint(leaf.game, copy, Move(None, leaf.player, leaf.cause, leaf.at_ms))


def _welcome(books: Books, leaf: GrantLeaf, cards: Counter[str]) -> None:
    last_ms = books.since_last(leaf.game, leaf.player, "welcome", leaf.at_ms)
    books.require(last_ms is None, f"{leaf.player} is welcomed twice")
    ticket = books.career(leaf.game, leaf.player).tickets.get("matches")
    books.require(ticket and ticket.counter == 1, f"{leaf.player} is no new player")
    for set_id in _newest_first(books, leaf.game):
        if cards == _first_cards(books.card_set(set_id).body):
            books.use_set(leaf.game, set_id)
            return
    books.fault("these are not the cards that a new player gets")


def _relief(books: Books, leaf: GrantLeaf, cards: Counter[str]) -> None:
    owned = books.owned(leaf.game, leaf.player)
    # Each day has its own entry, so going back to a date does not make it new.
    day = f"{leaf.game} {leaf.at_ms // DAY_MS} {leaf.player}"
    given = books.shelf.get("relief", day, set[str]) or set()
    books.shelf.put("relief", day, sorted(given.union(cards)))
    is_needed = False
    for set_id, rules in _rulesets(books, leaf.game):
        playable = rules.cards.ids
        due = rules.relief(Counter({card: owned[card] for card in owned if card in playable}))
        if cards <= Counter(due):
            is_needed = True
            # Only a new set, which has retired some of the day's relief, earns other cards.
            if not given or (given - playable and given.isdisjoint(cards)):
                books.use_set(leaf.game, set_id)
                return
    books.require(is_needed, f"this relief is more than the collection of {leaf.player} calls for")
    books.require(not given, f"{leaf.player} gets relief twice in a day")


def _rulesets(books: Books, game: str) -> Iterator[tuple[str, AnyRuleset]]:
    """A grant names neither its set nor its version, so any that has been published may be it."""
    for set_id in _newest_first(books, game):
        for version in reversed(installed_game(game).versions):
            with suppress(msgspec.ValidationError):
                yield set_id, books.card_set(set_id).rules(version)


def _newest_first(books: Books, game: str) -> list[str]:
    return books.summary.card_sets.get(game, [])[::-1]


@cache
def _first_cards(body: bytes) -> Counter[str]:
    starter = msgspec.json.decode(body, type=Starter)
    return Counter(starter.starter_deck + starter.starter_extras)
