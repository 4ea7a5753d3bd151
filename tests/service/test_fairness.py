import itertools
import json
import math

import msgspec
import pytest
from structlog.testing import capture_logs

from flipledger.audit import fairness
from flipledger.engine.battler.monitors import MISCALLS, samples_in
from flipledger.engine.battler.rules import Battler
from flipledger.engine.chance import Stream
from flipledger.service.accounts import tag_of
from flipledger.service.app import wiring
from flipledger.service.monitoring import alarms
from flipledger.service.observations import Observation, observe, samples_of
from flipledger.service.runtime.jobs import every
from tests.support.client import KEEPS, eventually
from tests.support.metrics import scrape
from tests.support.service import AUDITOR, OPERATOR
from tests.support.world import audit, cli

NO_SUSPICION = "SELECT count(suspicion) = 0 FROM monitors"


async def samples(api):
    monitors = (await api.get("/v1/fairness"))["monitors"]
    return {it["name"]: it["samples"] for it in monitors if it["epoch"] == 0 and it["samples"]}


async def let_the_keeper_play(player, match):
    match = await player.ended(await player.hand_over(match))
    await player.watched(match)
    return match


async def test_every_games_monitors_are_listed_from_the_start(api):
    monitors = (await api.get("/v1/fairness"))["monitors"]
    assert {f"{it['game']}/{it['name']}" for it in monitors} == {
        *(f"battler/{name}" for name in ("deal", "ai_miscall", "keeper_order", "ai_order")),
        *(f"trio/{name}" for name in ("stat", "luck", "daily_odds", "bought_odds", "drop_odds")),
        "conquer/first_player",
        *(f"heroes/{name}" for name in ("first_player", "judge_suit")),
        *(f"singularity/first_of_{seats}" for seats in range(2, 7)),
        "singularity/distortion",
    }
    assert {
        (it["epoch"], it["samples"], it["log_e_value"], it["threshold"], it["alarm"])
        for it in monitors
    } == {(0, 0, 0, 1000, False), (1, 0, 0, 2000, False)}


async def test_a_sample_enters_when_its_match_ends_or_is_voided(api, ada, bo):
    match, doomed = await ada.against_ai(), await bo.against_ai(game="conquer")
    assert await samples(api) == {}
    match = await let_the_keeper_play(ada, match)
    await api.bearing(OPERATOR).post(f"/v1/operator/matches/{doomed['id']}/void", {"reason": "no"})
    battle = await ada.ended(await ada.against_ai(game="trio"))
    await ada.post("/v1/games/trio/draws", {"offer": "daily"})
    due = {"deal": 2, "ai_order": 1, "keeper_order": 1, "first_player": 1, "daily_odds": 3}
    due |= dict.fromkeys(("stat", "luck"), len(battle["view"]["rounds"]))
    if chances := sum(flip["captured_by"] is None for flip in match["view"]["flips"]):
        due["ai_miscall"] = chances
    assert await samples(api) == due
    assert (await scrape(api))("fairness_samples", monitor="deal", window="all") == 2


async def draws_of(api, match):
    return samples_of((await api.node.loader.load(match["id"])).replay)


async def published(api):
    metrics = (await api.get("/metrics")).splitlines()
    return await api.get("/v1/fairness"), [it for it in metrics if "flipledger_fairness" in it]


async def test_a_hundred_matches_that_stay_open_change_nothing_in_public(service, monkeypatch):
    def noting(period_s, name, job):
        jobs.append(job)
        return every(period_s, name, job)

    jobs = []
    monkeypatch.setattr(wiring, "every", noting)
    api = await service.start_node()
    before = await published(api)
    for _ in range(101):
        await (await api.sign_up()).against_ai()
    await service.advance(2 * 86_400)
    assert jobs
    for job in jobs:
        await job()
    assert await published(api) == before


async def test_the_alarm_is_the_same_whichever_way_an_open_matchs_draw_fell(
    service, api, ada, monkeypatch
):
    """The counts are brought to where one more miscall would alarm, and a true call would not."""

    def is_over(*counts):
        return fairness.log_e_value(counts, MISCALLS.weights) >= math.log(fairness.THRESHOLD)

    await ada.against_ai()
    true, false = next(
        (true, false)
        for true, false in itertools.product(range(50), repeat=2)
        if is_over(true, false) and not is_over(true + 1, false)
    )
    miscall = [MISCALLS.sample(1)]
    to_the_edge = [MISCALLS.sample(0)] * true + miscall * false
    flags = []
    for world, secret in (await service.clone(), 0), (service, 1):
        monkeypatch.setattr(Battler, "samples", lambda *_, it=secret: [MISCALLS.sample(it)])
        api = await world.start_node()
        flags.append([])
        for batch in to_the_edge, miscall:
            await observe(api.node.pool, Observation("battler", [], batch))
            await api.get("/v1/fairness")
            await eventually(lambda db=world.db: db.fetchval(NO_SUSPICION))
            flags[-1].append(bool((await api.get("/v1/fairness"))["alarms"]))
        await api.stop()
    assert flags == [[False, True], [False, True]]


