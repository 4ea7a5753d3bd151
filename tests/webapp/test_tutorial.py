"""The tutorial from an installed wheel, in an empty folder. This needs a package index."""

import os

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.releases.check_installs import as_wheel, installed  # noqa: F401
from tests.support.checkout import Checkout
from tests.support.new_game import throw_in
from tests.support.samples import sample
from tests.support.webapp import match_id


@pytest.fixture
def shell(installed, open_folder):  # noqa: F811
    (open_folder / "checkout").mkdir()
    shell = Checkout(open_folder / "checkout")
    shell.folder = open_folder / "empty"
    shell.folder.mkdir()
    shell.env["PATH"] = f"{open_folder / 'venv/bin'}{os.pathsep}{shell.env['PATH']}"
    shell.env.pop("PYTHONPATH", None)
    return shell


@pytest_asyncio.fixture(loop_scope="session")
async def api(shell, open_folder):
    await shell.run(sample("docs/authors/README.md", "flipledger new-game"))
    shell.folder /= "snowballs"
    script = sample("docs/authors/README.md", "pip install .\n")
    script = script.replace("/tmp/snowballs-data", str(open_folder / "data"))
    async with shell.serving(script) as running:
        yield running


@pytest.mark.parametrize("installed", [as_wheel], indirect=True)
async def test_a_new_game_is_installed_played_rated_and_audited(visit, api, shell):
    players = [await visit("/play/snowballs") for _ in range(2)]
    pages = [player.page for player in players]
    for player, name in zip(players, ("Ada", "Bo"), strict=True):
        await player.page.get_by_label("Pick a name").fill(name)
        await player.button("Start").click()
        await player.button("Find a rival").click()
    await pages[0].wait_for_url("**/match/*")
    path = f"/v1/matches/{match_id(pages[0])}"
    while (await api.get(path))["status"] == "playing":
        await throw_in(pages)
    for page in pages:
        await expect(page.get_by_text("Your rating is")).to_be_visible()
    async with pages[0].expect_download() as download:
        await players[0].button("Save the bundle").click()
    await (await download.value).save_as(shell.folder / "bundle.json")
    audit = sample("docs/authors/README.md", "flipledger audit bundle.json")
    assert "PASS" in await shell.run(audit, URL=api.url)
