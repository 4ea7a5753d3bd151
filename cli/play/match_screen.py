"""Playing one match in the terminal, from its current state to its verified result."""

import asyncio
import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from rich.text import Text

from flipledger.audit.receipts import Receipt
from flipledger.cli.play import wording
from flipledger.cli.play.screen import YES_OR_NO, Screen, first_of
from flipledger.client import NotSettled, Refused, Table, Turn
from flipledger.client.documents import ActionT, ViewT

T = TypeVar("T")

HAND_OVER = "keeper"


class _HandOver(Exception):
    """The player typed HAND_OVER in place of an answer."""


class MatchScreen(ABC, Generic[ActionT, ViewT]):
    """Turns, clocks, absence and the checks at the end. A subclass draws the game."""

    # What the player brought to the match.
    _entry = "entry"

    def __init__(self, screen: Screen, table: Table[ActionT, ViewT], terms: str) -> None:
        assert table.match.seat is not None
        self._screen = screen
        self._table = table
        self._terms = terms
        self._seat = table.match.seat
        self._rivals = [it for at, it in enumerate(table.match.seats) if at != self._seat]
        self._updated = asyncio.Event()
        # The service's time in the latest update, and our own clock when that arrived.
        self._last_sync = table.match.now_ms, time.monotonic()

    @abstractmethod
    async def _show_news(self) -> None:
        """Print what has happened since this was last called."""

    @abstractmethod
    async def _choose(self, turn: Turn[ActionT, ViewT]) -> ActionT | None:
        """Ask, through `_ask`, for the answer to a prompt. None starts the turn afresh."""

    @abstractmethod
    async def _show_replay(self) -> None: ...

    @abstractmethod
    def _result_lines(self, receipt: Receipt) -> Iterable[Text]: ...

    async def play(self) -> None:
        """Play to the end, and wait for the match to be settled and checked."""
        match = self._table.match
        rivals = ", ".join(wording.tagged(it.name, it.tag) for it in self._rivals)
        self._screen.heading(f"You v {rivals}", self._terms and f": {self._terms}")
        if match.status == "playing":
            if match.unrated:
                self._screen.warn(wording.unrated(match.unrated))
            self._screen.say((f"q leaves for now, and {HAND_OVER} hands over your seat.", "dim"))
            await first_of(self._take_turns(), self._listen())
        with suppress(NotSettled):
            await self._table.finish()

    async def replay(self) -> None:
        self._screen.heading("The replay of what you missed")
        await self._show_replay()
        await self._table.watched()

    async def show_result(self) -> None:
        screen = self._screen
        screen.heading("Result")
        try:
            settled = await self._table.finish()
        except NotSettled as stopped:
            screen.warn(f"The {stopped}.")
            return
        rating = wording.rating_change(settled.receipt.ratings[self._seat])
        for line in *self._result_lines(settled.receipt), *rating:
            screen.say(line)
        signer = "+".join(str(settled.key).split("+")[:2])
        if "replay" in settled.unchecked:
            advice = "Install or upgrade the game to replay its rules version."
            screen.say(("Partly verified", "bold yellow"), f": {signer} signed it. {advice}")
        else:
            screen.say(("Verified", "bold green"), f": the match replays, and {signer} signed it.")
        if "join" in settled.unchecked:
            screen.say(("It was joined elsewhere, so its ticket and entropy are unchecked.", "dim"))
        elif "entry" in settled.unchecked:
            doubt = f"It has another {self._entry} than you joined with."
            doubt += " Did you save one on another device?"
            screen.warn(f"{doubt} If not, tell the operator.")
        else:
            screen.say((f"It has your ticket, entropy, {self._entry} and moves.", "dim"))
        if "signer" in settled.unchecked:
            doubt = "Some of your play was signed with a key that this computer does not have."
            screen.warn(f"{doubt} Did you play on another device? If not, tell the operator.")
        elif settled.is_signed:
            helped = settled.receipt.auto_played[self._seat]
            rest = " The Keeper made the rest of your decisions." if helped else ""
            screen.say(("Signed", "bold green"), f": every move of yours is proven your own.{rest}")
        if "stakes" in settled.unchecked:
            doubt = "You queued here for Friendly. Did you choose Keeps on another device?"
            screen.warn(f"{doubt} If not, tell the operator.")

    async def _listen(self) -> None:
        async for _ in self._table.updates(after=self._table.match.seq):
            self._updated.set()
        # Never return, or `first_of` would cancel `_take_turns` before it shows the last move.
        await asyncio.Future()

    async def _take_turns(self) -> None:
        table, screen = self._table, self._screen
        while not table.match.seats[self._seat].handed_over:
            if table.match.seats[self._seat].away and not self._is_over():
                screen.warn("Your clock ran out, and play goes on without you.")
                back = screen.ask("Enter brings you back", lambda _: True)
                if await self._unless(self._is_over, back):
                    await table.refresh()
                continue
            shown = table.match.seq
            await self._show_news()
            if table.match.seq != shown:
                continue
            if self._is_over():
                return
            if turn := table.turn:
                await self._decide(turn)
            else:
                await self._wait_for_others()
        if not self._is_over():
            await screen.wait_for(self._until(self._is_over), "The Keeper is playing for you")

    async def _wait_for_others(self) -> None:
        """Wait until the set of seats that must answer changes."""
        table = self._table

        def waited_for() -> set[int]:
            return {prompt.seat for prompt in table.match.prompts}

        seats = waited_for()
        names = ", ".join(table.match.seats[seat].name for seat in sorted(seats))
        may_go_on = self._until(lambda: waited_for() != seats)
        await self._screen.wait_for(may_go_on, f"Waiting for {names}", self._clocks)

    async def _decide(self, turn: Turn[ActionT, ViewT]) -> None:
        def has_closed() -> bool:
            return self._table.turn is None or self._table.turn.prompt.id != turn.prompt.id

        try:
            try:
                if (action := await self._unless(has_closed, self._choose(turn))) is not None:
                    await turn.act(action)
            except _HandOver:
                await self._table.hand_over()
        except Refused as refusal:
            if refusal.status not in (409, 422):
                raise
            self._screen.warn(f"That did not count: {refusal.detail}.")

    async def _ask(self, question: str, read: Callable[[str], T]) -> T:
        """Ask a question of the game's, to which HAND_OVER is an answer too."""

        def read_either(line: str) -> tuple[T] | None:
            return None if line.lower() == HAND_OVER else (read(line),)

        while not (answer := await self._screen.ask(question, read_either, self._clocks)):
            self._screen.say("The Keeper would finish the match, and the result would count.")
            if await self._screen.ask("Hand over? y/N", YES_OR_NO, self._clocks):
                raise _HandOver
        return answer[0]

    def _clocks(self) -> str:
        match = self._table.match
        if not match.clocks_ms:
            return ""
        if self._last_sync[0] != match.now_ms:
            self._last_sync = match.now_ms, time.monotonic()
        now_ms = match.now_ms + 1000 * (time.monotonic() - self._last_sync[1])

        def left(*, is_own: bool) -> str:
            """Of several rivals' clocks, the one that runs out first."""
            prompts = [it for it in match.prompts if (it.seat == self._seat) == is_own]
            if not (deadlines := [it.deadline_ms for it in prompts if it.deadline_ms is not None]):
                return "--:--"
            seconds = min(max(0, math.ceil((min(deadlines) - now_ms) / 1000)), 5999)
            return f"{seconds // 60:02}:{seconds % 60:02}"

        return f"[you {left(is_own=True)}, rival {left(is_own=False)}] "

    def _is_over(self) -> bool:
        return self._table.match.status != "playing"

    async def _until(self, holds: Callable[[], bool]) -> None:
        while not holds():
            self._updated.clear()
            await self._updated.wait()

    async def _unless(self, holds: Callable[[], bool], job: Coroutine[Any, Any, T]) -> T | None:
        """The job's result, or None if the condition comes to hold first."""
        return await first_of(self._until(holds), job)
