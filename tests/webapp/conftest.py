"""A test worker has one browser. It lives on one event loop, and so must all that a test uses."""

from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.support.browser import LAN_NAME, PATIENCE_S, chromium
from tests.support.javascript import install_packages
from tests.support.postgres import Databases
from tests.support.service import Service
from tests.support.webapp import DESKTOP, TAP_CLOCK, Visitor

expect.set_options(timeout=PATIENCE_S * 1000 / 2)
fixture = pytest_asyncio.fixture(loop_scope="session")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in filter(pytest_asyncio.is_async_test, items):
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)
            # CI has time only for what holds in every game, or guards a player's cards or secrets.
            if "visit" in item.fixturenames and not item.get_closest_marker("in_ci"):
                item.add_marker(pytest.mark.sweep)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    executable = chromium()
    install_packages()
    async with async_playwright() as playwright:
        flags = ["--no-proxy-server", f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"]
        async with await playwright.chromium.launch(executable_path=executable, args=flags) as it:
            yield it


@fixture
async def service(postgres, migrated, tmp_path):
    databases = Databases(postgres)
    url = await databases.create(copy_of=migrated)
    async with Service(databases, url, tmp_path / "signing.key") as running:
        yield running
    await databases.drop_all()


@fixture
async def api(service):
    return await service.start_node()


@fixture
async def ada(api):
    return await api.sign_up("Ada")


@fixture
async def bo(api):
    return await api.sign_up("Bo")


@fixture
async def visit(browser, api):
    """`await visit("/path")` opens the app in a browser profile of its own."""
    visitors = []

    async def open_app(path="/", *, player=None, size=DESKTOP, **options):
        usual = {"base_url": api.url, "viewport": size, "reduced_motion": "reduce"}
        context = await browser.new_context(**usual | options)
        context.set_default_timeout(PATIENCE_S * 1000 / 2)
        await context.add_init_script(TAP_CLOCK)
        visitors.append(visitor := Visitor(await context.new_page()))
        if player:
            await visitor.become(player, options.get("base_url", api.url))
        await visitor.page.goto(path)
        return visitor

    yield open_app
    complaints = [each for visitor in visitors for each in visitor.complaints]
    for context in browser.contexts:
        await context.close()
    assert complaints == []
