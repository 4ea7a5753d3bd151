"""Verify on what it cannot replay, and on who moved. battler's replay is in test_battler.py."""

import json

import pytest
from playwright.async_api import expect

from tests.support.bundles import SIGNER, make_bundle, resign
from tests.support.service import OPERATOR
from tests.support.signed_bundles import Signing


async def command_for(api, name):
    return f"flipledger audit {name} --key {(await api.get('/v1/audit/key'))['key']}"


async def saved_by(visitor):
    async with visitor.page.expect_download() as download:
        await visitor.button("Save the bundle").click()
    file = await download.value
    return file.suggested_filename, json.loads((await file.path()).read_text())


@pytest.mark.in_ci
async def test_other_games_and_packs_are_partly_checked_and_forgeries_fail(visit, api, ada):
    visitor = await visit("/play/trio/packs", player=ada)
    page, report = visitor.page, visitor.page.locator(".report")

    async def is_partly_checked(subject, passed):
        await expect(report).to_contain_text(await command_for(api, f"{subject}.json"))
        await expect(report.locator("h2")).to_contain_text("Partly checked")
        await expect(report.locator("li", has_text="passed")).to_have_count(passed)
        await expect(report.locator("li").last).to_contain_text("The rules not checked")

    await visitor.button("Open it").click()
    name, pack = await saved_by(visitor)
    await visitor.button("Verify").click()
    await is_partly_checked(name.removesuffix(".json"), 5)

    battle = await ada.ended(await ada.post("/v1/matches", {"game": "trio"}))
    await page.goto(f"/verify/{battle['id']}")
    await is_partly_checked(battle["id"], 6)
    await visitor.inspect("verify-partly")

    void = (await ada.post("/v1/matches", {"game": "conquer"}))["id"]
    await api.bearing(OPERATOR).post(f"/v1/operator/matches/{void}/void", {"reason": "a drill"})
    await page.goto(f"/verify/{void}")
    await is_partly_checked(void, 6)
    _, forged = await saved_by(visitor)
    forged["records"][-1]["input"]["reason"] = "a fire"
    file = {"name": "it.json", "mimeType": "text/plain", "buffer": json.dumps(forged).encode()}
    await page.locator("[type=file]").set_input_files(file)
    await expect(report.locator("h2")).to_contain_text("Failed")
    await expect(report).to_contain_text(f"At record {len(forged['records'])}")

    await page.route("**/v1/draws/d_other/bundle", lambda route: route.fulfill(json=pack))
    await page.goto("/verify/d_other")
    await expect(report.locator("h2")).to_contain_text("Failed")


async def test_with_no_webcrypto_nothing_is_checked_and_the_bundle_is_offered(visit, api, ada):
    pack = await ada.post("/v1/games/trio/draws", {"offer": "daily"})
    visitor = await visit("/verify")
    page = visitor.page
    await page.add_init_script("delete Crypto.prototype.subtle")
    await page.goto(f"/verify/{pack['id']}")
    await expect(page.get_by_text("Nothing can be checked on this page")).to_be_visible()
    await expect(page.locator(".report")).to_contain_text(
        await command_for(api, f"{pack['id']}.json")
    )
    await expect(page.locator(".report li")).to_have_count(0)
    assert (await saved_by(visitor))[1]["format"] == "flipledger-draw/1"


# One move and then a hand-over, by the app's own client.
PLAY = """async (options) => {
    const { client } = await import("/app/shell/session.js");
    await client.recoveryCode();
    const table = await client.game("battler").playAi({ options });
    for await (const { act } of table.turns()) {
        await act({ type: "switch", swaps: [] });
        break;
    }
    await table.handOver();
    await table.finish();
    await table.watched();
    return table.id;
}"""


def with_no_signatures(bundle):
    """As sound as any unsigned match, under a key of the tests' own."""
    for record in bundle["records"]:
        for holder in (record["input"], *record["input"].get("seats", ())):
            holder.pop("signed", None)
    del bundle["leaves"]
    bundle["receipt"] = bundle["receipt"].replace("v2", "v1", 1)
    bundle |= {"format": "flipledger-bundle/1", "key": str(SIGNER.verifier)}
    return resign(bundle, lambda receipt: receipt.pop("signed"))


async def test_moves_are_called_your_own_only_if_this_devices_keys_signed_them(visit, ada):
    visitor = await visit("/verify", player=ada)
    page = visitor.page
    friendly = await page.evaluate(PLAY, {})
    keeps = await page.evaluate(PLAY, {"stakes": "keeps"})

    async def finds(visitor, verdict, finding):
        await expect(visitor.page.locator(".report h2")).to_contain_text(verdict)
        await expect(visitor.page.locator(".own-moves h3")).to_have_text([finding] * bool(finding))

    async def choose(bundle):
        file = {"name": "it.json", "mimeType": "text/plain", "buffer": json.dumps(bundle).encode()}
        await page.locator("[type=file]").set_input_files(file)

    await page.goto(f"/verify/{friendly}")
    await finds(visitor, "Passed", "Your moves were not signed")
    await page.goto(f"/verify/{keeps}")
    await finds(visitor, "Passed", "Every move was your own, except the Keeper's")
    await expect(page.locator(".own-moves li")).to_contain_text("played for you: arranged.")
    await visitor.inspect("verify-own-moves")

    elsewhere = await visit(f"/verify/{keeps}", player=ada)
    await finds(elsewhere, "Passed", "Was this you?")

    await page.get_by_text("another service").click()
    await page.get_by_label("That service's keys").fill(str(SIGNER.verifier))
    await page.keyboard.press("Enter")
    await choose(Signing(make_bundle()).made())
    await finds(visitor, "Passed", None)
    await choose(with_no_signatures(await ada.get(f"/v1/matches/{keeps}/bundle")))
    await finds(visitor, "Failed", "Your signature is missing")
