"""Any view as a fixed number of small whole numbers, by feature hashing.

Each fact in the view, such as "`lives[1]` is 7", adds one to the number that its checksum picks.
Two facts may share a number, so a game that knows its own view can do better.
"""

from collections.abc import Iterator
from zlib import crc32

import msgspec

FEATURES = 1024
MAX_FEATURE = 255


def hashed_features(value: object) -> list[int]:
    counts = [0] * FEATURES
    # Sorted, so that a set in the view gives the same numbers in every process.
    for fact in _facts("", msgspec.to_builtins(value, order="deterministic", str_keys=True)):
        index = crc32(fact.encode()) % FEATURES
        counts[index] = min(counts[index] + 1, MAX_FEATURE)
    return counts


def _facts(path: str, value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _facts(f"{path}.{key}", item)
    elif isinstance(value, list | tuple):
        yield f"{path} holds {len(value)}"
        for index, item in enumerate(value):
            yield from _facts(f"{path}[{index}]", item)
            if isinstance(item, str | int):
                # That a hand holds a card often matters more than where.
                yield f"{path} has {item!r}"
    else:
        yield f"{path} is {value!r}"
