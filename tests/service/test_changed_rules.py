"""Rules that were edited after their release, and rules that fail in the middle of a step."""

import json

import pytest

from flipledger.engine.battler import Battler
from flipledger.engine.terms import Rejected
from tests.support.client import KEEPS, join, usual_command
from tests.support.service import OPERATOR

STOPPED = 503, "rules_changed"


def edit_the_house(patch):
    """The house draws once more before each choice, so its old choices no longer follow."""
    default = Battler.default

    def edited(self, view, prompt, kind, dice):
        dice.below(2**30)
        return default(self, view, prompt, kind, dice)

    patch.setattr(Battler, "default", edited)


async def test_a_game_whose_rules_were_edited_stops_and_loses_nobody_any_time(
    service, api, ada, bo, monkeypatch
):
    old = await ada.play(await ada.against_ai())
    await ada.play(await ada.against_ai())
    in_play = await ada.challenge(bo, options=KEEPS)
    await ada.read(in_play)
    await api.stop()

    with monkeypatch.context() as patch:
        edit_the_house(patch)
        api = await service.start_node()
        assert 'rules_changed{game="battler"} 1.0' in await api.get("/metrics")
        cy = await api.sign_up()
        for route in "/v1/matches", "/v1/queue", "/v1/challenges":
            assert await cy.refusal("POST", route, join()) == STOPPED
        assert (await cy.against_ai(game="conquer"))["status"] == "playing"
        refused = await api.send("GET", f"/v1/matches/{old['id']}/replay")
        assert refused.refusal == (409, "match_damaged")
        assert "its rules were changed" in refused.json["detail"]
        await service.advance(600)
        assert await ada.on(api).refusal("GET", f"/v1/matches/{in_play}") == STOPPED
        await api.stop()

    match = await ada.on(await service.start_node()).read(in_play)
    assert match["prompts"][0]["deadline_ms"] - match["now_ms"] == 90_000
    assert await service.inputs(in_play) == ["start", "attend", "extend"]


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE records SET body = replace(body, 'stands', 'falls') WHERE seq = 4",
        "DELETE FROM records WHERE seq > 4",
        "UPDATE matches SET seat_seeds = ARRAY[sha256('other'), NULL]",
        "UPDATE matches SET card_set = 'lost'",
    ],
)
async def test_a_damaged_match_says_so_and_stops_no_game(service, api, ada, harm):
    match = await ada.play(await ada.against_ai())
    assert "damage" not in match
    await api.stop()
    await service.tamper(harm)
    ada = ada.on(await service.start_node())
    assert await ada.refusal("GET", f"/v1/matches/{match['id']}/replay") == (409, "match_damaged")
    assert "its log is damaged" in (await ada.read(match))["damage"]
    assert (await ada.against_ai())["status"] == "playing"


async def test_a_match_that_was_copied_under_another_id_stops_no_game(service, api, ada):
    match = await ada.play(await ada.against_ai())
    await api.stop()
    for table, column in ("matches", "id"), ("records", "match_id"), ("receipts", "match_id"):
        await service.tamper(
            f"INSERT INTO {table} SELECT (jsonb_populate_record(it, $1)).* FROM {table} it",
            json.dumps({column: match["id"][:-1] + "z"}),
        )
    assert (await ada.on(await service.start_node()).against_ai())["status"] == "playing"


async def test_a_refusal_from_apply_is_a_refusal_and_leaves_nothing_behind(
    service, ada, monkeypatch
):
    match, apply = await ada.against_ai(), Battler.apply

    def refusing(self, state, seat, action, chance):
        events = apply(self, state, seat, action, chance)
        if getattr(action, "swaps", None) and seat == 0:
            raise Rejected("no_swaps", "not today")
        return events

    monkeypatch.setattr(Battler, "apply", refusing)
    swap = usual_command(match) | {"action": {"type": "switch", "swaps": [[2, 8]]}}
    for _ in range(2):
        assert await ada.refusal("POST", f"/v1/matches/{match['id']}/commands", swap) == (
            422,
            "no_swaps",
        )
    assert await ada.read(match) == match
    assert (await ada.play(match))["status"] == "settled"


async def test_a_refusal_of_the_houses_own_move_quarantines_the_match(service, ada, monkeypatch):
    match = await ada.against_ai()

    def refusing(*_):
        raise Rejected("no_idea", "the house cannot choose")

    default = Battler.default
    monkeypatch.setattr(
        Battler, "default", lambda *it: (refusing if it[3] == "human" else default)(*it)
    )
    assert await ada.refusal("POST", f"/v1/matches/{match['id']}/hand_over") == (
        409,
        "match_stopped",
    )
    assert await service.inputs(match["id"]) == ["start"]


async def test_an_operator_can_go_on_when_matches_were_played_under_both_rules(
    service, api, ada, monkeypatch
):
    before = await ada.play(await ada.against_ai())
    edit_the_house(monkeypatch)
    await ada.play(await ada.against_ai())
    other = await service.start_node()
    assert await ada.on(other).refusal("POST", "/v1/matches", join()) == STOPPED
    await api.bearing(OPERATOR).post("/v1/operator/games/battler/accept_rules")
    await other.node.changed_rules.refresh()
    for node in other, await service.start_node():
        assert "its rules were changed" in (await node.read(before))["damage"]
        assert (await ada.on(node).play(await ada.on(node).against_ai()))["status"] == "settled"
