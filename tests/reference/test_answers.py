"""Every game on a real node, with each answer and frame held to the document that it serves."""

import msgspec
import pytest

from flipledger.engine.chance import Stream
from flipledger.engine.games import installed_games, view_type
from flipledger.engine.terms import Prompt, as_json
from flipledger.service.api.sockets import session
from tests.support.client import Caller, own_prompt
from tests.support.realm import CHRONICLE, win_a_table
from tests.support.reference import Reference
from tests.support.service import OPERATOR
from tests.support.world import live_a_little

MOVES_BEFORE_HANDING_OVER = 30

every_game = pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)


@pytest.fixture
async def reference(api, monkeypatch):
    """From here on, every answer over HTTP is checked, and every request that was accepted."""
    reference, send = Reference(await api.get("/openapi.json")), Caller.send
    reference.answered = set()

    async def checked(caller, method, path, body=None, **more):
        answer = await send(caller, method, path, body, **more)
        name = reference.operation_at(method, path)
        content_type = answer.headers.get("Content-Type", "").partition(";")[0]
        got = answer.json if content_type.endswith("json") else answer.text
        reference.check_answer(name, answer.status, got, content_type)
        if answer.status < 300:
            reference.answered.add(name)
            if body is not None:
                (media,) = reference.operations[name]["requestBody"]["content"].values()
                reference.check(media["schema"], body)
        return answer

    monkeypatch.setattr(Caller, "send", checked)
    return reference


def random_command(game, match):
    prompt = own_prompt(match)
    view = msgspec.convert(match["view"], view_type(game.current))
    dice = Stream(b"answers", str(match["seq"]))
    rules = game.current(game.shipped_cards())
    action = rules.random_action(view, Prompt(match["seat"], prompt["kind"], ""), dice)
    return {"prompt": prompt["id"], "action": as_json(action)}


async def play(game, match_id, players, send):
    for _ in range(MOVES_BEFORE_HANDING_OVER // len(players)):
        for player in players:
            if own_prompt(match := await player.read(match_id)):
                await send(player, random_command(game, match))
    for player in players:
        if (await player.read(match_id))["status"] == "playing":
            await player.hand_over(match_id)
    assert (await players[0].ended(match_id))["status"] == "settled"


async def read_all(reference, caller, **ids):
    for operation in reference.operations.values():
        needed = {it["name"] for it in operation.get("parameters", ()) if it["required"]}
        if operation["method"] == "GET" and "x-messages" not in operation and needed <= ids.keys():
            await caller.send("GET", operation["path"].format(**ids))


@every_game
async def test_a_match_over_http_is_as_documented(reference, api, ada, game):
    (media,) = reference.operations["start_match"]["requestBody"]["content"].values()
    match_id = (await ada.post("/v1/matches", media["examples"][game.id]["value"]))["id"]
    ids = {"game": game.id, "version": 1, "match_id": match_id, "player_id": ada.id}
    await read_all(reference, ada, **ids)
    commands = f"/v1/matches/{match_id}/commands"
    await play(game, match_id, [ada], lambda player, command: player.post(commands, command))
    for caller in (ada, api):
        await read_all(reference, caller, **ids)
    assert reference.answered > {"get_replay", "list_events", "get_bundle", "get_cards"}
    assert reference.answered > {"list_legal_actions", "get_scene", "list_scenes", "get_setup"}


@every_game
async def test_a_match_over_sockets_is_as_documented(reference, api, ada, bo, game, monkeypatch):
    monkeypatch.setattr(session, "HEARTBEAT_S", 0.05)
    frames = reference.operations["open_socket"]["x-messages"]
    sockets = {caller: await api.socket() for caller in (ada, bo, api)}

    async def ask(caller, kind, **fields):
        reference.check(frames["client"], {"type": kind, **fields})
        reply = await sockets[caller].ask(kind, **fields)
        if kind == "request":
            reference.check_answer(fields["operation"], reply["status"], reply["body"])
        else:
            reference.check(frames["replies"].get(kind, {"type": "null"}), reply["body"])
        return reply["body"]

    for player in (ada, bo):
        await ask(player, "login", token=player.token)
    join = {"game": game.id}
    challenge = await ask(ada, "request", operation="make_challenge", body=join | {"to": bo.id})
    await sockets[bo].push("challenge")
    accept = {"operation": "accept_challenge", "params": {"challenge_id": challenge["id"]}}
    match_id = (await ask(bo, "request", **accept, body=join))["match_id"]
    await sockets[ada].push("match_found")
    for caller in (api, ada, bo):
        await ask(caller, "watch", match_id=match_id)
    await play(
        game,
        match_id,
        [ada, bo],
        lambda player, it: ask(player, "command", match_id=match_id, **it),
    )
    for caller, socket in sockets.items():
        await socket.update(lambda match: match["status"] == "settled")
        await ask(caller, "unwatch", match_id=match_id)
    await ask(ada, "request", operation="mark_watched", params={"match_id": match_id})
    await ask(ada, "request", operation="join_queue", body=join)
    await sockets[ada].push("heartbeat")
    await ask(ada, "ping")
    assert await sockets[api].refusal("watch", match_id="none") == (404, "unknown_match")

    heard = [frame for socket in sockets.values() for frame in socket.heard]
    for frame in heard:
        reference.check(frames["server"], frame)
    kinds = {"reply", "error", "update", "match_found", "challenge", "heartbeat"}
    assert {frame["type"] for frame in heard} >= kinds


async def test_a_campaign_and_its_chronicle_are_as_documented(reference, ada):
    await win_a_table(ada)
    (chapter,) = (await ada.get(CHRONICLE))["chapters"]
    await ada.post("/v1/matches", {"game": "singularity", **chapter["practice"]})
    await read_all(reference, ada, game="singularity")
    assert reference.answered > {"get_campaign", "get_chronicle", "export_me"}


async def test_shops_keeps_voids_and_the_staffs_lists_are_as_documented(reference, service, api):
    ada, _ = await live_a_little(service, api)
    operator = api.bearing(OPERATOR)
    (drop,) = (await api.get("/v1/games/trio/drops"))["drops"]
    for caller in (ada, operator):
        await read_all(reference, caller, game="trio", draw_id=drop["id"])
    for match in (await operator.get("/v1/audit/matches"))["matches"]:
        for route in ("", "/events", "/replay", "/bundle"):
            await operator.send("GET", f"/v1/matches/{match['id']}{route}")
        for transfer in match["result"]["transfers"] if match["result"] else ():
            await api.get(f"/v1/copies/{transfer['copy']}")
    assert reference.answered > {"get_copy", "get_draw_bundle", "list_careers", "void_match"}
