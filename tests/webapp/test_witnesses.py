"""Who has cosigned the log, on Verify and in Operations."""

import re

import pytest_asyncio
from playwright.async_api import expect

from tests.support.bundles import near_miss
from tests.support.witness import ask, three_witnesses, witnessed_node


@pytest_asyncio.fixture(loop_scope="session")
async def witnesses():
    async with three_witnesses() as made:
        yield made


@pytest_asyncio.fixture(loop_scope="session")
async def api(service, witnesses):
    return await witnessed_node(service, witnesses)


async def test_verify_shows_only_what_it_has_checked(visit, service, api, ada, witnesses):
    witnesses[2].logs.clear()
    pack = await ada.post("/v1/games/trio/draws", {"offer": "daily"})
    await api.get(f"/v1/draws/{pack['id']}/bundle")
    await api.sign_up()
    await ask(service, api, 3)
    visitor = await visit(f"/verify/{pack['id']}")
    page, rows = visitor.page, visitor.page.locator(".cosigners li")
    await expect(rows).to_contain_text([*["ago, with this record"] * 2, "not this record yet"])
    await visitor.inspect("verify-witnesses")

    async def lie(route):
        answer = await (await route.fetch()).json()
        first, second, third = answer["witnesses"]
        first["proof"][0] = near_miss(first["proof"][0])
        text, signatures = second["checkpoint"].split("\n\n")
        third["checkpoint"] = text + "\n\n" + third["checkpoint"].split("\n\n")[1]
        third["proof"] = second["proof"]
        other = f"another{text}\n\n{signatures}"
        second["checkpoint"] = f"another{text}\n\n{witnesses[1].cosigner.cosign(other, 5)}"
        await route.fulfill(json=answer)

    await page.route(re.compile("/v1/log/cosigned.old_size=[1-9]"), lie)
    await page.reload()
    await expect(rows).to_contain_text(["do not fit", "another log", "did not make"])
    await expect(rows.locator(".good")).to_have_count(0)

    await page.goto("/operations")
    checks = page.get_by_role("listitem").filter(has_text="Witness witness.example")
    await expect(checks).to_contain_text([*["0 s ago"] * 2, "does not know this log"])
