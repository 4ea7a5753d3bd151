"""Many callers, one round trip: whatever arrives while a batch is out goes in the next."""

import asyncio
import contextvars
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class Batcher(Generic[Item, Answer]):
    """`work` gives an answer for each item, in order. If it raises, every caller gets that.

    A lone item waits for nothing, and no item is in a batch that began before it was asked for.
    Items with the same `key` never share a batch, and one that is cancelled joins none.
    """

    def __init__(
        self,
        work: Callable[[list[Item]], Awaitable[Sequence[Answer]]],
        most: int,
        key: Callable[[Item], Hashable] | None = None,
    ) -> None:
        self._work = work
        self._most = most
        self._key = key
        self._waiting: list[tuple[Item, asyncio.Future[Answer]]] = []
        self._worker: asyncio.Task[None] | None = None

    def __call__(self, item: Item) -> asyncio.Future[Answer]:
        if self._worker is None or self._worker.done():
            # In a context of its own, or its log lines would name the first caller's request.
            self._worker = asyncio.create_task(self._work_off(), context=contextvars.Context())
        # Asking asyncio for its running loop is a system call.
        answer: asyncio.Future[Answer] = self._worker.get_loop().create_future()
        self._waiting.append((item, answer))
        return answer

    async def drain(self) -> None:
        if self._worker:
            await self._worker

    async def _work_off(self) -> None:
        while self._waiting:
            if not (batch := self._next_batch()):
                continue
            try:
                answers = await self._work([item for item, _ in batch])
            except Exception as error:
                for _, waiter in batch:
                    if not waiter.done():
                        waiter.set_exception(error)
            else:
                for (_, waiter), answer in zip(batch, answers, strict=True):
                    if not waiter.done():
                        waiter.set_result(answer)

    def _next_batch(self) -> list[tuple[Item, asyncio.Future[Answer]]]:
        batch: dict[Hashable, tuple[Item, asyncio.Future[Answer]]] = {}
        waiting, self._waiting = [it for it in self._waiting if not it[1].cancelled()], []
        for number, entry in enumerate(waiting):
            key = self._key(entry[0]) if self._key else number
            if len(batch) == self._most or batch.setdefault(key, entry) is not entry:
                self._waiting.append(entry)
        return list(batch.values())
