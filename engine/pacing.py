"""Work that pauses between its parts, so that a server can see to others meanwhile.

The house may play the rest of a long table for one command, and a replay repeats all of it.
"""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Paced = Generator[None, None, T]


def at_once(work: Paced[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        done: T = end.value
        return done
