"""Programs that use the JavaScript client. Run this module to write the client's types afresh."""

import asyncio
import fcntl
import json
import os
import shutil
import subprocess
from pathlib import Path

import msgspec
import pytest

from flipledger.engine.games import installed_games
from flipledger.service.api.reference.document import describe
from flipledger.service.api.routes import ROUTES
from tests.support.processes import kill

ROOT = Path(__file__).parents[2]
CLIENT = ROOT / "client/js"
PROGRAMS = ROOT / "tests/client/js"
# Only stops a hung test.
PATIENCE_S = 300
# npx must find the generator that the lock file pins, and fail if the client asks for another.
OFFLINE = {"npm_config_offline": "true", "npm_config_update_notifier": "false"}

PRELUDE = """
import assert from "node:assert/strict";
import * as flipledger from "flipledger";
import { all, client, deal, failure, given, play, player, signer } from "./kit.js";
import { storage, tell, usual } from "./kit.js";
"""


def program(name):
    if not (path := shutil.which(name)):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {name}")
    return path


def install_packages():
    """Once for each lock file, however many test processes ask."""
    npm, _ = program("npm"), program("node")
    copy = PROGRAMS / "node_modules/.installed"
    with (PROGRAMS / "package-lock.json").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        wanted = lock.read()
        if not copy.exists() or copy.read_text() != wanted:
            command = [npm, "ci", "--prefer-offline", "--no-audit", "--no-fund"]
            subprocess.run(command, cwd=PROGRAMS, check=True)
            copy.write_text(wanted)


def declare(output):
    document = msgspec.json.encode(describe(ROUTES, installed_games().values()))
    command = ["node", "declare.js", output]
    subprocess.run(command, input=document, cwd=PROGRAMS, env=os.environ | OFFLINE, check=True)


def javascript_names(declarations=CLIENT / "flipledger.d.ts"):
    install_packages()
    command = ["node", PROGRAMS / "names.js", declarations]
    return subprocess.check_output(command, text=True).splitlines()


async def run_in_node(code, given, cues):
    """Run statements beside kit.js. `await tell("cue", ...)` in them calls that function here."""
    process = await asyncio.create_subprocess_exec(
        *("node", "--input-type=module", "--eval", PRELUDE + code, json.dumps(given)),
        cwd=PROGRAMS,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    try:
        async with asyncio.timeout(PATIENCE_S):
            async for line in process.stdout:
                cue, *values = json.loads(line)
                answer = cues[cue](*values)
                answer = await answer if asyncio.iscoroutine(answer) else answer
                process.stdin.write(json.dumps(answer).encode() + b"\n")
            # It ends by itself only if the client has left no timer or socket behind.
            assert await process.wait() == 0, "the program failed: see its stderr"
    finally:
        await kill(process)


if __name__ == "__main__":
    install_packages()
    declare(CLIENT / "flipledger.d.ts")
