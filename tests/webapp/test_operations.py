"""Health, accuracy and fairness, and what the operator's token unlocks."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from flipledger.engine.chance import Stream
from tests.support.browser import PATIENCE_S
from tests.support.client import KEEPS
from tests.support.operations import agree, unlock
from tests.support.service import AUDITOR, OPERATOR
from tests.support.webapp import HOSTILE_NAME

REPLACE = "UPDATE records SET body = replace(body, $2, $3) WHERE match_id = $1 AND seq = 2"


async def quarantined(service, player):
    match = await player.line_up(await player.against_ai(options=KEEPS))
    await service.tamper(REPLACE, match["id"], "switched", "swapped")
    while match["status"] == "playing":
        match = await player.act(match)
    assert (await player.ended(match))["status"] == "quarantined"
    return match["id"]


async def test_quarantined_matches_are_voided_or_audited_again(visit, service, api, ada):
    mended = await quarantined(service, ada)
    broken = await quarantined(service, await api.sign_up(HOSTILE_NAME))
    visitor = await visit("/operations")
    page = visitor.page
    await expect(visitor.heading("1 thing needs a look")).to_be_visible()
    await visitor.inspect("operations-health")
    await visitor.button("Look at Quarantine").click()
    visitor.excuse("status of 403")
    await unlock(visitor, ada.token)
    await expect(page.get_by_role("alert")).to_contain_text("not a staff key")
    await visitor.inspect("operations-locked")
    await unlock(visitor, OPERATOR)

    first, second = (page.get_by_role("listitem").filter(has_text=it) for it in (broken, mended))
    await expect(first.get_by_role("heading")).to_contain_text(HOSTILE_NAME)
    await first.get_by_role("button", name="Audit again").click()
    await agree(visitor)
    await expect(first).to_contain_text("It still fails. record 2")
    await visitor.inspect("operations-quarantine")
    async with page.expect_download() as download:
        await first.get_by_role("button", name="Bundle").click()
    assert json.loads((await (await download.value).path()).read_text())["match"] == broken
    await visitor.reach(first.get_by_role("button", name="Void"))
    await page.keyboard.type("A damaged record")
    await visitor.inspect("operations-void")
    await page.keyboard.press("Enter")
    await expect(first.get_by_text("It is void.")).to_be_focused()
    assert "A damaged record" in await api.get(f"/v1/matches/{broken}/receipt")

    await service.tamper(REPLACE, mended, "swapped", "switched")
    await second.get_by_role("button", name="Audit again").click()
    await agree(visitor)
    await expect(second).to_contain_text("It passed its audit, and has settled.")
    await page.reload()
    await expect(visitor.heading("Nothing is in quarantine")).to_be_visible()
    assert OPERATOR not in json.dumps(await page.context.storage_state())
    await visitor.button("Forget the key").click()
    await expect(visitor.heading("For staff")).to_be_visible()
    assert await page.evaluate("sessionStorage.length") == 0


async def test_every_tab_refreshes_and_withdraws_its_figures_in_an_outage(visit, service, api, ada):
    visitor = await visit("/operations/quarantine")
    page = visitor.page
    visitor.excuse("status of (403|503)|ERR_FAILED")
    await page.clock.install()
    await unlock(visitor, AUDITOR)

    async def in_time(awaited):
        """Move the page's clock on until this shows, rather than sit out each refresh."""
        pause_s = 0
        async with asyncio.timeout(PATIENCE_S):
            while not await awaited.is_visible():
                await page.clock.run_for(1000)
                # Ever more slowly, or a loaded node might never answer within the page's limit.
                await asyncio.sleep(pause_s := pause_s + 0.01)

    await in_time(visitor.heading("Nothing is in quarantine"))
    match = await quarantined(service, ada)
    held = page.get_by_role("listitem").filter(has_text=match)
    await in_time(held)
    await expect(held.get_by_role("button")).to_have_text(["Bundle"])
    await api.bearing(OPERATOR).post(f"/v1/operator/matches/{match}/void", {"reason": "a drill"})
    await in_time(held.get_by_text("It is void."))

    outage = visitor.heading("The service is not answering")
    fresh = page.get_by_text(re.compile(r"^As of \d"))
    for tab in ("Quarantine", "Accuracy", "Fairness", "Health"):
        await page.get_by_role("navigation", name="Operations").get_by_text(tab).click()
        await in_time(page.locator(".tabs [aria-current=page]", has_text=tab))
        await in_time(fresh)
        await page.route("**/v1/**", lambda route: route.abort())
        await in_time(outage)
        await expect(page.locator("main").get_by_role("heading")).to_have_count(2)
        if tab == "Health":
            await visitor.inspect("operations-outage")
        await page.unroute("**/v1/**")
        await in_time(fresh)

    await in_time(visitor.heading("All is well"))
    api.node.heartbeat.is_beating = lambda: False
    await in_time(page.get_by_text("Not ready: this node cannot commit"))
    await expect(visitor.heading("All is well")).to_have_count(0)
    await page.route("**/v1/status", lambda route: None)
    await in_time(page.get_by_text("Why: no answer in 10 seconds"))


async def test_charts_state_their_samples_and_an_alarm_is_acknowledged(
    visit, api, ada, monkeypatch
):
    visitor = await visit("/operations/accuracy")
    page = visitor.page
    await expect(visitor.heading("No results yet")).to_be_visible()
    await ada.play(await ada.against_ai())
    await ada.ended(await ada.against_ai(game="trio"))
    # Every card of every pack is legendary.
    credit = {"player_id": ada.id, "game": "trio", "currency": "coins", "amount": 300}
    await api.bearing(OPERATOR).post("/v1/operator/credits", credit)
    with monkeypatch.context() as rigging:
        rigging.setattr(Stream, "below", lambda _, bound: bound - 1)
        for _ in range(3):
            await ada.post("/v1/games/trio/draws", {"offer": "bought"})

    await page.reload()
    calls = (await ada.stats())["calls"]
    chart = page.get_by_role("region", name="Battler: right calls")
    await expect(chart).to_contain_text(f"{round(100 * calls['accuracy'], 1):g}%")
    await expect(chart).to_contain_text(f"n = {calls['made']} calls")
    await visitor.inspect("operations-accuracy")
    interval = "import('/app/operations/charts.js').then((it) => it.interval(8, 10))"
    assert await page.evaluate(interval) == pytest.approx([0.4902, 0.9433], abs=1e-4)

    await visitor.button("Fairness").click()
    monitor = page.get_by_role("region", name="Trio: bought odds")
    await expect(monitor).to_contain_text("n = 15 samples")
    await expect(monitor.get_by_text("Alarm", exact=True)).to_be_visible()
    await visitor.inspect("operations-fairness")
    await visitor.button("Acknowledge").click()
    await unlock(visitor, AUDITOR)
    await expect(page.get_by_role("dialog")).to_contain_text("Your key has the role auditor.")
    await expect(page.locator(".entry button")).to_have_count(0)
    await unlock(visitor, OPERATOR)
    await agree(visitor)
    await expect(page.get_by_text("1 acknowledged alarm")).to_be_visible()
    await expect(monitor).to_contain_text("n = 0 samples")
    (alarm,) = (await api.get("/v1/fairness"))["alarms"]
    assert alarm["acknowledged_ms"]
