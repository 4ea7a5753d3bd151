"""`flipledger transcript`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from flipledger.audit.faults import RulesMissing
from flipledger.audit.transcript import transcribe
from flipledger.cli.audit.files import read_file, read_trusted
from flipledger.cli.terminal import print_lines, warn
from flipledger.events.strict_json import Unreadable

UNVERIFIED = "NOT verified: anybody could have signed this. Pass --key with the service's key."


def transcript(
    bundle: Annotated[Path, Parameter(name="BUNDLE", allow_leading_hyphen=True)],
    /,
    *,
    key: list[str] | None = None,
) -> int:
    """Tell a bundle in plain sentences. Exits 1 if it has a fault, 2 on unusable input.

    Parameters
    ----------
    bundle
        A file saved from /v1/matches/ID/bundle or /v1/draws/ID/bundle, or - for standard input.
    key
        A verifier key that you trust. May be repeated. With none, who signed is not checked.
    """
    trusted = read_trusted(key)
    try:
        lines, fault = transcribe(read_file(bundle), trusted)
    except (OSError, Unreadable, RulesMissing) as error:
        problem = error.strerror if isinstance(error, OSError) else error
        warn(f"flipledger: {bundle}: {problem}")
        return 2
    verdict = f"FAIL {fault}" if fault else "PASS" if trusted else UNVERIFIED
    print_lines(*[*lines, "", verdict] if lines else [verdict])
    return 1 if fault else 0
