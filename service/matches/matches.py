"""What the rest of the service can do with a match: submit to it, read it, and subscribe to it."""

import asyncio
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any

from flipledger.audit.replay import Replay
from flipledger.client.documents import Match
from flipledger.engine.terms import Json
from flipledger.events import store
from flipledger.events.database import Pool
from flipledger.events.records import Status
from flipledger.events.store import Header
from flipledger.service import runtime
from flipledger.service.matches import commands
from flipledger.service.matches.cache import Cache
from flipledger.service.matches.loader import LoadedMatch
from flipledger.service.matches.subscribers import Subscribers
from flipledger.service.matches.views import MatchView
from flipledger.service.matches.writer import Writer

AUDIT_WAIT_S = 2
EVENTS_AN_UPDATE = 1000

# Is given the `seq` that the events reach, the events, and the match.
OnUpdate = Callable[[int, list[Json], Match[Any]], None]


@dataclass(eq=False)
class Matches:
    _pool: Pool
    _clock: runtime.Clock
    _hub: runtime.Hub
    _writer: Writer
    _cache: Cache
    _subscribers: Subscribers

    async def submit(
        self, match_id: str, player: str, command: commands.Command | commands.HandingOver
    ) -> MatchView:
        """Returns once the player's move is committed."""
        decide = partial(commands.decide_command, player, command)
        match = await self._writer.advance(match_id, decide, self._hub.tick())
        return MatchView(match, player, self._clock)

    async def read(
        self, match_id: str, player: str | None, *, starts_clock: bool = True, named_seq: int = 0
    ) -> MatchView:
        """A player's own read starts their clock, or brings them back if they are away."""
        decide = partial(commands.decide_attendance, player, named_seq) if starts_clock else None
        match = await self._writer.advance(match_id, decide, self._hub.tick())
        return MatchView(match, player, self._clock)

    async def peek(self, match_id: str, player: str | None) -> MatchView:
        """Read without starting a clock. While the match is watched, only news causes a query."""
        match = await self._writer.advance(match_id, None, self._hub.invalidated_at(match_id))
        return MatchView(match, player, self._clock)

    async def read_past(self, match_id: str, player: str | None, seq: int) -> Match[Any]:
        """The match as it was after that record."""
        view = await self.read(match_id, player, named_seq=seq)
        if seq == view.match.replay.seq:
            return view.document()
        # Outside the match's lock, so that it holds up no move.
        (past,) = await runtime.in_turns(
            view.match.replay.retrace_paced(seq, seq, lambda past: past)
        )
        return (await self.read(match_id, player, starts_clock=False)).document(past)

    async def read_finished(self, match_id: str, player: str | None) -> MatchView:
        """A match that can be replayed from its deal to its end, or else a 409."""
        view = await self.read(match_id, player, starts_clock=False)
        if damage := view.match.damage:
            raise runtime.Problem(409, "match_damaged", f"the match cannot be replayed: {damage}")
        if view.match.runner is None or not view.match.runner.is_over:
            raise commands.not_over()
        return view

    async def subscribe(
        self,
        match_id: str,
        player: str | None,
        after: int,
        on_update: OnUpdate,
        on_end: Callable[[], object],
    ) -> ExitStack | None:
        """Send the match with its events past `after`, and then each change until it has ended.

        Closing the result unsubscribes. It is None if the match has ended already.
        """
        shown: tuple[int, str] | None = None

        def send(match: LoadedMatch) -> bool:
            nonlocal after, shown
            view = MatchView(match, player, self._clock)
            while shown != (match.replay.seq, match.status):
                events, after = view.events(after, EVENTS_AN_UPDATE)
                on_update(after, events, view.document())
                if not events or after >= match.replay.seq:
                    shown = match.replay.seq, match.status
            return match.status not in ("settled", "void")

        async def push() -> bool:
            if not (may_change := send((await self.peek(match_id, player)).match)):
                on_end()
            return may_change

        with ExitStack() as stack:
            news = stack.enter_context(self._hub.watch(match_id, local=False))
            if not send((await self.read(match_id, player, named_seq=after)).match):
                return None
            stack.enter_context(self._subscribers.including(match_id, send))
            stack.callback(asyncio.create_task(runtime.push_on_news(news, push, None)).cancel)
            return stack.pop_all()

    async def deciding_events(self, match_id: str, spoil: int) -> list[Json]:
        """The public events that decided a spoil, in a game that says how to tell them."""
        view = await self.read(match_id, None)
        field = view.match.runner and view.match.runner.rules.spoil_event_field
        return [it for it in view.events(0, sys.maxsize)[0] if field and it.get(field) == spoil]

    async def header(self, match_id: str) -> Header:
        if header := await store.read_header(self._pool, match_id):
            return header
        raise runtime.not_found("match", match_id)

    async def await_audit(self, match_id: str) -> Status:
        """The match's status, which is `auditing` only if that has lasted AUDIT_WAIT_S."""
        read = partial(store.read_status, self._pool, match_id)
        return await self._hub.read_until(match_id, AUDIT_WAIT_S, read, lambda it: it != "auditing")

    def keep_dealt(
        self,
        header: Header,
        replay: Replay,
        names: dict[str, str],
        keys: Mapping[str, Sequence[str]],
    ) -> None:
        """Cache a match before its deal commits. Nobody learns its id unless that happens."""
        status: Status = "auditing" if replay.runner.result else "playing"
        (match := LoadedMatch(header, replay, status)).describe(names, keys)
        self._cache.put(match)

    def forget_dealt(self, match_ids: Sequence[str]) -> None:
        """Their deals were rolled back."""
        for match_id in match_ids:
            self._cache.take(match_id)


def still_auditing(match_id: str) -> runtime.Problem:
    return runtime.try_again(
        "match_auditing", "the match is still being audited", match_id=match_id
    )
