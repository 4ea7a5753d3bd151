import asyncio
import json
import time
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from standardwebhooks import Webhook, WebhookVerificationError

from flipledger.engine.chance import Stream
from flipledger.service.lobby import expire_challenges
from flipledger.service.webhooks import delivery
from tests.support.client import eventually
from tests.support.competitions import SHARDS, Cup, prize, prizes_paid
from tests.support.metrics import scrape
from tests.support.service import AUDITOR, OPERATOR
from tests.support.world import cli

WEBHOOKS = "/v1/operator/webhooks"


class Receiver:
    """Keeps what it is sent. `answer` decides each response."""

    def __init__(self):
        self.tries, self.taken = [], []
        self.answer = lambda message: web.Response(status=204)

    async def handle(self, request):
        body = await request.read()
        self.tries.append((request.path, dict(request.headers), body))
        response = self.answer(json.loads(body))
        if response.status < 300:
            self.taken.append(json.loads(body))
        return response

    async def takes(self, count):
        async def enough():
            return len(self.taken) >= count

        await eventually(enough)
        return self.taken


@pytest.fixture
async def receiver():
    receiver, app = Receiver(), web.Application()
    app.router.add_route("*", "/{path:.*}", receiver.handle)
    async with TestServer(app, host="127.0.0.1") as server:
        receiver.url = str(server.make_url("/hook"))
        yield receiver


@pytest.fixture
async def api(service):
    # The standard's verifier holds a delivery's timestamp against the real time.
    service.now_ms = round(time.time()) * 1000
    return await service.start_node()


@pytest.fixture
def operator(api):
    return api.bearing(OPERATOR)


async def battle(player):
    return (await player.ended(await player.against_ai(game="trio")))["id"]


async def rounds_failed(operator, count):
    async def reached():
        (webhook,) = (await operator.get(WEBHOOKS))["webhooks"]
        return webhook["failures"] >= count and webhook

    return await eventually(reached)


async def test_the_standards_own_package_verifies_each_type_of_message(
    service, api, operator, ada, bo, receiver, monkeypatch
):
    secret = (await operator.post(WEBHOOKS, {"url": receiver.url}))["secret"]
    settled = await ada.play(await ada.against_ai())
    broken = await bo.against_ai()
    await service.tamper("UPDATE records SET hash = '' WHERE match_id = $1", broken["id"])
    api.node.cache.clear()
    await bo.read(broken)
    await operator.post(f"/v1/operator/matches/{broken['id']}/void", {"reason": "Déjà vu"})
    await receiver.takes(3)
    await operator.post(WEBHOOKS, {"url": f"{receiver.url}/alarms", "types": ["fairness.alarm"]})
    monkeypatch.setattr(Stream, "choice", lambda _, items: items[0])
    for _ in range(35):
        await battle(ada)
    await receiver.takes(3 + 35 + 2)

    verified = [
        Webhook(secret).verify(body, headers)
        for path, headers, body in receiver.tries
        if path == "/hook"
    ]
    data = {message["type"]: message["data"] for message in reversed(verified)}
    assert data["match.settled"]["result"]["winners"] == settled["result"]["winners"]
    assert data["match.settled"]["receipt"] == await ada.get(f"/v1/matches/{settled['id']}/receipt")
    assert data["match.quarantined"] == {
        "match_id": broken["id"],
        "game": "battler",
        "players": [bo.id, None],
        "reference": None,
        "where": "record 1, hash",
    }
    assert data["match.voided"]["reason"] == "Déjà vu"
    assert (data["fairness.alarm"]["game"], data["fairness.alarm"]["monitor"]) == ("trio", "stat")
    assert verified[0]["timestamp"] == time.strftime("%FT%TZ", time.gmtime(service.now_ms / 1000))
    ((_, headers, body),) = [it for it in receiver.tries if it[0] == "/hook/alarms"]
    with pytest.raises(WebhookVerificationError):
        Webhook(secret).verify(body, headers)
    seeds = await service.db.fetch("SELECT seed FROM tickets UNION SELECT chain_key FROM matches")
    assert not [seed for (seed,) in seeds if seed.hex() in str(receiver.tries)]


