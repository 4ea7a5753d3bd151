"""The way into a match: nothing is lost, ended or begun without the player's knowing."""

import re

import pytest
from playwright.async_api import expect

from tests.support.client import KEEPS, join, play_out
from tests.support.webapp import match_id
from tests.support.world import keeps_match_that_moves_a_card

SMALL = {"width": 375, "height": 553}
AT_A_MATCH = re.compile("/match/")
# In the viewport, and neither under the menu nor under anything else.
UNCOVERED = """(it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    const isIts = (down) => it.contains(document.elementFromPoint(x + width / 2, y + down));
    return isIts(2) && isIts(height - 2) && x + width <= innerWidth;
}"""


async def expect_in_view(target):
    await target.page.wait_for_function(UNCOVERED, arg=await target.element_handle())


async def test_the_main_action_is_in_view_on_a_small_phone(visit, api):
    visitor = await visit("/play/singularity", size=SMALL)
    page = visitor.page
    await expect_in_view(visitor.button("Start"))
    await page.get_by_label("Pick a name").fill("Bo")
    await visitor.button("Start").click()
    await expect_in_view(visitor.button("Take your seat"))
    await expect(visitor.heading("Your realm")).to_be_in_viewport()
    await visitor.button("Battler").click()
    await expect_in_view(visitor.button("Play the computer"))

    host = await api.sign_up("W" * 40)
    table = await host.post("/v1/challenges", {"game": "singularity", "options": {"seats": 6}})
    await page.goto(f"/challenge/{table['id']}")
    await expect_in_view(visitor.button("Take seat 2"))
    await expect_in_view(visitor.button("Play"))

    keeps = await host.post("/v1/challenges", join(options=KEEPS))
    await page.goto(f"/challenge/{keeps['id']}")
    await page.evaluate("document.documentElement.style.fontSize = '150%'")
    await visitor.button("Play").click()
    await expect_in_view(page.get_by_role("dialog").get_by_role("heading"))


async def test_reminders_cover_no_action_and_no_clock(visit, api, ada, bo):
    await ada.play(await ada.against_ai())
    visitor = await visit("/play/trio/packs", player=ada, size=SMALL)
    page = visitor.page
    await expect_in_view(visitor.button("Save my code"))
    await expect_in_view(visitor.button("Open it"))
    for game in ("conquer", "heroes"):
        await ada.post("/v1/challenges", {"game": game})
    await page.goto("/play/battler")
    await expect(visitor.button("Stop")).to_have_count(2)
    await expect_in_view(visitor.button("Save my code"))
    await expect_in_view(visitor.button("Play the computer"))

    await page.goto("/play/battler/deck")
    await page.get_by_role("button", name="Take out Cinder Pup").click()
    await visitor.button("Battler").click()
    await bo.read(await ada.challenge(bo))
    await visitor.button("Go to the match").wait_for()
    await expect_in_view(visitor.button("Carry on"))
    await visitor.button("Go to the match").click()
    await visitor.button("Keep these").wait_for()
    await expect(page.get_by_text("not saved yet")).to_have_count(0)
    cy = await api.sign_up("Cy")
    await cy.post("/v1/challenges", {"game": "trio", "invite": [ada.id]})
    await visitor.always_sees(visitor.button("Look"))
    await ada.challenge(cy, game="conquer")
    await visitor.button("In a moment").click()
    await visitor.always_sees(visitor.button("Go to the match"))
    await visitor.always_sees(page.locator(".clock, .score"), 4)


async def test_a_wait_stays_on_show_and_no_join_ends_it_unasked(visit, ada, bo):
    table = await ada.post("/v1/challenges", {"game": "singularity", "options": {"seats": 4}})
    address = f"/v1/challenges/{table['id']}"
    await bo.post(f"{address}/accept", {"game": "singularity", "options": table["options"]})
    visitor = await visit("/play/singularity", player=ada, size=SMALL)
    page = visitor.page
    await expect_in_view(visitor.button("Waiting for a friend in Singularity"))
    await visitor.button("Take your seat").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Bo will lose their seat")
    await visitor.button("No, keep waiting").click()

    await page.get_by_role("link", name="History").click()
    await visitor.inspect("waiting-elsewhere")
    assert len((await ada.get(address))["seated"]) == 2
    await visitor.button("Stop").click()
    await expect(page.locator(".toast")).to_have_count(0)
    assert (await ada.get(address))["status"] == "cancelled"


