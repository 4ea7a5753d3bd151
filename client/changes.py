"""Making whole updates of a match from the changes that the service sends."""

from typing import Any

import msgspec

from flipledger.client.errors import ClientError
from flipledger.engine.terms import Json


class Changes:
    def __init__(self) -> None:
        # As bytes, so that nothing a caller does to a match can spoil the next.
        self._match = b"null"

    def as_update(self, message: Json) -> Json:
        if message.get("type") == "change":
            try:
                match = msgspec.json.decode(self._match)
                for pointer, value in message["set"].items():
                    _set(match, pointer, value)
            except (LookupError, TypeError, ValueError, AttributeError) as error:
                raise ClientError(f"a change does not fit the match: {error!r}") from None
            message = message | {"match": match}
        self._match = msgspec.json.encode(message.get("match"))
        return message


def _set(parent: Any, pointer: str, value: object) -> None:
    *path, last = (step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:])
    for step in path:
        parent = parent[int(step) if isinstance(parent, list) else step]
    if isinstance(parent, list):
        parent[int(last) : int(last) + 1] = [value]
    else:
        parent[last] = value
