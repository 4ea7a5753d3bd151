"""The rows of attack and answer cards, but for Scry and Exchange, which test_knowledge.py has."""

import pytest

from flipledger.engine.singularity import Accept, Draw, EndTurn
from flipledger.engine.singularity.events import Attacked, Drew, Skipped, Spared
from tests.support.singularity import CARDS, Position

DARK = {"extra_rules": ("dark_start",)}
# A card and a face for each size of plain hex.
HEXES = {
    face.effects[0].amount: (spell, showing)
    for spell in CARDS.cards
    for showing, face in (("light", spell.light), ("dark", spell.dark))
    if [(it.do, it.aim) for it in face.effects] == [("hex", "next")]
}


@pytest.mark.parametrize("size", range(1, 11))
def test_a_hex_makes_the_next_wizard_draw_and_keep_their_turn(size):
    spell, showing = HEXES[size]
    card = f"{spell.id}:fire" if spell.elements else spell.id
    at = Position(card, "", "", **DARK if showing == "dark" else {})
    at.cast(card, element="fire").accept()
    assert (at.sizes, at.asked) == ([2, 2 + size, 2], (1, "turn"))


def test_an_aimed_hex_hits_the_wizard_chosen():
    at = Position("aimed_hex_2:fire", "", "").cast("aimed_hex_2:fire", target=2).accept()
    assert (at.sizes, at.asked) == ([2, 2, 4], (1, "turn"))


def turns_taken(at, count):
    seats = []
    for _ in range(count):
        seats.append(at.prompt.seat)
        at.do(Draw()).do(EndTurn())
    return seats


@pytest.mark.parametrize(
    ("card", "target", "options", "order"),
    [
        ("bind", None, {}, [2, 0, 1, 2]),
        ("bind", None, DARK, [2, 0, 2, 0, 1]),
        ("aimed_bind", 2, {}, [1, 0, 1, 2]),
        ("bind_all", None, {}, [0, 1, 2]),
        ("turn", None, {}, [2, 1, 0]),
    ],
)
def test_binds_and_turns_change_who_moves(card, target, options, order):
    at = Position(f"{card}:fire", "", "", **options).cast(f"{card}:fire", target=target).accept()
    assert turns_taken(at, len(order)) == order


def test_a_turn_is_no_attack():
    at = Position("turn:fire", "turn:fire", "turn:fire").cast("turn:fire")
    assert (at.asked, at.told(Attacked)) == ((2, "turn"), [])


@pytest.mark.parametrize(("target", "order"), [(2, [2, 3]), (3, [2, 3, 4]), (4, [4, 3, 2])])
def test_an_aimed_turn_skips_the_short_way_to_its_target_and_lingers(target, order):
    at = Position("aimed_turn:fire", *[""] * 5).cast("aimed_turn:fire", target=target)
    assert at.view(None).lure == (None if order[0] == target else target)
    assert turns_taken(at, len(order)) == order
    assert [it.why for it in at.told(Skipped)] == ["lure"]


def test_a_prism_names_any_element_in_play_that_is_not_resisted():
    at = Position("prism", "", on="5:ground", elements=("water", "fire", "plant", "ground"))
    assert at.legal.casts[0].elements == ("water", "plant", "ground")
    assert at.cast("prism", element="plant").view(None).singularity.element == "plant"


@pytest.mark.parametrize(("found_at", "drawn"), [(1, 1), (4, 4), (12, 10)])
def test_a_prism_hunt_draws_until_the_element_is_found_up_to_ten(found_at, drawn):
    at = Position("prism_hunt", "").stack("3:fire " * (found_at - 1) + "3:water")
    assert at.cast("prism_hunt", element="water").accept().sizes == [2, 2 + drawn]


def test_a_cataclysm_makes_everybody_draw_and_cannot_be_answered():
    at = Position("cataclysm:fire", "ward:fire", "").cast("cataclysm:fire")
    assert (at.sizes, at.asked) == ([4, 5, 4], (1, "turn"))


def test_a_cataclysm_as_the_last_card_spares_its_caster_and_is_the_finish():
    at = Position("cataclysm:fire", "3:fire", spare=0).stack("4:fire 5:fire")
    finish = at.cast("cataclysm:fire").view(None).last_finish
    assert (finish.seat, finish.damage) == (0, (0, 18))


@pytest.mark.parametrize(
    ("counter", "target", "drawn"),
    [
        ("ward", None, [0, 0, 0, 0]),
        ("mirror", None, [2, 0, 0, 0]),
        ("bend", 3, [0, 0, 0, 2]),
        ("riposte", None, [4, 0, 0, 0]),
        ("blink", None, [0, 0, 2, 0]),
    ],
)
def test_a_counter_needs_no_match_and_costs_no_turn(counter, target, drawn):
    at = Position("hex_2:fire", f"{counter}:water 3:fire", "", "").cast("hex_2:fire")
    assert [(it.card, it.how) for it in at.legal.answers] == [(f"{counter}:water", counter)]
    at.answer(f"{counter}:water", target).accept()
    assert [now - then for now, then in zip(at.sizes, [2, 3, 2, 2], strict=True)] == drawn
    assert (at.asked, at.table.top, at.table.element) == ((1, "turn"), "hex_2:fire", "fire")


