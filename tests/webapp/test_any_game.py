"""The table for a game that has no module."""

import pytest
from playwright.async_api import expect

from tests.support.hunch import FOR_THREE, RESIGN, with_hunch  # noqa: F401
from tests.support.webapp import HOSTILE_NAME, PHONE, match_id


def seat(page, name):
    return page.locator(".any-seat").filter(has_text=name)


@pytest.mark.in_ci
async def test_options_are_chosen_a_move_is_built_and_the_match_is_replayed(visit, ada):
    visitor = await visit("/play/hunch", player=ada, size=PHONE)
    page, log = visitor.page, visitor.page.get_by_role("log")
    await page.get_by_role("group", name="Players").get_by_label("3").check()
    await page.get_by_label("Hand size").fill("13")
    await visitor.button("Play the computer").click()
    await expect(page.get_by_role("alert")).to_contain_text("whole number from 1 up to 12")
    await page.get_by_label("Hand size").fill("9")
    await visitor.button("Play the computer").click()
    await expect(page.locator(".any-hand .any-card")).to_have_count(9)
    await expect(seat(page, "AI rival 3")).to_contain_text("Cards left9")
    for name in "Guess", "AI rival 2", "Go back a step", "AI rival 3":
        await expect(visitor.button(name)).to_be_enabled()
        await visitor.button(name).click()
    await expect(visitor.heading("Card?")).to_contain_text("Guess · AI rival 3")
    await visitor.inspect("any-game")
    await visitor.button("4").click()
    await expect(log).to_contain_text("Ada: Guessed · Target AI rival 3 · 4")
    await visitor.button("Resign").click()
    await expect(page.locator(".result h2")).to_contain_text("AI rival")
    await visitor.button("Replay").click()
    await expect(log).to_contain_text("AI rival 2 is dealt a hand.")
    await expect(log).not_to_contain_text("Guessed")
    await visitor.button("Step on").click()
    await expect(page.locator(".says")).to_contain_text("Ada: Guessed")


async def test_two_people_play_a_rated_match_with_clocks_and_a_spectator(visit, api, service, ada):
    host = await visit("/play/hunch", player=ada)
    await host.page.get_by_label("Rated", exact=True).check()
    await host.inspect("any-game-lobby")
    await host.button("Invite a friend").click()
    link = await host.page.get_by_label("Send them this link").input_value()
    guest = await visit(link, player=await api.sign_up(HOSTILE_NAME), size=PHONE)
    await guest.button("Play").click()
    await expect(guest.page.locator(".any-status")).to_contain_text("Waiting for Ada")
    await host.always_sees(host.page.locator(".any-status .clock"))
    watcher = await visit(f"/match/{match_id(host.page)}")
    await expect(watcher.page.get_by_role("log")).to_contain_text("Ada is dealt a hand.")
    await expect(watcher.page.locator(".any-card")).to_have_count(0)
    await host.inspect("any-game-two")
    await host.button("Resign").click()
    await expect(guest.page.locator(".result")).to_contain_text("Your rating is 1216")
    await expect(watcher.page.get_by_role("log")).to_contain_text("Ada gives up.")
    await guest.button("Rematch").click()
    await guest.heading("Rematch offered").wait_for()
    await host.page.locator(".result").get_by_role("button", name="Rematch").click()
    await expect(guest.page.locator(".any-status")).to_be_visible()


async def test_a_spectator_waits_for_the_deal_of_a_game_with_no_blank_view(visit, ada, bo):
    challenge = await ada.post("/v1/challenges", {"game": "hunch"})
    accepted = await bo.post(f"/v1/challenges/{challenge['id']}/accept", {"game": "hunch"})
    watcher = await visit(f"/match/{accepted['match_id']}")
    await watcher.heading("The match is about to start").wait_for()
    for player in ada, bo:
        await player.read(accepted["match_id"])
    await expect(watcher.page.get_by_role("log")).to_contain_text("Bo is dealt a hand.")


async def test_a_game_that_lists_no_moves_says_so_and_is_watched_and_replayed(visit, ada):
    match = await ada.post("/v1/matches", FOR_THREE | {"game": "unlisted"})
    visitor = await visit("/play/unlisted")
    page = visitor.page
    await expect(page.locator(".ways")).to_contain_text("does not list its moves")
    await page.goto(f"/match/{match['id']}")
    await expect(seat(page, "Ada")).to_contain_text("Cards left9")
    await ada.post(f"/v1/matches/{match['id']}/commands", {"prompt": 1, "action": RESIGN})
    await visitor.button("Replay").click()
    await visitor.button("Step on").click()
    await expect(page.locator(".says")).to_contain_text("Ada gives up.")


@pytest.mark.parametrize("game", ["battler", "conquer", "heroes", "singularity", "trio"])
async def test_a_shipped_game_can_be_played_without_its_module(visit, ada, game):
    visitor = await visit(f"/play/{game}?plain", player=ada, size=PHONE)
    page = visitor.page
    if game == "singularity":
        await page.get_by_role("group", name="Players").get_by_label("6").check()
    await visitor.button("Play the computer").click()
    choice = page.locator(".any-choices [aria-disabled=false]")
    result = page.locator(".result")
    for _ in range(12):
        await choice.or_(result).first.wait_for()
        if await result.count():
            break
        await choice.first.click()
    await expect(page.locator(".any-log p").nth(2)).to_be_attached()
    await expect(page.get_by_role("alert")).to_have_count(0)
    await visitor.inspect(f"any-{game}")
    if game == "heroes":
        await page.locator(".any-hand .any-card").first.click()
        await expect(page.get_by_role("dialog")).to_contain_text("Points")