async def test_a_backend_hears_of_orders_draws_reports_erasures_and_its_tables(
    service, api, operator, ada, bo, receiver
):
    await operator.post(WEBHOOKS, {"url": receiver.url})
    order = {"player_id": ada.id, "game": "trio", "reference": "o-1"}
    drawn = await ada.post("/v1/games/trio/draws", {"offer": "daily"})
    card = drawn["cards"][0]["card"]
    for _ in range(2):
        (copy,) = (await operator.post("/v1/operator/grants", order | {"cards": [card]}))["copies"]
        await operator.post("/v1/operator/revocations", {"reference": "o-1"})
        await operator.post("/v1/operator/credits", order | {"currency": "shards", "amount": 5})
        report = await bo.post("/v1/reports", {"player_id": ada.id, "reason": "name"})

    async def seat(reference, *accepting):
        terms = {"game": "trio", "players": [ada.id, bo.id], "show_up_s": 60}
        made = await operator.post("/v1/operator/challenges", terms | {"reference": reference})
        for player in accepting:
            made = await player.post(f"/v1/challenges/{made['id']}/accept", {"game": "trio"})
        return made

    await ada.ended((await seat("played", ada, bo))["match_id"])
    await bo.post(f"/v1/challenges/{(await seat('refused'))['id']}/decline")
    missed = await seat("missed", bo)
    await service.advance(61)
    await expire_challenges(api.node.pool, SimpleNamespace(beat_ms=service.now_ms))
    await ada.delete("/v1/me")

    data = {message["type"]: message["data"] for message in await receiver.takes(9)}
    assert await service.db.fetchval("SELECT last_value FROM deliveries_number_seq") == 9
    assert data["draw.made"]["copies"][0] == {"id": drawn["cards"][0]["copy"], "card": card}
    assert data["cards.granted"] == order | {"copies": [{"id": copy, "card": card}]}
    assert data["cards.revoked"] == data["cards.granted"]
    assert data["balance.changed"] == order | {"change": {"currency": "shards", "amount": 5}}
    assert data["player.reported"]["report_id"] == report["id"]
    assert data["player.erased"] == {"player_id": ada.id}
    assert data["match.settled"]["reference"] == "played"
    assert data["challenge.declined"]["declined"] == [bo.id]
    assert data["challenge.expired"] == {
        "challenge_id": missed["id"],
        "game": "trio",
        "reference": "missed",
        "invited": [ada.id, bo.id],
        "seated": [bo.id],
        "declined": [],
    }


async def test_a_receiver_that_is_down_loses_nothing_and_is_not_flooded(
    service, api, operator, ada, receiver
):
    receiver.answer = lambda _: web.Response(status=500)
    await operator.post(WEBHOOKS, {"url": receiver.url})
    played = [await battle(ada)]
    await rounds_failed(operator, 1)
    played += [await battle(ada) for _ in range(40)]
    for day in (2, 3, 4):
        await service.advance(86_400)
        webhook = await rounds_failed(operator, day)
    assert (webhook["undelivered"], webhook["last_failure"]) == (41, "answered 500")
    assert len(receiver.tries) == 4
    assert (await scrape(api))("oldest_undelivered_age_seconds") == 3 * 86_400

    await api.stop()
    receiver.answer = lambda _: web.Response()
    await asyncio.gather(service.start_node(), service.start_node())
    await service.advance(delivery.LONGEST_RETRY_S)
    await eventually(lambda: service.db.fetchval("SELECT count(*) = 0 FROM deliveries"))
    # Some may come twice, since moving the clock can end a node's lease while it is sending.
    assert {it["data"]["match_id"] for it in receiver.taken} == set(played)
    assert len({headers["webhook-id"] for _, headers, _ in receiver.tries}) == 41


async def test_a_closed_port_is_a_failure_like_any_other(operator, ada):
    async with TestServer(web.Application(), host="127.0.0.1") as gone:
        url = str(gone.make_url("/"))
    await operator.post(WEBHOOKS, {"url": url})
    await battle(ada)
    webhook = await rounds_failed(operator, 1)
    assert (webhook["undelivered"], webhook["last_failure"].split()[0]) == (
        1,
        "ClientConnectorError",
    )


@pytest.mark.parametrize(("status", "pause_s"), [(400, 0), (500, delivery.LONGEST_PAUSE_S)])
async def test_messages_that_the_receiver_chokes_on_hold_up_no_other(
    service, operator, ada, bo, receiver, status, pause_s
):
    receiver.answer = lambda it: web.Response(status=status if bo.id in str(it) else 200)
    await operator.post(WEBHOOKS, {"url": receiver.url})
    for _ in range(8):
        await battle(bo)
    await eventually(lambda: service.db.fetchval("SELECT last_failure FROM webhooks"))
    played = [await battle(ada) for _ in range(3)]
    await service.advance(pause_s)
    assert sorted(it["data"]["match_id"] for it in await receiver.takes(3)) == sorted(played)


async def test_a_redirect_is_not_followed_and_retry_after_is_kept(service, operator, ada, receiver):
    headers = {"Location": f"{receiver.url}/elsewhere", "Retry-After": "900"}
    receiver.answer = lambda _: web.Response(status=307, headers=headers)
    await operator.post(WEBHOOKS, {"url": receiver.url})
    await battle(ada)
    assert (await rounds_failed(operator, 1))["last_failure"] == "answered 307"
    assert [path for path, _, _ in receiver.tries] == ["/hook"]
    assert await service.db.fetchval("SELECT due_ms FROM webhooks") == service.now_ms + 900_000


