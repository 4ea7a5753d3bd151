"""The samples of docs/developers/javascript-client.md, in Node and in a real Chromium."""

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Site
from playwright.async_api import async_playwright

from tests.support.browser import LAN_NAME, chromium
from tests.support.checkout import Checkout
from tests.support.javascript import CLIENT, PROGRAMS
from tests.support.samples import sample

USUAL_URL = "http://127.0.0.1:8080"


@pytest.fixture
async def page():
    rule = f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"
    async with async_playwright() as playwright:
        flags = [rule, "--no-proxy-server"]
        browser = await playwright.chromium.launch(executable_path=chromium(), args=flags)
        opened = await browser.new_page()
        opened.set_default_timeout(60_000)
        yield opened
        await browser.close()


@pytest.mark.parametrize(
    ("host", "verdict"),
    [("127.0.0.1", "Checked: the service"), (LAN_NAME, "Not checked: this page has no WebCrypto")],
)
async def test_the_page_plays_from_another_origin_through_a_reload_and_an_outage(
    service, page, host, verdict
):
    api, faults = await service.start_node(cors_origins="*"), []
    html = sample("docs/developers/javascript-client.md", "<script").replace(USUAL_URL, api.url)

    async def index(request):
        return web.Response(text=html, content_type="text/html")

    app = web.Application()
    app.router.add_get("/", index)
    page.on("pageerror", faults.append)
    async with Site(app) as site:
        await page.goto(f"http://{host}:{site.port}/")
        await page.get_by_role("button", name="switch").click()
        await page.get_by_role("button", name="arrange").wait_for()
        await page.reload()
        await page.get_by_role("button", name="arrange").wait_for()
        await page.context.set_offline(True)
        await page.get_by_role("button", name="arrange").click()
        await page.get_by_text("offline").wait_for()
        await page.context.set_offline(False)
        while await page.locator("button:enabled, output:not(:empty)").text_content() == "call":
            await page.get_by_role("button").click()
        assert verdict in await page.locator("output").text_content()
        await page.locator("small", has_text="online").wait_for()
    assert (faults, await service.db.fetchval("SELECT count(*) FROM matches")) == ([], 1)


async def test_the_bot_runs_on_the_package_as_installed_from_its_folder(packages, api, tmp_path):
    checkout = Checkout(tmp_path)
    (tmp_path / "client").symlink_to(CLIENT.parent)
    (tmp_path / "bot.mjs").write_text(sample("docs/developers/javascript-client.md", "Steady Bot"))
    script = sample("docs/developers/javascript-client.md", "--install-links")
    quiet = {f"npm_config_{name}": "false" for name in ("audit", "fund", "update_notifier")}
    assert "Checked: " in await checkout.run("npm init -y\n" + script, URL=api.url, **quiet)
    installed = tmp_path / "node_modules/flipledger"
    assert {it.relative_to(installed) for it in installed.rglob("*")} == {
        it.relative_to(CLIENT) for it in CLIENT.rglob("*")
    }


async def test_the_typescript_sample_compiles_and_runs(packages, api, tmp_path):
    (tmp_path / "node_modules").symlink_to(PROGRAMS / "node_modules")
    source = sample("docs/developers/javascript-client.md", "type GameEvent").replace(
        USUAL_URL, api.url
    )
    (tmp_path / "sample.mts").write_text(source)
    # The other tests of the types resolve modules as Node does.
    modules = "--target es2022 --module esnext --moduleResolution bundler"
    tsc = f"node_modules/.bin/tsc --strict --skipLibCheck {modules} sample.mts"
    printed = await Checkout(tmp_path).run(f"{tsc}\nnode sample.mjs")
    assert ("Bo challenges you" in printed, "Round 1" in printed) == (True, True), printed
