"""The page of `serve --dev`."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.new_game import dev_process, throw_in, written_in


@pytest.fixture
def game(tmp_path):
    return written_in(tmp_path)


@pytest_asyncio.fixture(loop_scope="session")
async def api(game, open_folder):
    async with dev_process(game, open_folder) as running:
        yield running


async def test_an_author_plays_every_seat_and_no_reload_strands_them(visit, game):
    author = await visit("/play/snowballs")
    author.excuse("ERR_CONNECTION|ERR_EMPTY|WebSocket|status of (401|404|500)")
    page, rules = author.page, game / "src/snowballs/rules.py"

    async def play_the_computer():
        await page.get_by_label("Pick a name").fill("Ada")
        await author.button("Start").click()
        await author.button("Play the computer").click()
        await expect(page.get_by_text("Your hand")).to_be_visible()

    await play_the_computer()
    source = rules.read_text()
    rules.write_text(source + "oops(")
    await expect(page.get_by_text("SyntaxError")).to_be_visible()
    rules.write_text(source.replace("3, 12", "3, 1"))
    await play_the_computer()
    assert await page.evaluate("localStorage.length") == 0

    await page.get_by_role("link", name="All seats").click()
    await author.button("4 players").click()
    await expect(page.locator("iframe")).to_have_count(4)
    seats = [page.frame_locator(f"[title='Seat {seat}']") for seat in range(4)]
    for seat in seats:
        await expect(seat.get_by_text("Your hand")).to_be_visible()
    log = page.get_by_role("log", name="Public events")
    for throws in 1, 2, 3:
        await throw_in(seats)
        await expect(log.get_by_text("threw")).to_have_count(throws)
        if throws == 1:
            await author.inspect("dev")
    await expect(log).to_contain_text("last_standing")
    await expect(log).not_to_contain_text("drew")
