"""Grids of raw cells, from CSV or a workbook's tabs, and finding the one that holds cards."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from flipledger.service.drafts.cells import is_blank
from flipledger.service.drafts.layout import Layout
from flipledger.service.drafts.remarks import Remark, Unusable, listed

MAX_ROWS = 10_000
MAX_COLUMNS = 256
MAX_ROWS_TO_HEADER = 100

# A formula can begin a cell, or follow a semicolon where the reader's locale splits at those.
_FORMULA = r"""(?=[\s"']*[=+\-@\uff1d\uff0b\uff0d\uff20])"""


@dataclass
class Sheet:
    """`rows` has the filled rows, by number from 1. A sheet read from CSV has no `name`."""

    name: str = ""
    hidden: bool = False
    rows: dict[int, list[object]] = field(default_factory=dict)
    notes: list[Remark] = field(default_factory=list)
    # The first row with too many columns. It is an error only if this sheet is the one read.
    too_wide: int | None = None

    def add(self, number: int, cells: list[object]) -> None:
        if not all(map(is_blank, cells[MAX_COLUMNS:])):
            self.too_wide = self.too_wide or number
        if not all(map(is_blank, cells)):
            self.rows[number] = cells[:MAX_COLUMNS]
        if len(self.rows) > MAX_ROWS:
            raise Unusable(f"a sheet has at most {MAX_ROWS:,} rows that are not blank")

    def find_header(self, layout: Layout) -> tuple[float, int]:
        """The greatest share of the required columns that any row names, and the first such row."""
        rows = islice(self.rows.items(), MAX_ROWS_TO_HEADER)
        shares = [(layout.share_named(cells), number) for number, cells in rows]
        return max(shares, key=lambda share: share[0], default=(0, 0))


def choose_sheet(
    sheets: Sequence[Sheet], layouts: Sequence[Layout], name: str | None
) -> tuple[Sheet, Layout]:
    """The named sheet, or else the one with cards, and the layout that fits it best."""
    named = [it for it in sheets if name is None or it.name.casefold() == name.casefold()]
    if not named:
        raise Unusable(f"there is no sheet {name!r}; the file has {_names(sheets) or 'none'}")
    layout = max(layouts, key=lambda it: max(sheet.find_header(it)[0] for sheet in named))
    headed = [it for it in named if it.find_header(layout)[0] == 1]
    filled = [it for it in headed if it.find_header(layout)[1] < max(it.rows)]
    found = [it for it in filled if not it.hidden] or filled
    if len(found) > 1:
        raise Unusable(f"the sheets {_names(found)} all hold cards; choose one with --sheet")
    sheet = max(found or named, key=lambda it: it.find_header(layout)[0])
    if sheet.too_wide:
        raise Unusable(Remark(f"a row has at most {MAX_COLUMNS} columns", sheet.too_wide))
    if others := [it for it in named if it.rows and it is not sheet]:
        sheet.notes.append(Remark(f"the sheet {sheet.name!r} is read, and not {_names(others)}"))
    return sheet, layout


def _names(sheets: Sequence[Sheet]) -> str:
    return listed([sheet.name for sheet in sheets if sheet.name], 50)


def escape_formulas(text: str) -> str:
    """The text with an apostrophe wherever a spreadsheet could see a formula begin."""
    return re.sub(f"(^|;){_FORMULA}", r"\1'", text)


def unescape_formulas(cell: object) -> object:
    return re.sub(f"(^|;)'{_FORMULA}", r"\1", cell.strip()) if isinstance(cell, str) else cell
