"""A seat's legal actions, and the match in words."""

import json
from urllib.parse import urlencode

import pytest

from flipledger.client import Refused
from flipledger.engine import Data, Selections
from flipledger.engine.battler import Battler, Switch
from tests.support.hunch import FOR_THREE, RESIGN, Hunch, with_hunch  # noqa: F401

NOTHING = {"prompt": None, "count": 0, "actions": [], "next_field": None, "next_cursor": None}


def at(match, route, **query):
    given = {name: json.dumps(it) if isinstance(it, dict) else it for name, it in query.items()}
    return f"/v1/matches/{match['id']}/{route}?{urlencode(given)}"


async def act(player, match, action):
    prompt = (await player.get(at(match, "legal")))["prompt"]
    return await player.post(at(match, "commands"), {"prompt": prompt, "action": action})


async def unopened(ada, bo):
    """A match that Ada has not looked at, in which she moves first."""
    challenge = await ada.post("/v1/challenges", {"game": "hunch", "seat": 0})
    accepted = await bo.post(f"/v1/challenges/{challenge['id']}/accept", {"game": "hunch"})
    return {"id": accepted["match_id"]}


def texts(lines):
    return ["".join(span["text"] for span in line["words"]) for line in lines]


async def test_pages_hold_every_action_once_and_a_cursor_lasts_as_long_as_its_list(ada):
    match = await ada.post("/v1/matches", FOR_THREE)
    pages = [await ada.get(at(match, "legal", limit=5))]
    while cursor := pages[-1]["next_cursor"]:
        pages.append(await ada.get(at(match, "legal", limit=5, cursor=cursor)))
    guesses = [{"type": "guess", "target": to, "card": it} for to in (1, 2) for it in range(1, 7)]
    assert [action for page in pages for action in page["actions"]] == [*guesses, RESIGN]
    assert [(it["prompt"], it["count"], it["next_field"]) for it in pages] == [(1, 13, None)] * 3
    cursor, stale = pages[0]["next_cursor"], (409, "stale_cursor")
    assert await ada.refusal("GET", at(match, "legal", cursor=cursor, partial=RESIGN)) == stale
    await act(ada, match, guesses[0])
    assert await ada.refusal("GET", at(match, "legal", cursor=cursor)) == stale
    assert await ada.refusal("GET", at(match, "legal", prompt=1)) == (409, "prompt_expired")


async def test_a_partial_action_is_narrowed_or_refused_with_its_cause(ada):
    match = await ada.post("/v1/matches", FOR_THREE)
    page = await ada.get(at(match, "legal", partial={"card": 4}))
    assert (page["count"], page["next_field"]["name"]) == (2, "target")
    assert [it["partial"] for it in page["next_field"]["choices"]] == page["actions"]
    for partial, code, cause in [
        ("{", "invalid_query", "not JSON"),
        ("[]", "invalid_query", "a JSON object"),
        ({"crad": 4}, "illegal_partial", "'crad' as 4"),
        ({"target": True}, "illegal_partial", "'target' as true"),
        ({"target": 10**40}, "illegal_partial", "'target' as 1000"),
        ('{"target": 1e999}', "illegal_partial", "'target'"),
        ({"target": {"starts_with": []}}, "illegal_partial", "'target' as {"),
        ({"type": "resign", "card": 4}, "illegal_partial", "'card' as 4, together with"),
    ]:
        for route in "legal", "scene":
            answer = await ada.send("GET", at(match, route, partial=partial))
            assert answer.refusal == (422, code)
            assert cause in answer.json["detail"]


async def test_counts_stop_where_json_readers_would_round_them(ada, monkeypatch):
    class Lay(Data, frozen=True, tag="lay"):
        cards: tuple[int, ...]

    cards = [number for number in range(12) for _ in range(1 + number % 6)]
    every_order = Selections(Lay(()), "cards", cards, least=len(cards), ordered=True)
    monkeypatch.setattr(Hunch, "legal_actions", lambda *_: every_order)
    match = await ada.post("/v1/matches", FOR_THREE)
    page = await ada.get(at(match, "legal", partial={}, limit=2))
    assert {page["count"], *(it["count"] for it in page["next_field"]["choices"])} == {2**53 - 1}
    assert page["actions"][0]["cards"] == cards
    assert page["next_cursor"]


