"""Throwaway guests cannot make one account rich, and the operator sees who tried."""

import pytest

from flipledger.audit.bundles import verify
from flipledger.engine.battler import Battler
from tests.support.client import KEEPS, join
from tests.support.service import OPERATOR, hire
from tests.support.throwing import throw

DAY_S = 86_400
RATED = {"rated": True}
TRIO = {"game": "trio", "options": RATED}
STRONG = ["old-mountain", "king-of-the-wilds", "nobody-at-all"]


@pytest.fixture
async def champion(service, api, ada):
    """Ada, who always beats a starter team. Two honest friends have played before her."""
    await service.give(ada, STRONG, "trio")
    first, second = await api.sign_up(), await api.sign_up()
    await service.give(first, STRONG, "trio")
    await battle(first, second)
    return ada


async def battle(maker, rival):
    return await maker.ended(await maker.challenge(rival, **TRIO))


async def rating(player, game):
    return (await player.get("/v1/me"))["games"][game]["rating"]


async def top_receiver(api, *erased):
    for guest in erased:
        await guest.delete("/v1/me")
    return (await api.bearing(OPERATOR).get("/v1/operator/flows"))["receivers"][0]


async def test_guests_who_lose_for_keeps_give_at_most_a_days_cards(service, api, champion):
    guests, refusals, options = [await api.sign_up() for _ in range(12)], [], KEEPS | RATED
    for guest in guests:
        made = await guest.post("/v1/challenges", join(options=options))
        accept = f"/v1/challenges/{made['id']}/accept", join(options=options)
        if (answer := await champion.send("POST", *accept)).status == 200:
            await throw(answer.json["match_id"], guest, champion)
        else:
            refusals.append(answer.refusal)
    gained = len(await champion.copies()) - 20
    assert 12 <= gained <= 20
    assert set(refusals) == {(409, "gain_limit")}
    assert await champion.refusal("POST", "/v1/challenges", join(options=KEEPS)) == refusals[0]
    assert 0 < (points := await rating(champion, "battler") - 1200) <= 200
    top, givers = await top_receiver(api, *guests), 12 - len(refusals)
    assert (top["player_id"], top["cards"], top["points"]) == (champion.id, gained, points)
    assert (top["givers"], top["erased_givers"]) == (givers, givers)

    stranger = await api.sign_up()
    await stranger.queue(options=KEEPS)
    await throw((await champion.queue(options=KEEPS))["match_id"], stranger, champion)
    assert len(await champion.copies()) > 20 + gained
    assert (await top_receiver(api))["gifts_in_queue"] == 1
    await service.advance(DAY_S)
    assert await champion.challenge(await api.sign_up(), options=KEEPS)


async def test_friends_who_win_cards_back_from_each_other_play_on(service):
    api = await service.start_node(gained_copies_per_day=8)
    ada, bo, cy = [await api.sign_up() for _ in range(3)]
    for player in ada, bo, cy:
        await service.give(player, [copy["card"] for copy in await player.copies()] * 3)
    for loser, winner in [(ada, bo), (bo, ada)] * 2 + [(bo, ada), (ada, cy), (bo, ada)]:
        match = await throw(await loser.challenge(winner, options=KEEPS), loser, winner)
        assert len(match["result"]["transfers"]) == 4
    # What she lost to Cy makes no room for more from Bo.
    assert await ada.refusal("POST", "/v1/challenges", join(options=KEEPS)) == (409, "gain_limit")


async def test_claims_from_others_drops_stop_at_a_days_cards(api, champion):
    async def claim_all(caller):
        drop = await caller.post("/v1/games/trio/draws", {"offer": "drop"})
        claim = f"/v1/draws/{drop['id']}/claim"
        return [await champion.send("POST", claim, {"index": it}) for it in (0, 1, 2, 2)]

    async def owned():
        return len((await champion.get("/v1/me/collection/trio"))["copies"])

    before, guests = await owned(), [await api.sign_up() for _ in range(60)]
    answers = [answer for guest in guests for answer in await claim_all(guest)]
    assert [it.status for it in answers[:16]] == [200] * 16
    assert {it.refusal for it in answers[16:]} == {(409, "gain_limit")}
    assert await owned() - before == 12
    assert [it.status for it in await claim_all(champion)] == [200] * 4
    top = await top_receiver(api, *guests[:4])
    assert (top["player_id"], top["gifts_by_drop"], top["erased_givers"]) == (champion.id, 12, 4)


