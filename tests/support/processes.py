"""`flipledger` as a real process."""

import asyncio
import os
import re
import subprocess
import sys
from contextlib import asynccontextmanager

from tests.support.client import Api

COMMAND = [sys.executable, "-m", "flipledger"]


def environment(**settings):
    inherited = {name: value for name, value in os.environ.items() if "FLIPLEDGER" not in name}
    return inherited | {f"FLIPLEDGER_{name.upper()}": str(it) for name, it in settings.items()}


def run(*arguments, cwd=None, **settings):
    command = [*COMMAND, *map(str, arguments)]
    env = environment(**settings)
    return subprocess.run(command, capture_output=True, text=True, env=env, cwd=cwd, timeout=60)


@asynccontextmanager
async def node_process(*arguments, stderr=None, env=None, cwd=None, **settings):
    """A node's Api, with its `process`. It is killed at the end, if the test has not done so."""
    env = environment(**{"port": 0, "rate_limits": "off"} | settings) | (env or {})
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        "serve",
        *map(str, arguments),
        stdout=subprocess.PIPE,
        stderr=stderr,
        env=env,
        cwd=cwd,
    )
    try:
        async with asyncio.timeout(60):
            greeting = await process.stdout.readuntil(b"Ctrl-C")
        async with Api(re.search(r"http://\S+", greeting.decode())[0]) as api:
            api.process = process
            yield api
    finally:
        await kill(process)


async def stop(process):
    """As an operator would. A node's embedded PostgreSQL has then stopped too."""
    process.terminate()
    assert await process.wait() == 0


async def kill(process):
    if process.returncode is None:
        process.kill()
    await process.wait()
