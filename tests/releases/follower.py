"""`flipledger audit --follow` as a witness, with its state and its key in one folder."""

import asyncio
import re
import subprocess
from contextlib import asynccontextmanager

from tests.support.client import Api
from tests.support.processes import COMMAND, environment, kill, stop
from tests.support.service import AUDITOR

# Only stops a hung test.
PATIENCE_S = 120


@asynccontextmanager
async def following(api, folder, keys):
    """Its server, with its `witness_key`, once it has audited the whole log and found nothing."""
    process = await asyncio.create_subprocess_exec(
        *(*COMMAND, "audit", "--follow", "--server", api.url, "--token", AUDITOR, "--port=0"),
        *("--state=state", "--cosign-with=witness.key", "--cosign-as=witness.example"),
        *(f"--key={key}" for key in keys),
        stdout=subprocess.PIPE,
        env=environment(),
        cwd=folder,
    )
    try:
        async with asyncio.timeout(PATIENCE_S):
            printed = (await process.stdout.readuntil(b"Caught up")).decode()
        assert "FINDING" not in printed, printed
        async with Api(re.search(r"serving on (\S+),", printed)[1]) as server:
            server.witness_key = re.search(r"key is (\S+)", printed)[1]
            yield server
        await stop(process)
    finally:
        await kill(process)
