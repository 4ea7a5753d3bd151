"""heroes through a real server, played by clients that know only what the view lists."""

import json

import pytest

from flipledger.audit.bundles import verify
from flipledger.audit.tlog.notes import Verifier
from flipledger.engine.heroes import Heroes
from flipledger.engine.terms import as_json
from tests.support.client import eventually, own_prompt
from tests.support.heroes import RULES, stack_the_deal
from tests.support.samples import sample
from tests.support.service import OPERATOR

JOIN = {"game": "heroes"}
PASS = {"type": "pass"}


def play(card, face="up"):
    return {"type": "play", "card": card, "face": face}


async def move(player, match, action=None):
    """By default the first of the choices, which plays face down and reveals whenever it can."""
    match = await player.read(match)
    action = action or match["view"]["choices"][0]["action"]
    command = {"prompt": own_prompt(match)["id"], "action": action}
    return await player.post(f"/v1/matches/{match['id']}/commands", command)


async def assert_verifies(api, player, match):
    bundle = await player.get(f"/v1/matches/{match['id']}/bundle")
    key = Verifier.parse((await api.get("/v1/audit/key"))["key"])
    assert match["status"] == "settled"
    assert verify(bundle, [key]).receipt.head == match["head"]


def clock(match):
    """Who is asked what, and the milliseconds that they have left."""
    (prompt,) = match["prompts"]
    return prompt["seat"], prompt["kind"], prompt["deadline_ms"] - match["now_ms"]


def cards_in(*documents):
    text = json.dumps(documents)
    return {card.id for card in RULES.cards.cards if card.id in text or card.name in text}


@pytest.fixture
async def challenged(ada, bo, monkeypatch):
    """Ada's turn in a challenge, after she has laid a Hidden and Bo a Reveal that cancels."""
    stack_the_deal(monkeypatch, "brisa-stowaway aurel-bellringer", "aurel-sentry")
    match_id = await ada.challenge(bo, **JOIN)
    await bo.read(match_id)
    await move(ada, match_id, play("brisa-stowaway", "down"))
    await move(ada, match_id, PASS)
    await move(bo, match_id, play("aurel-sentry", "down"))
    await move(bo, match_id, PASS)
    await move(ada, match_id, PASS)
    return match_id


async def test_a_match_from_the_queue_is_settled_verifies_and_moves_the_board(
    api, ada, bo, monkeypatch
):
    stack_the_deal(monkeypatch)
    await ada.post("/v1/queue", JOIN)
    match_id = (await bo.post("/v1/queue", JOIN))["match_id"]
    players = {(match := await it.read(match_id))["seat"]: it for it in (ada, bo)}
    while match["status"] == "playing":
        match = await move(players[match["prompts"][0]["seat"]], match)
    match = await ada.ended(match)
    await assert_verifies(api, ada, match)
    (winner,), scores = match["result"]["winners"], match["view"]["scores"]
    assert max(scores[winner].values()) > max(scores[1 - winner].values())
    assert (match["result"]["reason"], match["result"]["transfers"]) == ("best_element", [])
    board = (await api.get("/v1/leaderboards/heroes"))["entries"]
    assert [(it["player_id"], it["rating"]) for it in board] == [
        (players[winner].id, 1216),
        (players[1 - winner].id, 1184),
    ]

    turned = [it for it in await api.events(match) if it["type"] == "turned"]
    monitors = (await api.get("/v1/fairness"))["monitors"]
    counts = {it["samples"] for it in monitors if it["name"] == "judge_suit"}
    assert counts == {len(turned)} != {0}


async def test_the_python_client_plays_the_ai_in_its_own_types_and_audits_the_match(connect, api):
    table = await (await connect(api, "Ada")).game(Heroes).play_ai()
    async for turn in table.turns():
        await turn.act(turn.view.choices[-1].action)
    assert (await table.finish()).unchecked == set()
    assert (table.match.rules_version, table.match.view.to_move) == (2, None)
    assert (await api.get("/v1/leaderboards/heroes"))["entries"] == []


async def test_nobody_else_is_sent_a_hand_a_deck_or_a_face_down_card(api, ada, bo, challenged):
    socket = await api.socket()
    await socket.ask("watch", match_id=challenged)
    played = await move(ada, challenged, play("aurel-bellringer"))
    await socket.update(lambda match: match["seq"] == played["seq"])

    async def shown_to(caller):
        past = [f"/v1/matches/{challenged}?at={seq}" for seq in range(1, played["seq"] + 1)]
        return cards_in([await caller.get(it) for it in past], await caller.events(challenged))

    assert await shown_to(api) == cards_in(socket.events) == {"aurel-bellringer"}
    for player, laid in ((ada, "brisa-stowaway"), (bo, "aurel-sentry")):
        hand = (await player.read(challenged))["view"]["hand"]
        assert await shown_to(player) == {"aurel-bellringer", laid, *hand}
    assert (await bo.read(challenged))["view"]["choices"] == []


