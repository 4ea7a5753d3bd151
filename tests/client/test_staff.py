"""The client and the commands for staff, and the example backend."""

import asyncio
import io
import json
import re
import runpy
import shlex
from functools import partial

import pytest

from flipledger.cli import main
from flipledger.client import Refused, Staff, Unavailable
from flipledger.service.api.routes import ROUTES
from tests.support.player_keys import JWT_SETTINGS
from tests.support.samples import ROOT, sample
from tests.support.service import OPERATOR, hire
from tests.support.world import cli

CARD = "old-mountain"


async def listed(items):
    return [it async for it in items]


async def test_the_client_reaches_every_route_for_staff(service, api, meddler, ada, bo):
    match = await ada.ended(await ada.against_ai(game="trio"))
    drop = await bo.post("/v1/games/trio/draws", {"offer": "drop"})
    await ada.post(f"/v1/draws/{drop['id']}/claim", {"index": 0})
    await bo.post("/v1/reports", {"player_id": ada.id, "reason": "name"})
    async with Staff(meddler.url, OPERATOR) as staff:
        assert (await staff.me()).role == "operator"
        (copy,) = (await staff.grant(ada.id, "trio", [CARD])).copies
        assert (await staff.revoke(copies=[copy], reason="a mistake")).player_id == ada.id
        before = (await staff.credit(ada.id, "trio", 5, "coins")).balances["coins"]
        assert (await staff.debit(ada.id, "trio", 2, "coins")).balances["coins"] == before - 2
        challenge = await staff.seat("trio", [ada.id, bo.id], options={"rated": True})
        assert (await staff.cancel(challenge.id)).status == "cancelled"

        soon, prizes = service.now_ms + 1000, [{"from_place": 1, "to_place": 2, "cards": [CARD]}]
        season = await staff.schedule_season("trio", "Spring", soon, soon + 1, prizes=prizes)
        cup = await staff.announce_tournament(
            "trio", "Cup", "swiss", soon, rounds=2, show_up_s=9, max_players=4, prizes=season.prizes
        )
        assert (cup.round_count, cup.show_up_s, cup.max_players) == (2, 9, 4)
        assert [it.cards for it in cup.prizes] == [[CARD]]
        assert (await staff.cancel_season(season.id)).status == "cancelled"
        assert (await staff.cancel_tournament(cup.id, reason="rain")).status == "cancelled"

        assert [it.id async for it in staff.find_players("ADA")] == [ada.id]
        assert await staff.find_login("nobody") is None
        record = await staff.player(ada.id)
        assert await listed(staff.copies(ada.id)) == record.copies.copies
        assert await listed(staff.ledger(ada.id)) == record.ledger.moves
        assert await listed(staff.payments(ada.id)) == record.payments.payments
        assert [it.id async for it in staff.matches(ada.id, "trio")] == [match["id"]]
        assert [it.cause async for it in staff.copy_history(copy)] == ["operator", "revocation"]

        assert [it.reports async for it in staff.reported_players()] == [1]
        (closed,) = (await staff.close_reports("upheld", player_id=ada.id)).closed
        assert [it.id async for it in staff.reports(status="closed")] == [closed]
        await staff.review(*(await staff.flows()).receivers)
        assert [it.reviewed for it in (await staff.flows(reviewed=True)).receivers] == [True]

        await staff.rename(ada.id, "Eve")
        await staff.suspend(ada.id, note="see the report")
        await staff.reinstate(ada.id)
        assert (await staff.export(ada.id))["name"] == "Eve"
        for way_back in await staff.revoke_tokens(ada.id), await staff.give_way_back(ada.id):
            assert way_back.link == f"{meddler.url}/sign-in#code={way_back.code}"
            assert way_back.code not in repr(way_back)
        await staff.erase(ada.id, reason="asked by mail")
        assert (await anext(staff.trail(player_id=ada.id))).reason == "asked by mail"

        key = await staff.add_staff_key("Sam", "support")
        assert [it.id async for it in staff.staff_keys()] == [key.id]
        await staff.revoke_staff_key(key.id)
        webhook = await staff.add_webhook(f"{api.url}/healthz")
        assert [it["id"] async for it in staff.webhooks()] == [webhook["id"]]
        await staff.remove_webhook(webhook["id"])

        for name in "matches", "copies", "moves", "careers":
            assert await listed(staff.audit_list(name))
        ends = {it["name"]: it["end"] for it in (await staff.audit_tables())["tables"]}
        assert len(await listed(staff.audit_rows("matches", end=ends["matches"]))) == 1
        assert await listed(staff.audit_rows("matches", start=ends["matches"])) == []
        assert (await staff.inspect(match["id"]))["status"] == "settled"
        await staff.pause_keeps()
        await staff.resume_keeps()
        assert "corrected" in await staff.rebuild()
        for call in (
            staff.accept_rules("trio"),
            staff.audit_again(match["id"]),
            staff.void(match["id"], reason="too late"),
            staff.publish_cards("trio", {"cards": []}),
            staff.acknowledge("battler", "deal"),
            staff.recover(),
            staff.rotate_key("no key"),
            staff.replace_lost_key("no key"),
        ):
            # The service has no need of these, but must understand them.
            try:
                await call
            except Refused as refusal:
                assert refusal.code not in ("invalid_body", "not_found")  # noqa: PT017
    for route in (it for it in ROUTES if it.access.is_for_staff):
        pattern = re.sub(r"\{\w+\}", "[^/]+", route.label)
        assert any(re.fullmatch(pattern, it) for it in meddler.seen), route.label


