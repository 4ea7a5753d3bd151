import asyncio
import hashlib
import json
from collections import Counter

import pytest

from flipledger.audit.bundles import verify
from flipledger.audit.tlog.notes import Verifier
from tests.support.battler import RULES, STARTER
from tests.support.client import KEEPS, join, usual_command
from tests.support.service import AUDITOR


async def test_a_whole_match_is_logged_settled_and_verifiable(api, ada):
    ticket = (await ada.standing())["ticket"]
    created = await ada.send(
        "POST", "/v1/matches", join(entropy="C0FFEE", ticket=ticket["counter"])
    )
    match, heads = created.json, []
    assert created.status == 201
    assert match["options"] == {"stakes": "friendly", "mode": "first_to_four", "rated": False}
    assert [seat["kind"] for seat in match["seats"]] == ["human", "ai"]
    assert sorted(match["view"]["slots"]) == sorted(STARTER)
    assert match["prompts"] == [{"id": 1, "seat": 0, "kind": "switch", "deadline_ms": None}]
    while match["status"] == "playing":
        heads.append(match["head"])
        match = await ada.act(match)
    assert (match["status"], match["result"]["ratings"]) == ("auditing", None)

    match = await ada.ended(match)
    assert match["result"]["ratings"][0]["why_not"] == "against_house"
    bundle = await ada.get(f"/v1/matches/{match['id']}/bundle")
    key = Verifier.parse((await api.get("/v1/audit/key"))["key"])
    assert verify(bundle, [key]).receipt.head == match["head"]
    assert [record["hash"] for record in bundle["records"]] == [*heads, match["head"]]
    seat = bundle["records"][0]["input"]["seats"][0]
    assert (seat["ticket"], seat["entropy"]) == (ticket, "c0ffee")
    assert await api.get(f"/v1/matches/{match['id']}/receipt") == bundle["receipt"]


async def test_twenty_simultaneous_requests_on_two_nodes_give_one_match(service, ada):
    callers = [ada, ada.on(await service.start_node())] * 10
    answers = await asyncio.gather(*(it.send("POST", "/v1/matches", join()) for it in callers))
    assert Counter(answer.status for answer in answers) == {201: 1, 200: 19}
    assert len({answer.json["id"] for answer in answers}) == 1
    assert await service.db.fetchval("SELECT count(*) FROM matches") == 1
    assert (await ada.standing())["ticket"]["counter"] == 2


@pytest.mark.parametrize(
    "other", [join(["junk"]), join(options=KEEPS), join(options={"x": 1}), join(ticket=99)]
)
async def test_dealt_is_final_whatever_the_join_says(ada, other):
    match = await ada.against_ai()
    again = await ada.send("POST", "/v1/matches", other)
    assert (again.status, again.json) == (200, match)


async def test_a_spent_ticket_answers_with_what_it_bought(ada):
    first = await ada.play(await ada.against_ai(ticket=1))
    again = await ada.send("POST", "/v1/matches", join(ticket=1))
    assert (again.status, again.json) == (200, first)
    assert await ada.refusal("POST", "/v1/matches", join(ticket=3)) == (409, "ticket_unknown")
    assert await ada.refusal("POST", "/v1/challenges", join(ticket=1)) == (409, "ticket_spent")


async def test_a_join_straight_after_the_last_call_waits_for_the_settlement(ada):
    match = await ada.against_ai()
    while match["status"] == "playing":
        match = await ada.act(match)
    assert (await ada.against_ai())["id"] != match["id"]


async def test_repeats_polls_and_refusals_add_nothing(service, ada):
    match, sent = await ada.against_ai(), []
    path = f"/v1/matches/{match['id']}/commands"
    while match["status"] == "playing":
        sent.append(usual_command(match))
        answers = await asyncio.gather(*(ada.post(path, sent[-1]) for _ in range(3)))
        assert {answer["seq"] for answer in answers} == {match["seq"] + 1}
        match = answers[0]
    match = await ada.ended(match)
    before = await service.snapshot()
    service.apis[0].node.cache.clear()
    for command in sent:
        assert await ada.post(path, command) == match
    other = {"prompt": 1, "action": {"type": "switch", "swaps": [[0, 7]]}}
    assert await ada.refusal("POST", path, other) == (409, "prompt_answered")
    assert await service.snapshot() == before


async def test_the_cache_changes_nothing(service, ada):
    forgetful = ada.on(await service.start_node(cached_matches=0))
    match = await ada.against_ai()
    while match["status"] == "playing":
        assert await forgetful.read(match) == await ada.read(match)
        assert await forgetful.events(match) == await ada.events(match)
        match = await (forgetful if match["seq"] % 2 else ada).act(match)


async def test_a_match_can_be_read_as_it_was(ada):
    seen = [await ada.against_ai()]
    while seen[-1]["status"] == "playing":
        seen.append(await ada.act(seen[-1]))
    path = f"/v1/matches/{seen[0]['id']}"
    for then in seen[:-1]:
        assert await ada.get(f"{path}?at={then['seq']}") == then
    assert await ada.refusal("GET", f"{path}?at=99") == (422, "unknown_seq")


