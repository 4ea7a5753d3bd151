import asyncio

import pytest

from flipledger.audit.bundles import verify
from flipledger.engine.trio import GAME
from flipledger.service.api.sockets.notices import NoticeFeed

STRONG = list(GAME.shipped_cards().legend_team)
STARTER = list(GAME.shipped_cards().starter_deck)
TRIO = {"game": "trio"}


@pytest.fixture
async def champion(service, ada):
    """A player whom the starter team cannot beat, whatever the luck."""
    await service.give(ada, ["old-mountain", "king-of-the-wilds", "nobody-at-all"], "trio")
    return ada


async def battle(first, second, **more):
    return await first.ended(await first.challenge(second, **TRIO, **more))


async def shards(player):
    return (await player.get("/v1/me/collection/trio"))["balances"]["shards"]


async def test_a_legend_battle_ends_as_it_starts_and_is_audited_like_any_other(api, ada):
    dealt = await ada.against_ai(**TRIO, ticket=1)
    assert (dealt["seq"], dealt["prompts"], dealt["view"]["kind"]) == (1, [], "legend")
    assert dealt["seats"][1]["name"] == "The Legend"
    match = await ada.ended(dealt)
    assert await ada.against_ai(**TRIO, ticket=1) == match
    assert (await api.read(match))["view"] == match["view"]
    assert (
        verify(await ada.get(f"/v1/matches/{match['id']}/bundle"), await api.keys()).receipt.game
        == "trio"
    )
    fought = [event for event in await api.events(match) if event["type"] == "fought"]
    assert [it["details"] for it in fought] == [it["details"] for it in match["view"]["rounds"]]
    assert len((await api.get(f"/v1/matches/{match['id']}/replay"))["frames"]) == 1
    stats = await ada.get(f"/v1/players/{ada.id}/stats/trio")
    assert (stats["opponents"]["ai"]["matches"], stats["labels"]["ai"]) == (1, "The Legend")
    assert (await api.get("/v1/leaderboards/trio"))["entries"] == []
    command = {"prompt": 1, "action": {}}
    refusal = await ada.refusal("POST", f"/v1/matches/{match['id']}/commands", command)
    assert refusal == (409, "unknown_prompt")


async def test_a_new_player_has_three_cards_and_none_is_ever_staked(ada):
    collection = await ada.get("/v1/me/collection/trio")
    assert sorted(copy["card"] for copy in collection["copies"]) == sorted(STARTER)
    assert collection["balances"] == {"coins": 0, "shards": 0}
    keeps = TRIO | {"options": {"stakes": "keeps"}}
    assert await ada.refusal("POST", "/v1/matches", keeps) == (422, "invalid_options")
    unowned = {"entry": {"team": STRONG}}
    assert await ada.refusal("POST", "/v1/matches", TRIO | unowned) == (422, "cards_not_owned")
    assert await ada.refusal("PUT", "/v1/me/entry/trio", unowned) == (422, "cards_not_owned")


async def test_a_saved_team_is_used_and_its_gaps_are_filled_from_the_collection_of_the_day(
    service, ada
):
    async def fielded(**more):
        event = (await ada.events(await ada.against_ai(**TRIO, **more)))[0]
        return event["team"], event["filled"]

    saved = (
        await ada.send("PUT", "/v1/me/entry/trio", {"entry": {"team": [None, STARTER[0]]}})
    ).ok()
    assert (await ada.get("/v1/me"))["games"]["trio"]["saved_entry"] == saved["entry"]
    await service.give(ada, ["old-mountain", "tide-sorceress"], "trio")
    assert await fielded() == (["old-mountain", STARTER[0], "tide-sorceress"], [0, 2])
    assert await fielded(entry={"team": STARTER}) == (STARTER, [])
    await ada.send("PUT", "/v1/me/entry/trio", {"entry": None})
    assert (await fielded())[1] == [0, 1, 2]


async def test_a_player_cannot_name_their_own_fillers(ada):
    body = TRIO | {"entry": {"team": STARTER[:2], "fillers": ["old-mountain"]}}
    assert await ada.refusal("POST", "/v1/matches", body) == (422, "invalid_entry")