@pytest.mark.in_ci
async def test_a_rematch_for_keeps_is_asked_for_and_finds_its_maker_anywhere(visit, ada, bo):
    match = await play_out(await ada.challenge(bo, options={"rated": True}), ada, bo)
    offer = await bo.post(f"/v1/matches/{match['id']}/rematch", join(options=KEEPS))
    visitor = await visit(f"/match/{match['id']}", player=ada, size=SMALL)
    page = visitor.page
    visitor.excuse("status of 422")
    await expect(page.get_by_text("A rematch will not be rated")).to_be_visible()
    await visitor.button("Rematch").click()
    await expect(visitor.heading("Bo wants to play for Keeps")).to_be_visible()
    await expect(page.get_by_text("A rematch is never rated")).to_be_visible()
    await visitor.button("No thanks").wait_for()
    await bo.delete(f"/v1/challenges/{offer['id']}")

    body = await (await visitor.signing(ada)).signed_join([bo.id], options=KEEPS)
    offer = await ada.post(f"/v1/matches/{match['id']}/rematch", body)
    await page.go_back()
    await visitor.button("Waiting for a rematch in Battler, for Keeps").wait_for()
    dealt = await bo.post(f"/v1/challenges/{offer['id']}/accept", join(options=KEEPS))
    await visitor.heading("Your match has started!").wait_for()
    await visitor.button("In a moment").click()
    await expect_in_view(visitor.button("Go to the match"))
    await visitor.button("Go to the match").click()
    await page.wait_for_url(f"**/match/{dealt['match_id']}")


async def test_a_friend_finishes_their_match_changes_their_deck_and_waits_for_the_maker(
    visit, service, ada, bo
):
    playing = await bo.against_ai()
    made = await ada.post("/v1/challenges", join(options=KEEPS))
    visitor = await visit(f"/challenge/{made['id']}", player=bo, size=SMALL)
    page = visitor.page
    visitor.excuse("status of 409")
    await expect(page.get_by_text("in the middle of another Battler match")).to_be_visible()
    await bo.play(playing)
    await visitor.button("Finish my match").click()
    await visitor.button("Back to the invitation").click()

    await visitor.button("Change").click()
    await page.get_by_role("button", name="Take out Cinder Pup").click()
    await page.get_by_role("button", name="Add Whirl Hare").click()
    await visitor.button("Save deck").click()
    brought = page.get_by_role("region", name="What you bring")
    await expect(brought.get_by_role("img", name="Whirl Hare")).to_be_visible()

    await service.advance(31)
    for then in ("Stop waiting", None):
        await visitor.button("Play").click()
        await visitor.button("Yes, play for Keeps").click()
        await expect(page.get_by_text("Ada is away just now")).to_be_visible()
        if then:
            await visitor.button(then).click()
    await visitor.inspect("maker-away")
    await ada.standing()
    await page.wait_for_url(AT_A_MATCH)
    assert (await ada.standing())["resume"]["match_id"] == match_id(page)


async def test_a_wait_that_came_to_nothing_says_why_as_does_an_unrated_one(
    visit, service, api, ada
):
    bo, cy = await api.sign_up("Bo"), await api.sign_up("Cy")
    made = await bo.post("/v1/challenges", join())
    visitor = await visit(f"/challenge/{made['id']}", player=ada)
    page, unrated = visitor.page, visitor.page.get_by_text("these rules are not rated")
    await visitor.heading("Bo invites you").wait_for()
    await cy.post(f"/v1/challenges/{made['id']}/accept", join())
    await expect(visitor.heading("Somebody else took this invitation")).to_be_visible()

    ada = await visitor.signing(ada)
    odd = {"game": "singularity", "options": {"seats": 2, "life": 75}}
    await ada.queue(**odd)
    await page.goto("/queue/singularity")
    await expect(unrated).to_be_visible()
    await page.get_by_role("link", name="History").click()
    await visitor.button("Waiting for a rival in Singularity").wait_for()
    await ada.delete("/v1/queue/singularity")
    await expect(page.locator(".toast")).to_contain_text("not in the queue any more")
    await page.go_back()
    await expect(visitor.heading("We stopped looking")).to_be_visible()

    await ada.queue(**odd)
    await page.goto(f"/match/{(await bo.post('/v1/queue', odd))['match_id']}")
    await expect(unrated).to_be_visible()


