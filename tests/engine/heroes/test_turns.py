"""The deal, CP, the last round, who wins, and the clocks."""

import pytest

from flipledger.engine.chance import Chance
from flipledger.engine.heroes.stack import Effects, Window
from flipledger.engine.inputs import HandOver
from flipledger.engine.terms import NoStakes
from tests.support.heroes import RULES, Scene, card


def test_one_shuffle_gives_each_a_hand_of_4_and_a_deck_of_14_and_the_first_player_draws():
    firsts = set()
    for key in range(1, 9):
        table, _ = RULES.start(NoStakes(), [], [], Chance([bytes([key])]))
        pile = Chance([bytes([key])]).shared("deal").shuffled(sorted(RULES.by_id))
        one, other = table.players
        assert one.hand + one.deck + other.hand + other.deck + table.public_deck == pile
        sizes = [(len(it.hand), len(it.deck)) for it in table.players]
        assert (sizes[table.first], sizes[1 - table.first]) == ((5, 13), (4, 14))
        firsts.add(table.first)
    assert firsts == {0, 1}


def test_a_turn_begins_with_a_draw_and_one_cp():
    scene = Scene().play("a1")
    view = scene.runner.view(1)
    assert (view.to_move, view.cp, view.hand, view.decks_left) == (1, 1, ("b1", "b2"), (3, 2))


def test_what_is_under_way_is_on_a_stack_that_everybody_sees():
    scene = Scene(hands=("option", "b1"), sides=("", "?cancel")).play("option")
    assert scene.runner.view(None).stack == (
        Effects(0, "option", left=("option", "draw", "acquire")),
        Window(0, "play", place=2, cancellable=True, asking=1, passes=1),
    )


def test_cp_left_with_an_empty_hand_draws_a_card_to_play():
    scene = Scene(hands=("instant", "b1")).play("instant")
    assert (scene.asked, scene.hand(0)) == ((0, "turn"), "a2")


def test_a_hand_that_cannot_be_played_discards_one_card_to_end_the_turn():
    scene = Scene(hands=("advance awaken", "b1"), sides=("moon1", ""))
    assert (scene.asked, scene.labels) == ((0, "turn"), ["Discard Advance", "Discard Awaken"])
    scene.act("discard", card="awaken")
    assert (scene.graveyard, scene.hand(0), scene.asked) == ("awaken", "advance", (1, "turn"))


def test_a_hand_that_can_be_played_must_be():
    scene = Scene(hands=("advance awaken", "b1"), sides=("sun9", ""))
    assert scene.refusal("discard", card="awaken") == "illegal_play"
    assert scene.refusal("play", card="b1") == "card_not_held"


def test_an_empty_deck_costs_a_discard_and_the_second_players_turn_is_then_the_last():
    scene = Scene(hands=("a1", "b1 b2 b3"), decks=("a2", "")).play("a1")
    assert (scene.asked, scene.runner.view(None).last_round) == ((1, "discard"), True)
    scene.act("discard", card="b1").play("b2")
    assert (scene.graveyard, scene.told("counted", "why")) == ("b1", [("last_round",)])


def test_when_the_first_players_deck_is_empty_the_second_still_has_a_turn():
    scene = Scene(hands=("a1", "b1 b2 b3"), decks=("a2 a3", ""), first=1).play("a1")
    scene.act("discard", card="b1").play("b2")
    assert (scene.asked, scene.hand(0)) == ((0, "turn"), "a2")
    assert scene.play("a2").told("counted", "why") == [("last_round",)]


def test_the_match_ends_at_once_when_a_player_has_no_card_in_deck_or_hand():
    scene = Scene(hands=("acquire", "b1"), sides=("", "?ambush"), decks=("", "b2")).play("acquire")
    assert (scene.told("counted", "why"), scene.told("fired")) == ([("ran_out",)], [])
    assert (scene.scores(0), scene.runner.result.winners) == ((1, 0, 0), (0,))


@pytest.mark.parametrize(
    ("ours", "theirs", "winners", "reason"),
    [
        ("sun4 sun3", "moon6 star6 sun6", (0,), "best_element"),
        ("sun7 moon3 star3", "moon7 star4", (1,), "second_element"),
        ("sun7 moon4 star2", "moon7 star4 sun1", (0,), "third_element"),
        ("sun7 moon4 star2", "moon7 star4 sun2", (), "draw"),
    ],
)
def test_best_elements_decide_then_the_second_best_then_the_third(ours, theirs, winners, reason):
    last = card("last", effects="draw", points=0)
    scene = Scene(hands=("last", "b1"), sides=(ours, theirs), decks=("", "b2"), extra=[last])
    result = scene.play("last").runner.result
    assert (result.winners, result.reason) == (winners, reason)


def test_the_prompts_of_a_turn_share_45_seconds():
    scene = Scene(hands=("instant option", "b1")).play("instant", at_ms=9000)
    assert scene.play("option", at_ms=20_000).prompt.deadline_ms == 45_000
    assert scene.act("pass", at_ms=30_000).prompt.deadline_ms == 75_000


def test_a_window_and_what_a_reveal_asks_have_10_seconds_and_cost_the_turn_nothing():
    scene = Scene(hands=("judge", "b1"), sides=("", "?namer")).play("judge", at_ms=44_000)
    assert scene.prompt.deadline_ms == 54_000
    scene.passes(1).act("reveal", place="namer", at_ms=50_000)
    assert (scene.asked, scene.prompt.deadline_ms) == ((1, "name_result"), 60_000)
    scene = Scene(hands=("option", "b1"), sides=("", "?namer")).play("option", at_ms=44_000)
    assert scene.act("pass", at_ms=53_000).prompt.deadline_ms == 54_000


def test_the_keeper_finishes_a_turn_that_ran_out_before_a_window():
    scene = Scene(hands=("instant a1", "b1"), sides=("", "?ambush"))
    scene.runner.step(scene.runner.overdue(45_000), 45_000)
    while scene.asked == (1, "window"):
        scene.act("pass", at_ms=48_000)
    assert (scene.side(0), scene.asked) == ("instant a1", (1, "turn"))


def test_when_a_window_runs_out_the_keeper_passes_and_has_not_played_for_the_seat():
    scene = Scene(sides=("", "?ambush")).play("a1")
    events = scene.runner.step(scene.runner.overdue(10_000), 10_000)
    assert events[1].seen_by(None) == {"type": "passed", "seat": 1, "on": "window", "by": "keeper"}
    assert (scene.side(1), scene.asked, scene.runner.auto_played) == ("?ambush", (1, "turn"), set())


def test_when_a_turn_runs_out_the_keeper_plays_all_of_it_and_no_more():
    scene = Scene(hands=("instant a1", "b1"))
    scene.runner.step(scene.runner.overdue(45_000), 45_000)
    assert (scene.side(0), scene.runner.auto_played) == ("instant a1", {0})
    assert scene.play("b1").asked == (0, "turn")


def test_the_keeper_in_a_players_seat_lays_no_reveal_that_it_would_never_turn():
    scene = Scene(hands=("ambush", "b1"))
    scene.runner.step(HandOver(0), 0)
    assert scene.side(0) == "ambush"
