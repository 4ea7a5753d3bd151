"""conquer through a real server, played by a client that knows only what the view lists."""

import pytest

from flipledger.audit.bundles import verify
from flipledger.audit.tlog.notes import Verifier
from tests.support.client import eventually, own_prompt

JOIN = {"game": "conquer"}


def advance(view):
    return {"type": "flip", "place": view["legal"]["flips"][0]}


def dawdle(view):
    """Try everything, and sell whatever there is, so that the rival crosses unhindered."""
    legal = view["legal"]
    if view["offer"]:
        return {"type": "pay"}
    if legal["draw"]:
        return {"type": "draw"}
    if legal["attacks"]:
        return legal["attacks"][0]
    return {"type": "sell", "places": legal["sales"]} if legal["sales"] else advance(view)


async def move(player, match, choose=advance):
    match = await player.read(match)
    command = {"prompt": own_prompt(match)["id"], "action": choose(match["view"])}
    return await player.post(f"/v1/matches/{match['id']}/commands", command)


async def race(match, winner, loser):
    """Play to the end, and return the settled match as the winner sees it."""
    match = await winner.read(match)
    seat = match["seat"]
    while match["status"] == "playing":
        player, choose = (winner, advance) if match["view"]["to_move"] == seat else (loser, dawdle)
        match = await move(player, match, choose)
    return await winner.ended(match)


async def assert_verifies(api, player, match):
    bundle = await player.get(f"/v1/matches/{match['id']}/bundle")
    key = Verifier.parse((await api.get("/v1/audit/key"))["key"])
    assert match["status"] == "settled"
    assert verify(bundle, [key]).receipt.head == match["head"]


async def standing(player):
    return (await player.get("/v1/me"))["games"]["conquer"]


async def run_out(service, match_id):
    """Let the open turn's clock run out with nobody looking, and return what that caused."""
    before = len(await service.records(match_id))
    await service.advance(45)

    async def later_records():
        return (await service.records(match_id))[before:]

    (record,) = await eventually(later_records)
    assert record["input"]["type"] == "timeout"
    return record["events"]


def clock(match):
    """Whose turn it is, and the milliseconds that they have left."""
    (prompt,) = match["prompts"]
    return prompt["seat"], prompt["deadline_ms"] - match["now_ms"]


@pytest.fixture
async def table(ada, bo):
    """A match from the queue that both have opened: its id, and its players in turn order."""
    await ada.post("/v1/queue", JOIN)
    match_id = (await bo.post("/v1/queue", JOIN))["match_id"]
    match, _ = await ada.read(match_id), await bo.read(match_id)
    return (match_id, ada, bo) if match["seat"] == match["view"]["first"] else (match_id, bo, ada)


@pytest.mark.parametrize("size", [5, 6])
async def test_a_match_against_the_ai_is_settled_and_verifies(api, ada, size):
    match = await ada.post("/v1/matches", JOIN | {"options": {"size": size}})
    assert match["options"] == {"stakes": "friendly", "rated": False, "size": size}
    assert (len(match["view"]["values"]), own_prompt(match)["deadline_ms"]) == (size**2, None)
    while match["status"] == "playing":
        match = await move(ada, match, dawdle)
    match = await ada.ended(match)
    result = match["result"]
    assert (result["winners"], result["reason"], result["transfers"]) == ([1], "crossed", [])
    await assert_verifies(api, ada, match)
    assert (await api.get("/v1/leaderboards/conquer"))["entries"] == []


async def test_a_match_from_the_queue_is_settled_verifies_and_moves_the_board(api, table):
    match_id, first, second = table
    match = await race(match_id, second, first)
    assert match["result"]["winners"] == [match["seat"]]
    tallies, seat = match["result"]["tallies"], match["seat"]
    # Four columns and one card more, and a hole to mend for each attack.
    assert tallies[seat]["flips"] == 21 + tallies[1 - seat]["attacks"]
    await assert_verifies(api, first, match)
    board = (await api.get("/v1/leaderboards/conquer"))["entries"]
    assert [(it["player_id"], it["rating"], it["wins"]) for it in board] == [
        (second.id, 1216, 1),
        (first.id, 1184, 0),
    ]
    assert (await api.get("/v1/leaderboards/battler"))["entries"] == []