async def test_event_pages_never_split_a_record(ada):
    match = await ada.play(await ada.against_ai())
    pages, cursor = [], "0"
    while cursor:
        page = await ada.get(f"/v1/matches/{match['id']}/events?limit=4&cursor={cursor}")
        pages.append(page["events"])
        cursor = page["next_cursor"]
    events = await ada.events(match)
    assert [event for page in pages for event in page] == events
    assert len(pages) > 3
    assert all(page[0]["index"] == 0 for page in pages)
    assert {event["by"] for event in events} == {"player", "ai"}
    later = await ada.get(f"/v1/matches/{match['id']}/events?after=2")
    assert later["events"] == [event for event in events if event["seq"] > 2]


async def test_accuracy_is_right_calls_over_calls_made(ada):
    match = await ada.play(await ada.against_ai())
    flips, stats = match["view"]["flips"], await ada.stats()
    right = sum(flip["falls"] == [False, False] for flip in flips)
    assert stats["calls"] == {"made": len(flips), "right": right, "accuracy": right / len(flips)}
    assert [stats["opponents"][kind]["matches"] for kind in ("ai", "human", "keeper")] == [1, 0, 0]


async def test_the_leaves_commit_to_each_ticket_before_it_is_spent(service, ada):
    matches = [await ada.play(await ada.against_ai()) for _ in range(2)]
    rows = await service.db.fetch("SELECT body FROM leaves ORDER BY id")
    leaves = [
        leaf for (body,) in rows if (leaf := json.loads(body)).get("game", "battler") == "battler"
    ]
    leaves = leaves[1:]
    kinds = ["card_set", "first_ticket", "grant", "opening", "receipt", "opening", "receipt"]
    assert [leaf["type"] for leaf in leaves] == kinds
    committed = leaves[1]["ticket"]
    for match, opening, receipt in zip(matches, leaves[3::2], leaves[4::2], strict=True):
        bundle = await ada.get(f"/v1/matches/{match['id']}/bundle")
        seed = bytes.fromhex(bundle["secrets"]["seeds"][0])
        assert opening["seats"][0]["spent"] == committed
        assert committed["commitment"] == hashlib.sha256(seed).hexdigest()
        assert (opening["head"], receipt["note"]) == (
            bundle["records"][0]["hash"],
            bundle["receipt"],
        )
        committed = opening["seats"][0]["next"]
    assert committed == (await ada.standing())["ticket"]
    assert "Ada" not in [value for leaf in leaves for value in leaf.values()]


async def test_a_bundle_is_for_the_players_and_staff_once_settled(api, ada, bo):
    match = await ada.against_ai()
    path, auditor = f"/v1/matches/{match['id']}", api.bearing(AUDITOR)
    for caller, proof in ((ada, "bundle"), (auditor, "bundle"), (api, "receipt")):
        assert await caller.refusal("GET", f"{path}/{proof}") == (409, "match_not_settled")
    await ada.play(match)
    assert await api.refusal("GET", f"{path}/bundle") == (401, "token_required")
    assert await bo.refusal("GET", f"{path}/bundle") == (403, "not_your_match")
    assert await auditor.get(f"{path}/bundle") == await ada.get(f"{path}/bundle")


async def test_friendly_play_may_borrow_the_starter_deck_and_no_more(service, ada):
    rare = next(card.id for card in RULES.cards.cards if card.rarity == "rare")
    for deck in ([*STARTER[:9], rare], [*STARTER[:9], STARTER[0]]):
        assert await ada.refusal("POST", "/v1/matches", join(deck)) == (422, "cards_not_owned")
    await service.db.execute("UPDATE copies SET owner = NULL")
    await service.give(ada, [rare])
    assert rare in (await ada.against_ai(deck=[*STARTER[:9], rare]))["view"]["slots"]


@pytest.mark.parametrize(
    ("path", "body"),
    [("/v1/matches", {"game": "trio"}), ("/v1/games/trio/draws", {"offer": "daily"})],
)
async def test_a_spent_ticket_answers_only_the_request_whose_entropy_it_was_spent_with(
    ada, path, body
):
    body = body | {"ticket": 1}
    bought = await ada.post(path, body | {"entropy": "aa"})
    for repeat in (body | {"entropy": "AA"}, body):
        assert (await ada.post(path, repeat))["id"] == bought["id"]
    assert await ada.refusal("POST", path, body | {"entropy": "bb"}) == (409, "ticket_spent")


async def test_a_joins_idempotency_key_is_for_one_route(ada):
    headers = {"Idempotency-Key": "once"}
    first = await ada.send("POST", "/v1/queue", {"game": "trio"}, headers=headers)
    second = await ada.send("POST", "/v1/matches", {"game": "trio"}, headers=headers)
    assert first.status == 200
    assert second.refusal == (422, "idempotency_key_reused")
