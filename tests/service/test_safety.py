"""Names, tags, blocks, reports and suspensions."""

import asyncio

import pytest

from flipledger.service.accounts import players, reports, tag_of
from flipledger.service.runtime import new_id
from tests.support.client import eventually, join
from tests.support.player_keys import JWT_SETTINGS, Key, jwt_for
from tests.support.service import OPERATOR

TRIO = {"game": "trio"}
CHALLENGE = "POST", "/v1/challenges"


async def block(player, other):
    (await player.send("PUT", f"/v1/me/blocks/{other.id}")).ok()


def named_objects(document):
    """Each name in a document that is a player's, with the tag beside it."""
    if isinstance(document, dict):
        for field, value in document.items():
            if field.endswith("name") and value == "Ada":
                yield document.get(field.removesuffix("name") + "tag")
    if isinstance(document, dict | list):
        for part in document.values() if isinstance(document, dict) else document:
            yield from named_objects(part)


async def test_a_new_name_shows_everywhere_with_the_same_tag(api, bo):
    ada = await api.sign_up("Augusta")
    tag, match_id = (await ada.get("/v1/me"))["tag"], await ada.challenge(bo)
    await ada.ended(await ada.challenge(bo, **TRIO, options={"rated": True}))
    await ada.post(CHALLENGE[1], TRIO)
    await ada.read(match_id)
    renamed = (await ada.send("PATCH", "/v1/me", {"name": " Ada "})).ok()
    assert renamed == {"id": ada.id, "name": "Ada", "tag": tag}
    paths = ["me", "me/export", "me/matches", "challenges", f"matches/{match_id}"]
    for path in *paths, "leaderboards/trio", f"players/{ada.id}/stats/trio", f"players?tag={tag}":
        assert set(named_objects(await ada.get(f"/v1/{path}"))) == {tag}, path
    assert await ada.refusal("PATCH", "/v1/me", {"name": " "}) == (422, "invalid_name")


async def test_a_name_changes_too_seldom_to_carry_messages(service, api, ada):
    async def statuses(*names):
        return [(await ada.send("PATCH", "/v1/me", {"name": it})).status for it in names]

    assert await statuses("One", "Two", "Three", "Three", "Four") == [200] * 4 + [409]
    await service.advance(8 * 3600)
    assert await statuses("Four", "Five") == [200, 409]
    await api.bearing(OPERATOR).post(f"/v1/operator/players/{ada.id}/rename", {"name": "Nice"})
    await service.advance(7 * 86_400 - 1)
    assert await ada.refusal("PATCH", "/v1/me", {"name": "Four"}) == (409, "rename_too_soon")
    await service.advance(1)
    assert await statuses("Four") == [200]


async def test_every_schema_with_a_players_name_has_their_tag(api):
    schemas = (await api.get("/openapi.json"))["components"]["schemas"]
    fields = {name: set(schema.get("properties", ())) for name, schema in schemas.items()}
    of_players = {name: it for name, it in fields.items() if {"name", "player_id"} <= it}
    assert len(of_players) > 5
    assert [name for name, it in of_players.items() if "tag" not in it] == []


async def test_a_tag_finds_a_friend_however_it_is_typed(api, ada):
    twin = await api.sign_up("Ada")
    found = {"players": [{"id": twin.id, "name": "Ada", "tag": (tag := tag_of(twin.id))}]}
    for typed in tag, f"%23{tag.lower()}", f"Ada %23 {tag[:3]} {tag[3:]}":
        assert await ada.get(f"/v1/players?tag={typed}") == found
    for typed in "", tag[1:], "B0BBBB":
        assert await ada.refusal("GET", f"/v1/players?tag={typed}") == (422, "invalid_tag")
    await twin.delete("/v1/me")
    assert await ada.get(f"/v1/players?tag={tag}") == {"players": []}


async def test_a_new_player_never_gets_a_tag_that_is_taken(service, api, ada, monkeypatch):
    ids = [new_id("p", 0) for _ in range(200)]
    in_sql = await service.db.fetch("SELECT tag_of(id) FROM unnest($1::text[]) id", ids)
    assert [tag for (tag,) in in_sql] == list(map(tag_of, ids))
    drawn = iter([ids[0][:-6] + ada.id[-6:], ids[1]])
    monkeypatch.setattr(players, "new_id", lambda *_: next(drawn))
    assert (await api.sign_up()).id == ids[1]


