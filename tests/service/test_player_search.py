"""Staff find a player by whatever the player can tell them."""

from urllib.parse import urlencode

import pytest

from flipledger.service.accounts import search_keys, tag_of
from flipledger.service.accounts.search_keys import search_key
from tests.support.player_keys import JWT_SETTINGS, jwt_for
from tests.support.service import OPERATOR, hire


def path(**query):
    return f"/v1/operator/players?{urlencode(query)}"


async def found(api, field="name", **query):
    return [it[field] for it in (await api.bearing(OPERATOR).get(path(**query)))["players"]]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("JOSE", "José"),
        ("jose\u0301", "Jose"),
        ("strasse", "Straße"),
        ("soren lukasz", "Søren  Łukasz"),
        ("ismail isik", "İsmail IŞIK"),
        ("dang", "Đặng"),
        ("o'neil", "O\u2019Neil"),
        ("ΟΔΥΣ", "Οδυσσέας"),
        ("артем", "АРТЁМ"),
        ("احمد", "أَحْمَد"),
        ("שלום", "שָׁלוֹם"),
        ("さくら", "ｻｸﾗ"),
        ("ada", "\uff21\uff24\uff21"),
        ("\u2764", "I \u2764\ufe0f cards"),
    ],
)
def test_case_and_accents_are_ignored_in_any_script(typed, name):
    assert search_key(typed) in search_key(name)


@pytest.mark.parametrize(("typed", "name"), [("하", "한"), ("か", "が"), ("กา", "ก้า")])
def test_marks_that_spell_another_word_are_not(typed, name):
    assert search_key(typed) not in search_key(name)


async def test_exact_matches_come_first_and_every_match_is_on_one_page(api):
    for name in "San José", "Josephine", "Jose", "Bo", "José":
        await api.sign_up(name)
    ranked = ["José", "Jose", "Josephine", "San José"]
    assert await found(api, q=" José ") == ranked
    operator, pages = api.bearing(OPERATOR), [{"next_cursor": ""}]
    while (cursor := pages[-1]["next_cursor"]) is not None:
        pages.append(await operator.get(path(q="José", limit=1, cursor=cursor)))
    assert [page["players"][0]["name"] for page in pages[1:]] == ranked


async def test_wildcards_are_text(api):
    for name in "100% Ada", "a_b", "axb", "a\\b":
        await api.sign_up(name)
    assert [await found(api, q=it) for it in ("%", "a_b", "\\")] == [
        ["100% Ada"],
        ["a_b"],
        ["a\\b"],
    ]


async def test_an_id_or_a_tag_finds_a_player_even_when_their_name_no_longer_does(
    service, api, ada, bo
):
    tag = tag_of(ada.id)
    await api.bearing(OPERATOR).post(f"/v1/operator/players/{ada.id}/rename", {"name": "Eve"})
    assert [await found(api, q=it) for it in ("ada", "eve")] == [[], ["Eve"]]
    await ada.delete("/v1/me")
    for typed in ada.id, ada.id[:-3], tag.lower(), f"Ada #{tag}", f"#{tag[:5]}":
        assert await found(api, "id", q=typed) == [ada.id], typed
    assert await found(api, "erased", q=tag) == [True]
    assert await service.db.fetchval("SELECT search_key FROM players WHERE id = $1", ada.id) is None


async def test_names_that_an_earlier_release_stored_are_found(service, api, monkeypatch):
    monkeypatch.setattr(search_keys, "_BATCH", 2)
    rows = [
        (f"p_{at:024}", name) for at, name in enumerate(["Zoë", "ZOE", None, "Chloé", "\u200b"])
    ]
    await service.db.executemany("INSERT INTO players VALUES ($1, $2, 0)", rows)
    assert await found(api, q="oe") == ["Zoë", "ZOE", "Chloé"]


async def test_a_backend_finds_a_player_by_their_login(service):
    api = await service.start_node(**JWT_SETTINGS)
    player = await api.post("/v1/login", {"jwt": jwt_for("auth0|7")})
    (match,) = (await (await hire(api, "backend")).get(path(subject="auth0|7")))["players"]
    assert (match["id"], match["tag"]) == (player["id"], player["tag"])
    assert await found(api, subject="auth0|") == []
    for query in {}, {"q": "a", "subject": "b"}, {"q": " \u200b"}, {"q": "a" * 256}:
        assert await api.bearing(OPERATOR).refusal("GET", path(**query)) == (422, "invalid_query")
