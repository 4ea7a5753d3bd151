"""What support sees of one player, and the queue of reports."""

import json
import re

import pytest

from tests.support.battler import STARTER
from tests.support.client import KEEPS
from tests.support.competitions import Cup, prize, prizes_paid
from tests.support.service import OPERATOR, hire
from tests.support.throwing import throw

CARD = "old-mountain"
REPORTS, CLOSE = "/v1/operator/reports", "/v1/operator/reports/close"


@pytest.fixture
async def support(api):
    return await hire(api, "support", "Sam")


def path(player, more=""):
    return f"/v1/operator/players/{player.id}{more}"


async def report(service, reporter, player, reason="name"):
    await service.advance(1)
    return (await reporter.post("/v1/reports", {"player_id": player.id, "reason": reason}))["id"]


async def every_page(caller, first, name):
    pages = [await caller.get(first)]
    while cursor := pages[-1]["next_cursor"]:
        pages.append(await caller.get(f"{first}&cursor={cursor}"))
    return [item for page in pages for item in page[name]]


async def test_support_sees_why_each_card_left_a_player(service, api, support, ada, bo):
    shop, other_shop = await hire(api, "backend", "Shop"), await hire(api, "backend")
    await service.advance(1)
    lost = await throw(await ada.challenge(bo, options=KEEPS), ada, bo)
    await service.advance(1)
    order = {"player_id": ada.id, "game": "trio", "cards": [CARD], "reference": "order-1"}
    await shop.post("/v1/operator/grants", order | {"reason": "bought"})
    await shop.post("/v1/operator/revocations", {"reference": "order-1", "reason": "chargeback"})
    record = await support.get(path(ada))
    revoked, granted, spoil, *_ = record["ledger"]["moves"]
    assert [
        (it["to"], it["by"]["name"], it["reason"], it["reference"]) for it in (revoked, granted)
    ] == [
        (None, "Shop", "chargeback", "order-1"),
        (ada.id, "Shop", "bought", "order-1"),
    ]
    assert (spoil["to"], spoil["match_id"], spoil["by"]) == (bo.id, lost["id"], None)
    assert record["games"]["battler"]["copies"] == len(await ada.copies())
    assert record["matches"] == await ada.get("/v1/me/matches")
    reasons = [
        (await it.get(path(ada, "/ledger")))["moves"][0]["reason"] for it in (shop, other_shop)
    ]
    assert reasons == ["chargeback", None]


async def test_the_pages_of_a_record_add_up_to_the_players_own_export(api, support, ada):
    for _ in range(3):
        credit = {"player_id": ada.id, "game": "trio", "currency": "coins", "amount": 5}
        await api.bearing(OPERATOR).post("/v1/operator/credits", credit)
    export = await ada.get("/v1/me/export")
    assert await support.post(path(ada, "/export")) == export
    for part, name, limit in (
        ("copies", "copies", 9),
        ("ledger", "moves", 9),
        ("payments",) * 2 + (2,),
    ):
        items = await every_page(support, path(ada, f"/{part}?limit={limit}"), name)
        own = [json.dumps({field: it[field] for field in export[part][0]}) for it in items]
        assert len(own) > limit
        assert sorted(own) == sorted(map(json.dumps, export[part]))
    assert {it["game"] for it in (await support.get(path(ada, "/copies?game=trio")))["copies"]} == {
        "trio"
    }
    assert (await support.get(path(ada)))["games"]["trio"]["balances"]["coins"] == 15
    (entry,) = (await support.get(f"/v1/operator/trail?staff_id={support.id}"))["entries"]
    assert (entry["action"], entry["players"]) == ("export_player", [ada.id])


async def test_nothing_that_staff_read_shows_the_deck_of_an_open_match(support, ada, bo):
    entry = {"deck": [copy["card"] for copy in await ada.copies()][:10]}
    (await ada.send("PUT", "/v1/me/entry/battler", {"entry": entry})).ok()
    before = await support.get(path(ada))
    match_id = await ada.challenge(bo, options=KEEPS)
    assert any(copy["reserved"] for copy in await ada.copies())
    during = await support.get(path(ada))
    assert during["games"]["battler"].pop("open_match") == match_id
    del before["games"]["battler"]["open_match"], before["matches"], during["matches"]
    assert during == before
    assert (await ada.get("/v1/me/export"))["saved_entries"]["battler"]
    assert "battler" not in (await support.post(path(ada, "/export")))["saved_entries"]


