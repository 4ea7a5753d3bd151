"""Settles audited matches of one game, exactly once, in one transaction."""

from collections.abc import Sequence
from typing import NamedTuple

from flipledger.audit.leaves import ReceiptLeaf
from flipledger.audit.receipts import Receipt
from flipledger.audit.replay import Replay
from flipledger.audit.verdict import Verdict
from flipledger.events import unsettled
from flipledger.events.database import Connection
from flipledger.events.fragments import execute_as_one
from flipledger.events.store import Header
from flipledger.service.careers import (
    ResultBatch,
    change_boards,
    count_results,
    count_toward_seasons,
    lock_careers,
)
from flipledger.service.collection import pay_rewards, settle_stakes
from flipledger.service.log import Keyring
from flipledger.service.observations import observation_of, observing
from flipledger.service.runtime import Clock, announce
from flipledger.service.settlement.receipts import insert_receipts
from flipledger.service.webhooks import MatchSettled, enqueuing_webhooks


class Audited(NamedTuple):
    header: Header
    replay: Replay
    verdict: Verdict


async def settle_batch(
    db: Connection, clock: Clock, keys: Keyring, audited: Sequence[Audited]
) -> set[str]:
    """The ids of those that this call settled. Raises Fault if the ledger disagrees with one."""
    # The matches that no rival took first, each with its count of samples already monitored.
    taken = await unsettled.take(db, [match.header.id for match in audited], "auditing")
    matches = [match for match in audited if match.header.id in taken]
    if not matches:
        return set()
    players = [player for match in matches for player in match.header.players if player]
    game = matches[0].header.game
    if any(match.header.rating == "rated" for match in matches):
        await change_boards(db)
    results = ResultBatch(await lock_careers(db, game, players))
    now_ms = max(clock(), *(match.verdict.ended_ms for match in matches))
    receipts, rated = [], []
    for header, _, verdict in matches:
        rewards = await pay_rewards(db, verdict, now_ms)
        receipts.append(Receipt.of(verdict, now_ms, results.rate(header, verdict), rewards))
        await settle_stakes(db, verdict, now_ms)
        results.add(receipts[-1], verdict.missed_the_end)
        if header.rating == "rated":
            rated.append((receipts[-1], header.origin))
    if rated:
        await count_results(db, game, rated)
        await count_toward_seasons(db, game, rated, now_ms)
    signer = await keys.current(db)
    notes = [receipt.signed_by(signer) for receipt in receipts]
    leaves = [ReceiptLeaf(now_ms, note) for note in notes]
    deserters = {header.id: verdict.deserters for header, _, verdict in matches}
    await insert_receipts(db, [receipt.match for receipt in receipts], leaves, "settled", deserters)
    references = [match.header.reference for match in matches]
    await execute_as_one(
        db,
        results.saving(),
        observing(*(observation_of(h, replay, v.result, taken[h.id]) for h, replay, v in matches)),
        enqueuing_webhooks(now_ms, *map(MatchSettled.of, receipts, notes, references)),
    )
    announce(*taken)
    return set(taken)
