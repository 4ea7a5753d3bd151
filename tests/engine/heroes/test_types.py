"""The six types of card."""

import pytest

from tests.support.heroes import Scene, card


def test_an_entry_triggers_as_its_card_enters_and_the_turn_then_passes():
    scene = Scene(hands=("acquire", "b1")).play("acquire")
    assert (scene.side(0), scene.hand(0), scene.scores(0)) == ("acquire", "p1", (1, 0, 0))
    assert scene.asked == (1, "turn")


@pytest.mark.parametrize("up_card", ["acquire", "banner", "advance", "awaken"])
def test_an_up_card_cannot_be_played_face_down(up_card):
    scene = Scene(hands=(up_card, "b1"), sides=("ada", ""))
    assert scene.refusal("play", card=up_card, face="down") == "illegal_play"


def test_a_stay_lasts_as_long_as_its_card_is_on_the_field():
    scene = Scene(hands=("banner", "destroy"), sides=("sun3 moon2", "")).play("banner")
    assert scene.scores(0) == (3 + 1 + 2 * 2, 2, 0)
    scene.play("destroy").act("target", place="banner")
    assert scene.scores(0) == (3, 2, 0)


@pytest.mark.parametrize(
    ("per", "times"),
    [("once", 1), ("ally", 3), ("foe", 4), ("namesake", 2), ("suit", 5), ("face_down", 6)],
)
def test_a_bonus_counts_what_its_card_says(per, times):
    stay = card("stay", "stay", hero="Ada", bonus=1, bonus_to=("star",), per=per)
    ours = "stay ada sun1 heart moon1 moon2 ?sun2 ?sun3"
    theirs = "sun4 sun5 sun6 sun7 moon3 ?sun8 ?sun9 ?moon4 ?moon5"
    assert Scene(sides=(ours, theirs), extra=[stay]).scores(0)[2] == times


def test_an_advance_joins_a_face_up_namesake_of_any_element_at_no_cost():
    scene = Scene(hands=("advance", "b1"), sides=("ada", "")).play("advance")
    assert (scene.side(0), scene.graveyard, scene.hand(0)) == ("ada advance", "", "p1")


def test_a_namesake_that_is_face_down_or_the_rivals_summons_nothing():
    for sides in (("?ada", ""), ("", "ada")):
        scene = Scene(hands=("advance a1", "b1"), sides=sides)
        assert scene.refusal("play", card="advance") == "illegal_play"


def test_an_advance_substitutes_one_face_up_hero_of_its_element():
    scene = Scene(hands=("advance", "b1"), sides=("sun1 sun2 moon1 ?sun3", "sun4"))
    assert scene.labels == ["Play Advance in place of Sun1", "Play Advance in place of Sun2"]
    for others in ("moon1", "sun3", "sun4", "sun1 sun2"):
        assert scene.refusal("play", card="advance", substitutes=others) == "illegal_play"
    assert scene.play("advance", substitutes="sun2").side(0) == "sun1 moon1 ?sun3 advance"


def test_an_awaken_substitutes_two_heroes_or_joins_a_namesake():
    scene = Scene(hands=("awaken", "b1"), sides=("sun1 sun2 ada", ""))
    assert scene.labels == ["Play Awaken", "Play Awaken in place of Sun1 and Sun2"]
    for others in ("sun1", "sun1 sun1", "sun1 ada"):
        assert scene.refusal("play", card="awaken", substitutes=others) == "illegal_play"
    scene.play("awaken", substitutes="sun1 sun2")
    assert (scene.side(0), scene.graveyard) == ("ada awaken", "sun1 sun2")


def test_substitution_is_an_invalidation_which_takes_even_an_awaken_and_no_cancel_undoes():
    scene = Scene(hands=("advance", "b1"), sides=("awaken", "?cancel"))
    scene.play("advance", substitutes="awaken")
    # It is in the graveyard before any window opens.
    assert (scene.graveyard, scene.asked) == ("awaken", (1, "window"))
    assert scene.told("invalidated", "card", "why") == [("awaken", "substituted")]
    scene.reveal("cancel")
    assert (scene.side(0), scene.graveyard, scene.hand(0)) == ("advance", "awaken", "")


def test_an_awaken_cannot_be_destroyed_though_an_advance_can():
    scene = Scene(hands=("destroy", "b1"), sides=("", "awaken advance")).play("destroy")
    assert scene.labels == ["Destroy your rival's Advance", "Destroy your Destroy"]
    assert scene.refusal("target", place="awaken") == "illegal_target"


@pytest.mark.parametrize("rooted", ["advance", "awaken"])
def test_neither_an_advance_nor_an_awaken_can_be_given_or_taken(rooted):
    scene = Scene(hands=("exchange", "b1"), sides=("", f"{rooted} sun1")).play("exchange")
    assert scene.refusal("exchange", give="exchange", take=rooted) == "illegal_target"
    scene = Scene(hands=("exchange", "b1"), sides=(rooted, "sun1")).play("exchange")
    assert scene.refusal("exchange", give=rooted, take="sun1") == "illegal_target"
    scene = Scene(hands=("exchange", "b1"), sides=("", rooted)).play("exchange")
    assert (scene.told("fizzled", "effect"), scene.asked) == ([("exchange",)], (1, "turn"))


def test_a_reveal_scores_nothing_until_it_moves_to_the_up_zone_and_triggers_once():
    scene = Scene(hands=("ambush", "b1")).play("ambush", face="down").passes(0)
    assert scene.scores(0) == (0, 0, 0)
    scene.play("b1").reveal("ambush")
    assert (scene.side(0), scene.scores(0), scene.hand(0)) == ("ambush", (2, 0, 0), "p1 a2")
    scene.play("a2").play("b2")
    assert scene.told("fired", "card") == [("ambush",)]


@pytest.mark.parametrize("down_card", ["ambush", "hidden"])
def test_a_down_card_played_face_up_has_its_points_and_no_effect(down_card):
    scene = Scene(hands=(f"{down_card} a1", "b1"), decks=("a2", "")).play(down_card)
    scene.act("discard", card="b1")
    assert (scene.told("fired"), scene.told("counted", "bonuses")) == ([], [((),)])
    assert scene.scores(0) == (2, 0, 0)


def test_a_hidden_counts_at_the_end_without_its_points_and_only_its_holder_sees_it_coming():
    scene = Scene(hands=("a1", "b1"), sides=("?hidden ?ambush", "?curse"), decks=("a2", ""))
    scene.play("a1").passes(0, 1)
    outlooks = [scene.runner.view(viewer).outlook[0]["sun"] for viewer in (0, 1, None)]
    assert (scene.scores(0), outlooks) == ((1, 0, 0), [6, -3, 1])
    scene.act("discard", card="b1")
    assert scene.scores(0) == (1 + 5 - 4, -4, 0)
    shown = [[it.card for it in side] for side in scene.runner.view(None).field]
    assert shown == [["hidden", None, "a1"], ["curse"]]