async def test_a_block_stops_invitations_links_and_rematches_both_ways(ada, bo):
    match = await ada.ended(await ada.challenge(bo, **TRIO))
    await block(ada, bo)
    assert [it["id"] for it in (await ada.get("/v1/me/blocks"))["players"]] == [bo.id]
    assert await bo.get("/v1/me/blocks") == {"players": []}
    codes = {ada: "blocked", bo: "not_invitable"}
    for one, other in (ada, bo), (bo, ada):
        code = codes[one]
        assert await one.refusal(*CHALLENGE, join(to=other.id)) == (409, code)
        assert await one.refusal("POST", f"/v1/matches/{match['id']}/rematch", TRIO) == (409, code)
        accept = f"/v1/challenges/{(await one.post(CHALLENGE[1], join()))['id']}/accept"
        assert await other.refusal("POST", accept, join()) == (409, codes[other])
    await bo.delete(f"/v1/me/blocks/{ada.id}")
    assert await bo.refusal(*CHALLENGE, join(to=ada.id)) == (409, "not_invitable")
    await ada.delete(f"/v1/me/blocks/{bo.id}")
    assert await bo.challenge(ada, **TRIO)


async def test_a_block_ends_open_invitations_and_shared_tables(api, ada, bo):
    cy, table = await api.sign_up(), {"game": "singularity", "options": {"seats": 4}}
    made = [
        await bo.post(CHALLENGE[1], join(to=ada.id)),
        await ada.post(CHALLENGE[1], TRIO | {"to": bo.id}),
        await cy.post(CHALLENGE[1], table),
    ]
    for player in ada, bo:
        await player.post(f"/v1/challenges/{made[2]['id']}/accept", table)
    await block(ada, bo)
    *invitations, shared = [await api.get(f"/v1/challenges/{it['id']}") for it in made]
    assert [it["status"] for it in invitations] == ["declined", "declined"]
    assert [it["player_id"] for it in shared["seated"]] == [cy.id, bo.id]


async def test_a_block_holds_when_the_invitation_is_cancelled_at_that_moment(service, ada, bo):
    await bo.post(CHALLENGE[1], join(to=ada.id))
    waits = "SELECT count(*) FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE NOT granted"
    async with service.db.acquire() as db, db.transaction():
        await db.execute("UPDATE challenges SET status = 'cancelled'")
        blocking = asyncio.create_task(block(ada, bo))
        await eventually(lambda: service.db.fetchval(f"{waits} AND datname = current_database()"))
    await blocking
    assert len((await ada.get("/v1/me/blocks"))["players"]) == 1


async def test_the_queue_pairs_a_blocked_player_with_anybody_else(api, ada, bo):
    await block(bo, ada)
    assert [(await it.queue())["status"] for it in (ada, bo)] == ["waiting", "waiting"]
    assert (await (await api.sign_up()).queue())["status"] == "matched"


async def test_one_who_declined_is_left_in_peace_for_a_while(service, ada, bo):
    async def declined():
        made = await ada.post(CHALLENGE[1], join(to=bo.id))
        await bo.post(f"/v1/challenges/{made['id']}/decline")

    await declined()
    again = await ada.send(*CHALLENGE, TRIO | {"invite": [bo.id]})
    assert (again.refusal, again.json["retry_after_s"]) == ((409, "just_declined"), 300)
    await service.advance(300)
    await declined()
    await bo.post(CHALLENGE[1], TRIO | {"to": ada.id})
    await ada.post(CHALLENGE[1], join(to=bo.id))
    assert await bo.get("/v1/me/blocks") == {"players": []}


