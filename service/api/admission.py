"""Whether a node takes on a request. HTTP and the WebSocket both ask here."""

import math
from dataclasses import dataclass

from flipledger.service.accounts import Caller
from flipledger.service.api.access import Access, Priority
from flipledger.service.api.capacity import Capacity
from flipledger.service.api.limits import Limits
from flipledger.service.continuity import Maintenance
from flipledger.service.runtime import try_again


@dataclass(eq=False)
class Admission:
    _limits: Limits
    _capacity: Capacity
    _maintenance: Maintenance

    def __post_init__(self) -> None:
        self.is_draining = False

    def admit(
        self, priority: Priority, caller: Caller, has_token: bool, address: str | None
    ) -> Capacity:
        """Check the rate, maintenance and the load. Enter the result while the request is at work.

        This needs no database, so that a refusal is quick. Over HTTP it therefore runs before a
        player's token is looked up, and the caller is a guest with `has_token` set. `address` is
        None if the request has already been counted against its address.
        """
        if self._maintenance.is_outdated and priority is not Priority.ALWAYS:
            raise self._maintenance.refusal()
        # An auditor fetches every bundle there is, and an operator must get through in a crisis.
        if caller.role in ("auditor", "operator") or priority is Priority.ALWAYS:
            return self._capacity.working(math.inf)
        if address is not None and not caller.staff:
            self._limits.address.spend(address)
        if self._maintenance.is_on:
            raise self._maintenance.refusal()
        # Half of the capacity is kept for play, so that open matches end before new ones begin.
        return self._capacity.working(1 if priority is Priority.PLAY and has_token else 0.5)

    def authorize(self, access: Access, caller: Caller) -> None:
        """Check the player's own rate, and the caller's role."""
        if caller.player:
            self._limits.player.spend(caller.player)
        access.check(caller)

    def charge(self, caller: Caller, address: str) -> None:
        """Count a message that needs no admission, such as a ping, against the rate limits."""
        if not caller.staff:
            self._limits.address.spend(address)
            self.authorize(Access.ANYONE, caller)

    def refuse_if_draining(self) -> None:
        if self.is_draining:
            raise try_again("draining", "this node is stopping")
