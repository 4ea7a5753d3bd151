"""Signed joins and moves, as the service checks them on arrival."""

import asyncio

import pytest

from flipledger.audit import verify
from flipledger.service.accounts import lock_player
from flipledger.service.lobby import Joins
from tests.support.battler import STARTER
from tests.support.client import KEEPS, eventually, join, play_out, usual_command
from tests.support.player_keys import JWT_SETTINGS, Key, jwt_for
from tests.support.service import OPERATOR
from tests.support.signing import SigningPlayer

RATED = {"rated": True}
REVERSED = STARTER[::-1]


@pytest.fixture
async def ada(ada):
    return await SigningPlayer.of(ada)


async def verified(player, match):
    bundle = await player.get(f"/v1/matches/{match['id']}/bundle")
    return bundle, verify(bundle, await player.keys())


async def test_a_signed_seat_plays_an_unsigned_one(ada, bo):
    match = await play_out(await ada.challenge(bo, options=KEEPS | RATED, entropy="ab"), ada, bo)
    assert [seat["signed"] for seat in match["seats"]] == [True, False]
    bundle, found = await verified(bo, match)
    assert bundle["format"] == "flipledger-bundle/2"
    assert bundle["receipt"].startswith("flipledger receipt v2\n")
    assert found.receipt.signed == (True, False)
    own = [it for it in bundle["records"] if it["input"].get("prompt") and not it["input"]["seat"]]
    assert [it.record for it in found.signings] == [1, *(it["seq"] for it in own)]
    assert {it.key for it in found.signings} == {ada.key.public}


async def test_a_friendly_match_of_a_player_with_a_key_may_go_unsigned(ada):
    match = await ada.post("/v1/matches", join())
    path = f"/v1/matches/{match['id']}"
    assert await ada.refusal("POST", f"{path}/commands", ada.signed_command(match)) == (
        422,
        "seat_not_signed",
    )
    bundle, found = await verified(ada, await ada.ended(await ada.post(f"{path}/hand_over")))
    assert (bundle["format"], found.receipt.signed) == ("flipledger-bundle/1", ())
    assert "leaves" not in bundle
    assert '"signed"' not in bundle["receipt"]


async def test_every_way_in_needs_a_signature_for_keeps_or_a_rating(service, ada, bo):
    offer = await bo.post("/v1/challenges", join(options=RATED))
    before = await service.snapshot()
    for path, options in (
        ("matches", KEEPS),
        ("queue", {}),
        ("challenges", KEEPS),
        (f"challenges/{offer['id']}/accept", RATED),
    ):
        refusal = await ada.refusal("POST", f"/v1/{path}", join(options=options))
        assert refusal == (403, "signature_required")
    assert await service.snapshot() == before


async def test_a_bad_join_is_refused_and_changes_nothing(service, ada, bo):
    offer = await bo.post("/v1/challenges", join(options=KEEPS))
    accept, before = f"challenges/{offer['id']}/accept", await service.snapshot()
    lies = {"entropy": "ff", "entry": {"deck": REVERSED}, "game": "trio", "options": {}}
    lies |= {"player": bo.id, "ticket": 2, "commitment": "0" * 64, "expires_ms": 1}
    cases = [("matches", "ai", {"lie": {name: it}}, "bad_signature") for name, it in lies.items()]
    cases += [
        ("matches", "ai", {"lasting_ms": 0}, "signature_expired"),
        ("matches", "anyone", {}, "terms_not_signed"),
        ("challenges", [bo.id], {}, "terms_not_signed"),
        ("challenges", "keeper", {"to": bo.id}, "terms_not_signed"),
        (accept, [ada.id], {}, "terms_not_signed"),
        # The queue adds `rated`, so that must be signed too.
        ("queue", "anyone", {}, "terms_not_signed"),
    ]
    for path, against, how, code in cases:
        body = await ada.signed_join(against, options=KEEPS, **how)
        assert (await ada.refusal("POST", f"/v1/{path}", body))[1] == code, (path, how)
    half = join(options=KEEPS, signature="0" * 128)
    assert await ada.refusal("POST", "/v1/matches", half) == (422, "invalid_body")
    assert await service.snapshot() == before


