"""schemathesis against a real node. FLIPLEDGER_TEST_FUZZ_S makes it a longer, unseeded run."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from flipledger.audit.tlog.checkpoints import origin_hash
from flipledger.engine.games import installed_games
from flipledger.service.api.routes import ROUTES
from tests.support.competitions import Cup
from tests.support.service import OPERATOR, hire

# Not negative_data_rejection: a spent ticket answers with what it bought, whatever else is sent.
CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "unsupported_method",
)
WEBHOOKS = "/v1/operator/webhooks"
QUICK = "--phases=examples,fuzzing", "--max-examples=20", "--seed=1"
# Only a game's backend can sign what the first two take, and schemathesis passes over the third.
OUT_OF_REACH = {"log_in", "link_login", "get_openapi"}


async def world_of(service, api, ada, bo):
    matches = [(await ada.ended(await ada.challenge(bo, game="trio")))["id"]]
    matches.append((await ada.play(await ada.against_ai()))["id"])
    matches.append((await ada.against_ai(game="conquer"))["id"])
    origin = (await api.get("/v1/log/checkpoint")).partition("\n")[0]
    nowhere = {"url": f"{api.url}/nowhere"}
    ids = {
        "challenge_id": (await bo.post("/v1/challenges", {"game": "battler"}))["id"],
        "copy_id": (await ada.copies())[0]["id"],
        "currency": "shards",
        "draw_id": (await bo.post("/v1/games/trio/draws", {"offer": "drop"}))["id"],
        "key_id": (await hire(api, "support")).id,
        "offer": "daily",
        "origin_hash": origin_hash(origin),
        "season_id": "s",
        "tournament_id": (await Cup.announce(service, api, [ada, bo])).id,
        "player": bo.id,
        "player_id": ada.id,
        "table": "events",
        "tile": "0/000.p/1",
        "version": 1,
        "webhook_id": (await api.bearing(OPERATOR).post(WEBHOOKS, nowhere))["id"],
    }
    callers = {"url": api.url, "player": ada.token, "operator": OPERATOR}
    return callers | {"games": list(installed_games()), "matches": matches, "ids": ids}


@pytest.mark.sweep
async def test_schemathesis_finds_no_500_and_no_undocumented_answer(
    service, api, ada, bo, tmp_path
):
    world = await world_of(service, api, ada, bo)
    seconds = os.environ.get("FLIPLEDGER_TEST_FUZZ_S")
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{api.url}/openapi.json"]
    command += [f"--max-time={seconds}", "--continue-on-failure"] if seconds else QUICK
    command += [f"--checks={','.join(CHECKS)}", "--exclude-operation-id=open_socket"]
    command += ["--generation-with-security-parameters=false", "--suppress-health-check=all"]
    command += ["--request-timeout=120"]
    env = os.environ | {
        "FUZZED_WORLD": json.dumps(world),
        "SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("fuzzing_hooks.py")),
    }
    done = await asyncio.to_thread(
        subprocess.run, command, cwd=tmp_path, env=env, capture_output=True, text=True
    )
    print(done.stdout, done.stderr)
    assert done.returncode == 0

    answers = [line.split() for line in (tmp_path / "answers").read_text().splitlines()]
    reached = {name for name, status in answers if status not in ("401", "403", "404")}
    known = {"game", "match_id", *world["ids"]}
    reachable = {route.name for route in ROUTES if route.path_types.keys() <= known}
    assert reachable - reached <= OUT_OF_REACH
    webhooks = (await api.bearing(OPERATOR).get(WEBHOOKS))["webhooks"]
    assert {webhook["url"] for webhook in webhooks} <= {f"{api.url}/nowhere"}