def test_a_counter_can_be_countered():
    at = Position("bind:fire riposte:fire", "riposte:fire").cast("bind:fire")
    attack = at.answer("riposte:fire").answer("riposte:fire").view(None).attack
    assert (attack.target, attack.skip) == (1, 4)


def test_a_ward_cast_on_a_turn_is_a_shield_for_one_attack():
    at = Position("ward:fire 7:fire", "hex_2:fire hex_2:fire").cast("ward:fire")
    assert at.cast("hex_2:fire").accept().sizes[0] == 3
    assert [it.why for it in at.told(Spared)] == ["shield"]
    assert at.cast("7:fire").cast("hex_2:fire").accept().sizes[0] == 4


def test_a_chain_grows_around_six_seats_and_lands_on_the_wizard_who_began_it():
    hexes = ["hex_1:fire", "hex_2:water", "hex_3:plant", "hex_1:null", "hex_2:metal", "hex_1:fire"]
    at = Position(*hexes).cast(hexes[0])
    for card in hexes[1:]:
        at.answer(card)
    way = [(it.seat, it.attack.draw, it.attack.links) for it in at.told(Attacked)]
    assert way == [(1, 1, 0), (2, 3, 1), (3, 6, 2), (4, 7, 3), (5, 9, 4), (0, 10, 5)]
    assert (at.accept().sizes, at.asked) == ([12, 2, 2, 2, 2, 2], (1, "turn"))


def test_binds_chain_with_binds_and_an_aimed_link_steers_the_chain():
    at = Position("bind:fire", "hex_1:fire aimed_bind:water", "", "").cast("bind:fire")
    assert [it.card for it in at.legal.answers] == ["aimed_bind:water"]
    assert at.answer("aimed_bind:water", 3).accept().view(None).seats[3].skips == 2


@pytest.mark.parametrize(
    ("attack", "link"),
    [("prism_hunt", "hex_1:fire"), ("hex_1:fire", "prism_hunt"), ("bind:fire", "bind_all:fire")],
)
def test_neither_a_search_nor_stillness_makes_a_chain(attack, link):
    at = Position(attack, f"{link} ward:fire").cast(attack, element="fire")
    assert [it.how for it in at.legal.answers] == ["ward"]


def test_the_rule_against_chains_leaves_counters():
    at = Position("hex_1:fire", "hex_1:fire ward:fire", extra_rules=("no_chains",))
    assert [it.how for it in at.cast("hex_1:fire").legal.answers] == ["ward"]


def test_the_target_is_asked_whether_or_not_they_hold_an_answer():
    armed, bare = (Position("hex_1:fire", it).cast("hex_1:fire") for it in ("ward:fire", "3:fire"))
    assert armed.asked == bare.asked == (1, "answer")
    assert [armed.view(it) for it in (0, None)] == [bare.view(it) for it in (0, None)]


def test_a_card_that_repeats_one_effect_is_a_single_attack():
    at = Position("volley:fire", "", **DARK).cast("volley:fire").accept()
    assert [it.attack.draw for it in at.told(Attacked)] == [8]


def test_a_card_of_four_effects_does_them_all():
    at = Position("maelstrom:fire", "", "", **DARK).cast("maelstrom:fire").accept()
    view = at.view(None)
    assert (at.sizes, view.seats[1].skips) == ([2, 4, 2], 1)
    assert (view.direction, view.showing, view.to_move) == (-1, "light", 2)


def test_the_rest_of_a_combined_counter_happens_too():
    at = Position("hex_2:fire", "bastion:fire").cast("hex_2:fire").answer("bastion:fire")
    assert (at.sizes, at.seats[1].shields) == ([2, 2], 2)


def test_attacks_touch_only_the_other_side():
    def table(card):
        return Position(card, "", "", "", sides=(0, 0, 1, 1))

    assert table("hex_2:fire").cast("hex_2:fire").accept().sizes == [2, 2, 4, 2]
    assert table("aimed_hex:fire").legal.casts[0].targets == (2, 3)
    assert table("gift:fire").legal.casts[0].targets == (1, 2, 3)
    bound = table("bind_all:fire").cast("bind_all:fire").accept()
    assert [player.skips for player in bound.seats] == [0, 0, 1, 1]


def test_a_partner_may_counter_for_the_target_but_not_chain():
    at = Position("hex_2:fire", "", "", "mirror:fire hex_1:fire", sides=(0, 1, 0, 1))
    at.cast("hex_2:fire").do(Accept())
    assert (at.asked, [it.how for it in at.legal.answers]) == ((3, "answer"), ["mirror"])
    at.answer("mirror:fire").accept()
    assert [(it.seat, it.count) for it in at.told(Drew) if it.why == "attack"] == [(0, 2)]
