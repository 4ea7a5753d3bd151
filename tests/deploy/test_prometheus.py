"""A real Prometheus scrapes two nodes under play, and answers the shipped queries.

Starting it and playing take seconds, so one test does that and then makes every check.
"""

import asyncio
import math
import re
import time
from collections import Counter
from contextlib import asynccontextmanager
from urllib.parse import urlencode

import yaml

from flipledger.service.runtime.jobs import log_errors
from tests.deploy.programs import CHART, COMPOSE, attempt, daemon, find
from tests.deploy.queries import ALERTS, FOLLOWER_ALERTS, PANELS, VARIABLES
from tests.service.test_operator import quarantined_at_its_end
from tests.support.client import Api, eventually, play_out
from tests.support.world import keeps_match_that_moves_a_card

SELECTOR = re.compile(r"(\w+)\{.*?\}")


class Prometheus(Api):
    at_s = None

    async def ask(self, query):
        """Each series' value by its labels. NaN is no data, and is left out."""
        asked = {"query": query} | ({"time": self.at_s} if self.at_s else {})
        found = (await self.get(f"/api/v1/query?{urlencode(asked)}"))["data"]["result"]
        values = {tuple(it["metric"].values()): float(it["value"][1]) for it in found}
        return {labels: value for labels, value in values.items() if not math.isnan(value)}

    async def catch_up(self):
        """Wait for a scrape of each node that began after this call; return the later's time."""
        fresh = f"timestamp(up) > {time.time()} and flipledger_database_up == 1"

        async def both_were_scraped():
            is_ready = (await self.send("GET", "/-/ready")).status == 200
            times_s = list((await self.ask(fresh)).values()) if is_ready else []
            return len(times_s) == 2 and max(times_s)

        return await eventually(both_were_scraped)


@asynccontextmanager
async def scraping(targets, folder):
    """Prometheus with Compose's file, but for its targets and its pace."""
    config = yaml.safe_load((COMPOSE / "prometheus.yml").read_text())
    config["global"] = {"scrape_interval": "1s", "evaluation_interval": "500ms"}
    nodes, _follower = config["scrape_configs"]
    config["scrape_configs"] = [nodes | {"static_configs": [{"targets": targets}]}]
    (folder / "prometheus.yml").write_text(yaml.safe_dump(config))
    (folder / "alerts.yaml").symlink_to(CHART / "alerts.yaml")
    async with (
        daemon(
            "prometheus",
            f"--config.file={folder}/prometheus.yml",
            f"--storage.tsdb.path={folder}/data",
            "--web.listen-address=127.0.0.1:0",
            log=folder / "prometheus.log",
            ready=re.compile(r'msg="Listening on".* address=(\S+)\s'),
        ) as listening,
        Prometheus(f"http://{listening[1]}") as prometheus,
    ):
        yield prometheus


async def play_a_round(service):
    """Some of everything that a panel shows, on both nodes. Rates need two such rounds."""
    first, second = service.apis
    await first.node.heartbeat.beat()
    await first.get("/readyz")
    ada, bo, cy, di = [await api.sign_up() for api in (first, second, first, second)]
    await keeps_match_that_moves_a_card(ada, bo)
    await ada.queue()
    await play_out((await bo.queue())["match_id"], ada, bo)

    abandoned = await ada.challenge(di)
    await di.read(abandoned)
    await ada.hand_over(abandoned)
    await service.advance(first.node.settings.unopened_cap_s)
    await di.ended(abandoned)

    await cy.queue()
    await cy.play(await cy.post("/v1/queue/battler/keeper"))

    with log_errors("a_test"):
        raise ValueError("a background task fails")
    first.node.admission.is_draining = True
    for path in ("/readyz", "/v1/ws"):
        assert (await first.send("GET", path)).status == 503
    first.node.admission.is_draining = False


async def play_until_the_ai_miscalls(player):
    while not (await player.stats())["opponents"]["ai"].get("miscalls_offered"):
        await player.play(await player.against_ai())


