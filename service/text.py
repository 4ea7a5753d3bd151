"""Text that one person writes and others are shown, such as the names of players and of cards."""

import unicodedata
from typing import Annotated

import regex
from msgspec import Meta

# Python's $ alone allows a last newline.
LINE_PATTERN = r"^(?!\s*$)[^\x00-\x1f\x7f-\x9f\u2028\u2029]*(?!\n)$"
# One short line, such as a reason or an order's reference.
Line = Annotated[str, Meta(min_length=1, max_length=200, pattern=LINE_PATTERN)]

# These draw nothing themselves, but emoji and some scripts are spelled with them.
_SPELLING = regex.compile(
    r"[\p{Join_Control}\p{Variation_Selector}]"
    r"|(?<=\p{Script=Mongolian})\N{MONGOLIAN VOWEL SEPARATOR}"
    r"|(?<=\N{WAVING BLACK FLAG})[\U000E0030-\U000E0039\U000E0061-\U000E007A]{3,7}\N{CANCEL TAG}"
)
_CONTROL = regex.compile(r"[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]")
_BLANK = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}"
    r"\p{Block=Specials}\p{Block=Egyptian_Hieroglyph_Format_Controls}]"
)
# No property tells a symbol whose picture is empty, such as U+2800, but its Unicode name does.
_BLANK_NAME = regex.compile(r"\b(BLANK|NULL NOTEHEAD|FILL SPACE)$")
_NEEDS_A_BASE = regex.compile(r"[\p{M}\p{Z}]")


def first_invisible(text: str, *, allow_padding: bool = False) -> str | None:
    """The first character that a name may not hold, written as in `U+202E`.

    `allow_padding` lets blank characters stand beside visible ones. Controls are never allowed.
    """
    rest = _SPELLING.sub("", text)
    for character in rest:
        if _CONTROL.match(character) or (_is_blank(character) and not allow_padding):
            return code_point(character)
    if text and all(_is_blank(it) or _NEEDS_A_BASE.match(it) for it in rest):
        return code_point(text[0])
    return None


def code_point(character: str) -> str:
    return f"U+{ord(character):04X}"


def _is_blank(character: str) -> bool:
    return bool(_BLANK.match(character) or _BLANK_NAME.search(unicodedata.name(character, "")))