@pytest.mark.parametrize("who_erases", [0, 1])
async def test_a_report_keeps_the_name_until_either_is_erased(api, ada, bo, who_erases):
    operator, about = api.bearing(OPERATOR), {"player_id": bo.id, "reason": "name"}
    made, again = [await ada.send("POST", "/v1/reports", about) for _ in range(2)]
    assert (made.status, again.status, again.json) == (201, 200, made.json)
    await block(ada, bo)
    await bo.send("PATCH", "/v1/me", {"name": "Angel"})
    still_open = dict.fromkeys(["outcome", "closed_ms", "closed_by"])
    assert (await operator.get("/v1/operator/reports"))["reports"] == [made.json | still_open]
    assert (made.json["name"], made.json["reporter_id"]) == ("Bo", ada.id)
    exports = [await it.get("/v1/me/export") for it in (ada, bo)]
    assert [(len(it["reports"]), len(it["blocks"])) for it in exports] == [(1, 1), (0, 0)]
    await (ada, bo)[who_erases].delete("/v1/me")
    assert (await operator.get("/v1/operator/reports"))["reports"] == []
    assert await api.node.pool.fetchval("SELECT count(*) FROM blocks") == 0


async def test_a_report_has_no_free_text_and_a_daily_limit(service, api, ada, bo, monkeypatch):
    monkeypatch.setattr(reports, "REPORTS_A_DAY", 1)
    about, send = {"player_id": bo.id, "reason": "stalling"}, ("POST", "/v1/reports")
    for wrong, refusal in [
        ({"reason": "he is mean"}, (422, "invalid_body")),
        ({"player_id": ada.id}, (422, "own_account")),
        ({"player_id": "p_nobody"}, (422, "unknown_player")),
        ({"match_id": (await ada.against_ai(**TRIO))["id"]}, (403, "not_your_match")),
    ]:
        assert await ada.refusal(*send, about | wrong) == refusal
    await ada.post(send[1], about | {"match_id": await ada.challenge(bo)})
    assert await ada.refusal(*send, about) == (409, "too_many_reports")
    await service.advance(86_400)
    await ada.post(send[1], about)


async def test_a_suspended_player_sees_why_and_keeps_their_rights(api, ada, bo):
    key, terms = await Key().register(ada), {"reason": "Rude names", "until_ms": 1_900_000_000_000}
    await api.bearing(OPERATOR).post(f"/v1/operator/players/{ada.id}/suspend", terms)
    elsewhere = await key.log_in(api)
    told = await elsewhere.send("GET", "/v1/me")
    assert told.refusal == (403, "suspended")
    assert told.json.items() >= terms.items()
    assert told.json["detail"].endswith("until 2030-03-17 17:46 UTC: Rude names")
    assert await bo.refusal(*CHALLENGE, join(to=ada.id)) == (409, "not_invitable")
    assert (await ada.get("/v1/games/battler/rules"))["text"]
    assert (await ada.get("/v1/me/export"))["suspension"] == terms
    await ada.delete("/v1/me")
    assert await elsewhere.refusal("GET", "/v1/me/export") == (401, "invalid_token")


async def test_a_suspension_ends_at_its_time(service, api, ada):
    operator, suspend = api.bearing(OPERATOR), f"/v1/operator/players/{ada.id}/suspend"
    in_seconds = {"until_ms": service.now_ms // 1000 + 60}
    assert await operator.refusal("POST", suspend, in_seconds) == (422, "invalid_body")
    await operator.post(suspend, {"until_ms": service.now_ms + 60_000})
    for seconds, status in (59, 403), (1, 200):
        await service.advance(seconds)
        await api.node.moderation.end_suspensions()
        await eventually(lambda due=status: has_status(ada, due))
    assert await service.db.fetchval("SELECT count(*) FROM leaves WHERE body ~ 'reinstate'") == 1


async def test_erasure_does_not_free_a_login_from_its_suspension(service):
    api = await service.start_node(**JWT_SETTINGS)
    operator, login = api.bearing(OPERATOR), {"jwt": jwt_for("ada")}
    ada = await api.post("/v1/login", login)
    await operator.post(f"/v1/operator/players/{ada['id']}/suspend", {"reason": "Rude"})
    await api.bearing(ada["token"]).delete("/v1/me")
    assert await api.refusal("POST", "/v1/login", login) == (403, "suspended")
    assert "Rude" not in str(await service.snapshot())
    await operator.post(f"/v1/operator/players/{ada['id']}/reinstate")
    assert (await api.post("/v1/login", login))["id"] != ada["id"]


async def has_status(player, status):
    return (await player.send("GET", "/v1/me")).status == status
