"""Presence: a player is here while they make requests, hold a long poll or keep a socket."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from flipledger.events.batching import Batcher
from flipledger.events.database import Connection, Pool
from flipledger.service.runtime import Clock

PRESENT_FOR_MS = 30_000
_AT_ONCE = 1000
_CHECK_IN = """
WITH who AS (
    SELECT hash, player_id FROM tokens JOIN players ON id = player_id
    WHERE hash = ANY($1) AND NOT suspended
), {on_check_in}
SELECT hash, player_id FROM who"""


@dataclass(eq=False)
class _Stay:
    token_hash: bytes
    connected: Callable[[], bool]
    on_revoked: Callable[[], None] | None


class Presence:
    """Looks up tokens in batches, and keeps doing so for those with a socket or a long poll."""

    def __init__(self, pool: Pool, clock: Clock, on_check_in: str) -> None:
        """`on_check_in` is SQL for a WITH, in which `who` has the players and $2 is the time."""
        self._query = _CHECK_IN.format(on_check_in=on_check_in)
        self._pool = pool
        self._clock = clock
        self._stays: set[_Stay] = set()
        self.check_in = Batcher(self.check_in_all, _AT_ONCE)

    @contextmanager
    def staying(
        self,
        token_hash: bytes,
        connected: Callable[[], bool],
        on_revoked: Callable[[], None] | None = None,
    ) -> Iterator[None]:
        stay = _Stay(token_hash, connected, on_revoked)
        self._stays.add(stay)
        try:
            yield
        finally:
            self._stays.remove(stay)

    async def refresh(self) -> None:
        stays = [stay for stay in self._stays if stay.connected()]
        for first in range(0, len(stays), _AT_ONCE):
            some = stays[first : first + _AT_ONCE]
            players = await self.check_in_all([stay.token_hash for stay in some])
            for stay, player in zip(some, players, strict=True):
                if stay.on_revoked and player is None:
                    stay.on_revoked()

    async def check_in_all(
        self, hashes: list[bytes], db: Connection | None = None
    ) -> list[str | None]:
        """The player behind each token, or None if it is not valid or they are suspended."""
        rows = await (db or self._pool).fetch(self._query, hashes, self._clock())
        players = {row["hash"]: row["player_id"] for row in rows}
        return [players.get(each) for each in hashes]
