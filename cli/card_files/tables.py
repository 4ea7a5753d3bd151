"""From a sheet to a draft, as docs/authors/card-sets.md says under "Rows and columns"."""

import re
from collections.abc import Mapping
from itertools import count, zip_longest

from flipledger.cli.card_files.sheets import Sheet, unescape_formulas
from flipledger.service.drafts.cells import is_blank
from flipledger.service.drafts.draft import Draft
from flipledger.service.drafts.layout import Layout, normalise_header
from flipledger.service.drafts.remarks import Unusable, counted, listed, quoted


def draft_of_sheet(sheet: Sheet, layout: Layout) -> Draft:
    if not sheet.rows:
        raise Unusable("the file is empty")
    share, top = sheet.find_header(layout)
    if share <= 1 / len(layout.required):
        names = f"no row names the columns {', '.join(layout.required)}"
        raise Unusable(f"{names}; a card file is CSV, xlsx or JSON")
    draft = Draft(layout, notes=sheet.notes)
    indexes, width = _read_columns(draft, sheet, top), len(sheet.rows[top])
    skipped = {}
    for number, cells in sheet.rows.items():
        padded = cells + [None] * (width - len(cells))
        row = {name: unescape_formulas(padded[index]) for name, index in indexes.items()}
        filled = [name for name in layout.required if not is_blank(row.get(name))]
        # With a delimiter in it, a lone id may be a whole card that was pasted into one cell.
        only_an_id = filled == ["id"] and not re.search("[,;\t|]", str(row["id"]))
        if all(normalise_header(cell) == name for name, cell in row.items()):
            continue  # The header, or a repeat of it.
        if number < top and _is_mostly_valid(row, layout):
            draft.refuse("this card is above the header; move the header to the top", number)
        elif number < top or not filled or only_an_id:
            skipped[number] = next(it for it in cells if not is_blank(it))
        elif len(filled) == 1:
            problem = f"{quoted(row[filled[0]])} is alone in its row; finish the card or delete it"
            draft.refuse(problem, number, filled[0])
        else:
            draft.add(number, row)
            is_long = not sheet.name and len(cells) > width
            if is_long and not all(map(is_blank, cells[max(indexes.values()) + 1 :])):
                problem = f"this row has {len(cells)} cells and the header {width}"
                draft.refuse_row(f"{problem}; quote a cell that holds the delimiter", number)
    if skipped:
        rows = counted(len(skipped), "row")
        draft.note(f"skipped {rows} with no card: {listed(skipped.values())}", min(skipped))
    return draft


def _read_columns(draft: Draft, sheet: Sheet, top: int) -> dict[str, int]:
    """The index of each column that the layout knows. A note shows what any other one holds."""
    # openpyxl is imported late, here and for workbooks, or it would slow every command's start.
    from openpyxl.utils import get_column_letter

    indexes, others = draft.known_fields(zip(sheet.rows[top], count()), draft.layout.headers, top)
    draft.letters = {name: get_column_letter(index + 1) for name, index in indexes.items()}
    for name in draft.layout.required:
        if name not in indexes:
            has = f"; it has {listed(others, 20)}" if others else ""
            draft.refuse(f"the header lacks this column{has}", top, name)
    columns = zip_longest(*(cells for number, cells in sheet.rows.items() if number >= top))
    for index, column in enumerate(columns):
        if index not in indexes.values() and (held := [it for it in column if not is_blank(it)]):
            draft.note(f"ignored column {get_column_letter(index + 1)}: {listed(held)}")
    return indexes


def _is_mostly_valid(row: Mapping[str, object], layout: Layout) -> bool:
    """Whether a row looks like a card. One valid cell is too few, as a title is a valid name."""
    valid = sum(layout.columns[name].accepts(row.get(name)) for name in layout.required)
    return 2 * valid > len(layout.required)
