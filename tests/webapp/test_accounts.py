"""Getting back in, a studio's login, suspension, and keeping clear of other players."""

import asyncio
import json
import re
import subprocess
from functools import partial

from aiohttp import web
from aiohttp.test_utils import TestServer as Site
from playwright.async_api import expect

from flipledger.client import RecoveryCode
from tests.support.browser import LAN_NAME
from tests.support.client import KEEPS, PATIENCE_S, Player, eventually
from tests.support.player_keys import JWT_SETTINGS, Key, jwt_for
from tests.support.processes import COMMAND, environment
from tests.support.service import OPERATOR
from tests.support.throwing import throw
from tests.support.webapp import match_id

NOBODYS_CODE = "ZEBRV-AQUCG-KMPS9-2345Z-JUMP7-FXW6W-789DU"
FORGET_KEYS = """Object.keys(localStorage)
    .filter((it) => it.includes(" codes")).forEach((it) => localStorage.removeItem(it))"""


def account(visitor):
    return visitor.page.locator(".account")


def in_dialog(visitor, name):
    return visitor.page.get_by_role("dialog").last.get_by_role("button", name=name, exact=True)


async def player_at(visitor, api):
    stored = "JSON.parse(localStorage.getItem(`flipledger ${location.origin} token`))"
    token = await visitor.page.evaluate(stored)
    return Player(api, token, (await api.bearing(token).get("/v1/me"))["id"])


async def sign_up(visitor, api, name):
    await visitor.page.goto(f"{api.url}/play/trio")
    await visitor.page.get_by_label("Pick a name").fill(name)
    await visitor.button("Start").click()
    await expect(account(visitor)).to_contain_text(name)
    player = await player_at(visitor, api)

    async def keys():
        return (await player.get("/v1/me"))["keys"]

    await eventually(keys)
    return player


async def download_code(visitor):
    async with visitor.page.expect_download() as download:
        await in_dialog(visitor, "Download").click()
    await expect(visitor.page.get_by_text("Saved!")).to_be_visible()
    await in_dialog(visitor, "Close").click()
    text = (await (await download.value).path()).read_text()
    return re.search(r"/sign-in#code=(\S+)", text)[1]


async def type_code(visitor, code):
    await visitor.page.get_by_label("Your secret code").fill(code)
    await visitor.button("Sign in").click()


async def belongings(visitor):
    """The player's cards and matches, as the pages show them."""
    await visitor.page.goto("/play/battler/collection")
    await visitor.page.locator("main .card").first.wait_for()
    cards = await visitor.page.locator("main .card").count()
    said = await visitor.page.locator("main").inner_text()
    await visitor.page.get_by_role("link", name="History").click()
    matches = visitor.page.get_by_role("list", name="Matches")
    # A row gains its terms once its game's module has loaded.
    await matches.get_by_text("Keeps").first.wait_for()
    return cards, said, await matches.inner_text()


def record_traffic(visitor, sent):
    def hear(request):
        sent.append(f"{request.url} {request.headers} {request.post_data}")

    visitor.page.on("request", hear)
    visitor.page.on("websocket", lambda socket: socket.on("framesent", sent.append))


