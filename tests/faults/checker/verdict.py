"""The whole check, made once the faults have stopped and the players have come back."""

import asyncio
import json
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, field
from typing import Any

from tests.faults.checker import commands, secrecy
from tests.faults.checker.answers import Answers
from tests.faults.checker.books import Books, digest_of
from tests.faults.checker.bundle import Bundle
from tests.faults.checker.competitions import Competitions
from tests.faults.checker.findings import Broken, Promise
from tests.faults.checker.journal import STAFF, Journal
from tests.faults.checker.published import (
    Read,
    Tree,
    Unreadable,
    listed,
    size_and_root,
    tiles_of_leaves,
)
from tests.faults.checker.signatures import Signatures, Verify

FINDINGS_KEPT = 100
BUNDLES_AT_ONCE = 8


@dataclass
class Verdict:
    """`broken` has the first findings against each promise, and `counts` says what was judged."""

    broken: list[Broken] = field(default_factory=list)
    times_broken: Counter[Promise] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, findings: Iterable[Broken]) -> None:
        for finding in findings:
            self.times_broken[finding.promise] += 1
            if self.times_broken[finding.promise] <= FINDINGS_KEPT:
                self.broken.append(finding)


async def unended(read: Read, *, people_only: bool = False) -> list[Broken]:
    """The matches that have yet to end. One against the house may wait for its player for ever."""
    return [
        Broken(Promise.LIVE, match["id"], f"it is still {status}")
        for status in ("playing", "auditing")
        async for match in _matches(read, status)
        if not people_only or all(seat["kind"] == "human" for seat in match["seats"])
    ]


async def unfinished(read: Read) -> list[Broken]:
    """The seasons and tournaments that have yet to end."""
    return [
        Broken(Promise.LIVE, it["id"], f"it is still {it['status']}")
        for kind in ("seasons", "tournaments")
        async for it in listed(read, f"/v1/{kind}", kind)
        if it["status"] not in ("finished", "cancelled")
    ]


async def unpaid(read: Read, players: Iterable[str]) -> list[Broken]:
    return [
        Broken(Promise.PRIZES, player, f"their prize from {it['competition_id']} is unpaid")
        for player in players
        async for it in listed(read, f"/v1/players/{player}/prizes", "prizes")
        if it["paid_ms"] is None
    ]


async def judge(journal: Journal, read: Read, verify: Verify, verdict: Verdict) -> None:
    check = _Check(journal, read, verify, verdict)
    for step in (check.log, check.quarantine, check.careers, check.copies, check.answers):
        try:
            await step()
        except Unreadable as error:
            verdict.add([Broken(Promise.LIVE, STAFF, str(error))])


def _matches(read: Read, status: str) -> AsyncIterator[Any]:
    return listed(read, "/v1/audit/matches", "matches", f"&status={status}")


