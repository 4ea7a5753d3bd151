"""Staff keys, their roles, and the trail."""

import asyncio

import pytest

from flipledger.service.api.routes import ROUTES
from flipledger.service.operations import Moderation
from tests.support.battler import STARTER
from tests.support.service import AUDITOR, OPERATOR, hire

KEYS, TRAIL = "/v1/operator/staff_keys", "/v1/operator/trail"


@pytest.fixture
def operator(api):
    return api.bearing(OPERATOR)


async def entries(reader, query=""):
    return (await reader.get(TRAIL + query))["entries"]


async def test_a_key_is_stored_hashed_and_ends_at_once_on_every_node_and_socket(
    service, api, operator
):
    other = await service.start_node()
    mia = await hire(api, "support", "Mia")
    elsewhere = other.bearing(mia.token)
    assert await elsewhere.get("/v1/operator/me") == {
        "id": mia.id,
        "name": "Mia",
        "role": "support",
    }
    assert [key["id"] for key in (await operator.get(KEYS))["staff_keys"]] == [mia.id]
    stored = str(await service.snapshot())
    assert mia.token not in stored
    assert mia.token.encode().hex() not in stored
    socket = await elsewhere.socket()
    assert (await socket.ask("request", operation="list_trail"))["status"] == 200

    await operator.delete(f"{KEYS}/{mia.id}")
    assert await elsewhere.refusal("GET", TRAIL) == (401, "invalid_token")
    assert (await socket.ask("request", operation="list_trail"))["problem"]["status"] == 401
    assert await operator.refusal("DELETE", f"{KEYS}/{mia.id}") == (404, "unknown_staff_key")
    assert (await operator.get(KEYS))["staff_keys"] == []


async def test_a_name_or_a_reason_is_one_line_that_is_not_blank(operator):
    good = {"role": "support", "name": "Mía 👩‍💻", "reason": "Joins on Monday"}
    for field in ("name", "reason"):
        for text in (" ", "a\n", "a\nb", "a\x7f", "a\x85b", "a\u2028b"):
            answer = await operator.send("POST", KEYS, good | {field: text})
            said = f"body.{field}: Expected one line of text that is not blank"
            assert (answer.status, answer.json["detail"]) == (422, said)
    assert await entries(operator) == []
    assert (await operator.post(KEYS, good))["name"] == good["name"]


async def test_in_maintenance_only_the_keys_of_operators_and_auditors_get_through(service, api):
    staff = {role: await hire(api, role) for role in ("auditor", "support", "backend", "operator")}
    node = await service.start_node(maintenance="on")
    statuses = {
        role: (await node.bearing(key.token).send("GET", "/v1/operator/me")).status
        for role, key in staff.items()
    }
    assert statuses == {"auditor": 200, "support": 503, "backend": 503, "operator": 200}


async def test_a_backend_is_not_limited_by_its_address(service, api):
    shop = await hire(api, "backend")
    node = await service.start_node(rate_limits="on", address_requests_per_s=1)
    asked = [node.bearing(shop.token).send("GET", "/v1/operator/me") for _ in range(30)]
    assert {answer.status for answer in await asyncio.gather(*asked)} == {200}


def test_every_route_that_staff_change_anything_by_is_an_action():
    writes = [it for it in ROUTES if it.path.startswith("/v1/operator/") and it.method != "GET"]
    assert len(writes) > 20
    assert all(route.is_action for route in writes)


