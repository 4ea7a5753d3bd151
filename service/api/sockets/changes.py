"""What has changed in a JSON document, as JSON Pointers (RFC 6901) and their new values.

Values are compared as the bytes that would be sent. That needs no copy of the earlier document's
objects, which a game may since have changed in place.
"""

import msgspec
from msgspec import Raw

# A value shorter than this costs less to send whole than to take apart.
MIN_SPLIT_BYTES = 200
MAX_DEPTH = 4

_fields = msgspec.json.Decoder(dict[str, Raw]).decode
_items = msgspec.json.Decoder(list[Raw]).decode
_OBJECT, _ARRAY = b"{["


def changes_between(old: bytes, new: bytes) -> dict[str, Raw]:
    """Set in order, these turn one object into the other. An index may be its list's length."""
    changes: dict[str, Raw] = {}
    _compare_fields(_fields(old), _fields(new), "", changes)
    return changes


def _compare(old: Raw, new: Raw, pointer: str, changes: dict[str, Raw]) -> None:
    if len(old) >= MIN_SPLIT_BYTES <= len(new) and pointer.count("/") < MAX_DEPTH:
        kinds = memoryview(old)[0], memoryview(new)[0]
        if kinds == (_OBJECT, _OBJECT):
            before, after = _fields(old), _fields(new)
            if before.keys() <= after.keys():
                return _compare_fields(before, after, pointer, changes)
        elif kinds == (_ARRAY, _ARRAY):
            earlier, later = _items(old), _items(new)
            if len(earlier) <= len(later):
                return _compare_items(earlier, later, pointer, changes)
    changes[pointer] = new
    return None


def _compare_fields(
    old: dict[str, Raw], new: dict[str, Raw], pointer: str, changes: dict[str, Raw]
) -> None:
    for name, value in new.items():
        if (was := old.get(name)) != value:
            at = f"{pointer}/{name.replace('~', '~0').replace('/', '~1')}"
            _compare(was or Raw(), value, at, changes)


def _compare_items(old: list[Raw], new: list[Raw], pointer: str, changes: dict[str, Raw]) -> None:
    for index, value in enumerate(new):
        if index >= len(old):
            changes[f"{pointer}/{index}"] = value
        elif old[index] != value:
            _compare(old[index], value, f"{pointer}/{index}", changes)
