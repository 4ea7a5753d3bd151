"""One cell: the text, number or words that its author meant, and text made safe to export."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from flipledger.service.cards.remarks import quoted
from flipledger.service.text import first_invisible

MAX_CELL_CHARACTERS = 1000

# These come along unseen when text is pasted: soft hyphen, zero-width space, direction marks, BOM.
_UNSEEN = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])
_ERROR = re.compile(r"#(NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|N/A|SPILL!|CALC!|ERROR!)|Err:\d{3}")
# A replacement character, or UTF-8 that some program has read as Windows-1252.
_GARBLED = re.compile("[\ufffd-\uffff]|[\xc2\xc3][\xa1-\xbf]|\xe2\u20ac")
_DECIMAL = re.compile(r"[+-]?\d{1,16}([.,]\d*)?([eE][+-]?\d\d?)?")
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}(?:[., '\u2019]\d{3}){1,4})(?:[.,]0{1,2})?")
_DATE = re.compile(r"(?=.*\d)\w+([-/]\w+){1,2}")
_TICKS = dict.fromkeys(("x", "y", "yes", "true"), True) | dict.fromkeys(("n", "no", "false"), False)

# A formula can begin a cell, or follow a semicolon where the reader's locale splits at those.
_FORMULA = r"""(?=[\s"']*[=+\-@\uff1d\uff0b\uff0d\uff20])"""
_TO_GUARD = re.compile(rf"(^|;){_FORMULA}")
_GUARDED = re.compile(rf"(^|;)'{_FORMULA}")


class BadCell(ValueError):
    pass


@dataclass(frozen=True)
class Spoilt:
    """A workbook's cell that holds no value to read. It matters only in a column that we use."""

    why: str


def guard(text: str) -> str:
    """The text with an apostrophe wherever a spreadsheet could see a formula begin."""
    return _TO_GUARD.sub(r"\1'", text)


def unguard(text: str) -> str:
    return _GUARDED.sub(r"\1", text.strip())


def tidy(text: str) -> str:
    """One spelling of text that looks the same: composed, with single plain spaces."""
    return unicodedata.normalize("NFC", " ".join(text.translate(_UNSEEN).split()))


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.translate(_UNSEEN).strip())


def text_in(cell: object) -> str:
    match cell:
        case Spoilt(why):
            raise BadCell(why)
        case bool():
            return str(cell).upper()
        case int() | float() if abs(cell) < 10**15 and cell == int(cell):
            return str(int(cell))
        case float() | int():
            raise BadCell(f"{quoted(cell)} is stored as a number, which loses digits; make it text")
        case str() if len(cell) > MAX_CELL_CHARACTERS:
            raise BadCell(f"{quoted(cell)} is over {MAX_CELL_CHARACTERS:,} characters long")
        case str():
            return _sound(tidy(cell))
    raise BadCell(f"{quoted(cell)} is neither text nor a number")


def number_in(cell: object, least: int, most: int) -> int:
    """Takes `+2`, `2.0`, `2,0` and `1,200`, but nothing with two readings in range."""
    text = repr(cell) if isinstance(cell, float) else text_in(cell).removeprefix("'")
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


def count_in(cell: object, most: int) -> int:
    """A number, or a tick for one."""
    tick = _TICKS.get(cell.strip().lower()) if isinstance(cell, str) else cell
    return int(tick) if isinstance(tick, bool) else number_in(cell, 0, most)


def items_in(cell: object) -> list[str]:
    parts = cell if isinstance(cell, list) else [cell]
    # NFKC, for the full-width letters and commas of East Asian keyboards.
    text = unicodedata.normalize("NFKC", "|".join(map(text_in, parts)))
    return [item.strip() for item in re.split("[|/,;]", text) if item.strip()]


def _sound(text: str) -> str:
    if _ERROR.fullmatch(text):
        raise BadCell(f"{text} is a spreadsheet's error, not a value")
    if _GARBLED.search(text):
        raise BadCell(f"{quoted(text)} was garbled by a wrong encoding; type it again")
    if character := first_invisible(text):
        raise BadCell(f"{quoted(text)} holds the invisible character {character}")
    return text
