"""A seat's legal actions, as a sequence that need not fit in memory.

Most games yield each action. Where a list can be filled in too many ways, such as the order of
seven cards, `Selections` stands for all of them, and is counted and indexed by arithmetic.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import comb
from typing import Any, Generic, TypeVar, overload

import msgspec

from flipledger.engine.chance import Stream

A = TypeVar("A")


class _Lazy(Sequence[A]):
    """A sequence that makes each item when it is asked for."""

    @property
    def size(self) -> int:
        """The exact length. Python's `len` cannot go past `sys.maxsize`."""
        raise NotImplementedError

    def starting_at(self, index: int) -> Iterator[A]:
        raise NotImplementedError

    def _at(self, index: int) -> A:
        return next(self.starting_at(index))

    def __iter__(self) -> Iterator[A]:
        return self.starting_at(0)

    def __len__(self) -> int:
        return min(self.size, sys.maxsize)

    @overload
    def __getitem__(self, index: int) -> A: ...
    @overload
    def __getitem__(self, index: slice) -> list[A]: ...
    def __getitem__(self, index: int | slice) -> A | list[A]:
        chosen = range(self.size)[index]
        return self._at(chosen) if isinstance(chosen, int) else list(map(self._at, chosen))


@dataclass(frozen=True)
class Selections(_Lazy[A], Generic[A]):
    """The actions made by adding from `least` to `most` of `items` to a tuple field of `base`.

        Selections(Sell(places=()), "places", owned, least=1)

    Unless it is `ordered`, each selection is listed once, and any order of it is legal.
    """

    base: A
    field: str
    items: Sequence[Any]
    least: int = 0
    most: int = sys.maxsize
    ordered: bool = False

    @property
    def chosen(self) -> tuple[Any, ...]:
        return tuple(getattr(self.base, self.field))

    @property
    def size(self) -> int:
        copies = tuple(sorted(Counter(self.items).values()))
        return _count(copies, self.least, min(self.most, len(self.items)), self.ordered)

    def after(self, item: Any) -> "Selections[A]":
        """Those of these actions that add this item next."""
        left = list(self.items)
        left.remove(item)
        base: Any = self.base
        base = msgspec.structs.replace(base, **{self.field: (*self.chosen, item)})
        return replace(
            self, base=base, items=left, least=max(self.least - 1, 0), most=self.most - 1
        )

    def next_items(self) -> list[Any]:
        return list(dict.fromkeys(self.items)) if self.most else []

    def __contains__(self, action: object) -> bool:
        if type(action) is not type(self.base):
            return False
        rest = self
        for item in getattr(action, self.field)[len(self.chosen) :]:
            if item not in rest.next_items():
                return False
            rest = rest.after(item)
        return rest.least == 0 and rest.base == action

    def starting_at(self, index: int) -> Iterator[A]:
        if self.least == 0:
            if index == 0:
                yield self.base
            index = max(index - 1, 0)
        rest = self
        for item in self.next_items():
            if index < (size := (branch := rest.after(item)).size):
                yield from branch.starting_at(index)
            index = max(index - size, 0)
            if not self.ordered:
                # Every selection with this item has been passed over now.
                rest = replace(rest, items=[each for each in rest.items if each != item])


@lru_cache(maxsize=2**14)
def _count(copies: tuple[int, ...], least: int, most: int, ordered: bool) -> int:
    """The selections from items of which there are these numbers of copies."""
    # By length, the selections from the items so far.
    ways = [1]
    for number in copies:
        longer = [0] * min(len(ways) + number, most + 1)
        for length, before in enumerate(ways):
            for added in range(min(number, most - length) + 1):
                longer[length + added] += before * (comb(length + added, added) if ordered else 1)
        ways = longer
    return sum(ways[least:])


class LegalActions(_Lazy[A]):
    """Single actions and `Selections`, end to end. An action that is given twice is kept once."""

    def __init__(self, parts: Iterable[A | Selections[A]]) -> None:
        if isinstance(parts, LegalActions | Selections):
            parts = parts.parts if isinstance(parts, LegalActions) else [parts]
        distinct = {msgspec.json.encode(part, enc_hook=list): part for part in parts}
        self.parts: list[A | Selections[A]] = [it for it in distinct.values() if _size_of(it)]

    @property
    def size(self) -> int:
        return sum(map(_size_of, self.parts))

    def pick(self, dice: Stream) -> A:
        """A random action. A `Selections` is as likely as one action, so it swamps no others.

        The house plays by this in released games, so its draws can never change.
        """
        part = dice.choice(self.parts)
        return part[dice.below(part.size)] if isinstance(part, Selections) else part

    def __contains__(self, action: object) -> bool:
        return any(
            action in part if isinstance(part, Selections) else action == part
            for part in self.parts
        )

    def starting_at(self, index: int) -> Iterator[A]:
        for part in self.parts:
            if index < (size := _size_of(part)):
                yield from part.starting_at(index) if isinstance(part, Selections) else [part]
            index = max(index - size, 0)


def _size_of(part: object) -> int:
    return part.size if isinstance(part, Selections) else 1
