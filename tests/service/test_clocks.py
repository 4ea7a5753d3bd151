"""The clock rules, on a clock that the test moves."""

import asyncio

import pytest

from flipledger.audit.bundles import verify
from tests.support.battler import CARD_IDS
from tests.support.client import KEEPS, eventually, join, own_prompt, play_out, usual_command
from tests.support.service import AUDITOR, OPERATOR
from tests.support.sweep import everything_shown_to


@pytest.fixture
async def match_id(ada, bo):
    return await ada.challenge(bo, options=KEEPS)


def deadlines(match, service):
    """Seconds left, by seat."""
    return {it["seat"]: (it["deadline_ms"] - service.now_ms) / 1000 for it in match["prompts"]}


def shows_cards(answers):
    return any(card in str(answers) for card in CARD_IDS)


async def logged(service, match_id, kind, count=1):
    """Wait, with no request to any node, until the log has so many inputs of a kind."""

    async def probe():
        return (await service.inputs(match_id)).count(kind) >= count

    await eventually(probe)


async def test_a_match_against_the_house_waits_for_ever(service, ada):
    match = await ada.against_ai()
    await service.advance(400 * 86_400)
    assert (await ada.read(match))["prompts"] == match["prompts"]
    assert (await ada.standing())["resume"] == {"match_id": match["id"], "reason": "continue"}


async def test_first_sight_starts_the_clock_once_and_each_sees_the_others(
    service, ada, bo, match_id
):
    await service.advance(100)
    assert deadlines(await ada.read(match_id), service) == {0: 90, 1: 500}
    await service.advance(30)
    assert deadlines(await ada.act(await ada.read(match_id)), service) == {0: 60, 1: 470}
    assert deadlines(await bo.read(match_id), service) == {0: 60, 1: 90}
    assert await service.inputs(match_id) == ["start", "attend", "act", "attend"]


async def test_nobody_sees_the_deal_until_both_have_started_their_clocks(
    service, api, ada, bo, match_id
):
    outsiders = api, api.bearing(AUDITOR), api.bearing(OPERATOR), await api.sign_up()
    spectator = await api.socket()
    await spectator.ask("watch", match_id=match_id)
    for player in (ada, bo):
        for caller in outsiders:
            answers = await everything_shown_to(caller, match_id, bo.id)
            showing = [path for path, answer in answers.items() if shows_cards(answer)]
            # Collections name cards whatever is in play.
            assert [
                it for it in showing if not it.startswith(("/v1/me/", "/v1/operator/players/"))
            ] == []
        await spectator.ask("ping")
        assert not shows_cards(spectator.heard)
        await player.read(match_id)
    await spectator.update(lambda match: match["view"]["shown"][0])
    assert spectator.events == await api.events(match_id)


async def test_whatever_shows_a_player_the_deal_has_started_their_clock(service, api):
    path, switch = "/v1/matches/{}", {"prompt": 2, "action": {"type": "switch", "swaps": []}}
    own_cards = ("/v1/me/collection/battler", "/v1/me/export")
    ada, bo = await api.sign_up(), await api.sign_up()
    routes = await everything_shown_to(bo, "{}", "p")
    ways = [("GET", route, None) for route in routes if route not in own_cards]
    ways += [("POST", f"{path}/{it}", None) for it in ("hand_over", "watched")]
    ways += [
        ("POST", f"{path}/commands", switch),
        ("POST", f"{path}/commands", switch | {"prompt": 1}),
    ]
    ways += [("POST", it, join(ticket=n)) for it in ("/v1/matches", "/v1/queue") for n in (1, 2)]
    ways += [("POST", "/v1/queue/battler/keeper", None), ("DELETE", "/v1/queue/battler", None)]
    showed, match_id = 0, None
    for method, route, body in ways:
        if match_id is None:
            ada, bo = await api.sign_up(), await api.sign_up()
            match_id = await ada.challenge(bo)
        answer = await bo.send(method, route.format(match_id), body)
        events = [event for record in await service.records(match_id) for event in record["events"]]
        opened = {"type": "opened", "seat": 1, "by": "player"} in events
        assert (shows_cards(answer.text) or '"swaps"' in answer.text) == opened, (method, route)
        showed, match_id = showed + opened, None if opened else match_id
    assert showed >= 5


async def test_with_nobody_connected_the_keeper_finishes_the_line(service, ada, bo, match_id):
    await ada.act(await ada.read(match_id), {"type": "switch", "swaps": [[2, 8]]})
    await bo.line_up(match_id)
    await service.advance(90)
    await logged(service, match_id, "timeout")
    match = await bo.read(match_id)
    assert [(seat["auto_played"], seat["away"]) for seat in match["seats"]] == [
        (True, True),
        (False, False),
    ]
    assert deadlines(match, service) == {1: 20}
    mine = await ada.read(match_id)
    assert sorted(mine["view"]["line"]) == [0, 1, 3, 4, 5, 6, 8]
    assert not mine["seats"][0]["away"]
    assert (await service.inputs(match_id))[-1] == "attend"


async def test_a_late_command_is_refused_and_the_last_moment_is_not_late(
    service, ada, bo, match_id
):
    hers, his = await ada.read(match_id), await bo.read(match_id)
    await service.advance(89.999)
    await ada.act(await ada.act(hers))
    await service.advance(0.001)
    path = f"/v1/matches/{match_id}/commands"
    assert await bo.refusal("POST", path, usual_command(his)) == (409, "prompt_expired")


