"""Printing that is safe with strangers' text, and with a pipe that has been closed."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

import msgspec


def printable(line: str) -> str:
    """The line with nothing in it that could steer the terminal or forge another line."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)


def json_text(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"


def print_lines(*lines: str) -> None:
    with _writing_to(sys.stdout):
        sys.stdout.writelines(f"{printable(line)}\n" for line in lines)


def warn(*lines: str) -> None:
    with _writing_to(sys.stderr):
        sys.stderr.writelines(f"{printable(line)}\n" for line in lines)


def print_bytes(data: bytes) -> None:
    with _writing_to(sys.stdout):
        sys.stdout.buffer.write(data)


def print_json(value: object) -> None:
    """Print in UTF-8 whatever the locale, because a locale's escapes would not be valid JSON."""
    print_bytes(json_text(value))


@contextmanager
def _writing_to(stream: TextIO) -> Iterator[None]:
    """If a reader such as `head` has left, drop the output, so that the exit code still holds."""
    try:
        yield
        stream.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
