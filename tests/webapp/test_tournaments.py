"""Tournaments, as their players and spectators see them."""

import asyncio
import re

from playwright.async_api import expect

from flipledger.audit.competitions.pairings import result_of
from tests.support.client import eventually
from tests.support.competitions import SHARDS, Cup, awaiting, prize, prizes_paid, sign_up
from tests.support.hunch import with_hunch  # noqa: F401
from tests.support.service import OPERATOR, hire
from tests.support.webapp import HOSTILE_NAME, PHONE, WIDE_NAMES

RESULT_OF = "flipledger.service.competitions.director.result_of"
AT_A_TABLE = re.compile("/challenge/")


def never_a_draw(receipt):
    return result_of(receipt).replace("draw", "first")


def own_part(visitor):
    return visitor.page.get_by_role("region", name="Your part")


async def sit_down(visitor):
    await expect(visitor.page).to_have_url(AT_A_TABLE)
    await visitor.button("Play").click()


async def watch_the_battle(visitor):
    await visitor.button("Skip to the end").click()
    await expect(visitor.button("Back to the tournament")).to_be_visible()
    await expect(visitor.page.get_by_text("rematch")).to_have_count(0)


async def test_a_four_player_cup_is_played_through(visit, service, api, monkeypatch):
    monkeypatch.setattr(RESULT_OF, never_a_draw)
    card = (await api.get("/v1/games/trio/cards"))["cards"][0]
    prizes = [prize(1, cards=[card["id"]] * 2, money=SHARDS), prize(2)]
    terms = {"name": "Weekend Cup", "show_up_s": 600, "options": {"rated": True}}
    cup = await Cup.announce(service, api, [], prizes=prizes, **terms)
    players = [await api.sign_up(name) for name in ("Ada", "Bo", "Cy", HOSTILE_NAME)]
    visitors = {it.id: await visit("/play/trio", player=it, size=PHONE) for it in players}
    ada, bo, cy, _ = visitors.values()

    await ada.page.get_by_role("link", name="Cups").click()
    await expect(ada.heading("Open to enter")).to_be_visible()
    await ada.inspect("tournaments")
    for visitor in visitors.values():
        await visitor.button("Look at Weekend Cup").click()
        await visitor.button("Enter").click()
        await expect(visitor.heading("You are in!")).to_be_visible()
    await bo.button("Leave the tournament").click()
    await bo.button("Change").click()
    await bo.button("Tournament").click()
    await bo.button("Enter").click()
    await expect(bo.heading("You are in!")).to_be_visible()
    await expect(ada.heading("4 players")).to_be_visible()
    await expect(ada.page.get_by_role("definition").first).to_have_text(
        f"2 \N{MULTIPLICATION SIGN} {card['name']} and 100 shards"
    )
    await ada.inspect("tournament-open")
    await cy.page.get_by_role("link", name="Rules", exact=True).click()

    semi_finals = await cup.start()
    await expect(cy.page.locator("main")).to_contain_text("Weekend Cup · Semi-finals")
    await expect(cy.page.get_by_role("timer")).to_contain_text(re.compile(r"\d:\d\d left"))
    await cy.inspect("tournament-table")
    await cy.page.reload()
    for pairing in semi_finals:
        first, second = (visitors[it] for it in pairing["players"])
        await sit_down(first)
        await expect(first.heading("You have your seat")).to_be_visible()
        await first.page.reload()
        await sit_down(second)
        await asyncio.gather(watch_the_battle(first), watch_the_battle(second))

    (final,) = await cup.pairings(2)
    finalists = [visitors[it] for it in final["players"]]
    loser = next(it for it in visitors.values() if it not in finalists)
    await loser.button("Back to the tournament").click()
    await expect(own_part(loser)).to_contain_text("You are out")
    await expect(loser.button("Replay")).to_have_count(2)
    await loser.inspect("tournament-out")
    await expect(finalists[0].button("Sit down")).to_be_visible()
    await finalists[0].inspect("tournament-result")

    for number, judge in enumerate((lambda _: "draw", never_a_draw)):
        monkeypatch.setattr(RESULT_OF, judge)
        for visitor in finalists:
            await expect(visitor.button("Sit down")).to_be_visible()
            await visitor.button("Back to the tournament").click()
            if number:
                await expect(visitor.page.get_by_text("was a draw, so there is")).to_be_visible()
            await sit_down(visitor)
        await asyncio.gather(*map(watch_the_battle, finalists))
        await cup.until(lambda it, n=number: len(it["rounds"][1]["pairings"][0]["results"]) > n)

    ended = await cup.finished()
    await prizes_paid(service, api)
    champion_id = ended["standings"][0]["player_id"]
    champion = visitors[champion_id]
    await champion.button("Back to the tournament").click()
    await expect(own_part(champion)).to_contain_text("You won the tournament!Your prize: 2")
    await champion.inspect("tournament-won")
    await expect(own_part(loser)).to_contain_text("You came 3rd")
    await champion.page.goto(f"/players/{champion_id}/trio")
    won = champion.page.get_by_role("list", name="Prizes won")
    await expect(won).to_contain_text("1st in Weekend Cup")
    await expect(champion.heading("of all time")).to_be_visible()
    await champion.inspect("player-prizes")
    copy = await service.db.fetchval("SELECT copy FROM ledger WHERE cause = 'prize'")
    await champion.page.goto(f"/copies/{copy}")
    await expect(champion.page.get_by_text("won it as a prize")).to_be_visible()


