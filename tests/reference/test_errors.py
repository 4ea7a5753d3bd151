"""The catalogue of error codes, against what the source raises."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest

from flipledger.client.documents import ChallengeStatus
from flipledger.engine.games import installed_games
from flipledger.service.api.reference.errors import ERRORS, catalogue

ROOT = Path(__file__).parents[2]

# For each way to refuse: its status, which argument names the code, and what goes before that.
REFUSERS = {
    "Problem": (None, 1, ""),
    "Quota": (429, 0, ""),
    "Rejected": (422, 0, ""),
    "Untimely": (409, 0, ""),
    "not_found": (404, 0, "unknown_"),
    "read_as": (422, 2, "invalid_"),
    "try_again": (503, 0, ""),
}
# The files that put a code together, and the codes that come of it besides those of REFUSERS.
COMPUTED = {
    "engine/terms.py": set(),
    "service/lobby/joins.py": set(),
    "service/runtime/errors.py": set(),
    "service/api/routing.py": set(),
    "service/api/limits.py": set(),
    "service/api/envelope.py": {(404, "not_found"), (405, "method_not_allowed")},
    "service/lobby/challenge_store.py": {
        (409, f"challenge_{status}") for status in get_args(ChallengeStatus) if status != "open"
    },
}
# The engine's refusals of inputs that no request can make. An auditor meets them in a forged log.
ONLY_IN_REPLAY = {
    (409, "already_present"),
    (409, "handed_over"),
    (409, "not_due"),
    (422, "no_clock"),
    (422, "time_reversed"),
    (422, "unknown_rules_version"),
    (422, "wrong_clocks"),
    (422, "wrong_extension"),
    (422, "wrong_seats"),
    (422, "wrong_stake"),
}
NOT_ANSWERING = ("cli/", "engine/policies.py", "service/api/reference/")


def raised_in(file):
    name = file.relative_to(ROOT).as_posix()
    for call in ast.walk(ast.parse(file.read_text())):
        called = ast.unparse(call.func).rpartition(".")[2] if isinstance(call, ast.Call) else None
        if called not in REFUSERS:
            continue
        status, position, prefix = REFUSERS[called]
        if isinstance(code := call.args[position], ast.Constant):
            yield status or call.args[0].value, prefix + code.value
        else:
            assert name in COMPUTED, f"{name}:{call.lineno} computes a code"
            yield from COMPUTED[name]


def raised_under(*folders):
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    return {
        refusal
        for file in files
        if not file.relative_to(ROOT).as_posix().startswith(NOT_ANSWERING)
        for refusal in raised_in(file)
    }


def answered_by_the_proxy():
    config = (ROOT / "deploy/compose/haproxy.cfg").read_text()
    found = re.findall(r'"status":(\d+),"code":"(\w+)"', config)
    return {(int(status), code) for status, code in found}


def pairs(errors):
    return {(status, code) for status, codes in errors.items() for code in codes}


def test_the_catalogue_has_exactly_the_codes_that_are_raised():
    raised = raised_under("service", "engine") | answered_by_the_proxy()
    assert raised >= ONLY_IN_REPLAY
    assert raised - ONLY_IN_REPLAY == pairs(catalogue(installed_games().values()))


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
def test_a_game_declares_exactly_the_codes_that_are_its_own(game):
    own = raised_under(f"engine/{game.id}") - pairs(ERRORS)
    assert own == pairs({422: game.refusals})
