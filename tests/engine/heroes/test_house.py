"""The house's judgement, where a win rate would not show a slip."""

import pytest

from tests.support.heroes import Scene, card


def choice(scene):
    prompt = scene.prompt.prompt
    view = scene.runner.view(prompt.seat)
    # No dice: the house draws nothing.
    (action,) = {scene.rules.default(view, prompt, kind, None) for kind in ("ai", "keeper")}
    return next(it.label for it in view.choices if it.action == action)


def test_it_builds_on_its_best_element():
    assert choice(Scene(hands=("sun5 moon3", "b1"), sides=("moon9", ""))).startswith("Play Moon3")


def test_it_hides_a_hidden_card_and_substitutes_its_weakest_hero():
    assert choice(Scene(hands=("hidden", "b1"))) == "Play Hidden face down"
    scene = Scene(hands=("advance", "b1"), sides=("sun5 sun2 sun3", ""))
    assert choice(scene) == "Play Advance in place of Sun2"


def test_it_strikes_at_the_rivals_best_element():
    sides = "star1 star9", "moon4 moon5 sun7"
    scene = Scene(hands=("destroy", "b1"), sides=sides).play("destroy")
    assert choice(scene) == "Destroy your rival's Moon5"


@pytest.mark.parametrize(("theirs", "answer"), [("sun9", "Take the Option"), ("", "Pass")])
def test_it_takes_an_option_only_to_its_gain(theirs, answer):
    maybe = card("maybe", effects="option destroy")
    scene = Scene(hands=("maybe", "b1"), sides=("", theirs), extra=[maybe]).play("maybe")
    assert choice(scene) == answer


@pytest.mark.parametrize(("top", "answer"), [("heart", "Reveal Redoer"), ("spade", "Pass")])
def test_it_has_a_rivals_judge_done_again_only_if_it_would_succeed(top, answer):
    scene = Scene(hands=("judge", "b1"), sides=("", "?redoer"), public=f"{top} p1")
    assert choice(scene.play("judge").passes(1)) == answer


@pytest.mark.parametrize(("seat", "answer"), [(0, "Name hearts"), (1, "Name clubs")])
def test_it_names_success_for_its_own_judge_and_failure_for_a_rivals(seat, answer):
    sides = ("", "?namer") if seat else ("?namer", "")
    scene = Scene(hands=("judge", "b1"), sides=sides).play("judge").passes(seat)
    assert choice(scene.reveal("namer")) == answer
