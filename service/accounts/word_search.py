"""Finding listed words in a name, through look-alike letters, digits, accents and spacing."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

import regex

# Marks are accents on these scripts. In others, such as Thai, they are part of the spelling.
_UNSPELLED = regex.compile(
    r"(?<=[\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}]\p{M}*)\p{M}|\p{Default_Ignorable_Code_Point}"
)
_SEPARATOR = regex.compile(r"[\p{Z}\p{P}\p{C}]")
# A name's parts are its words, CamelCase included, and its numbers. In the scripts that are
# written without spaces, each letter is a part.
_PART = regex.compile(
    r"(?V1)\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\d+"
    r"|[[\p{Lo}\p{M}]--[\p{Line_Break=ID}\p{Line_Break=SA}\p{Hangul}]]+|\X"
)
_LATIN_LETTER = regex.compile(r"LATIN .*?\b([A-Z])(?: WITH .*)?$")
_STANDS_FOR = {
    **{"0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "6": "g", "7": "t", "8": "b", "9": "g"},
    **{"@": "a", "$": "s", "!": "i", "+": "t", "|": "il", "I": "l", "l": "i"},
}


def fold(text: str) -> str:
    """The form in which words are listed: without case, accents, spaces or punctuation."""
    return _SEPARATOR.sub("", _unaccented(unicodedata.normalize("NFKD", text).casefold()))


@dataclass(frozen=True)
class WordMatch:
    word: str
    spelled: str
    is_whole_name: bool
    around: tuple[str, str]
    """The rest of the longer word, before it and after it: "C" and "andra" in "Cassandra"."""

    @property
    def stands_alone(self) -> bool:
        return not any(self.around)


class WordSearch:
    def __init__(self, folded_words: Iterable[str]) -> None:
        self._words = sorted(folded_words)

    def find(self, name: str) -> Iterator[WordMatch]:
        text = _unaccented(unicodedata.normalize("NFD", name))
        edges = {0, *(part.end() for part in _PART.finditer(text))}
        # Among capitals an I is just an I, or "ANAIS" would be misread.
        letters = text.replace("I", "i") if text.isupper() else text
        begun: set[tuple[int, str]] = set()
        for at, character in enumerate(letters):
            extended = {
                (start, word)
                for start, so_far in {*begun, (at, "")}
                for reading in _readings(character)
                if self._first_from(word := so_far + reading).startswith(word)
            }
            # Spaces and symbols may be skipped, and so may the repeats in "heeello".
            may_skip = not character.isalnum() or character * 3 in letters[max(at - 2, 0) : at + 3]
            begun = (begun | extended) if may_skip else extended
            for start, word in extended:
                if self._first_from(word) == word:
                    is_whole = not any(map(str.isalpha, text[:start] + text[at + 1 :]))
                    end = at + 1
                    before = text[max(it for it in edges if it <= start) : start]
                    after = text[end : min((it for it in edges if it >= end), default=end)]
                    yield WordMatch(word, text[start:end], is_whole, (before, after))

    def _first_from(self, prefix: str) -> str:
        at = bisect_left(self._words, prefix)
        return self._words[at] if at < len(self._words) else ""


def _unaccented(decomposed: str) -> str:
    return _UNSPELLED.sub("", decomposed)


@lru_cache(maxsize=4096)
def _readings(character: str) -> frozenset[str]:
    """All that a reader might take the character for."""
    shapes = {character, unicodedata.normalize("NFKD", character)}
    if not character.isascii():
        # The data of UTS 39 takes 30 ms to load, and most names do not need it.
        from confusable_homoglyphs.confusables import confusables_data

        # Its right-to-left characters stand between left-to-right marks.
        for key in (character, f"\u200e{character}\u200e"):
            shapes |= {it["c"] for it in confusables_data.get(key, ())}
        # It leaves out small capitals and boxed letters, whose Unicode names tell the letter.
        names = [unicodedata.name(it, "") for it in shapes if len(it) == 1]
        shapes |= {letter[1] for name in names if (letter := _LATIN_LETTER.search(name))}
    swaps = [letter for shape in shapes for letter in _STANDS_FOR.get(shape, "")]
    return frozenset(filter(None, [*map(fold, shapes), *swaps]))