async def test_a_spectator_sees_what_the_players_do_and_no_unflipped_card(api, table):
    match_id, first, second = table
    socket = await api.socket()
    await socket.ask("watch", match_id=match_id)
    await move(first, match_id)
    played = await move(second, match_id)
    seen = (await socket.update(lambda match: match["seq"] == played["seq"]))["match"]
    assert (seen["seat"], seen["view"]) == (None, played["view"])
    assert seen["view"]["values"].count(None) == 23
    assert socket.events == await first.events(match_id) == await second.events(match_id)


async def test_a_match_resumes_on_another_node_in_the_middle_of_a_purchase(service, ada):
    match = await ada.post("/v1/matches", JOIN)
    while not match["view"]["legal"]["draw"]:
        match = await move(ada, match)
    match = await move(ada, match, dawdle)
    ada = ada.on(await service.start_node())
    assert (await standing(ada))["resume"] == {"match_id": match["id"], "reason": "continue"}
    assert await ada.post("/v1/matches", JOIN) == match
    assert (await move(ada, match, dawdle))["view"]["ammunition"][0] == [match["view"]["offer"]]


async def test_bad_options_and_illegal_actions_are_refused(service, ada):
    for options in ({"size": 7}, {"stakes": "keeps"}):
        refused = await ada.refusal("POST", "/v1/matches", JOIN | {"options": options})
        assert refused == (422, "invalid_options")
    match = await ada.post("/v1/matches", JOIN)
    for action, refused in [
        ({"type": "flip", "place": 1}, (422, "illegal_flip")),
        ({"type": "attack", "place": 4, "ammunition": 10}, (422, "illegal_attack")),
        ({"type": "sell", "places": []}, (422, "illegal_sale")),
        ({"type": "draw"}, (422, "illegal_draw")),
        ({"type": "pass"}, (422, "invalid_action")),
        ({"type": "pay"}, (409, "wrong_phase")),
    ]:
        command = {"prompt": own_prompt(match)["id"], "action": action}
        assert await ada.refusal("POST", f"/v1/matches/{match['id']}/commands", command) == refused
    assert await service.inputs(match["id"]) == ["start"]


async def test_the_game_is_listed_with_its_rules_page_and_no_cards(api):
    assert {"id": "conquer", "rules_version": 1} in (await api.get("/v1/games"))["games"]
    page = await api.get("/v1/games/conquer/rules")
    assert (page["version"], page["text"].splitlines()[0]) == (1, "# conquer")
    assert (await api.get("/v1/games/conquer/cards"))["cards"] == []


async def test_one_timeout_costs_that_turn_and_a_second_in_a_row_makes_a_player_away(
    service, api, table
):
    match_id, first, second = table
    match = await first.read(match_id)
    seat = match["seat"]
    while not match["view"]["legal"]["draw"]:
        await move(first, match)
        match = await move(second, match)
    assert clock(match) == (seat, 45_000)

    timed_out, drew, *buying, flipped = await run_out(service, match_id)
    assert [it["type"] for it in (timed_out, drew, flipped)] == ["timed_out", "drew", "flipped"]
    assert {(it["seat"], it["by"]) for it in (drew, *buying, flipped)} == {(seat, "keeper")}
    assert buying[0]["type"] in ("bought", "discarded")
    await service.advance(20)
    match = await move(second, match)
    assert clock(match) == (seat, 45_000)
    assert (match["seats"][seat]["auto_played"], match["seats"][seat]["away"]) == (True, False)

    await run_out(service, match_id)
    match = await move(second, match)
    assert match["seats"][seat]["away"]
    assert clock(match) == (1 - seat, 45_000)

    assert not (await first.read(match))["seats"][seat]["away"]
    assert clock(await move(second, match)) == (seat, 45_000)
    await first.hand_over(match)
    await assert_verifies(api, first, await first.ended(await second.hand_over(match)))
