import pytest

from flipledger.engine import Outcome, Prompt, Turns


def test_the_turn_goes_round_and_skips_those_who_are_out():
    turns, order = Turns(4, current=2), []
    turns.eliminate(0)
    for _ in range(4):
        order += turns.status()
        turns.advance()
    assert order == [Prompt(2), Prompt(3), Prompt(1), Prompt(2)]


@pytest.mark.parametrize(("out", "expected"), [(0, [1, 2]), (1, [2, 3])])
@pytest.mark.parametrize("order", [1, -1])
def test_a_move_may_eliminate_before_or_after_it_advances(out, expected, order):
    turns = Turns(4)
    for step in [turns.advance, lambda: turns.eliminate(out)][::order]:
        step()
    first = turns.status()
    turns.advance()
    assert [prompt.seat for prompt in first + turns.status()] == expected


def test_whoever_lasted_longer_places_higher():
    turns = Turns(4)
    for seat in 2, 0, 2, 3:
        turns.eliminate(seat)
    assert turns.status() == Outcome((3, 1, 4, 2), "last_standing")


def test_if_all_go_out_the_last_to_go_wins():
    turns = Turns(2)
    turns.eliminate(1)
    turns.eliminate(0)
    turns.advance()
    assert turns.status().places == (1, 2)


def test_equal_scores_share_a_place():
    assert Outcome.by_score([5, 9, 5, -1], "points").places == (2, 1, 2, 4)
