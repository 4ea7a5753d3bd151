"""Checking that a live log continues some bundles and checkpoints. It needs no token."""

from msgspec.structs import replace

from flipledger.audit.faults import Fault
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.notes import BadNote, Verifier
from flipledger.audit.tlog.quorum import Quorum
from flipledger.audit.whole.tree_head import TreeHead, signer_of
from flipledger.audit.whole.witnesses import WitnessCheck
from flipledger.cli.audit.files import FileResult, require_trusted
from flipledger.cli.audit.service import READ_TIMEOUT_S
from flipledger.cli.remote import connected


async def compare_with_log(
    url: str, results: list[FileResult], trusted: list[Verifier], quorum: Quorum | None
) -> list[FileResult]:
    """A bundle is under its own checkpoint, so a log that continues that one still has it."""
    async with connected(url, None, READ_TIMEOUT_S) as source:
        try:
            head = await TreeHead.fetch(source, "checkpoint")
            require_trusted(head.key, trusted, "the service's checkpoint")
        except Fault as fault:
            return [FileResult.failed(it.file, fault) if it.checkpoint else it for it in results]
        witnesses = WitnessCheck(source, quorum) if quorum else None
        return [await _compare(head, result, trusted, witnesses) for result in results]


async def _compare(
    head: TreeHead, result: FileResult, trusted: list[Verifier], witnesses: WitnessCheck | None
) -> FileResult:
    if result.checkpoint is None:
        return result
    held = Checkpoint.read(result.checkpoint)
    try:
        key = signer_of(result.checkpoint, [*trusted, *head.keys])
        require_trusted(key, trusted)
        if not await head.continues(held.size, held.root):
            raise Fault("log", head.describe_fork(held, "this file's"))
        if witnesses:
            witnessed = await witnesses.of(held, [key, *map(str, trusted)])
            result = replace(result, witnessed=witnessed)
    except BadNote as error:
        return FileResult.failed(result.file, Fault("checkpoint", str(error)))
    except Fault as fault:
        return FileResult.failed(result.file, fault)
    return replace(result, signer_checked=bool(trusted), key=key, log_size=head.checkpoint.size)
