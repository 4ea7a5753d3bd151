"""Waiting for a match: in the queue, or at a challenge. The long polls keep a player present."""

from collections.abc import Callable
from typing import Generic

from flipledger.client.documents import ActionT, Challenge, QueuePlace, ViewT
from flipledger.client.errors import NoMatch, Refused
from flipledger.client.joining import Joiner
from flipledger.client.profile import Join
from flipledger.client.table import Table
from flipledger.client.transport import LONG_POLL_S, route
from flipledger.engine.terms import Stakes


class Queued(Generic[ActionT, ViewT]):
    """A place in the queue. It lapses after 30 s in which you neither wait nor call."""

    def __init__(self, joiner: Joiner[ActionT, ViewT], join: Join, place: QueuePlace) -> None:
        self._joiner = joiner
        self._transport = joiner.session.transport
        self._join = join
        self.place = place

    async def wait(self) -> Table[ActionT, ViewT]:
        """Wait for a person, however long that takes."""
        while self.place.status == "waiting":
            await self._poll()
        if self.place.match_id is None:
            self._joiner.raise_if_withdrawn(self._join)
            raise NoMatch("you are no longer in the queue")
        return await self._joiner.table(self.place.match_id, self._join)

    async def wait_for_keeper(self) -> Table[ActionT, ViewT] | None:
        """Wait for a person, or return None as soon as the Keeper is offered."""
        while self.place.status == "waiting" and not self.place.keeper_offered:
            await self._poll()
        return None if self.place.status == "waiting" else await self.wait()

    async def play_keeper(self, stakes: Stakes = "friendly") -> Table[ActionT, ViewT]:
        """Take the Keeper's offer. If a person was found first, the table is theirs."""
        # Another device may have taken it already, on terms of its own.
        await self._poll(0)
        if self.place.match_id:
            return await self.wait()
        body, join = await self._joiner.against_keeper(self._join, stakes)
        path = route("queue", self._joiner.game, "keeper")
        try:
            with self._joiner.recording(join):
                shown = await self._transport.call(dict, "POST", path, body)
        except Refused as refusal:
            if refusal.code in ("match_open", "replay_pending", "not_queued"):
                await self._poll(0)
                if self.place.match_id:
                    return await self.wait()
            raise
        return self._joiner.open_table(shown, join)

    async def leave(self) -> Table[ActionT, ViewT] | None:
        """Stop waiting. If it is too late for that, here is your table."""
        self._joiner.note_leaving(self._join)
        self.place = await self._transport.call(
            QueuePlace, "DELETE", route("queue", self._joiner.game)
        )
        return await self.wait() if self.place.match_id else None

    async def _poll(self, wait_s: int = LONG_POLL_S) -> None:
        path = route("queue", self._joiner.game, wait_s=wait_s)
        self.place = await self._transport.get(QueuePlace, path)
        self.place = await self._joiner.renew(self._join, self.place)


class Invitation(Generic[ActionT, ViewT]):
    """Your seat at a challenge. Whoever has its `id` can accept."""

    def __init__(self, joiner: Joiner[ActionT, ViewT], join: Join, challenge: Challenge) -> None:
        self._joiner = joiner
        self._transport = joiner.session.transport
        self._join = join
        self.challenge = challenge
        self.id = challenge.id

    async def wait(
        self, *, on_change: Callable[[Challenge], object] | None = None
    ) -> Table[ActionT, ViewT]:
        """Wait for the deal. `on_change` hears of those who sit down, move, leave or decline."""
        while self.challenge.status == "open" and self._is_seated():
            version = self.challenge.version
            path = route("challenges", self.id, wait_s=LONG_POLL_S, version=version)
            self.challenge = await self._transport.get(Challenge, path)
            if on_change and self.challenge.status == "open" and self.challenge.version != version:
                on_change(self.challenge)
        self._joiner.raise_if_withdrawn(self._join)
        if self.challenge.status == "open":
            raise NoMatch("you no longer have a seat at the challenge")
        if self.challenge.match_id is None:
            raise NoMatch(f"the challenge is {self.challenge.status}")
        return await self._joiner.table_of_challenge(self.challenge.match_id, self._join)

    async def start(self) -> Table[ActionT, ViewT]:
        """Deal your challenge now, with the AI in the empty seats."""
        path = route("challenges", self.id, "start")
        self.challenge = await self._transport.call(Challenge, "POST", path)
        return await self.wait()

    async def leave(self) -> Table[ActionT, ViewT] | None:
        """Cancel your challenge, or leave another's. If it is too late, here is your table."""
        self._joiner.note_leaving(self._join)
        try:
            await self._transport.send("DELETE", route("challenges", self.id))
        except Refused as refusal:
            if refusal.match_id:
                return await self._joiner.table(refusal.match_id, self._join)
            # It has closed, or we have left already.
            if not refusal.code.startswith(("challenge_", "not_your_challenge")):
                raise
        return None

    def _is_seated(self) -> bool:
        return any(each.player_id == self._join.player for each in self.challenge.seated)
