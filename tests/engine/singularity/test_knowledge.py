"""Scry and Exchange, and what each seat knows afterwards."""

import pytest

from flipledger.engine.singularity import Draw, EndTurn, Pick
from flipledger.engine.singularity.events import CardReceived, Drew, Scried
from flipledger.engine.terms import Rejected
from tests.support.singularity import Position, cards

DARK = {"extra_rules": ("dark_start",)}


def table(card, **options):
    return Position(f"{card} 2:water 3:water", "6:fire 7:fire", "8:fire 9:fire", spare=0, **options)


def known(at, viewer):
    """By seat, the numbers of the cards that the viewer knows to be there."""
    return ["".join(card[7] for card in seat.known) for seat in at.view(viewer).seats]


def readers(event):
    return [seat for seat in (0, 1, 2, None) if "cards" in event.seen_by(seat)]


def test_a_scry_shows_one_hand_to_one_wizard_who_follows_it_from_there():
    at = table("scry:fire").cast("scry:fire", target=1)
    assert [known(at, it) for it in (0, 2, None)] == [["", "67", ""], [""] * 3, [""] * 3]
    assert readers(at.told(Scried)[0]) == [0]
    assert known(at.do(Draw()).cast("6:fire"), 0) == ["", "7", ""]


def test_a_great_scry_opens_every_hand_until_its_casters_next_turn():
    at = table("great_scry:fire").stack("4:fire 5:fire").cast("great_scry:fire")
    at.do(Draw()).do(EndTurn())
    assert (known(at, 2), known(at, None)) == (["23", "467", ""], [""] * 3)
    assert readers(at.told(Drew)[-1]) == [0, 1, 2]
    at.cast("8:fire").do(Draw())
    assert (at.view(1).hands_open, known(at, 1)) == (False, ["23", "", "9"])
    assert readers(at.told(Drew)[-1]) == [0]


def test_the_rule_of_open_hands_shows_them_to_the_seats_but_not_to_spectators():
    at = table("4:fire", extra_rules=("open_hands",))
    assert (known(at, 1), known(at, None)) == (["234", "", "89"], [""] * 3)


def test_a_swap_exchanges_two_hands_and_each_remembers_the_one_they_had():
    at = table("swap:fire", **DARK).cast("swap:fire", target=2)
    assert at.seats[0].hand == cards("8:fire 9:fire")
    assert [known(at, it) for it in range(3)] == [["", "", "23"], [""] * 3, ["89", "", ""]]


def test_a_whirl_passes_every_hand_on():
    at = table("gift:fire", **DARK).cast("gift:fire")
    assert [player.hand[0] for player in at.seats] == cards("8:fire 2:water 6:fire")
    assert known(at, 1) == ["", "", "67"]


def test_a_gift_is_seen_only_by_the_two():
    at = table("gift:fire").cast("gift:fire", target=2)
    with pytest.raises(Rejected, match="'number_8:fire' is not among number_2:water, number_3"):
        at.do(Pick("number_8:fire"))
    at.do(Pick("number_3:water"))
    assert (at.sizes, known(at, 0), known(at, 1)) == ([1, 2, 3], ["", "", "3"], [""] * 3)
    assert readers(at.told(CardReceived)[0]) == [0, 2]


def test_a_trade_gives_a_chosen_card_for_a_random_one():
    at = table("trade:fire").cast("trade:fire", target=1).do(Pick("number_2:water"))
    kept, got = at.seats[0].hand
    assert (kept, at.sizes) == ("number_3:water", [2, 2, 2])
    assert got in cards("6:fire 7:fire")
    assert (known(at, 0), known(at, 1)) == (["", "2", ""], [got[7], "", ""])


def test_a_take_shows_the_hand_and_gives_nothing_back():
    at = table("swap:fire").cast("swap:fire", target=1)
    assert (at.asked, at.legal.picks) == ((0, "pick"), tuple(cards("6:fire 7:fire")))
    at.do(Pick("number_7:fire"))
    assert (at.sizes, known(at, 0), known(at, 1)) == ([3, 1, 2], ["", "6", ""], ["7", "", ""])


def test_a_hand_is_forgotten_when_a_card_leaves_it_unseen():
    at = Position("scry:fire", "gift:fire 6:fire 7:fire", "").cast("scry:fire", target=1)
    at.cast("gift:fire", target=2).do(Pick("number_6:fire"))
    assert known(at, 0) == [""] * 3


@pytest.mark.parametrize("card", ["gift:fire", "swap:fire"])
def test_no_exchange_takes_a_last_card(card):
    at = Position(card, "", spare=1).cast(card)
    assert (at.sizes, at.asked) == ([1, 1], (1, "turn"))


def test_a_swap_as_the_last_card_is_a_finish():
    at = Position("swap:fire", "3:fire", spare=0, **DARK).cast("swap:fire")
    assert at.view(None).last_finish.hands == ((), ("number_3:fire",))
