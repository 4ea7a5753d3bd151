import asyncio

import pytest

from tests.support.client import KEEPS, join, play_out


async def make(player, **more):
    challenge = await player.post("/v1/challenges", join(**more))
    return challenge, f"/v1/challenges/{challenge['id']}"


async def test_a_link_shows_its_terms_and_its_maker_hears_of_the_match(service, api, ada, bo):
    challenge, path = await make(ada, options={"mode": "all_in"})
    assert await api.get(path) == challenge == (await ada.standing())["challenge"]
    assert (challenge["from"], challenge["to"], challenge["status"]) == (ada.id, None, "open")
    assert challenge["expires_ms"] == service.now_ms + 3_600_000
    waiting = asyncio.create_task(ada.get(f"{path}?wait_s=60"))
    elsewhere = bo.on(await service.start_node())
    accepted = await elsewhere.post(f"{path}/accept", join(options={"mode": "all_in"}))
    assert await waiting == accepted
    match = await play_out(accepted["match_id"], ada, bo)
    assert [seat["name"] for seat in match["seats"]] == ["Ada", "Bo"]
    assert len(match["view"]["flips"]) >= 7


async def test_the_same_join_keeps_a_challenge_and_a_different_one_replaces_it(api, ada, bo):
    first, path = await make(ada)
    again = await ada.send("POST", "/v1/challenges", join())
    assert (again.status, again.json) == (200, first)
    for replace in (lambda: make(ada, options=KEEPS), ada.queue, ada.against_ai):
        _, path = await make(ada)
        await replace()
        assert (await api.get(path))["status"] == "cancelled"
        assert await bo.refusal("POST", f"{path}/accept", join()) == (409, "challenge_cancelled")


async def test_retries_of_making_and_accepting_find_the_same_match(ada, bo):
    _, path = await make(ada, ticket=1)
    accepted = await bo.post(f"{path}/accept", join(ticket=1))
    assert await bo.post(f"{path}/accept", join(ticket=1)) == accepted
    assert await bo.post(f"{path}/accept", join()) == accepted
    assert await ada.post("/v1/challenges", join(ticket=1)) == accepted


async def test_of_many_who_accept_at_once_one_is_seated(service, api, ada):
    _, path = await make(ada)
    rivals = [await node.sign_up() for node in [api, await service.start_node()] * 5]
    answers = await asyncio.gather(*(it.send("POST", f"{path}/accept", join()) for it in rivals))
    assert sorted(answer.status for answer in answers) == [200] + [409] * 9
    assert await service.db.fetchval("SELECT count(*) FROM matches") == 1


async def test_two_who_accept_each_other_at_once_get_one_match(service, ada, bo):
    (_, hers), (_, his) = await make(ada), await make(bo)
    answers = await asyncio.gather(
        ada.send("POST", f"{his}/accept", join()), bo.send("POST", f"{hers}/accept", join())
    )
    assert sorted(answer.status for answer in answers) == [200, 409]
    assert await service.db.fetchval("SELECT count(*) FROM matches") == 1


async def test_an_addressed_challenge_is_listed_and_declined_by_its_addressee_alone(api, ada, bo):
    stranger = await api.sign_up()
    challenge, path = await make(ada, to=bo.id)
    lists = [(await it.get("/v1/challenges"))["challenges"] for it in (ada, bo, stranger)]
    assert lists == [[challenge], [challenge], []]
    assert await stranger.refusal("POST", f"{path}/accept", join()) == (403, "not_your_challenge")
    assert await stranger.refusal("POST", f"{path}/decline") == (403, "not_your_challenge")
    assert await bo.refusal("DELETE", path) == (403, "not_your_challenge")
    assert [(await bo.post(f"{path}/decline"))["status"] for _ in range(2)] == ["declined"] * 2
    assert (await ada.standing())["challenge"] is None
    assert (await bo.get("/v1/challenges"))["challenges"] == []


async def test_a_challenge_is_to_somebody_else_who_exists(ada):
    assert await ada.refusal("POST", "/v1/challenges", join(to=ada.id)) == (422, "own_challenge")
    assert await ada.refusal("POST", "/v1/challenges", join(to="p_x")) == (422, "unknown_player")
    _, path = await make(ada)
    assert await ada.refusal("POST", f"{path}/accept", join()) == (422, "own_challenge")


