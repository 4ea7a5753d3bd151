"""From CSV text to a sheet."""

import csv
import io
import re
from collections.abc import Sequence

from flipledger.cli.card_files.sheets import MAX_COLUMNS, Sheet
from flipledger.service.drafts.layout import Layout
from flipledger.service.drafts.remarks import Remark, Unusable

_QUOTES = (
    'a quote is out of place; a cell that begins with " ends with one, with no space after it, '
    "and doubles any inside"
)


def read_delimited(text: str, layouts: Sequence[Layout]) -> Sheet:
    delimiter, file = _find_delimiter(text, layouts), io.StringIO(text, newline="")
    # Without `strict`, a quote that is never closed would swallow all the cards after it.
    reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True)
    sheet, number = Sheet(), 0
    try:
        for number, row in enumerate(reader, 1):
            # Some programs write ="007" to keep a spreadsheet from reading text as a number.
            sheet.add(number, [re.sub(r'^="([^"]*)"$', r"\1", it) for it in row])
            # Two stray quotes are valid CSV too, and make one cell of the cards between them.
            if reader.line_num > number and not sheet.notes:
                lines = f"lines {number} to {reader.line_num}"
                sheet.notes.append(Remark(f"{lines} are one row, as quotes join them", number))
    except csv.Error as error:
        problem = "a cell is far too long" if "limit" in str(error) else _QUOTES
        raise Unusable(Remark(problem, number + 1)) from None
    return sheet


def _find_delimiter(text: str, layouts: Sequence[Layout]) -> str:
    """Choose the delimiter that yields the most headers. Excel's `sep=` line adds a candidate."""
    lines = text.replace('"', "").splitlines()[:1000]
    declared: list[str] = re.findall(r'(?i)^"?sep=([^\w"\r\n])', text)

    def headers_found(delimiter: str) -> float:
        rows = (line.split(delimiter, MAX_COLUMNS) for line in lines)
        return max((it.share_named(row) for row in rows for it in layouts), default=0)

    return max([*declared, *",;\t|"], key=headers_found)
