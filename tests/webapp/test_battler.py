"""battler, as people play it."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from tests.support.bundles import SIGNER
from tests.support.client import KEEPS, eventually
from tests.support.service import OPERATOR
from tests.support.webapp import HOSTILE_NAME, PHONE, match_id
from tests.support.world import key_of

LABEL = re.compile(
    r"attack (?P<atk>\d), health (?P<hp>\d+), (?P<badges>.+), "
    r"plus (?P<bonus>\d) against (?P<against>.+)"
)
CALLS = {
    (False, True): "Their card falls",
    (True, False): "Your card falls",
    (False, False): "Both stand",
    (True, True): "Both fall",
}


def port_of(api):
    return int(api.url.rpartition(":")[2])


def place(visitor, number):
    return visitor.page.locator(f"[data-place='{number}']")


async def right_call(visitor):
    """Worked out from the two cards alone, as a screen reader has them."""
    faces = await visitor.page.locator(".turning > .card").all()
    cards = [LABEL.search(await face.get_attribute("aria-label")) for face in faces]

    def fells(hitter, target):
        has_bonus = set(hitter["against"].split(" or ")) & set(target["badges"].split(" and "))
        return int(hitter["atk"]) + (int(hitter["bonus"]) if has_bonus else 0) >= int(target["hp"])

    return CALLS[fells(cards[1], cards[0]), fells(cards[0], cards[1])]


async def call_to_the_end(visitor, press=lambda button: button.click()):
    """Between people the arithmetic moves on by itself, so its button may be gone."""
    calls, result = visitor.page.locator(".calls"), visitor.page.locator(".result")
    onward = visitor.button("Next flip").or_(visitor.button("Who won?"))
    while True:
        await calls.or_(onward).or_(result).wait_for()
        if await result.count():
            return
        if await calls.count():
            flip = await calls.element_handle()
            await press(visitor.button(await right_call(visitor)))
            await flip.wait_for_element_state("hidden")
        else:
            await visitor.page.locator(".go button:focus").evaluate_all("it => it[0]?.click()")


async def line_up(visitor):
    await visitor.button("Keep these").click()
    await visitor.button("Ready!").click()


async def test_a_newcomer_plays_the_ai_by_keyboard_alone_and_verifies_it(visit, service):
    visitor = await visit()
    page = visitor.page
    await page.locator(".fan .card").first.wait_for()
    await visitor.inspect("welcome")
    await visitor.reach(page.get_by_label("Pick a name"), "A")
    await page.keyboard.press("Enter")

    await expect(visitor.heading("Switch any cards?")).to_be_focused()
    await visitor.reach(place(visitor, 2))
    await visitor.reach(place(visitor, 8), "Space")
    await visitor.inspect("switch")
    await visitor.reach(visitor.button("Switch 1 card"))
    await expect(visitor.heading("Who goes first?")).to_be_focused()
    await visitor.reach(place(visitor, 0))
    await page.keyboard.press("ArrowRight")
    await visitor.inspect("arrange")
    await page.keyboard.press("Enter")
    await visitor.reach(visitor.button("Ready!"))

    await expect(visitor.heading("What happens?")).to_be_focused()
    await expect(page.locator(".sums")).to_have_count(0)
    await visitor.inspect("call")
    await visitor.reach(visitor.button(await right_call(visitor)))
    await expect(visitor.button("Next flip")).to_be_focused()
    await expect(page.get_by_text("You called it right")).to_be_visible()
    await visitor.inspect("arithmetic")
    await page.keyboard.press("Enter")
    await call_to_the_end(visitor, visitor.reach)

    actions = [it["input"].get("action") for it in await service.records(match_id(page))]
    switch, arrange, *calls = filter(None, actions)
    assert (switch["swaps"], arrange["line"]) == ([[2, 8]], [1, 0, 8, 3, 4, 5, 6])
    await expect(page.locator(".result")).to_contain_text(f"{len(calls)} of {len(calls)} right")
    await visitor.button("Verify").wait_for()
    await visitor.inspect("result")
    await visitor.reach(visitor.button("Verify"))
    await expect(visitor.heading("Passed")).to_be_visible()
    await expect(page.locator(".report li", has_text="passed")).to_have_count(9)
    await expect(page.locator(".report")).to_contain_text("Checked: the service signed this match")
    await visitor.inspect("verify-passed")


async def test_cards_move_by_drag_and_tap_through_a_reload_and_a_restart(visit, service, api, ada):
    match = await ada.against_ai()
    visitor = await visit(player=ada, size=PHONE, has_touch=True, color_scheme="dark")
    page = visitor.page
    await visitor.button("Carry on").wait_for()
    await visitor.inspect("resume")
    await visitor.button("Carry on").tap()
    await place(visitor, 7).drag_to(place(visitor, 0))
    await place(visitor, 1).drag_to(place(visitor, 2))  # Not a switch, so nothing moves.
    await place(visitor, 3).tap()
    await place(visitor, 9).tap()
    await visitor.button("Switch 2 cards").tap()
    await visitor.heading("Who goes first?").wait_for()

    await page.reload()
    await visitor.drag_by_finger(place(visitor, 0), place(visitor, 6))
    await place(visitor, 7).tap()
    await place(visitor, 8).tap()
    visitor.excuse("ERR_CONNECTION|WebSocket connection|status of 503")
    await api.stop()
    await visitor.button("Ready!").tap()
    await page.get_by_text("Offline").wait_for()
    await visitor.inspect("offline")
    await service.start_node(port=port_of(api))

    await call_to_the_end(visitor)
    await expect(page.get_by_text("Offline")).to_have_count(0)
    view = (await ada.ended(match))["view"]
    assert (view["line"], view["bench"]) == ([6, 1, 2, 9, 4, 5, 7], [8, 0, 3])


async def test_unsent_work_outlives_a_reload_beats_the_clock_and_goes_with_the_match(
    visit, service, ada, bo
):
    match = await ada.challenge(bo)
    visitor = await visit(f"/match/{match}", player=ada)
    page = visitor.page
    for number in (2, 8):
        await place(visitor, number).click()
    await page.reload()
    await visitor.button("Switch 1 card").click()
    await visitor.heading("Who goes first?").wait_for()
    for number in (0, 1):
        await place(visitor, number).click()
    await service.advance(88)
    await page.reload()
    await visitor.heading("Waiting for Bo").wait_for()
    assert (await ada.read(match))["view"]["line"] == [1, 0, 8, 3, 4, 5, 6]

    is_kept = "() => Object.keys(localStorage).some((key) => key.includes(' kept '))"
    assert await page.evaluate(is_kept)
    await visitor.button("Back").click()
    for player in (ada, bo):
        await player.hand_over(match)
    await ada.ended(match)
    await page.reload()

    async def is_forgotten():
        return not await page.evaluate(is_kept)

    await eventually(is_forgotten)


@pytest.mark.in_ci
async def test_two_browsers_play_for_keeps_and_a_hostile_name_stays_text(visit, api):
    mallory = await api.sign_up(HOSTILE_NAME)
    host = await visit(player=mallory)
    await host.page.get_by_label("Keeps").check()
    await host.inspect("lobby")
    await host.button("Invite a friend").click()
    await expect(host.button("No, go back")).to_be_focused()
    await host.inspect("consent")
    assert (await mallory.standing())["challenge"] is None
    await host.button("Yes, play for Keeps").click()
    link = await host.page.get_by_label("Send them this link").input_value()
    await host.inspect("invitation")

    guest = await visit(link)
    await expect(guest.heading(f"{HOSTILE_NAME} invites you")).to_be_visible()
    await guest.inspect("invited")
    await guest.page.get_by_label("Pick a name").fill("Bo")
    await guest.button("Play").click()
    await guest.button("Yes, play for Keeps").click()
    await expect(guest.page.get_by_role("timer")).to_have_count(2)
    await line_up(guest)
    await expect(guest.heading(f"Waiting for {HOSTILE_NAME}")).to_be_visible()
    await guest.inspect("waiting")
    await line_up(host)
    await asyncio.gather(call_to_the_end(host), call_to_the_end(guest))

    result = (await mallory.ended(match_id(host.page)))["result"]
    moved = [f"/copies/{transfer['copy']}" for transfer in result["transfers"]]
    for seat, visitor in enumerate((host, guest)):
        await visitor.button("Verify").wait_for()
        links = await visitor.page.locator(".moved a").all()
        assert [await link.get_attribute("href") for link in links] == moved
        assert await visitor.heading("You win!").count() == (seat in result["winners"])
        await expect(visitor.page.locator("main img")).to_have_count(0)
    await guest.inspect("result-keeps")

    await host.button("Rematch").click()
    await expect(guest.page.locator(".toast")).to_contain_text(f"{HOSTILE_NAME} wants a rematch")
    await guest.button("Look").click()
    await expect(guest.page.locator(".chips")).to_contain_text("Friendly")
    await guest.button("No thanks").click()
    await expect(host.heading("The answer was no")).to_be_visible()


async def test_the_keeper_is_offered_and_a_replay_is_owed_after_a_hand_over(
    visit, service, api, ada
):
    await api.stop()
    await service.start_node(port=port_of(api), keeper_offer_s=1)
    visitor = await visit(player=ada)
    page = visitor.page
    await visitor.button("Find a rival").click()
    await page.get_by_text("If nobody comes").wait_for()
    await visitor.inspect("queue")
    await service.advance(2)
    await visitor.button("Play the Keeper").wait_for()
    await visitor.inspect("keeper-offer")
    await visitor.button("Play it for Keeps").click()
    await visitor.button("No, go back").click()
    await visitor.button("Play the Keeper").click()
    await visitor.button("Let the Keeper finish").click()
    await visitor.button("Yes, hand over").click()
    await visitor.button("Lobby").click()
    await visitor.heading("See how it ended").wait_for()
    await visitor.button("Watch the replay").click()

    await expect(page.locator(".seats")).to_contain_text("Auto-arranged")
    await expect(page.locator(".seats")).to_contain_text("The Keeper")
    await visitor.inspect("replay-deal")
    await visitor.button("Step on").click()
    await expect(page.locator(".says")).to_contain_text("The Keeper finished your line")
    assert (await ada.standing())["resume"]["reason"] == "replay"
    await page.get_by_role("slider").press("End")
    await visitor.inspect("replay-end")

    async def is_free():
        return (await ada.standing())["resume"] is None

    await eventually(is_free)


async def test_a_stranger_watches_a_match_and_then_scrubs_its_replay(visit, api, ada):
    match = await ada.line_up(await ada.against_ai())
    visitor = await visit(f"/match/{match['id']}")
    page = visitor.page
    await expect(visitor.heading("Waiting for Ada")).to_be_visible()
    await expect(page.locator(".calls")).to_have_count(0)
    await visitor.inspect("spectator")
    view = (await ada.play(match))["view"]
    await visitor.button("Replay").click()

    wins = (await api.get(f"/v1/matches/{match['id']}/replay"))["luck"]["dealt"]["wins"]
    await expect(page.locator(".shares b").first).to_have_text(f"{int(wins[0] / 50.4 + 0.5)}%")
    await page.get_by_role("slider").fill("2")
    await expect(page.locator(".says")).to_contain_text("Flip 2")
    await page.get_by_role("slider").press("End")
    await expect(page.locator(".score")).to_have_text([f"Score {it}" for it in view["captures"]])


async def test_the_deck_builder_explains_its_rules_and_saves_a_deck(visit, api, ada):
    starter = (await api.get("/v1/games/battler/cards"))["starter_deck"]
    visitor = await visit("/play/battler/deck", player=ada)
    page, said = visitor.page, visitor.page.locator(".saving")
    await page.get_by_role("button", name="Add Whirl Hare").click()
    await expect(said).to_contain_text("Your deck is full")
    await page.get_by_role("button", name="Take out Cinder Pup").click()
    await visitor.button("Save deck").click()
    await expect(said).to_contain_text("Add 1 more card")
    await visitor.inspect("deck")
    await page.get_by_role("button", name="Add Whirl Hare").click()
    await visitor.button("Save deck").click()
    await visitor.button("My cards").click()
    assert (await ada.standing())["saved_entry"] == {"deck": [*starter[1:], "whirl-hare"]}

    await expect(page.locator(".shelf li")).to_have_count(20)
    await page.get_by_role("button", name="Whirl Hare").click()
    await expect(page.get_by_role("dialog")).to_contain_text("3 harder against water or spark")
    await visitor.inspect("card")
    await page.keyboard.press("Escape")
    await page.get_by_label("The whole set").check()
    await expect(page.locator(".shelf li")).to_have_count(64)
    await visitor.inspect("collection")


async def test_a_changed_key_is_pinned_only_when_the_player_accepts_it(visit, api):
    visitor, name = await visit("/verify"), f"flipledger {api.url} key"
    page, old = visitor.page, str(SIGNER.verifier)

    async def pinned():
        return json.loads(await page.evaluate("(name) => localStorage.getItem(name)", name))

    await page.evaluate("(it) => localStorage.setItem(...it)", [name, json.dumps(old)])
    await page.reload()
    await expect(page.get_by_label("The new key")).to_have_value(await key_of(api))
    await visitor.inspect("verify-changed-key")
    assert await pinned() == old
    async with page.expect_event("load"):
        await visitor.button("Trust the new key").click()
    assert await pinned() == await key_of(api)


async def test_a_deck_saved_in_the_queue_is_brought_or_the_player_is_told(visit, service, ada):
    async def swap_the_first_card_for(name):
        await visitor.button("My deck").click()
        await page.get_by_role("button", name="Take out").first.click()
        await page.get_by_role("button", name=f"Add {name}").click()
        await visitor.button("Save deck").click()

    visitor = await visit("/play/battler", player=ada)
    page = visitor.page
    await visitor.button("Find a rival").click()
    await visitor.heading("Finding a rival").wait_for()
    await page.go_back()
    await swap_the_first_card_for("Whirl Hare")
    await expect(visitor.heading("You are in the queue")).to_be_visible()
    assert "whirl-hare" in await service.db.fetchval("SELECT entry FROM waiting")

    await service.db.execute("UPDATE copies SET owner = NULL WHERE card = 'cinder-pup'")
    await (await visitor.signing(ada)).queue(options=KEEPS)
    await swap_the_first_card_for("Cinder Pup")
    await expect(page.locator(".toasts")).to_contain_text("you stopped waiting")
    await expect(visitor.button("Find a rival")).to_be_visible()
    await visitor.inspect("withdrawn")


async def test_a_tampered_bundle_fails_and_other_files_are_turned_away(visit, ada):
    match = await ada.play(await ada.against_ai(options=KEEPS))
    bundle = await ada.get(f"/v1/matches/{match['id']}/bundle")
    visitor = await visit("/verify")
    page = visitor.page
    await page.get_by_text("Drop a bundle").wait_for()
    await visitor.inspect("verify")

    async def choose(text):
        file = {"name": HOSTILE_NAME, "mimeType": "application/json", "buffer": text.encode()}
        await page.locator("[type=file]").set_input_files(file)

    await choose(json.dumps(bundle))
    await expect(visitor.heading("Passed")).to_be_visible()
    await choose("")
    await expect(page.locator(".report")).to_contain_text("the file is empty")

    bundle["records"][1]["input"]["action"]["swaps"] = [[0, 7]]
    dropped = await page.evaluate_handle("new DataTransfer()")
    carry = "(it, text) => { it.items.add(new File([text], 'bundle.json')) }"
    await dropped.evaluate(carry, json.dumps(bundle))
    await page.dispatch_event("main", "drop", {"dataTransfer": dropped})
    await expect(visitor.heading("Failed")).to_be_visible()
    await expect(page.locator(".report li", has_text="failed")).to_contain_text("has been changed")
    await expect(page.locator(".report header")).to_contain_text("record 2")
    await visitor.inspect("verify-failed")


async def test_a_studios_own_elements_are_told_apart_and_its_names_stay_text(visit, api, ada):
    elements = ["light", "lightning", "constructor", "<b>", "金", "sugar"]
    cards = [
        {"id": f"own-{at}", "name": f"{HOSTILE_NAME} {at}", "atk": at % 5 + 1, "hp": 10 - at}
        | {"badges": [element, elements[at - 1]], "bonus": 2, "against": [elements[at - 2]]}
        for at, element in enumerate(elements)
    ]
    upload = {"game": "battler", "set": {"cards": cards}}
    await api.bearing(OPERATOR).post("/v1/operator/card_sets", upload)
    visitor = await visit("/play/battler/collection", player=ada)
    await visitor.page.get_by_label("The whole set").check()
    await expect(visitor.page.locator(".title")).to_have_text([it["name"] for it in cards])
    colourless = "all => all.map(it => it.children[2].getAttribute('d') + it.lastChild.textContent)"
    shapes = await visitor.page.locator(".badges .badge").evaluate_all(colourless)
    assert len(set(shapes)) == len(elements)
    await visitor.inspect("own-set")