async def test_a_bad_move_is_refused_and_changes_nothing(service, ada):
    first = await ada.against_ai(options=KEEPS)
    match, path = await ada.act(first), f"/v1/matches/{first['id']}"
    before, early = await service.snapshot(), {"seq": first["seq"], "head": first["head"]}
    for command, code in (
        (usual_command(match), "signature_required"),
        (ada.signed_command(match, head=first["head"]), "bad_signature"),
        (ada.signed_command(match, match="m_other"), "bad_signature"),
        (ada.signed_command(match, prompt=1), "bad_signature"),
        (ada.signed_command(match | early), "terms_not_signed"),
        (ada.signed_command(match | {"seq": 99}), "unknown_seq"),
        (
            ada.signed_command(match) | {"action": {"type": "arrange", "line": [0.5]}},
            "invalid_action",
        ),
    ):
        assert (await ada.refusal("POST", f"{path}/commands", command))[1] == code
    assert await ada.refusal("POST", f"{path}/hand_over") == (403, "signature_required")
    assert await service.snapshot() == before
    assert (await ada.act(first))["seq"] == match["seq"], "a repeat appends nothing"
    socket = await ada.socket()
    sent = await socket.ask("command", match_id=match["id"], **ada.signed_command(match))
    assert sent["status"] == 200
    await verified(ada, await ada.ended(await ada.hand_over(match)))


async def test_a_key_replaced_in_a_match_ends_at_once_on_every_node(service, ada):
    match, old = await ada.act(await ada.against_ai(options=KEEPS)), ada.key
    stale = ada.signed_command(match)
    ada.key = await Key().register(ada.on(await service.start_node()), old)
    refusal = await ada.refusal("POST", f"/v1/matches/{match['id']}/commands", stale)
    assert refusal == (403, "bad_signature")
    bundle, _ = await verified(ada, await ada.play(match))
    assert [it["leaf"]["key"] for it in bundle["leaves"]] == [old.public, ada.key.public]
    await old.register(ada, ada.key)
    assert (await verified(ada, match))[0] == bundle


async def test_any_device_of_a_login_signs_in_the_seat(service):
    api, jwt = await service.start_node(**JWT_SETTINGS), jwt_for("ada")
    made = await api.post("/v1/login", {"jwt": jwt, "name": "Ada"})
    ada = SigningPlayer(api, made["token"], made["id"])
    ada.key = await Key().register(ada, jwt=jwt)
    match = await ada.act(await ada.against_ai(options=KEEPS))
    ada.key = await Key().register(ada, jwt=jwt)
    _, found = await verified(ada, await ada.play(match))
    assert len({it.key for it in found.signings}) == 2


async def test_a_change_of_key_withdraws_a_join_that_lacks_its_signature(ada, bo):
    await ada.queue()
    await Key().register(ada, ada.key)
    assert (await ada.standing())["queue"] is None
    await bo.post("/v1/challenges", join(game="trio"))
    await bo.queue()
    await Key().register(bo)
    games = (await bo.get("/v1/me"))["games"]
    assert games["battler"]["queue"] is None
    assert games["trio"]["challenge"]["status"] == "open"


async def test_a_waiting_join_is_never_dealt_after_it_expires(service, ada, bo):
    made = await ada.post("/v1/challenges", await ada.signed_join("anyone", lasting_ms=5000))
    assert made["expires_ms"] == service.now_ms + 5000
    await ada.queue(lasting_ms=5000)
    await service.advance(5)
    assert (await bo.queue())["status"] == "waiting"
    assert (await ada.get("/v1/queue/battler"))["status"] == "none"


async def test_signing_again_keeps_the_place(service, ada, bo):
    first = await ada.queue(lasting_ms=5000, entropy="ab")
    await service.advance(4)
    assert (await ada.queue(entropy="ab"))["keeper_offer_ms"] == first["keeper_offer_ms"]
    await service.advance(4)
    assert (await bo.queue())["status"] == "matched"


