"""`python -m tests.faults` with `simulate`, `chaos` or `overload`."""

import asyncio
import gc
import secrets
import shutil
import signal
import sys
import tempfile
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Annotated, Any, TypeVar

import uvloop
from cyclopts import App, Parameter

from flipledger.service.app.embedded import embedded_postgres
from tests.faults import overload as overload_run
from tests.faults.chaos import run as chaos_run
from tests.faults.report import Report
from tests.faults.simulation import run as simulation_run

T = TypeVar("T")

app = App(name="python -m tests.faults", help="Test the promises under faults.", version_flags=())
_FLAT = Parameter(name="*")


@app.command
def simulate(
    *, seed: int | None = None, plan: Annotated[simulation_run.Plan | None, _FLAT] = None
) -> int:
    """Play on several nodes while their database calls fail, and check the promises."""

    def run(folder: Path, seed: int) -> Report:
        with embedded_postgres(folder / "postgres") as url:
            chosen = plan or simulation_run.Plan()
            return _run(simulation_run.simulate(url, folder, seed, chosen), uvloop.run)

    return _reported(run, seed)


@app.command
def chaos(*, seed: int | None = None, plan: Annotated[chaos_run.Plan | None, _FLAT] = None) -> int:
    """Play on real processes while they are killed and cut off, and check the promises."""
    chosen = plan or chaos_run.Plan()
    return _reported(lambda folder, seed: _run(chaos_run.run_chaos(folder, seed, chosen)), seed)


@app.command
def overload(*, plan: Annotated[overload_run.Plan | None, _FLAT] = None) -> int:
    """Crowd one node far past its capacity, and watch its answers and its memory."""
    folder = _new_folder()
    try:
        with embedded_postgres(folder / "postgres") as url:
            report = _run(overload_run.overload(url, folder, plan or overload_run.Plan()))
    finally:
        shutil.rmtree(folder)
    print(report)
    return 0 if report.ok else 1


def _new_folder() -> Path:
    # A socket's path must be short, and under root PostgreSQL's user must be able to enter.
    folder = Path(tempfile.mkdtemp(prefix="flipledger-faults-", dir="/tmp"))
    folder.chmod(0o711)
    return folder


def _run(run: Coroutine[Any, Any, T], on_loop: Callable[..., T] = asyncio.run) -> T:
    """Nodes run on uvloop, but only asyncio's loop can start PostgreSQL as another user."""
    # So that SIGTERM is as tidy as Ctrl-C, which a shell's background job would ignore.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    # As in a node's own process.
    gc.freeze()
    gc.set_threshold(50_000)
    return on_loop(run)


def _reported(run: Callable[[Path, int], Report], seed: int | None) -> int:
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    folder = _new_folder()
    print(f"Seed {seed}, in {folder}", file=sys.stderr)
    keep = True
    try:
        report = run(folder, seed)
        keep = not report.ok or bool(report.logged_errors)
    except KeyboardInterrupt:
        keep = False
        raise
    finally:
        if keep:
            print(f"The journal, logs and database of seed {seed} are in {folder}", file=sys.stderr)
        else:
            shutil.rmtree(folder)
    print(report)
    return 0 if report.ok else 1


if __name__ == "__main__":
    app()
