"""The words that no name may hold: two published lists, as the operator has amended them."""

from functools import cache, cached_property
from pathlib import Path

import regex

from flipledger.service.accounts.word_search import WordMatch, WordSearch, fold
from flipledger.service.settings import CannotStart, Settings

# Words that both lists lack.
_NOT_LISTED = {"hitler", "horny", "killyourself", "kkk", "nazi", "pedo", "slutty", "wanker", "🖕"}
# Words that the lists hold, but which are ordinary names or look like them.
_REAL_NAMES = {"abeed", "abo", "bigblack", "cumming", "hardcore", "lolita", "shota", "twinkie"}
_ENDINGS = ("", "s", "face", "head", "hole")
# A word this long, or one of these, is deliberate even when it is part of a longer word.
_LONG = 8
_NEVER_INNOCENT = {"bitch", "faggot", "fuck", "hitler", "nigga", "nigger", "whore", "🖕"}
# A word that is joined only to these counts as standing alone. The one in "Dickson" does not.
_FILLER = regex.compile(
    r"(?i)(?:big|boy|dumb|fan|fat|girl|hate|^i(?=hate|love)|king|lick(?:er)?|little|lord|lover?"
    r"|master|^my|sexy|star|stupid|suck(?:er)?|ugly|your?|^xx+|xx+$)*"
)
# A short word can arise by chance from a name and an initial, or from two, as in "Ana L".
_TWO_NAMES = regex.compile(r"(?i)\S*[aeiouy]\S* +(\S|\d+|\S*[aeiouy]\S*)")


class BlockedWords:
    def __init__(self, settings: Settings) -> None:
        self._uses_published = settings.name_filter == "on"
        file = settings.blocked_words_file
        self._added, self._allowed = _read(file.expanduser()) if file else (set(), set())

    def are_in(self, name: str) -> bool:
        return any(map(_is_deliberate, self._search.find(name)))

    @cached_property
    def _search(self) -> WordSearch:
        published = _published() if self._uses_published else set()
        words = {word + ending for word in published | self._added for ending in _ENDINGS}
        return WordSearch(words - self._allowed)


def _is_deliberate(found: WordMatch) -> bool:
    # A plain number, as in "Player 455", is not read as letters.
    if regex.fullmatch(r"[\d\p{P} ]+", found.spelled) and fold(found.spelled) != found.word:
        return False
    if not all(map(_FILLER.fullmatch, found.around)):
        is_unmistakable = len(found.word) >= _LONG or found.word in _NEVER_INNOCENT
        return is_unmistakable and " " not in found.spelled
    return len(found.word) > 5 or not _TWO_NAMES.fullmatch(found.spelled)


@cache
def _published() -> set[str]:
    # Together these take 50 ms to load, so they are imported when the first name is checked.
    from glin_profanity.data.dictionary import dictionary
    from pyobscenity.english_preset import english_dataset

    words = dictionary.get_words("english")
    words = words + [phrase.metadata["originalWord"] for phrase in english_dataset.containers]
    # Two letters are somebody's initials. Spellings such as "sh!t" are found without an entry.
    plain = {fold(word) for word in words if regex.fullmatch(r"[\w -]{3,}", word)}
    return (plain | _NOT_LISTED) - _REAL_NAMES


def _read(file: Path) -> tuple[set[str], set[str]]:
    """The words that the file blocks, and those that it allows with a leading `!`."""
    from charset_normalizer import from_bytes

    try:
        text = from_bytes(file.read_bytes(), threshold=1, cp_isolation=["utf_8", "utf_16"]).best()
    except OSError as error:
        raise CannotStart(f"blocked_words_file: cannot read {file}: {error.strerror}") from None
    if text is None or "\0" in str(text):
        raise CannotStart(f"blocked_words_file: {file} is not Unicode text; save it as UTF-8")
    added: set[str] = set()
    allowed: set[str] = set()
    for number, line in enumerate(str(text).splitlines(), 1):
        entry = regex.sub(r"^[\s\"',;\ufeff]+|[\s\"',;]+$", "", line)
        if regex.search(r"[,;\t]", entry):
            problem = "has several entries; put each on a line of its own"
            raise CannotStart(f"blocked_words_file: line {number} of {file} {problem}")
        if word := fold(entry):
            (allowed if entry.startswith("!") else added).add(word)
    return added, allowed
