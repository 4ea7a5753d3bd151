"""All chance in a match, drawn from the seats' keys as docs/auditors/formats.md specifies."""

import hmac
import struct
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_WORD_RANGE = 1 << 32


def derive(key: bytes, *parts: str | bytes) -> bytes:
    """HMAC-SHA256 of the parts, each prefixed with its length so that no two lists collide."""
    encoded = [part.encode() if isinstance(part, str) else part for part in parts]
    message = b"".join([len(part).to_bytes(4) + part for part in encoded])
    return hmac.digest(key, message, "sha256")


class Stream:
    """An endless run of uniform draws for one purpose."""

    __slots__ = ("_blocks", "_key", "_purpose", "_words")

    def __init__(self, key: bytes, purpose: str) -> None:
        self._key = key
        self._purpose = purpose
        self._blocks = 0
        self._words: list[int] = []

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        if bound < 1:
            raise ValueError(f"cannot draw below {bound}")
        while bound > _WORD_RANGE:
            wide = self.below(-(-bound // _WORD_RANGE)) * _WORD_RANGE + self._word()
            if wide < bound:
                return wide
        # Rejection sampling: words past the last multiple of the bound would favour small results.
        limit = _WORD_RANGE - _WORD_RANGE % bound
        while (word := self._word()) >= limit:
            pass
        return word % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher-Yates, from the last position down."""
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile

    def _word(self) -> int:
        if not self._words:
            block = derive(self._key, "stream", self._purpose, str(self._blocks))
            self._blocks += 1
            self._words = list(reversed(struct.unpack(">8I", block)))
        return self._words.pop()


class Chance:
    """A match's streams. Asking again for a purpose continues its stream."""

    __slots__ = ("_keys", "_shared_key", "_streams")

    def __init__(self, keys: Sequence[bytes | None]) -> None:
        """Take each seat's key; a house seat has None, and gets one from the players' keys."""
        self._shared_key = derive(b"", "shared", *sorted(key for key in keys if key))
        self._keys = [
            key or derive(self._shared_key, "house", str(keys[:seat].count(None)))
            for seat, key in enumerate(keys)
        ]
        self._streams: dict[tuple[int | None, str], Stream] = {}

    def own(self, seat: int, purpose: str) -> Stream:
        """Chance that concerns one seat: neither a rival nor the order of arrival can steer it."""
        return self._stream(seat, self._keys[seat], purpose)

    def shared(self, purpose: str) -> Stream:
        """Chance that concerns the whole table."""
        return self._stream(None, self._shared_key, purpose)

    def _stream(self, seat: int | None, key: bytes, purpose: str) -> Stream:
        if (seat, purpose) not in self._streams:
            self._streams[seat, purpose] = Stream(key, purpose)
        return self._streams[seat, purpose]
