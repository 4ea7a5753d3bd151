import pytest

from flipledger.cli.card_files.balance import dominated_in, measure_balance
from flipledger.cli.intervals import interval
from tests.support.battler import RULES
from tests.support.cards import as_cards, check


def report(rows, matches, seed="0", workers=1):
    checked = check(as_cards(rows))
    return measure_balance(checked.layout.game, checked.published, matches, seed, workers=workers)


def plain(count):
    """Cards that each capture, and are captured by, as many of the others."""
    ring = [f"element {number}" for number in range(count + 1)]
    return [
        [f"plain-{at}", f"Plain {at}", 2, 4, f"{ring[at]}|all", 2, ring[(at + 1) % count]]
        for at in range(count)
    ]


def test_a_planted_giant_helps_most_and_a_planted_runt_hurts_and_is_dominated():
    giant = ["giant", "Giant", 5, 10, "all|big", 1, "all"]
    runt = ["runt", "Runt", 1, 2, "all|small", 2, "big"]
    found = report([*plain(10), giant, runt], 1200)
    best, worst = found.cards[0], found.cards[-1]
    assert (best.id, best.verdict, worst.id, worst.verdict) == ("giant", "helps", "runt", "hurts")
    assert best.low > max(card.high for card in found.cards[1:])
    assert [(it.id, it.by) for it in found.dominated] == [("runt", [it[0] for it in plain(10)])]
    assert sum(ending.matches for ending in found.endings) == 1200
    assert all(ending.low < ending.rate < ending.high for ending in found.endings)


def test_among_equal_cards_none_stands_out():
    assert {card.verdict for card in report(plain(12), 750).cards} == {"unclear"}


def test_a_card_that_every_deck_holds_has_no_measurable_effect():
    card = report(plain(5), 10).cards[0]
    assert (card.matches, card.effect, card.low, card.high) == (0, None, -0.5, 0.5)


def test_the_seed_decides_the_report_and_the_workers_do_not():
    assert report(plain(8), 300, workers=2) == report(plain(8), 300)
    assert report(plain(8), 20, seed="1").cards != report(plain(8), 20).cards


def test_the_interval_is_wilsons_and_widens_with_the_number_tested():
    assert interval(50, 100, 1) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10, 1) == pytest.approx((0, 0.2775), abs=1e-4)
    assert interval(50, 100, 64) == pytest.approx((0.3408, 0.6592), abs=1e-3)


def test_the_shipped_set_has_no_dominated_card():
    assert dominated_in(RULES.cards) == []
