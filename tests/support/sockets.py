"""A WebSocket client that sets pushes aside while it waits for an answer."""

import asyncio
import json

from aiohttp import WSMsgType

PATIENCE_S = 30


class Closed(Exception):
    pass


class Socket:
    def __init__(self, raw):
        self.raw = raw
        self.heard = []
        self._unread = []
        self._ids = 0

    async def ask(self, kind, **fields):
        """Send a message, and return its reply or error."""
        self._ids += 1
        await self.raw.send_json({"type": kind, "id": self._ids, **fields})
        return await self.take(lambda message: message.get("id") == self._ids)

    async def refusal(self, kind, **fields):
        problem = (await self.ask(kind, **fields))["problem"]
        return problem["status"], problem["code"]

    async def push(self, kind):
        return await self.take(lambda message: message["type"] == kind)

    async def update(self, wanted=lambda match: True):
        """The next update whose match is as wanted, passing over those before it."""
        while not wanted((update := await self.push("update"))["match"]):
            pass
        return update

    async def take(self, wanted):
        # One limit for the whole wait, since heartbeats would renew a limit on each frame.
        async with asyncio.timeout(PATIENCE_S):
            while not (found := next(filter(wanted, self._unread), None)):
                frame = await self.raw.receive()
                if frame.type != WSMsgType.TEXT:
                    raise Closed(frame.data)
                self.heard.append(json.loads(frame.data))
                self._unread.append(self.heard[-1])
        self._unread.remove(found)
        return found

    @property
    def events(self):
        return [event for message in self.heard for event in message.get("events", ())]
