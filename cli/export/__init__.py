"""`flipledger export`."""

import asyncio
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from flipledger.cli.terminal import print_lines
from flipledger.engine.terms import Rejected


def export(
    folder: Path,
    /,
    *,
    server: Annotated[str, Parameter(env_var="FLIPLEDGER_SERVER")],
    token: Annotated[str, Parameter(env_var="FLIPLEDGER_AUDITOR_TOKEN")],
) -> None:
    """Write settled matches, their seats and events, and the ledger as Parquet files.

    Parameters
    ----------
    folder
        A new or empty folder. If it holds an earlier export, only the new rows are added.
    server
        The URL of any node of the service.
    token
        An auditor's token.
    """
    if not find_spec("pyarrow"):
        detail = "export needs the extra `analytics`: pip install 'flipledger[analytics]'"
        raise Rejected("missing_extra", detail)
    from flipledger.cli.export.update import update_folder

    try:
        added = asyncio.run(update_folder(folder, server, token))
    except OSError as error:
        raise Rejected("export", f"cannot write to {folder}: {error}") from None
    counts = ", ".join(f"{table} {rows:,}" for table, rows in added.items())
    print_lines(f"{folder} is up to date. Rows added: {counts}")
