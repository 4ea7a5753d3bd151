"""Bad input gets a problem document that names the cause, and changes nothing."""

import asyncio
import json

from flipledger.service.api.access import Access
from flipledger.service.api.routes import ROUTES
from tests.support.battler import STARTER
from tests.support.client import join
from tests.support.service import AUDITOR, OPERATOR

SWITCH = {"type": "switch", "swaps": []}

UNREADABLE = [
    (b"{", 400, "unreadable_body", "line 1"),
    (b"\xff\xfe{}", 400, "unreadable_body", "UTF-8"),
    (b"[" * 8000 + b"]" * 8000, 400, "unreadable_body", "nested"),
    (b'{"a":' * 40 + b"1" + b"}" * 40, 400, "unreadable_body", "nested"),
    (b'{"game": "battler", "game": "battler"}', 400, "unreadable_body", "twice"),
    (b'{"name": "\\ud800"}', 400, "unreadable_body", "surrogate"),
    (b'{"prompt": NaN}', 400, "unreadable_body", "NaN"),
    (b'{"name": "a\\u0000"}', 422, "invalid_body", "body.name"),
    (b'{"ticket": 99999999999999999999}', 422, "invalid_body", "body.ticket"),
    (b"[]", 422, "invalid_body", "Expected `object"),
    (b'{"colour": 1}', 422, "invalid_body", "colour"),
]
BAD_JOINS = [
    ({}, "invalid_body", "game"),
    ({"game": "chess"}, "unknown_game", "battler"),
    (join(STARTER[:9]), "deck_size", "not 9"),
    (join(STARTER[:8] + STARTER[:1] * 2), "too_many_copies", STARTER[0]),
    (join([*STARTER[:9], "<b>"]), "unknown_card", "<b>"),
    (join([*STARTER[:9], 7]), "invalid_entry", "entry.deck[9]"),
    (join(entry={"deck": STARTER, "cheat": 1}), "invalid_entry", "cheat"),
    (join(options={"mode": "sudden"}), "invalid_options", "options.mode"),
    (join(options={"speed": 1}), "invalid_options", "speed"),
    (join(entropy="xyz"), "invalid_entropy", "hex"),
    (join(entropy="ab cd"), "invalid_entropy", "hex"),
    (join(entropy="ab" * 33), "invalid_entropy", "32 bytes"),
    (join(ticket=0), "invalid_body", "body.ticket"),
    (join(ticket=1.0), "invalid_body", "body.ticket"),
]
BAD_COMMANDS = [
    ({"prompt": 1}, 422, "invalid_body"),
    ({"prompt": 1, "action": {"type": "resign"}}, 422, "invalid_action"),
    ({"prompt": 1, "action": SWITCH | {"peek": True}}, 422, "invalid_action"),
    ({"prompt": 1, "action": SWITCH | {"swaps": [[0.0, 7]]}}, 422, "invalid_action"),
    ({"prompt": 1, "action": SWITCH | {"swaps": [[0, 1]]}}, 422, "illegal_switch"),
    ({"prompt": 1, "action": {"type": "arrange", "line": [*range(7)]}}, 409, "wrong_phase"),
    ({"prompt": 2, "action": SWITCH}, 409, "not_your_prompt"),
    ({"prompt": -1, "action": SWITCH}, 409, "unknown_prompt"),
    ({"prompt": 2**53 - 1, "action": SWITCH}, 409, "unknown_prompt"),
]


def path_of(route, **values):
    return route.path.format(
        **{
            "game": "battler",
            "key_id": "k",
            "season_id": "s",
            "tournament_id": "t",
            "version": 1,
            "draw_id": "d",
            "tile": "t",
            "origin_hash": "o",
            "table": "matches",
            "monitor": "deal",
            "webhook_id": "w",
            "copy_id": "c",
            "player": "p",
            "player_id": "p",
        }
        | values
    )


async def test_every_route_with_a_body_refuses_an_unreadable_one(service, ada):
    match = await ada.against_ai()
    before = await service.snapshot()
    for route in (route for route in ROUTES if route.method in ("POST", "PUT")):
        path = path_of(route, match_id=match["id"], challenge_id="c")
        caller = ada.api.bearing(OPERATOR) if route.access.is_for_staff else ada
        oversized = b" " * (route.max_body_bytes + 1), 413, "body_too_large"
        for body, status, code, cause in [*UNREADABLE, (*oversized, str(route.max_body_bytes))]:
            answer = await caller.send(route.method, path, data=body)
            assert answer.refusal == (status, code), (path, body[:40])
            assert cause in answer.json["detail"]
        if route.needs_body:
            assert await caller.refusal(route.method, path) == (400, "unreadable_body")
    assert await service.snapshot() == before


async def test_an_oversized_body_of_unstated_length_is_refused(ada):
    async def chunks():
        for _ in range(20):
            yield b" " * 1024

    answer = await ada.send("POST", "/v1/matches", data=chunks())
    assert answer.refusal == (413, "body_too_large")
    assert "16384" in answer.json["detail"]