async def test_a_busy_player_is_led_back_and_warned_of_what_handing_over_costs(
    visit, service, api, ada, bo
):
    cup = await Cup.announce(service, api, [ada, bo], game="battler", format="swiss")
    other = await ada.against_ai()

    async def is_free():
        return not (await ada.get("/v1/me"))["games"]["battler"]["resume"]

    visitor = await visit(f"/match/{other['id']}", player=ada, size=PHONE)
    page, cost = visitor.page, visitor.page.get_by_text("you lose this round, even if")
    await visitor.button("Keep these").wait_for()
    (pairing,) = await cup.start()
    await expect(visitor.button("Sit down")).to_be_visible()
    await visitor.inspect("tournament-busy")
    await visitor.button("Sit down").click()
    await visitor.button("Let the Keeper finish it").click()
    await expect(page.get_by_role("dialog")).to_be_visible()
    await expect(cost).to_have_count(0)
    await visitor.button("Yes, hand over").click()
    await visitor.button("Watch the replay").click()
    await page.get_by_role("slider").press("End")
    await expect(visitor.button("Play Battler")).to_be_visible()
    await eventually(is_free)
    await visitor.button("Sit down").click()
    await cup.accept(pairing, pairing["players"].index(bo.id))
    await sit_down(visitor)

    await visitor.button("Let the Keeper finish").click()
    await expect(cost).to_be_visible()
    await visitor.button("Yes, hand over").click()
    await bo.play((await bo.get(f"{cup.path}/entry"))["match_id"])
    await cup.finished()
    await visitor.button("Watch the replay").click()
    await page.get_by_role("slider").press("End")
    await visitor.button("Back to the tournament").click()
    await expect(own_part(visitor)).to_contain_text("You came 2ndYou left the match to the Keeper.")


