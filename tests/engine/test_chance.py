import hashlib
import hmac
from collections import Counter

import pytest

from flipledger.engine.chance import Chance, Stream, derive

A, B = b"a" * 32, b"b" * 32


def draws(stream, count=8):
    return [stream.below(2**32) for _ in range(count)]


def test_a_stream_is_the_documented_hmac_blocks():
    def block(number):
        message = b"\0\0\0\6stream" + b"\0\0\0\4deal" + b"\0\0\0\1" + number
        return hmac.new(A, message, hashlib.sha256).digest()

    raw = block(b"0") + block(b"1")
    assert draws(Stream(A, "deal"), 16) == [int.from_bytes(raw[i : i + 4]) for i in range(0, 64, 4)]


def test_parts_are_framed():
    assert derive(A, "ab", "c") != derive(A, "a", "bc")


def test_words_that_would_favour_small_results_are_skipped():
    bound = 3 * 2**30
    kept = [word for word in draws(Stream(A, ""), 200) if word < bound]
    stream = Stream(A, "")
    assert len(kept) < 200
    assert [stream.below(bound) for _ in kept] == kept


def test_every_order_is_about_as_likely():
    stream = Stream(A, "")
    counts = Counter(tuple(stream.shuffled("abcd")) for _ in range(24_000))
    assert len(counts) == 24
    assert all(abs(count - 1000) < 130 for count in counts.values())


@pytest.mark.parametrize("bound", [0, -1])
def test_an_impossible_bound_is_an_error(bound):
    with pytest.raises(ValueError, match="cannot draw"):
        Stream(A, "").below(bound)


def test_own_chance_depends_on_neither_the_seat_nor_the_rival():
    assert draws(Chance([A, B]).own(0, "deal")) == draws(Chance([None, A]).own(1, "deal"))


def test_shared_chance_depends_on_every_key_but_not_on_their_order():
    shared = draws(Chance([A, B]).shared("first"))
    assert shared == draws(Chance([B, A]).shared("first"))
    assert shared != draws(Chance([A, None]).shared("first"))


def test_each_purpose_and_each_house_seat_has_its_own_stream():
    chance = Chance([A, None, None])
    streams = [chance.own(seat, purpose) for seat in range(3) for purpose in ("deal", "deck")]
    assert len({tuple(draws(stream)) for stream in streams}) == 6


def test_a_bound_wider_than_a_word_is_drawn_evenly():
    dice, bound = Stream(b"wide", ""), 3 * 2**64 + 1
    thirds = Counter(dice.below(bound) * 3 // bound for _ in range(3000))
    assert sorted(thirds) == [0, 1, 2]
    assert min(thirds.values()) > 900
