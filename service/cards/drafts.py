"""A file's contents before they are checked: first as sheets, then as cards under known columns."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from flipledger.service.cards.layout import Layout, header_in
from flipledger.service.cards.remarks import Remark, Unusable, quoted

MAX_CARDS = 1000
MAX_ROWS = 10_000
MAX_COLUMNS = 256
MAX_ROWS_TO_HEADER = 100
MAX_LISTED = 100

Rows = dict[int, list[object]]


@dataclass
class Sheet:
    """The rows that are not blank, by number from 1. Only a workbook's sheets have names."""

    rows: Rows
    name: str = ""
    hidden: bool = False
    notes: list[Remark] = field(default_factory=list)
    # Rows of CSV with a stray quote, whose cells are a guess.
    misquoted: set[int] = field(default_factory=set)


@dataclass
class Draft:
    """`rows` hold raw cells by column. `lists` are those given apart from the rows."""

    layout: Layout
    rows: dict[int, dict[str, object]] = field(default_factory=dict)
    lists: dict[str, tuple[str, ...]] = field(default_factory=dict)
    letters: dict[str, str] = field(default_factory=dict)
    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    # Refused whole: their cells may be in the wrong columns, so none is judged.
    broken_rows: set[int] = field(default_factory=set)

    def add(self, number: int, row: dict[str, object]) -> None:
        if len(self.rows) == MAX_CARDS:
            raise Unusable(Remark(f"a set has at most {MAX_CARDS:,} cards", number))
        self.rows[number] = row

    def remark(self, message: str, row: int | None = None, column: str | None = None) -> Remark:
        letter = self.letters.get(column or "")
        return Remark(message, row, column, f"{letter}{row}" if letter and row else None)

    def refuse(self, message: str, row: int | None = None, column: str | None = None) -> None:
        self.problems.append(self.remark(message, row, column))

    def refuse_row(self, message: str, row: int, column: str | None = None) -> None:
        self.refuse(message, row, column)
        self.broken_rows.add(row)

    def refuse_continued(self, header: object, row: int, column: str) -> None:
        advice = 'list them all in one cell with "|", or rename it'
        self.refuse(f"{quoted(header)} may hold more of this list; {advice}", row, column)

    def note(self, message: str, row: int | None = None, column: str | None = None) -> None:
        self.notes.append(self.remark(message, row, column))


def likeness(row: Iterable[object], headers: Collection[str]) -> int:
    """How many of these headers the row has."""
    return len({header_in(cell) for cell in row}.intersection(headers))


def letter_of(index: int) -> str:
    """A spreadsheet's name for a column, from 0: A to Z, then AA.

    openpyxl has this too, but is slow to import, and CSV needs nothing else of it.
    """
    return (letter_of(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