async def test_won_cards_come_back_after_the_storage_is_cleared_and_on_another_device(
    visit, service, api, bo, tmp_path
):
    laptop = await visit("about:blank")
    page, sent = laptop.page, []
    record_traffic(laptop, sent)
    ada = await laptop.signing(await sign_up(laptop, api, "Ada"))
    await expect(laptop.button("Save my code")).to_have_count(0)
    match = await throw(await ada.challenge(bo, options=KEEPS), loser=bo, winner=ada)
    assert len(await ada.copies()) == len(await bo.copies()) + 8
    await page.goto("/")
    await laptop.button("Later").wait_for()
    await laptop.inspect("save-reminder")
    await page.goto(f"/match/{match['id']}")
    await page.locator(".result").get_by_role("button", name="Save my code").click()
    await in_dialog(laptop, "Show my code").click()
    await laptop.inspect("secret-code")
    await in_dialog(laptop, "Hide it").click()
    password = await page.locator("form [autocomplete=new-password]").input_value()
    code = await download_code(laptop)
    assert password == code
    await expect(laptop.button("Save my code")).to_have_count(0)
    before = await belongings(laptop)
    assert "4 cards won" in before[-1]

    await page.evaluate("localStorage.clear()")
    await page.goto("/")
    await page.get_by_label("Pick a name").fill(code.replace("-", ""))
    await page.keyboard.press("Enter")
    await laptop.button("I have played before").click()
    await type_code(laptop, code[:12] + code[13:])
    await expect(page.get_by_role("alert")).to_contain_text("too short")
    await laptop.inspect("sign-in")
    await type_code(laptop, code.lower().replace("-", " "))
    await laptop.heading("Battler").wait_for()
    assert await belongings(laptop) == before

    phone = await visit("about:blank", base_url=api.url.replace("127.0.0.1", LAN_NAME))
    record_traffic(phone, sent)
    await phone.page.goto(f"/sign-in#code={code}")
    await phone.heading("Play as Ada").wait_for()
    assert await phone.page.evaluate("[location.hash, isSecureContext]") == ["", False]
    await expect(account(phone)).to_have_count(0)
    await phone.button("Yes, that is me").click()
    await phone.heading("Battler").wait_for()
    assert await belongings(phone) == before

    env = environment(server=api.url) | {"XDG_CONFIG_HOME": str(tmp_path)}
    play = partial(subprocess.run, [*COMMAND, "play"], env=env, capture_output=True, text=True)
    terminal = await asyncio.to_thread(play, input=f"2\n{code}\n", timeout=PATIENCE_S)
    assert f"battler: Ada #{(await ada.get('/v1/me'))['tag']}" in terminal.stdout

    assert all(any(path in each for each in sent) for path in ("/v1/me/key", "/v1/login/key"))
    seen = re.sub(r"[\W_]", "", json.dumps([sent, await service.snapshot()])).upper()
    assert code.replace("-", "")[:10] not in seen


async def test_a_device_on_plain_http_is_asked_for_the_code_and_then_signs(visit, api, ada):
    code = RecoveryCode(NOBODYS_CODE)
    key = Key()
    key.public, key.sign = code.key, code.sign
    await key.register(ada)
    phone = await visit(
        "/play/battler", player=ada, base_url=api.url.replace("127.0.0.1", LAN_NAME)
    )
    phone.excuse("status of 403")
    await phone.button("Find a rival").click()
    await phone.button("Type my secret code").wait_for()
    await phone.inspect("key-needed")
    await phone.button("Type my secret code").click()
    await type_code(phone, str(code))
    await phone.button("Find a rival").click()
    await phone.heading("Finding a rival").wait_for()
    await (await api.sign_up("Bo")).queue()
    await phone.button("Let the Keeper finish").click()
    await in_dialog(phone, "Yes, hand over").click()
    await expect(phone.page.get_by_role("dialog")).to_have_count(0)
    match = await api.read(match_id(phone.page))
    assert [it["signed"] for it in match["seats"] if it["handed_over"]] == [True]


async def test_a_link_from_support_works_once_and_leads_to_a_new_code(visit, api):
    tablet = await visit("about:blank")
    tablet.excuse("status of 401")
    ada = await sign_up(tablet, api, "Ada")
    old_keys = (await ada.get("/v1/me"))["keys"]
    way_back = await api.bearing(OPERATOR).post(f"/v1/operator/players/{ada.id}/way_back")
    phone = await visit(way_back["link"])
    await phone.heading("Play as Ada").wait_for()
    await phone.inspect("way-back")
    await phone.button("No, go back").click()
    # The old code is still stored here. It may be a stolen one, and must not come back.
    await tablet.page.goto(way_back["link"])
    await tablet.button("Save my code").click()
    code = await download_code(tablet)
    keys = (await (await player_at(tablet, api)).get("/v1/me"))["keys"]
    assert keys == [RecoveryCode(code).key] != old_keys
    phone.excuse("status of 401")
    await phone.page.goto(way_back["link"])
    await expect(phone.page.get_by_role("alert")).to_contain_text("works only once")


