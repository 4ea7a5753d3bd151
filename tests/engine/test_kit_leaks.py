"""The kit finds a rival's hand in whichever event an author lets it out by."""

from dataclasses import replace

import pytest

from flipledger.engine import Event, NoStakes, Stream
from flipledger.testing import GameKit
from tests.support.template import GAME, Rules


class Told(Event, tag="told"):
    cards: object = None


def on_a_throw(event):
    class Leaks(Rules):
        def apply(self, state, seat, action, chance):
            hand = tuple(state.hands[action.target])
            return [*super().apply(state, seat, action, chance), event(seat, hand)]

    return Leaks


def at_the_deal(event):
    class Leaks(Rules):
        def start(self, options, kinds, entries, chance):
            state, _ = super().start(options, kinds, entries, chance)
            state.hands = [[chance.own(it, "deal").below(5) + 1] * 3 for it in range(len(kinds))]
            return state, [event(tuple(state.hands[1]))]

    return Leaks


@pytest.mark.parametrize(
    ("rules", "test"),
    [
        (on_a_throw(lambda seat, hand: Told(hand, seat=seat)), "a_seat_that_did_not_move"),
        (on_a_throw(lambda seat, hand: Told(seat=seat, secret={"saw": hand})), "did_not_move"),
        (at_the_deal(lambda hand: Told(hand, seat=None)), "deal_tells_no_more_than_the_view"),
        (
            at_the_deal(lambda hand: Told(seat=0, secret={"saw": hand})),
            "deal_tells_no_more_than_the_view",
        ),
    ],
)
def test_a_rivals_hand_in_an_event_fails(rules, test):
    class Kit(GameKit):
        game = replace(GAME, versions=(rules,))

        def disguise(self, rules, state, seat, dice):
            state.hands[seat] = [dice.below(5) + 1 for _ in state.hands[seat]]

    (name,) = [name for name in dir(Kit) if name.endswith(test)]
    with pytest.raises(AssertionError, match="secrets show in events"):
        getattr(Kit(), name)()


def test_the_random_player_tries_both_values_of_a_bool_option():
    class Options(NoStakes, frozen=True):
        open_hands: bool = False

    rules, dice = type("Open", (Rules,), {"options_type": Options})(None), Stream(b"", "")
    assert {rules.random_options(dice) for _ in range(20)} == {Options(), Options(open_hands=True)}
