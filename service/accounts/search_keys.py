"""The form in which staff's searches compare names: without case or accents."""

import unicodedata

import regex

from flipledger.events.database import Pool

_BATCH = 5000
# People leave out the marks of these scripts. In others, such as Thai, they are part of the word.
_OPTIONAL = regex.compile(
    r"(?<=[\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew}\p{Common}]\p{M}*)\p{M}"
    r"|[\p{Default_Ignorable_Code_Point}\N{ARABIC TATWEEL}]"
)
# Unicode does not decompose these letters, though people type them as if it did.
_TYPED_AS = str.maketrans(
    {
        **dict(zip("øłđðħŧ\N{LATIN SMALL LETTER DOTLESS I}", "olddhti", strict=True)),
        **{"æ": "ae", "œ": "oe", "þ": "th", "\N{RIGHT SINGLE QUOTATION MARK}": "'"},
        **{chr(kana): chr(kana - 0x60) for kana in range(ord("ァ"), ord("ヶ") + 1)},
    }
)


def search_key(text: str) -> str:
    """Keys are stored, so a change here needs a migration that sets them all to NULL."""
    bare = _OPTIONAL.sub("", unicodedata.normalize("NFKD", text)).casefold()
    # Composed again, so that a search cannot match half of a Korean or Japanese syllable.
    return " ".join(unicodedata.normalize("NFC", bare).translate(_TYPED_AS).split())


async def fill_search_keys(pool: Pool) -> None:
    """Give a key to each name that an earlier release stored."""
    lacking = """SELECT id, name FROM players WHERE search_key IS NULL AND name IS NOT NULL
                 ORDER BY id LIMIT $1"""
    while await pool.fetchval(lacking, 1):
        async with pool.transaction() as db:
            rows = await db.fetch(f"{lacking} FOR NO KEY UPDATE", _BATCH)
            await db.execute(
                """UPDATE players SET search_key = key
                   FROM unnest($1::text[], $2::text[]) AS made (player, key) WHERE id = player""",
                [row["id"] for row in rows],
                [search_key(row["name"]) for row in rows],
            )