async def test_a_guest_is_not_lost_to_a_wrong_code_a_link_or_an_ended_token(visit, api):
    other, tablet = await visit("about:blank"), await visit("about:blank")
    await sign_up(other, api, "Bo")
    await account(other).click()
    await in_dialog(other, "My secret code").click()
    leaked = await download_code(other)

    page, ada = tablet.page, await sign_up(tablet, api, "Ada")
    tablet.excuse("status of 401")
    await ada.post("/v1/me/token")
    await page.goto("/play/trio/packs")
    await tablet.button("Open it").click()
    await tablet.button("Later").click()
    assert (await player_at(tablet, api)).id == ada.id

    await page.goto("/sign-in")
    await type_code(tablet, NOBODYS_CODE)
    await expect(page.get_by_role("alert")).to_contain_text("Nobody here has that code")
    await type_code(tablet, leaked)
    await tablet.heading("Play as Bo").wait_for()
    await expect(page.get_by_text("You have not saved your secret code")).to_be_visible()
    await tablet.inspect("switch-player")
    assert (await player_at(tablet, api)).id == ada.id
    await tablet.button("Save my code").click()
    hers = await download_code(tablet)
    await tablet.button("Yes, that is me").click()
    await tablet.heading("Battler").wait_for()
    await expect(account(tablet)).to_have_text("Bo")

    await account(other).click()
    for name in "My secret code", "Make a new code", "Yes, make one":
        await in_dialog(other, name).click()
    assert await download_code(other) != leaked
    await page.reload()
    await expect(page.get_by_text("your secret code has changed")).to_be_visible()
    assert leaked in await page.evaluate("JSON.stringify(localStorage)")

    await tablet.button("I have played before").click()
    await type_code(tablet, hers)
    await tablet.heading("Battler").wait_for()
    ada, tab = await player_at(tablet, api), await page.context.new_page()
    await tab.goto("/history")
    await expect(tab.locator(".account")).to_have_text("Ada")
    await account(tablet).click()
    await in_dialog(tablet, "Sign out").click()
    async with page.expect_response("**/v1/me/token"):
        await in_dialog(tablet, "Yes, sign out").click()
    await expect(tab.get_by_label("Pick a name")).to_be_visible()
    assert set(await page.evaluate("Object.keys(localStorage)")) <= {f"flipledger {api.url} key"}
    assert await ada.refusal("GET", "/v1/me") == (401, "invalid_token")


async def test_a_studios_login_works_with_sign_up_off_and_takes_in_a_guest(visit, service, bo):
    subject = "cy"

    async def log_in(request):
        fragment = f"jwt={jwt_for(subject)}&state={request.query['state']}"
        raise web.HTTPFound(f"{request.query['return_to']}#{fragment}")

    app = web.Application()
    app.router.add_get("/login", log_in)
    async with Site(app) as site:
        studio = JWT_SETTINGS | {"login_url": str(site.make_url("/login?game=cards"))}
        closed = await service.start_node(guest_signup="off", **studio)
        invitation = f"/challenge/{(await bo.post('/v1/challenges', {'game': 'trio'}))['id']}"
        visitor = await visit(f"/sign-in#jwt={jwt_for('thief')}&state=x", base_url=closed.url)
        page = visitor.page
        await expect(page.get_by_role("alert")).to_contain_text("not started here")
        await page.goto(invitation)
        await visitor.button("Log in").wait_for()
        await expect(page.get_by_label("Pick a name")).to_have_count(0)
        await visitor.button("Log in").click()
        await page.get_by_label("Pick a name").fill("Cy")
        await visitor.inspect("first-login")
        await visitor.button("Use this name").click()
        await visitor.heading("Bo invites you").wait_for()
        await expect(account(visitor)).to_have_text("Cy")
        assert await service.db.fetchval("SELECT count(*) FROM identities") == 1

        # A device that has lost its key gets another by logging in again.
        await page.evaluate(FORGET_KEYS)
        visitor.excuse("status of 403")
        await page.goto("/play/battler")
        await visitor.button("Find a rival").click()
        await page.get_by_role("alert").get_by_role("button", name="Log in").click()
        await visitor.button("Find a rival").click()
        await visitor.heading("Finding a rival").wait_for()
        assert await service.db.fetchval("SELECT count(*) FROM player_keys") == 2

        both = await service.start_node(**studio)
        guest = await visit("about:blank")
        ada = await sign_up(guest, both, "Ada")
        guest.excuse("status of 409")

        async def bring_cards():
            await account(guest).click()
            await in_dialog(guest, "Log in").click()
            await guest.button("Yes, bring them").click()

        await bring_cards()
        await expect(guest.page.get_by_role("alert")).to_contain_text("has a player already")
        await guest.button("Back").click()
        subject = "ada"
        await bring_cards()
        await guest.heading("Trio").wait_for()
        assert (await both.post("/v1/login", {"jwt": jwt_for("ada")}))["id"] == ada.id

    await page.goto((await service.start_node(guest_signup="off")).url)
    await expect(page.get_by_text("New players cannot join")).to_be_visible()


