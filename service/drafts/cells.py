"""Parsing one cell as text, a number or a list of words."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from flipledger.service.drafts.remarks import quoted
from flipledger.service.text import first_invisible

MAX_CELL_CHARACTERS = 1000

# Pasted text often brings these along: soft hyphen, zero-width space, direction marks, BOM.
_ZERO_WIDTH = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])
_ERROR = re.compile(r"#(NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|N/A|SPILL!|CALC!|ERROR!)|Err:\d{3}")
# Mojibake: a replacement character, or UTF-8 that was once read as Windows-1252.
_GARBLED = re.compile("[\ufffd-\uffff]|[\xc2\xc3][\xa1-\xbf]|\xe2\u20ac")
_DECIMAL = re.compile(r"[+-]?\d{1,16}([.,]\d*)?([eE][+-]?\d\d?)?")
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}(?:[., '\u2019]\d{3}){1,4})(?:[.,]0{1,2})?")
_DATE = re.compile(r"(?=.*\d)\w+([-/]\w+){1,2}")
_TICKS = dict.fromkeys(("x", "y", "yes", "true"), True) | dict.fromkeys(("n", "no", "false"), False)


class BadCell(ValueError):
    """A cell that its column cannot take. The message is for the designer."""


@dataclass(frozen=True)
class ErrorCell:
    """A workbook's cell with no usable value. It is a problem only in a column that is read."""

    shown: str
    problem: str

    def __str__(self) -> str:
        return self.shown


def normalise_text(text: str) -> str:
    """Make text that looks the same compare equal: NFC, with single plain spaces."""
    return unicodedata.normalize("NFC", " ".join(text.translate(_ZERO_WIDTH).split()))


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.translate(_ZERO_WIDTH).strip())


def parse_text(cell: object) -> str:
    match cell:
        case ErrorCell():
            raise BadCell(cell.problem)
        case bool():
            return str(cell).upper()
        case int() | float() if abs(cell) < 10**15 and cell == int(cell):
            return str(int(cell))
        case float() | int():
            raise BadCell(f"{quoted(cell)} is stored as a number, which loses digits; make it text")
        case str() if len(cell) > MAX_CELL_CHARACTERS:
            raise BadCell(f"{quoted(cell)} is over {MAX_CELL_CHARACTERS:,} characters long")
        case str():
            return _check_text(normalise_text(cell))
    raise BadCell(f"{quoted(cell)} is neither text nor a number")


def parse_number(cell: object, least: int, most: int) -> int:
    """Takes `+2`, `2.0`, `2,0` and `1,200`, but not `2.000` if 2 and 2000 are both in range."""
    text = repr(cell) if isinstance(cell, float) else parse_text(cell).removeprefix("'")
    plain, readings = re.sub(r"^([+-]) ", r"\1", text.replace("\u2212", "-")), set()
    if _DECIMAL.fullmatch(plain) and (exact := Fraction(plain.replace(",", "."))) == int(exact):
        readings.add(int(exact))
    if isinstance(cell, str) and (grouped := _GROUPED.fullmatch(plain)):
        readings.add(int(re.sub(r"[^-\d]", "", grouped[1])))
    match sorted(number for number in readings if least <= number <= most):
        case [number]:
            return number
        case [small, large]:
            raise BadCell(f"{text!r} could be {small} or {large}; write it with digits alone")
    hint = "; has a spreadsheet made it a date?" if _DATE.fullmatch(text) else ""
    raise BadCell(f"{quoted(text)} is not a whole number from {least} to {most}{hint}")


def parse_count(cell: object, most: int) -> int:
    """A number of copies. A tick, such as `x` or TRUE, counts as 1."""
    tick = _TICKS.get(cell.strip().lower()) if isinstance(cell, str) else cell
    return int(tick) if isinstance(tick, bool) else parse_number(cell, 0, most)


def parse_items(cell: object) -> list[str]:
    parts = cell if isinstance(cell, list) else [cell]
    # NFKC, for the full-width letters and commas of East Asian keyboards.
    text = unicodedata.normalize("NFKC", "|".join(map(parse_text, parts)))
    return [item.strip() for item in re.split("[|/,;]", text) if item.strip()]


def _check_text(text: str) -> str:
    if _ERROR.fullmatch(text):
        raise BadCell(f"{text} is a spreadsheet's error, not a value")
    if _GARBLED.search(text):
        raise BadCell(f"{quoted(text)} is garbled; retype it, or check the file's encoding")
    # Blank characters are allowed because published sets have them, and ids must not change.
    if character := first_invisible(text, allow_padding=True):
        raise BadCell(f"{quoted(text)} holds the invisible character {character}")
    return text
