"""Choosing who in a queue plays whom, by rating and by how long each has waited."""

import heapq
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

FIRST_RANGE = 100
RANGE_PER_S = 20


class Queued(NamedTuple):
    """These sort with the longest wait first."""

    since_ms: int
    player_id: str
    rating: int


def rating_range(waited_ms: int) -> int:
    return FIRST_RANGE + RANGE_PER_S * max(waited_ms, 0) // 1000


def tables(
    queue: Collection[Queued], seats: int, now_ms: int, blocks: Collection[tuple[str, str]] = ()
) -> Iterator[list[Queued]]:
    """Seat the longest waiter first, with the nearest ratings that range and blocks allow."""
    left, apart = _ByRating(waiting := sorted(queue)), set(map(frozenset, blocks))
    for first in waiting:
        if not left.remove(first):
            continue
        table = [first]
        for other in left.nearest(first.rating, rating_range(now_ms - first.since_ms)):
            if len(table) == seats:
                break
            if not any(frozenset((it.player_id, other.player_id)) in apart for it in table):
                table.append(other)
        if len(table) == seats:
            for other in table[1:]:
                left.remove(other)
            yield table


class _ByRating:
    def __init__(self, waiting: Sequence[Queued]) -> None:
        self._at: dict[int, list[Queued]] = {}
        for each in waiting:
            self._at.setdefault(each.rating, []).append(each)
        self._ratings = sorted(self._at)

    def remove(self, queued: Queued) -> bool:
        """False if they have gone already."""
        equals = self._at[queued.rating]
        index = bisect_left(equals, queued)
        if equals[index : index + 1] != [queued]:
            return False
        del equals[index]
        if not equals:
            del self._ratings[bisect_left(self._ratings, queued.rating)]
        return True

    def nearest(self, rating: int, reach: int) -> Iterator[Queued]:
        """Those within reach, by the gap in rating and then by their wait."""

        def outward(indexes: range) -> Iterator[tuple[int, Queued]]:
            for index in indexes:
                if (gap := abs(self._ratings[index] - rating)) > reach:
                    return
                yield from ((gap, each) for each in self._at[self._ratings[index]])

        middle = bisect_left(self._ratings, rating)
        below, above = range(middle - 1, -1, -1), range(middle, len(self._ratings))
        return (each for _, each in heapq.merge(outward(below), outward(above)))
