"""What an audit of a whole service found."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator

import msgspec

from flipledger.audit.tlog.quorum import Witnessed
from flipledger.audit.whole.findings import Finding, Remark

# A report lists the first findings and the latest remarks of each topic, and counts the rest.
MAX_LISTED = 1000
MAX_REMARKS_SHOWN = 10


class Report(msgspec.Struct, kw_only=True):
    """The result of one run, as `--json` prints it.

    `counts` has the number of leaves of each type. Its `seats_signed` and `seats_unsigned` count
    players' seats in settled Keeps and rated matches. `finished` is false if a fault cut the audit
    short. `keys` lists every key that the log has had, and is empty unless the signer was checked.
    """

    ok: bool
    finished: bool
    signer_checked: bool
    checkpoint: str | None
    keys: list[str]
    leaves: int
    new_leaves: int
    counts: dict[str, int]
    lines_compared: int
    finding_count: int
    findings: list[Finding]
    remark_count: int
    remark_topics: dict[str, int]
    remarks: list[Remark]
    left_out: list[str]
    witnessed: Witnessed | None = None

    def lines(self) -> Iterator[str]:
        """The short form, for a terminal."""
        shown = latest_of_each_topic(self.remarks, MAX_REMARKS_SHOWN)[0]
        yield from self._summary()
        yield from _listed("Findings", self.findings, len(self.findings), self.finding_count)
        yield from _listed("Remarks", shown, len(shown), self.remark_count)
        yield from self._not_checked()

    def in_full(self, findings: Iterable[Finding], remarks: Iterable[Remark]) -> Iterator[str]:
        yield from self._summary()
        yield from self._not_checked()
        yield from _listed("Findings", findings, self.finding_count, self.finding_count)
        yield from _listed("Remarks", remarks, self.remark_count, self.remark_count)

    def _summary(self) -> Iterator[str]:
        counts = Counter(self.counts)
        opened, settled, void = counts["opening"], counts["receipt"], counts["void"]
        origin = (self.checkpoint or "no checkpoint").partition("\n")[0]
        yield f"{'PASS' if self.ok else 'FAIL'} {origin}"
        yield f"  log: {self.leaves} leaves, {self.new_leaves} of them new in this run"
        yield f"  matches: {settled} settled, {void} void, {opened - settled - void} not yet ended"
        if seats := counts["seats_signed"] + counts["seats_unsigned"]:
            signed = f"{counts['seats_signed']} of {seats}"
            yield f"  seats in Keeps and rated matches that their receipts call signed: {signed}"
        yield f"  packs and drops: {counts['draw']}"
        yield f"  lines of the service's reports compared with the log: {self.lines_compared}"
        if self.witnessed:
            yield from (f"  {line}" for line in self.witnessed.lines())
        if topics := self.remark_topics:
            yield "  remarks: " + ", ".join(f"{topics[topic]} {topic}" for topic in topics)

    def _not_checked(self) -> Iterator[str]:
        if self.left_out:
            yield "NOT checked:"
            yield from (f"  {what}" for what in self.left_out)


def latest_of_each_topic(
    remarks: Iterable[Remark], most: int
) -> tuple[list[Remark], dict[str, int]]:
    """The last `most` remarks of each topic, in log order, and the count of every topic."""
    kept: dict[str, deque[tuple[int, Remark]]] = defaultdict(lambda: deque(maxlen=most))
    counts = Counter[str]()
    for number, remark in enumerate(remarks):
        kept[remark.topic].append((number, remark))
        counts[remark.topic] += 1
    numbered = sorted(each for some in kept.values() for each in some)
    return [remark for _, remark in numbered], dict(sorted(counts.items()))


def _listed(title: str, items: Iterable[Finding], shown: int, count: int) -> Iterator[str]:
    if count:
        part = f" ({shown} of {count}; report.txt in the --state folder has all)"
        yield f"{title}{part if shown < count else ''}:"
        yield from (f"  {item.where}: {item.problem}" for item in items)
