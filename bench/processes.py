"""Starting the programs under test, and reading what they cost from /proc."""

import asyncio
import os
import re
import signal
import tempfile
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

ROOT = Path(__file__).parents[1]
STOP_S = 20


class Failed(Exception):
    """A measurement cannot be trusted, or could not be made."""


@dataclass
class Program:
    name: str
    process: asyncio.subprocess.Process
    errors: IO[bytes]

    async def line(self) -> str:
        assert self.process.stdout
        if line := await self.process.stdout.readline():
            return line.decode()
        raise Failed(f"{self.name} ended with {await self.process.wait()}: {self.error_tail()}")

    async def url(self) -> str:
        while not (found := re.search(r"serving on (http://\S+)", await self.line())):
            pass
        return found[1]

    def error_tail(self) -> str:
        size = os.fstat(self.errors.fileno()).st_size
        return os.pread(self.errors.fileno(), 1500, max(0, size - 1500)).decode(errors="replace")


@asynccontextmanager
async def running(
    name: str, command: Sequence[object], env: Mapping[str, str] | None = None
) -> AsyncIterator[Program]:
    # Somebody's own settings must not choose the database, or switch anything off.
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("FLIPLEDGER_", "PG"))}
    with tempfile.TemporaryFile() as errors:
        process = await asyncio.create_subprocess_exec(
            *map(str, command),
            cwd=ROOT,
            env=inherited | {"NODE_ENV": "production", **(env or {})},
            stdout=asyncio.subprocess.PIPE,
            stderr=errors,
        )
        try:
            yield Program(name, process, errors)
        finally:
            for number in (signal.SIGTERM, signal.SIGKILL):
                with suppress(ProcessLookupError, TimeoutError):
                    process.send_signal(number)
                    await asyncio.wait_for(process.wait(), STOP_S)
            await process.wait()


def cpu_s(pid: int) -> float:
    """User and system time of a process and all its descendants, dead or alive."""
    ticks = sum(int(field) for stat in _family(pid).values() for field in stat[11:15])
    return ticks / os.sysconf("SC_CLK_TCK")


def peak_rss_bytes(pid: int) -> int:
    """The sum of the peaks of a process and its descendants."""
    statuses = "".join(Path(f"/proc/{each}/status").read_text() for each in _family(pid))
    return 1024 * sum(map(int, re.findall(r"VmHWM:\s+(\d+) kB", statuses)))


def _family(pid: int) -> dict[int, list[str]]:
    """The fields of /proc/PID/stat that follow the name."""
    stats = {}
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            stats[int(file.parent.name)] = file.read_text().rpartition(")")[2].split()
    family = [pid]
    for parent in family:
        family += [child for child, stat in stats.items() if int(stat[1]) == parent]
    return {each: stats[each] for each in family if each in stats}
