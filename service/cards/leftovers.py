"""What a sheet holds outside its cards: refused if it may be meant for the set, and else noted."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from msgspec import inspect

from flipledger.service.cards.cells import MAX_CELL_CHARACTERS, BadCell, is_blank, items_in
from flipledger.service.cards.drafts import Draft, Sheet, letter_of
from flipledger.service.cards.layout import Column, Layout
from flipledger.service.cards.remarks import counted, quoted

_SPLIT = 'put quotes around a cell that holds the delimiter, or list with "|"'
_GATHER = 'list them all in one cell with "|", or give that column a header'


def may_be_card(cells: Iterable[object], layout: Layout) -> bool:
    """Whether these have about a card's words and numbers, in whatever columns or delimiters."""
    line = ",".join(str(cell)[:MAX_CELL_CHARACTERS] for cell in cells if not is_blank(cell))
    pieces = [piece for piece in re.split(r"[,;\t|]", line) if piece.strip()]
    numbers = sum(bool(re.fullmatch(r"[+-]?\d+(\.\d+)?", it.strip(' "'))) for it in pieces)
    due = sum(isinstance(layout.columns[it].item, inspect.IntType) for it in layout.required)
    return len(pieces) >= len(layout.required) - 1 and due - 1 <= numbers < len(pieces)


def is_mostly_card(row: Mapping[str, object], layout: Layout) -> bool:
    """Any title would do for an id or a name, so it takes more than half of the columns."""
    sound = sum(_fits(layout.columns[name], row.get(name)) for name in layout.required)
    return 2 * sound > len(layout.required)


def note_skipped(draft: Draft, skipped: Mapping[int, object]) -> None:
    """`skipped` has the first filled cell of each row that is not read."""
    if skipped:
        number, cell = next(iter(skipped.items()))
        total = counted(len(skipped), "such row")
        draft.note(f"{quoted(cell)} is no card, and is skipped; {total} in all", number)


def judge_other_columns(draft: Draft, sheet: Sheet, top: int, places: Mapping[str, int]) -> None:
    """Look beside each card for the rest of a list, a column that lost its header, or a card."""
    header, columns = sheet.rows[top], draft.layout.columns
    named = [index for index, cell in enumerate(header) if not is_blank(cell)]
    lists = {at: name for name, at in places.items() if name in columns and columns[name].lengths}
    words = {
        word for row in draft.rows.values() for it in lists.values() for word in _words(row[it])
    }
    advice = _GATHER if sheet.name else _SPLIT
    doubted, ignored = set(), set()
    for number in sorted(draft.rows.keys() - draft.broken_rows):
        cells = sheet.rows[number]
        filled = {index: cell for index, cell in enumerate(cells) if not is_blank(cell)}
        unheaded = {index: cell for index, cell in filled.items() if index not in named}
        # In CSV, an unquoted `fire,water` is two cells, and all after it are in the wrong columns.
        is_long = not sheet.name and len(cells) > len(header)
        if is_long and max(filled) >= len(header):
            problem = f"this row has {len(cells)} cells and the header {len(header)}; {_SPLIT}"
            draft.refuse_row(problem, number)
            continue
        if may_be_card(unheaded.values(), draft.layout):
            place = letter_of(min(unheaded))
            draft.refuse(f"another card may begin in column {place}; give it a row", number)
            continue
        for index, cell in filled.items():
            if index in places.values():
                continue
            # A merged header is blank in all but its first column.
            name = lists.get(max((at for at in named if at < index), default=-1))
            where = "the next cell" if index - 1 in lists else f"column {letter_of(index)}"
            problem = f"{quoted(cell)} in {where} may belong here; {advice}"
            if index in named:
                if index - 1 not in lists or words.isdisjoint(_words(cell)[:1]):
                    continue
                if is_long:
                    draft.refuse_row(problem, number, name)
                elif name not in doubted:
                    doubted.add(name)
                    draft.note(problem, number, name)
            elif choice := _choice_column(cell, draft.layout):
                problem = f"{quoted(cell)} in column {letter_of(index)} has no header"
                draft.refuse(f"{problem}; head that column {choice!r}, or another way", number)
            elif name and any(it in words or it.isalpha() for it in _words(cell)):
                (draft.refuse if sheet.name else draft.refuse_row)(problem, number, name)
                break
            elif index not in ignored:
                ignored.add(index)
                problem = f"column {letter_of(index)} has no header, and is ignored"
                draft.note(f"{problem}; here it has {quoted(cell)}", number)


def _choice_column(cell: object, layout: Layout) -> str | None:
    """The column, such as `rarity`, among whose few values this is."""
    for name, column in layout.columns.items():
        if isinstance(column.item, inspect.LiteralType) and _fits(column, cell):
            return name
    return None


def _fits(column: Column, cell: object) -> bool:
    try:
        column.read(cell)
    except BadCell:
        return False
    return True


def _words(cell: object) -> Sequence[str]:
    with suppress(BadCell):
        return [item.lower() for item in items_in(cell)]
    return []
