"""The write path: the one loop by which a match is read or advanced.

Under the match's lock: load it, append what the clocks require, append the caller's own move, and
put it back in the cache. While it is held it is out of the cache, and it goes back only when it
equals the committed log, so any failure or cancellation evicts it.

Nodes use optimistic concurrency, so the cache may be behind another node's writes. A write finds
that out from the log's primary key, and starts again. A read or a refusal first asks the log for
newer records, unless another request has asked since this one arrived.
"""

from asyncio import CancelledError
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import structlog

from flipledger.audit.faults import Fault
from flipledger.engine.inputs import Act, Extend, HandOver, Move, Timeout
from flipledger.engine.runner import RejectedLate
from flipledger.engine.terms import Rejected, Untimely
from flipledger.events.appender import Append, Appender
from flipledger.service.continuity import Heartbeat, Maintenance
from flipledger.service.matches.cache import Cache
from flipledger.service.matches.loader import LoadedMatch, Loader
from flipledger.service.matches.subscribers import Subscribers
from flipledger.service.runtime import AUDITS, Hub, Locks, Metrics, Problem, in_turns, try_again

log = structlog.get_logger()

# Picks the caller's move, if there is one to append, or raises a refusal.
Decide = Callable[[LoadedMatch], Move | None]

MAX_CONFLICTS = 20


class WriteConflict(Exception):
    """The match in memory is not the one in the log, and must be loaded again."""


@dataclass(eq=False)
class Writer:
    _loader: Loader
    _appender: Appender
    _cache: Cache
    _subscribers: Subscribers
    _heartbeat: Heartbeat
    _maintenance: Maintenance
    _hub: Hub
    _metrics: Metrics

    def __post_init__(self) -> None:
        self._locks = Locks()

    async def advance(self, match_id: str, decide: Decide | None, as_of: int) -> LoadedMatch:
        """Append any decided move. The result has every record from before the tick `as_of`."""
        try:
            await self._locks.acquire(match_id)
        except CancelledError:
            # The lock's last holder may have left its update for this request to send.
            self._hub.invalidate(match_id)
            raise
        try:
            match = self._cache.take(match_id)
            for _ in range(MAX_CONFLICTS):
                with suppress(WriteConflict):
                    match = await self._advance(match or await self._load(match_id), decide, as_of)
                    self._cache.put(match)
                    return match
                match = None
            raise try_again("match_busy", "other nodes keep writing to this match first")
        finally:
            committed = self._cache.peek(match_id)
            self._subscribers.flush(match_id, committed, more_coming=self._locks.release(match_id))

    async def _load(self, match_id: str) -> LoadedMatch:
        tick = self._hub.tick()
        match = await self._loader.load(match_id)
        match.current_at = tick
        return match

    async def _advance(self, match: LoadedMatch, decide: Decide | None, as_of: int) -> LoadedMatch:
        while True:
            tick = self._hub.tick()
            at_ms, due = await self._due_from_clocks(match)
            due = due or self._due_from_erasure(match)
            try:
                if move := due or (decide and decide(match)):
                    await self._append(match, move, at_ms)
                    match.current_at = tick
                    if due:
                        continue
            except RejectedLate as late:
                # A part of the action may have been applied to it, so it stays out of the cache.
                if match.current_at <= as_of:
                    raise WriteConflict from None
                log.warning("rejected_by_apply", game=match.header.game, code=late.refusal.code)
                raise late.refusal from None
            except (Rejected, Problem):
                if match.current_at > as_of:
                    self._cache.put(match)
                    raise
            if match.current_at >= as_of:
                return match
            # Another node may have written what this decision, or this refusal, needed to see.
            match = await self._loader.catch_up(match)
            match.current_at = tick

    async def _due_from_clocks(self, match: LoadedMatch) -> tuple[int, Move | None]:
        """The time of the next record, and any extension or timeout that must come first."""
        runner = match.runner
        if runner is None:
            return 0, None
        deadline_ms = runner.deadline_ms
        if deadline_ms is None or match.status != "playing" or self._maintenance.is_on:
            return max(self._heartbeat.clock(), runner.at_ms), None
        at_ms = max(await self._heartbeat.now_for(deadline_ms), runner.at_ms)
        if match.stalled_seq == match.replay.seq:
            lost_ms = at_ms - runner.at_ms
        else:
            lost_ms = self._heartbeat.lost_since(runner.at_ms)
        if lost_ms:
            return at_ms, Extend(lost_ms)
        return at_ms, runner.overdue(at_ms) if deadline_ms <= at_ms else None

    def _due_from_erasure(self, match: LoadedMatch) -> HandOver | None:
        """The one hand-over that needs no signature, since the log tells of the erasure."""
        if match.status == "playing" and len(match.names) < len(match.replay.runner.players):
            runner = match.replay.runner
            for seat in set(runner.players) - runner.handed_over:
                if match.header.players[seat] not in match.names and not self._maintenance.is_on:
                    return HandOver(seat)
        return None

    async def _append(self, match: LoadedMatch, move: Move, at_ms: int) -> None:
        if self._maintenance.is_on:
            raise self._maintenance.refusal()
        runner = match.runner
        # A match that is over explains its own refusal.
        if runner is None or (match.status != "playing" and not runner.result):
            raise Untimely("match_stopped", f"the match is {match.status}, and takes no moves")
        was_due_ms = runner.deadline_ms
        try:
            record = await in_turns(match.replay.write_paced(move, at_ms))
        except (Rejected, RejectedLate):
            raise
        except Exception as error:
            fault = Fault.in_record(match.replay.seq + 1, "", f"cannot be made: {error!r}")
            fault.__cause__ = error
            await self._loader.quarantine(match.header, fault)
            raise WriteConflict from None
        due_ms, ended = runner.deadline_ms, runner.result is not None
        earlier = due_ms is not None and (was_due_ms is None or due_ms < was_due_ms)
        key = move.signed.key if isinstance(move, Act | HandOver) and move.signed else None
        append = Append(
            match.header.id, record, due_ms if earlier else None, at_ms if ended else None, key
        )
        try:
            is_written = await self._appender.append(append)
        except BaseException:
            self._hub.announce_doubt([append.match_id])
            raise
        # After a lost race too, since this node is about to load the winner's record.
        self._hub.notify_local(append.match_id)
        self._subscribers.mark_changed(append.match_id)
        if not is_written:
            raise WriteConflict
        self._hub.relay.send([append.match_id])
        if isinstance(move, Timeout) and was_due_ms is not None:
            self._metrics.timer_lateness_seconds.observe((at_ms - was_due_ms) / 1000)
        if ended:
            match.status = "auditing"
            self._hub.notify_local(AUDITS)
