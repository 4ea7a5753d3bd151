import json

import pytest
import rfc8785
from hypothesis import given
from hypothesis import strategies as st

from flipledger.engine.inputs import Act
from flipledger.events import strict_json
from flipledger.events.canonical import MAX_INTEGER, NotCanonical, canonical

values = st.recursive(
    st.none() | st.booleans() | st.integers(-MAX_INTEGER, MAX_INTEGER) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(st.characters(codec="ascii")), inner),
    max_leaves=12,
)


@given(values)
def test_it_agrees_with_another_implementation_of_the_rfc(value):
    assert canonical(value) == rfc8785.dumps(value)


@pytest.mark.parametrize("name", ["arrays", "unicode"])
def test_public_vectors_within_our_values(vectors, name):
    given = json.loads((vectors / f"jcs/input/{name}.json").read_bytes())
    assert canonical(given) == (vectors / f"jcs/output/{name}.json").read_bytes()


@pytest.mark.parametrize("name", ["french", "structures", "values", "weird"])
def test_public_vectors_beyond_our_values_are_refused(vectors, name):
    with pytest.raises(NotCanonical):
        canonical(json.loads((vectors / f"jcs/input/{name}.json").read_bytes()))


@pytest.mark.parametrize("value", [1.0, float("nan"), 2**53, -(2**53), {"é": 1}])
def test_what_it_could_get_wrong_is_refused_with_its_place(value):
    with pytest.raises(NotCanonical, match=r"at \$\.a\[1\]"):
        canonical({"a": [0, value]})


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('{"a": 1, "\\u0061": 2}', "appears twice"),
        ("[" * 33 + "]" * 33, "nested more than 32"),
        ("[" * 100_000, "nested more than 32"),
        ("NaN", "not a number"),
        ("9" * 5000, "too many digits"),
        ('"\\ud800"', "surrogate"),
        ('{"\\ud800": 1}', "surrogate"),
        ('{"a": 1,\n}', "line [12], column"),
    ],
    ids=range(8),
)
def test_ambiguous_or_hostile_json_is_unreadable(text, why):
    with pytest.raises(strict_json.Unreadable, match=why):
        strict_json.parse(text)


@given(
    st.floats(allow_nan=False, allow_infinity=False)
    | st.integers(min_value=2**53)
    | st.integers(max_value=-(2**53))
)
def test_the_quick_look_lets_no_float_or_long_number_through(number):
    for value in (number, [number, 1], {"a": number}):
        with pytest.raises(NotCanonical):
            canonical(Act(0, 1, {"value": value}))
