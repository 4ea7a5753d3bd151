"""How much a node takes on. It refuses the rest at once, so that what it has begun stays quick."""

from collections.abc import Iterator
from contextlib import contextmanager

from flipledger.service.runtime import Problem, try_again
from flipledger.service.settings import Settings


class Capacity:
    def __init__(self, settings: Settings) -> None:
        self.at_work = 0
        self.held = 0
        self._max_requests = settings.max_requests
        self._max_held = settings.max_held

    def working(self, share: float) -> "Capacity":
        """Enter this for a request, unless the node has its `share` of max_requests at work."""
        if self.at_work >= share * self._max_requests:
            raise _overloaded("requests")
        return self

    def __enter__(self) -> None:
        self.at_work += 1

    def __exit__(self, *_: object) -> None:
        self.at_work -= 1

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Count a socket, a long poll or a body in transit, which costs memory but no work."""
        if self.held >= self._max_held:
            raise _overloaded("sockets and long polls")
        self.held += 1
        try:
            yield
        finally:
            self.held -= 1

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Count a request as held, and not as at work, while it waits."""
        with self.holding():
            self.at_work -= 1
            try:
                yield
            finally:
                self.at_work += 1


def _overloaded(what: str) -> Problem:
    return try_again("overloaded", f"this node has as many {what} as it can take")
