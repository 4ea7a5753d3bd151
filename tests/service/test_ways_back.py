"""A one-time code from support lets a player back in, and shuts everybody else out."""

import asyncio

import pytest

from flipledger.client import RecoveryCode, Refused
from tests.support.client import KEEPS
from tests.support.player_keys import JWT_SETTINGS, Key, jwt_for
from tests.support.service import OPERATOR, hire
from tests.support.signing import SigningPlayer
from tests.support.world import audit, findings, remarks

LOGIN = "POST", "/v1/login/key"
UNKNOWN = 401, "unknown_code"


@pytest.fixture
async def api(service):
    return await service.start_node(**JWT_SETTINGS)


@pytest.fixture
async def support(api):
    return await hire(api, "support")


def key_of(way_back):
    key, code = Key(), RecoveryCode(way_back["link"])
    key.public, key.sign = code.key, code.sign
    return key


async def give(support, player, **body):
    return await support.post(f"/v1/operator/players/{player.id}/way_back", body)


async def test_a_player_comes_back_and_the_thief_of_their_code_is_shut_out(
    service, api, support, connect, ada, tmp_path, capsys
):
    stolen = await Key().register(ada)
    thief = await stolen.log_in(api)
    thief = SigningPlayer(api, thief.token, ada.id)
    thief.key = stolen
    staked = await thief.post("/v1/challenges", await thief.signed_join("anyone", options=KEEPS))
    way_back = await give(support, ada, reason="showed a receipt")
    client = await connect(api, profile=tmp_path / "ada.json")
    assert (await client.sign_in(api.url + way_back["link"])).id == ada.id
    assert await thief.refusal("GET", "/v1/me") == (401, "invalid_token")
    assert await api.refusal(*LOGIN, await stolen.login(api)) == UNKNOWN
    assert (await api.get(f"/v1/challenges/{staked['id']}"))["status"] == "cancelled"
    with pytest.raises(Refused, match="key_taken"):
        await (await connect(api, token=client.token, profile=tmp_path / "b.json")).recovery_code(
            way_back["code"]
        )
    new = await client.recovery_code()
    assert (await (await connect(api)).sign_in(new)).id == ada.id
    kept = (
        str(await service.snapshot())
        + str(capsys.readouterr())
        + (tmp_path / "ada.json").read_text()
    )
    assert way_back["code"] not in kept
    report = await audit(api, tmp_path / "audit")
    assert (findings(report), remarks(report, "player_key")) == ([], [])
    assert [it for it in remarks(report, "operator") if f"use_way_back {ada.id}" in it]


async def test_it_works_once_within_a_day_and_only_the_newest_does(service, api, support, ada):
    async def until_ms():
        return (await support.get(f"/v1/operator/players/{ada.id}"))["way_back_until_ms"]

    late = await give(support, ada)
    assert late["expires_ms"] == await until_ms() == service.now_ms + 86_400_000
    await service.advance(86_400)
    assert await api.refusal(*LOGIN, await key_of(late).login(api)) == UNKNOWN
    replaced, newest = [key_of(await give(support, ada)) for _ in range(2)]
    assert await api.refusal(*LOGIN, await replaced.login(api)) == UNKNOWN
    await ada.get("/v1/me")
    logins = [await newest.login(api) for _ in range(3)]
    answers = await asyncio.gather(*(api.send(*LOGIN, it) for it in logins))
    assert (sorted(it.status for it in answers), await until_ms()) == ([200, 401, 401], None)
    erased = key_of(await give(support, ada))
    await support.delete(f"/v1/operator/players/{ada.id}")
    assert await api.refusal(*LOGIN, await erased.login(api)) == UNKNOWN


async def test_a_login_ends_with_it_only_if_support_has_agreed(api, support, ada):
    await ada.post("/v1/me/link", {"jwt": jwt_for("thief")})
    path = f"/v1/operator/players/{ada.id}/way_back"
    assert await support.refusal("POST", path) == (409, "has_login")
    back = await key_of(await give(support, ada, unlink=True)).log_in(api)
    assert (await api.post("/v1/login", {"jwt": jwt_for("thief")}))["id"] != ada.id
    await back.post("/v1/me/link", {"jwt": jwt_for("ada")})
    assert (await api.post("/v1/login", {"jwt": jwt_for("ada")}))["id"] == ada.id


async def test_linking_a_login_ends_a_way_back_that_would_unlink_it(api, support, ada):
    given = key_of(await give(support, ada))
    await ada.post("/v1/me/link", {"jwt": jwt_for("ada")})
    assert await api.refusal(*LOGIN, await given.login(api)) == UNKNOWN


async def test_revoking_tokens_gives_one_only_to_a_player_with_no_other_way_in(
    api, support, ada, bo
):
    linked = await api.sign_up()
    await linked.post("/v1/me/link", {"jwt": jwt_for("cy")})
    await Key().register(bo)
    sent_astray = key_of(await give(support, bo))
    answers = [
        await support.send("POST", f"/v1/operator/players/{it.id}/revoke_tokens")
        for it in (ada, bo, linked)
    ]
    assert [it.status for it in answers] == [200, 204, 204]
    assert await ada.refusal("GET", "/v1/me") == (401, "invalid_token")
    assert (await (await key_of(answers[0].json).log_in(api)).get("/v1/me"))["id"] == ada.id
    assert await api.refusal(*LOGIN, await sent_astray.login(api)) == UNKNOWN


async def test_a_client_with_another_player_does_not_spend_it(api, support, connect, ada):
    code = (await give(support, ada))["code"]
    with pytest.raises(Refused, match="another_player"):
        await (await connect(api, "Bo")).sign_in(code)
    assert (await (await connect(api)).sign_in(code)).id == ada.id


async def test_its_link_is_public_and_a_recovery_ends_it(service, api, ada):
    public = await service.start_node(public_urls="https://cards.example/, https://b.example")
    way_back = await give(public.bearing(OPERATOR), ada)
    assert way_back["link"] == f"https://cards.example/sign-in#code={way_back['code']}"
    await (
        (await service.start_node(maintenance="on")).bearing(OPERATOR).post("/v1/operator/recover")
    )
    assert await service.db.fetchval("SELECT count(expires_ms) FROM ways_back") == 0