async def test_a_rebuild_and_a_settlement_that_rolls_back_send_nothing(
    service, operator, ada, receiver
):
    await battle(ada)
    await operator.post(WEBHOOKS, {"url": receiver.url})
    await operator.post("/v1/operator/rebuild")
    await service.db.execute(
        """CREATE SEQUENCE tries;
           CREATE FUNCTION fail_once() RETURNS trigger LANGUAGE plpgsql AS
               $$ BEGIN ASSERT nextval('tries') > 1; RETURN NULL; END $$;
           CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON deliveries INITIALLY DEFERRED
               FOR EACH ROW EXECUTE FUNCTION fail_once()"""
    )
    match = await ada.against_ai(game="trio")
    await eventually(lambda: service.db.fetchval("SELECT is_called FROM tries"))
    await service.advance(2)
    await ada.ended(match)
    await receiver.takes(1)
    await eventually(lambda: service.db.fetchval("SELECT count(*) = 0 FROM deliveries"))
    assert [message["data"]["match_id"] for message in receiver.taken] == [match["id"]]


async def test_the_commands_add_list_and_remove_and_the_log_names_no_address(
    service, api, operator, ada, receiver
):
    async def command(*arguments):
        done = await cli("operator", *arguments, server=api.url, operator_token=OPERATOR)
        assert done.returncode == 0, done.stderr
        return done.stdout

    receiver.answer = lambda _: web.Response(status=503)
    added = json.loads(await command("add-webhook", receiver.url, "match.settled"))
    await battle(ada)
    await rounds_failed(operator, 1)
    listed = await command("webhooks")
    assert [it["types"] for it in json.loads(listed)["webhooks"]] == [["match.settled"]]
    assert added["secret"] not in listed
    await command("remove-webhook", added["id"])
    await battle(ada)
    await service.advance(2)
    await eventually(lambda: service.db.fetchval("SELECT count(*) = 0 FROM deliveries"))
    assert (len(receiver.tries), (await operator.get(WEBHOOKS))["webhooks"]) == (1, [])
    leaves = str(await service.db.fetch("SELECT string_agg(body, '') FROM leaves"))
    assert (leaves.count(added["id"]), receiver.url in leaves) == (2, False)


async def test_only_an_operator_sets_an_address_and_only_a_sound_one(api, operator, ada, receiver):
    for caller in (ada, api.bearing(AUDITOR)):
        assert await caller.refusal("POST", WEBHOOKS, {"url": receiver.url}) == (403, "wrong_role")
    unsound = "", "hook", "file:///hook", "http://", "http://[", "http://127.0.0.1:99999"
    for url in (*unsound, f"{receiver.url}\r\nX: y", f"{receiver.url} "):
        assert await operator.refusal("POST", WEBHOOKS, {"url": url}) == (422, "invalid_body")
    for _ in range(delivery.MAX_WEBHOOKS):
        await operator.post(WEBHOOKS, {"url": receiver.url})
    refusal = await operator.refusal("POST", WEBHOOKS, {"url": receiver.url})
    assert refusal == (409, "too_many_webhooks")


async def test_rounds_endings_and_prizes_are_told(service, api, operator, ada, bo, receiver):
    types = ["tournament.paired", "tournament.ended", "season.ended", "prize.paid"]
    secret = (await operator.post(WEBHOOKS, {"url": receiver.url, "types": types}))["secret"]
    terms = {"game": "trio", "name": "Spring", "starts_ms": 0, "ends_ms": service.now_ms + 1000}
    dropped = await operator.post("/v1/operator/seasons", terms)
    await operator.delete(f"/v1/operator/seasons/{dropped['id']}")
    season = await operator.post("/v1/operator/seasons", terms)
    empty, prizes = (
        await Cup.announce(service, api, []),
        [prize(1, cards=["old-mountain"], money=SHARDS)],
    )
    cup = await Cup.announce(service, api, [ada, bo], prizes=prizes)
    await cup.start()
    await cup.play_out()
    await api.node.seasons.end_those_over()
    [winner] = await prizes_paid(service, api)
    copy = await service.db.fetchval("SELECT copy FROM ledger WHERE cause = 'prize'")
    await receiver.takes(6)

    paid = {"player_id": winner, "place": 1, "copies": [{"id": copy, "card": "old-mountain"}]}
    told = [Webhook(secret).verify(body, headers) for _, headers, body in receiver.tries]
    for kind, data in [
        ("season.ended", {"season_id": dropped["id"], "cancelled": True}),
        ("season.ended", {"season_id": season["id"], "cancelled": False}),
        ("tournament.ended", {"tournament_id": empty.id, "cancelled": True}),
        ("tournament.paired", {"tournament_id": cup.id, "round": 1}),
        ("tournament.ended", {"tournament_id": cup.id, "cancelled": False}),
        ("prize.paid", {"competition_id": cup.id, "money": SHARDS} | paid),
    ]:
        assert data | {"game": "trio"} in [it["data"] for it in told if it["type"] == kind]
