"""Each effect, and the piles that they use."""

from tests.support.heroes import Scene, card


def test_instant_gives_a_cp_that_must_be_spent_this_turn():
    scene = Scene(hands=("instant a1", "b1")).play("instant")
    assert (scene.asked, scene.runner.view(None).cp) == ((0, "turn"), 1)
    assert scene.refusal("pass") == "wrong_phase"
    assert scene.play("a1").asked == (1, "turn")
    assert scene.play("b1").asked == (0, "turn")


def test_an_option_may_be_taken_or_declined_with_all_that_follows_it():
    assert Scene(hands=("option", "b1")).play("option").act("accept").hand(0) == "a2 p1"
    scene = Scene(hands=("option", "b1")).play("option").act("pass")
    assert (scene.hand(0), scene.asked) == ("", (1, "turn"))


def test_an_option_is_not_offered_if_nothing_could_come_of_it():
    scene = Scene(hands=("option a1", "b1"), decks=("", "b2"), public="").play("option")
    assert (scene.told("fizzled", "effect"), scene.asked) == ([("option",)], (1, "turn"))


def test_an_option_is_offered_if_only_a_later_effect_could_come_of_it():
    scene = Scene(hands=("option a1", "b1"), decks=("", "b2")).play("option").act("accept")
    assert (scene.told("fizzled", "effect"), scene.hand(0)) == ([("draw",)], "a1 p1")


def test_exchange_swaps_two_face_up_cards_and_their_stay_effects_but_triggers_no_entry():
    scene = Scene(hands=("exchange", "b1"), sides=("acquire", "banner ?hidden"))
    scene.play("exchange").passes(1)
    assert scene.refusal("exchange", give="acquire", take="hidden") == "illegal_target"
    scene.act("exchange", give="acquire", take="banner")
    assert (scene.side(0), scene.side(1)) == ("exchange banner", "?hidden acquire")
    assert (scene.scores(0), scene.scores(1)) == ((6, 0, 0), (1, 0, 0))
    assert scene.told("fired", "effect") == [("exchange",)]


def test_replace_discards_for_a_card_of_the_public_deck():
    scene = Scene(hands=("replace a1", "b1")).play("replace")
    assert scene.refusal("replace", card="b1", deck="public") == "card_not_held"
    scene.act("replace", card="a1", deck="public")
    assert (scene.hand(0), scene.graveyard) == ("p1", "a1")


def test_replace_puts_a_card_under_the_personal_deck_for_its_top_card():
    scene = Scene(hands=("replace a1", "b1")).play("replace")
    scene.act("replace", card="a1", deck="personal")
    assert (scene.hand(0), scene.table.players[0].deck) == ("a2", ["a3", "a4", "a1"])
    assert scene.told("put_back", "card") == [(None,)]


def test_replacing_a_last_card_is_not_running_out():
    for deck, hand in (("public", "p1"), ("personal", "a1")):
        scene = Scene(hands=("replace a1", "b1"), decks=("", "b2")).play("replace")
        assert scene.act("replace", card="a1", deck=deck).hand(0) == hand
        assert scene.runner.result is None


def test_destroy_reaches_both_zones_of_both_sides():
    for target in ("sun1", "hidden", "sun2", "ambush"):
        scene = Scene(hands=("destroy", "b1"), sides=("sun1 ?hidden", "sun2 ?ambush"))
        scene.play("destroy").passes(0, 1)
        assert "Destroy your rival's face-down card 4" in scene.labels
        scene.act("target", place=target)
        assert scene.graveyard == target
        assert target not in scene.side(0) + scene.side(1)


def test_invalidate_takes_a_face_up_card_of_ones_own_even_an_awaken():
    scene = Scene(hands=("invalidate", "b1"), sides=("awaken", "sun1")).play("invalidate")
    assert scene.refusal("target", place="sun1") == "illegal_target"
    assert scene.act("target", place="awaken").graveyard == "awaken"


def test_harvest_shows_two_cards_and_the_rival_takes_the_one_not_chosen():
    scene = Scene(hands=("harvest", "b1")).play("harvest")
    assert scene.runner.view(None).stack[-1].shown == ("p1", "p2")
    assert scene.refusal("take", card="p3") == "illegal_target"
    scene.act("take", card="p2")
    assert (scene.hand(0), scene.hand(1)) == ("p2", "b1 p1 b2")


def test_a_harvest_of_one_last_card_leaves_the_rival_none():
    scene = Scene(hands=("harvest", "b1"), public="p1").play("harvest").act("take", card="p1")
    assert (scene.hand(0), scene.hand(1)) == ("p1", "b1 b2")


def test_deploy_plays_a_down_card_for_no_cp_and_opens_its_window():
    scene = Scene(hands=("deploy hidden acquire", "b1")).play("deploy")
    assert (scene.asked, scene.runner.view(0).cp) == ((0, "deploy"), 0)
    assert scene.refusal("play", card="acquire") == "illegal_play"
    scene.play("hidden", face="down").passes(0)
    assert (scene.side(0), scene.asked) == ("deploy ?hidden", (1, "turn"))


def test_deploy_asks_and_may_be_passed_whether_or_not_the_hand_has_a_down_card():
    scenes = [Scene(hands=(f"deploy {it}", "b1")).play("deploy") for it in ("hidden", "acquire")]
    assert [(it.asked, it.labels[-1]) for it in scenes] == [((0, "deploy"), "Pass")] * 2
    one, other = ([event.seen_by(1) for event in it.act("pass").events] for it in scenes)
    assert one == other


def test_force_reveal_turns_a_card_up_for_its_points_and_triggers_nothing():
    scene = Scene(hands=("force_reveal", "b1"), sides=("?cancel", "?ambush"))
    scene.play("force_reveal").passes(0, 1).act("target", place="ambush")
    assert (scene.side(1), scene.scores(1), scene.hand(1)) == ("ambush", (2, 0, 0), "b1 b2")
    assert (scene.told("fired", "card"), scene.asked) == ([("force_reveal",)], (1, "turn"))


def test_a_hidden_that_is_forced_face_up_loses_its_effect():
    scene = Scene(hands=("force_reveal", "b1"), sides=("", "?hidden"), decks=("a2", ""))
    scene.play("force_reveal").passes(1).act("target", place="hidden").act("discard", card="b1")
    assert scene.runner.result
    assert scene.scores(1) == (2, 0, 0)


def test_a_draw_is_from_the_personal_deck_and_an_acquisition_from_the_public_one():
    assert Scene(hands=("draw", "b1")).play("draw").hand(0) == "a2"
    assert Scene(hands=("acquire", "b1")).play("acquire").hand(0) == "p1"


def test_the_graveyard_is_shuffled_into_an_empty_public_deck():
    buried = [f"sun{n}" for n in range(1, 10)]
    scene = Scene(hands=("harvest", "b1"), public="p1", graveyard=" ".join(buried)).play("harvest")
    first, second = scene.table.stack[-1].shown
    assert (first, scene.graveyard) == ("p1", "")
    assert sorted(shuffled := [second, *scene.table.public_deck]) == buried != shuffled


def test_an_effect_with_nothing_to_act_on_is_skipped_and_the_next_goes_on():
    effects = "draw acquire harvest force_reveal exchange instant"
    idle = card("idle", effects=effects)
    scene = Scene(hands=("idle a1", "b1"), decks=("", "b2"), public="", extra=[idle]).play("idle")
    assert [it for (it,) in scene.told("fizzled", "effect")] == effects.split()[:-1]
    assert scene.asked == (0, "turn")
