import asyncio
from collections import Counter

import pytest

from flipledger.service.monitoring import aggregation, ledger_check
from tests.support.client import KEEPS, eventually, join, play_out
from tests.support.competitions import Cup, prize, prizes_paid, sign_up
from tests.support.metrics import scrape
from tests.support.service import OPERATOR
from tests.support.world import keeps_match_that_moves_a_card, live_a_little


async def test_requests_are_counted_by_route_and_transport_and_long_polls_are_not_timed(api, ada):
    match, socket = await ada.against_ai(), await ada.socket()
    route = "GET /v1/matches/{match_id}"
    await ada.read(match)
    await ada.get(f"/v1/matches/{match['id']}?wait_s=0.01")
    await ada.send("GET", "/v1/matches/nothing")
    await socket.ask("request", operation="get_match", params={"match_id": match["id"]})
    await socket.ask("command", match_id=match["id"], prompt=99, action={})
    seen = await scrape(api)
    assert seen("requests_total", route=route, transport="http", status="200") == 2
    assert seen("requests_total", route=route, transport="http", status="404") == 1
    assert seen("requests_total", route=route, transport="websocket", status="200") == 1
    assert seen("requests_total", route="POST /v1/matches/{match_id}/commands", status="409") == 1
    assert seen("request_duration_seconds_count", route=route, transport="http") == 2
    assert seen("sockets") == 1


async def test_no_label_holds_anything_that_a_caller_chose(service, api):
    ada, _ = await live_a_little(service, api)
    socket = await ada.socket()
    await api.send("GET", "/made-up")
    await api.send("PROPFIND", "/v1/me")
    await socket.ask("request", operation="made-up")
    await socket.ask("made-up")
    text = (await scrape(api)).text
    ids = await service.db.fetch("SELECT id FROM players UNION SELECT id FROM matches")
    assert not [word for word in ["made-up", "PROPFIND", *(row[0] for row in ids)] if word in text]


async def test_totals_are_those_of_the_receipts_on_every_node_and_after_a_restart(service, api):
    other = await service.start_node()
    ada, bo = await api.sign_up("Ada"), await other.sign_up("Bo")
    versus_ai = [await ada.play(await ada.against_ai()) for _ in range(5)]
    for_keeps = await keeps_match_that_moves_a_card(ada, bo)
    voided = await bo.against_ai(options=KEEPS)
    await api.bearing(OPERATOR).post(f"/v1/operator/matches/{voided['id']}/void", {"reason": "no"})
    tallies = sum((Counter(match["result"]["tallies"][0]) for match in versus_ai), Counter())
    endings = Counter(match["result"]["reason"] for match in versus_ai)
    wins = sum(match["result"]["winners"] == [0] for match in versus_ai)

    scrapes = list(await asyncio.gather(scrape(api), scrape(other)))
    await api.stop()
    await other.stop()
    for seen in [*scrapes, await scrape(await service.start_node())]:
        for ending, count in endings.items():
            assert seen("matches_total", stakes="friendly", opponent="ai", ending=ending) == count
        assert seen("matches_total", stakes="keeps", opponent="ai", ending="void") == 1
        assert seen("results_total", opponent="ai", seat="0", result="win") == wins
        assert seen("results_total", opponent="ai") == 5
        assert seen("cards_moved_total", opponent="human") == len(for_keeps["result"]["transfers"])
        for name in ("calls_made", "calls_right", "miscalls_offered", "miscalls_caught"):
            assert seen(f"{name}_total", game="battler", opponent="ai") == tallies[name]


async def test_a_counter_is_there_at_0_before_its_first_increment(service, api):
    def totals(seen):
        return {
            (sample.name, *sorted(sample.labels.items())): sample.value
            for sample in seen.samples
            if sample.name.endswith("_total") and "game" in sample.labels
        }

    before = totals(await scrape(api))
    await live_a_little(service, api)
    counted = {series for series, value in totals(await scrape(api)).items() if value}
    assert set(before.values()) == {0}
    assert len({name for name, *_ in counted}) >= 5
    assert {name for name, *_ in counted - before.keys()} <= {"flipledger_auto_plays_total"}


