"""A wrong or ambiguous file is refused, with every problem and its place."""

from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flipledger.cli.card_files.reading import MAX_FILE_BYTES, MAX_TEXT_BYTES, load
from flipledger.engine.games import find_game
from flipledger.service.drafts.remarks import Unusable
from tests.support.cards import (
    HEADER,
    ROWS,
    TABLE,
    as_cards,
    as_csv,
    as_xlsx,
    changed,
    check,
    problems,
    the_problem,
    with_column,
)

CLEAN = as_csv()
TRIO = msgspec.to_builtins(find_game("trio").shipped_cards())


@pytest.mark.parametrize("save", [as_csv, as_xlsx])
def test_every_problem_is_listed_at_once_by_row_and_column(save):
    table = changed(C2=6, D2=2.5, B3="", E4="leaf", G5="leaf|watre", A6="Ember-Fox", E7="leaf/Leaf")
    found = problems(save([["Spring set"], [], *table]))
    assert [(it.row, it.column, it.cell) for it in found] == [
        (4, "atk", "C4"),
        (4, "hp", "D4"),
        (5, "name", "B5"),
        (6, "badges", "E6"),
        (7, "against", "G7"),
        (8, "id", "A8"),
        (9, "badges", "E9"),
    ]


REFUSALS = [
    (changed(C2="two"), "row 2, column atk (C2): 'two' is not a whole number from 1 to 5"),
    (changed(C2="-2"), "'-2' is not a whole number"),
    (changed(C2="4-Jan"), "has a spreadsheet made it a date?"),
    (changed(B2="#NAME?"), "#NAME? is a spreadsheet's error"),
    (changed(B2="CafÃ© Fox"), "is garbled; retype it"),
    (changed(B2="\x1b[2JFox"), "the invisible character U+001B"),
    (changed(B2="x" * 101), "longer than 100 characters"),
    (changed(G2="fier"), "'fier' is on no card's badges; did you mean 'fire'?"),
    (changed(G2="leaf|Leaf"), "'leaf' is listed more than once"),
    (changed(G2="leaf|fire|wind|stone"), "lists 4; list 1 to 3"),
    (changed(G2="['leaf']"), "no brackets or quotes"),
    (changed(A3="ember-fox"), "row 3, column id (A3): row 2 has the id 'ember-fox' too"),
    (changed(A3=""), "row 3, column id (A3): this is empty"),
    (changed(E1="Elements"), "row 1, column badges: the header lacks this column; it has 'Elem"),
    (with_column("ATK", 1), "row 1, column atk: this is given twice"),
    (with_column("rarity", "epic"), "'epic' is not one of common, rare, uncommon"),
    (with_column("starter_deck", 2, 2), "column starter_deck: a deck is exactly 10 cards, not 4"),
    (with_column("starter_deck", 3, 2, 2, 2, 1), "at most 2 of 'ember-fox', not 3"),
    (with_column("starter_deck", "maybe", 2), "row 2, column starter_deck (H2)"),
    ([ROWS[0], HEADER, *ROWS[1:]], "row 1: this card is above the header"),
    (TABLE[:5], "a deck needs 5 different cards; the set has 4"),
    (TABLE[:1], "the file has no cards"),
    (ROWS, "no row names the columns id, name, atk, hp, badges, bonus, against"),
    ([], "the file is empty"),
]


@pytest.mark.parametrize(("table", "message"), REFUSALS, ids=[said for _, said in REFUSALS])
def test_one_slip_is_one_problem_that_names_its_cause(table, message):
    assert message in the_problem(as_csv(table))


def test_unquoted_commas_in_a_list_are_not_guessed_at():
    for before, after in [("fire|leaf", "fire,leaf"), ("fire|stone", "fire,stone")]:
        assert "has 8 cells and the header 7" in the_problem(CLEAN.replace(before, after))


def test_a_second_header_in_another_order_is_refused():
    found = problems(as_csv([*TABLE, ["name", "id", *HEADER[2:]], ["Eel", "eel", *ROWS[0][2:]]]))
    assert {it.row for it in found} == {8}


def test_a_quote_that_is_never_closed_cannot_swallow_cards():
    file = as_csv(with_column("notes", "", "", "open")).replace("open", '"')
    assert the_problem(file).startswith("row 4: a quote is out of place")


