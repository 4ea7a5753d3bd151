"""Which display names a player may take."""

import unicodedata
from contextlib import suppress

import regex

from flipledger.client.recovery_code import RecoveryCode
from flipledger.engine.games import Game, installed_games
from flipledger.engine.terms import Rejected
from flipledger.service.accounts.blocked_words import BlockedWords
from flipledger.service.accounts.made_up_names import made_up_names
from flipledger.service.accounts.word_search import WordSearch, fold
from flipledger.service.settings import CannotStart, Settings
from flipledger.service.text import code_point, first_invisible

MAX_NAME = 40
ERASED_NAME = "Former player"

_STAFF = ("admin", "administrator", "flipledger", "moderator", "operator", "staff", "support")
_FALSE_TAG = regex.compile(r"[#\N{MUSIC SHARP SIGN}]\W*\w{5}")
# Private and unassigned code points have no agreed picture. The tables of `regex` are newer than
# Python's, and mark the places that are kept for future emoji.
_NO_PICTURE = regex.compile(r"(?V1)[[\p{Co}\p{Cn}]--\p{Extended_Pictographic}]")
# UTS 39, section 5.4, allows four marks in a row. More spill over the lines above and below.
_STACKED_MARKS = regex.compile(r"(?:[\p{Mn}\p{Me}][\p{Mc}\p{Join_Control}]*){5}")


class Names:
    def __init__(self, settings: Settings) -> None:
        ai_names = [game.ai_name for game in installed_games().values()]
        self._house_names = {ERASED_NAME, "The Keeper", Game.ai_name, *ai_names}
        # If a game calls its player "AI", the children called Ai and Al keep their names.
        self._house = _search_for(*(it for it in self._house_names if len(it) > 3))
        self._staff = _search_for(*_STAFF, *(f"{word}s" for word in _STAFF))
        self._blocked = BlockedWords(settings)
        if settings.blocked_words_file:
            # This stops the node from starting if the file blocks every made-up name.
            self.make_up()

    def clean(self, given: str) -> str:
        """The name as it is to be stored. Raises `Rejected` if a player may not take it."""
        name = _well_formed(given)
        with suppress(ValueError):
            RecoveryCode(name)
            raise Rejected("invalid_name", "that is a recovery code, which must stay secret")
        if _FALSE_TAG.search(unicodedata.normalize("NFKC", name)):
            raise Rejected("name_reserved", "a name may not hold what looks like a #tag")
        if self._is_reserved(name):
            detail = "that name looks like one of the game's own or its staff's; choose another"
            raise Rejected("name_reserved", detail)
        if self._blocked.are_in(name):
            raise Rejected("name_offensive", "that name might upset somebody; choose another")
        return name

    def make_up(self) -> str:
        """A random name, such as "Brave Otter", that `clean` accepts."""
        for name in made_up_names():
            if not (self._is_reserved(name) or self._blocked.are_in(name)):
                return name
        raise CannotStart("blocked_words_file blocks every name that the service can make up")

    def _is_reserved(self, name: str) -> bool:
        return (
            name in self._house_names
            or any(found.is_whole_name for found in self._house.find(name))
            or any(it.stands_alone or it.word == "flipledger" for it in self._staff.find(name))
        )


def _well_formed(given: str) -> str:
    # Normalizing a long run of marks is slow, so the text is cut first. NFC joins at most four code
    # points into one, so a name that was cut is still too long.
    name = unicodedata.normalize("NFC", given.strip()[: 5 * MAX_NAME])
    if not 1 <= len(name) <= MAX_NAME:
        raise Rejected("invalid_name", f"a name is 1 to {MAX_NAME} characters")
    if character := first_invisible(name):
        raise Rejected("invalid_name", f"a name may not hold the invisible character {character}")
    if unknown := _NO_PICTURE.search(name):
        raise Rejected("invalid_name", f"{code_point(unknown[0])} is no character that all can see")
    if _STACKED_MARKS.search(unicodedata.normalize("NFD", name)):
        raise Rejected("invalid_name", "a name may not have more than four accents on a letter")
    return name


def _search_for(*names: str) -> WordSearch:
    words = set(map(fold, names))
    # In UTS 39, this is the one pair of ASCII letters that passes for a single letter.
    return WordSearch(words | {word.replace("m", "rn") for word in words})
