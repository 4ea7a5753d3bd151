"""Audits each finished match from the database, and has it settled or quarantined."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

import structlog
from asyncpg import LockNotAvailableError

from flipledger.audit.faults import Fault
from flipledger.audit.leaves import OperatorLeaf
from flipledger.audit.replay import Replay
from flipledger.audit.signed_play import check_signatures_paced
from flipledger.audit.verdict import verdict_of
from flipledger.events import store, unsettled
from flipledger.events.batching import Batcher
from flipledger.events.database import Pool
from flipledger.service import runtime
from flipledger.service.log import Keyring, add_leaf
from flipledger.service.matches import Loader
from flipledger.service.settlement.batch import Audited, settle_batch

log = structlog.get_logger()

POLL_S = 0.25
LEASE_MS = 1500
AT_ONCE = 64
# A batch waits no longer than this for one player, who must not hold up the rest.
BATCH_PATIENCE_MS = 200


@dataclass(eq=False)
class Settler:
    _pool: Pool
    _clock: runtime.Clock
    _hub: runtime.Hub
    _loader: Loader
    _keys: Keyring
    _metrics: runtime.Metrics

    def __post_init__(self) -> None:
        self._batches = defaultdict[str, Batcher[Audited, bool | None]](
            lambda: Batcher(self._try_together, AT_ONCE)
        )

    async def run(self) -> None:
        async def claim(room: int) -> list[str]:
            return await unsettled.claim(self._pool, "auditing", self._clock(), LEASE_MS, room)

        with self._hub.watch(runtime.AUDITS) as news:
            await runtime.work_through(
                "settler", claim, self.settle, news, at_once=AT_ONCE, poll_s=POLL_S
            )

    async def audit_again(self, match_id: str) -> None:
        """Take a match out of quarantine, and settle it if it now passes."""
        async with self._pool.transaction() as db:
            if not await unsettled.audit_again(db, match_id, self._clock() + LEASE_MS):
                status = await store.read_status(db, match_id)
                raise runtime.Problem(409, "not_quarantined", f"the match is {status}")
            await add_leaf(db, OperatorLeaf(self._clock(), "audit_again", match_id))
        await self.settle(match_id, again=True)

    async def settle(self, match_id: str, *, again: bool = False) -> bool:
        """True if this call settled the match. A match that fails its audit is quarantined."""
        header, status, records, *_ = await self._loader.read_playable(match_id)
        if status != "auditing":
            return False
        cards = await self._loader.cards_for(header)
        try:
            with self._metrics.audit_seconds.time():
                replay = await runtime.in_turns(
                    Replay(match_id, cards, header.secrets).follow_paced(records)
                )
                await runtime.in_turns(check_signatures_paced(replay))
                verdict = verdict_of(replay)
            if list(verdict.players) != header.players:
                raise Fault.in_record(1, "input.seats", "not the players who were seated")
            settled = await self._commit(Audited(header, replay, verdict))
        except Fault as fault:
            # Any other failure is no fault of the match, which falls due again when its lease ends.
            await self._loader.quarantine(header, fault, is_new=not again)
            return False
        if settled:
            log.info("match_settled", match_id=match_id, game=header.game)
        return settled

    async def _commit(self, match: Audited) -> bool:
        """In a batch of its game if that works; otherwise alone, which shows who is at fault."""
        if (settled := await self._batches[match.header.game](match)) is not None:
            return settled
        async with self._pool.transaction() as db:
            return match.header.id in await settle_batch(db, self._clock, self._keys, [match])

    async def _try_together(self, matches: list[Audited]) -> list[bool | None]:
        with runtime.log_errors("settle_together"), suppress(Fault, LockNotAvailableError):
            async with self._pool.transaction(patience_ms=BATCH_PATIENCE_MS) as db:
                settled = await settle_batch(db, self._clock, self._keys, matches)
            return [match.header.id in settled for match in matches]
        return [None] * len(matches)