async def test_the_trail_says_who_did_what_and_why_and_the_public_log_does_not(
    service, api, operator, ada
):
    mia, shop = await hire(api, "support", "Mia"), await hire(api, "backend", "Shop")
    player = f"/v1/operator/players/{ada.id}"
    await mia.post(f"{player}/rename", {"name": "Brave Otter", "reason": "Rude name"})
    order = {"player_id": ada.id, "game": "battler", "cards": STARTER[:1], "reference": "order-77"}
    copies = (await shop.post("/v1/operator/grants", order))["copies"]
    socket = await operator.socket()
    await socket.ask("request", operation="pause_keeps", body={"reason": "A duplication bug"})
    # A refusal and a repeat do nothing, and so leave nothing.
    await shop.post("/v1/operator/grants", order)
    assert await mia.refusal("POST", f"{player}/rename", {"name": " "}) == (422, "invalid_name")

    paused, granted, renamed, *hired = await entries(operator)
    assert (paused["by"]["name"], paused["reason"]) == ("operator_token", "A duplication bug")
    assert granted["details"] == {
        "game": "battler",
        "cards": list(STARTER[:1]),
        "reference": "order-77",
        "copies": copies,
    }
    assert renamed == {
        "number": renamed["number"],
        "at_ms": service.now_ms,
        "by": {"id": mia.id, "name": "Mia", "role": "support"},
        "action": "rename_player",
        "players": [ada.id],
        "finished": True,
        "reason": "Rude name",
        "details": {"name": "Brave Otter", "former_name": "Ada"},
    }
    assert [it["details"]["key_id"] for it in hired] == [shop.id, mia.id]
    assert await entries(operator, f"?player_id={ada.id}") == [granted, renamed]
    assert await entries(operator, f"?staff_id={mia.id}") == [renamed]
    first = await operator.get(f"{TRAIL}?limit=2")
    assert await entries(operator, f"?cursor={first['next_cursor']}") == [renamed, *hired]

    async def readable(reader):
        return [it["action"] for it in await entries(reader) if it["details"] is not None]

    assert await readable(mia) == ["grant_cards", "rename_player"]
    assert await readable(shop) == ["grant_cards"]
    assert await readable(api.bearing(AUDITOR)) == []
    assert not any(it["reason"] for it in await entries(api.bearing(AUDITOR)))
    log = " ".join(row["body"] for row in await service.db.fetch("SELECT body FROM leaves"))
    assert mia.id in log
    for private in "Mia", "Shop", "Rude", "Otter", "order-77", "duplication":
        assert private not in log


async def test_an_action_that_fails_part_of_the_way_is_in_the_trail(operator, ada, monkeypatch):
    async def fail(*_):
        raise RuntimeError

    monkeypatch.setattr(Moderation, "reinstate", fail)
    path = f"/v1/operator/players/{ada.id}/reinstate"
    assert await operator.refusal("POST", path, {"reason": "Appeal"}) == (500, "internal_error")
    (entry,) = await entries(operator)
    assert (entry["finished"], entry["reason"], entry["players"]) == (False, "Appeal", [ada.id])


async def test_erasure_takes_words_and_names_out_of_the_trail_and_leaves_what_was_done(
    operator, ada, bo
):
    why = {"reason": "Their mother wrote"}
    for player in ada, bo:
        await operator.post(f"/v1/operator/players/{player.id}/rename", why | {"name": "Otter"})
    gift = {"game": "trio", "currency": "coins", "amount": 999_999}
    await operator.post("/v1/operator/credits", why | gift | {"player_id": ada.id})
    await ada.delete("/v1/me")
    assert [(it["reason"], it["details"]) for it in await entries(operator)] == [
        (None, gift),
        (why["reason"], {"name": "Otter", "former_name": "Bo"}),
        (None, {}),
    ]


async def test_an_idempotency_key_belongs_to_one_staff_key_and_ends_with_it(api, operator, ada):
    once, order = {"Idempotency-Key": "the-same-for-all"}, {"player_id": ada.id, "game": "battler"}
    shops = [await hire(api, "backend") for _ in range(2)]
    body = order | {"cards": STARTER[:1]}
    granted = [await it.send("POST", "/v1/operator/grants", body, headers=once) for it in shops]
    assert granted[0].ok() != granted[1].ok()
    leaver, key = await hire(api, "operator"), {"name": "Spare", "role": "operator"}
    assert (await leaver.send("POST", KEYS, key, headers=once)).status == 201
    await operator.delete(f"{KEYS}/{leaver.id}")
    assert await leaver.refusal("POST", KEYS, key, headers=once) == (401, "invalid_token")
