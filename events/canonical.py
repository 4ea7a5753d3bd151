"""RFC 8785 canonical JSON, for the values on which msgspec's sorted output equals it."""

import re
from contextlib import suppress
from typing import Annotated

import msgspec

MAX_INTEGER = 2**53 - 1

Hex32 = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{64}$", max_length=64)]

_encoder = msgspec.json.Encoder(order="sorted")
_DIGITS_AS_ZERO = bytes.maketrans(b"123456789", b"0" * 9)
_FLOAT = re.compile(rb"[.e][-+0]+(?:[,}\]]|$)")


class NotCanonical(ValueError):
    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem
        self.path = ""

    def __str__(self) -> str:
        return f"{self.problem} at ${self.path}"


def canonical(value: object) -> bytes:
    """Encode a value made of strings, booleans, null and safe integers, under ASCII keys."""
    # Only for our own types: JSON that came from outside may hold an infinity, written as null.
    if isinstance(value, msgspec.Struct):
        with suppress(TypeError):
            text = _encoder.encode(value)
            if text.isascii() and has_only_safe_integers(text):
                return text
    plain = msgspec.to_builtins(value, str_keys=True)
    _check(plain)
    return _encoder.encode(plain)


def unchecked_canonical(value: object) -> bytes:
    """The same bytes sooner, to compare with bytes that are known to be canonical."""
    try:
        return _encoder.encode(value)
    except TypeError:
        # A dict whose keys are numbers, such as seats, is sorted by their text.
        return canonical(value)


def has_only_safe_integers(text: bytes) -> bool:
    """A quick look at compact JSON. It may also say no because of what a string holds."""
    zeroed = text.translate(_DIGITS_AS_ZERO)
    if b"0" * 16 in zeroed:
        return False
    return not ((b"0." in zeroed or b"0e" in zeroed) and _FLOAT.search(zeroed))


def _check(value: object) -> None:
    if isinstance(value, dict):
        for key, item in value.items():
            # Outside ASCII, the RFC's UTF-16 key order and msgspec's code point order can differ.
            if not key.isascii():
                raise NotCanonical(f"the key {key!r} is not ASCII text")
            _check_item(item, key)
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            _check_item(item, index)
    elif isinstance(value, float):
        raise NotCanonical(f"{value} is not an integer")
    elif isinstance(value, int) and abs(value) > MAX_INTEGER:
        raise NotCanonical("an integer is beyond 2^53")


def _check_item(item: object, step: str | int) -> None:
    if item is None or isinstance(item, str):
        return
    try:
        _check(item)
    except NotCanonical as error:
        error.path = (f"[{step}]" if isinstance(step, int) else f".{step}") + error.path
        raise
