from collections import Counter

import pytest

from flipledger.engine.chance import Stream
from flipledger.engine.conquer.actions import Attack, Decline, Draw, Flip, Pay, Sell
from flipledger.engine.inputs import HandOver
from tests.support.conquer import FULL, OPENING, RULES, asked, deal, play, position


def choice(runner):
    prompt = asked(runner).prompt
    view = runner.view(prompt.seat)
    # No dice: the house draws nothing.
    (action,) = {RULES.default(view, prompt, kind, None) for kind in ("human", "ai", "keeper")}
    return action


def random_action(runner, dice):
    prompt = asked(runner).prompt
    return RULES.random_action(runner.view(prompt.seat), prompt, dice)


def test_the_house_beats_a_random_player_in_nine_matches_of_ten():
    results = Counter()
    for seed in range(500):
        house, size = seed % 2, 5 + seed // 2 % 2
        runner = deal(seed, ("human", "ai") if house else ("ai", "human"), size=size)
        dice = Stream(str(seed).encode(), "random player")
        while not runner.result:
            play(runner, random_action(runner, dice))
        results[runner.result.counts_as(house)] += 1
    print(dict(results))  # The figure in docs/games/conquer.md.
    assert results["wins"] >= 450


@pytest.mark.parametrize("size", [5, 6])
def test_the_house_against_itself_is_never_crossed_and_ends_at_the_cap(size):
    for seed in range(20):
        runner = deal(seed, ("human", "ai"), size=size)
        runner.step(HandOver(0), 0)
        assert runner.result.reason != "crossed"
        assert runner.view(None).round == 100


def test_it_takes_a_win_before_anything_else():
    assert choice(position("a1 a1 a1 b1 -1", FULL, tokens=(50, 0))) == Flip(4)


def test_it_flips_the_dearest_card_counting_an_unseen_one_as_five():
    assert choice(position("a1 -3 ?1 ?1 b1", "a1 ?1 ?1 ?1 b1")) == Flip(6)
    assert choice(position("a1 ?10 ?1 ?1 b1", "a1 -7 ?1 ?1 b1")) == Flip(6)


def test_it_buys_until_it_has_an_attack_and_only_while_it_can_pay_for_any_card():
    assert choice(position(OPENING, tokens=(10, 0), ammunition=((3, 3, 3), ()))) == Draw()
    assert choice(position(OPENING, tokens=(10, 0), ammunition=((5, 5, 5), ()))) == Flip(1)
    runner = position(OPENING, tokens=(14, 0))
    play(runner, Draw(), Pay())
    assert choice(runner) == Flip(1)


@pytest.mark.parametrize(("value", "answer"), [(1, Decline()), (3, Pay()), (10, Pay())])
def test_it_pays_for_any_card_that_can_attack(value, answer):
    runner = position(OPENING, tokens=(10, 0), deck=[value])
    play(runner, Draw())
    assert choice(runner) == answer


def test_on_a_full_board_it_attacks_the_rivals_home_with_the_lowest_cards_that_serve():
    runner = position("a1 a1 a1 b1 b5", ammunition=((3, 7, 10) * 3, ()))
    assert choice(runner) == Attack(4, 7)


def test_with_no_attack_it_sells_its_dearest_pair_and_from_home_only_if_it_must():
    assert choice(position("a10 a3 a7 b1 b1", "a10 a5 a1 b1 b1")) == Sell((2, 6))
    assert choice(position("a3 a1 b1 b1 b1", "a7 b1 b1 b1 b1")) == Sell((1, 5))


def test_it_sells_to_delay_a_crossing_that_mending_would_not_stop():
    holed = "-1 a3 a3 b1 b1"
    assert choice(position(holed, FULL)) == Flip(0)
    runner = position(holed, holed, holed, FULL)
    assert choice(runner) == Sell((17, 22, 1))
    for _ in range(8):
        play(runner, choice(runner))
    assert runner.result is None


def test_the_legal_actions_are_a_draw_each_flip_each_attack_and_every_sale():
    rows = "a1 a1 ?1 b1 b3", "?1 ?1 ?1 ?1 ?1"
    runner = position(*rows, tokens=(10, 0), ammunition=((5, 5, 5), ()))
    assert list(runner.legal_actions(0)) == [
        Draw(),
        *[Flip(place) for place in (5, 10, 15, 20)],
        *[Attack(place, 5) for place in (3, 4)],
        *[Sell(places) for places in ((0,), (0, 1), (1,))],
    ]
    assert not runner.legal_actions(1)
