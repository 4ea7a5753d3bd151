"""Loaded by schemathesis: gives most of its requests a real caller and real ids."""

import json
import os
from collections import Counter
from pathlib import Path

import requests
import schemathesis

from flipledger.service.api.routes import ROUTES

WORLD = json.loads(os.environ["FUZZED_WORLD"])
ACCESS = {route.name: route.access for route in ROUTES}
# One request in this many keeps the ids that were made up for it.
LEFT_ALONE = 5

http = requests.Session()
calls = Counter()


def post(path, body, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    answer = http.post(WORLD["url"] + path, json=body, headers=headers, timeout=30)
    answer.raise_for_status()
    return answer.json()


def newcomer():
    return post("/v1/players", {"name": "Newcomer"})


def stage(name, case, turn):
    """A token and ids. What a request could use up or end is made for it alone."""
    ids, body = dict(WORLD["ids"]), case.body if isinstance(case.body, dict) else {}
    ids["match_id"] = WORLD["matches"][turn % len(WORLD["matches"])]
    if name in ("get_campaign", "get_chronicle"):
        ids["game"] = "singularity"
    if ACCESS[name].is_for_staff:
        if case.method != "GET":
            player = newcomer()
            ids["player_id"] = player["id"]
            ids["match_id"] = post("/v1/matches", {"game": "battler"}, player["token"])["id"]
        return WORLD["operator"], ids
    if case.method == "GET" or name in ("mark_watched", "rematch"):
        return WORLD["player"], ids
    player = newcomer()
    if "{match_id}" in case.path:
        action = body.get("action")
        kind = action.get("type") if isinstance(action, dict) else None
        game = "battler" if kind in ("switch", "arrange", "call") else "conquer"
        match = post("/v1/matches", {"game": game}, player["token"])
        ids |= {"match_id": match["id"], "prompt": match["prompts"][0]["id"]}
    if "{challenge_id}" in case.path:
        game = body.get("game") if body.get("game") in WORLD["games"] else "battler"
        maker = newcomer()
        challenge = post("/v1/challenges", {"game": game, "to": player["id"]}, maker["token"])
        ids["challenge_id"] = challenge["id"]
        player = maker if name in ("cancel_challenge", "start_challenge") else player
    return player["token"], ids


@schemathesis.hook
def before_call(context, case, kwargs):
    name = case.operation.definition.raw["operationId"]
    calls[name] += 1
    token, ids = stage(name, case, calls[name])
    case.headers = {**(case.headers or {}), "Authorization": f"Bearer {token}"}
    # The node would call a webhook's address, so a made-up one must never reach it.
    if isinstance(case.body, dict) and isinstance(case.body.get("url"), str):
        case.body["url"] = f"{WORLD['url']}/nowhere"
    if is_a_valid_wait((case.query or {}).get("wait_s")):
        case.query["wait_s"] = 0.001
    # Schemathesis reuses ids that it has seen, and so could erase the player who makes its reads.
    is_that_player = (case.path_parameters or {}).get("player_id") == WORLD["ids"]["player_id"]
    if calls[name] % LEFT_ALONE or is_that_player:
        for fields in (case.path_parameters, case.body):
            if isinstance(fields, dict):
                fields.update({key: ids[key] for key in fields.keys() & ids.keys()})


def is_a_valid_wait(value):
    try:
        return 0 < float(value[0] if isinstance(value, list) and value else value) <= 60
    except (TypeError, ValueError, OverflowError):
        return False


@schemathesis.hook
def after_call(context, case, response):
    with Path("answers").open("a") as answers:
        print(case.operation.definition.raw["operationId"], response.status_code, file=answers)
