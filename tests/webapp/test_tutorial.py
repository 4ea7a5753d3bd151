"""The tutorial, from a copy of the checkout to an audit. This needs a package index."""

import os
import shutil

import pytest_asyncio
from playwright.async_api import expect

from tests.support.checkout import Checkout
from tests.support.new_game import throw_in
from tests.support.samples import ROOT, sample
from tests.support.webapp import match_id


@pytest_asyncio.fixture(loop_scope="session")
async def shell(open_folder):
    """A terminal after the tutorial's first step."""
    (open_folder / "checkout").mkdir()
    shell = Checkout(open_folder / "checkout")
    shell.folder = open_folder
    shell.env.pop("PYTHONPATH", None)
    untracked = shutil.ignore_patterns(".*", "node_modules", "site-packages", "*.egg-info")
    shutil.copytree(ROOT, open_folder / "flipledger", symlinks=True, ignore=untracked)
    install = sample("docs/authors/README.md", "python3 -m venv")
    await shell.run(install, PIP_CONSTRAINT=str(ROOT / "constraints.txt"))
    shell.env["PATH"] = f"{open_folder / 'venv/bin'}{os.pathsep}{os.environ['PATH']}"
    return shell


@pytest_asyncio.fixture(loop_scope="session")
async def api(shell, open_folder):
    await shell.run(sample("docs/authors/README.md", "flipledger new-game"))
    shell.folder /= "snowballs"
    script = sample("docs/authors/README.md", "pip install .\n")
    script = script.replace("/tmp/snowballs-data", str(open_folder / "data"))
    async with shell.serving(script) as running:
        yield running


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
