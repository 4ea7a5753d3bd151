"""The roster is balanced, each temperament shows, and the house plays better than chance."""

import pytest

from flipledger.engine.chance import Stream
from flipledger.engine.singularity import Cast, Invoke, SingularityOptions
from tests.engine.singularity import measure
from tests.support.samples import sample
from tests.support.singularity import RULES, SPARE, Position, play
from tests.support.sizes import sized


@pytest.fixture(scope="module")
def duels():
    return measure.Duels(each=sized(4, 24))


@pytest.mark.sweep
def test_each_wizard_wins_about_half_of_its_duels_against_the_roster(duels):
    margin = sized(25, 10)
    assert len(duels.wins) == 9
    assert {wizard: won for wizard, won in duels.wins.items() if abs(won - 50) > margin} == {}


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("temperament", "habit", "margin"),
    [
        ("hoarder", "keeps a counter", 20),
        ("hoarder", "draws again", 20),
        ("hothead", "attacks", 20),
        ("hothead", "chains", 3),
        ("trickster", "flips or swaps", 20),
        ("warden", "raises a shield", 20),
        ("gambler", "risks a cataclysm or a legendary", 20),
    ],
)
def test_a_temperament_leads_all_the_others_in_its_habit(duels, temperament, habit, margin):
    others = duels.habits[habit]
    assert others.pop(temperament) >= max(others.values()) + margin


@pytest.mark.sweep
def test_one_wizard_has_a_fair_chance_against_three():
    alone, _ = measure.side_wins((1, 3), tables=60)
    assert 35 <= alone <= 65


def test_the_commands_of_the_games_page_measure():
    for command in sample("docs/games/singularity.md", "singularity.measure").splitlines():
        *program, what, tables = command.split()
        assert (program, tables.isdigit()) == ([".venv/bin/python", "-m", measure.__name__], True)
        assert measure.report(what, tables=1)


def decided(at):
    return RULES.default(at.view(0), at.prompt, "ai", None)


@pytest.mark.parametrize(
    ("wizard", "hand", "card"),
    [("maren", "mirror:fire", "mirror:fire"), ("volta", "cataclysm:fire 7:fire", "number_7:fire")],
)
def test_a_wizard_with_a_safe_cast_does_not_crush_itself(wizard, hand, card):
    roomy, full = (
        Position(hand, "", wizard=wizard, spare=it) for it in (9, 24 - len(hand.split()))
    )
    assert decided(roomy) != decided(full) == Cast((card,), "fire")


def test_a_wizard_keeps_a_super_power_that_would_crush_it():
    roomy, full = (
        Position("", "", wizard="nihil", spare=it, extra_rules=("charged",)) for it in (21, 22)
    )
    assert decided(roomy) == Invoke("super_power") != decided(full)


@pytest.mark.parametrize(("card", "target"), [("aimed_hex", 1), ("aimed_turn", 2)])
def test_a_hex_is_aimed_at_the_leader_and_a_turn_away_from_them(card, target):
    assert decided(Position(f"{card}:fire", "", f"{SPARE} " * 5)).target == target


def test_the_house_beats_a_random_player_with_the_same_wizard():
    dice, options = Stream(b"", "random"), SingularityOptions(wizards=("volta", "volta"))

    def at_random(view, prompt):
        return RULES.random_action(view, prompt, dice)

    places = [play(it, options, players={0: at_random}).outcome.places for it in range(40)]
    assert places.count((2, 1)) >= 26