async def test_a_suspended_player_sees_why_and_keeps_their_rights(visit, service, api, ada):
    terms = {"reason": "<b>Rude</b> names", "until_ms": 1_900_000_000_000}
    await api.bearing(OPERATOR).post(f"/v1/operator/players/{ada.id}/suspend", terms)
    visitor = await visit(player=ada, timezone_id="Asia/Tokyo", locale="en-GB")
    visitor.excuse("status of 403")
    main = visitor.page.get_by_role("main")
    await expect(main).to_contain_text("<b>Rude</b> names")
    await expect(main).to_contain_text("18 Mar 2030, 02:46")
    await visitor.inspect("suspended")
    await visitor.button("Read the rules").click()
    await visitor.heading("Battler rules").wait_for()
    await visitor.page.go_back()
    async with visitor.page.expect_download() as download:
        await visitor.button("Save my data").click()
    assert json.loads((await (await download.value).path()).read_text())["id"] == ada.id
    await visitor.button("Erase me").click()
    await visitor.button("Yes, erase me").click()
    await expect(visitor.page.get_by_label("Pick a name")).to_be_visible()
    assert await service.db.fetchval("SELECT name FROM players") is None


async def test_a_player_renames_invites_by_tag_and_blocks_and_reports(visit, service, ada, bo):
    visitor = await visit(player=ada)
    page, longest = visitor.page, "\N{FOX FACE}" * 40
    visitor.excuse("status of 422")
    await account(visitor).click()
    await in_dialog(visitor, "Change my name").click()
    field = page.get_by_label("New name")
    await field.fill("The Keeper")
    await in_dialog(visitor, "Use this name").click()
    await expect(page.get_by_role("alert")).to_contain_text("one of the game's own")
    await in_dialog(visitor, "Surprise me").click()
    await expect(field).not_to_have_value("The Keeper")
    await field.fill(longest + "x")
    assert "too long" in await field.evaluate("it => it.validationMessage")
    await field.fill(longest)
    await in_dialog(visitor, "Use this name").click()
    await expect(account(visitor)).to_have_text(longest)

    tag = (await bo.get("/v1/me"))["tag"]
    await page.get_by_label("All seven").check()
    await page.get_by_label("Rated", exact=True).check()
    await visitor.button("Invite by name").click()
    await page.get_by_label("Name or tag").fill(f"#{tag.lower()}")
    await page.get_by_role("checkbox", name=tag).check()
    await visitor.button("Invite").click()
    await expect(page.get_by_text("Bo is invited")).to_be_visible()
    await visitor.button("Never mind").click()
    await visitor.heading("Battler").wait_for()

    unrated = {"game": "singularity", "options": {"rated": True, "life": 75}, "to": ada.id}
    await bo.post("/v1/challenges", unrated)
    await visitor.button("Look").click()
    await expect(page.get_by_text("these rules are not rated")).to_be_visible()
    await visitor.button("Block or report").click()
    await page.get_by_label("They keep bothering me").check()
    await visitor.inspect("block-or-report")
    await visitor.button("Send report").click()
    await page.get_by_text("Thank you").wait_for()
    assert await service.db.fetchval("SELECT reason FROM reports") == "pestering"
    await visitor.button("Block").click()
    await visitor.heading("The answer was no").wait_for()
    assert await bo.refusal("POST", "/v1/challenges", unrated) == (409, "not_invitable")
    await account(visitor).click()
    await in_dialog(visitor, "Blocked players").click()
    await in_dialog(visitor, "Unblock").click()
    await page.get_by_text("Nobody is blocked").wait_for()
