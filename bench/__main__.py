"""`make bench`."""

import asyncio
import json
import resource
import shlex
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter

from bench.processes import ROOT
from bench.report import publish, targets_table
from bench.rig import Plan, temporary_rig
from bench.run import Run
from bench.targets import ROWS

RESULTS = Path("bench/results.json")

app = App(name="bench", version_flags=[])


@app.default
def bench(
    *,
    rows: str = ",".join(ROWS),
    plan: Annotated[Plan | None, Parameter(name="*")] = None,
    out: Path = ROOT,
) -> int:
    """Measure flipledger beside its peers. The exit code is 1 if a measurement failed.

    Parameters
    ----------
    rows
        The rows to measure, separated by commas.
    out
        Where to write bench/results.json and docs/performance.*, if not into this checkout.
    """
    chosen = rows.split(",")
    if unknown := [row for row in chosen if row not in ROWS]:
        sys.exit(f"there is no row {unknown[0]!r}; choose among {', '.join(ROWS)}")
    (out / RESULTS).parent.mkdir(parents=True, exist_ok=True)
    # The node and the generator inherit this, and each holds a socket for every player of a crowd.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with temporary_rig(plan or Plan()) as rig:
        results = asyncio.run(Run(rig, chosen).results())
    flags = f' ARGS="{shlex.join(sys.argv[1:])}"' if sys.argv[1:] else ""
    results = {"command": f"make bench{flags}", **results}
    # What is published is what was saved, rounding and all.
    results = json.loads(json.dumps(results), parse_float=lambda text: round(float(text), 4))
    (out / RESULTS).write_text(json.dumps(results, indent=1, ensure_ascii=False) + "\n")
    publish(results, out)
    print(targets_table(results))
    return 1 if results["failures"] else 0


@app.command
def render(*, out: Path = ROOT) -> None:
    """Write the page and its chart again from the saved results."""
    publish(json.loads((out / RESULTS).read_text()), out)


if __name__ == "__main__":
    app()
