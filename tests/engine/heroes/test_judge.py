"""Judge, and the two Reveals that meddle with it. The card `judge` acquires on hearts."""

from tests.support.heroes import Scene


def judging(public, sides=("", "")):
    return Scene(hands=("judge", "b1"), sides=sides, public=public).play("judge")


def test_a_judge_turns_the_top_public_card_which_is_then_discarded():
    won, lost = judging("heart p1"), judging("spade p1")
    assert (won.graveyard, won.hand(0)) == ("heart", "p1")
    assert (lost.graveyard, lost.hand(0), lost.asked) == ("spade", "", (1, "turn"))


def test_the_card_is_not_discarded_until_the_judge_finishes():
    scene = judging("heart p1", ("", "?hidden")).passes(1)
    assert (scene.runner.view(None).stack[-2].turned, scene.graveyard) == ("heart", "")
    assert scene.passes(1).graveyard == "heart"


def test_a_named_result_stands_in_place_of_the_cards_suit():
    scene = judging("spade p1", ("?namer", "")).passes(0)
    scene.reveal("namer").act("name_result", suit="hearts")
    assert scene.told("judged", "result", "succeeded") == [("hearts", True)]
    assert (scene.graveyard, scene.hand(0)) == ("spade", "p1")


def test_a_judge_done_again_discards_its_card_and_turns_another():
    scene = judging("heart spade p1", ("", "?redoer")).passes(1).reveal("redoer")
    assert scene.told("judged", "result", "succeeded") == [("spades", False)]
    assert (scene.graveyard, scene.hand(0)) == ("heart spade", "")


def test_a_named_judge_can_be_done_again_and_the_name_is_forgotten():
    scene = judging("p2 spade p1", ("?namer", "?redoer")).passes(0, 1)
    scene.reveal("namer").passes(1).act("name_result", suit="hearts")
    assert scene.runner.view(None).stack[-2].result == "hearts"
    scene.reveal("redoer")
    assert scene.told("turned", "card") == [("p2",), ("spade",)]
    assert (scene.told("judged", "result", "succeeded"), scene.hand(0)) == ([("spades", False)], "")


def test_a_judge_done_again_has_a_new_window_in_which_it_can_be_named():
    scene = judging("heart spade p1", ("?namer", "?redoer")).passes(0, 1)
    scene.passes(0).reveal("redoer").passes(0)
    scene.reveal("namer").act("name_result", suit="hearts")
    assert scene.hand(0) == "p1"


def test_a_cancelled_naming_leaves_the_cards_own_suit():
    scene = judging("spade p1", ("?namer", "?cancel")).passes(0, 1)
    scene.reveal("namer").reveal("cancel")
    assert scene.told("judged", "result") == [("spades",)]


def test_the_player_whose_judge_it_is_has_priority_even_in_the_rivals_turn():
    scene = Scene(sides=("?namer ?hidden", "?gambit ?curse"), public="heart p1").play("a1")
    scene.passes(0).reveal("gambit").passes(0, 1)
    scene.passes(1).reveal("namer").passes(1, 0).act("name_result", suit="clubs").passes(1, 0)
    assert scene.told("judged", "seat", "succeeded") == [(1, False)]


def test_with_no_card_to_turn_a_judge_fails():
    scene = judging("")
    assert (scene.told("fizzled", "effect"), scene.asked) == ([("judge",)], (1, "turn"))