async def test_cancelling_too_late_names_the_match(ada, bo):
    _, path = await make(ada)
    assert (await ada.delete(path))["status"] == "cancelled"
    _, path = await make(ada)
    match_id = (await bo.post(f"{path}/accept", join()))["match_id"]
    late = await ada.send("DELETE", path)
    assert (late.refusal, late.json["match_id"]) == ((409, "challenge_accepted"), match_id)


async def test_a_challenge_expires(service, api, ada, bo):
    first, path = await make(ada)
    await service.advance(3599)
    assert (await api.get(path))["status"] == "open"
    await service.advance(1)
    assert (await api.get(path))["status"] == "expired"
    assert await bo.refusal("POST", f"{path}/accept", join()) == (409, "challenge_expired")
    assert (await make(ada))[0]["id"] != first["id"]
    assert (await api.get(path))["status"] == "expired"


@pytest.mark.parametrize("options", [KEEPS, {"rated": True}])
async def test_a_challenge_that_can_cost_is_dealt_only_while_its_maker_is_present(
    service, api, ada, bo, options
):
    _, path = await make(ada, options=options)
    await service.advance(30)
    await api.get(path)
    assert await bo.refusal("POST", f"{path}/accept", join(options=options)) == (
        409,
        "rival_absent",
    )
    await ada.get("/v1/games")
    assert (await bo.post(f"{path}/accept", join(options=options)))["status"] == "accepted"


async def test_a_friendly_challenge_waits_for_its_maker(service, ada, bo):
    _, path = await make(ada)
    await service.advance(1800)
    assert (await bo.post(f"{path}/accept", join()))["status"] == "accepted"


async def test_a_refusal_does_not_name_the_makers_cards(service, ada, bo):
    _, path = await make(ada, options=KEEPS)
    await service.db.execute(
        "UPDATE copies SET owner = NULL WHERE owner = $1 AND card = 'cinder-pup'", ada.id
    )
    refused = await bo.send("POST", f"{path}/accept", join(options=KEEPS))
    assert (refused.refusal, "cinder-pup" in refused.text) == ((409, "rival_unready"), False)


async def test_a_player_in_a_match_cannot_join_another(api, ada, bo):
    _, path = await make(await api.sign_up())
    match_id = await ada.challenge(bo, options=KEEPS)
    for route in ("/v1/matches", "/v1/queue", "/v1/challenges", f"{path}/accept"):
        refused = await ada.send("POST", route, join())
        assert (refused.refusal, refused.json["match_id"]) == ((409, "match_open"), match_id)


async def test_a_rematch_keeps_the_mode_but_keeps_must_be_named_again(ada, bo):
    first = await play_out(await ada.challenge(bo, options=KEEPS | {"mode": "all_in"}), ada, bo)
    path = f"/v1/matches/{first['id']}/rematch"
    offered = await bo.post(path, join())
    assert (offered["to"], offered["rematch_of"]) == (ada.id, first["id"])
    assert await ada.refusal("POST", path, join(options=KEEPS)) == (422, "options_differ")
    second = await ada.read((await ada.post(path, join()))["match_id"])
    assert second["options"] == {"stakes": "friendly", "mode": "all_in", "rated": False}


async def test_two_who_ask_for_a_rematch_at_once_get_one_match(service, ada, bo):
    first = await play_out(await ada.challenge(bo), ada, bo)
    path = f"/v1/matches/{first['id']}/rematch"
    answers = await asyncio.gather(ada.post(path, join()), bo.post(path, join()))
    assert answers[0]["id"] == answers[1]["id"]
    assert await service.db.fetchval("SELECT count(*) FROM matches") == 2


async def test_the_house_gives_no_rematch(ada):
    match = await ada.play(await ada.against_ai())
    assert await ada.refusal("POST", f"/v1/matches/{match['id']}/rematch", join()) == (
        422,
        "no_rival",
    )


async def test_a_challenge_made_before_an_option_existed_can_be_accepted(service, ada, bo):
    _, path = await make(ada)
    await service.db.execute("UPDATE challenges SET options = options - 'mode'")
    assert (await bo.post(f"{path}/accept", join()))["status"] == "accepted"
