"""A studio's site: a game whose package has its own board, under the studio's own name."""

import re
import shutil

import pytest
from playwright.async_api import expect

from tests.support.plugins import install, python
from tests.support.processes import node_process, run
from tests.support.samples import ROOT, sample
from tests.support.webapp import HOSTILE_NAME, PHONE, match_id

REGATTA = ROOT / "examples/regatta"
SITE_NAME = f"</title>{HOSTILE_NAME} & $name's card games"
EXPORTS = "async () => Object.keys(await import('flipledger/shell'))"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return install(REGATTA, tmp_path_factory.mktemp("installed"))


def test_the_example_passes_its_own_tests(installed, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", installed, prepend=":")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    report = python("-m", "pytest", "-v", "-p", "no:cacheprovider", REGATTA)
    assert "TestRegatta::test_no_view_depends_on_another_seats_secrets PASSED" in report


async def test_a_packages_game_is_played_and_collected_on_a_studios_own_site(
    visit, service, installed, monkeypatch, tmp_path
):
    monkeypatch.setenv("PYTHONPATH", installed, prepend=":")
    where = {"database_url": await service.databases.create(), "data_dir": tmp_path / "data"}
    chosen = "--games", "trio,regatta", "--first-game", "regatta", "--site-name", SITE_NAME
    async with node_process(*chosen, **where) as api:
        for path in "..%2Fv1.py", "..%2Fcards.json", "%2E%2E%2Fwording%2F1.md":
            assert await api.refusal("GET", f"/app/games/regatta/{path}") == (404, "not_found")
        ada = await api.sign_up("Ada")
        visitor = await visit(player=ada, base_url=api.url, size=PHONE)
        page = visitor.page
        await expect(page).to_have_title(f"Regatta · {SITE_NAME}")
        await expect(page.locator(".brand")).to_have_text(SITE_NAME)
        await expect(page.locator(".tabs a")).to_have_text(["Regatta", "Trio"])
        await expect(page.locator(".regatta-card")).to_have_count(3)
        await visitor.inspect("regatta-lobby")

        await visitor.button("My deck").click()
        for name in "Punt", "Raft":
            await page.get_by_role("button", name=name).click()
        await visitor.inspect("regatta-deck")
        await visitor.button("Save my deck").click()
        await visitor.button("Saved").wait_for()
        await visitor.button("Regatta").click()

        await visitor.button("Play the computer").click()
        for race, name in enumerate(("Raft", "Dinghy", "Skiff", "Ketch", "Trawler"), 1):
            await page.get_by_role("button", name=name).click()
            await page.get_by_text(f"won race {race}.").wait_for()
            if race == 1:
                await visitor.inspect("regatta-board")
            if (await ada.read(match_id(page)))["result"]:
                break
        await ada.ended(match_id(page))
        shells = int(re.search(r"\d+", await page.get_by_text("You earned").inner_text())[0])

        await page.goto("/play/regatta/shop")
        await visitor.button("Buy a pack for 5 shells").click()
        await visitor.heading(f"You have {shells - 5} shells").wait_for()
        await expect(page.locator(".regatta-card")).to_have_count(3)
        await visitor.inspect("regatta-shop")
        assert len((await ada.get("/v1/me/collection/regatta"))["copies"]) == 6 + 3
        await page.close()
        [key] = await api.keys()
        done = run("audit", "--server", api.url, "--key", key, "--state", tmp_path / "audit")
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.in_ci
async def test_the_shell_exports_what_the_docs_promise_and_a_broken_module_harms_only_its_game(
    visit, ada
):
    match = await ada.ended(await ada.post("/v1/matches", {"game": "trio"}))
    visitor = await visit("/verify", player=ada)
    page = visitor.page
    docs = (ROOT / "docs/authors/boards.md").read_text().partition("## What a module may import")[2]
    promised = re.findall(r"`(\w+)", " ".join(re.findall(r"^\| (`.*?) \|", docs, re.MULTILINE)))
    assert sorted(await page.evaluate(EXPORTS)) == sorted(promised)

    visitor.excuse("trio did not load")
    broken = 'import { nothing } from "flipledger/shell";'
    await page.route(
        "**/app/games/trio/index.js",
        lambda route: route.fulfill(body=broken, content_type="text/javascript"),
    )
    await page.goto("/history")
    await page.get_by_text("Some of Trio did not load").wait_for()
    await page.get_by_role("button", name="Dismiss").click()
    await visitor.button("Replay").click()
    await visitor.heading("Trio replay").wait_for()
    assert match_id(page) == match["id"]
    await page.get_by_role("link", name="Play", exact=True).press("Enter")
    await page.get_by_text("Line up seven").wait_for()


async def test_a_match_of_a_game_that_is_no_longer_offered_is_still_shown(visit, service, ada):
    await ada.ended(await ada.post("/v1/matches", {"game": "trio"}))
    api = await service.start_node(games="heroes", site_name="Ada's cards")
    visitor = await visit("/play/trio", player=ada, base_url=api.url)
    page = visitor.page
    await page.get_by_text("That game is not played here.").wait_for()
    await page.goto("/history")
    await expect(page.locator(".tabs a")).to_have_text(["All", "Heroes"])
    await visitor.button("Replay").click()
    await page.locator(".trio-card").first.wait_for()
    await page.locator(".account").click()
    async with page.expect_download() as saved:
        await page.get_by_role("button", name="Save my data").click()
    assert (await saved.value).suggested_filename == "Ada's cards.json"


async def test_the_docs_board_plays_magpie(visit, service, monkeypatch, tmp_path):
    source = shutil.copytree(ROOT / "examples/magpie", tmp_path / "source")
    (source / "src/magpie/web").mkdir()
    (source / "src/magpie/web/index.js").write_text(
        sample("docs/authors/boards.md", "const Board =")
    )
    monkeypatch.setenv("PYTHONPATH", install(source, tmp_path / "site"), prepend=":")
    where = {"database_url": await service.databases.create(), "data_dir": tmp_path / "data"}
    async with node_process(games="magpie", **where) as api:
        visitor = await visit(player=await api.sign_up(), base_url=api.url)
        await visitor.button("Play the computer").click()
        hand = visitor.page.locator(".felt.row button")
        for left in 4, 3, 2:
            await expect(hand).to_have_count(left)
            await hand.first.click()
        await visitor.page.locator(".result").wait_for()
        await visitor.page.close()
