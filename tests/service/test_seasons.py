"""Places on the boards, and seasons."""

from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from flipledger.audit.competitions.seasons import SeasonScore, scores_after
from flipledger.audit.receipts import Receipt
from flipledger.service.careers import fold_board_counts, rebuild_seasons
from tests.support.archive import archive_all
from tests.support.battler import STARTER
from tests.support.client import eventually
from tests.support.competitions import prize, prizes_paid, sign_up
from tests.support.service import OPERATOR
from tests.support.throwing import throw
from tests.support.world import audit, findings

SEASONS, BOARD = "/v1/operator/seasons", "/v1/leaderboards/battler"
RATED, A_CARD = {"options": {"rated": True}}, {"cards": STARTER[:1]}


@pytest.fixture
def operator(api):
    return api.bearing(OPERATOR)


def terms(service, start_s=0, end_s=100, **more):
    times = {"starts_ms": service.now_ms + start_s * 1000, "ends_ms": service.now_ms + end_s * 1000}
    return {"game": "battler", "name": "Spring"} | times | more


async def win(winner, loser):
    await throw(await winner.challenge(loser, **RATED), loser, winner)
    return winner, loser


async def rows(api, query=""):
    entries = (await api.get(f"{BOARD}?{query}"))["entries"]
    return [(row["place"], row["player_id"], row["rating"]) for row in entries]


async def ended(api, season):
    async def is_over():
        await api.node.seasons.end_those_over()
        listed = (await api.get("/v1/seasons?game=battler"))["seasons"]
        return season | {"status": "finished"} in listed

    await eventually(is_over)


async def test_equal_ratings_share_a_place_on_every_page_and_around_every_player(
    service, api, operator
):
    players, ratings = await sign_up(api, 9), [1300, 1250, 1250, 1250, 1250, 1200, 1200, 0, -5]
    for player, rating in zip(players, ratings, strict=True):
        query = "UPDATE careers SET rating = $2, wins = 1 WHERE player_id = $1"
        await service.db.execute(query, player.id, rating)
    await operator.post(f"/v1/operator/players/{players[1].id}/suspend")
    whole = await rows(api)
    assert [place for place, _, _ in whole] == [1, 2, 2, 2, 5, 5, 7, 8]
    await fold_board_counts(api.node.pool)
    paged, cursor = [], ""
    while cursor is not None:
        paged += await rows(api, f"limit=1&cursor={cursor}")
        cursor = (await api.get(f"{BOARD}?limit=1&cursor={cursor}"))["next_cursor"]
    assert paged == whole
    for index, (_, player, _) in enumerate(whole):
        assert await rows(api, f"around={player}&limit=1") == [whole[index]]
        assert await rows(api, f"around={player}&limit=3") == whole[max(index - 1, 0) :][:3]
    assert await rows(api, f"around={players[1].id}") == []
    await operator.post(f"/v1/operator/players/{players[1].id}/reinstate")
    assert await rows(api, f"around={players[1].id}&limit=1") == [(2, players[1].id, 1250)]


async def test_a_match_that_settles_during_a_suspension_puts_nobody_on_a_board(
    service, api, operator, ada, bo
):
    season = await operator.post(SEASONS, terms(service))
    match_id = await ada.challenge(bo, **RATED)
    await ada.hand_over(match_id)
    await operator.post(f"/v1/operator/players/{ada.id}/suspend")
    await bo.play(match_id)
    for query in "", f"season={season['id']}":
        assert [player for _, player, _ in await rows(api, query)] == [bo.id]


async def test_a_season_has_its_own_board_which_stays_and_pays_each_prize_once(
    service, api, operator, tmp_path
):
    await service.start_node()
    players = await sign_up(api, 6)
    spring = await operator.post(
        SEASONS, terms(service, 10, 100, prizes=[prize(1, **A_CARD), prize(3, 4, **A_CARD)])
    )
    summer = await operator.post(SEASONS, terms(service, 100, 200))
    assert spring["status"] == "scheduled"
    await win(*players[:2])
    await service.advance(10)
    (a, x), (b, y), (cheat, z) = [await win(*players[at : at + 2]) for at in (0, 2, 4)]
    await operator.post(f"/v1/operator/players/{cheat.id}/suspend")
    final = [(1, it, 1216) for it in sorted([a.id, b.id])]
    final += [(3, it, 1184) for it in sorted([x.id, y.id, z.id])]
    assert await rows(api, f"season={spring['id']}") == final != await rows(api)
    assert findings(await audit(api, tmp_path)) == []

    await service.advance(90)
    late, _ = await win(a, b)
    await ended(api, spring)
    assert await prizes_paid(service, api) == {player: place for place, player, _ in final}
    assert await service.db.fetchval("SELECT count(*) FROM ledger WHERE cause = 'prize'") == 5
    await operator.post(f"/v1/operator/players/{cheat.id}/reinstate")
    await x.delete("/v1/me")
    assert await rows(api, f"season={spring['id']}") == final
    assert "Former player" in str(await api.get(f"{BOARD}?season={spring['id']}"))
    assert (await rows(api, f"season={summer['id']}"))[0] == (1, late.id, 1216)
    assert await operator.refusal("DELETE", f"{SEASONS}/{spring['id']}") == (409, "season_over")
    assert (await operator.delete(f"{SEASONS}/{summer['id']}"))["status"] == "cancelled"
    assert await rows(api, f"season={summer['id']}") == []
    assert findings(await audit(api, tmp_path)) == []