async def test_the_dashboards_and_alerts_tell_the_truth_about_two_nodes(
    service, witnesses, tmp_path
):
    find("promtool")
    service.now_ms = round(time.time() * 1000)
    settings = {"keeper_offer_s": 0, "witnesses": witnesses[0].setting}
    nodes = [await service.start_node(**settings) for _ in range(2)]
    await witnesses[0].follow(nodes[0])
    targets = [node.url.removeprefix("http://") for node in nodes]
    async with scraping(targets, tmp_path) as prometheus:
        await play_a_round(service)
        await play_until_the_ai_miscalls(await nodes[1].sign_up())
        await prometheus.catch_up()
        await play_a_round(service)
        await quarantined_at_its_end(service, await nodes[0].sign_up())
        await service.advance(60)  # until the next stocktake

        # The nodes are scraped at different moments, so nothing may still be moving.
        async def is_at_rest():
            status = await nodes[0].get("/v1/status")
            waiting = status["unsequenced_leaves"] + status["census_backlog"]
            return not waiting and status["copies_checked_ms"] == service.now_ms

        await eventually(is_at_rest)
        prometheus.at_s = await prometheus.catch_up()

        await only_the_quarantine_alerts(prometheus)
        await promtool_finds_no_fault(await nodes[0].get("/metrics"))
        await every_query_has_data(prometheus)
        await every_series_that_an_alert_selects_exists(prometheus)
        await totals_are_those_of_the_database(prometheus, service)
        await a_second_node_doubles_nothing(prometheus, service, targets[0])


async def only_the_quarantine_alerts(prometheus):
    async def firing():
        alerts = (await prometheus.get("/api/v1/alerts"))["data"]["alerts"]
        return [it["annotations"]["summary"] for it in alerts if it["state"] == "firing"]

    assert await eventually(firing) == ["Matches in quarantine: 1."]
    groups = (await prometheus.get("/api/v1/rules"))["data"]["groups"]
    health = {rule["name"]: rule["health"] for group in groups for rule in group["rules"]}
    assert health == dict.fromkeys(ALERTS, "ok")


async def promtool_finds_no_fault(exposition):
    assert "flipledger_matches_total{" in exposition
    done = await asyncio.to_thread(attempt, "promtool", "check", "metrics", input=exposition)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


async def every_query_has_data(prometheus):
    assert len(PANELS) > 50
    assert [name for name, query in PANELS.items() if not await prometheus.ask(query)] == []
    for variable in VARIABLES:
        series, label = re.fullmatch(r"label_values\((.*), (\w+)\)", variable).groups()
        assert any(await prometheus.ask(f"count by ({label}) ({series})")), variable


async def every_series_that_an_alert_selects_exists(prometheus):
    for name, rule in ALERTS.items():
        if name in FOLLOWER_ALERTS:
            continue  # Its own tests hold these against its metrics.
        named = re.findall(r"\b(?:flipledger_\w+|up)\b", rule["expr"])
        selectors = [found[0] for found in SELECTOR.finditer(rule["expr"])]
        assert len(selectors) == len(named) > 0, name
        for selector in selectors:
            assert 'job="flipledger"' in selector
            assert await prometheus.ask(selector), selector


async def totals_are_those_of_the_database(prometheus, service):
    for panel, truth in {
        "health/Nodes with a database/A": "SELECT 2",
        "health/Quarantined/A": "SELECT 1",
        "fairness/Matches ended/A": "SELECT count(*) FROM receipts",
        "fairness/Endings/A": "SELECT count(*) FROM receipts",
        "fairness/Stakes and opponents/A": "SELECT count(*) FROM receipts",
        "fairness/Cards moved/A": "SELECT count(*) FROM ledger WHERE step > 1",
        "fairness/Copies/A": "SELECT count(*) FROM copies",
    }.items():
        shown = sum((await prometheus.ask(PANELS[panel])).values())
        assert shown == await service.db.fetchval(truth) > 0, panel

    results, wins = Counter(), Counter()
    for row in (await service.apis[0].get("/v1/fairness"))["win_rates"]:
        results[row["game"], row["opponent"]] += row["wins"] + row["losses"] + row["draws"]
        wins[row["game"], row["opponent"]] += row["wins"]
    assert await prometheus.ask(PANELS["fairness/Results by kind of opponent/A"]) == results
    assert await prometheus.ask(PANELS["fairness/Win rate by kind of opponent/A"]) == {
        labels: wins[labels] / count for labels, count in results.items()
    }


async def a_second_node_doubles_nothing(prometheus, service, instance):
    """A query of the whole service's figures has the same answer with one node left out."""
    families = service.apis[0].node.metrics.registry.collect()
    own = ("flipledger_database_up", *(family.name for family in families))
    compared = 0
    for name, query in PANELS.items():
        if not any(metric.startswith(own) for metric in SELECTOR.findall(query)):
            # Nodes are scraped at different moments, so only their totals are exactly alike.
            both = query.replace("rate(", "last_over_time(")
            alone = both.replace("{job=", f'{{instance="{instance}", job=')
            assert await prometheus.ask(both) == await prometheus.ask(alone), name
            compared += 1
    assert compared > 30
