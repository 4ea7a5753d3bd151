"""What has changed in a JSON value, as JSON Pointers (RFC 6901) and their new values."""

from itertools import zip_longest

import msgspec
from msgspec import Raw

from flipledger.engine.terms import Json

# A value shorter than this costs less to send whole than to take apart.
MIN_SPLIT_BYTES = 200
MAX_DEPTH = 4

_split = msgspec.json.Decoder(dict[str, Raw] | list[Raw] | str | int).decode
_ABSENT = Raw()


def add_changes(changes: Json, pointer: str, old: Raw, new: Raw) -> None:
    """Add the changes that turn `old` into `new`, in order. An index past a list's end appends."""
    if old == new:
        return
    if len(old) >= MIN_SPLIT_BYTES <= len(new) and pointer.count("/") < MAX_DEPTH:
        before, after = _split(old), _split(new)
        if type(before) is dict and type(after) is dict and before.keys() <= after.keys():
            for name, value in after.items():
                if (was := before.get(name, _ABSENT)) != value:
                    step = name.replace("~", "~0").replace("/", "~1")
                    add_changes(changes, f"{pointer}/{step}", was, value)
            return
        if type(before) is list and type(after) is list and len(before) <= len(after):
            for index, (was, value) in enumerate(zip_longest(before, after, fillvalue=_ABSENT)):
                if was != value:
                    add_changes(changes, f"{pointer}/{index}", was, value)
            return
    changes[pointer] = new
