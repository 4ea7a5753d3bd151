"""What support, a backend and an operator do in Operations, each with a key of their own."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from tests.support.client import KEEPS, join, play_out
from tests.support.operations import agree, open_tab, press, row, unlock
from tests.support.service import OPERATOR, hire
from tests.support.webapp import HOSTILE_NAME

DAY_MS = 86_400_000


async def at_work(visit, path, token=OPERATOR):
    visitor = await visit(f"/operations/{path}")
    await unlock(visitor, token)
    await visitor.button("Forget the key").wait_for()
    return visitor


async def secret(visitor, label):
    shown = await visitor.page.get_by_role("group", name=label).locator("code").text_content()
    await visitor.button("I have copied it").click()
    await expect(visitor.page.get_by_text(shown)).to_have_count(0)
    return shown


async def one_sided_match(service, api):
    """Two players, and their only match, which one won and in which cards went one way."""
    while True:
        ada, bo = await api.sign_up("Ada"), await api.sign_up("Bo")
        await service.advance(1)
        match = await play_out(await ada.challenge(bo, options=KEEPS), ada, bo)
        result = match["result"]
        if result["winners"] and len({it["from"] for it in result["transfers"]}) == 1:
            return ada, bo, match


@pytest.mark.in_ci
async def test_support_finds_a_player_sees_why_a_card_left_and_moderates_them(
    visit, service, api, bo
):
    player = await api.sign_up(HOSTILE_NAME)
    await service.advance(1)
    shop, sam = await hire(api, "backend", "The shop"), await hire(api, "support", "Sam")
    copy = (await player.copies())[0]["id"]
    await shop.post("/v1/operator/revocations", {"copies": [copy], "reason": "<b>Refunded</b>"})
    visitor = await at_work(visit, "players", sam.token)
    page = visitor.page

    await page.get_by_label("Find a player").fill("ONERR")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("rowheader")).to_have_text([HOSTILE_NAME])
    await visitor.button(HOSTILE_NAME).click()
    await open_tab(visitor, "This player", "Card history")
    left = row(visitor, "Revoked by The shop: <b>Refunded</b>")
    await expect(left.get_by_role("link").first).to_have_attribute("href", f"/copies/{copy}")
    await expect(page.get_by_role("table").get_by_role("button")).to_have_count(0)

    await visitor.button("Rename").click()
    await page.get_by_label("New name").fill("Brave Otter")
    await agree(visitor, "A rude name")
    await expect(visitor.heading("Brave Otter")).to_be_visible()
    await visitor.button("Suspend").click()
    await page.get_by_label("For", exact=True).select_option("1 week")
    await agree(visitor, "Be kind")
    await expect(page.get_by_text("They are told: Be kind")).to_be_visible()
    refusal = json.loads((await player.send("GET", "/v1/me")).text)
    now_ms = (await api.get("/v1/status"))["now_ms"]
    assert (refusal["reason"], round((refusal["until_ms"] - now_ms) / DAY_MS)) == ("Be kind", 7)

    await open_tab(visitor, "This player", "Trail")
    done = [
        re.compile(r"Sam suspended Brave Otter\s*Until .*Be kind"),
        re.compile(r"Sam renamed Brave Otter\s*To Brave Otter.*A rude name"),
        re.compile(r"The shop revoked cards from Brave Otter\s*1 copy.*<b>Refunded</b>"),
    ]
    await expect(page.locator("tbody tr")).to_have_text(done)
    await visitor.inspect("staff-player-trail")
    await visitor.button("Sam").first.click()
    await expect(page.locator("tbody tr")).to_have_text(done[:2])

    visitor.excuse("status of 401")
    await api.bearing(OPERATOR).delete(f"/v1/operator/staff_keys/{sam.id}")
    await page.go_back()
    await expect(page.get_by_text("Your key no longer works")).to_be_visible()
    await expect(page.get_by_text("Brave Otter")).to_have_count(0)
    assert await page.evaluate("sessionStorage.length") == 0


async def test_each_role_is_offered_only_what_the_service_lets_it_do(visit, api, ada):
    public = ["Health", "Accuracy", "Fairness"]
    moderation = ["Rename", "Suspend", "Give a way back in", "End their tokens", "Export", "Erase"]
    offers = {
        "auditor": (["Quarantine", "Trail"], []),
        "backend": (["Players", "Trail"], ["Grant cards", "Credit", "Debit"]),
        "support": (["Players", "Reports", "Feeding", "Trail"], moderation),
    }
    for role, (sections, actions) in offers.items():
        visitor = await at_work(visit, "trail", (await hire(api, role)).token)
        page = visitor.page
        tabs = page.get_by_role("navigation", name="Operations").get_by_role("link")
        await expect(tabs).to_have_text(public + sections)
        # A refusal would be a console error, which fails the test.
        for section in sections:
            await open_tab(visitor, "Operations", section)
            await expect(page).to_have_url(re.compile(section.lower()))
            await page.locator("main :is(table, .state h2, [role=search])").first.wait_for()
        await page.goto(f"/operations/players/{ada.id}?game=trio")
        await page.locator("main :is(table, .state h2)").wait_for()
        await expect(page.locator("main .ops-acts button:not(td *)")).to_have_text(actions)
        await page.goto("/operations/keys")
        await expect(visitor.heading("Not for your role")).to_be_visible()


async def test_an_order_acts_once_however_often_it_is_sent(visit, service, api, ada):
    before = await ada.copies()
    await service.advance(1)
    visitor = await at_work(visit, f"players/{ada.id}?game=battler")
    page = visitor.page
    visitor.excuse("status of (422|500)")

    async def send_twice(path):
        clicked = asyncio.Event()

        async def lose_the_answer(route):
            await route.fetch()
            await clicked.wait()
            await route.fulfill(status=500)

        await page.route(f"**/v1/operator/{path}", lose_the_answer, times=1)
        await page.get_by_label("Reason").fill("An apology")
        await page.get_by_role("button", name=re.compile("^Yes")).dblclick()
        clicked.set()
        await expect(page.get_by_role("alert")).to_contain_text("may or may not have been done")
        await agree(visitor, "An apology")

    await visitor.button("Grant cards").click()
    await page.get_by_label("Card", exact=True).select_option("Whirl Hare")
    await page.get_by_label("Copies").fill("2")
    await visitor.inspect("staff-grant")
    await send_twice("grants")
    assert len(await ada.copies()) == len(before) + 2
    await visitor.inspect("staff-collection")
    await open_tab(visitor, "This player", "Card history")
    await press(row(visitor, "An apology").first, "Revoke the grant")
    await agree(visitor, "A mistake")
    await expect(row(visitor, "A mistake")).to_have_count(2)
    await visitor.inspect("staff-card-history")
    assert await ada.copies() == before
    await row(visitor, "A mistake").get_by_role("link").first.click()
    await expect(page.get_by_role("listitem").last).to_contain_text("took it back from Ada")
    await visitor.inspect("copy-revoked")

    await page.goto(f"/operations/players/{ada.id}?game=battler")
    await press(row(visitor, before[0]["id"]), "Revoke")
    await agree(visitor)
    assert await ada.copies() == before[1:]

    await open_tab(visitor, "Games", "Trio")
    await visitor.button("Credit").click()
    await page.get_by_label("Currency").select_option("coins")
    await page.get_by_label("Amount").fill("70")
    await send_twice("credits")
    await visitor.button("Debit").click()
    await page.get_by_label("Currency").select_option("coins")
    await page.get_by_label("Amount").fill("71")
    await page.get_by_label("Reason").fill("Too much")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("70")
    await page.get_by_label("Amount").fill("30")
    await agree(visitor)
    assert (await ada.get("/v1/me/collection/trio"))["balances"]["coins"] == 40
    await open_tab(visitor, "This player", "Payments")
    await expect(page.get_by_role("rowheader")).to_have_text(
        ["\N{MINUS SIGN}30 coins", "+70 coins"]
    )


async def test_support_lets_a_player_back_in_exports_and_erases_them(visit, api, ada):
    tag = (await ada.get("/v1/me"))["tag"]
    visitor = await at_work(visit, "players", (await hire(api, "support")).token)
    page = visitor.page
    await page.get_by_label("Find a player").fill(f"#{tag}")
    await page.get_by_label("By", exact=True).select_option("Login")
    await visitor.button("Find").click()
    await expect(visitor.heading("No player matches that")).to_be_visible()
    await expect(page.get_by_label("By", exact=True)).to_have_value("subject")
    await page.get_by_label("By", exact=True).select_option("q")
    await visitor.button("Find").click()
    await visitor.button("Ada").click()
    await page.go_back()
    await page.reload()
    await expect(page.get_by_label("Find a player")).to_have_value(f"#{tag}")
    await visitor.button("Ada").wait_for()
    await visitor.inspect("staff-search")
    await visitor.button("Ada").click()

    await visitor.button("End their tokens").click()
    await agree(visitor)
    first = await secret(visitor, "Link")
    assert (await ada.refusal("GET", "/v1/me"))[0] == 401
    await visitor.button("Give a way back in").click()
    await agree(visitor)
    await visitor.inspect("staff-way-back")
    assert first != await secret(visitor, "Link")

    for action in ("Suspend", "Reinstate", "Suspend"):
        await visitor.button(action).click()
        await agree(visitor)
    await visitor.button("Export").click()
    async with page.expect_download() as download:
        await agree(visitor)
    assert json.loads((await (await download.value).path()).read_text())["name"] == "Ada"

    await visitor.button("Erase").click()
    confirmation = page.get_by_label("Type their tag")
    await confirmation.fill("yes")
    assert not await confirmation.evaluate("it => it.validity.valid")
    await confirmation.fill(tag)
    await agree(visitor)
    summary = page.get_by_role("region", name="The player")
    await expect(summary).to_contain_text("Erased")
    await expect(summary.get_by_role("button")).to_have_count(0)
    await open_tab(visitor, "This player", "Trail")
    await expect(row(visitor, "erased Former player")).to_be_visible()


async def test_support_works_the_reports_and_the_feeding(visit, service, api):
    ada, bo, match = await one_sided_match(service, api)
    for reason in ("cheating", "stalling", "name"):
        report = {"player_id": bo.id, "reason": reason, "match_id": match["id"]}
        await ada.post("/v1/reports", report)
    visitor = await at_work(visit, "reports", (await hire(api, "support", "Sam")).token)
    page = visitor.page
    await expect(row(visitor, "Bo")).to_contain_text("3 reports from 1 player")
    await visitor.inspect("staff-reports")
    await open_tab(visitor, "Reports", "Open")
    await press(row(visitor, "Cheating"), "Uphold")
    await agree(visitor)
    await expect(row(visitor, "From Ada")).to_have_count(2)
    await page.go_back()
    await press(row(visitor, "2 reports"), "Dismiss")
    await agree(visitor)
    await expect(visitor.heading("No report is open")).to_be_visible()
    await page.goto(f"/operations/players/{bo.id}?show=reports")
    await expect(row(visitor, "Upheld by Sam")).to_have_count(1)
    await expect(row(visitor, "Dismissed by Sam")).to_have_count(2)
    await visitor.inspect("staff-player-reports")

    await open_tab(visitor, "This player", "Matches")
    await expect(row(visitor, "With Ada")).to_contain_text("Keeps")
    await visitor.inspect("staff-matches")
    loser = (ada, bo)[match["result"]["transfers"][0]["from"]]
    await page.goto(f"/operations/players/{loser.id}?show=cards")
    link = row(visitor, "Lost to").first.get_by_role("link", name="a match")
    await expect(link).to_have_attribute("href", f"/match/{match['id']}")

    await open_tab(visitor, "Operations", "Feeding")
    unreviewed = visitor.button("Mark as reviewed")
    await unreviewed.first.wait_for()
    await visitor.inspect("staff-feeding")
    before = await unreviewed.count()
    await unreviewed.first.click()
    await agree(visitor)
    await expect(unreviewed).to_have_count(before - 1)
    await page.get_by_label("Show").select_option("All")
    await visitor.button("Look").click()
    await expect(page.get_by_role("table").get_by_text("Reviewed", exact=True)).to_be_visible()
    await open_tab(visitor, "Feeding", "Pairs")
    await page.get_by_label("Fewest matches").fill("1")
    await visitor.button("Look").click()
    pair = row(visitor, "0 back").filter(has=page.locator(f"[href$='{loser.id}']"))
    await press(pair, "Mark as reviewed")
    await agree(visitor)
    await expect(pair).to_contain_text("Reviewed")


async def test_an_operator_pauses_keeps_and_manages_keys_and_webhooks(visit, api, ada):
    visitor = await visit("/operations")
    page, operator = visitor.page, api.bearing(OPERATOR)
    await visitor.button("Staff sign-in").click()
    await unlock(visitor, OPERATOR)
    await visitor.button("Pause").click()
    await agree(visitor)
    await expect(page.get_by_text("Paused by an operator")).to_be_visible()
    assert await ada.refusal("POST", "/v1/queue", join(options=KEEPS)) == (409, "keeps_paused")
    await visitor.inspect("staff-paused")
    await visitor.button("Resume").click()
    await agree(visitor)
    await expect(page.get_by_text("Being dealt")).to_be_visible()

    await open_tab(visitor, "Operations", "Keys")
    await visitor.button("Make a key").click()
    await page.get_by_label("Whose it is").fill(HOSTILE_NAME)
    await page.get_by_label("Role").select_option("backend")
    await agree(visitor)
    made = api.bearing(await secret(visitor, "The key"))
    assert (await made.get("/v1/operator/me"))["role"] == "backend"
    await visitor.inspect("staff-keys")
    await press(row(visitor, HOSTILE_NAME), "Revoke")
    await agree(visitor)
    assert (await made.refusal("GET", "/v1/operator/me"))[0] == 401

    await open_tab(visitor, "Operations", "Webhooks")
    await visitor.button("Add a webhook").click()
    await page.get_by_label("Address").fill(f"{api.url}/hook")
    await page.get_by_label("draw.made").uncheck()
    await visitor.inspect("staff-new-webhook")
    await agree(visitor)
    assert (await secret(visitor, "The secret")).startswith("whsec_")
    (webhook,) = (await operator.get("/v1/operator/webhooks"))["webhooks"]
    assert {"draw.made", "match.settled"} & set(webhook["types"]) == {"match.settled"}
    await visitor.inspect("staff-webhooks")
    await visitor.button("Remove").click()
    await agree(visitor)
    await expect(visitor.heading("No webhooks yet")).to_be_visible()

    for _ in range(20):
        await operator.post("/v1/operator/resume_keeps")
    await open_tab(visitor, "Operations", "Trail")
    await visitor.button("Show more").click()
    await expect(page.locator("tbody tr")).to_have_count(26)
    await expect(page.locator("tbody tr").last).to_contain_text(re.compile("paused Keeps.*A drill"))
    await visitor.inspect("staff-trail")