def test_a_file_of_two_encodings_is_refused():
    file = CLEAN.encode().replace(b"Flint", b"Fl\xeent")
    assert str(problems(file)[0]).startswith("row 4, column name (B4): 'CafÃ© Owl' is garbled")


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ('{"cards": [{"id": 1,}]}', "not JSON"),
        ('// Spring\n{"cards": []}', "not JSON"),
        ('[{"id": "a", "id": "b"}]', "appears twice"),
        ("[" * 5000 + "]" * 5000, "nested"),
        ({"deck": []}, "a list of cards"),
        ({"game": "chess", "cards": as_cards()}, "a set for 'chess'"),
        ([*as_cards(), "owl"], "row 7: a card is an object"),
        ([as_cards()[0] | {"atk": True}, *as_cards()[1:]], "row 1, column atk: 'TRUE' is not"),
        ([as_cards()[0] | {"ATK": 1}, *as_cards()[1:]], "row 1, column atk: this is given twice"),
        ([*as_cards(), None], "row 7: a card is an object, not null"),
        ([as_cards()[0] | {"name": {"en": True}}, *as_cards()[1:]], '{"en": true} is neither'),
        ({"cards": as_cards(), "starter_extras": ["owl"]}, "no card has the id 'owl'"),
        ({"cards": as_cards(), "starter_deck": "moss-owl"}, "must be a list"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Excel (xls) file"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not xlsx, nor text"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_json_and_other_files_are_refused_as_clearly(file, message):
    assert message in the_problem(file)


def test_trio_has_columns_and_rules_of_its_own():
    def first_has(**fields):
        return [TRIO["cards"][0] | fields, *TRIO["cards"][1:]]

    assert check(first_has(power="1,200", spirit="MAGE")).cards.cards[0].power == 1200
    assert "'2.000' could be 2 or 2000" in the_problem(first_has(power="2.000"))
    assert "'1.2' is not a whole number" in the_problem(first_has(power=1.2))
    no_epics = [card for card in TRIO["cards"] if card["rarity"] != "epic"]
    assert "the shop draws epic cards" in the_problem(no_epics)
    assert "3 different cards" in the_problem(TRIO | {"legend_team": ["tin-squire"] * 3})


def test_a_file_past_a_limit_is_refused_for_that_alone(tmp_path):
    many = [[f"card-{number}", *ROWS[0][1:]] for number in range(1001)]
    assert len(check(as_csv([HEADER, *many[:1000]])).cards.cards) == 1000
    assert the_problem(as_csv([HEADER, *many])) == "row 1002: a set has at most 1,000 cards"
    long = [[row[0].ljust(64, "x"), "\U0001f98a" * 100, *row[2:]] for row in many[:1000]]
    assert the_problem(as_csv([HEADER, *long])) == "a set is at most 512 KiB as JSON"
    assert "at most 10,000 rows" in the_problem(CLEAN + "a\n" * 10_000)
    assert "at most 256 columns" in the_problem(CLEAN + "a," * 300)
    assert "far too long" in the_problem(CLEAN + "a" * 200_000)
    assert "at most 8 MiB" in the_problem(b" " * (MAX_TEXT_BYTES + 1))
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(100 * MAX_FILE_BYTES)
    with pytest.raises(Unusable, match="at most 32 MiB"):
        load(tmp_path / "huge.csv")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


@settings(max_examples=150)
@given(st.sampled_from([*HEADER, "rarity", "starter_deck", "starter_deck_order"]), VALUES)
def test_any_json_value_gives_a_set_or_a_refusal(column, value):
    cards = as_cards()
    cards[0] |= {"starter_extras": 1, column: value}
    with suppress(Unusable):
        assert len(check({"cards": cards}).cards.cards) == len(ROWS)


@settings(max_examples=150)
@given(st.sampled_from([CLEAN.encode(), as_xlsx()]), st.integers(0, 6000), st.binary(max_size=4))
def test_any_damage_gives_a_set_or_a_refusal(file, offset, junk):
    at = offset % len(file)
    with suppress(Unusable):
        assert len(check(file[:at] + junk + file[at + len(junk) :]).cards.cards) >= 5
