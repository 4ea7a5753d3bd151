"""Line-based input and output, which scrolls like any command and so works through a pipe."""

import asyncio
import os
import termios
import threading
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from rich.console import Console, RenderableType
from rich.text import Text

from flipledger.cli.terminal import printable

T = TypeVar("T")

Part = str | Text | tuple[str, str]

MAX_LINE_BYTES = 4096
CLOCK_TICK_S = 0.25


class BadInput(Exception):
    """An answer that cannot be used. The message says what to type instead."""


class Quit(Exception):
    """The player typed q, or their input ended."""


def one_of(choices: Mapping[str, T], hint: str) -> Callable[[str], T]:
    def read(line: str) -> T:
        if line.lower() not in choices:
            raise BadInput(hint)
        return choices[line.lower()]

    return read


YES_OR_NO = one_of({"y": True, "yes": True, "n": False, "no": False, "": False}, "y or n?")


def styled(*parts: Part) -> Text:
    """Plain and `(text, style)` parts as one line. Nothing in them is markup or an escape code."""
    line = Text()
    for part in parts:
        if isinstance(part, tuple):
            line.append(printable(part[0]), part[1])
        else:
            line.append(printable(part) if isinstance(part, str) else part)
    return line


async def first_of(*jobs: Coroutine[Any, Any, T]) -> T:
    """Return the result of the job that ends first, and cancel the rest. Order breaks a tie."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return next(task for task in tasks if task.done()).result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


class Screen:
    def __init__(self) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False)
        self._is_interactive = os.isatty(0)
        self._can_redraw = self._console.is_terminal and not self._console.is_dumb_terminal
        # Lines, and then None for the end of input.
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._has_ended = False
        # A thread can read a file as well as a terminal, and as a daemon it holds up no exit.
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._read, args=(loop,), daemon=True).start()

    def say(self, *parts: Part) -> None:
        self._console.print(styled(*parts))

    def warn(self, text: str) -> None:
        self.say((text, "yellow"))

    def option(self, key: str, label: str) -> None:
        self.say((f"  {key}", "bold"), f"  {label}")

    def say_unwrapped(self, text: str) -> None:
        """Print without wrapping, for text that the player will copy."""
        self._console.print(styled((text, "bold")), soft_wrap=True)

    def show(self, picture: RenderableType) -> None:
        self._console.print(picture)
        self._console.print()

    def heading(self, title: str, detail: str = "") -> None:
        self._console.print()
        self._console.rule(styled((title, "bold"), detail), align="left", style="dim")

    async def ask(
        self, question: str, read: Callable[[str], T], clock: Callable[[], str] = str
    ) -> T:
        """Ask until `read` accepts a line. `clock` is redrawn in place, and keeps one width."""
        self._drop_type_ahead()
        while True:
            self._console.print(styled(clock(), (question, "bold"), " > "), end="", soft_wrap=True)
            try:
                line = await first_of(self._next_line(), self._tick(clock))
            except BaseException:
                self._console.print()
                raise
            if not self._is_interactive:
                self.say(line)
            if line.lower() in ("q", "quit", "exit"):
                raise Quit
            try:
                return read(line)
            except BadInput as error:
                self.warn(str(error))

    async def wait_for(
        self, job: Coroutine[Any, Any, T], what: str, clock: Callable[[], str] = str
    ) -> T:
        """Say what is going on until the job is done. Lines from a pipe are kept for later."""
        if not self._is_interactive:
            self.say(clock(), what)
            return await job

        def only_quit(_: str) -> T:
            raise BadInput("Nothing to answer yet. q leaves.")

        return await first_of(job, self.ask(what, only_quit, clock))

    def _drop_type_ahead(self) -> None:
        """Drop type-ahead, so that it cannot answer the next question, such as Keeps."""
        if self._is_interactive:
            with suppress(termios.error):
                termios.tcflush(0, termios.TCIFLUSH)
            while not self._lines.empty():
                self._has_ended |= self._lines.get_nowait() is None

    async def _next_line(self) -> str:
        line = None if self._has_ended else await self._lines.get()
        if line is None:
            self._has_ended = True
            raise Quit
        return line

    async def _tick(self, clock: Callable[[], str]) -> str:
        drawn = clock()
        while True:
            await asyncio.sleep(CLOCK_TICK_S)
            if self._can_redraw and drawn != (drawn := clock()):
                # Save the cursor, write over the start of the line, and go back.
                print(f"\x1b7\r{drawn}\x1b8", end="", flush=True)

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        # The loop may close first.
        with suppress(RuntimeError):
            with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as typed:
                while line := typed.readline():
                    text = line[:MAX_LINE_BYTES].decode(errors="replace").strip()
                    loop.call_soon_threadsafe(self._lines.put_nowait, text)
            loop.call_soon_threadsafe(self._lines.put_nowait, None)