@pytest.mark.sweep
async def test_guests_who_lose_rated_battles_give_at_most_a_days_points(service, api, champion):
    guests = [await api.sign_up() for _ in range(40)]
    matches = [await battle(champion, guest) for guest in guests for _ in range(3)]
    assert 150 <= (points := await rating(champion, "trio") - 1200) <= 200
    last = matches[-1]
    assert (last["unrated"], last["result"]["ratings"][0]["why_not"]) == ("gain_limit",) * 2
    link = f"/v1/challenges/{(await guests[-1].post('/v1/challenges', TRIO))['id']}"
    assert [(await it.get(link))["unrated"] for it in (champion, guests[1])] == ["gain_limit", None]
    assert (await champion.post("/v1/challenges", TRIO))["unrated"] == "gain_limit"
    for match, formula in (matches[0], 1), (last, 2):
        bundle = await champion.get(f"/v1/matches/{match['id']}/bundle")
        assert verify(bundle, await api.keys()).receipt.rating_formula == formula
    top = await top_receiver(api, *guests)
    assert (top["player_id"], top["gifts"], top["points"]) == (champion.id, 120, points)

    await (await api.sign_up()).queue(**TRIO)
    await service.db.execute("UPDATE waiting SET rating = 1350")
    assert "unrated" not in await champion.ended((await champion.queue(**TRIO))["match_id"])
    assert await rating(champion, "trio") > 1200 + points
    await service.advance(DAY_S)
    assert "unrated" not in await battle(champion, await api.sign_up())


async def test_guests_who_also_play_each_other_still_show_whom_they_feed(api, champion):
    guests = [await api.sign_up() for _ in range(4)]
    for at, guest in enumerate(guests):
        await battle(guest, guests[at - 1])
        await battle(champion, guest)
    top = await top_receiver(api)
    assert (top["player_id"], top["givers"], top["score"]) == (champion.id, 4, 1.33)


async def test_keeps_from_a_queue_of_odd_options_counts_as_chosen(service, monkeypatch):
    monkeypatch.setattr(Battler, "rated_options", {})
    api, odd = await service.start_node(gained_copies_per_day=4), KEEPS | {"mode": "all_in"}
    ada, bo = await api.sign_up(), await api.sign_up()
    await bo.queue(options=odd)
    await throw((await ada.queue(options=odd))["match_id"], bo, ada)
    assert await ada.refusal("POST", "/v1/queue", join(options=odd)) == (409, "gain_limit")
    assert (await ada.queue(options=KEEPS))["status"] == "waiting"


async def test_another_third_seat_does_not_renew_two_players_rated_results(api, ada, bo):
    table, told = {"game": "singularity", "options": {"seats": 3} | RATED}, []
    for _ in range(5):
        players = ada, bo, await api.sign_up()
        made = await ada.post("/v1/challenges", table)
        for player in players[1:]:
            dealt = await player.post(f"/v1/challenges/{made['id']}/accept", table)
        told.append((await ada.read(dealt["match_id"])).get("unrated"))
        for player in players:
            await player.hand_over(dealt["match_id"])
        match = await ada.ended(dealt["match_id"])
        assert (match["result"]["ratings"][0]["why_not"] == "daily_limit") == bool(told[-1])
        for player in players:
            await player.watched(match)
    assert told == [None] * 3 + ["daily_limit"] * 2


async def test_odd_options_are_not_rated_and_all_in_is(api, ada, bo):
    odd = {"game": "singularity", "options": {"life": 1}}
    assert (await ada.queue(**odd))["unrated"] == "options"
    match_id = (await bo.queue(**odd))["match_id"]
    assert (await ada.read(match_id))["unrated"] == "options"
    for player in ada, bo:
        await player.hand_over(match_id)
    ratings = (await ada.ended(match_id))["result"]["ratings"]
    assert [(it["why_not"], it["after"]) for it in ratings] == [("options", 1200)] * 2

    assert (await ada.queue(options={"mode": "all_in"}))["unrated"] is None
    match = await throw((await bo.queue(options={"mode": "all_in"}))["match_id"], bo, ada)
    assert [it["rated"] for it in match["result"]["ratings"]] == [True, True]
    assert (await top_receiver(api))["gifts_in_queue"] == 1


async def test_a_reviewed_row_stays_out_of_the_way_until_it_has_something_new(
    service, api, ada, bo
):
    support = await hire(api, "support")
    await service.give(bo, [copy["card"] for copy in await bo.copies()])

    async def feed():
        await service.advance(1)
        await throw(await bo.challenge(ada, options=KEEPS), bo, ada)

    async def rows(more=""):
        report = await support.get(f"/v1/operator/flows?min_matches=1{more}")
        return [[row["reviewed"] for row in report[kind]] for kind in ("receivers", "flows")]

    await feed()
    review, receiver = "/v1/operator/flows/review", {"game": "battler", "player_id": ada.id}
    seen = {"last_ms": (await top_receiver(api))["last_ms"]}
    await support.post(review, receiver | seen)
    assert await rows() == [[], [False]]
    await support.post(review, receiver | {"giver_id": bo.id, "last_ms": 2**50})
    assert (await rows(), await rows("&reviewed=true")) == ([[], []], [[True], [True]])
    await feed()
    await support.post(review, receiver | seen)
    assert await rows() == [[False], [False]]
    nobody = receiver | {"giver_id": "p_nobody"}
    assert await support.refusal("POST", review, nobody) == (422, "unknown_player")