async def test_nodes_that_count_at_once_count_each_observation_once(service, api, monkeypatch):
    nodes = [api.node, (await service.start_node()).node]
    monkeypatch.setattr(aggregation, "BATCH", 7)
    await service.db.execute(
        """INSERT INTO observations (body)
           SELECT '["trio",[["keeper_offers",[],1]],[]]' FROM generate_series(1, 300)"""
    )
    await asyncio.gather(*(aggregation.count_observations(node.pool) for node in nodes * 2))
    assert (await scrape(api))("keeper_offers_total") == 300


async def test_a_timeout_shows_as_lateness_and_as_an_auto_arrange(service, api, ada, bo):
    match_id = await ada.challenge(bo)
    await ada.read(match_id)
    await bo.line_up(match_id)
    await service.advance(90.25)
    await bo.play(match_id)
    seen = await scrape(api)
    assert (seen("timer_lateness_seconds_count"), seen("timer_lateness_seconds_sum")) == (1, 0.25)
    assert seen("auto_plays_total", game="battler", prompt="arrange") == 1
    assert seen("append_batch_records_sum") == len(await service.records(match_id)) - 1
    assert seen("append_duration_seconds_count") == seen("append_batch_records_count")
    assert seen("audit_duration_seconds_count") >= 1


async def test_the_queue_shows_its_size_its_waits_and_each_offer_once(service, api, ada, bo):
    await service.start_node(keeper_offer_s=20)
    await ada.queue()
    await service.advance(25)
    await ada.get("/v1/me")
    await eventually(lambda: service.db.fetchval("SELECT keeper_offered FROM waiting"))
    seen = await scrape(api)
    assert [seen("queue_players", game=game) for game in ("battler", "trio")] == [1, 0]
    assert seen("queue_longest_wait_seconds", game="battler") == 25
    await ada.on(service.apis[1]).post("/v1/queue/battler/keeper")
    seen = await scrape(service.apis[1])
    assert (seen("keeper_offers_total"), seen("queue_players")) == (1, 0)
    assert seen("queue_wait_seconds_sum", opponent="keeper") == 25
    for player in (ada, bo):
        await player.post("/v1/queue", join(game="trio"))
    waits = [(await scrape(each))("queue_wait_seconds_count", game="trio") for each in service.apis]
    assert sum(filter(None, waits)) == 2


async def test_a_finished_match_is_as_old_as_its_last_move(service, api, ada, bo, monkeypatch):
    async def stuck(*_):
        return False

    monkeypatch.setattr("flipledger.service.settlement.settler.Settler._commit", stuck)
    match = await ada.against_ai()
    await bo.against_ai()
    await service.advance(100)
    await ada.hand_over(match)
    await api.get("/v1/log/checkpoint")
    await service.advance(7)
    seen = await scrape(api)
    assert seen("oldest_unsettled_age_seconds", status="auditing") == 7
    assert seen("oldest_unsettled_age_seconds", status="playing") == 107
    assert seen("unsettled_matches", status="quarantined") == 0
    assert (seen("unsettled_matches"), seen("unsequenced_leaves")) == (2, 0)
    assert seen("checkpoint_age_seconds") in (7, 107)
    status = await api.get("/v1/status")
    assert status["unsettled"]["auditing"] == {"count": 1, "oldest_age_ms": 7000}


async def after_a_stocktake(service, api):
    # One that was under way may have passed the place already.
    for _ in range(2):
        await service.advance(ledger_check.REST_MS / 1000)
        while (await api.get("/v1/status"))["copies_checked_ms"] != service.now_ms:
            await ledger_check.check_a_slice(api.node.pool, api.node.clock)
    return await scrape(api)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE copies SET owner = 'p_thief' WHERE id = $1",
        "UPDATE copies SET card = 'another' WHERE id = $1",
        "DELETE FROM copies WHERE id = $1",
        "INSERT INTO copies SELECT id || 'x', game, card, owner, 1, 0 FROM copies WHERE id = $1",
        "UPDATE ledger SET from_player = 'p_other' WHERE copy = $1 AND step = 2",
        "DELETE FROM ledger WHERE copy = $1 AND step = 1",
    ],
)
async def test_the_stocktake_finds_a_copy_astray(service, api, ada, bo, monkeypatch, damage):
    monkeypatch.setattr(ledger_check, "SLICE", 7)
    match = await keeps_match_that_moves_a_card(ada, bo)
    seen = await after_a_stocktake(service, api)
    assert seen("copies", game="battler") == len(await ada.copies() + await bo.copies())
    assert seen("copies_unaccounted") == 0
    await service.tamper(damage, match["result"]["transfers"][0]["copy"])
    assert (await after_a_stocktake(service, api))("copies_unaccounted", game="battler") == 1


