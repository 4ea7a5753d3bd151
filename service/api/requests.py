"""What a route knows of its request, and how it waits for news."""

from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import TypeVar

from flipledger.client.staff_documents import StaffMember
from flipledger.events.database import Connection
from flipledger.service.accounts import Caller, Presence
from flipledger.service.api.capacity import Capacity
from flipledger.service.api.limits import Limits
from flipledger.service.runtime import Hub, Problem
from flipledger.service.trail import Action

T = TypeVar("T")


@dataclass(slots=True)
class RequestContext:
    """One request, over HTTP or a WebSocket."""

    caller: Caller
    address: str
    # Whether the client is still connected. None where a request may not wait for news.
    connected: Callable[[], bool] | None = None
    idempotency_key: str | None = None
    path: str = ""
    host: str = ""
    # The transaction of an idempotent route, which also stores its answer.
    transaction: Connection | None = None
    # Set when the answer is something that existed already: 200 instead of 201.
    repeated: bool = False
    # Set after a long poll, whose duration must be left out of the latency metrics.
    waited: bool = False
    # The trail's entry, if this is an action of staff.
    action: Action | None = None

    @property
    def player(self) -> str:
        assert self.caller.player, "the route must be declared Access.PLAYER"
        return self.caller.player

    @property
    def staff(self) -> StaffMember:
        assert self.caller.staff, "the route must be declared for staff"
        return self.caller.staff

    @property
    def db(self) -> Connection:
        assert self.transaction, "the route must be declared idempotent"
        return self.transaction

    def created(self, answer: tuple[T, bool]) -> T:
        """Unpack a thing and whether it is new. If it is not, the status becomes 200."""
        self.repeated = not answer[1]
        return answer[0]

    def note(self, **details: object) -> None:
        """Add to the trail's entry what the request itself did not say."""
        assert self.action, "the route must be an action of staff"
        self.action.details |= details


@dataclass(eq=False)
class LongPolls:
    _hub: Hub
    _capacity: Capacity
    _limits: Limits
    _presence: Presence

    async def wait(
        self,
        request: RequestContext,
        topic: str,
        wait_s: float,
        read: Callable[[], Awaitable[T]],
        done: Callable[[T], bool],
    ) -> T:
        """Read again whenever the topic has news, until the answer is `done` or time is up."""
        connected, token = request.connected, request.caller.player and request.caller.token_hash
        if not wait_s or connected is None:
            return await read()
        request.waited = True
        with (
            self._capacity.waiting(),
            self._limits.waits.holding(request.caller.player or request.address),
            self._presence.staying(token, connected) if token else nullcontext(),
        ):
            answer = await self._hub.read_until(
                topic, wait_s, read, lambda it: done(it) or not connected()
            )
        if token and not await self._presence.check_in(token):
            raise Problem(401, "invalid_token", "the token was replaced while this request waited")
        return answer
