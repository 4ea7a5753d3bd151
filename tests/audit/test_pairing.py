"""The published rules of pairing, on fields of 2 to 200 with forfeits and withdrawals."""

import random
from collections import Counter
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from flipledger.audit.competitions import swiss
from flipledger.audit.competitions.pairings import WIN, Pairing
from flipledger.audit.competitions.tournaments import next_round, seeded, standings

sizes, seeds = st.integers(2, 200), st.integers(0, 2**32)


def field_of(size):
    return [f"p{number:03}" for number in range(1, size + 1)]


def decided(form, pairing, dice, mishaps):
    while pairing.points(form) is None:
        if dice.random() < mishaps:
            absent = dice.choice([pairing.players, pairing.players[:1], pairing.players[1:]])
            pairing = replace(pairing, forfeited=absent)
        else:
            result = dice.choice(["first", "first", "second", "second", "draw", "void"])
            pairing = replace(pairing, results=(*pairing.results, result))
    return pairing


def rounds_of(form, asked, field, seed, mishaps):
    """Yields each round, with the pairings before it and who had withdrawn."""
    dice, earlier, withdrawn = random.Random(seed), [], set()
    while pairings := next_round(form, asked, field, withdrawn, earlier):
        pairings = [decided(form, it, dice, mishaps) for it in pairings]
        yield pairings, list(earlier), set(withdrawn)
        earlier += pairings
        withdrawn |= {player for player in field if dice.random() < mishaps / 2}


@settings(max_examples=40)
@given(sizes, st.integers(1, 9), seeds, st.sampled_from([0, 0.1]))
@example(2, 3, 0, 0)
@example(3, 5, 0, 0)
@example(200, 9, 0, 0)
def test_a_swiss_round_seats_everybody_once_and_repeats_no_pairing(size, asked, seed, mishaps):
    field, met, byes, played = field_of(size), set(), Counter(), 0
    for pairings, earlier, withdrawn in rounds_of("swiss", asked, field, seed, mishaps):
        forfeits = Counter(player for it in earlier for player in it.forfeited)
        active = [it for it in field if it not in withdrawn and forfeits[it] < 2]
        assert sorted(player for it in pairings for player in it.players) == active
        meetings = {it.players for it in pairings if len(it.players) == 2}
        assert len(meetings) == len(active) // 2
        assert met.isdisjoint(meetings)
        met |= meetings
        byes.update(it.players[0] for it in pairings if len(it.players) == 1)
        played += 1
    if not mishaps and size > 2 * asked:
        assert played == asked
        assert max(byes.values(), default=0) <= 1


def by_the_letter(active, earlier):
    """The rule as the docs give it, with a search in the place of the library."""
    points, met = swiss.points_in(earlier), {frozenset(it.players) for it in earlier}

    @cache
    def paired(left):
        if not left:
            return []
        top, group = left[0], [it for it in left if points[it] == points[left[0]]]
        half = max(len(group) // 2, 1)
        for rival in [*group[half:], *reversed(group[1:half]), *left[len(group) :]]:
            rest = tuple(it for it in left if it not in (top, rival))
            if {top, rival} not in met and (others := paired(rest)) is not None:
                return [(top, rival), *others]
        return None

    ranked = tuple(sorted(active, key=lambda player: -points[player]))
    if len(ranked) % 2 == 0:
        return paired(ranked) or []
    byes = Counter(it.players for it in earlier)
    for resting in sorted(ranked, key=lambda it: (byes[it,], -ranked.index(it))):
        if pairs := paired(tuple(it for it in ranked if it != resting)):
            return [*pairs, (resting,)]
    return []


@settings(max_examples=30)
@given(st.integers(2, 12), seeds)
def test_swiss_pairing_is_exactly_the_published_rule_until_none_is_left(size, seed):
    field, earlier = field_of(size), []
    for pairings, _, _ in rounds_of("swiss", 20, field, seed, 0):
        assert swiss.pair(field, earlier) == by_the_letter(field, earlier)
        earlier += pairings
    assert by_the_letter(field, earlier) == []


def test_the_first_swiss_round_sets_the_top_half_against_the_bottom():
    assert swiss.pair(list("abcdefg"), []) == [("a", "d"), ("b", "e"), ("c", "f"), ("g",)]


def test_swiss_ties_are_broken_by_rivals_points_and_then_shared():
    won = [(1, "a", "c"), (1, "b", "d"), (1, "e", "f"), (2, "a", "b"), (2, "c", "e"), (2, "d", "f")]
    pairings = [Pairing(number, 1, tuple(players), ("first",)) for number, *players in won]
    assert standings("swiss", "abcdef", pairings) == {
        "a": (1, 4, (4, 8)),
        "b": (2, 2, (6, 4)),
        "c": (2, 2, (6, 4)),
        "d": (4, 2, (2, 0)),
        "e": (4, 2, (2, 0)),
        "f": (6, 0, (4, 0)),
    }


@settings(max_examples=40)
@given(sizes, seeds, st.sampled_from([0, 0.1]))
def test_a_knockout_seats_the_winners_and_nobody_else(size, seed, mishaps):
    field, everything = field_of(size), []
    alive = set(field)
    for pairings, _, withdrawn in rounds_of("knockout", None, field, seed, mishaps):
        assert sorted(player for it in pairings for player in it.players) == sorted(
            alive - withdrawn
        )
        scores = {player: n for it in pairings for player, n in it.scores("knockout").items()}
        alive = {player for player in scores if scores[player] == WIN}
        everything += pairings
    places = sorted(rank.place for rank in standings("knockout", field, everything).values())
    assert places.count(1) <= 1
    if not mishaps:
        byes = [it for it in everything if len(it.players) == 1]
        assert sorted(it.players[0] for it in byes) == field[: len(byes)]
        assert {it.round for it in byes} <= {1}
        assert all(place == 1 + places.index(place) for place in places)


def test_the_best_seeds_of_a_knockout_meet_last():
    first = next_round("knockout", None, "abcdefg", (), [])
    assert [it.players for it in first] == [("a",), ("d", "e"), ("b", "g"), ("c", "f")]


@pytest.mark.parametrize(
    ("results", "in_a_swiss", "in_a_knockout"),
    [
        (("second",), (0, 2), (0, 2)),
        (("draw",), (1, 1), None),
        (("void",), None, None),
        (("void", "draw", "second"), (0, 2), (0, 2)),
        (("void", "void", "void"), (1, 1), (2, 0)),
        (("draw", "draw", "draw"), (1, 1), (2, 0)),
    ],
)
def test_draws_and_voids_are_played_again_twice_at_most(results, in_a_swiss, in_a_knockout):
    pairing = Pairing(1, 1, ("a", "b"), results)
    assert (pairing.points("swiss"), pairing.points("knockout")) == (in_a_swiss, in_a_knockout)


def test_two_who_both_forfeit_a_final_are_both_second():
    final = Pairing(1, 1, ("a", "b"), forfeited=("a", "b"))
    assert [rank.place for rank in standings("knockout", "ab", [final]).values()] == [2, 2]


def test_seeding_is_by_rating_and_then_by_lot():
    ratings = {"low": 1100, "a": 1200, "b": 1200, "high": 1300}
    orders = {tuple(seeded(ratings, bytes([seed]))) for seed in range(10)}
    assert orders == {("high", "a", "b", "low"), ("high", "b", "a", "low")}
