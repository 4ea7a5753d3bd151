"""Places and seasons on the boards, and how an operator runs seasons and tournaments."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.async_api import expect

from tests.support.competitions import SHARDS, prize, prizes_paid, sign_up
from tests.support.operations import agree, open_tab, press, row, unlock
from tests.support.service import OPERATOR
from tests.support.webapp import HOSTILE_NAME, PHONE


async def test_a_player_sees_their_place_for_all_time_and_in_each_season(visit, service, api):
    players = await sign_up(api, 26)
    for number, player in enumerate(players):
        query = "UPDATE careers SET rating = $2, wins = 1 WHERE player_id = $1"
        await service.db.execute(query, player.id, 1900 - 50 * (number // 2))
    me, rival = players[22:24]
    for name, start in ("Winter", service.now_ms), (HOSTILE_NAME, service.now_ms + 100_000):
        terms = {"game": "trio", "name": name, "starts_ms": start, "ends_ms": start + 100_000}
        await api.bearing(OPERATOR).post("/v1/operator/seasons", terms | {"prizes": [prize(1, 2)]})
    visitor = await visit("/boards/trio", player=me, size=PHONE)
    page = visitor.page
    await expect(visitor.heading("You are 23rd of all time")).to_be_visible()
    nearby = page.get_by_role("table", name="Nearby players")
    await expect(nearby.get_by_role("rowheader")).to_have_count(5)
    top = page.get_by_role("table", name="Top players").locator(".rosette")
    await expect(top).to_have_text([str(1 + at - at % 2) for at in range(20)])
    await visitor.inspect("boards-place")

    me = await visitor.signing(me)
    await me.ended(await me.challenge(rival, game="trio", options={"rated": True}))
    await service.advance(100)
    await api.node.seasons.end_those_over()
    place = (await prizes_paid(service, api))[me.id]
    await page.reload()
    await open_tab(visitor, "Seasons", "This season")
    await expect(visitor.heading(HOSTILE_NAME)).to_be_visible()
    await expect(visitor.heading("Nobody is on this board yet")).to_be_visible()
    await page.get_by_label("Other seasons").select_option(label="Winter")
    await expect(visitor.heading(re.compile(f"You came {place}.. in Winter"))).to_be_visible()
    await expect(page.locator(".prizes")).to_have_text("1st to 2nd100 shards")
    await visitor.inspect("boards-season")
    await visitor.button("Your statistics").click()
    await visitor.button("Winter").click()
    await expect(page.get_by_text("This is the final board")).to_be_visible()


async def test_an_operator_makes_and_cancels_both_in_their_own_time_zone(visit, service, api):
    zone = ZoneInfo("Asia/Kolkata")
    start = datetime(datetime.now(zone).year + 20, 3, 4, 18, 30, tzinfo=zone)
    card = (await api.get("/v1/games/trio/cards"))["cards"][0]
    visitor = await visit("/operations/competitions?game=trio", timezone_id=zone.key)
    page = visitor.page
    await unlock(visitor, OPERATOR)

    async def fill(**values):
        for label, value in values.items():
            text = f"{value:%Y-%m-%dT%H:%M}" if isinstance(value, datetime) else value
            await page.get_by_label(label, exact=True).last.fill(text)

    await visitor.button("Announce a tournament").click()
    await fill(Name="Weekend Cup", Starts=start, Rounds="3")
    await page.get_by_label("Format").select_option("Swiss")
    await page.get_by_label("Ratings").select_option("Rated")
    await visitor.button("Add a prize").click()
    for _ in range(3):
        await page.get_by_label("Add a card").select_option(card["id"])
    await visitor.button(f"Take out {card['name']}").last.click()
    await visitor.button("Add a prize").click()
    await fill(**{"To place": "4", "Amount": "100"})
    await page.get_by_label("Currency").last.select_option("shards")
    await page.get_by_label("Add a card").first.scroll_into_view_if_needed()
    await visitor.inspect("staff-tournament-form")
    await agree(visitor)
    (made,) = (await api.get("/v1/tournaments"))["tournaments"]
    assert made["starts_ms"] == start.timestamp() * 1000
    assert (made["format"], made["round_count"], made["show_up_s"]) == ("swiss", 3, 300)
    assert made["options"]["rated"] is True
    assert made["prizes"] == [
        prize(1, cards=[card["id"]] * 2, money=None),
        prize(2, 4, cards=[], money=SHARDS),
    ]

    await visitor.button("Schedule a season").click()
    await fill(Name="Spring", Starts=start, Ends=start.replace(month=6))
    await agree(visitor)
    await expect(row(visitor, "Spring")).to_contain_text("6:30")
    await visitor.inspect("staff-competitions")
    for name in "Weekend Cup", "Spring":
        await press(row(visitor, name), "Cancel it")
        await agree(visitor)
        await expect(row(visitor, name)).to_contain_text("Cancelled")

    await open_tab(visitor, "Games", "Singularity")
    await visitor.button("Announce a tournament").click()
    await fill(Name="Duel", Starts=start, Life="40")
    await agree(visitor)
    (made,) = (await api.get("/v1/tournaments?game=singularity"))["tournaments"]
    assert (made["options"]["life"], made["options"]["seats"]) == (40, 2)
    await open_tab(visitor, "Operations", "Trail")
    deeds = ["announced a tournament", "cancelled a season", "cancelled a tournament"]
    deeds += ["scheduled a season", "announced a tournament"]
    await expect(page.get_by_role("rowheader")).to_contain_text(deeds)


async def test_a_game_that_is_not_on_offer_has_no_button_to_play_it(visit, service, ada):
    match_id = (await ada.ended(await ada.against_ai(game="trio")))["id"]
    narrow = await service.start_node(games="battler")
    visitor = await visit(f"/match/{match_id}", player=ada, base_url=narrow.url)
    page = visitor.page
    ways = page.locator("main [href^='/play/']").or_(visitor.button("Play again"))
    await visitor.button("Skip to the end").click()
    await expect(visitor.button("Replay")).to_be_visible()
    await expect(ways).to_have_count(0)
    for path, sign in {
        f"/replay/{match_id}?step=99": ".result",
        "/rules/trio": ".versions",
        f"/players/{(await narrow.sign_up('Bo')).id}/trio": ".state h2",
    }.items():
        await page.goto(path)
        await expect(page.locator(sign)).to_be_visible()
        await expect(ways).to_have_count(0)
