"""Tournaments, from their terms to their prizes. Each that is played is audited too."""

import asyncio

import pytest

from flipledger.audit.competitions import pairings as rules
from tests.support.battler import STARTER
from tests.support.client import KEEPS, join, play_out
from tests.support.competitions import SHARDS, Cup, awaiting, prize, prizes_paid, sign_up
from tests.support.service import OPERATOR
from tests.support.world import audit, findings, remarks

TOURNAMENTS = "/v1/operator/tournaments"


@pytest.fixture
def operator(api):
    return api.bearing(OPERATOR)


@pytest.fixture
def passes(api, tmp_path):
    async def check():
        report = await audit(api, tmp_path)
        assert findings(report) == []
        return report

    return check


def places(tournament):
    return {row["player_id"]: row["place"] for row in tournament["standings"]}


@pytest.mark.parametrize(("form", "size", "rounds"), [("swiss", 7, 3), ("knockout", 5, 3)])
async def test_a_tournament_is_played_out_on_two_nodes_and_each_prize_is_paid_once(
    service, api, passes, form, size, rounds
):
    await service.start_node()
    players, card = (
        await sign_up(api, size),
        (await api.get("/v1/games/trio/cards"))["cards"][0]["id"],
    )
    prizes = [prize(1, cards=[card, card], money=SHARDS), prize(2, 3)]
    cup = await Cup.announce(
        service, api, players, format=form, prizes=prizes, options={"rated": True}
    )
    await cup.start()
    ended = await cup.play_out()

    assert (len(ended["rounds"]), ended["round_count"], ended["players"]) == (rounds, rounds, size)
    winners = {player: place for player, place in places(ended).items() if place <= 3}
    assert await prizes_paid(service, api) == winners
    paid = await service.db.fetch("SELECT player_id FROM payments WHERE cause = 'prize'")
    assert sorted(row[0] for row in paid) == sorted(winners)
    champion = ended["standings"][0]
    (won,) = (await api.get(f"/v1/players/{champion['player_id']}/prizes"))["prizes"]
    assert (won["name"], won["cards"], champion["won_prize"]) == ("Cup", [card, card], True)
    last = ended["standings"][-1]["player_id"]
    short = await cup.players[last].get(f"{cup.path}?top=1")
    assert [row["player_id"] for row in short["standings"]] == [champion["player_id"], last]
    await passes()


