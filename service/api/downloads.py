"""Answers that may be too long to hold in memory.

One is written whole to a temporary file before any of it is sent. So a reader's pace never holds
a database connection, a failure while writing is an ordinary refusal, and the Content-Length
shows any client when it has been cut off.
"""

import asyncio
import weakref
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import Generic, TypeVar

import msgspec
from aiohttp import web
from aiohttp.abc import AbstractStreamWriter

from flipledger.service.api.limits import Quota
from flipledger.service.runtime import Problem, try_again

T = TypeVar("T")
Write = Callable[[bytes], None]

DOWNLOADS_A_NODE = 16
DOWNLOADS_A_PLAYER = 2
PIECE_BYTES = 256 * 1024
# A reader who takes longer than this over one piece is dropped.
STALL_S = 30
# A socket's reply is one frame, which is held in memory.
MAX_FRAME_BYTES = 4 * 1024 * 1024


class Download(web.StreamResponse, Generic[T]):
    """The JSON of a `T`. It keeps its file, and all else in `held`, until it is sent or dropped."""

    def __init__(self, file: "SpooledTemporaryFile[bytes]", held: ExitStack) -> None:
        super().__init__(headers={"Content-Type": "application/json"})
        self.content_length = file.tell()
        self._file = file
        self._release = weakref.finalize(self, held.close)

    async def prepare(self, request: web.BaseRequest) -> AbstractStreamWriter | None:
        """aiohttp calls this once the middlewares have added their headers."""
        try:
            writer = await super().prepare(request)
            self._file.seek(0)
            while piece := self._file.read(PIECE_BYTES):
                async with asyncio.timeout(STALL_S):
                    await self.write(piece)
        except OSError as error:
            # TimeoutError is an OSError too. Abort, because closing would wait for the reader.
            if request.transport:
                request.transport.abort()
            raise ConnectionAbortedError from error
        finally:
            self._release()
        return writer

    def for_a_frame(self) -> msgspec.Raw:
        try:
            if self._file.tell() > MAX_FRAME_BYTES:
                detail = f"a socket's answer is at most {MAX_FRAME_BYTES} bytes; ask over HTTP"
                raise Problem(409, "answer_too_large", detail)
            self._file.seek(0)
            return msgspec.Raw(self._file.read())
        finally:
            self._release()


class Downloads:
    def __init__(self) -> None:
        self._players = Quota("rate_limited", "exports of one player at once", DOWNLOADS_A_PLAYER)
        self._room = asyncio.Semaphore(DOWNLOADS_A_NODE)
        # One is written at a time, which leaves the rest of the pool to play.
        self._writing = asyncio.Lock()

    async def make(self, player: str, fill: Callable[[Write], Awaitable[None]]) -> Download[T]:
        with ExitStack() as held:
            held.enter_context(self._players.holding(player))
            if self._room.locked():
                raise try_again("overloaded", "this node has as many exports as it can take")
            await self._room.acquire()
            held.callback(self._room.release)
            file = held.enter_context(SpooledTemporaryFile(PIECE_BYTES))

            def write(text: bytes) -> None:
                try:
                    file.write(text)
                    file.flush()
                except OSError as error:
                    # Otherwise it would be reported as a failure of the database.
                    raise RuntimeError("cannot write to the temporary folder") from error

            async with self._writing:
                await fill(write)
            return Download(file, held.pop_all())