async def test_a_bias_in_matches_that_nobody_finishes_is_logged_and_not_published(
    service, monkeypatch
):
    async def biased():
        return {it["monitor"] for it in lines if it["event"] == "fairness_bias"}

    api = await service.start_node()
    before = await published(api)
    with capture_logs() as lines:
        await (await api.sign_up()).against_ai()
        await api.node.alarms.log_hidden_bias("battler")
        assert not await biased()
        monkeypatch.setattr(Battler, "samples", lambda *_: [MISCALLS.sample(1)] * 30)
        monkeypatch.setattr(alarms, "HIDDEN_BIAS_PERIOD_S", 0.01)
        await service.start_node()
        assert await eventually(biased) == {"ai_miscall"}
    assert await published(api) == before


@pytest.mark.parametrize("is_voided", [False, True])
async def test_samples_that_the_first_release_took_early_are_counted_once(
    service, api, ada, is_voided
):
    """It had counted this match's deals, and was holding its AI's line."""
    match = await ada.against_ai()
    taken = await draws_of(api, match)
    line = [it for it in taken if it.monitor == "ai_order"]
    await service.db.execute("UPDATE unsettled SET sampled = $1", len(taken))
    await service.db.execute(
        "INSERT INTO held_samples VALUES ('battler', 'ai_order', $1, $2)",
        *(match["id"], msgspec.json.encode(line).decode()),
    )
    await observe(api.node.pool, Observation("battler", [], [it for it in taken if it not in line]))
    assert await samples(api) == {"deal": 2}
    if is_voided:
        void = f"/v1/operator/matches/{match['id']}/void"
        await api.bearing(OPERATOR).post(void, {"reason": "no"})
    else:
        await let_the_keeper_play(ada, match)
    counted = await samples(api)
    counted.pop("ai_miscall", None)
    assert counted == {"deal": 2, "ai_order": 1} | ({} if is_voided else {"keeper_order": 1})
    assert await service.db.fetchval("SELECT count(*) FROM held_samples") == 0


async def test_a_rigged_shuffle_raises_an_alarm_that_stays_until_it_is_acknowledged(
    service, api, ada, monkeypatch, tmp_path
):
    async def deal_monitor(api):
        report = await api.get("/v1/fairness")
        return [it for it in report["monitors"] if it["name"] == "deal"], report["alarms"]

    monkeypatch.setattr(Stream, "shuffled", lambda _, items: list(items))
    for _ in range(26):
        await let_the_keeper_play(ada, await ada.against_ai())
    await eventually(lambda: service.db.fetchval("SELECT true FROM alarms WHERE monitor = 'deal'"))
    monkeypatch.undo()
    (overall, _), raised = await deal_monitor(api)
    assert overall["alarm"]
    assert overall["log_e_value"] > math.log(overall["threshold"])
    assert [alarm["monitor"] for alarm in raised].count("deal") == 1

    await api.stop()
    api = await service.start_node()
    assert (await scrape(api))("fairness_alarm", monitor="deal") == 1
    path = "/v1/operator/alarms/battler/deal/acknowledge"
    assert await api.bearing(AUDITOR).refusal("POST", path) == (403, "wrong_role")
    done = await cli(
        "operator", "acknowledge", "battler", "deal", server=api.url, operator_token=OPERATOR
    )
    assert json.loads(done.stdout)["acknowledged_ms"] == service.now_ms
    assert await api.bearing(OPERATOR).refusal("POST", path) == (409, "no_alarm")

    # To a node with the mended shuffle, the rigged matches are those of other rules.
    ada = ada.on(api)
    assert await ada.refusal("POST", "/v1/matches", {"game": "battler"}) == (503, "rules_changed")
    await cli("operator", "accept-rules", "battler", server=api.url, operator_token=OPERATOR)
    await let_the_keeper_play(ada, await ada.against_ai())
    readings, later = await deal_monitor(api)
    assert [(it["epoch"], it["samples"], it["alarm"]) for it in readings] == [
        (0, 2, False),
        (2, 2, False),
    ]
    assert [it["acknowledged_ms"] for it in later if it["monitor"] == "deal"] == [service.now_ms]
    assert (await audit(api, tmp_path, token=None))["counts"]["operator"] == 2


async def test_guests_who_finish_only_the_deals_they_like_raise_no_alarm(service, api, monkeypatch):
    # With no faith in the published odds, a dozen picked deals look as bad as a hundred.
    monkeypatch.setattr(fairness, "CONCENTRATION", 2)
    monkeypatch.setattr(fairness, "THRESHOLD", 10_000)
    monkeypatch.setattr(Battler, "samples", only_seat_0s_deal)

    async def deal_monitor():
        monitors = (await api.get("/v1/fairness"))["monitors"]
        return next(it for it in monitors if it["name"] == "deal")

    player = await api.sign_up()
    while (await deal_monitor())["log_e_value"] < math.log(10_000):
        match = await player.against_ai()
        if min(match["view"]["slots"]) in match["view"]["slots"][7:]:
            await let_the_keeper_play(player, match)
        else:
            player = await api.sign_up()
    await eventually(lambda: service.db.fetchval(NO_SUSPICION))
    assert not (await deal_monitor())["alarm"]


