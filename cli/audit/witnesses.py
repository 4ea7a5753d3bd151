"""`flipledger audit --witness`: its flags, and a bundle's quorum with no network."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cyclopts import Parameter
from msgspec.structs import replace

from flipledger.audit.faults import Fault
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.cosignatures import WitnessKey
from flipledger.audit.tlog.notes import BadNote, Verifier
from flipledger.audit.tlog.quorum import Cosigned, Quorum
from flipledger.cli.audit.files import FileResult
from flipledger.engine.terms import Rejected

LIVE_MAX_AGE_S = 600
WAIT_S = 60
MAX_FILE_BYTES = 2**20


@Parameter(name="*", group="Requiring witnesses")
@dataclass(frozen=True, kw_only=True)
class WitnessFlags:
    witness: list[str] | None = None
    """The key of a witness that you trust. May be repeated. A quorum of them must have cosigned
    all that is audited."""
    quorum: int | None = None
    """How many of the witnesses are needed. By default more than half."""
    cosigned: list[Path] | None = None
    """A saved answer of /v1/log/cosigned, which proves a bundle's quorum with no --server. May be
    repeated."""
    witness_age_s: int | None = None
    """The age of the oldest cosignature that counts. By default 600 with --server, or else any."""
    witness_wait_s: int | None = None
    """How long to wait for the witnesses to catch up with --server. By default 60."""

    def read(self, *, is_live: bool, has_bundles: bool) -> Quorum | None:
        if not self.witness:
            if self != NO_WITNESSES:
                raise Rejected("usage", "a quorum needs the witnesses' keys: pass --witness")
            return None
        if bool(self.cosigned) != (has_bundles and not is_live):
            raise Rejected(
                "usage",
                "--cosigned is for bundles with no --server"
                if self.cosigned
                else "a bundle holds no cosignature, so --witness needs --cosigned or --server",
            )
        keys = _read_keys(self.witness)
        needed = len(keys) // 2 + 1 if self.quorum is None else self.quorum
        if not 1 <= needed <= len(keys):
            raise Rejected("usage", f"--quorum must be from 1 to {len(keys)}, not {needed}")
        age_s, wait_s = self.witness_age_s, self.witness_wait_s
        if min(age_s or 0, wait_s or 0) < 0:
            raise Rejected("usage", "--witness-age-s and --witness-wait-s cannot be negative")
        if not is_live:
            return Quorum(keys, needed, age_s)
        age_s = LIVE_MAX_AGE_S if age_s is None else age_s
        return Quorum(keys, needed, age_s, WAIT_S if wait_s is None else wait_s)


NO_WITNESSES = WitnessFlags()


def check_quorums(
    results: list[FileResult], quorum: Quorum, files: Sequence[Path], trusted: Sequence[Verifier]
) -> list[FileResult]:
    by_size = {each.old_size: each for each in map(_read_file, files)}

    def check(result: FileResult) -> FileResult:
        if not (result.checkpoint and result.key):
            return result
        held = Checkpoint.read(result.checkpoint)
        if held.size not in by_size:
            why = f"it needs a --cosigned file from /v1/log/cosigned?old_size={held.size}"
            return FileResult.unusable(result.file, why)
        log_keys = [result.key, *map(str, trusted)]
        try:
            witnessed = quorum.examine(held, by_size[held.size], log_keys, time.time())
            witnessed.require_quorum()
        except Fault as fault:
            return FileResult.failed(result.file, fault)
        return replace(result, witnessed=witnessed)

    return list(map(check, results))


def _read_keys(texts: list[str]) -> list[WitnessKey]:
    try:
        keys = [WitnessKey.parse(text.strip()) for text in texts]
    except BadNote as error:
        raise Rejected("invalid_key", f"--witness: {error}") from None
    # A cosignature does not cover its key's name, so one key under two names would count twice.
    if len({key.public for key in keys}) < len(keys):
        raise Rejected("invalid_key", "--witness: the same key is given twice")
    return keys


def _read_file(path: Path) -> Cosigned:
    try:
        with path.open("rb") as file:
            return Cosigned.read(file.read(MAX_FILE_BYTES))
    except (OSError, BadNote) as error:
        raise Rejected("usage", f"--cosigned {path}: {error}") from None
