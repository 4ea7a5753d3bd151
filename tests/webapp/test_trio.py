"""trio in the browser: a battle, the team, packs and drops."""

import re

from playwright.async_api import expect

from tests.support.service import OPERATOR
from tests.support.webapp import HOSTILE_NAME, PHONE


async def owned(player):
    return await player.get("/v1/me/collection/trio")


async def expect_health(page, hp):
    for meter, left in zip(await page.get_by_role("meter").all(), hp, strict=True):
        await expect(meter).to_have_attribute("aria-valuenow", str(left))


async def test_a_team_is_picked_and_fights_the_legend_by_keyboard(visit, service, ada):
    await service.give(ada, ["old-mountain", "storm-elk", "tide-sorceress", "storm-elk"], "trio")
    visitor = await visit("/play/trio", player=ada)
    page = visitor.page
    await expect(visitor.heading("Your free pack is ready!")).to_be_visible()
    await visitor.inspect("trio-lobby")
    await visitor.reach(visitor.button("Change your team"))
    await visitor.reach(page.get_by_role("button", name="Barn Lynx"))
    await visitor.inspect("trio-card")
    await visitor.reach(visitor.button("Fight second"))
    await expect(page.get_by_text("Team saved")).to_be_visible()
    await visitor.inspect("trio-team")
    promised = await page.locator(".trio-slots .trio-title").all_text_contents()

    await visitor.reach(visitor.button("Battle the Legend"))
    await expect(visitor.button("Fight round 1")).to_be_focused()
    await visitor.inspect("trio-teams")
    view = (await ada.read(page.url.rpartition("/")[2]))["view"]
    assert view["teams"][0] == ["old-mountain", "barn-lynx", "tide-sorceress"]
    assert promised == ["Old Mountain", "Barn Lynx", "Tide Sorceress"]
    for number, fought in enumerate(view["rounds"], 1):
        await page.keyboard.press("Enter")
        says = f"Round {number} is on {fought['stat'].title()}."
        await expect(page.locator(".trio-says")).to_contain_text(says)
        await expect_health(page, fought["hp"])
    await expect(page.locator(".result")).to_have_count(0)
    await page.get_by_text("Battle details").click()
    scores = page.get_by_role("table", name="Round 1").get_by_role("row").last.get_by_role("cell")
    for shown, side in zip(await scores.all(), view["rounds"][0]["details"], strict=True):
        assert abs(float(await shown.text_content()) - side["score_x1500"] / 1500) < 0.005
    await visitor.inspect("trio-round")
    await visitor.button("See who won").click()
    await visitor.button("Lobby").click()
    await expect(visitor.heading("Your team")).to_be_visible()
    await expect(visitor.button("Watch it")).to_have_count(0)


async def test_a_missed_battle_is_offered_and_anybody_can_watch_or_replay_it(visit, api, ada):
    rival = await api.sign_up(HOSTILE_NAME)
    match = await ada.ended(await rival.challenge(ada, game="trio"))
    last_hp = match["view"]["rounds"][-1]["hp"]
    player = await visit("/play/trio", player=ada, size=PHONE)
    await player.button("Watch it").click()
    await player.button("Skip to the end").click()
    await expect(player.page.locator(".result")).to_be_visible()
    await expect_health(player.page, last_hp[::-1])
    await player.inspect("trio-result")

    stranger = await visit(f"/match/{match['id']}")
    await expect(stranger.heading(HOSTILE_NAME)).to_be_visible()
    await stranger.button("Skip to the end").click()
    await stranger.button("Replay").click()
    await expect(stranger.heading("Trio replay")).to_be_visible()
    await expect_health(stranger.page, [100, 100])
    await stranger.page.get_by_role("slider").press("End")
    await expect_health(stranger.page, last_hp)
    await stranger.inspect("trio-replay")


async def test_an_invitation_can_be_for_a_ranked_battle(visit, api, ada, bo):
    host = await visit("/play/trio", player=ada, size=PHONE)
    await host.page.get_by_label("Rated", exact=True).check()
    await host.inspect("trio-rated")
    await host.button("Invite a friend").click()
    guest = await visit(
        await host.page.get_by_label("Send them this link").input_value(), player=bo
    )
    await expect(guest.page.get_by_text("Rated", exact=True)).to_be_visible()
    await guest.button("Play").click()
    await guest.button("Skip to the end").click()
    await expect(guest.page.locator(".result")).to_contain_text("Your rating is")
    board = (await api.get("/v1/leaderboards/trio"))["entries"]
    assert {entry["player_id"] for entry in board} == {ada.id, bo.id}


