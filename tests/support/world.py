"""A service in which a bit of everything has happened, and its audit by the real command."""

import asyncio
import json
from pathlib import Path
from urllib.parse import urlsplit

from flipledger.service.key_file import add_key, first_key
from tests.support.battler import STARTER
from tests.support.client import KEEPS, play_out
from tests.support.forked import run_forked
from tests.support.player_keys import Key
from tests.support.processes import environment
from tests.support.service import AUDITOR, OPERATOR
from tests.support.signing import SigningPlayer


async def cli(*arguments, cwd=None, **settings):
    words, env = list(map(str, arguments)), environment(**settings)
    return await asyncio.to_thread(run_forked, words, cwd or Path.cwd(), env)


async def key_of(api):
    return (await api.get("/v1/audit/key"))["key"]


async def audit(api, state, *more, token=AUDITOR):
    """The report, under the service's first key unless `more` says whom to trust."""
    if not any(str(it).startswith(("--key", "--any-signer")) for it in more):
        more = *more, "--key", (await api.keys())[0]
    arguments = ["--server", api.url, "--state", state, *(["--token", token] if token else [])]
    done = await cli("audit", *arguments, "--json", *more)
    assert done.returncode in (0, 1), done.stderr
    report = json.loads(done.stdout)
    assert report["ok"] == (done.returncode == 0)
    return report


def findings(report):
    return [f"{finding['where']}: {finding['problem']}" for finding in report["findings"]]


def remarks(report, topic):
    return [f"{it['where']}: {it['problem']}" for it in report["remarks"] if it["topic"] == topic]


async def keeps_match_that_moves_a_card(first, second):
    operator = first.api.bearing(OPERATOR)
    while True:
        for player in (first, second):
            grant = {"player_id": player.id, "game": "battler", "cards": STARTER}
            await operator.post("/v1/operator/grants", grant)
        match_id = await first.challenge(second, options=KEEPS | {"rated": True})
        match = await play_out(match_id, first, second)
        if match["result"]["transfers"]:
            return match


async def rotate_key(service, api):
    new = add_key(service.key_file)
    await api.bearing(OPERATOR).post("/v1/operator/rotate_key", {"key": new})
    return new


async def void_and_crash(service, api, match_id):
    """Leave a receipt that no checkpoint covers, as a node in maintenance does. Returns that."""
    await api.stop()
    closed = await service.start_node(maintenance="on", port=urlsplit(api.url).port)
    await closed.bearing(OPERATOR).post(f"/v1/operator/matches/{match_id}/void", {"reason": "x"})
    return closed


async def replace_lost_key(service, api):
    """Lose the key, and go on under a new one. Returns a node at the same URL, and that key."""
    await api.stop()
    service.key_file.unlink()
    await service.advance(1)
    new = first_key(service.key_file)
    closed = await service.start_node(maintenance="on")
    await closed.bearing(OPERATOR).post("/v1/operator/replace_lost_key", {"key": new})
    await closed.stop()
    return await service.start_node(port=urlsplit(api.url).port), new


async def live_a_little(service, api):
    """Every kind of leaf but a recovery's. Returns two of the players."""
    operator = api.bearing(OPERATOR)
    ada, bo, cy, gone = [await api.sign_up(name) for name in ("Ada", "Bo", "Cy", "Gone")]
    ada = await SigningPlayer.of(ada)
    ada.key = await Key().register(ada, ada.key)
    await ada.play(await ada.against_ai(options=KEEPS))
    await keeps_match_that_moves_a_card(ada, bo)
    for pair in [(ada, gone), (cy, bo)] + [(ada, bo)] * 4:
        await ada.ended(await pair[0].challenge(pair[1], game="trio", options={"rated": True}))
    for _ in range(3):
        await ada.ended(await ada.challenge(bo, game="trio"))
    await ada.ended(await ada.hand_over(await ada.against_ai(game="conquer")))
    for currency, amount in (("coins", 100), ("shards", 2)):
        credit = {"player_id": bo.id, "game": "trio", "currency": currency, "amount": amount}
        await operator.post("/v1/operator/credits", credit)
    await bo.post("/v1/games/trio/exchange", {"currency": "shards", "amount": 1})
    for offer in ("daily", "bought", "drop"):
        drawn = await bo.post("/v1/games/trio/draws", {"offer": offer})
    await ada.post(f"/v1/draws/{drawn['id']}/claim", {"index": 0})
    voided = await cy.against_ai(options=KEEPS)
    await operator.post(f"/v1/operator/matches/{voided['id']}/void", {"reason": "a test"})
    await cy.against_ai(options=KEEPS)
    await operator.post(f"/v1/operator/players/{cy.id}/suspend")
    await gone.delete("/v1/me")
    await service.advance(1)
    return ada, bo