async def test_a_call_whose_answer_is_lost_acts_once(meddler, ada, bo):
    meddler.lose_each_first_answer()
    async with Staff(meddler.url, OPERATOR) as staff:
        (copy,) = (await staff.grant(ada.id, "trio", [CARD])).copies
        assert [it.copy async for it in staff.ledger(ada.id) if it.cause == "operator"] == [copy]
        await staff.credit(ada.id, "trio", 5, "coins")
        assert (await staff.debit(ada.id, "trio", 2, "coins")).balances["coins"] == 3
        await staff.erase(bo.id)
        meddler.loses_answer = lambda name, body: name.endswith("rebuild")
        with pytest.raises(Refused, match="unknown_player"):
            await staff.erase("p_nobody")
        assert (await staff.player(bo.id)).erased
        with pytest.raises(Unavailable):
            await staff.rebuild()
    assert meddler.seen.count("POST /v1/operator/rebuild") == 1


async def test_the_example_backend_sells_refunds_and_seats(service, monkeypatch):
    api = await service.start_node(**JWT_SETTINGS)
    settings = {f"FLIPLEDGER_{name.upper()}": value for name, value in JWT_SETTINGS.items()}
    key = (await hire(api, "backend")).token
    for name, value in (settings | {"URL": api.url, "STAFF_KEY": key}).items():
        monkeypatch.setenv(name, value)
    # The node logs to this process's output too.
    said = io.StringIO()
    example = runpy.run_path(
        ROOT / "examples/backend/backend.py", {"print": partial(print, file=said)}
    )
    await example["main"]()
    *counts, result = said.getvalue().splitlines()
    first, *later = [int(line.split()[-1]) for line in counts]
    assert later == [first + 2, first]
    assert re.fullmatch(r"Places in cup-\S+: \d \d", result)


async def test_the_manuals_desk_lists_why_cards_left(api, ada, monkeypatch):
    async with Staff(api.url, OPERATOR) as staff:
        await staff.grant(ada.id, "trio", [CARD], reference="order-1")
        await staff.revoke(reference="order-1", reason="refunded")
    monkeypatch.setenv("URL", api.url)
    monkeypatch.setenv("STAFF_KEY", (await hire(api, "support")).token)
    program = compile(sample("docs/developers/python-client.md", "Staff(URL"), "desk.py", "exec")
    said = []
    await asyncio.to_thread(exec, program, {"print": said.append})
    assert said == [f"Ada lost {CARD}: revocation, refunded"]