async def test_a_rebuild_mends_the_boards_of_ended_and_running_seasons(service, api, operator):
    async def boards():
        scores = (await service.snapshot())["season_scores"]
        return scores, [await rows(api, f"season={it}") for it in (spring["id"], summer["id"])]

    a, b, cheat, gone = await sign_up(api, 4)
    spring = await operator.post(SEASONS, terms(service, 10, 100))
    summer = await operator.post(SEASONS, terms(service, 100, 200))
    await win(a, b)
    await service.advance(10)
    for pair in (a, b), (cheat, a), (gone, b):
        await win(*pair)
    await operator.post(f"/v1/operator/players/{cheat.id}/suspend")
    await service.advance(90)
    await win(gone, a)
    await ended(api, spring)
    await operator.post(f"/v1/operator/players/{cheat.id}/reinstate")
    await win(cheat, b)
    await gone.delete("/v1/me")
    live = await boards()
    assert not any((await operator.post("/v1/operator/rebuild"))["corrected"].values())

    await archive_all(api)
    await service.db.execute(
        f"""DELETE FROM season_scores WHERE player_id = '{a.id}';
            UPDATE season_scores SET barred = NOT barred, rating = 7;
            INSERT INTO season_scores VALUES ('{spring["id"]}', 'p_x', 2000, 1, 0, 0, 0, 0, 0);
            INSERT INTO board_counts VALUES ('{summer["id"]}', 3000, 5), ('battler', 3000, 1)"""
    )
    corrected = (await operator.post("/v1/operator/rebuild"))["corrected"]
    assert (corrected["season_scores"], corrected["board_counts"]) == (9, 2)
    assert await boards() == live


async def test_a_match_during_a_rebuild_spreads_no_wrong_score(
    service, api, operator, ada, bo, monkeypatch, tmp_path
):
    await operator.post(SEASONS, terms(service))
    await win(ada, bo)
    await service.db.execute("UPDATE season_scores SET rating = 2000")
    pool, steps = api.node.pool, []

    @asynccontextmanager
    async def play_after_the_first_is_mended():
        async with pool.transaction() as db:
            yield db
        steps.append(await pool.fetchval("SELECT count(*) FROM season_scores WHERE rating = 2000"))
        if steps[-1] == 1:
            await win(bo, ada)

    monkeypatch.setattr(rebuild_seasons, "PAGE", 1)
    pausing = SimpleNamespace(
        fetch=pool.fetch, fetchval=pool.fetchval, transaction=play_after_the_first_is_mended
    )
    assert await rebuild_seasons.rebuild_season_scores(pausing) == 3
    assert steps[-2:] == [1, 0]
    assert findings(await audit(api, tmp_path)) == []


async def test_bad_terms_are_refused_by_name(service, api, operator):
    spring = await operator.post(SEASONS, terms(service))
    for body, code, cause in [
        (terms(service, 99, 200), "seasons_overlap", "'Spring'"),
        (terms(service, 300, 200), "invalid_body", "ends_ms"),
        (terms(service, -20, -10), "invalid_body", "ends_ms"),
        (terms(service, 100, 200, prizes=[prize(1, cards=["x"])]), "unknown_card", "'x'"),
    ]:
        answer = await operator.send("POST", SEASONS, body)
        assert (answer.refusal, cause in answer.json["detail"]) == ((422, code), True)
    await operator.post(SEASONS, terms(service, game="trio"))
    other_game = f"/v1/leaderboards/trio?season={spring['id']}"
    assert await api.refusal("GET", other_game) == (404, "unknown_season")


async def test_chosen_rivals_give_no_more_season_points_than_the_daily_limit(ada, bo):
    match_id = await ada.challenge(bo, game="trio", **RATED)
    receipt = Receipt.read(await ada.get(f"/v1/matches/{match_id}/receipt"))
    receipt = replace(receipt, result=replace(receipt.result, winners=(0,), places=(1, 2)))

    def after_twenty_wins(origin):
        score = SeasonScore()
        for _ in range(20):
            score, _ = scores_after([score, SeasonScore()], receipt, origin)
        return score.rating

    assert after_twenty_wins("challenge") == 1350 < after_twenty_wins("queue")
