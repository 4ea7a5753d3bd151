"""The kit catches a house that never moves, and an order that differs between processes."""

from dataclasses import replace

import pytest

from flipledger.engine import Event, LegalActions, battler, conquer
from flipledger.engine.conquer import Conquer, Flip
from flipledger.testing import GameKit

NAMES = {f"card-{number}" for number in range(20)}


def kit_for(game, *versions):
    kit = GameKit()
    kit.game, kit.matches = replace(game, versions=versions), 1
    return kit


class NeverMoves(Conquer):
    version = 2

    def default(self, view, prompt, kind, dice):
        return None

    def lapse(self, state, seat, chance):
        action = super().default(self.view(state, seat), self.status(state)[0], "human", None)
        return self.apply(state, seat, action, chance)


def test_a_version_whose_house_never_moves_fails():
    with pytest.raises(AssertionError, match="never moves for 'ai' in version 2"):
        kit_for(conquer.GAME, Conquer, NeverMoves).test_the_house_plays_by_the_rules()


class Named(Event, tag="named"):
    names: object


def announcing(number, names):
    """A version that is made by a function, and so cannot be imported by its name."""

    class Announces(battler.Battler):
        version = number

        def start(self, options, kinds, entries, chance):
            table, events = super().start(options, kinds, entries, chance)
            return table, [*events, Named(names(chance.shared("names")), seat=None)]

    return Announces


DEALS_FROM_A_SET = announcing(1, lambda dice: dice.shuffled(NAMES))
SENDS_A_SET = announcing(2, lambda dice: NAMES)
SORTS_FIRST = announcing(3, lambda dice: dice.shuffled(sorted(NAMES)))


class HouseUsesHash(Conquer):
    def default(self, view, prompt, kind, dice):
        if flips := view.legal.flips:
            return Flip(min(flips, key=lambda place: hash(f"place {place}")))
        return super().default(view, prompt, kind, dice)


class RandomPlayerUsesHash(battler.Battler):
    """This is allowed: a player's moves are logged, and never chosen again."""

    def random_entry(self, dice):
        return battler.Entry(tuple(sorted(self.by_id, key=hash)[:10]))


@pytest.mark.parametrize(
    ("game", "faulty"),
    [(battler.GAME, DEALS_FROM_A_SET), (battler.GAME, SENDS_A_SET), (conquer.GAME, HouseUsesHash)],
    ids=["deal", "event", "house"],
)
def test_an_order_that_depends_on_the_hash_seed_fails_only_in_another_process(game, faulty):
    kit = kit_for(game, faulty)
    kit.test_random_play_ends_and_replays_exactly()
    with pytest.raises(AssertionError, match="let no order depend on a set"):
        kit.test_a_match_replays_alike_under_another_hash_seed()


def test_a_sorted_set_passes_and_so_does_any_order_in_the_random_player():
    kit = kit_for(battler.GAME, RandomPlayerUsesHash, SORTS_FIRST)
    kit.test_a_match_replays_alike_under_another_hash_seed()


def listing(change):
    class Lists(Conquer):
        def legal_actions(self, view, prompt):
            parts = LegalActions(super().legal_actions(view, prompt)).parts
            return LegalActions(change(parts))

    return Lists


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda parts: [it for it in parts if it != Flip(10)], "allows Flip.place=10., which"),
        (lambda parts: [*parts, Flip(35)], "refuses Flip.place=35"),
        (lambda parts: [], "no action is legal"),
    ],
)
def test_legal_actions_that_disagree_with_check_fail(change, complaint):
    class Sound(listing(change)):
        def random_action(self, view, prompt, dice):
            return Conquer(self.cards).random_action(view, prompt, dice)

    kit = kit_for(conquer.GAME, Sound)
    kit.matches = 5
    with pytest.raises(AssertionError, match=complaint):
        kit.test_the_legal_actions_are_those_that_check_allows()


class ShowsTheSwitch(battler.Battler):
    def view(self, state, seat):
        return super().view(state, seat), [hand.swaps for hand in state.hands]

    def legal_actions(self, view, prompt):
        return super().legal_actions(view[0], prompt)

    def random_action(self, view, prompt, dice):
        return super().random_action(view[0], prompt, dice)

    def check(self, view, prompt, action):
        return super().check(view[0], prompt, action)

    def default(self, view, prompt, kind, dice):
        return super().default(view[0], prompt, kind, dice)


def test_a_secret_move_that_shows_in_a_view_fails_with_no_disguise():
    with pytest.raises(AssertionError, match=r"move secret, but a spectator sees it"):
        kit_for(battler.GAME, ShowsTheSwitch).test_no_view_shows_what_an_event_kept_secret()
