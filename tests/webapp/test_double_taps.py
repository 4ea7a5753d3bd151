"""The second tap of a double tap never presses what the first one brought up."""

import pytest
from playwright.async_api import expect

from tests.support.tables import GAMES, controls_to_the_end, open_table
from tests.support.webapp import SMALL_PHONE, centre_of

FINGER = {"size": SMALL_PHONE, "has_touch": True}
# Counts the clicks that reach a control, other than one that is meant to be repeated.
# It also notes where the last tap landed.
COUNT_PRESSES = """() => {
    window.presses = 0;
    const controls = "a, button:not([data-repeats])";
    const count = ({ target }) => (presses += Boolean(target.closest(controls)));
    document.addEventListener("click", count, true);
    document.addEventListener("pointerup", ({ x, y }) => (window.lastTap = [x, y]), true);
}"""


@pytest.mark.parametrize("game", GAMES)
async def test_a_double_tap_on_each_control_of_a_match_presses_once(visit, ada, game):
    visitor = await open_table(visit, ada, game, **FINGER)
    page, point, tapped = visitor.page, None, 0
    await page.evaluate(COUNT_PRESSES)

    async def tap_again_once_it_shows(next_thing):
        await next_thing.wait_for()
        presses = await page.evaluate("presses")
        await visitor.tap_again(point, (220, 500)[tapped % 2])
        assert await page.evaluate("presses") == presses, f"before {next_thing}"

    async for control in controls_to_the_end(visitor, ada):
        if point:
            await tap_again_once_it_shows(control)
        tapped += 1
        is_repeated = await control.get_attribute("data-repeats")
        await control.tap()
        point = None if is_repeated else await page.evaluate("lastTap")
    if point:
        await tap_again_once_it_shows(page.locator(".result"))


@pytest.mark.in_ci
async def test_quick_play_and_slow_taps_go_through_but_nothing_under_a_dialog_or_a_held_key(
    visit, ada
):
    visitor = await open_table(visit, ada, "battler", **FINGER)
    page, keys = visitor.page, visitor.page.keyboard
    await visitor.button("Let the Keeper finish").tap()
    await page.evaluate(COUNT_PRESSES)
    await page.evaluate("scrollTo(0, 0)")
    point = await centre_of(visitor.button("No, go back"))
    await page.touchscreen.tap(*point)
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await visitor.tap_again(point, 220)
    assert await page.evaluate("presses") == 1

    point = await centre_of(visitor.button("Keep these"))

    async def answer_slowly(route):
        await page.evaluate("tapClockMs += 500")
        await route.continue_()

    await page.route("**/commands", answer_slowly, times=1)
    await page.touchscreen.tap(*point)
    await visitor.heading("Who goes first?").wait_for()
    await expect(visitor.button("Ready!")).to_be_enabled()
    await visitor.tap_again(point, 250)
    assert await page.evaluate("presses") == 2
    left, right = [await page.locator(f"[data-place='{it}']").bounding_box() for it in (0, 1)]
    await page.touchscreen.tap(left["x"] + left["width"] - 5, left["y"] + 30)
    await visitor.tap_again((right["x"] + 15, left["y"] + 30), 150)
    await expect(page.get_by_text("Swapped")).to_be_attached()
    await page.touchscreen.tap(*point)
    await visitor.heading("What happens?").wait_for()
    await visitor.tap_again((point[0] - 30, point[1]), 700)

    await expect(visitor.button("Next flip")).to_be_focused()
    await keys.down("Enter")
    await visitor.button("Both fall").focus()
    presses = await page.evaluate("presses")
    await keys.down("Enter")
    assert await page.evaluate("presses") == presses