@pytest.mark.slow
async def test_the_commands_do_a_desks_and_a_shops_work(api, ada, bo):
    async def run(token, *arguments):
        done = await cli("operator", *arguments, "--token", token, server=api.url)
        assert done.returncode == 0, (arguments, done.stderr)
        return None if done.stdout == "done\n" else json.loads(done.stdout)

    why = "--reason", "ticket 7"
    desk = await run(OPERATOR, "add-staff-key", "Sam", "support", *why)
    sam, shop = desk["token"], (await hire(api, "backend")).token
    assert (await run(sam, "whoami"))["name"] == "Sam"
    (copy,) = (await run(shop, "grant", ada.id, "trio", CARD, "--reference", "o1", *why))["copies"]
    assert (await run(shop, "revoke", "--reference", "o1", *why))["copies"] == [copy]
    await run(shop, "credit", ada.id, "trio", 5, "coins", "--reference", "o2", *why)
    assert (await run(shop, "debit", ada.id, "trio", 2, "coins", *why))["balances"]["coins"] == 3
    seated = await run(shop, "seat", "trio", ada.id, bo.id, "--options", '{"rated": true}', *why)
    assert (await run(shop, "cancel", seated["id"], *why))["options"]["rated"]

    await bo.post("/v1/reports", {"player_id": ada.id, "reason": "name"})
    assert (await run(sam, "find", "ad"))["players"][0]["id"] == ada.id
    assert (await run(sam, "show", ada.id, "ledger", "--game", "trio"))["moves"][0][
        "game"
    ] == "trio"
    assert (await run(sam, "story", copy))["owner"] is None
    assert (await run(sam, "reported"))["players"][0]["id"] == ada.id
    (report,) = (await run(sam, "reports", "--status", "open"))["reports"]
    assert await run(sam, "close", "upheld", report["id"], *why) == {"closed": [report["id"]]}
    await run(sam, "review", ada.id, "trio", "--giver", bo.id, *why)
    assert (await run(sam, "way-back", ada.id, *why))["link"].startswith(f"{api.url}/sign-in#code=")
    assert (await run(sam, "export", ada.id, *why))["name"] == "Ada"
    entries = (await run(sam, "trail", "--player", ada.id))["entries"]
    assert [it["reason"] for it in entries] == ["ticket 7"] * 10
    await run(sam, "erase", ada.id, *why)
    assert (await run(sam, "show", ada.id))["erased"]
    await run(OPERATOR, "revoke-staff-key", desk["id"], *why)
    assert [it["role"] for it in (await run(OPERATOR, "staff-keys"))["staff_keys"]] == ["backend"]


async def test_the_manuals_commands_make_a_season_and_a_tournament(api):
    async def run(*arguments):
        done = await cli("operator", *arguments, "--token", OPERATOR, server=api.url)
        assert done.returncode == 0, (arguments, done.stderr)
        return json.loads(done.stdout)

    script = sample("docs/operators/competitions.md", "schedule-season").replace("\\\n", "")
    season, cup = [await run(*shlex.split(line)[2:]) for line in script.splitlines()]
    assert (season["starts_ms"], cup["starts_ms"]) == (1_898_553_600_000, 1_898_701_200_000)
    assert [tuple(it.values()) for it in season["prizes"] + cup["prizes"]] == [
        (1, 1, [CARD], {"currency": "shards", "amount": 500}),
        (2, 10, [], {"currency": "shards", "amount": 100}),
        (1, 3, [CARD], None),
    ]
    assert (cup["format"], cup["round_count"], cup["options"]["rated"]) == ("swiss", 5, True)
    for kind, made in ("season", season), ("tournament", cup):
        await run(f"cancel-{kind}", made["id"], "--reason", "rain")
        assert [it["status"] for it in (await run(f"{kind}s"))[f"{kind}s"]] == ["cancelled"]


@pytest.mark.parametrize(
    ("flag", "typed", "said"),
    [
        ("--starts", "2030-03-01T18:00", "has no time zone"),
        ("--starts", "2030-03-01", "has no time zone"),
        ("--starts", "tomorrow", "is not a time"),
        ("--prize", "100 shards", "must begin with a place"),
        ("--prize", "1:", "must have a card or an amount"),
        ("--prize", "1: 5 shards, 5 coins", "only one amount"),
        ("--prize", "1: 1,000 shards", "no comma within an amount"),
    ],
)
def test_a_mistyped_time_or_prize_is_explained(capsys, monkeypatch, flag, typed, said):
    monkeypatch.delattr("flipledger.cli.remote.ask")
    flags = {"--starts": "2030-03-01T18:00Z", "--ends": "2031-01-01T00:00Z"}
    words = [word for pair in (flags | {flag: typed}).items() for word in pair]
    with pytest.raises(SystemExit, match="2"):
        main(["operator", "schedule-season", "trio", "Spring", "--token", "t", *words])
    assert f"{flag} {typed!r}" in (error := capsys.readouterr().err)
    assert said in error
