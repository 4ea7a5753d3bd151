"""Challenges that a backend makes for its players."""

import asyncio

import pytest

from flipledger.service.accounts import PRESENT_FOR_MS
from tests.support.client import KEEPS, join, play_out
from tests.support.service import OPERATOR, hire
from tests.support.world import audit, findings

CHALLENGES = "/v1/operator/challenges"


@pytest.fixture
async def backend(api):
    return await hire(api, "backend")


def table(*players, **more):
    return {"game": "battler", "players": [it.id for it in players], "reference": "cup-1"} | more


def accept(challenge):
    return f"/v1/challenges/{challenge['id']}/accept"


async def test_each_player_takes_their_kept_seat_and_the_reference_comes_back(
    service, api, backend, ada, bo, tmp_path
):
    await ada.send("PUT", f"/v1/me/blocks/{bo.id}")
    made = await backend.post(CHALLENGES, table(bo, ada, options=KEEPS))
    assert (made["from"], made["invited"], made["seated"]) == ("organiser", [bo.id, ada.id], [])
    assert (await ada.get("/v1/challenges"))["challenges"] == [made]
    stranger, consent = await api.sign_up(), join(options=KEEPS, entropy="ab")
    assert await stranger.refusal("POST", accept(made), consent) == (403, "not_your_challenge")
    assert await ada.refusal("POST", accept(made), join()) == (422, "options_differ")
    assert await ada.refusal("POST", accept(made), consent | {"seat": 0}) == (409, "seat_taken")
    assert (await ada.post(accept(made), consent))["match_id"] is None
    start = f"/v1/challenges/{made['id']}/start"
    assert await ada.refusal("POST", start) == (403, "not_your_challenge")
    match_id = (await bo.post(accept(made), consent | {"entropy": "cd"}))["match_id"]

    match = await play_out(match_id, ada, bo)
    assert (match["seat"], match["reference"]) == (1, "cup-1")
    assert (await backend.read(match_id))["reference"] == "cup-1"
    assert "reference" not in await stranger.read(match_id)
    seen = [await it.get(f"/v1/challenges/{made['id']}") for it in (ada, backend, stranger, api)]
    assert [it["reference"] for it in seen] == ["cup-1", "cup-1", None, None]
    seats = (await service.records(match_id))[0]["input"]["seats"]
    assert [seat["entropy"] for seat in seats] == ["cd", "ab"]
    assert not await service.db.fetchval("SELECT count(*) FROM leaves WHERE body LIKE '%cup-1%'")
    again = await backend.send("POST", CHALLENGES, table(bo, ada, options=KEEPS))
    assert (again.status, again.json["match_id"]) == (200, match_id)
    assert findings(await audit(api, tmp_path)) == []


async def test_bad_terms_are_refused_by_name(api, backend, ada, bo):
    barred = await api.sign_up()
    await api.bearing(OPERATOR).post(f"/v1/operator/players/{barred.id}/suspend")
    await backend.post(CHALLENGES, table(ada, bo))
    for body, refusal in [
        (table(ada), (422, "invalid_body")),
        (table(ada, barred), (409, "not_invitable")),
        (table(ada, ada), (422, "invalid_body")),
        (table(ada, bo, players=[ada.id, "p_nobody"]), (422, "unknown_player")),
        (table(ada, bo, game="chess"), (422, "unknown_game")),
        (table(ada, bo, options={"speed": 1}), (422, "invalid_options")),
        (table(ada, bo, show_up_s=0), (422, "invalid_body")),
        (table(ada, bo, options=KEEPS), (409, "reference_reused")),
    ]:
        assert await backend.refusal("POST", CHALLENGES, body) == refusal


async def test_one_refusal_or_a_cancellation_ends_it_and_frees_the_reference(backend, ada, bo):
    first = await backend.post(CHALLENGES, table(ada, bo))
    await ada.post(accept(first), join())
    assert (await bo.post(f"/v1/challenges/{first['id']}/decline"))["status"] == "declined"
    second = await backend.post(CHALLENGES, table(ada, bo))
    assert second["id"] != first["id"]
    assert await ada.refusal("DELETE", f"/v1/challenges/{second['id']}") == (
        403,
        "not_your_challenge",
    )
    assert (await backend.delete(f"{CHALLENGES}/{second['id']}"))["status"] == "cancelled"
    assert await ada.refusal("POST", accept(second), join()) == (409, "challenge_cancelled")
    own = await ada.post("/v1/challenges", join())
    assert await backend.refusal("DELETE", f"{CHALLENGES}/{own['id']}") == (
        403,
        "not_your_challenge",
    )


async def test_one_who_has_gone_away_loses_the_seat_and_the_one_who_came_is_seated(
    service, backend, ada, bo
):
    made = await backend.post(CHALLENGES, table(ada, bo, options=KEEPS, show_up_s=600))
    await ada.post(accept(made), join(options=KEEPS))
    await service.advance(PRESENT_FOR_MS / 1000 + 1)
    waiting = await bo.post(accept(made), join(options=KEEPS))
    assert [sitter["player_id"] for sitter in waiting["seated"]] == [bo.id]
    assert (await ada.post(accept(made), join(options=KEEPS)))["match_id"]


@pytest.mark.parametrize("step", ["made again", "taken back"])
async def test_a_challenge_that_staff_have_given_up_stays_shut_when_an_outage_is_given_back(
    service, api, backend, ada, bo, step
):
    first = await backend.post(CHALLENGES, table(ada, bo, show_up_s=60))
    async with service.unnoticed_outage(61):
        if step == "made again":
            assert (await backend.post(CHALLENGES, table(ada, bo)))["id"] != first["id"]
        else:
            await backend.send("DELETE", f"{CHALLENGES}/{first['id']}")
    assert (await ada.send("POST", accept(first), join())).status == 409


async def test_players_who_accept_at_the_same_moment_are_both_seated(backend, ada, bo):
    for _ in range(5):
        made = await backend.post(CHALLENGES, table(ada, bo, game="trio", reference=None))
        seated = await asyncio.gather(
            *(it.post(accept(made), {"game": "trio"}) for it in (ada, bo))
        )
        (match_id,) = filter(None, (it["match_id"] for it in seated))
        await ada.ended(match_id)
