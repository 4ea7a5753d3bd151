"""Finishes and their multipliers, crushing, the collapse, and who comes where."""

import pytest

from flipledger.engine.singularity import Draw, EndTurn, Invoke, SingularityOptions
from flipledger.engine.singularity.events import KnockedOut
from tests.support.singularity import SPARE, Position, play

# Worth 7, 20 and 50.
CAUGHT = "7:water bind:water prism"


def damage(at):
    return at.view(None).last_finish.damage


def test_a_set_deals_the_plain_worth_of_each_hand():
    at = Position("5:fire 5:water", CAUGHT, "0:fire 3:fire", spare=0).cast("5:fire 5:water")
    assert (damage(at), [player.life for player in at.seats]) == ((0, 77, 3), [200, 123, 197])


def test_a_card_held_back_deals_half_again_rounded_down():
    at = Position("5:fire 6:fire", f"4:fire {CAUGHT}", spare=0)
    assert damage(at.cast("5:fire").cast("4:fire").cast("6:fire")) == (0, 115)


def test_a_last_card_that_drew_its_partner_was_not_held_back():
    at = Position("5:fire", CAUGHT, spare=0).stack("5:water").do(Draw())
    assert damage(at.cast("5:fire 5:water")) == (0, 77)


def test_a_last_card_that_came_in_a_swap_this_turn_was_not_held_back():
    at = Position("5:fire", "6:fire", spare=0, wizard="sibyl", extra_rules=("charged",))
    assert damage(at.do(Invoke("super_power")).cast("6:fire")) == (0, 5)


def test_the_atom_doubles_a_finish_and_does_so_on_top_of_holding_back():
    at = Position("atom", CAUGHT, spare=0, life=500)
    at.table.turn.held_back = None
    assert damage(at.cast("atom", element="fire")) == (0, 154)
    at = Position("atom", CAUGHT, spare=0, life=500)
    assert damage(at.cast("atom", element="fire")) == (0, 230)


def test_an_atom_that_is_not_last_is_a_plain_wild():
    at = Position("atom 3:plant", f"4:plant {CAUGHT}", spare=0)
    assert damage(at.cast("atom", element="plant").cast("4:plant").cast("3:plant")) == (0, 115)


def test_cards_count_by_the_face_that_is_showing():
    at = Position("flip:fire", "1:water", spare=0).cast("flip:fire")
    assert damage(at) == (0, 12)


def test_a_last_hex_lands_before_the_count_and_cannot_come_back():
    at = Position("hex_2:fire", "2:fire", spare=0).stack("4:fire 4:fire")
    assert damage(at.cast("hex_2:fire").accept()) == (0, 15)
    at = Position("hex_2:fire", "2:fire mirror:fire", spare=0).cast("hex_2:fire")
    assert damage(at.answer("mirror:fire")) == (0, 3)


def test_a_wizard_can_go_out_with_an_answer():
    at = Position(f"hex_2:fire {CAUGHT}", "ward:fire", spare=0).cast("hex_2:fire")
    assert damage(at.answer("ward:fire")) == (77, 0)


def test_a_finish_spares_partners_and_the_next_round_is_dealt_afresh():
    at = Position("5:fire", *["4:fire"] * 3, spare=0, sides=(0, 1, 0, 1), hand=5)
    before = at.table.count
    view = at.cast("5:fire").view(None)
    assert (damage(at), at.sizes) == ((0, 6, 0, 6), [5] * 4)
    assert (view.round, view.to_move, view.singularity.count) == (2, 1, before + 2)


def test_a_wizard_at_no_life_is_out_and_the_rest_play_on():
    at = Position("5:fire", CAUGHT, "3:fire", spare=0, life=115).cast("5:fire")
    fallen = at.view(None).seats[1]
    assert (fallen.out, fallen.cards, fallen.mood) == (True, 0, "knocked_out")
    assert at.asked == (2, "turn")


@pytest.mark.parametrize(("held", "crushed"), [(22, False), (23, True)])
def test_twenty_five_cards_crush_a_wizard(held, crushed):
    at = Position("hex_2:fire", f"{SPARE} " * held, "", spare=0)
    at.seats[0].hand += [SPARE]
    at.seats[2].hand += [SPARE]
    at.cast("hex_2:fire").accept()
    assert [it.why for it in at.told(KnockedOut)] == ["crushed"] * crushed
    assert at.asked == (2 if crushed else 1, "turn")


def test_a_wizard_can_crush_themselves_and_so_end_the_table():
    outcome = Position(f"{SPARE} " * 22, "").do(Draw()).outcome
    assert (outcome.places, outcome.reason, outcome.sides) == ((2, 1), "last_standing", None)


def test_those_who_fall_later_come_higher_and_those_who_fall_together_share():
    at = Position(f"{SPARE} " * 24, "5:fire", CAUGHT, CAUGHT, spare=0, life=50)
    assert at.do(Draw()).cast("5:fire").outcome.places == (4, 1, 2, 2)


def test_a_side_wins_together_with_its_fallen():
    at = Position(f"{SPARE} " * 24, "5:fire", CAUGHT, CAUGHT, spare=0, life=50, sides=(0, 0, 1, 1))
    outcome = at.do(Draw()).cast("5:fire").outcome
    assert (outcome.places, outcome.sides) == ((1, 1, 2, 2), (0, 0, 1, 1))


def test_at_999_cards_the_singularity_collapses_to_the_smallest_hand():
    at = Position("5:fire 3:fire 3:fire", "6:fire 3:fire", "")
    at.table.count = 997
    assert at.cast("5:fire").asked == (1, "turn")
    outcome = at.cast("6:fire").outcome
    assert (outcome.reason, outcome.places) == ("collapse", (3, 2, 1))


def test_life_breaks_a_tie_in_a_collapse():
    at = Position("5:fire", "")
    at.table.count, at.seats[0].life = 998, 199
    assert at.cast("5:fire").outcome.places == (2, 1)


def test_a_table_of_wizards_who_never_cast_still_ends():
    at = Position("", "", "")
    while not at.table.ending:
        at.do(EndTurn() if at.legal.end_turn else Draw())
    assert [it.why for it in at.told(KnockedOut)] == ["crushed"] * 2


def test_a_table_of_great_lives_plays_on_to_the_collapse_and_its_views_do_not_grow():
    played = play("long", SingularityOptions(seats=6, life=500))
    assert (played.outcome.reason, played.table.count) == ("collapse", 999)
    assert played.table.events == []
    assert max(len(repr(view)) for _, view, _ in played.moves[::10]) < 10_000
