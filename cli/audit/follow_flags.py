"""The flags of `flipledger audit --follow`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

Seconds = Annotated[float, Parameter(validator=validators.Number(gt=0, lte=10**7))]


@Parameter(name="*", group="Following a service")
@dataclass(frozen=True, kw_only=True)
class FollowFlags:
    follow: bool = False
    """Go on auditing --server as its log grows, and serve Prometheus metrics, until stopped."""
    host: str = "127.0.0.1"
    """The address of the metrics and the witness."""
    port: Annotated[int, Parameter(validator=validators.Number(gte=0, lte=65_535))] = 8090
    """The port of the metrics and the witness; 0 picks a free one."""
    poll_s: Seconds = 10
    """The pause between looks at the log."""
    compare_s: Seconds = 3600
    """The pause between comparisons of the service's whole lists with the log."""
    accept_origin: str | None = None
    """Accept the recovery that gave the log this origin, and read the log again."""
    cosign_with: Path | None = None
    """Also be a C2SP witness for the log, with the private key in this file. It needs --state."""
    cosign_as: str | None = None
    """The witness's name, such as example.com/witness. The key file is made if there is none."""


NOT_FOLLOWING = FollowFlags()
