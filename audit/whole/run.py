"""One run of the audit: apply the log's new leaves, then compare the service's lists."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice

from flipledger.audit.faults import Fault
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.merkle import Frontier
from flipledger.audit.tlog.notes import Verifier
from flipledger.audit.tlog.quorum import Quorum, Witnessed
from flipledger.audit.whole.apply import apply_leaf
from flipledger.audit.whole.bundle_checks import BundleCheck
from flipledger.audit.whole.checkpoint_store import CheckpointStore
from flipledger.audit.whole.fetching import Fetcher
from flipledger.audit.whole.findings import Finding, Remark
from flipledger.audit.whole.log import HeadCheck, LogReader
from flipledger.audit.whole.reconciliation import Reconciliation
from flipledger.audit.whole.report import MAX_LISTED, Report, latest_of_each_topic
from flipledger.audit.whole.source import CannotAudit
from flipledger.audit.whole.state import DerivedState
from flipledger.audit.whole.tree_head import TreeHead
from flipledger.audit.whole.witnesses import WitnessCheck

# How many leaves have been read, and of how many.
Progress = Callable[[int, int], None]

NEEDS_TOKEN = (
    "the replay of matches, with their card sets and what their voids cut off, players' signatures "
    "of joins and moves, and the service's lists of matches, copies, moves, balances, tickets and "
    "statistics: these need an auditor's --token"
)
NEEDS_KEY = "who signed the log: pass --key with one of the service's keys, not --any-signer"
CUT_SHORT = "the rest of the log and the service's lists: the first finding cut the audit short"


class ServiceAudit:
    def __init__(
        self,
        fetcher: Fetcher,
        state: DerivedState,
        checkpoints: CheckpointStore,
        trusted: Sequence[Verifier],
        progress: Progress,
        check_head: HeadCheck | None = None,
        quorum: Quorum | None = None,
    ) -> None:
        self._fetcher = fetcher
        self._source = fetcher.source
        self._state = state
        self._checkpoints = checkpoints
        self._trusted = set(map(str, trusted))
        self._progress = progress
        self._log = LogReader(self._source, checkpoints, check_head)
        self._reconciliation = Reconciliation(self._source, state)
        self._began_at = state.summary.size
        self._ended_before = sum(state.summary.counts.get(kind, 0) for kind in ("receipt", "void"))
        self._stopped_by: Finding | None = None
        self._quorum = quorum
        self._witnessed: Witnessed | None = None
        self._unwitnessed: Finding | None = None

    async def run(self) -> Report:
        try:
            await self._check_witnesses(await self.check(lists=True))
        except Fault as fault:
            self._stopped_by = Finding(fault.where, fault.problem)
        except CannotAudit as error:
            # Report what was found so far, or a service could hide it by ceasing to answer.
            if not any(self._state.store.keys("finding")):
                raise
            self._stopped_by = Finding("the audit was cut short", str(error))
        return self.report()

    async def check(self, *, lists: bool) -> TreeHead:
        """Apply the new leaves, and compare the lists if asked. Raise if it cannot finish."""
        head = await self._catch_up("checkpoint")
        if lists:
            await self._reconciliation.read_lists()
            head = await self._catch_up("checkpoint-after-reports", self._reconciliation)
        self._check_signer(head)
        return head

    def findings_in_lists(self) -> Iterator[Finding]:
        return self._reconciliation.findings()

    def findings(self) -> Iterator[Finding]:
        """Findings in the log are permanent. Those about the service's lists are this run's."""
        if self._stopped_by:
            yield self._stopped_by
        if self._unwitnessed:
            yield self._unwitnessed
        yield from (finding for _, finding in self._state.store.items("finding", Finding))
        if not self._stopped_by:
            yield from self._reconciliation.findings()

    def remarks(self) -> Iterator[Remark]:
        return (remark for _, remark in self._state.store.items("remark", Remark))

    async def _catch_up(self, name: str, reconciliation: Reconciliation | None = None) -> TreeHead:
        """Apply the leaves up to the service's checkpoint, which an export saves as `name`."""
        state, summary = self._state, self._state.summary
        head = await self._log.fetch_head(name)
        self._commit_if_trusted(head)
        async for batch in self._log.batches(head, Frontier(summary.size, summary.peaks)):
            self._progress(batch.first, head.checkpoint.size)
            replays = await self._fetcher.prepare(batch.leaves, head.keys)
            strays = await _stray_checkpoints(head, replays)
            for index, leaf, checked in zip(count(batch.first), batch.leaves, replays):
                state.store.touched.clear()
                apply_leaf(state, index, leaf, checked)
                if checked and checked.deal and checked.deal.checkpoint in strays:
                    state.add_finding("its bundle's checkpoint is of another log than this one")
                if reconciliation:
                    reconciliation.after_leaf(state.store.touched)
            summary.size, summary.peaks = batch.frontier.size, list(batch.frontier.peaks)
            summary.replayed &= self._source.is_staff
            self._commit_if_trusted(head)
        self._progress(summary.size, head.checkpoint.size)
        return head

    def _commit_if_trusted(self, head: TreeHead) -> None:
        """Commit only under a trusted key, or the real log would later look like a fork."""
        if self._is_trusted(head.key) and not self._log.behind:
            self._state.write_summary()
            self._checkpoints.save(head.note, head.key)

    def _is_trusted(self, key: str) -> bool:
        """Whether `key` is current, and in a chain with a given key and the saved checkpoint's."""
        keys, saved_key = self._state.summary.keys, self._checkpoints.latest.key
        if key in keys[:-1] or self._unaccepted_key():
            return False
        chain = set(keys) if key in keys else {key}
        is_given = not self._trusted or not chain.isdisjoint(self._trusted)
        return is_given and (saved_key is None or saved_key in chain)

    def _unaccepted_key(self) -> str | None:
        """Anybody can append a key with no endorsement, so only the auditor can vouch for one."""
        unendorsed = self._state.summary.unendorsed
        return next((key for key in unendorsed if key not in self._trusted), None)

    def _check_signer(self, head: TreeHead) -> None:
        summary = self._state.summary
        if key := self._unaccepted_key():
            problem = (
                f"the log turned to {key} with no endorsement, as after a lost key or a takeover. "
                "If the operator confirms that key in a way that you trust, add it with --key"
            )
            raise Fault("key", problem)
        if summary.keys[-1:] != [head.key]:
            raise Fault("checkpoint", f"signed by {head.key}, which is not the log's current key")
        if summary.origin != head.checkpoint.origin:
            raise Fault("checkpoint", f"its origin is not the log's, {summary.origin}")
        # Each key vouches for the next, so any one of them that is trusted will do.
        if self._trusted and self._trusted.isdisjoint(summary.keys):
            raise Fault("checkpoint", f"signed by {head.key}, which follows from no key given")

    async def _check_witnesses(self, head: TreeHead) -> None:
        if self._quorum:
            check = WitnessCheck(self._source, self._quorum)
            # The operator names the log's other keys, so only those that were given name the log.
            keys = self._trusted or self._state.summary.keys
            try:
                self._witnessed = await check.of(head.checkpoint, keys, is_latest=True)
            except Fault as fault:
                self._unwitnessed = Finding(fault.where, fault.problem)

    def report(self) -> Report:
        summary, head, finished = self._state.summary, self._log.head, not self._stopped_by
        findings = self.findings()
        first = list(islice(findings, MAX_LISTED))
        remarks, topics = latest_of_each_topic(self.remarks(), MAX_LISTED)
        signer_checked = finished and bool(self._trusted)
        return Report(
            ok=not first,
            finished=finished,
            signer_checked=signer_checked,
            checkpoint=head.note if head and finished else self._checkpoints.latest.checkpoint,
            keys=summary.keys if signer_checked else [],
            leaves=summary.size,
            new_leaves=summary.size - self._began_at,
            counts=summary.counts,
            lines_compared=self._reconciliation.compared,
            finding_count=len(first) + sum(1 for _ in findings),
            findings=first,
            remark_count=sum(topics.values()),
            remark_topics=topics,
            remarks=remarks,
            left_out=list(self._left_out()),
            witnessed=self._witnessed,
        )

    def _left_out(self) -> Iterator[str]:
        if self._stopped_by:
            yield CUT_SHORT
        if not self._source.is_staff:
            yield NEEDS_TOKEN
        elif self._ended_before:
            yield (
                f"the bundles of the {self._ended_before} matches that earlier runs replayed: "
                "pass --reread to fetch them again"
            )
        if not self._trusted:
            yield NEEDS_KEY
        if self._log.behind:
            yield f"the last {self._log.behind} leaves of the saved checkpoint: the export is older"


async def _stray_checkpoints(head: TreeHead, replays: list[BundleCheck | None]) -> set[Checkpoint]:
    """The bundles' checkpoints that the audited log does not continue."""
    cited = {each.deal.checkpoint for each in replays if each and each.deal}
    return {each for each in cited if not await head.continues(each.size, each.root)}