class _Check:
    def __init__(self, journal: Journal, read: Read, verify: Verify, verdict: Verdict) -> None:
        self._journal = journal
        self._read = read
        self._verdict = verdict
        self._books = Books()
        self._competitions = Competitions()
        self._bundled_receipts: dict[str, bytes] = {}
        self._leavers = {it.who for it in journal.of_path("/v1/me") if it.method == "DELETE"}
        self._signatures = Signatures(verify, self._leavers)
        self._room = asyncio.Semaphore(BUNDLES_AT_ONCE)

    async def log(self) -> None:
        """Fold the log, and judge each match as its opening comes up."""
        size, root = size_and_root((await self._read("/v1/log/checkpoint")).decode())
        roots, tree = defaultdict(set, {size: {root}}), Tree()
        for each in self._journal.of_path("/v1/log/checkpoint"):
            if each.ok:
                shown_size, shown_root = size_and_root(each.text)
                roots[shown_size].add(shown_root)
        async for tile in tiles_of_leaves(self._read, size):
            leaves = [json.loads(raw) for raw in tile]
            bundles = await asyncio.gather(*map(self._bundle_opened_by, leaves))
            for raw, leaf, bundle in zip(tile, leaves, bundles, strict=True):
                tree.add(raw)
                if roots.get(tree.size) == {tree.root()}:
                    del roots[tree.size]
                self._verdict.add(self._books.enter(leaf))
                self._signatures.enter(leaf)
                handed_over = bundle.handed_over() if bundle else set()
                self._verdict.add(self._competitions.enter(leaf, handed_over))
                if bundle:
                    self._match(bundle, leaf)
        self._verdict.add(self._competitions.left_over())
        self._verdict.add(self._signatures.left_over())
        self._verdict.counts += self._competitions.counts + self._signatures.counts
        for forked in roots:
            what = f"the log does not extend a checkpoint of size {forked} that was given out"
            self._report(Promise.DURABLE, STAFF, [what])
        for match_id, digest in self._bundled_receipts.items():
            if self._books.receipts.get(match_id) != digest:
                self._report(Promise.ONCE, match_id, ["its bundle's receipt is not the log's"])

    async def quarantine(self) -> None:
        async for match in _matches(self._read, "quarantined"):
            self._report(Promise.LIVE, match["id"], ["it is quarantined"])

    async def careers(self) -> None:
        missing = set(self._books.careers)
        async for line in listed(self._read, "/v1/audit/careers", "careers"):
            missing.discard((line["player_id"], line["game"]))
            self._verdict.add(self._books.compare_career(line))
        for player, game in missing:
            self._report(Promise.DURABLE, player, [f"their career in {game} is gone"])

    async def copies(self) -> None:
        copies = listed(self._read, "/v1/audit/copies", "copies")
        held = {copy["id"]: copy["owner"] async for copy in copies}
        self._verdict.add(self._books.compare_copies(held))
        self._verdict.counts["copies"] = len(held)
        # Only its owner can see that a copy is reserved.
        reserved = {
            each.who: [copy["id"] for copy in each.answer["copies"] if copy["reserved"]]
            for each in self._journal.of_path("/v1/me/collection/battler")
            if each.ok and each.calm
        }
        for player, stuck in reserved.items():
            self._report(Promise.LIVE, player, (f"{copy} is still reserved" for copy in stuck))

    async def answers(self) -> None:
        cards = json.loads(await self._read("/v1/games/battler/cards"))["cards"]
        ids = {card["id"] for card in cards}
        answers = Answers(self._books, self._competitions.tournaments, ids)
        self._verdict.add(answers.judge(self._journal))
        self._verdict.counts["kept seats"] = len(answers.matches_by_reference)
        self._verdict.counts["revoked"] = len(self._books.revoked)
        self._verdict.counts["players"] = len({player for player, _ in self._books.careers})

    async def _bundle_opened_by(self, leaf: Any) -> Bundle | None:
        if leaf["type"] != "opening":
            return None
        try:
            async with self._room:
                return Bundle(await self._read(f"/v1/matches/{leaf['match']}/bundle"))
        except Unreadable as error:
            self._report(Promise.LIVE, leaf["match"], [f"it has no bundle: {error}"])
            return None

    def _match(self, bundle: Bundle, opening: Any) -> None:
        seen = self._journal.of_match(bundle.id)
        if bundle.note:
            self._bundled_receipts[bundle.id] = digest_of(bundle.note)
        if bundle.heads[1] != opening["head"]:
            self._report(Promise.DURABLE, bundle.id, ["its deal is not the one in the log"])
        self._verdict.add(self._books.open(bundle))
        self._verdict.add(self._signatures.judge(bundle))
        self._report(Promise.DURABLE, bundle.id, commands.lost(bundle, seen, self._leavers))
        self._report(Promise.ONCE, bundle.id, commands.unsettled_or_resettled(bundle, seen))
        if gaps := sorted(set(range(1, max(bundle.heads))) - bundle.heads.keys()):
            self._report(Promise.DURABLE, bundle.id, [f"its bundle lacks the records {gaps}"])
        else:
            self._report(Promise.SECRET, bundle.id, secrecy.leaks(bundle, seen))
        counts = self._verdict.counts
        counts.update(["matches", bundle.start["game"]])
        counts.update(record["input"]["type"] for record in bundle.records)
        counts["between people"] += all(bundle.players)
        counts["tables"] += len(bundle.players) > 2
        counts["for Keeps"] += bundle.start["options"].get("stakes") == "keeps"

    def _report(self, promise: Promise, subject: str, problems: Iterable[str]) -> None:
        self._verdict.add(Broken(promise, subject, what) for what in problems)
