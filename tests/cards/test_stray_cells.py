"""Nothing that a file holds is dropped or misread without a word."""

import datetime
from pathlib import Path

import pytest

from tests.support.cards import (
    ROWS,
    TABLE,
    as_cards,
    as_csv,
    as_xlsx,
    check,
    notes,
    problems,
    the_problem,
    with_column,
)
from tests.support.samples import sample

CLEAN = as_csv()
EEL = ["eel", "Eel", 3, 4, "water|wind", 1, "fire"]
WIDE = [[*row, *[""] * 8] for row in TABLE]

either_format = pytest.mark.parametrize("save", [as_csv, as_xlsx])

AMBIGUOUS = {
    "a numbered header": (with_column("Against 2", "stone"), "may hold more of this list"),
    "a faulty card on top": ([[*EEL[:3], 44, *EEL[4:]], *TABLE], "row 1: this card is above"),
    "a name alone": ([*TABLE, ["", "Eel"]], "row 8, column name (B8): 'Eel' is alone in its row"),
    "a card in one cell": ([*TABLE, [";".join(map(str, EEL))]], "(A8): 'eel;Eel;3;4;water|wind"),
    "an error for a total": ([*TABLE, ["", "", "#DIV/0!"]], "(C8): '#DIV/0!' is alone in its row"),
}
IGNORED = {
    "a title": ([["Spring set"], *TABLE], "row 1: skipped 1 row with no card: 'Spring set'"),
    "a remark": (with_column("", "check this"), "ignored column H: 'check this'"),
    "a spread list": (with_column("", "stone"), "ignored column H: 'stone'"),
    "a list spread into notes": (with_column("notes", "stone"), "column H: 'notes', 'stone'"),
    "a card beside another": ([WIDE[0], [*ROWS[0], "", *EEL], *ROWS[1:]], "column I: 'eel'"),
    "a card to the right": ([*TABLE, [""] * 8 + EEL], "row 8: skipped 1 row with no card: 'eel'"),
    "a subheading": ([*TABLE, ["Fire cards"]], "skipped 1 row with no card: 'Fire cards'"),
    "an error for an id": ([*TABLE, ["#DIV/0!"]], "skipped 1 row with no card: '#DIV/0!'"),
    "an error below": ([*TABLE, [""] * 8 + ["#DIV/0!"]], "skipped 1 row with no card: '#DIV/0!'"),
    "an error beside": (with_column("", "#DIV/0!"), "ignored column H: '#DIV/0!'"),
}


@either_format
@pytest.mark.parametrize("slip", AMBIGUOUS)
def test_what_may_be_meant_for_the_set_is_refused(slip, save):
    table, message = AMBIGUOUS[slip]
    assert message in the_problem(save(table))


def test_a_list_that_goes_on_in_a_second_json_field_is_refused():
    cards = [as_cards()[0] | {"against2": "stone"}, *as_cards()[1:]]
    assert "row 1, column against: 'against2' may hold more" in the_problem(cards)


@either_format
@pytest.mark.parametrize("stray", IGNORED)
def test_anything_else_outside_the_cards_is_ignored_with_a_note(stray, save):
    table, message = IGNORED[stray]
    assert check(save(table)).published.id == check(CLEAN).published.id
    assert message in notes(save(table))


@either_format
def test_rows_numbered_ahead_of_the_cards_are_skipped_with_one_note(save):
    ahead = [[number, *[""] * 6, False] for number in range(7, 1107)]
    checked = check(save([*with_column("starter_deck"), *ahead]))
    assert checked.published.id == check(CLEAN).published.id
    (note,) = [it for it in checked.notes if it.row]
    assert str(note).startswith("row 8: skipped 1,100 rows with no card: ")
    assert str(note).endswith(" and 1,095 more")


@either_format
def test_a_card_begun_among_numbered_rows_is_not_skipped(save):
    found = problems(save([*TABLE, [7], [8, "Eel"], [9]]))
    assert "row 9, column atk (C9): this is empty" in map(str, found)


@pytest.mark.parametrize(
    ("cell", "shown"),
    [(datetime.date(2027, 1, 2), "'2027-01-02 00:00:00'"), ("=SUM(C2:C7)", "'=SUM(C2:C7)'")],
)
def test_a_stray_date_or_formula_is_shown_as_text(cell, shown):
    assert f"(C8): {shown} is alone" in the_problem(as_xlsx([*TABLE, ["", "", cell]]))


def test_a_quoted_cell_may_hold_a_second_line_full_of_commas():
    file = (Path(__file__).parent / "files/cards-with-a-two-line-note.csv").read_bytes()
    clean = sample("docs/authors/card-sets.md", "ember-fox,")
    assert check(file).published.id == check(clean).published.id


@pytest.mark.parametrize("name", ['"Flint" Ram', '"Flint Ram', '"Flint Ram" '])
def test_a_stray_quote_is_refused_at_its_row(name):
    assert the_problem(CLEAN.replace("Flint Ram", name)).startswith("row 6: a quote is out of")


def test_two_stray_quotes_that_join_rows_are_noted():
    file = CLEAN.replace("Flint Ram", '"Flint Ram').replace("Reed Newt", 'Reed Newt"')
    assert "row 6: lines 6 to 7 are one row" in notes(file)


def test_an_unquoted_list_that_spills_into_a_blank_column_is_refused():
    header, first, *rest = with_column("notes")
    assert "row 2: this row has 9 cells" in the_problem(
        as_csv([header, [*first[:7], "stone", ""], *rest])
    )
