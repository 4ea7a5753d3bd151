"""Reveal windows, and cancelling."""

import pytest

from tests.support.heroes import Scene, card


def test_a_window_goes_to_the_active_player_first_and_closes_when_both_pass():
    scene = Scene(hands=("acquire", "b1"), sides=("?hidden", "?curse")).play("acquire")
    assert scene.passes(0).hand(0) == ""
    assert scene.passes(1).hand(0) == "p1"
    assert scene.play("b1").passes(1, 0).asked == (0, "turn")


def test_reveals_alternate_and_a_player_who_passed_is_asked_again_after_one():
    scene = Scene(sides=("?sun1 ?hidden", "?ambush ?ambush2")).play("a1")
    # Each reveal has a window of its own, and then the first window goes on.
    scene.passes(0).reveal("ambush").passes(0, 1)
    scene.reveal("sun1").passes(0, 1)
    scene.reveal("ambush2").passes(0)
    assert scene.told("fired", "card") == [("ambush",), ("sun1",), ("ambush2",)]
    assert scene.passes(0).asked == (1, "turn")


def test_everyone_with_a_face_down_card_is_asked_alike_whether_or_not_it_could_answer():
    stories = []
    for down in ("cancel", "ambush", "namer", "hidden"):
        scene = Scene(hands=("acquire", "b1"), sides=("", f"?{down}")).play("acquire")
        asked = scene.prompt.id, scene.prompt.prompt, scene.prompt.deadline_ms
        view = scene.runner.view(0)
        stories.append((asked, view, [it.seen_by(0) for it in scene.passes(1).events]))
    assert stories == stories[:1] * 4


def test_nobody_is_asked_who_has_no_face_down_card():
    assert Scene(hands=("a1 cancel", "ambush")).play("a1").asked == (1, "turn")


@pytest.mark.parametrize(
    ("played", "ours", "theirs"),
    [
        ("a1", ["Reveal Sun1"], ["Reveal Ambush"]),
        ("acquire", ["Reveal Sun1"], ["Reveal Ambush", "Reveal Cancel"]),
    ],
)
def test_a_card_is_revealed_only_at_its_moment(played, ours, theirs):
    sides = "?sun1 ?ambush2 ?cancel2 ?redoer ?hidden", "?sun2 ?ambush ?cancel ?namer"
    scene = Scene(hands=(played, "b1"), sides=sides).play(played)
    assert scene.labels == [*ours, "Pass"]
    for place in ("hidden", "redoer", "ambush"):
        assert scene.refusal("reveal", place=place) == "illegal_reveal"
    assert scene.passes(0).labels == [*theirs, "Pass"]


def test_a_card_does_not_answer_its_own_play():
    assert Scene().play("a1", face="down").labels == ["Pass"]


def test_a_cancelled_entry_triggers_nothing_and_stays_on_the_field():
    scene = Scene(hands=("option", "b1"), sides=("", "?cancel")).play("option").reveal("cancel")
    assert (scene.side(0), scene.scores(0), scene.hand(0)) == ("option", (1, 0, 0), "")
    assert (scene.told("cancelled", "seat", "card"), scene.graveyard) == ([(0, "option")], "")
    assert scene.asked == (1, "turn")


def test_a_cancelled_reveal_triggers_nothing_and_stays_on_the_field_face_up():
    scene = Scene(sides=("?cancel", "?ambush")).play("a1").passes(0)
    scene.reveal("ambush").reveal("cancel")
    assert (scene.side(1), scene.scores(1), scene.hand(1)) == ("ambush", (2, 0, 0), "b1 b2")
    assert scene.told("cancelled", "seat", "card") == [(1, "ambush")]


def test_a_cancel_that_is_cancelled_lets_the_entry_through():
    scene = Scene(hands=("acquire", "b1"), sides=("?cancel2", "?cancel")).play("acquire")
    scene.passes(0).reveal("cancel").reveal("cancel2")
    assert (scene.told("cancelled", "card"), scene.hand(0)) == ([("cancel",)], "p1")


def test_an_effect_cannot_be_cancelled_twice():
    scene = Scene(hands=("acquire", "b1"), sides=("", "?cancel ?cancel2")).play("acquire")
    assert scene.reveal("cancel").passes(1).labels == ["Pass"]


def test_cancelling_an_advances_entry_leaves_its_stay():
    both = card("both", "advance", "acquire", hero="Ada", bonus=3, bonus_to=("star",))
    scene = Scene(hands=("both", "b1"), sides=("ada", "?cancel"), extra=[both])
    scene.play("both").reveal("cancel")
    assert (scene.hand(0), scene.scores(0)) == ("", (1, 1, 3))


def test_an_entry_still_happens_if_its_card_is_destroyed_in_the_window():
    trap = card("trap", "reveal", "destroy", when="rival_plays")
    scene = Scene(hands=("acquire", "b1"), sides=("", "?trap"), extra=[trap])
    scene.play("acquire").reveal("trap").act("target", place="acquire")
    assert (scene.graveyard, scene.hand(0)) == ("acquire", "p1")
