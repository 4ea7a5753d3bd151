"""The samples of the pages for front-end and backend developers."""

import asyncio
import json
import os
import re
import subprocess
import sys
import time

from tests.support.checkout import python
from tests.support.competitions import Cup
from tests.support.samples import ROOT, sample
from tests.support.service import OPERATOR


async def test_the_first_backend_grants_a_card_and_verifies_its_webhook(checkout, service):
    # The verifier compares a message's timestamp with the real time.
    service.now_ms = round(time.time()) * 1000
    api = await service.start_node()
    script = python(sample("docs/developers/README.md", "standardwebhooks"))
    printed = await checkout.run(script, URL=api.url, STAFF_KEY=OPERATOR)
    assert printed == "cards.granted old-mountain\n"
    assert (await api.bearing(OPERATOR).get("/v1/operator/webhooks"))["webhooks"] == []


async def test_the_joins_are_taken_once_their_placeholders_are_filled(ada):
    join = json.loads(sample("docs/developers/joining.md", '"ticket": 1'))
    join["entry"]["deck"] = (await ada.get("/v1/games/battler/cards"))["starter_deck"]
    for body in join | {"entropy": "ab"}, json.loads(sample("docs/games/conquer.md", '"size"')):
        dealt = await ada.post("/v1/matches", body)
        assert body["options"].items() <= dealt["options"].items()


async def test_the_bot_plays_a_verified_match_and_calls_every_flip_right(checkout, service, api):
    bot = sample("docs/developers/python-client.md", "Sturdy Bot")
    assert (await api.get("/v1/audit/key"))["key"] in await checkout.run(python(bot), URL=api.url)
    calls = await service.db.fetchrow("SELECT sum(calls_made), sum(calls_right) FROM careers")
    assert calls[0] == calls[1] >= 4


def test_the_bots_views_and_actions_are_typed(tmp_path):
    bot = sample("docs/developers/python-client.md", "Sturdy Bot")
    wrong = bot.replace("view.captures", "view.score").replace("act(Switch(", "act(dict(")
    for name, text in ("bot.py", bot), ("wrong.py", wrong):
        (tmp_path / name).write_text(text)
    command = [sys.executable, "-m", "mypy", tmp_path / "bot.py", tmp_path / "wrong.py"]
    env = os.environ | {"MYPYPATH": "src"}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    faults = re.findall(r"(\w+\.py):\d+: error: .*\[(.+)\]", done.stdout)
    assert faults == [("wrong.py", "arg-type"), ("wrong.py", "attr-defined")], done.stdout


async def test_the_two_friends_come_back_as_themselves(checkout, api):
    script = python(sample("docs/developers/python-client.md", "ada.json"))
    first, second = [await checkout.run(script, URL=api.url) for _ in range(2)]
    assert "1 ended\nPack: [" in first
    assert "No pack: offer_not_ready" in second


async def test_the_cup_bot_plays_its_tournament_out(checkout, service, api, ada):
    cup = await Cup.announce(service, api, [ada], game="battler", format="swiss")
    script = python(sample("docs/developers/python-client.md", "Cup Bot"))
    printed = asyncio.create_task(checkout.run(script, URL=api.url))
    await cup.until(lambda it: it["players"] == 2)
    [pairing] = await cup.start()
    await cup.accept(pairing, pairing["players"].index(ada.id))
    await ada.hand_over(
        (await ada.get(f"/v1/challenges/{pairing['challenge_id']}?wait_s=30"))["match_id"]
    )
    assert await printed == "2 points in Cup\n"