async def test_a_saved_entry_needs_the_waiting_join_signed_again(ada, bo):
    path, entry = "/v1/me/entry/battler", {"deck": REVERSED}
    await ada.queue()
    assert (await ada.send("PUT", path, {"entry": None})).ok()["waiting_join"] == "withdrawn"
    place = await ada.queue()
    again = await ada.signed_join("anyone", options=RATED, entry=entry)
    body = {name: again[name] for name in ("entry", "signature", "expires_ms")}
    assert await ada.refusal("PUT", path, body | {"entry": None}) == (403, "bad_signature")
    assert (await ada.send("PUT", path, body)).ok()["waiting_join"] == "updated"
    assert (await ada.standing())["queue"]["keeper_offer_ms"] == place["keeper_offer_ms"]
    bundle, _ = await verified(ada, await play_out((await bo.queue())["match_id"], ada, bo))
    [seat] = [it for it in bundle["records"][0]["input"]["seats"] if it["player"] == ada.id]
    assert seat["entry"]["deck"] == REVERSED


async def test_the_keeper_for_keeps_is_a_new_signed_join(service, ada):
    path = "/v1/queue/battler/keeper"
    offer_ms = (await ada.queue())["keeper_offer_ms"]
    while service.now_ms < offer_ms:
        await service.advance(10)
        await ada.standing()
    assert await ada.refusal("POST", path, KEEPS) == (403, "signature_required")
    body = await ada.signed_join("keeper", options=KEEPS) | KEEPS
    del body["game"]
    _, found = await verified(ada, await ada.play(await ada.post(path, body)))
    assert (found.receipt.kinds, found.receipt.signed) == (("human", "keeper"), (True, False))


async def test_kept_seats_a_rematch_and_a_completed_entry(api, ada, bo):
    bo, terms = await SigningPlayer.of(bo), {"game": "trio", "options": RATED}
    kept = await api.bearing(OPERATOR).post(
        "/v1/operator/challenges", terms | {"players": [ada.id, bo.id]}
    )
    path = f"/v1/challenges/{kept['id']}/accept"
    for _ in range(2):
        await ada.post(path, await ada.signed_join([bo.id], **terms))
        match = await ada.ended(
            (await bo.post(path, await bo.signed_join([ada.id], **terms)))["match_id"]
        )
        assert (await verified(ada, match))[1].receipt.signed == (True, True)
        path = f"/v1/matches/{match['id']}/rematch"


async def test_erasure_hands_a_signed_seat_over_and_the_bundle_proves_it(ada, bo):
    match_id = await ada.challenge(bo, options=KEEPS)
    await ada.delete("/v1/me")
    bundle, found = await verified(bo, await bo.play(match_id))
    assert [it["leaf"]["type"] for it in bundle["leaves"]] == ["player_key", "erasure"]
    assert [it.key for it in found.signings] == [ada.key.public, None]


async def test_the_timers_finish_an_erasure_whose_node_failed(api, ada, monkeypatch):
    match = await ada.against_ai(options=KEEPS)
    read = api.node.matches.read

    async def fail_once(*_):
        monkeypatch.setattr(api.node.matches, "read", read)
        raise OSError

    monkeypatch.setattr(api.node.matches, "read", fail_once)
    await ada.delete("/v1/me")
    assert (await api.ended(match))["seats"][0]["handed_over"]


async def test_a_join_that_expires_as_it_is_dealt_still_settles(service, ada, monkeypatch):
    admit = Joins.admit

    async def slowly(*given, **how):
        entrant = await admit(*given, **how)
        service.now_ms += 5
        return entrant

    monkeypatch.setattr(Joins, "admit", slowly)
    assert (await ada.play(await ada.against_ai(options=KEEPS, lasting_ms=1)))[
        "status"
    ] == "settled"


async def test_a_first_join_of_a_game_waits_for_a_key_that_is_being_added(service, bo):
    for table in ("tickets", "careers"):
        await service.db.execute(f"DELETE FROM {table} WHERE game = 'trio'")
    async with service.db.acquire() as db, db.transaction():
        await lock_player(db, bo.id)
        joining = asyncio.create_task(bo.refusal("POST", "/v1/queue", join(game="trio")))
        waits = """SELECT true FROM pg_stat_activity
                   WHERE datname = current_database() AND wait_event_type = 'Lock'"""
        await eventually(lambda: service.db.fetchval(waits))
        await db.execute("INSERT INTO player_keys (key, player_id) VALUES ('k', $1)", bo.id)
    assert await joining == (403, "signature_required")