async def test_a_battle_that_ends_before_a_new_sockets_first_notice_is_still_told_of(
    champion, bo, monkeypatch
):
    is_over, push = asyncio.Event(), NoticeFeed.push

    async def late(feed):
        await is_over.wait()
        return await push(feed)

    monkeypatch.setattr(NoticeFeed, "push", late)
    socket = await bo.socket()
    await bo.queue(**TRIO)
    match = await champion.ended((await champion.queue(**TRIO))["match_id"])
    is_over.set()
    assert (await socket.push("match_found"))["match_id"] == match["id"]


async def test_the_one_who_waited_in_the_queue_learns_of_a_battle_that_is_already_over(
    service, api, champion, bo
):
    socket = await bo.socket()
    await bo.queue(**TRIO)
    match = await champion.ended((await champion.queue(**TRIO))["match_id"])
    await service.advance(29)
    assert (await bo.get("/v1/queue/trio"))["match_id"] == match["id"]
    assert (await socket.push("match_found"))["match_id"] == match["id"]
    assert (match["view"]["kind"], match["result"]["rewards"]) == ("ranked", [])
    board = (await api.get("/v1/leaderboards/trio"))["entries"]
    assert [(it["player_id"], it["rating"]) for it in board] == [(champion.id, 1216), (bo.id, 1184)]
    assert (await bo.queue(**TRIO))["status"] == "waiting"
    assert (await bo.delete("/v1/queue/trio"))["status"] == "none"


async def test_a_ranked_challenge_needs_nobody_to_be_present(service, champion, bo):
    terms = TRIO | {"options": {"rated": True}}
    made = await champion.post("/v1/challenges", terms)
    await service.advance(600)
    match_id = (await bo.post(f"/v1/challenges/{made['id']}/accept", terms))["match_id"]
    assert (await bo.ended(match_id))["result"]["ratings"][0]["after"] == 1216


async def test_shards_come_from_three_rivals_a_utc_day(service, api, champion):
    rivals = [await api.sign_up() for _ in range(4)]
    matches = [await battle(champion, rivals[at]) for at in (0, 0, 1, 2, 3)]
    await service.advance(43_200)
    matches.append(await battle(champion, rivals[0]))
    paid = [(it["amount"], it["why_not"]) for match in matches for it in match["result"]["rewards"]]
    assert paid == [
        (1, None),
        (0, "same_rival"),
        (1, None),
        (1, None),
        (0, "daily_limit"),
        (1, None),
    ]
    assert [await shards(player) for player in (champion, rivals[0])] == [4, 0]
    for match in matches:
        verify(await champion.get(f"/v1/matches/{match['id']}/bundle"), await api.keys())


async def test_battles_at_once_pay_no_shard_past_the_caps(service, api, champion):
    nodes = [api, await service.start_node()]
    rivals = [await api.sign_up() for _ in range(6)]

    async def beat(rival, node):
        for _ in range(2):
            made = await rival.post("/v1/challenges", TRIO)
            path = f"/v1/challenges/{made['id']}/accept"
            while (answer := await champion.on(node).send("POST", path, TRIO)).status == 503:
                pass
            await rival.ended(answer.ok()["match_id"])

    await asyncio.gather(*(beat(rival, nodes[at % 2]) for at, rival in enumerate(rivals)))
    assert await shards(champion) == 3
    assert await service.db.fetchval("SELECT count(DISTINCT rivals) FROM payments") == 3
    assert await service.db.fetchval("SELECT count(*) FROM receipts") == 12


async def test_a_match_of_one_game_does_not_hold_up_another(ada):
    await ada.against_ai()
    assert (await ada.ended(await ada.against_ai(**TRIO)))["status"] == "settled"


async def test_taking_the_keeper_is_safe_to_retry(service):
    ada = await (await service.start_node(keeper_offer_s=0)).sign_up()
    await ada.queue(**TRIO)
    first, again = [await ada.send("POST", "/v1/queue/trio/keeper") for _ in range(2)]
    assert (first.status, again.status, again.json["id"]) == (201, 200, first.json["id"])


async def test_a_join_that_is_repeated_with_its_idempotency_key_is_one_battle(ada):
    async def battle(key):
        sent = await ada.send(
            "POST", "/v1/matches", {"game": "trio"}, headers={"Idempotency-Key": key}
        )
        return sent.status, sent.ok()["id"]

    (status, first), again, other = await battle("a"), await battle("a"), await battle("b")
    assert (status, again, other[0]) == (201, (200, first), 201)