async def test_only_a_seat_with_an_open_prompt_has_actions(api, ada, bo):
    match, stranger = await unopened(ada, bo), await api.sign_up("Cy")
    assert await api.refusal("GET", at(match, "legal")) == (401, "token_required")
    assert await stranger.refusal("GET", at(match, "legal")) == (403, "not_your_match")
    assert await bo.get(at(match, "legal", partial=RESIGN)) == NOTHING
    await act(ada, match, RESIGN)
    assert await ada.get(at(match, "legal")) == NOTHING


async def test_nothing_is_shown_until_the_seats_clock_runs(service, api, ada, bo):
    match = await unopened(ada, bo)
    for viewer in ada, api:
        scene = await viewer.get(at(match, "scene", partial={"target": 0}))
        assert (scene["seq"], scene["lines"], scene["menu"]) == (0, [], None)
        assert [panel["rows"] for panel in scene["panels"]] == [[], []]
    assert await ada.refusal("GET", at(match, "legal", partial="{")) == (422, "invalid_query")
    assert await service.inputs(match["id"]) == ["start"]
    assert (await ada.get(at(match, "legal")))["count"] == 7
    assert await service.inputs(match["id"]) == ["start", "attend"]


async def test_each_viewer_is_told_only_their_own_secrets_in_play_and_in_a_replay(api, ada, bo):
    match = await unopened(ada, bo)
    hands = [", ".join(map(str, (await it.read(match))["view"]["hand"])) for it in (ada, bo)]
    deals = {
        ada: [f"Ada is dealt {hands[0]}.", "Bo is dealt a hand."],
        bo: ["Ada is dealt a hand.", f"Bo is dealt {hands[1]}."],
        api: ["Ada is dealt a hand.", "Bo is dealt a hand."],
    }
    assert await api.refusal("GET", at(match, "scenes")) == (409, "match_not_over")
    for viewer, deal in deals.items():
        scene = await viewer.get(at(match, "scene"))
        assert texts(scene["lines"])[:2] == deal
        assert (scene["menu"] is None) == (viewer is not ada)
        assert (scene["panels"][-1]["kind"] == "hand") == (viewer is not api)
    await act(ada, match, RESIGN)
    news = await api.get(at(match, "scene", after=3))
    assert texts(news["lines"]) == ["Ada gives up.", "Play is over."]
    for viewer, deal in deals.items():
        first = await viewer.get(at(match, "scenes", limit=3))
        rest = await viewer.get(at(match, "scenes", cursor=first["next_cursor"]))
        assert texts(first["scenes"][0]["lines"]) == deal
        assert ([it["lines"] for it in rest["scenes"]], rest["next_cursor"]) == (
            [news["lines"]],
            None,
        )


async def test_a_scene_does_not_bring_back_a_player_who_is_away(service, api, ada, bo):
    match = await unopened(ada, bo)
    await ada.read(match), await bo.read(match)
    await service.advance(61)
    assert "Ada runs out of time." in texts((await ada.get(at(match, "scene")))["lines"])
    assert (await api.read(match))["seats"][0]["away"]


async def test_rules_that_list_no_actions_say_so_and_are_still_shown(api, ada):
    games = "unlisted", "hunch", "trio"
    setups = [await api.get(f"/v1/games/{game}/setup") for game in games]
    assert [it["playable"] for it in setups] == [False, True, True]
    match = await ada.post("/v1/matches", FOR_THREE | {"game": "unlisted"})
    assert await ada.refusal("GET", at(match, "legal")) == (409, "no_legal_actions")
    scene = await ada.get(at(match, "scene"))
    assert scene["menu"]["choices"] == []
    assert [it["title"] for it in scene["panels"]] == [
        *("Ada", "AI rival 2", "AI rival 3", "Your hand")
    ]


async def test_the_python_clients_turn_lists_typed_actions_for_its_own_prompt(api, connect):
    table = await (await connect(api, "Ada")).game(Battler).play_ai()
    turn = table.turn
    first = await turn.legal(limit=1)
    assert (first.count, first.actions) == (358, [Switch(())])
    assert (await turn.legal(cursor=first.next_cursor)).actions[0] == Switch(((0, 7),))
    await turn.act(first.actions[0])
    with pytest.raises(Refused, match="not your open prompt"):
        await turn.legal()
    begun = await table.turn.legal({"line": {"starts_with": [6, 5, 4, 3, 2]}})
    assert [it.value for it in begun.next_field.choices] == [0, 1]
    assert (await table.turn.act(begun.actions[-1])).view.line == (6, 5, 4, 3, 2, 1, 0)
