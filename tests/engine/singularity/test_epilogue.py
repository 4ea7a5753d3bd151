"""What a receipt says of how its table ended."""

from flipledger.engine.singularity import Draw
from tests.support.singularity import SPARE, Position


def test_the_epilogue_has_the_finish_that_ended_the_table():
    at = Position("atom", "7:water", "3:water", spare=0, life=8).cast("atom", element="fire")
    epilogue = at.outcome.epilogue
    assert epilogue["rounds"] == 1
    assert epilogue["finish"] == {"seat": 0, "held_back": True, "atom": True, "damage": 20 + 8}


def test_it_has_none_if_a_wizard_was_crushed_in_a_later_round():
    at = Position("5:fire", "3:water", spare=0).cast("5:fire")
    at.seats[1].hand = [SPARE] * 24
    epilogue = at.do(Draw()).outcome.epilogue
    assert at.view(None).last_finish is not None
    assert (epilogue["rounds"], epilogue["finish"]) == (2, None)
