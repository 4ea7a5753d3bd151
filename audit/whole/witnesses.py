"""Getting from a service, or its export, the proof that a quorum covers a checkpoint."""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress

from flipledger.audit.faults import Fault
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.notes import BadNote
from flipledger.audit.tlog.quorum import Cosigned, Quorum, Witnessed
from flipledger.audit.whole.source import ExportWriter, Source
from flipledger.audit.whole.tree_head import TreeHead

POLL_S = 1


class WitnessCheck:
    """Waits for a quorum. One deadline, set on creation, covers every checkpoint."""

    def __init__(self, source: Source, quorum: Quorum) -> None:
        self._source = source
        self._quorum = quorum
        self._deadline_s = time.monotonic() + quorum.wait_s

    async def of(
        self, held: Checkpoint, log_keys: Collection[str], *, is_latest: bool = False
    ) -> Witnessed:
        """Raises `Fault` unless the quorum covers every leaf of `held`."""
        while True:
            cosigned = await self._fetch(held)
            witnessed = self._quorum.examine(
                held, cosigned, log_keys, time.time(), is_latest=is_latest
            )
            if witnessed.count >= witnessed.quorum or time.monotonic() >= self._deadline_s:
                break
            await asyncio.sleep(POLL_S)
        # A rolled-back log is a prefix of the cosigned one, and so would pass the check above.
        # The service must therefore also serve everything that the witnesses cosigned.
        head = await TreeHead.fetch(self._source, "checkpoint-after-witnesses")
        if isinstance(self._source, ExportWriter):
            await _export_tiles(head, cosigned)
        for each in witnessed.witnesses:
            seen = each.checkpoint and Checkpoint.read(each.checkpoint)
            # A checkpoint of an earlier origin may have leaves that a recovery lost. It is compared
            # only if it counts toward the quorum.
            must_continue = seen and (seen.origin == head.checkpoint.origin or not each.problem)
            if seen and must_continue and not await head.continues(seen.size, seen.root):
                raise Fault("witnesses", head.describe_fork(seen, f"{each.name}'s"))
        witnessed.require_quorum()
        return witnessed

    async def _fetch(self, held: Checkpoint) -> Cosigned:
        raw = await self._source.read(f"/v1/log/cosigned?old_size={held.size}", "log/cosigned.json")
        if raw is None:
            problem = "no cosignatures are served, or this export was made without --witness"
            raise Fault("witnesses", problem)
        try:
            return Cosigned.read(raw)
        except BadNote as error:
            raise Fault("witnesses", str(error)) from None


async def _export_tiles(head: TreeHead, cosigned: Cosigned) -> None:
    """Read the tiles for every witness's checkpoint, since the export's reader may trust any."""
    for each in cosigned.witnesses:
        with suppress(BadNote):
            await head.continues(*Checkpoint.read(each.checkpoint or "")[1:])
