"""Lazy lists of actions, against the same lists written out."""

import sys
from itertools import combinations, permutations

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from flipledger.engine import Data, LegalActions, Selections, Stream
from flipledger.engine.narrowing import narrow, next_field


class Lay(Data, frozen=True, tag="lay", omit_defaults=True):
    cards: tuple[str, ...]
    target: int | None = None


class Pass(Data, frozen=True, tag="pass"):
    pass


def read(action):
    return msgspec.convert(action, Lay | Pass)


selections = st.builds(
    Selections,
    st.builds(Lay, st.sampled_from([(), ("a",), ("z",)]), st.sampled_from([None, 1])),
    st.just("cards"),
    st.lists(st.sampled_from("abc"), max_size=4).map(sorted),
    least=st.integers(0, 3),
    most=st.integers(0, 5),
    ordered=st.booleans(),
)


@given(selections)
def test_selections_are_what_itertools_gives(lazy):
    choose, sizes = permutations if lazy.ordered else combinations, range(lazy.least, lazy.most + 1)
    added = sorted({some for size in sizes for some in choose(lazy.items, size)})
    assert list(lazy) == [Lay(lazy.chosen + some, lazy.base.target) for some in added]
    assert len(lazy) == len(added)
    for size in range(4):
        for some in permutations("aabc", size):
            is_legal = (some if lazy.ordered else tuple(sorted(some))) in added
            assert (Lay(lazy.chosen + some, lazy.base.target) in lazy) == is_legal
            assert Lay(lazy.chosen + some, 7) not in lazy


def reached_from(legal, partial):
    if (field := next_field(legal, partial)) is None:
        return list(narrow(legal, partial))
    assert len(field.choices) > 1
    for choice in field.choices:
        assert choice.count == len(narrow(legal, choice.partial)) > 0
        assert choice.count > 1 or read(choice.partial) == narrow(legal, choice.partial)[0]
    return [action for it in field.choices for action in reached_from(legal, it.partial)]


@given(st.lists(selections | st.sampled_from([Pass(), Lay(("a", "b"))]), max_size=3))
def test_choosing_field_by_field_reaches_every_legal_action_and_no_other(parts):
    legal = LegalActions(parts)
    reached = reached_from(legal, {})
    assert set(reached) >= set(legal)
    assert all(action in legal for action in reached)


def test_a_field_that_leaves_no_choice_is_passed_over():
    field = next_field(LegalActions([Lay(("a",), 1), Lay(("a",), 2)]), {})
    assert field.name == "target"
    assert [(it.value, it.count) for it in field.choices] == [(1, 1), (2, 1)]


def test_parts_that_overlap_still_lead_to_an_action():
    legal = LegalActions([Selections(Lay(()), "cards", "ab"), Lay(("a", "b"))])
    assert Lay(("a", "b")) in reached_from(legal, {})


@pytest.mark.parametrize(
    "partial",
    [
        {"type": "fold"},
        {"crads": []},
        {"cards": "ab"},
        {"cards": ["a", "a"]},
        {"cards": {"starts_with": [{}]}},
        {"cards": {"starts_with": 3}},
        {"target": {"starts_with": []}},
    ],
)
def test_a_partial_action_that_fits_none_leaves_none(partial):
    legal = LegalActions([Selections(Lay(()), "cards", "ab"), Pass()])
    assert not narrow(legal, partial)
    assert next_field(legal, partial) is None


def test_more_actions_than_len_can_count_are_indexed_picked_and_narrowed():
    cards = [f"c{number:02}" for number in range(30)]
    legal = LegalActions(Selections(Lay(()), "cards", cards, least=30, ordered=True))
    assert len(legal) == sys.maxsize < legal.size
    assert legal[-1] == Lay(tuple(reversed(cards)))
    assert legal.pick(Stream(b"", "")) in legal
    assert [it.value for it in next_field(legal, {}).choices] == cards


def test_an_action_given_twice_is_listed_once():
    assert LegalActions([Pass(), Lay(("a",)), Pass()])[:] == [Pass(), Lay(("a",))]