async def test_with_its_database_away_a_node_still_gives_its_own_figures(service, api, ada, bo):
    await play_out(await ada.challenge(bo), ada, bo)
    assert (await scrape(api))("database_up") == 1
    name = await service.db.fetchval("SELECT current_database()")
    await service.databases.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    await service.databases.execute(
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
    )
    seen = await scrape(api)
    assert (seen("database_up"), seen("matches_total")) == (0, None)
    assert seen("requests_total") > 10


async def test_a_census_that_is_stuck_hides_no_figure_and_shows_as_a_backlog(service, api):
    await service.db.execute("INSERT INTO observations (body) VALUES ('unreadable')")
    seen = await scrape(api)
    assert (seen("database_up"), seen("census_backlog"), seen("fairness_alarm")) == (1, 1, 0)


async def test_metrics_can_leave_the_public_port(service):
    api = await service.start_node(metrics_port=0)
    assert await api.refusal("GET", "/metrics") == (404, "not_found")
    assert (await scrape(api))("pool_max_connections") == 4
    async with api.http.get(api.metrics_url.replace("/metrics", "/v1/games")) as answer:
        assert answer.status == 404


async def test_a_tournament_is_counted_from_its_entries_to_its_end(service, api):
    cup = await Cup.announce(service, api, await sign_up(api, 8), game="battler", format="swiss")
    seen = await scrape(api)
    assert (seen("tournaments", status="open"), seen("tournament_entrants")) == (1, 8)
    assert (seen("competitions_stalled"), seen("forfeits_total", reason="no_show")) == (0, 0)

    playing, broken, *_ = await cup.start()
    match_id, broken_id = await cup.accept(playing), await cup.accept(broken)
    await service.tamper("UPDATE records SET hash = '' WHERE match_id = $1", broken_id)
    api.node.cache.clear()
    await api.read(broken_id)
    seen = await scrape(api)
    waiting = [seen("pairings_waiting", awaited=it) for it in ("players", "match", "operator")]
    assert (waiting, seen("tournaments", status="playing")) == ([2, 1, 1], 1)
    assert seen("competitions_stalled") == 0

    await cup.players[playing["players"][0]].hand_over(match_id)
    await cup.players[playing["players"][1]].hand_over(match_id)
    await cup.let_time_run_out()
    await cup.until(lambda it: sum(not each["points"] for each in it["rounds"][0]["pairings"]) == 1)
    seen = await scrape(api)
    assert [seen("forfeits_total", reason=it) for it in ("no_show", "deserted")] == [4, 2]
    assert (seen("competitions_stalled", kind="tournament"), seen("pairings_waiting")) == (1, 1)

    await api.bearing(OPERATOR).delete(f"/v1/operator/tournaments/{cup.id}")
    seen = await scrape(api)
    assert seen("tournaments_ended_total", game="battler", status="cancelled") == 1
    assert [seen(it) for it in ("tournaments", "pairings_waiting", "competitions_stalled")] == [
        0
    ] * 3


async def test_a_season_that_cannot_end_and_a_prize_that_cannot_be_paid_show(service, api, ada, bo):
    terms = {"game": "trio", "name": "Spring", "starts_ms": 0, "ends_ms": service.now_ms + 1000}
    await api.bearing(OPERATOR).post("/v1/operator/seasons", terms | {"prizes": [prize(1, 2)]})
    await ada.ended(await ada.challenge(bo, game="trio", options={"rated": True}))
    await service.db.execute(
        """ALTER TABLE seasons ADD CONSTRAINT fault CHECK (status = 'open');
           ALTER TABLE prizes ADD CONSTRAINT fault CHECK (paid_ms IS NULL)"""
    )
    await service.advance(1)
    assert (await scrape(api))("competitions_stalled", kind="season") == 1
    await service.db.execute("ALTER TABLE seasons DROP CONSTRAINT fault")
    await api.node.seasons.end_those_over()
    names = "competitions_stalled", "prizes_unpaid", "prizes_paid_total"
    assert list(map(await scrape(api), names)) == [0, 2, 0]
    await service.db.execute("ALTER TABLE prizes DROP CONSTRAINT fault")
    await prizes_paid(service, api)
    assert list(map(await scrape(api), names)) == [0, 0, 2]
