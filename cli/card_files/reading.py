"""From a card file to a draft. The contents decide its format, whatever its name says."""

import re
from collections.abc import Sequence
from pathlib import Path

from charset_normalizer import from_bytes

from flipledger.cli.card_files.delimited import read_delimited
from flipledger.cli.card_files.sheets import choose_sheet
from flipledger.cli.card_files.tables import draft_of_sheet
from flipledger.events import strict_json
from flipledger.service.drafts.documents import choose_layout, draft_of_document
from flipledger.service.drafts.draft import Draft
from flipledger.service.drafts.layout import Layout
from flipledger.service.drafts.remarks import Remark, Unusable, quoted

MAX_FILE_BYTES = 32 * 2**20
MAX_TEXT_BYTES = 8 * 2**20

# One code page only: card files have so little text that, given more, the library mistakes
# ordinary UTF-8 and Windows-1252 for them.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_ADVICE = "save it as CSV UTF-8, or name its encoding with --encoding"
# Also matches JSON under a comment or a code fence, but not a title such as "[Draft] Spring set".
_JSON = re.compile(r"""(?:(?://|/\*|```|#).*\n){0,5}\s*(\{\s*(["'}/]|$)|\[\s*([\[{"\]/]|$))""")


def load(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Unusable(f"cannot read it: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise Unusable(f"a file is at most {MAX_FILE_BYTES // 2**20} MiB")
    return data


def read_draft(
    data: bytes,
    layouts: Sequence[Layout],
    sheet: str | None = None,
    encoding: str | None = None,
    *,
    may_guess: bool = True,
) -> Draft:
    """The file's cards, under whichever of the layouts it fits best."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unusable("this is an old Excel (xls) file, or has a password; save it as plain xlsx")
    if data.startswith(b"PK\x03\x04"):
        from flipledger.cli.card_files.workbook import read_workbook

        return draft_of_sheet(*choose_sheet(read_workbook(data), layouts, sheet))
    if len(data) > MAX_TEXT_BYTES:
        raise Unusable(f"a CSV or JSON file is at most {MAX_TEXT_BYTES // 2**20} MiB")
    text, notes = _decode(data, encoding, may_guess)
    if _JSON.match(text):
        try:
            document = strict_json.parse(text)
        except strict_json.Unreadable as error:
            raise Unusable(str(error)) from None
        draft = draft_of_document(document, choose_layout(document, layouts))
    else:
        draft = draft_of_sheet(*choose_sheet([read_delimited(text, layouts)], layouts, sheet))
    draft.notes += notes
    return draft


def _decode(data: bytes, encoding: str | None, may_guess: bool) -> tuple[str, list[Remark]]:
    """Return the text. If its encoding was guessed, a note shows a sample for the user to check."""
    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff"), []
        except LookupError:
            raise Unusable(f"--encoding: no text encoding is called {encoding!r}") from None
        except UnicodeError:
            raise Unusable(f"the file is not {encoding} throughout; {_ADVICE}") from None
    # The library scores names full of symbols as noise: so allow noise, and put UTF-8 first.
    matches = from_bytes(data, threshold=1, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    match = min(matches, key=lambda it: it.encoding != "utf_8", default=None)
    if match is None:
        raise Unusable(f"this is not xlsx, nor text in Unicode or Windows-1252; {_ADVICE}")
    text = str(match)
    if match.encoding == "cp1252" and (word := re.search(r"\w{0,20}[^\0-\x7f][^,;\t\r\n]*", text)):
        guess = f"read as Windows-1252, which gives {quoted(word[0])}; if that is wrong, {_ADVICE}"
        if not may_guess:
            confirm = "If it is right, add --encoding cp1252"
            raise Unusable(f"the file is not Unicode. It can be {guess}. {confirm}")
        return text, [Remark(f"the file is {guess}")]
    return text, []