async def test_a_no_show_giving_up_leaving_and_cancelling_are_put_in_words(visit, service, api):
    others = await sign_up(api, 7)
    cup = await Cup.announce(service, api, others, game="hunch", format="swiss", rounds=4)
    visitor = await visit(f"/tournaments/{cup.id}", size=PHONE)
    await visitor.page.get_by_label("Pick a name").fill("Ada")
    await visitor.button("Enter").click()
    await expect(visitor.heading("You are in!")).to_be_visible()
    await cup.start()
    await sit_down(visitor)
    await expect(visitor.page.get_by_text("If your rival does not come, you win")).to_be_visible()
    await cup.let_time_run_out()
    await cup.pairings(2)
    await expect(visitor.page.locator("main")).to_contain_text("Cup · Round 2")
    await visitor.button("Give up this match").click()
    await visitor.button("Yes, give up").click()
    await expect(own_part(visitor)).to_contain_text("You lost this roundYou gave up.")
    await visitor.page.get_by_label("Round").select_option("1")
    await expect(visitor.page.locator(".cup-pairing:has(.you)")).to_contain_text("did not come")
    await visitor.button("Leave the tournament").click()
    await visitor.button("Yes, leave").click()
    await expect(own_part(visitor)).to_contain_text("You have left")
    await api.bearing(OPERATOR).delete(f"/v1/operator/tournaments/{cup.id}")
    await expect(own_part(visitor)).to_contain_text("This tournament was called off")


async def test_a_backends_match_is_no_tournaments_whatever_its_reference(
    visit, service, api, ada, bo
):
    cup = await Cup.announce(service, api, [ada, bo])
    seats = {"game": "trio", "players": [ada.id, bo.id], "reference": cup.id}
    made = await (await hire(api, "backend")).post("/v1/operator/challenges", seats)
    match_id = await cup.accept({"challenge_id": made["id"], "players": seats["players"]})
    visitor = await visit(f"/match/{match_id}", player=ada)
    await visitor.button("Skip to the end").click()
    await expect(visitor.button("Rematch")).to_be_visible()


async def play_a_round(cup, number):
    """Its last board forfeits, and the others play."""
    *boards, forfeited = awaiting({"rounds": [{"pairings": await cup.pairings(number)}]})
    for pairing in boards:
        await cup.accept(pairing)
    await cup.accept(forfeited, 1)
    await cup.let_time_run_out()
    await cup.pairings(number + 1)


async def test_a_bracket_of_thirteen_fits_a_phone(visit, service, api, monkeypatch):
    monkeypatch.setattr(RESULT_OF, never_a_draw)
    players = [*await sign_up(api, 11), *[await api.sign_up(it) for it in WIDE_NAMES.values()]]
    cup = await Cup.announce(service, api, players, prizes=[prize(1), prize(2, 4)])
    await cup.start()
    await play_a_round(cup, 1)
    first = (await cup.pairings(2))[0]
    await cup.accept(first)
    await cup.until(lambda it: it["rounds"][1]["pairings"][0]["points"])
    visitor = await visit(f"/tournaments/{cup.id}", size=PHONE)
    bracket = visitor.page.get_by_role("group", name="Bracket")
    await expect(bracket.get_by_role("listitem")).to_have_count(15)
    await expect(bracket.get_by_text("A bye")).to_have_count(3)
    await expect(bracket.get_by_text("did not come in time")).to_have_count(1)
    await expect(bracket.get_by_text("Not known yet")).to_have_count(5)
    await expect(visitor.heading("Quarter-finals")).to_be_in_viewport(ratio=1)
    await visitor.inspect("tournament-bracket")


async def test_a_swiss_of_sixty_four_is_read_a_part_at_a_time(visit, service, api):
    cup = await Cup.announce(service, api, await sign_up(api, 64), format="swiss")
    await cup.start()
    await play_a_round(cup, 1)
    last = (await api.get(cup.path))["standings"][-1]
    visitor = await visit(f"/tournaments/{cup.id}", player=cup.players[last["player_id"]])
    await expect(visitor.page).to_have_url(AT_A_TABLE)
    await visitor.button("Cup").click()
    rows = visitor.page.get_by_role("rowheader")
    await expect(rows).to_have_count(17)
    await expect(rows.last).to_contain_text(re.compile(f"{last['place']}{last['name']}.*You"))
    await visitor.inspect("tournament-swiss")
    await visitor.button("Show more players").click()
    await expect(rows).to_have_count(64)
    await expect(visitor.page.locator(".cup-pairing")).to_have_count(32)
