"""A challenge that staff made, as its players see it."""

import re

from playwright.async_api import expect

from flipledger.service.lobby.waiting import Waiting
from tests.support.client import KEEPS
from tests.support.service import hire


async def sit_down(visitor):
    await visitor.button("Play").click()
    await visitor.button("Yes, play for Keeps").click()


async def test_two_players_take_their_kept_seats_although_one_is_away_at_first(
    visit, api, ada, bo, monkeypatch
):
    first = await visit("/rules", player=ada)
    seats = {"game": "battler", "options": KEEPS, "players": [ada.id, bo.id], "show_up_s": 600}
    made = await (await hire(api, "backend")).post("/v1/operator/challenges", seats)
    await expect(first.page.get_by_text("A seat is kept for you in Battler!")).to_be_visible()
    await first.button("Look").click()
    main = first.page.locator("main")
    await expect(main).to_contain_text("Bo is invited")
    await expect(main.get_by_role("timer")).to_contain_text(re.compile(r"\d:\d\d left"))
    await expect(main).not_to_contain_text(re.compile("organiser|Block|null"))
    await first.inspect("kept-seat")
    await sit_down(first)
    await expect(first.heading("You have your seat")).to_be_visible()
    await first.inspect("kept-seat-taken")

    second = await visit(f"/challenge/{made['id']}", player=bo)
    await expect(second.page.locator("main")).to_contain_text("Ada is here")
    monkeypatch.setattr(Waiting, "is_present", lambda join, _: join.player_id != ada.id)
    await sit_down(second)
    await expect(second.heading("You have your seat")).to_be_visible()
    await expect(main.get_by_role("alert")).to_contain_text("not in your seat any more")
    await first.inspect("kept-seat-lost")
    await sit_down(first)
    for visitor in (first, second):
        await visitor.page.wait_for_url(re.compile("/match/"))
