"""A service that offers only some of the installed games."""

import asyncio

import pytest

from flipledger.service.settings import CannotStart, Settings
from tests.support.client import play_out
from tests.support.service import OPERATOR
from tests.support.world import audit, findings

BATTLER, TRIO = {"game": "battler"}, {"game": "trio"}


async def test_nothing_begins_in_a_game_that_is_not_on_offer(service):
    api = await service.start_node(games="heroes,conquer")
    ada, listed = await api.sign_up(), await api.get("/v1/games")
    assert [game["id"] for game in listed["games"]] == ["conquer", "heroes"]
    assert listed["not_offered"] == ["battler", "singularity", "trio"]
    assert list((await ada.get("/v1/me"))["games"]) == ["conquer", "heroes"]
    assert (await ada.get("/v1/me/collection/trio"))["copies"] == []
    gift = {"player_id": ada.id, "game": "trio", "currency": "coins", "amount": 1}
    for caller, method, path, body, status in (
        (ada, "POST", "/v1/matches", TRIO, 422),
        (ada, "POST", "/v1/matches", {"game": "chess"}, 422),
        (ada, "POST", "/v1/queue", TRIO, 422),
        (ada, "POST", "/v1/challenges", TRIO, 422),
        (ada, "PUT", "/v1/me/entry/trio", {"entry": None}, 422),
        (ada, "GET", "/v1/games/trio/shop", None, 404),
        (ada, "POST", "/v1/games/trio/draws", {"offer": "daily"}, 404),
        (ada, "POST", "/v1/games/trio/exchange", {"currency": "shards", "amount": 1}, 404),
        (api.bearing(OPERATOR), "POST", "/v1/operator/credits", gift, 422),
    ):
        answer = await caller.send(method, path, body)
        assert answer.refusal == (status, "unknown_game"), path
        assert answer.json["detail"].endswith("try heroes, conquer")
    begun = await service.db.fetch("SELECT game FROM careers UNION SELECT game FROM copies")
    assert {row["game"] for row in begun} == {"conquer", "heroes"}


async def test_a_game_leaves_the_offer_and_another_joins_it_and_nothing_is_lost(service, tmp_path):
    before = await service.start_node(games="battler")
    ada, bo, cy, di = [await before.sign_up(name) for name in ("Ada", "Bo", "Cy", "Di")]
    left_open = await ada.challenge(bo, options={"rated": True})
    invitation = await cy.post("/v1/challenges", BATTLER)
    copies = await ada.copies()
    await before.stop()

    api = await service.start_node(games="trio")
    ada, bo, di = ada.on(api), bo.on(api), di.on(api)
    assert (await ada.standing())["resume"]["match_id"] == left_open
    await play_out(left_open, ada, bo)
    assert (await ada.ended(left_open))["status"] == "settled"
    assert (await ada.get(f"/v1/matches/{left_open}/replay"))["frames"]
    assert await ada.copies() == copies
    for player, path in (
        (ada, f"/v1/matches/{left_open}/rematch"),
        (di, f"/v1/challenges/{invitation['id']}/accept"),
    ):
        assert await player.refusal("POST", path, BATTLER) == (422, "unknown_game")

    starters = await api.get("/v1/games/trio/cards")
    owned = (await ada.get("/v1/me/collection/trio"))["copies"]
    wanted = starters["starter_deck"] + starters["starter_extras"]
    assert sorted(copy["card"] for copy in owned) == sorted(wanted) != []
    assert (await bo.ended(await bo.post("/v1/matches", TRIO)))["status"] == "settled"
    assert findings(await audit(api, tmp_path / "state")) == []

    # The audit still reads the boards of a game that is not on offer.
    await service.db.execute("UPDATE careers SET rating = rating + 1 WHERE game = 'battler'")
    found = findings(await audit(api, tmp_path / "state", token=None))
    assert sorted(it.partition(":")[0] for it in found) == sorted(
        f"board battler {player.id}" for player in (ada, bo)
    )


async def test_a_node_does_not_pair_the_queue_of_a_game_that_it_does_not_offer(service):
    before = await service.start_node()
    before.node.matchmaker._deal_if_unchanged = lambda *_: asyncio.sleep(0)
    players = [await before.sign_up(), await before.sign_up()]
    for player in players:
        await player.queue()
    await before.stop()
    for games, status in ("trio", "waiting"), ("battler", "matched"):
        api = await service.start_node(games=games)
        await api.node.matchmaker.pair_queue()
        assert (await players[0].on(api).get("/v1/queue/battler"))["status"] == status


@pytest.mark.parametrize(
    ("given", "offered"),
    [
        ({}, ("battler", "conquer", "heroes", "singularity", "trio")),
        ({"games": "trio, heroes,trio"}, ("trio", "heroes")),
        ({"games": "trio,conquer,heroes", "first_game": "heroes"}, ("heroes", "trio", "conquer")),
    ],
)
def test_the_first_game_comes_first_and_the_rest_keep_their_order(given, offered):
    assert Settings(**given).offered_games() == offered


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"games": "trio,chess"}, "no game is called 'chess'; try battler, conquer, heroes, sing"),
        ({"games": " , "}, "games is empty"),
        ({"games": "trio", "first_game": "battler"}, "'battler' is not on offer; try trio$"),
        ({"site_name": " "}, "site_name must be one line"),
        ({"site_name": "Two\nlines"}, "site_name must be one line"),
        ({"site_name": "x" * 61}, "of 1 to 60 characters"),
    ],
)
def test_a_mistake_in_the_games_or_the_name_is_refused(given, why):
    with pytest.raises(CannotStart, match=why):
        Settings(**given)
