"""A place to run the docs' shell commands as a reader would."""

import asyncio
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest

from tests.support.client import Api
from tests.support.processes import environment
from tests.support.samples import ROOT

TIMEOUT_S = 300


class Checkout:
    """A folder like a reader's after `make .venv/.dev`, in which commands touch nothing else."""

    def __init__(self, folder):
        self.folder = folder
        for name in "Makefile", "pyproject.toml", "constraints.txt":
            shutil.copy2(ROOT / name, folder)
        for name in "audit", "tests":
            (folder / name).symlink_to(ROOT / name)
        private = shutil.ignore_patterns("*.env", "*.dump", "*.key")
        for name in "examples", "deploy":
            shutil.copytree(ROOT / name, folder / name, ignore=private)
        (folder / ".venv").mkdir()
        (folder / ".venv/bin").symlink_to(Path(sys.executable).parent)
        (folder / ".venv/pyvenv.cfg").symlink_to(Path(sys.prefix, "pyvenv.cfg"))
        (folder / ".venv/lib").symlink_to(Path(sys.prefix, "lib"))
        for stamp in ".run", ".dev":
            (folder / ".venv" / stamp).touch()
        ours = ("MAKE", "MFLAGS", "ARGS", "PYTEST_")
        self.env = {name: it for name, it in environment().items() if not name.startswith(ours)}
        self.env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self.env |= {f"XDG_{kind}_HOME": str(folder / kind) for kind in ("CONFIG", "DATA", "STATE")}

    async def run(self, script, typed="", **variables):
        """What a script printed. Any command in it that fails, fails the test."""
        process = await self.start(script, variables)
        try:
            async with asyncio.timeout(TIMEOUT_S):
                printed = (await process.communicate(typed.encode()))[0].decode()
        finally:
            await self.stop(process)
        assert process.returncode == 0, printed
        return printed

    async def games_served_by(self, script, database_url, **variables):
        """Run a script that ends by serving."""
        settings = {"DATABASE_URL": database_url, "DATA_DIR": str(self.folder)}
        variables |= {f"FLIPLEDGER_{name}": value for name, value in settings.items()}
        async with self.serving(script, **variables) as api:
            return [game["id"] for game in (await api.get("/v1/games"))["games"]]

    @asynccontextmanager
    async def serving(self, script, **variables):
        process = await self.start(script, variables | {"FLIPLEDGER_PORT": "0"})
        try:
            async with asyncio.timeout(TIMEOUT_S):
                printed = (await process.stdout.readuntil(b"Stop it with Ctrl-C")).decode()
            async with Api(re.search(r"is serving on (\S+)", printed)[1]) as api:
                yield api
        except asyncio.IncompleteReadError as ended:
            pytest.fail(ended.partial.decode())
        finally:
            await self.stop(process)

    async def start(self, script, variables):
        return await asyncio.create_subprocess_exec(
            *("bash", "-e", "-o", "pipefail", "-c", script),
            cwd=self.folder,
            env=self.env | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )

    async def stop(self, process):
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        await process.wait()


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    is_excused = bool(missing) and os.environ.get("CI") != "true"
    return pytest.mark.skipif(is_excused, reason=f"needs {' and '.join(missing)}")


def python(text):
    return f"python -c {shlex.quote(text)}"