def only_seat_0s_deal(rules, events, chance):
    return [next(samples_in(events, chance, rules.by_id))]


async def test_a_monitor_that_fails_keeps_no_match_from_settling(api, ada, monkeypatch):
    monkeypatch.setattr(Battler, "samples", lambda *_: 1 / 0)
    before = (await scrape(api))("job_failures_total", task="sample") or 0
    assert (await ada.play(await ada.against_ai()))["status"] == "settled"
    assert (await scrape(api))("job_failures_total", task="sample") == before + 1


async def test_win_rates_and_accuracy_stand_beside_the_monitors(api, ada, bo):
    result = (await ada.play(await ada.against_ai()))["result"]
    battles = [await ada.ended(await ada.challenge(bo, game="trio")) for _ in range(3)]
    winners = [battle["result"]["winners"] for battle in battles]
    report = await api.get("/v1/fairness")
    assert [it for it in report["win_rates"] if it["game"] == "trio"] == [
        {"game": "trio", "opponent": "human", "seat": seat, "draws": winners.count([])}
        | {"wins": winners.count([seat]), "losses": winners.count([1 - seat])}
        for seat in (0, 1)
    ]
    del result["tallies"][0]["captures"]
    assert report["accuracy"] == [
        {"game": "battler", "opponent": "ai", "tallies": result["tallies"][0]}
    ]


async def test_a_replay_comes_with_the_chances_that_each_seven_had(api, ada):
    match = await ada.play(await ada.against_ai())
    luck = (await api.get(f"/v1/matches/{match['id']}/replay"))["luck"]
    for prospects in (luck["dealt"], luck["fielded"]):
        assert sum(prospects["wins"]) + prospects["level"] == prospects["ways"] == 5040
    (winner,) = match["result"]["winners"] or [None]
    by_the_seven = match["result"]["reason"] in ("four_captures", "most_captures")
    assert luck["fielded"]["wins"][winner] if by_the_seven else luck["fielded"]["level"]
    battle = await ada.ended(await ada.against_ai(game="trio"))
    assert (await api.get(f"/v1/matches/{battle['id']}/replay"))["luck"] is None


@pytest.fixture
async def feeding(service, api, ada, bo):
    """Ada has lost 18 cards to Bo in 6 matches and won 2 back; Cy and Bo have traded evenly."""
    cy = await api.sign_up("Cy")
    moves = [(ada, bo, number // 3) for number in range(18)] + [(bo, ada, 7), (bo, ada, 7)]
    moves += [(*pair, 10 + number) for number in range(6) for pair in ((cy, bo), (bo, cy))]
    await service.db.executemany(
        "INSERT INTO ledger VALUES ($1, 2, 'battler', 'card', $2, $3, 'match', $4, 1, $5)",
        [
            (f"copy{at}", loser.id, taker.id, f"match{match}", service.now_ms)
            for at, (loser, taker, match) in enumerate(moves)
        ],
    )


async def test_operators_are_shown_pairs_between_which_cards_flow_one_way(
    service, api, ada, bo, feeding
):
    await ada.play(await ada.against_ai(options=KEEPS))
    done = await cli("operator", "flows", server=api.url, operator_token=OPERATOR)
    assert json.loads(done.stdout)["flows"] == [
        {"game": "battler", "from": ada.id, "from_name": "Ada"}
        | {"from_tag": tag_of(ada.id), "to_tag": tag_of(bo.id)}
        | {"to": bo.id, "to_name": "Bo", "matches": 6, "cards": 18, "reviewed": False}
        | {"matches_back": 1, "cards_back": 2, "last_ms": service.now_ms}
    ]
    operator, loosely = api.bearing(OPERATOR), "/v1/operator/flows?min_matches=1&limit=1"
    await service.db.execute(
        "INSERT INTO ledger VALUES ('copy', 2, 'trio', 'card', $1, $2, 'match', 'm', 1, $3)",
        *(bo.id, ada.id, service.now_ms),
    )
    first = await operator.get(loosely)
    second = await operator.get(f"{loosely}&cursor={first['next_cursor']}")
    assert [each["game"] for each in first["flows"] + second["flows"]] == ["battler", "trio"]
    assert second["next_cursor"] is None
    assert await ada.refusal("GET", "/v1/operator/flows") == (403, "wrong_role")
    await service.advance(2 * 86_400)
    for query in ("min_matches=7", "min_share=0.91", "days=1"):
        assert (await operator.get(f"/v1/operator/flows?{query}"))["flows"] == []
