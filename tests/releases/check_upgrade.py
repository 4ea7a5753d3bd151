"""`make test-upgrade`: release 0.1.0 itself runs, and today's code takes over from it."""

import asyncio
import json
import re
import subprocess
from contextlib import asynccontextmanager
from functools import partial
from urllib.parse import urlsplit

import asyncpg
import pytest
from playwright.async_api import async_playwright, expect

from tests.support.anygame import play_a_little, play_table
from tests.support.browser import PATIENCE_S, chromium
from tests.support.client import Player, eventually
from tests.support.processes import COMMAND, environment, node_process, stop
from tests.support.samples import ROOT
from tests.support.service import AUDITOR, OPERATOR
from tests.support.tables import GAMES, controls_of_a_move, controls_to_the_end
from tests.support.webapp import DESKTOP, TAP_CLOCK, Visitor, match_id
from tests.support.world import audit, findings, key_of

pytestmark = pytest.mark.sweep

COMMIT = "00a66b9"
TOKENS = {"auditor_token": AUDITOR, "operator_token": OPERATOR}


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    """The variables that make `flipledger` run the release's code."""
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return {"PYTHONPATH": str(folder / "src")}


async def run(*words, env, typed=""):
    return await asyncio.to_thread(
        subprocess.run,
        [*COMMAND, *map(str, words)],
        env=environment() | {"COLUMNS": "200"} | env,
        input=typed,
        capture_output=True,
        text=True,
        timeout=PATIENCE_S,
    )


@asynccontextmanager
async def browsing(url, profile):
    """A browser that keeps its storage and its cache in a folder, as a person's does."""
    async with async_playwright() as playwright:
        context = await playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium(),
            args=["--no-proxy-server"],
            base_url=url,
            viewport=DESKTOP,
            reduced_motion="reduce",
        )
        async with context:
            context.set_default_timeout(PATIENCE_S * 1000 / 2)
            await context.add_init_script(TAP_CLOCK)
            yield (visitor := Visitor(await context.new_page()))
    assert visitor.complaints == []


async def begin_each_game(visitor, api):
    """Returns the player, and each game's match. trio ends as it is dealt, and is left unseen."""
    page, matches = visitor.page, {}
    await page.goto("/play/trio")
    await page.get_by_label("Pick a name").fill("Ada")
    await page.keyboard.press("Enter")
    stored = "localStorage.getItem(`flipledger ${location.origin} token`)"
    token = json.loads(await eventually(partial(page.evaluate, stored)))
    player = Player(api, token, (await api.bearing(token).get("/v1/me"))["id"])
    for game in GAMES:
        await page.goto(f"/play/{game}")
        await page.locator(".ways .primary.big").click()
        await page.wait_for_url("**/match/*")
        matches[game] = match_id(page)
        await page.locator(".table").wait_for()
        if game != "trio":
            match = await player.read(matches[game])
            for control in await controls_of_a_move(visitor, match):
                await control.click()
            await player.get(f"/v1/matches/{match['id']}?after={match['seq']}&wait_s=30")
            assert (await player.read(match))["status"] == "playing"
    return player, matches


async def finish_and_verify(visitor, player, game, match):
    page = visitor.page
    await page.goto(f"/play/{game}")
    await page.locator(f"main [href='/match/{match}']").first.click()
    await page.wait_for_url(f"**/match/{match}")
    async for control in controls_to_the_end(visitor, player):
        await control.click()
    await page.locator("[href^='/verify/']").first.click()
    verdict = re.compile("^Passed" if game == "battler" else "^Partly checked")
    await expect(page.locator(".report h2")).to_have_text(verdict, timeout=PATIENCE_S * 1000 / 2)
    settled = await player.ended(match)
    assert (settled["status"], bool(settled["seats"][0]["auto_played"])) == ("settled", False)


async def test_a_data_folder_a_browser_a_terminal_and_an_auditor_all_go_on(old, open_folder):
    data, books, profile = (open_folder / name for name in ("data", "books", "browser"))
    home = {"XDG_CONFIG_HOME": str(open_folder / "config")}

    async with node_process(env=old, data_dir=data, **TOKENS) as api:
        url, key = api.url, await key_of(api)
        assert (await api.send("GET", "/v1/seasons")).status == 404, "this is not 0.1.0"
        async with browsing(url, profile) as visitor:
            ada, matches = await begin_each_game(visitor, api)
        # A match for Keeps against the computer, which is left after one call.
        typed = "Bo\n1\nk\nkeeps\n\n\nss\n"
        done = await run("play", "--server", url, env=old | home, typed=typed)
        assert (done.returncode, "is saved" in done.stdout) == (0, True), done
        words = "--server", url, "--state", books, "--key", key, "--token", AUDITOR, "--json"
        done = await run("audit", *words, env=old)
        assert done.returncode == 0, done
        audited = json.loads(done.stdout)["leaves"]
        await stop(api.process)

    async with node_process(data_dir=data, port=urlsplit(url).port, **TOKENS) as api:
        assert await key_of(api) == key
        done = await run("play", "--server", url, env=home, typed="ss\n" * 40)
        assert (done.returncode, "It has your ticket, entropy" in done.stdout) == (0, True), done
        async with browsing(url, profile) as visitor:
            for game, match in matches.items():
                await finish_and_verify(visitor, ada.on(api), game, match)
        report = await audit(api, books, "--key", key)
        assert (findings(report), report["new_leaves"]) == ([], report["leaves"] - audited)
        assert findings(await audit(api, books, "--key", key, "--reread")) == []
        await stop(api.process)


async def test_a_forgotten_node_changes_nothing_and_cannot_start_again(old, databases, tmp_path):
    url = await databases.create()
    settings = {"database_url": url, "data_dir": tmp_path} | TOKENS
    async with (
        node_process(env=old, **settings) as forgotten,
        # It has no heartbeat, so it behaves for good as the other does until it has beaten twice.
        node_process(env=old, maintenance="on", **settings) as unaware,
    ):
        ada, bo = await forgotten.sign_up("Ada"), await forgotten.sign_up("Bo")
        ended = await ada.ended(await ada.against_ai(game="trio"))
        playing = await ada.challenge(bo, options={"rated": True})
        await play_a_little(playing, ada, bo)

        async with node_process(archive_after_s=0, **settings) as api:
            db = await asyncpg.connect(url)
            await eventually(partial(db.fetchval, "SELECT bool_and(note IS NULL) FROM receipts"))
            await db.close()
            path, staff = f"/v1/matches/{ended['id']}", unaware.bearing(OPERATOR)
            answers = [
                *[await staff.send("GET", path + it) for it in ("", "/events", "/bundle")],
                await staff.send("GET", "/v1/audit/matches"),
                await staff.send("POST", f"/v1/operator/players/{bo.id}/suspend"),
                await staff.send("POST", "/v1/operator/rebuild"),
            ]
            assert all(it.status >= 500 for it in answers), [it.status for it in answers]

            async def has_given_up():
                return (await forgotten.send("GET", "/readyz")).status == 503

            await eventually(has_given_up)
            assert (await ada.send("GET", "/v1/me")).status == 503
            assert (await play_table(playing, ada.on(api), bo.on(api)))["status"] == "settled"
            assert findings(await audit(api, tmp_path / "books")) == []

    done = await run("serve", "--database-url", url, "--data-dir", tmp_path, env=old)
    assert (done.returncode, "upgrade flipledger" in done.stderr) == (2, True), done
