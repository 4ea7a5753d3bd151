"""Checking one bundle or checkpoint file for `flipledger audit`, with no network."""

import json
import sys
from pathlib import Path
from typing import Literal, Self

import msgspec

from flipledger.audit.bundle_files import read_bundle
from flipledger.audit.bundles import verify
from flipledger.audit.draws import Draw
from flipledger.audit.faults import Fault, RulesMissing
from flipledger.audit.receipts import Receipt
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.notes import BadNote, Verifier
from flipledger.audit.tlog.quorum import Witnessed
from flipledger.audit.voids import VoidReceipt
from flipledger.engine.terms import Json, Rejected
from flipledger.events.strict_json import Unreadable

MAX_CHECKPOINT_BYTES = 2**16
EVERY_KEY = (
    "If the service has changed its key, repeat --key for each one that you trust: "
    "/v1/audit/key lists them, and flipledger audit --server checks the list"
)


class FileResult(msgspec.Struct, omit_defaults=True):
    """The result for one file. `log_size` is set if the live log continues `checkpoint`."""

    file: str
    status: Literal["pass", "fail", "unusable"]
    signer_checked: bool
    key: str | None = None
    receipt: Receipt | VoidReceipt | Draw | None = None
    checkpoint: str | None = None
    log_size: int | None = None
    witnessed: Witnessed | None = None
    seq: int | None = None
    where: str | None = None
    problem: str | None = None

    @classmethod
    def unusable(cls, file: str, why: object) -> Self:
        problem = why.strerror if isinstance(why, OSError) else str(why)
        return cls(file, "unusable", False, problem=problem)

    @classmethod
    def failed(cls, file: str, fault: Fault) -> Self:
        return cls(file, "fail", False, seq=fault.seq, where=fault.where, problem=fault.problem)


def check_bundle_file(path: Path, trusted: list[Verifier]) -> FileResult:
    """With no key given, the caller decides whether a sound bundle may pass."""
    try:
        verified = verify(document := read_file(path), trusted, any_signer=True)
    except (OSError, Unreadable) as error:
        return FileResult.unusable(_name(path), error)
    except RulesMissing as lack:
        return FileResult.unusable(_name(path), lack.problem)
    except Fault as fault:
        if fault.where in ("key", "inclusion.checkpoint"):
            fault = Fault(fault.where, f"{fault.problem}. {EVERY_KEY}")
        return FileResult.failed(_name(path), fault)
    checkpoint = document["inclusion"]["checkpoint"]
    return FileResult(
        _name(path), "pass", bool(trusted), verified.key, verified.receipt, checkpoint
    )


def read_checkpoint(path: Path) -> FileResult:
    """Only parse it: a checkpoint lacks its public key, so the signature is checked later."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_CHECKPOINT_BYTES + 1)
        if len(raw) > MAX_CHECKPOINT_BYTES:
            raise BadNote("too large for a checkpoint")
        # A shell or an editor may have changed its encoding and line ends.
        note = raw.decode(json.detect_encoding(raw)).replace("\r\n", "\n").strip() + "\n"
        Checkpoint.read(note)
    except (OSError, ValueError) as error:
        return FileResult.unusable(_name(path), error)
    return FileResult(_name(path), "pass", False, checkpoint=note)


def require_trusted(key: str, trusted: list[Verifier], where: str = "key") -> None:
    if trusted and key not in map(str, trusted):
        raise Fault(where, f"signed by {key}, which is not among the keys given. {EVERY_KEY}")


def read_trusted(texts: list[str] | None) -> list[Verifier]:
    try:
        return [Verifier.parse(text.strip()) for text in texts or ()]
    except BadNote as error:
        raise Rejected("invalid_key", f"--key: {error}") from None


def read_file(path: Path) -> Json:
    if str(path) == "-":
        return read_bundle(sys.stdin.buffer)
    with path.open("rb") as file:
        return read_bundle(file)


def _name(path: Path) -> str:
    return str(path).encode(errors="replace").decode()