async def test_packs_are_opened_and_shards_pay_for_one(visit, api, ada):
    credit = {"player_id": ada.id, "game": "trio", "currency": "shards", "amount": 4}
    await api.bearing(OPERATOR).post("/v1/operator/credits", credit)
    visitor = await visit("/play/trio/packs", player=ada)
    page = visitor.page
    daily = page.get_by_role("region", name="Daily pack")
    odds = ["Common70%", "Rare23%", "Epic6%", "Legendary1%"]
    await expect(daily.get_by_role("listitem")).to_have_text(odds)
    await expect(visitor.button("You need 100 more coins")).to_be_disabled()
    await expect(visitor.heading("No drop just now")).to_be_visible()
    await visitor.inspect("trio-packs")

    await visitor.fill_storage()
    await visitor.reach(visitor.button("Open it"))
    await expect(visitor.heading("You got 3 cards!")).to_be_focused()
    await expect(daily.get_by_role("button")).to_have_text(re.compile("Ready in 1[12] h"))
    await visitor.button("Swap 4 shards for 100 coins").click()
    await visitor.button("Buy it").click()
    await expect(visitor.heading("You got 5 cards!")).to_be_visible()
    await expect(page.get_by_text("Checked: the service signed this draw")).to_be_visible()
    await visitor.inspect("trio-pack")
    collection = await owned(ada)
    assert (len(collection["copies"]), collection["balances"]) == (11, {"coins": 0, "shards": 0})


async def test_a_lost_pack_is_shown_later_and_none_is_bought_unasked(visit, api, ada):
    visitor = await visit("/play/trio/packs", player=ada)
    page, before = visitor.page, len((await owned(ada))["copies"])
    visitor.excuse("ERR_FAILED")

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await page.route("**/draws", lose_the_answer, times=1)
    await page.route("**/bundle", lambda route: route.abort())
    async with page.expect_request("**/bundle"):
        await visitor.button("Open it").click()
    await page.goto("/play/trio")
    await page.unroute("**/bundle")
    await visitor.button("See it").click()
    await expect(visitor.heading("You got 3 cards!")).to_be_visible()
    copies = (await owned(ada))["copies"]
    assert len(copies) == before + 3

    drawn = next(it["id"] for it in copies if it["id"].startswith("d_"))
    await page.goto(f"/copies/{drawn}")
    await expect(visitor.button("Verify")).to_have_attribute("href", f"/verify/{drawn[:-2]}")

    # This order never arrives, and another device spends its ticket.
    credit = {"player_id": ada.id, "game": "trio", "currency": "coins", "amount": 100}
    await api.bearing(OPERATOR).post("/v1/operator/credits", credit)
    visitor.excuse("status of 409")
    await page.goto("/play/trio/packs")
    await page.route("**/draws", lambda route: route.abort())
    async with page.expect_event("requestfailed", lambda it: it.url.endswith("/draws")):
        await visitor.button("Buy it").click()
    await page.goto("/play/trio")
    await page.unroute("**/draws")
    ticket = (await ada.get("/v1/games/trio/shop"))["me"]["ticket"]["counter"]
    await ada.post("/v1/games/trio/draws", {"offer": "drop", "entropy": "00", "ticket": ticket})
    await visitor.button("See it").click()
    await page.wait_for_function("() => !Object.keys(localStorage).join().includes('trio pack')")
    assert (await owned(ada))["balances"]["coins"] == 100


async def test_a_dropped_card_goes_to_whoever_asks_first(visit, service, ada, bo):
    visitor = await visit("/play/trio/packs", player=ada, size=PHONE)
    await visitor.button("Call a drop").click()
    await expect(visitor.heading("Your drop")).to_be_focused()
    (drop,) = (await bo.get("/v1/games/trio/drops"))["drops"]
    await bo.post(f"/v1/draws/{drop['id']}/claim", {"index": 0})
    buttons = visitor.page.get_by_role("region", name="Open drops").get_by_role("button")
    await buttons.nth(1).click()
    await expect(buttons).to_contain_text(["Taken", "Yours!", "Grab"])
    await visitor.inspect("trio-drop")
    await visitor.page.reload()
    await expect(buttons.nth(2)).to_be_in_viewport(ratio=1)
    await visitor.page.get_by_role("link", name="API").scroll_into_view_if_needed()
    await visitor.button("A drop is open!").click()
    await expect(buttons.nth(2)).to_be_in_viewport(ratio=1)
    assert drop["cards"][1]["copy"] in [copy["id"] for copy in (await owned(ada))["copies"]]
    await service.advance(61)
    await expect(visitor.heading("No drop just now")).to_be_visible()
