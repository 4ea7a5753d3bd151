"""Reading the JSON of a request or a WebSocket message."""

from contextlib import suppress
from typing import Any

import msgspec

from flipledger.engine.terms import Rejected
from flipledger.events import strict_json
from flipledger.events.canonical import MAX_INTEGER, has_only_safe_integers
from flipledger.service.runtime import Problem

MAX_BODY_BYTES = 16_384


def read_json(raw: bytes | str) -> Any:
    """Parse a body, refusing whatever PostgreSQL or a record could not hold."""
    if (plain := _read_if_plain(raw.encode() if isinstance(raw, str) else raw)) is not None:
        return plain
    try:
        value = strict_json.parse(raw if isinstance(raw, str) else raw.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise Problem(400, "unreadable_body", f"not UTF-8 at byte {error.start}") from None
    except strict_json.Unreadable as error:
        raise Problem(400, "unreadable_body", str(error)) from None
    _check(value, "body")
    return value


def _read_if_plain(raw: bytes) -> Any:
    """Parse a body quickly if it is too plain to need the strict checks, or else return None."""
    shallow = raw.count(b"{") + raw.count(b"[") <= strict_json.MAX_DEPTH
    if shallow and raw.isascii() and b"\\" not in raw and has_only_safe_integers(raw):
        with suppress(msgspec.MsgspecError):
            value = msgspec.json.decode(raw)
            # A repeated key is dropped, and its colon with it.
            if msgspec.json.encode(value).count(b":") == raw.count(b":"):
                return value
    return None


def _check(value: object, path: str) -> None:
    if isinstance(value, dict):
        for key, item in value.items():
            if "\0" in key or not key.isascii():
                raise Rejected("invalid_body", f"{path}: unknown field {key!r}")
            _check(item, f"{path}.{key}")
    elif isinstance(value, list):
        for index, item in enumerate(value):
            _check(item, f"{path}[{index}]")
    elif isinstance(value, str) and "\0" in value:
        raise Rejected("invalid_body", f"{path}: text may not hold a NUL character")
    elif isinstance(value, int) and abs(value) > MAX_INTEGER:
        raise Rejected("invalid_body", f"{path}: a number may not be beyond 2^53")
