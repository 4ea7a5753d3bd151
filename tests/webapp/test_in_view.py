"""What a player needs is on a small phone's screen, wherever the page is scrolled."""

import pytest
from playwright.async_api import expect

from flipledger.engine.singularity.play import rounds
from tests.support.client import own_prompt
from tests.support.heroes import stack_the_deal
from tests.support.tables import GAMES, controls_of_a_move, flip, let_clocks_run
from tests.support.webapp import SMALL_PHONE, WIDE_NAMES

SIX_WIZARDS = {"game": "singularity", "options": {"seats": 6}}
REFUSAL = {
    "status": 409,
    "content_type": "application/problem+json",
    "json": {"status": 409, "code": "prompt_expired", "detail": "too late"},
}
MAIN_ACTIONS = {
    "battler": ["Keep these"],
    "trio": ["Fight round 1"],
    "conquer": ["Draw ammunition"],
    "heroes": [],
    "singularity": ["Draw"],
}
SET_TEXT_SIZE = """async (percent) => {
    document.documentElement.style.fontSize = `${percent}%`;
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
}"""
# The controls that no scrolling uncovers.
OUT_OF_REACH = """() => {
    const lost = [...document.querySelectorAll("main :is(a, button)")].filter((it) => {
        it.scrollIntoView({ block: "center" });
        const { x, y, width, height } = it.getBoundingClientRect();
        return !it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    const isTooWide = document.documentElement.scrollWidth > innerWidth;
    return [...lost.map((it) => it.textContent), ...(isTooWide ? ["the right edge"] : [])];
}"""
ROOM_PX = """() => {
    const bar = (edge) => getComputedStyle(document.body).getPropertyValue(`--pinned-${edge}`);
    return innerHeight - parseFloat(bar("top")) - parseFloat(bar("bottom"));
}"""


async def deal(ada, rival, game, monkeypatch):
    """A match between people in which it is Ada's move, with every main action open to her."""
    if game == "singularity":
        monkeypatch.setattr(rounds, "begin", lambda table, _, begin=rounds.begin: begin(table, 0))
        path = f"/v1/challenges/{(await ada.post('/v1/challenges', SIX_WIZARDS))['id']}"
        await rival.post(f"{path}/accept", SIX_WIZARDS)
        match_id = (await ada.post(f"{path}/start"))["match_id"]
    else:
        if game == "heroes":
            stack_the_deal(monkeypatch)
        match_id = await ada.challenge(rival, game=game)
    await rival.read(match_id)
    match = await ada.read(match_id)
    while game == "conquer" and not (own_prompt(match) and match["view"]["legal"]["draw"]):
        await flip(ada if own_prompt(match) else rival, match_id)
        match = await ada.read(match_id)
    return match


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["emoji", "letters"])
async def test_the_clock_the_score_the_action_and_each_warning_stay_in_view(
    visit, service, api, ada, game, name, monkeypatch
):
    rival = await api.sign_up(WIDE_NAMES[name])
    match = await deal(ada, rival, game, monkeypatch)
    match_id = match["id"]
    visitor = await visit(f"/match/{match_id}", player=ada, size=SMALL_PHONE, has_touch=True)
    page = visitor.page
    await visitor.always_sees(page.locator(".score, .trio-health b, .sg-life"), len(match["seats"]))
    for percent in (200, 150, 100):
        await page.evaluate(SET_TEXT_SIZE, percent)
        for label in MAIN_ACTIONS[game] if percent <= 150 else []:
            await visitor.always_sees(visitor.button(label))
        assert await page.evaluate(OUT_OF_REACH) == [], percent
        assert await page.evaluate(ROOM_PX) > SMALL_PHONE["height"] / 2, percent
    if not own_prompt(match):
        return

    visitor.excuse("status of 409")
    await page.route("**/commands", lambda route: route.fulfill(**REFUSAL))
    *picks, send = await controls_of_a_move(visitor, match)
    for pick in picks:
        await pick.tap()
    await visitor.always_sees(send)
    await send.tap()
    await visitor.always_sees(page.get_by_role("alert"))
    await visitor.always_sees(page.locator(".clock"), len(match["prompts"]))

    if game == "battler":
        await rival.line_up(match_id)
    await let_clocks_run(service, rival, match_id, lambda match: match["seats"][0]["away"])
    await visitor.always_sees(visitor.button("I'm back"))
    await (page.keyboard.press("x") if game == "heroes" else page.touchscreen.tap(2, 300))
    await expect(visitor.button("I'm back")).to_have_count(0)


async def test_a_refusal_in_the_lobby_and_a_seat_beside_any_name_are_in_view(visit, api, ada):
    visitor = await visit("/play/battler", player=ada, size=SMALL_PHONE)
    page = visitor.page
    visitor.excuse("status of 409")
    await page.route("**/v1/matches", lambda route: route.fulfill(**REFUSAL))
    await visitor.button("Play the computer").click()
    await visitor.always_sees(page.get_by_role("alert"))
    for name in WIDE_NAMES.values():
        challenge = await (await api.sign_up(name)).post("/v1/challenges", SIX_WIZARDS)
        await page.goto(f"/challenge/{challenge['id']}")
        await expect(visitor.button("Take seat 2")).to_be_in_viewport(ratio=1)
        assert await page.evaluate(OUT_OF_REACH) == []
