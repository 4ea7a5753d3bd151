"""What surrounds every game."""

from playwright.async_api import expect


async def test_an_address_with_nothing_at_it_says_so(visit):
    visitor = await visit("/play/chess")
    await expect(visitor.heading("Nothing here")).to_be_visible()
    await visitor.inspect("not-found")
    await visitor.button("Go and play").click()
    await expect(visitor.heading("Battler")).to_be_visible()


async def test_a_refused_name_is_explained_and_a_player_can_be_erased(visit, service):
    visitor = await visit()
    page = visitor.page
    visitor.excuse("status of (401|422)")
    await page.get_by_label("Pick a name").fill("   ")
    await visitor.button("Play").click()
    await expect(page.get_by_role("alert")).to_contain_text("name")
    await page.get_by_label("Pick a name").fill("Ada")
    await visitor.button("Play").click()
    await visitor.button("Back").click()

    await page.get_by_role("button", name="Ada").click()
    await visitor.inspect("account")
    await page.get_by_role("button", name="Erase me").click()
    await page.get_by_role("button", name="Yes, erase me").click()
    await expect(page.get_by_label("Pick a name")).to_be_visible()
    assert await service.db.fetchval("SELECT count(*) FROM players WHERE name = 'Ada'") == 0


async def test_a_form_says_what_is_wrong_and_an_unknown_refusal_shows_no_detail(visit, ada):
    visitor = await visit("/play/singularity", player=ada)
    page, play = visitor.page, visitor.button("Play outside the realm")
    visitor.excuse("status of 422")
    problem = {"status": 422, "code": "of_a_new_game", "detail": "`secret` is not a list"}
    await page.route(
        "**/v1/matches",
        lambda route: route.fulfill(
            status=422, json=problem, content_type="application/problem+json"
        ),
    )
    await play.click()
    await expect(page.get_by_role("alert")).to_contain_text("That did not work. Please try again")
    await page.get_by_text("More rules").click()
    await page.get_by_role("group", name="Elements").get_by_role("checkbox").first.uncheck()
    await play.click()
    await expect(page.get_by_role("alert")).to_contain_text("Tick four, six or nine elements")


async def test_a_player_in_the_queue_is_told_of_their_match_on_any_page(visit, ada, bo):
    visitor = await visit(player=ada)
    await visitor.button("Find a rival").click()
    await visitor.heading("Finding a rival").wait_for()
    await visitor.page.get_by_role("link", name="Verify").click()
    await visitor.button("Waiting for a rival in Battler").wait_for()
    await bo.queue()
    await visitor.button("Go to the match").click()
    await expect(visitor.page.locator(".seats")).to_contain_text("Bo")


async def test_a_player_whose_clock_ran_out_can_come_back(visit, service, ada, bo):
    match = await ada.challenge(bo)
    visitor = await visit(f"/match/{match}", player=ada, reduced_motion="no-preference")
    await visitor.heading("Switch any cards?").wait_for()
    await bo.line_up(match)
    await service.advance(91)
    await expect(visitor.page.locator(".seat.near")).to_contain_text("Auto-arranged")
    await visitor.button("I'm back").click()
    await expect(visitor.page.locator(".seat.near")).not_to_contain_text("Away")
    await bo.act(await bo.read(match))
    # The first flip did not wait for her. Its arithmetic gives way to the second by itself.
    await visitor.button("Both fall").click()
    await visitor.heading("Waiting for Bo").wait_for()
    assert (await ada.read(match))["view"]["call"] == {"mine": "falls", "theirs": "falls"}