async def test_an_export_has_scores_entries_and_prizes_and_erasure_deletes_the_entries(
    service, api, support, ada, bo
):
    terms = {"game": "trio", "name": "Spring", "starts_ms": 0, "ends_ms": service.now_ms + 5000}
    season = await api.bearing(OPERATOR).post("/v1/operator/seasons", terms)
    cup = await Cup.announce(service, api, [ada, bo], options={"rated": True}, prizes=[prize(1, 2)])
    later = await Cup.announce(service, api, [], game="battler", starts_ms=service.now_ms + 5000)
    entry = {"deck": list(reversed(STARTER))}
    for player in ada, bo:
        await player.post(f"{later.path}/entry", {"entry": entry})
    await cup.start()
    await cup.play_out()
    place = (await prizes_paid(service, api))[ada.id]
    await ada.against_ai()

    export = await ada.get("/v1/me/export")
    board = await api.get(f"/v1/leaderboards/trio?season={season['id']}&around={ada.id}&limit=1")
    [score] = export["seasons"]
    assert (score.pop("season_id"), score.pop("game")) == (season["id"], "trio")
    assert score.items() < board["entries"][0].items()
    assert {it["tournament_id"]: (it["place"], it["entry"]) for it in export["tournaments"]} == {
        cup.id: (place, None),
        later.id: (None, entry),
    }
    assert [(it["competition_id"], it["place"]) for it in export["prizes"]] == [(cup.id, place)]
    for_staff = await support.post(path(ada, "/export"))
    assert [it["entry"] for it in for_staff["tournaments"]] == [None, None]
    await ada.delete("/v1/me")
    kept = await service.db.fetch("SELECT player_id FROM entrants WHERE entry IS NOT NULL")
    assert [row[0] for row in kept] == [bo.id]


async def test_a_suspended_player_in_a_match_is_erased_and_still_has_a_record(
    service, api, support, ada
):
    match = await ada.against_ai()
    await support.post(path(ada, "/suspend"), {"reason": "Rude name", "note": "Ticket 4711"})
    assert "Ticket" not in (await ada.send("GET", "/v1/me")).text + str(
        await ada.get("/v1/me/export")
    )
    (entry,) = (await support.get(f"/v1/operator/trail?player_id={ada.id}"))["entries"]
    assert (entry["reason"], entry["details"]) == ("Rude name", {"note": "Ticket 4711"})
    assert (await support.get(path(ada)))["suspension"] == {"reason": "Rude name", "until_ms": None}
    await support.delete(path(ada))
    assert (await api.ended(match))["status"] == "settled"
    record = await support.get(path(ada))
    assert (record["name"], record["erased"], record["suspended"]) == ("Former player", True, True)
    stored = await service.snapshot()
    assert not re.search(
        r"\bada\b|Ticket 4711", str([stored["players"], stored["trail"]]), re.IGNORECASE
    )
    for method, more in ("DELETE", ""), ("POST", "/export"), ("POST", "/way_back"):
        assert await support.refusal(method, path(ada, more)) == (404, "unknown_player")
    for more in "", "/copies", "/ledger", "/payments", "/matches":
        nobody = f"/v1/operator/players/p_nobody{more}"
        assert await support.refusal("GET", nobody) == (404, "unknown_player")


async def test_a_backend_is_not_told_who_reported_a_player(service, api, support, ada, bo):
    await report(service, bo, ada)
    assert (await support.get(path(ada)))["reports"]["reports"][0]["reporter_id"] == bo.id
    assert bo.id not in str(await (await hire(api, "backend")).get(path(ada)))


async def test_the_queue_is_worked_from_the_oldest_report(service, api, support, ada, bo):
    cy = await api.sign_up("Cy")
    made = [
        await report(service, *each)
        for each in ((cy, bo), (cy, ada), (ada, bo), (ada, bo, "stalling"))
    ]

    async def listed(query):
        return [
            it["id"] for it in await every_page(support, f"{REPORTS}?limit=2&{query}", "reports")
        ]

    assert (await listed("status=open"), await listed("")) == (made, made[::-1])
    assert await listed(f"player_id={ada.id}") == [made[1]]
    players = await every_page(support, f"{REPORTS}/players?limit=1", "players")
    assert [(it["name"], it["reports"], it["reporters"], it["reasons"]) for it in players] == [
        ("Bo", 3, 2, {"name": 2, "stalling": 1}),
        ("Ada", 1, 1, {"name": 1}),
    ]
    with_unknown = {"outcome": "upheld", "reports": [made[1], "r_nothing"]}
    assert await support.refusal("POST", CLOSE, with_unknown) == (404, "unknown_report")
    assert await support.refusal("POST", CLOSE, {"outcome": "upheld"}) == (422, "invalid_body")
    await support.post(CLOSE, {"outcome": "dismissed", "reports": made[:1]})
    rest = await api.bearing(OPERATOR).post(CLOSE, {"outcome": "upheld", "player_id": bo.id})
    assert (rest["closed"], await listed("status=open")) == (made[2:], [made[1]])
    closed = (await support.get(f"{REPORTS}?status=closed"))["reports"]
    assert [(it["outcome"], it["closed_by"]["name"]) for it in closed] == [
        *[("upheld", "operator_token")] * 2,
        ("dismissed", "Sam"),
    ]
    entries = (await support.get(f"/v1/operator/trail?player_id={bo.id}"))["entries"]
    assert [it["details"]["reports"] for it in entries] == [made[2:], made[:1]]
    assert "outcome" not in (await cy.get("/v1/me/export"))["reports"][0]