async def test_every_way_of_joining_refuses_a_bad_join(service, ada):
    before = await service.snapshot()
    for path in ("/v1/matches", "/v1/challenges", "/v1/queue"):
        for body, code, cause in BAD_JOINS:
            answer = await ada.send("POST", path, body)
            assert answer.refusal == (422, code), (path, body)
            assert cause in answer.json["detail"]
    assert await service.snapshot() == before


async def test_a_bad_command_is_refused_and_does_not_even_open_the_match(service, api, ada, bo):
    match_id, stranger = await ada.challenge(bo), await api.sign_up()
    before, path = await service.snapshot(), f"/v1/matches/{match_id}"
    for body, status, code in BAD_COMMANDS:
        assert await ada.refusal("POST", f"{path}/commands", body) == (status, code), body
    good = {"prompt": 1, "action": SWITCH}
    assert await stranger.refusal("POST", f"{path}/commands", good) == (403, "not_your_match")
    for action in ("hand_over", "watched"):
        assert await stranger.refusal("POST", f"{path}/{action}") == (403, "not_your_match")
    assert await service.snapshot() == before


async def test_every_route_refuses_ids_that_name_nothing(ada):
    bodies = {"send_command": {"prompt": 1, "action": SWITCH}, "accept_challenge": join()}
    bodies |= {"rematch": join(), "save_entry": {"entry": None}, "claim_card": {"index": 0}}
    bodies |= {"void_match": {"reason": "test"}, "rename_player": {"name": "Bo"}}
    bodies |= {"take_offer": {"offer": "daily"}, "exchange": {"currency": "shards", "amount": 1}}
    for route in (route for route in ROUTES if route.path_types):
        for bad in ("nothing", "%00", "%ff", "x" * 500, "'%20OR%201=1", "9" * 30):
            path = route.path.format(**dict.fromkeys(route.path_types, bad))
            caller = ada.api.bearing(OPERATOR) if route.access.is_for_staff else ada
            status, _ = await caller.refusal(route.method, path, bodies.get(route.name))
            assert status == (422 if bad == "%00" else 404), path


async def test_every_query_parameter_takes_nonsense_without_failing(api, ada):
    match, made = await ada.play(await ada.against_ai()), await ada.post("/v1/challenges", join())
    for route in (route for route in ROUTES if route.query_type):
        caller = api.bearing(OPERATOR) if route.access.is_for_staff else ada
        path = path_of(route, match_id=match["id"], challenge_id=made["id"])
        for name in [field.name for field in route.query_fields]:
            for bad in (
                "-1",
                "nan",
                "1e99",
                "%00",
                "%ff",
                "9" * 30,
                "x" * 500,
                "1~%00",
                "9" * 9 + "~",
            ):
                answer = await caller.send("GET", f"{path}?{name}={bad}")
                assert answer.status == 200 or answer.refusal[0] in (404, 422), (path, name, bad)
                assert name not in ("limit", "wait_s", "after", "at") or answer.status == 422


async def test_every_guarded_route_refuses_the_wrong_caller(api, ada):
    for route in ROUTES:
        path = path_of(route, match_id="m", challenge_id="c", player_id="p")
        if route.access is not Access.OPEN:
            assert await api.bearing("fl_x").refusal(route.method, path) == (401, "invalid_token")
        if route.access not in (Access.OPEN, Access.PUBLIC, Access.ANYONE):
            answer = await api.send(route.method, path)
            assert answer.refusal == (401, "token_required")
            assert answer.headers["WWW-Authenticate"] == "Bearer"
        if wrong := {
            Access.PLAYER: api.bearing(AUDITOR),
            Access.ACCOUNT: api.bearing(OPERATOR),
            Access.STAFF: ada,
            Access.AUDITOR: ada,
            Access.SUPPORT: api.bearing(AUDITOR),
            Access.BACKEND: api.bearing(AUDITOR),
            Access.LOOKUP: api.bearing(AUDITOR),
            Access.OPERATOR: api.bearing(AUDITOR),
        }.get(route.access):
            assert await wrong.refusal(route.method, path) == (403, "wrong_role")


async def test_unknown_routes_and_methods_are_problems_too(api):
    assert await api.refusal("GET", "/v1/nothing") == (404, "not_found")
    assert await api.refusal("GET", "/v1/ws") == (400, "not_a_websocket")
    answer = await api.send("PUT", "/v1/reports")
    assert (answer.refusal, answer.headers["Allow"]) == ((405, "method_not_allowed"), "POST")


async def test_bytes_that_are_not_text_in_a_header_are_refused(api):
    host, port = api.url.removeprefix("http://").split(":")
    reader, writer = await asyncio.open_connection(host, port)
    writer.write(b"GET /v1/me HTTP/1.0\r\nAuthorization: Bearer \xff\xfe\r\n\r\n")
    assert json.loads((await reader.read()).partition(b"\r\n\r\n")[2])["code"] == "invalid_token"
    writer.close()


async def test_names_are_text_and_stay_text(api):
    for name in ("", "   ", "x" * 41, "a\nb", "a\u202eb", "\u200d"):
        assert await api.refusal("POST", "/v1/players", {"name": name}) == (422, "invalid_name")
    for name in ("Zoë", "李", "👩‍🚀", "<script>'; DROP TABLE players;--"):
        assert (await (await api.sign_up(f" {name} ")).get("/v1/me"))["name"] == name
