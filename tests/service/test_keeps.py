import asyncio

import pytest

from tests.support.battler import STARTER
from tests.support.client import KEEPS, join, play_out

DAY_S = 86_400


async def owned(player):
    return {copy["id"]: copy["card"] for copy in await player.copies()}


async def assert_copies_follow_the_ledger(service):
    ledger = await service.db.fetch("SELECT * FROM ledger ORDER BY copy, step")
    owners = {}
    for entry in ledger:
        assert owners.get(entry["copy"]) == entry["from_player"]
        owners[entry["copy"]] = entry["to_player"]
    assert owners == dict(map(tuple, await service.db.fetch("SELECT id, owner FROM copies")))


async def test_the_winner_takes_what_they_captured_from_a_friend(service, ada, bo):
    moved = []
    while not moved:
        before = [await owned(ada), await owned(bo)]
        match_id = await ada.challenge(bo, options=KEEPS)
        assert sum(copy["reserved"] for copy in await ada.copies()) == 10
        match = await play_out(match_id, ada, bo)
        moved = match["result"]["transfers"]
    [winner] = match["result"]["winners"]
    captured = [
        it["cards"][1 - winner] for it in match["view"]["flips"] if it["captured_by"] == winner
    ]
    assert [transfer["card"] for transfer in moved] == captured
    for transfer in moved:
        before[winner][transfer["copy"]] = before[1 - winner].pop(transfer["copy"])
    assert [await owned(ada), await owned(bo)] == before
    assert not any(copy["reserved"] for copy in await ada.copies() + await bo.copies())
    await assert_copies_follow_the_ledger(service)


async def test_copies_enter_from_the_house_and_leave_for_it(service):
    ada, directions = await (await service.start_node(house_keeps_per_day=999)).sign_up(), set()
    while len(directions) < 2:
        await service.give(ada, STARTER)
        expected = await owned(ada)
        match = await ada.play(await ada.against_ai(options=KEEPS))
        for transfer in match["result"]["transfers"]:
            directions.add(transfer["to"])
            if transfer["to"] == 0:
                expected[transfer["copy"]] = transfer["card"]
            else:
                del expected[transfer["copy"]]
        assert await owned(ada) == expected
    await assert_copies_follow_the_ledger(service)


async def test_agreeing_to_a_miscall_costs_that_copy(service):
    ada, conceded = await (await service.start_node(house_keeps_per_day=999)).sign_up(), []
    while not conceded:
        await service.give(ada, STARTER)
        match = await ada.act(await ada.act(await ada.against_ai(options=KEEPS)))
        while match["status"] == "playing":
            match = await ada.act(match, {"type": "call", **match["view"]["rival_call"]})
        conceded = [n for n, flip in enumerate(match["view"]["flips"], 1) if flip["conceded"]]
    transfers = (await ada.ended(match))["result"]["transfers"]
    lost = [it["copy"] for it in transfers if it["flip"] in conceded and it["to"] == 1]
    assert len(lost) == len(conceded) == (await ada.stats())["opponents"]["ai"]["miscalls_agreed"]
    assert not (await owned(ada)).keys() & lost


async def test_keeps_stakes_the_newest_free_copies(service, ada):
    old = await owned(ada)
    await service.advance(1)
    await service.give(ada, STARTER)
    await ada.against_ai(options=KEEPS)
    assert all(copy["reserved"] == (copy["id"] not in old) for copy in await ada.copies())


async def test_joins_that_race_stake_a_copy_once(service, api, ada):
    rivals = [await api.sign_up() for _ in range(4)]
    offers = [await rival.post("/v1/challenges", join(options=KEEPS)) for rival in rivals]
    paths = ["/v1/matches", *(f"/v1/challenges/{offer['id']}/accept" for offer in offers)]
    await asyncio.gather(*(ada.send("POST", path, join(options=KEEPS)) for path in paths))
    [(match_id,)] = await service.db.fetch("SELECT id FROM matches")
    held = await service.db.fetch("SELECT reserved_by FROM copies WHERE owner = $1", ada.id)
    assert [by for (by,) in held if by] == [match_id] * 10


async def test_keeps_cannot_borrow(service, ada):
    await service.db.execute("UPDATE copies SET owner = NULL WHERE card = $1", STARTER[0])
    refused = await ada.send("POST", "/v1/matches", join(options=KEEPS))
    assert refused.refusal == (422, "cards_not_owned")
    assert STARTER[0] in refused.json["detail"]


@pytest.mark.parametrize(("made", "accepted"), [(KEEPS, {}), ({}, KEEPS)])
async def test_keeps_needs_both_sides_to_name_it(ada, bo, made, accepted):
    challenge = await ada.post("/v1/challenges", join(options=made))
    path = f"/v1/challenges/{challenge['id']}/accept"
    assert await bo.refusal("POST", path, join(options=accepted)) == (422, "options_differ")


async def test_the_house_plays_for_keeps_five_times_a_utc_day(service, ada):
    for _ in range(5):
        await service.give(ada, STARTER)
        await ada.play(await ada.against_ai(options=KEEPS))
    await service.give(ada, STARTER)
    assert await ada.refusal("POST", "/v1/matches", join(options=KEEPS)) == (409, "keeps_limit")
    await ada.play(await ada.against_ai())
    await service.advance(DAY_S / 2)
    assert (await ada.against_ai(options=KEEPS))["options"]["stakes"] == "keeps"


async def test_one_who_cannot_field_ten_gets_the_starter_cards_back_once_a_day(service, ada):
    lose = "UPDATE copies SET owner = NULL WHERE card <> ALL($1)"
    assert len(await ada.copies()) == 20
    await service.db.execute(lose, STARTER[:4])
    assert sorted((await owned(ada)).values()) == sorted(STARTER)
    await service.db.execute(lose, STARTER[:4])
    assert len(await ada.copies()) == 4
    await service.advance(DAY_S / 2)
    assert (await ada.against_ai(options=KEEPS))["status"] == "playing"


async def test_a_collection_is_paged(ada):
    first = await ada.get("/v1/me/collection/battler?limit=15")
    rest = await ada.get(f"/v1/me/collection/battler?limit=15&cursor={first['next_cursor']}")
    assert first["copies"] + rest["copies"] == await ada.copies()
    assert (len(rest["copies"]), rest["next_cursor"]) == (5, None)
