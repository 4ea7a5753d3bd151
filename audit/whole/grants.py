"""Grants and revocations. A welcome or relief must follow the rules; what staff do is a remark."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

import msgspec

from flipledger.audit.installed import installed_game
from flipledger.audit.leaves import GrantLeaf, RevocationLeaf
from flipledger.audit.whole.state import DerivedState, Move
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.shop import DAY_MS


class Starter(msgspec.Struct):
    starter_deck: list[str] = []
    starter_extras: list[str] = []


def grant(state: DerivedState, leaf: GrantLeaf) -> None:
    cards = Counter(copy.card for copy in leaf.copies)
    if leaf.cause == "welcome":
        _welcome(state, leaf, cards)
    elif leaf.cause == "relief":
        _relief(state, leaf, cards)
    else:
        state.add_remark("grant", f"the operator granted {leaf.player} {cards.total()} cards")
    for copy in leaf.copies:
        state.mint(leaf.game, copy, Move(None, leaf.player, leaf.cause, leaf.at_ms))


def revoke(state: DerivedState, leaf: RevocationLeaf) -> None:
    """A copy that was staked is noticed at its match's receipt, which finds it gone."""
    cards = ", ".join(sorted(copy.card for copy in leaf.copies))
    state.add_remark("revocation", f"the operator took from {leaf.player}: {cards}")
    for copy in leaf.copies:
        state.require_owner(leaf.game, copy, leaf.player)
        state.move(leaf.game, copy, Move(leaf.player, None, "revocation", leaf.at_ms))


def _welcome(state: DerivedState, leaf: GrantLeaf, cards: Counter[str]) -> None:
    last_ms = state.swap_last_time(leaf.game, leaf.player, "welcome", leaf.at_ms)
    state.require(last_ms is None, f"{leaf.player} is welcomed twice")
    ticket = state.career(leaf.game, leaf.player).tickets.get("matches")
    state.require(ticket and ticket.counter == 1, f"{leaf.player} is no new player")
    for set_id in _newest_first(state, leaf.game):
        if cards == _starter_cards(state.card_set(set_id).body):
            state.check_card_set(leaf.game, set_id)
            return
    state.add_finding("these are not the cards that a new player gets")


def _relief(state: DerivedState, leaf: GrantLeaf, cards: Counter[str]) -> None:
    owned = state.owned(leaf.game, leaf.player)
    # Stored by day, so that a leaf dated back cannot earn that day's relief again.
    day = f"{leaf.game} {leaf.at_ms // DAY_MS} {leaf.player}"
    given = state.store.get("relief", day, set[str]) or set()
    state.store.put("relief", day, sorted(given.union(cards)))
    is_needed = False
    for set_id, rules in _rulesets(state, leaf.game):
        playable = rules.cards.ids
        due = rules.relief(Counter({card: owned[card] for card in owned if card in playable}))
        if cards <= Counter(due):
            is_needed = True
            # A second relief in a day is allowed only if a new set retired some of the first.
            if not given or (given - playable and given.isdisjoint(cards)):
                state.check_card_set(leaf.game, set_id)
                return
    state.require(is_needed, f"this relief is more than the collection of {leaf.player} calls for")
    state.require(not given, f"{leaf.player} gets relief twice in a day")


def _rulesets(state: DerivedState, game: str) -> Iterator[tuple[str, AnyRuleset]]:
    """Every published set under every rules version, since a grant names neither."""
    for set_id in _newest_first(state, game):
        for version in reversed(installed_game(game).versions):
            with suppress(msgspec.ValidationError):
                yield set_id, state.card_set(set_id).rules(version)


def _newest_first(state: DerivedState, game: str) -> list[str]:
    return state.summary.card_sets.get(game, [])[::-1]


@cache
def _starter_cards(body: bytes) -> Counter[str]:
    starter = msgspec.json.decode(body, type=Starter)
    return Counter(starter.starter_deck + starter.starter_extras)