async def test_unsaved_changes_outlast_a_link_and_a_reload(visit, ada):
    visitor = await visit("/play/battler/deck", player=ada)
    page = visitor.page
    await page.get_by_role("button", name="Take out Cinder Pup").click()
    await page.get_by_role("link", name="Verify").click()
    await page.reload()
    await expect(page.locator(".toast")).to_contain_text("your deck are not saved yet")
    await visitor.button("Go back").click()
    await visitor.heading("9 of 10 cards").wait_for()
    await visitor.button("Undo").click()
    await visitor.heading("10 of 10 cards").wait_for()

    await page.goto("/play/singularity/wizard")
    await page.get_by_role("radio", name="Cinder").check()
    await page.reload()
    await expect(page.get_by_role("radio", name="Cinder")).to_be_checked()
    await expect(page.get_by_text("Not saved yet")).to_be_visible()

    await page.goto("/play/battler/deck")
    await visitor.fill_storage()
    await page.get_by_role("button", name="Take out Cinder Pup").click()
    await visitor.heading("9 of 10 cards").wait_for()


async def test_a_deck_that_was_saved_elsewhere_is_shown_before_it_is_signed(visit, api, ada):
    cards = await api.get("/v1/games/battler/cards")
    deck = cards["starter_deck"][::-1]
    await ada.send("PUT", "/v1/me/entry/battler", {"entry": {"deck": deck}})
    visitor = await visit("/play/battler", player=ada, size=SMALL)
    page = visitor.page
    await page.get_by_label("Keeps").check()
    await visitor.button("Play the computer").click()
    await visitor.button("Yes, play for Keeps").click()
    first = next(it["name"] for it in cards["cards"] if it["id"] == deck[0])
    await expect(page.get_by_role("dialog").locator(".brought li").first).to_contain_text(first)
    await visitor.inspect("changed-deck")
    await visitor.button("Yes, play").click()
    await page.wait_for_url(AT_A_MATCH)


async def test_a_deck_that_lost_cards_says_who_won_them_and_is_mended(visit, service, api, ada, bo):
    match = await keeps_match_that_moves_a_card(ada, bo)
    moved = match["result"]["transfers"][0]
    loser, winner = (ada, bo)[moved["from"]], ("Ada", "Bo")[moved["to"]]
    spares = "UPDATE copies SET owner = NULL WHERE owner = $1 AND card = $2"
    await service.db.execute(spares, loser.id, moved["card"])
    cards = (await api.get("/v1/games/battler/cards"))["cards"]
    says = f"{winner} won your {next(it['name'] for it in cards if it['id'] == moved['card'])}."
    visitor = await visit("/play/battler/deck", player=loser, size=SMALL)
    page = visitor.page
    visitor.excuse("status of 422")
    await expect(page.get_by_text(says)).to_be_visible()
    await expect(page.locator(".ten .tag")).to_have_text(["Lost"])
    await visitor.button("Battler").click()
    await page.get_by_label("Keeps").check()
    await visitor.button("Play the computer").click()
    await visitor.button("Yes, play for Keeps").click()
    await expect(page.get_by_role("dialog")).to_contain_text(says)
    await visitor.inspect("mend")
    await visitor.button("Mend my deck and play").click()
    await page.wait_for_url(AT_A_MATCH)
    assert (await loser.read(match_id(page)))["options"]["stakes"] == "keeps"
    assert moved["card"] not in (await loser.standing())["saved_entry"]["deck"]