async def test_a_missed_call_is_not_counted_and_flips_do_not_wait(service, ada, bo, match_id):
    await ada.line_up(match_id)
    await bo.line_up(match_id)
    await ada.act(await ada.read(match_id))
    await service.advance(20)
    match = await ada.play(match_id)
    assert all(flip["calls"][1] is None for flip in match["view"]["flips"])
    assert not match["seats"][1]["auto_played"]
    assert (await bo.stats())["calls"] == {"made": 0, "right": 0, "accuracy": None}
    assert (await bo.standing())["resume"] == {"match_id": match_id, "reason": "replay"}
    assert (await ada.standing())["resume"] is None


async def test_a_poll_that_was_already_waiting_does_not_bring_a_player_back(
    service, api, ada, match_id
):
    seq = (await ada.read(match_id))["seq"]
    poll = asyncio.create_task(ada.get(f"/v1/matches/{match_id}?after={seq}&wait_s=60"))

    async def is_waiting():
        # Not just watching, which a poll does before its first read.
        return any(news._waiters for news in api.node.hub._watches.get(match_id, ()))

    await eventually(is_waiting)
    await service.advance(90)
    assert (await poll)["seats"][0]["away"]


async def test_a_match_that_nobody_opens_plays_out_and_both_owe_the_replay(
    service, api, ada, bo, match_id
):
    await service.advance(600)
    await logged(service, match_id, "timeout", 2)
    match = await api.ended(match_id)
    assert verify(
        await ada.get(f"/v1/matches/{match_id}/bundle"), await api.keys()
    ).receipt.auto_played == (
        True,
        True,
    )
    for route in ("/v1/matches", "/v1/queue", "/v1/challenges"):
        refused = await ada.send("POST", route, join())
        assert (refused.refusal, refused.json["match_id"]) == ((409, "replay_pending"), match_id)

    replay = await ada.get(f"/v1/matches/{match_id}/replay")
    arranged = [
        it for frame in replay["frames"] for it in frame["events"] if it["type"] == "arranged"
    ]
    assert [(it["seat"], it["by"], "line" in it) for it in arranged] == [
        (0, "keeper", True),
        (1, "keeper", False),
    ]
    assert replay["match"]["result"] == match["result"]
    await ada.watched(match_id)
    await ada.watched(match_id)
    assert (await ada.against_ai())["status"] == "playing"
    assert (await bo.standing())["resume"]["reason"] == "replay"


async def test_handing_over_is_final_and_the_result_stands(service, ada, bo, match_id):
    assert await ada.refusal("POST", f"/v1/matches/{match_id}/watched") == (409, "match_not_over")
    first, again = await ada.hand_over(match_id), await ada.hand_over(match_id)
    assert first == again == await ada.read(match_id)
    assert (first["seats"][0]["auto_played"], own_prompt(first)) == (True, None)
    assert (await bo.play(match_id))["status"] == "settled"
    assert await bo.refusal("POST", f"/v1/matches/{match_id}/hand_over") == (409, "match_over")
    assert (await ada.standing())["resume"]["reason"] == "replay"


@pytest.mark.parametrize("restart", [False, True])
async def test_an_outage_across_a_keeps_deadline_gives_the_time_back(
    service, api, ada, bo, match_id, restart
):
    await ada.read(match_id)
    await service.advance(80)
    if restart:
        await api.stop()
    service.outage(3600)
    nodes = await asyncio.gather(service.start_node(), service.start_node())
    await logged(service, match_id, "extend")
    assert deadlines(await nodes[1].read(match_id), service) == {0: 10, 1: 520}
    assert await service.inputs(match_id) == ["start", "attend", "extend"]
    match = await play_out(match_id, ada.on(nodes[0]), bo.on(nodes[1]))
    assert not any(seat["auto_played"] for seat in match["seats"])


async def test_a_command_that_is_first_after_an_outage_is_in_time(service, ada, match_id):
    match = await ada.read(match_id)
    service.outage(500)
    assert deadlines(await ada.act(match), service)[0] == 90


async def test_outages_add_up_and_a_short_gap_is_none(service, api, ada, match_id):
    await ada.read(match_id)
    for seconds in (3, 10, 20):
        service.outage(seconds)
        await api.node.heartbeat.beat()
    assert deadlines(await ada.read(match_id), service)[0] == 87
    assert [it["by_ms"] for it in await ada.events(match_id) if it["type"] == "extended"] == [
        30_000
    ]


async def test_the_last_command_its_timeout_and_two_settlers_end_a_match_once(
    service, api, ada, bo
):
    other = await service.start_node()
    for round_number in range(6):
        match_id = await ada.challenge(bo, options={"mode": "all_in"})
        await bo.hand_over(match_id)
        match = await ada.line_up(match_id)
        while len(match["view"]["flips"]) < 7:
            match = await ada.act(match)
        # The second node's clock is just past the deadline, and the first's just short of it.
        await service.advance(19.999)
        other.node.clock.advance_to(service.now_ms + 1 + round_number)
        racers = [
            ada.send("POST", f"/v1/matches/{match_id}/commands", usual_command(match)),
            other.read(match_id),
        ]
        await asyncio.gather(*racers[:: 1 - round_number % 2 * 2])
        await ada.send("POST", f"/v1/matches/{match_id}/hand_over")
        await asyncio.gather(*(it.node.settler.settle(match_id) for it in (api, other)))
        assert (await ada.ended(match_id))["status"] == "settled"
        prompt = own_prompt(match)["id"]
        assert [it["input"].get("prompt") for it in await service.records(match_id)].count(
            prompt
        ) == 1
        await ada.watched(match_id)
        await bo.watched(match_id)
    assert (await ada.stats())["opponents"]["human"]["matches"] == 6
