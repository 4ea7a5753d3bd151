"""Whether enough witnesses have cosigned a log that continues a given checkpoint.

A witness cosigns only a log that continues all that it cosigned before. So two checkpoints that
one honest witness covers are of the same log. The witnesses need not cosign the same checkpoint:
each comes with its own consistency proof.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

import msgspec

from flipledger.audit.faults import Fault
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.cosignatures import WitnessKey
from flipledger.audit.tlog.merkle import is_consistent
from flipledger.audit.tlog.notes import BadNote
from flipledger.events.canonical import Hex32

# How far a witness's clock may be ahead of the auditor's.
MAX_SKEW_S = 300


class CosignedCheckpoint(msgspec.Struct):
    """A witness's latest, or null. `proof` is empty unless it is larger than `old_size`."""

    key: str
    checkpoint: str | None
    proof: list[Hex32]


class Cosigned(msgspec.Struct):
    """Each witness's cosigned checkpoint, and the proof that it continues `old_size` leaves."""

    format: Literal["flipledger-cosigned/1"]
    old_size: int
    witnesses: list[CosignedCheckpoint]

    @classmethod
    def read(cls, raw: bytes) -> "Cosigned":
        try:
            return msgspec.json.decode(raw, type=cls)
        except (ValueError, RecursionError) as error:
            raise BadNote(f"not an answer of /v1/log/cosigned: {error}") from None


class WitnessStatus(msgspec.Struct):
    """What one witness verifiably cosigned. It counts if there is no `problem`."""

    name: str
    checkpoint: str | None = None
    time_ms: int | None = None
    problem: str | None = None

    def __str__(self) -> str:
        if self.checkpoint is None or self.time_ms is None:
            return f"{self.name}: {self.problem}"
        origin, size, _ = Checkpoint.read(self.checkpoint)
        when = datetime.fromtimestamp(self.time_ms // 1000, UTC)
        said = f"{self.name} cosigned {size} leaves of {origin} at {when:%Y-%m-%d %H:%M:%S} UTC"
        return f"{said}, {self.problem}" if self.problem else said


class Witnessed(msgspec.Struct):
    """What the witnesses say of a checkpoint of `size` leaves."""

    size: int
    quorum: int
    witnesses: list[WitnessStatus]

    @property
    def count(self) -> int:
        return sum(not each.problem for each in self.witnesses)

    def require_quorum(self) -> None:
        if self.count < self.quorum:
            lacking = "; ".join(str(each) for each in self.witnesses if each.problem)
            raise Fault("witnesses", f"{self._tally()}. {lacking}")

    def lines(self) -> list[str]:
        lines = [f"witnesses: {self._tally()}", *(f"  {each}" for each in self.witnesses)]
        if 2 * self.quorum <= len(self.witnesses):
            lines.append("  that quorum is no majority, so the others could be shown another log")
        return lines

    def _tally(self) -> str:
        return (
            f"{self.count} of {len(self.witnesses)} cover all {self.size} leaves, "
            f"and the quorum is {self.quorum}"
        )


@dataclass(frozen=True)
class Quorum:
    """`needed` of the `keys` must cosign. A live audit waits up to `wait_s` for them."""

    keys: Sequence[WitnessKey]
    needed: int
    max_age_s: int | None = None
    wait_s: int = 0

    def examine(
        self,
        held: Checkpoint,
        cosigned: Cosigned,
        log_keys: Collection[str],
        now_s: float,
        *,
        is_latest: bool = False,
    ) -> Witnessed:
        """Count the witnesses that cover `held`. A forgery or a fork raises `Fault`.

        Unless `held` is the log's latest checkpoint, a recovery may have changed the origin since.
        """
        offered = {each.key: each for each in cosigned.witnesses}
        statuses = []
        for key in self.keys:
            entry = offered.get(str(key))
            try:
                status = self._status(key, entry, now_s)
            except BadNote as error:
                raise Fault("witnesses", str(error)) from None
            if entry and status.checkpoint:
                origin = Checkpoint.read(status.checkpoint).origin
                status.problem = (
                    _another_log(origin, held, log_keys, is_latest=is_latest)
                    or status.problem
                    or _shortfall(status, held, entry.proof)
                )
            statuses.append(status)
        return Witnessed(held.size, self.needed, statuses)

    def _status(
        self, key: WitnessKey, entry: CosignedCheckpoint | None, now_s: float
    ) -> WitnessStatus:
        if entry is None:
            return WitnessStatus(
                key.name, problem="the service does not name this key as a witness"
            )
        if not (entry.checkpoint and (cosignature := key.cosignature_in(entry.checkpoint))):
            return WitnessStatus(key.name, problem="there is no cosignature of this key's")
        age_s = round(now_s - cosignature.time_s)
        if age_s < -MAX_SKEW_S:
            return WitnessStatus(key.name, problem=f"it is dated {-age_s} s ahead of this clock")
        status = WitnessStatus(key.name, entry.checkpoint, 1000 * cosignature.time_s)
        if self.max_age_s is not None and age_s > self.max_age_s:
            status.problem = f"which is {age_s} s ago, and the limit is {self.max_age_s} s"
        return status


def is_origin_of(origin: str, key_names: Iterable[str]) -> bool:
    """An origin is a key's name, to which a recovery adds a slash and eight hex digits."""
    return any(re.fullmatch(f"{re.escape(name)}(/[0-9a-f]{{8}})?", origin) for name in key_names)


def _another_log(
    origin: str, held: Checkpoint, log_keys: Iterable[str], *, is_latest: bool
) -> str | None:
    """A witness follows many logs, and a fork could be passed off as another of them."""
    names = [key.partition("+")[0] for key in log_keys]
    if not is_origin_of(origin, names):
        return "an origin that is named after none of the keys given"
    if origin != held.origin and (is_latest or origin in names):
        return f"which is another origin than {held.origin}"
    return None


def _shortfall(status: WitnessStatus, held: Checkpoint, proof: Sequence[str]) -> str | None:
    assert status.checkpoint
    _, size, root = Checkpoint.read(status.checkpoint)
    if size < held.size:
        return f"which leaves out the last {held.size - size}"
    if not is_consistent(held.size, held.root, size, root, list(map(bytes.fromhex, proof))):
        problem = f"the log has forked: {status}, which do not continue these {held.size}"
        raise Fault("witnesses", problem)
    return None