async def test_bad_terms_are_refused_by_name(service, operator):
    usual = {"game": "trio", "name": "Cup", "format": "swiss", "starts_ms": service.now_ms + 1}
    for terms, code, cause in [
        ({"rounds": 21}, "too_many_rounds", "at most 20"),
        ({"rounds": 4, "max_players": 4}, "too_many_rounds", "at most 3"),
        ({"starts_ms": service.now_ms // 1000}, "invalid_body", "starts_ms"),
        ({"format": "league"}, "invalid_body", "format"),
        ({"game": "singularity", "options": {"seats": 3}}, "invalid_options", "2 seats"),
        ({"game": "battler", "options": KEEPS}, "invalid_options", "Keeps"),
        ({"prizes": [prize(1, cards=["unicorn"])]}, "unknown_card", "'unicorn'"),
        ({"prizes": [prize(1, money=SHARDS | {"currency": "gold"})]}, "unknown_currency", "'gold'"),
        ({"prizes": [prize(1, money=SHARDS | {"amount": -1})]}, "invalid_body", "amount"),
        ({"prizes": [prize(1, cards=[])]}, "invalid_body", "or both"),
        ({"prizes": [prize(3, 2)]}, "invalid_body", "from_place"),
        ({"prizes": [prize(1, 3), prize(3, 4)]}, "invalid_body", "place 3"),
    ]:
        answer = await operator.send("POST", TOURNAMENTS, usual | terms)
        assert (answer.refusal, cause in answer.json["detail"]) == ((422, code), True), answer.text


async def test_entries_are_checked_limited_and_closed_at_the_start(service, api, passes):
    ada, bo, cy, di = await sign_up(api, 4)
    cup = await Cup.announce(service, api, [], game="battler", rounds=1)
    cup.players, entry = {it.id: it for it in (ada, bo)}, f"{cup.path}/entry"
    deck = list(reversed(STARTER))
    assert await ada.refusal("POST", entry, {"entry": {"deck": deck[1:]}}) == (422, "deck_size")
    assert await ada.refusal("GET", entry) == (404, "unknown_entrant")
    news = asyncio.create_task(api.get(f"{cup.path}?version=0&wait_s=30"))
    assert (await ada.send("POST", entry)).status == 201
    assert (await news)["players"] == 1
    assert (await ada.send("POST", entry, {"entry": {"deck": deck}})).status == 200
    await cy.post(entry)
    assert await bo.refusal("POST", entry) == (409, "tournament_full")
    for _ in range(2):
        await cy.delete(entry)
    await bo.post(entry)
    assert "deck" not in str(await api.get(cup.path))

    (pairing,) = await cup.start()
    assert await di.refusal("POST", entry) == (409, "entries_closed")
    assert (await ada.get(entry))["challenge_id"] == pairing["challenge_id"]
    match_id = await cup.accept(pairing)
    seats = (await service.records(match_id))[0]["input"]["seats"]
    assert [it["entry"]["deck"] for it in seats if it["player"] == ada.id] == [deck]
    assert (await ada.read(match_id))["reference"] == cup.id
    await passes()


async def test_no_shows_withdrawals_and_suspensions_leave_byes_and_win_nothing(
    service, api, operator, passes
):
    *players, barred = await sign_up(api, 9)
    cup = await Cup.announce(service, api, [*players, barred], prizes=[prize(1, 8)])
    await operator.post(f"/v1/operator/players/{barred.id}/suspend")
    neither, one, withdrawing, refusing = await cup.start()
    await cup.accept(one, 1)
    await cup.players[withdrawing["players"][0]].delete(f"{cup.path}/entry")
    refuser = cup.players[refusing["players"][1]]
    await refuser.post(f"/v1/challenges/{refusing['challenge_id']}/decline")
    await cup.let_time_run_out()

    bye, semi_final = await cup.pairings(2)
    first = await cup.pairings(1)
    assert [(it["points"], it["why_forfeited"]) for it in first] == [
        ([0, 0], "no_show"),
        ([0, 2], "no_show"),
        ([0, 2], "declined"),
        ([2, 0], "declined"),
    ]
    assert (bye["players"], bye["challenge_id"]) == (one["players"][1:], None)
    await operator.post(f"/v1/operator/players/{bye['players'][0]}/suspend")
    await api.ended(await cup.accept(semi_final))
    while (it := await cup.until(awaiting))["round"] == 2:
        await api.ended(await cup.accept(*awaiting(it)))
    await cup.let_time_run_out()
    ended = await cup.finished()
    assert sorted(places(ended).values()) == [2, 2, 3, 5, 5, 5, 5, 5]
    assert set(await prizes_paid(service, api)) == set(semi_final["players"])
    assert len(remarks(await passes(), "forfeit")) == 7
    assert neither["players"][0] in places(ended)


async def test_one_who_hands_over_or_never_comes_loses_whatever_the_keeper_does(
    service, api, passes
):
    cup = await Cup.announce(
        service, api, await sign_up(api, 4), game="battler", format="swiss", rounds=1
    )
    handing, leaving = await cup.start()
    for pairing in handing, leaving:
        match_id = await cup.accept(pairing)
        gone, stayer = (cup.players[player] for player in pairing["players"])
        if pairing is handing:
            await gone.hand_over(match_id)
        else:
            await stayer.line_up(match_id)
            await service.advance(601)
        await stayer.play(match_id)
    ended = await cup.finished()
    for pairing in ended["rounds"][0]["pairings"]:
        assert (pairing["points"], pairing["why_forfeited"]) == ([0, 2], "deserted")
        assert len(pairing["match_ids"]) == 1
    await passes()


async def test_a_pairing_waits_out_a_quarantine_and_a_void_is_played_again(
    service, api, operator, ada, bo, passes
):
    cup = await Cup.announce(service, api, [ada, bo], game="battler", format="swiss")
    (pairing,) = await cup.start()
    broken = await cup.accept(pairing)
    await service.tamper("UPDATE records SET hash = '' WHERE match_id = $1", broken)
    api.node.cache.clear()
    assert (await api.read(broken))["status"] == "quarantined"
    await cup.let_time_run_out()
    await api.node.director.advance_all()
    assert (await cup.pairings(1))[0]["points"] is None

    await operator.post(f"/v1/operator/matches/{broken}/void", {"reason": "Damaged"})
    (again,) = awaiting(await cup.until(awaiting))
    assert (again["results"], again["match_ids"]) == (["void"], [broken])
    await play_out(await cup.accept(again), ada, bo)
    assert sum((await cup.finished())["rounds"][0]["pairings"][0]["points"]) == 2
    await passes()


async def test_a_drawn_knockout_match_is_played_again_and_then_goes_to_the_better_seed(
    service, api, ada, bo, monkeypatch
):
    monkeypatch.setattr("flipledger.service.competitions.director.result_of", lambda _: "draw")
    cup = await Cup.announce(service, api, [ada, bo])
    await cup.start()
    ended = await cup.play_out()
    (final,) = ended["rounds"][0]["pairings"]
    assert (len(set(final["match_ids"])), final["points"]) == (rules.MAX_MATCHES, [2, 0])
    assert [(row["place"], row["seed"]) for row in ended["standings"]] == [(1, 1), (2, 2)]


async def test_a_player_who_is_busy_or_owes_a_replay_has_the_time_to_show_up_to_be_free(
    service, api, ada, bo
):
    await ada.send("PUT", f"/v1/me/blocks/{bo.id}")
    cup = await Cup.announce(service, api, [ada, bo], game="battler")
    other = await ada.against_ai()
    (pairing,) = await cup.start()
    accept = f"/v1/challenges/{pairing['challenge_id']}/accept"
    assert await ada.refusal("POST", accept, join()) == (409, "match_open")
    await ada.hand_over(other)
    await ada.ended(other)
    assert await ada.refusal("POST", accept, join()) == (409, "replay_pending")
    await ada.watched(other)
    assert await cup.accept(pairing)


async def test_cancelling_closes_the_challenges_lets_matches_end_and_pays_nothing(
    service, api, operator, passes
):
    players = await sign_up(api, 4)
    lonely = await Cup.announce(service, api, players[:1])
    cup = await Cup.announce(
        service, api, players, game="battler", prizes=[prize(1, cards=STARTER[:1])]
    )
    playing, waiting = await cup.start()
    await lonely.until(lambda it: it["status"] == "cancelled")
    match_id, challenge = await cup.accept(playing), f"/challenges/{waiting['challenge_id']}"
    assert await operator.refusal("DELETE", f"/v1/operator{challenge}") == (
        403,
        "not_your_challenge",
    )
    for _ in range(2):
        assert (await operator.delete(f"{TOURNAMENTS}/{cup.id}"))["status"] == "cancelled"
    assert (await api.get(f"/v1{challenge}"))["status"] == "cancelled"
    await play_out(match_id, *(cup.players[it] for it in playing["players"]))
    assert await players[0].refusal("DELETE", f"{cup.path}/entry") == (409, "tournament_over")
    assert await prizes_paid(service, api) == {}
    assert len(remarks(await passes(), "cancelled")) == 2


async def test_one_who_sat_down_early_keeps_the_seat_in_a_rated_tournament(service, api, ada, bo):
    cup = await Cup.announce(service, api, [ada, bo], game="battler", options={"rated": True})
    (pairing,) = await cup.start()
    await cup.accept(pairing, 0)
    await service.advance(58)
    assert await cup.accept(pairing, 1)


async def test_a_champion_whose_rivals_never_came_is_paid(service, api, passes):
    cup = await Cup.announce(service, api, await sign_up(api, 3), prizes=[prize(1, 3)])
    bye, _ = await cup.start()
    await cup.let_time_run_out()
    await cup.finished()
    assert await prizes_paid(service, api) == {bye["players"][0]: 1}
    await passes()


@pytest.mark.parametrize("step", ["cancelled", "withdrawn"])
async def test_no_match_follows_a_cancellation_or_withdrawal_just_after_an_outage(
    service, api, operator, ada, bo, step
):
    cup = await Cup.announce(service, api, [ada, bo])
    (pairing,) = await cup.start()
    async with service.unnoticed_outage(61):
        if step == "cancelled":
            await operator.delete(f"{TOURNAMENTS}/{cup.id}")
        else:
            await ada.delete(f"{cup.path}/entry")
    challenge = await api.get(f"/v1/challenges/{pairing['challenge_id']}")
    assert challenge["status"] == ("cancelled" if step == "cancelled" else "declined")


async def test_a_recovery_offers_each_pairing_again_and_forfeits_nobody(service, api, tmp_path):
    players = await sign_up(api, 4)
    cup = await Cup.announce(
        service, api, players, game="battler", format="swiss", prizes=[prize(1, cards=STARTER[:1])]
    )
    playing, waiting = await cup.start()
    await cup.accept(playing)
    await cup.accept(waiting, 0)
    await api.stop()
    held = await service.start_node(maintenance="on")
    await held.bearing(OPERATOR).post("/v1/operator/recover")
    await held.stop()

    cup.api = api = await service.start_node()
    cup.players = {it.id: it.on(api) for it in players}
    lost = {playing["challenge_id"], waiting["challenge_id"]}
    again = await cup.until(lambda it: len({p["challenge_id"] for p in awaiting(it)} - lost) == 2)
    assert [it["results"] for it in awaiting(again)] == [["void"], []]
    assert all([await cup.accept(pairing) for pairing in awaiting(again)])
    assert findings(await audit(api, tmp_path)) == []
