"""What may be cast, sets, draws, and what the rules say to a move that they refuse."""

import pytest

from flipledger.engine.singularity import (
    Accept,
    Answer,
    Cast,
    Consume,
    Draw,
    EndTurn,
    Invoke,
    Pick,
)
from flipledger.engine.singularity.events import Detonated, Reacted, Warned
from flipledger.engine.terms import Rejected
from tests.support.singularity import RULES, Position


@pytest.mark.parametrize(
    ("top", "card", "fits"),
    [
        ("5:fire", "8:fire", True),
        ("5:fire", "5:water", True),
        ("5:fire", "twin_5:water+plant", True),
        ("hex_1:fire", "hex_3:water", True),
        ("5:fire", "prism", True),
        ("5:fire", "8:water", False),
        ("hex_1:fire", "bind:water", False),
        ("hex_1:fire", "1:water", False),
    ],
)
def test_a_card_must_match_the_element_the_number_or_the_kind(top, card, fits):
    assert bool(Position(card, "", on=top, spare=0).legal.casts) == fits


def test_a_set_goes_in_card_by_card_and_its_last_is_on_top():
    at = Position("7:fire 7:electric twin_7:water+electric", "", buildup=3)
    before = at.table.count
    centre = at.cast("7:fire 7:electric twin_7:water+electric").view(None).singularity
    assert (centre.top, centre.element, centre.buildup) == ("twin_7:water+electric", "electric", 2)
    assert (centre.count - before, at.sizes, at.told(Detonated)) == (3, [2, 2], [])


def test_a_wizard_draws_up_to_three_and_may_then_cast_any_card():
    at = Position("8:fire", "")
    for _ in range(3):
        at.do(Draw())
    with pytest.raises(Rejected, match="you have drawn 3 this turn"):
        at.do(Draw())
    assert at.seats[0].meter == 0
    assert (at.cast("8:fire").sizes, at.asked) == ([5, 2], (1, "turn"))


def test_a_whole_turn_has_thirty_seconds_and_an_answer_eight():
    at = Position("hex_1:fire", "")
    prompts = [at.prompt, at.do(Draw()).prompt, at.cast("hex_1:fire").prompt, at.accept().prompt]
    assert [(RULES.clocks_ms[it.clock], it.continues) for it in prompts] == [
        (30_000, False),
        (30_000, True),
        (8_000, False),
        (30_000, False),
    ]


def test_a_turn_goes_on_after_an_answer_with_the_time_that_it_had_left():
    at = Position("", "", wizard="cinder", extra_rules=("charged",)).do(Invoke("power"))
    assert (at.asked, at.accept().asked, at.prompt.continues) == ((1, "answer"), (0, "turn"), True)


@pytest.mark.parametrize(
    ("action", "code", "why"),
    [
        (Cast(("number_9:fire",)), "card_not_held", "you hold 0 of 'number_9:fire'"),
        (Cast(("<no card>",)), "card_not_held", "you hold 0"),
        (Cast(("number_7:fire",) * 2), "card_not_held", "you hold 1"),
        (Cast(("number_8:water",)), "illegal_cast", "matches neither fire nor"),
        (Cast(("number_7:fire", "number_8:water")), "illegal_set", "8:water cannot follow"),
        (Cast(("prism", "number_7:fire")), "illegal_set", "a set is of one number"),
        (Cast(("prism",)), "illegal_choice", "`element` must be one of water, fire"),
        (Cast(("number_7:fire",), "water"), "illegal_choice", "`element` must be one of fire"),
        (Cast(("number_7:fire",), target=1), "illegal_choice", "`target` must be left out"),
        (Cast(("aimed_hex:fire",), target=0), "illegal_choice", "`target` must be one of 1, 2"),
        (Cast(("number_7:fire",), skill="parry"), "illegal_choice", "`skill` must be left out"),
        (EndTurn(), "must_cast_or_draw", "cast a card or draw one"),
        (Invoke("power"), "power_not_ready", "Flare costs 4, and your meter has 0"),
        (Consume("smoke_bomb"), "consumable_not_held", "you have no 'smoke_bomb'"),
        (Accept(), "wrong_phase", "'accept' does not answer the prompt 'turn'"),
        (Pick("prism"), "wrong_phase", "'pick' does not answer"),
    ],
)
def test_a_refused_turn_is_told_why(action, code, why):
    at = Position("7:fire 8:water prism aimed_hex:fire", "", "")
    with pytest.raises(Rejected, match=why) as refusal:
        at.do(action)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (Answer("bind:fire"), "neither chains nor counters"),
        (Answer("ward:fire"), "you hold 0"),
        (Answer(), "no free counter"),
        (Answer("bend:fire", target=1), "`target` must be one of 2, 0"),
        (Draw(), "'draw' does not answer the prompt 'answer'"),
    ],
)
def test_a_refused_answer_is_told_why(action, why):
    at = Position("hex_1:fire", "bind:fire bend:fire", "").cast("hex_1:fire")
    with pytest.raises(Rejected, match=why):
        at.do(action)


def test_a_flip_turns_every_card_until_the_next_flip():
    at = Position("flip:fire flip:fire", "ward:fire", "")
    at.cast("flip:fire").cast("ward:fire")
    assert (at.view(None).showing, at.view(2).attack.draw) == ("dark", 2)
    at.accept().do(Draw()).do(EndTurn())
    assert at.cast("flip:fire").view(None).showing == "light"


def test_everybody_is_warned_once_of_a_wizard_on_one_card():
    at = Position("7:fire", "8:fire 9:fire", spare=1).cast("7:fire").cast("8:fire")
    assert [it.seat for it in at.told(Warned)] == [0]
    assert [it.warning for it in at.view(None).seats] == [True, False]


def test_an_attack_that_lands_shows_on_both_faces():
    at = Position("hex_1:fire", "").cast("hex_1:fire").accept()
    assert [it.mood for it in at.view(None).seats] == ["smug", "angry"]


def test_only_a_computer_wizard_that_lacks_composure_gives_a_drawn_card_away():
    def looks(wizard, computer):
        at = Position("", "", wizard=wizard).stack("hex_3:fire curse_of_weight:fire 8:fire")
        at.seats[0].computer = computer
        return [it.mood for it in at.do(Draw()).do(Draw()).do(Draw()).told(Reacted)]

    assert looks("cinder", computer=True) == ["excited", "disgusted", "neutral"]
    assert looks("nihil", computer=True) == ["neutral"] * 3
    assert looks("cinder", computer=False) == []