async def test_a_match_resumes_on_another_node_in_the_middle_of_a_window(
    service, ada, bo, challenged
):
    await move(ada, challenged, play("aurel-bellringer"))
    await move(ada, challenged, PASS)
    before = await bo.read(challenged)
    bo = bo.on(await service.start_node())
    resume = (await bo.get("/v1/me"))["games"]["heroes"]["resume"]
    assert resume == {"match_id": challenged, "reason": "continue"}
    assert await bo.read(challenged) == before
    assert [it["label"] for it in before["view"]["choices"]] == ["Reveal Aurel the Sentry", "Pass"]
    await move(bo, challenged)
    await move(ada, challenged, PASS)
    assert [it["card"] for it in await bo.events(challenged) if it["type"] == "cancelled"] == [
        "aurel-bellringer"
    ]


async def test_the_keeper_passes_after_10_seconds_and_plays_after_45(
    service, api, ada, bo, challenged
):
    async def run_out(seconds):
        """With nobody looking. Returns what the Keeper did first."""
        before = len(await service.records(challenged))
        await service.advance(seconds)

        async def later_records():
            return (await service.records(challenged))[before:]

        (record,) = await eventually(later_records)
        timed_out, done, *_ = record["events"]
        assert (timed_out["type"], done["by"]) == ("timed_out", "keeper")
        return done["seat"], done["type"]

    await move(ada, challenged, play("aurel-bellringer"))
    assert clock(await move(ada, challenged, PASS)) == (1, "window", 10_000)
    assert await run_out(10) == (1, "passed")
    match = await api.read(challenged)
    assert (clock(match), match["seats"][1]["auto_played"]) == ((1, "turn", 45_000), False)
    assert await run_out(45) == (1, "played")
    match = await api.read(challenged)
    assert (match["seats"][1]["auto_played"], match["seats"][1]["away"]) == (True, False)
    assert await run_out(10) == (1, "passed")
    assert not (await api.read(challenged))["seats"][1]["away"]
    await bo.hand_over(challenged)
    await assert_verifies(api, ada, await ada.ended(await ada.hand_over(challenged)))


async def test_bad_options_and_illegal_actions_are_refused(service, ada, monkeypatch):
    keeps = JOIN | {"options": {"stakes": "keeps"}}
    assert await ada.refusal("POST", "/v1/matches", keeps) == (422, "invalid_options")
    stack_the_deal(monkeypatch, "cato-champion aurel-bellringer")
    match = await ada.post("/v1/matches", JOIN)
    for action, refused in [
        (play("cato-champion"), (422, "illegal_play")),
        (play("aurel-bellringer", "down"), (422, "illegal_play")),
        (play("no-such-card"), (422, "card_not_held")),
        ({"type": "name_result", "suit": "cups"}, (422, "invalid_action")),
        (PASS, (409, "wrong_phase")),
    ]:
        command = {"prompt": own_prompt(match)["id"], "action": action}
        assert await ada.refusal("POST", f"/v1/matches/{match['id']}/commands", command) == refused
    assert await service.inputs(match["id"]) == ["start"]


async def test_the_game_is_listed_with_its_rules_page_and_its_cards(api):
    assert {"id": "heroes", "rules_version": 2} in (await api.get("/v1/games"))["games"]
    assert "turn clock runs out three times" in (await api.get("/v1/games/heroes/rules"))["text"]
    assert "windows included" in (await api.get("/v1/games/heroes/rules/1"))["text"]
    cards = {it["id"]: it for it in (await api.get("/v1/games/heroes/cards"))["cards"]}
    example = json.loads(sample("docs/games/heroes.md", '"judge_suits"'))
    assert example.items() <= cards[example["id"]].items()


async def test_a_studios_set_is_published_and_played(api, ada):
    cards = [it | {"id": f"new-{it['id']}", "text": "Lies."} for it in as_json(RULES.cards.cards)]
    await api.bearing(OPERATOR).post("/v1/operator/card_sets", JOIN | {"set": {"cards": cards}})
    served = (await api.get("/v1/games/heroes/cards"))["cards"]
    assert [it["text"] for it in served] == [it.text for it in RULES.cards.cards]
    match = await ada.post("/v1/matches", JOIN)
    assert all(it.startswith("new-") for it in match["view"]["hand"])
    await assert_verifies(api, ada, await ada.ended(await ada.hand_over(match)))
