"""Matches in memory between policies."""

from collections import Counter

import pytest
from msgspec.structs import replace

from flipledger.bots import PolicyFailed, play_match
from flipledger.engine import Rejected, battler, policies
from flipledger.engine.battler import Battler, BattlerOptions, Entry, Switch
from flipledger.engine.games import installed_games
from flipledger.engine.policies import Bot, compete, options_of, rules_of
from tests.support import template

CARDS = battler.GAME.shipped_cards()


def first(view, legal):
    return legal[0]


def any_one(view, legal, dice):
    return legal.pick(dice)


def dealt(match):
    return [it.shown + it.secret.hidden for it in match.events if hasattr(it, "shown")]


@pytest.mark.parametrize("game", installed_games())
@pytest.mark.parametrize("lineup", [[any_one], ["house", any_one], ["random", any_one]])
def test_a_seed_gives_one_match_of_any_game_with_the_house_in_any_seat(game, lineup):
    match = play_match(game, lineup, seed=1)
    assert match == play_match(game, lineup, seed="1")
    assert match.events[-1].places == match.result.places
    assert game == "trio" or match != play_match(game, lineup, seed=2)


def test_a_policy_is_given_its_own_view_and_only_what_else_it_names():
    given = []

    def noting(view, legal, unknown="kept", *, seat, prompt, options, rules):
        given.append((view, seat))
        assert (prompt.seat, options.mode, type(rules)) == (seat, "all_in", Battler)
        assert unknown == "kept"
        return legal[-1]

    match = play_match("battler", [noting, noting], options=BattlerOptions(mode="all_in"))
    assert {(seat, view.slots) for view, seat in given} == set(enumerate(dealt(match)))
    assert not any(view.rival_call for view, _ in given)


def test_a_policys_dice_do_not_move_the_deal_or_its_rivals_dice():
    def wasteful(view, legal, dice):
        dice.shuffled(range(50))
        return legal[0]

    assert play_match("battler", [wasteful, any_one]) == play_match("battler", [first, any_one])


def test_each_seat_brings_its_entry_from_the_given_cards():
    cards = replace(CARDS, starter_deck=CARDS.starter_extras)
    entries = [None, Entry(CARDS.starter_deck)]
    decks = map(sorted, dealt(play_match(Battler(cards), [first, first], entries=entries)))
    assert list(decks) == [sorted(CARDS.starter_extras), sorted(CARDS.starter_deck)]


def test_an_answer_may_be_json():
    def plain(view, legal):
        return {"type": "throw", "card": legal[0].card, "target": legal[0].target}

    assert play_match(template.GAME, [plain]) == play_match(template.GAME, [first])


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (lambda: Switch(((0, 1),)), "must pair a shown slot"),
        (lambda: Switch(((0, 70),)), "action.swaps.0..1.: Expected `int` <= 9"),
        (lambda: Switch(((0, 7j),)), "complex is unsupported"),
        (lambda: None, "its answer None is refused"),
        (lambda: 1 // 0, "it raised ZeroDivisionError"),
    ],
)
def test_a_failure_names_the_policy_and_the_seed(answer, said):
    def clumsy(view, legal):
        return answer()

    where = "policy clumsy failed at seat 1's switch in the match with seed 'x' between first, "
    with pytest.raises(PolicyFailed, match=f"{where}.*{said}"):
        play_match("battler", [first, clumsy], seed="x")


def test_a_match_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setattr(policies, "MAX_MOVES", 3)
    with pytest.raises(PolicyFailed, match="seed '0' between first, house did not end in 3"):
        play_match("battler", [first])


@pytest.mark.parametrize(
    ("lineup", "terms", "said"),
    [
        (["house"], {}, "the house cannot have every seat"),
        ([first] * 3, {}, "2 seats, for 3 policies"),
        (["best"], {}, "'best' is not a function"),
        ([first], {"options": {"mode": "quick"}}, "options.mode: Invalid enum"),
        ([first], {"entries": [{"deck": []}]}, "exactly 10 cards"),
        ([first], {"entries": [None, {"deck": []}]}, "seat 1 has an entry, but no player"),
    ],
)
def test_unusable_terms_are_refused(lineup, terms, said):
    with pytest.raises(Rejected, match=said):
        play_match("battler", lineup, **terms)


def test_competitors_have_each_seat_equally_often_and_change_neighbours(monkeypatch):
    lineups, play = [], policies._play

    def noting(rules, options, bots, *more):
        lineups.append("".join(bot.name if bot else "-" for bot in bots))
        return play(rules, options, bots, *more)

    monkeypatch.setattr(policies, "_play", noting)
    rules, bots = rules_of(template.GAME), [Bot(any_one, "a"), Bot(any_one, "b")]
    scores = compete(rules, options_of(rules, {"seats": 4}), bots, None, 40, "0")
    for name in "ab":
        assert Counter(it.index(name) for it in lineups) == dict.fromkeys(range(4), 10)
    assert {(it.index("a") - it.index("b")) % 4 for it in lineups} == {1, 2, 3}
    assert {it.wins + it.draws + it.losses for it in scores.values()} == {40}
    assert scores["a"].wins + scores["b"].wins + 2 * scores["house"].wins == 40
