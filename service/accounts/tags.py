"""Tags: six characters that tell players of one name apart, and find a friend."""

import unicodedata

import msgspec

from flipledger.client.documents import Person
from flipledger.engine.terms import Rejected
from flipledger.events.database import Database

TAG_LENGTH = 6
# No vowels, so that a tag spells no word, and nothing that looks like 0 or 1.
_ALPHABET = "23456789BCDFGHJKMNPRSTVWXZ346789"
_SPELLING = str.maketrans("0123456789abcdefghijklmnopqrstuv", _ALPHABET)


class People(msgspec.Struct):
    players: list[Person]


def tag_of(player: str) -> str:
    """A tag is the random end of the id, respelled, so finding it takes no query."""
    return player[-TAG_LENGTH:].translate(_SPELLING)


async def players_tagged(db: Database, typed: str) -> People:
    """Two players share a tag only if they signed up before there were tags."""
    tag = "".join(unicodedata.normalize("NFKC", typed).rpartition("#")[2].split()).upper()
    if len(tag) != TAG_LENGTH or tag.strip(_ALPHABET):
        detail = f"a tag is {TAG_LENGTH} digits and consonants, such as #7KD4MX, not {typed!r}"
        raise Rejected("invalid_tag", detail)
    query = "SELECT id, name FROM players WHERE tag_of(id) = $1 AND name IS NOT NULL ORDER BY id"
    return People([Person(player, name, tag) for player, name in await db.fetch(query, tag)])
