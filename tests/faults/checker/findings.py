"""What the checker reports."""

from dataclasses import dataclass
from enum import Enum


class Promise(Enum):
    DURABLE = "an acknowledged command is never lost"
    ONCE = "a match settles exactly once"
    CONSERVED = "copies are conserved"
    PRIZES = "a competition is played out, and each prize is paid once"
    SIGNED = "each move of a signed seat is its player's"
    SECRET = "no secret leaks"
    TIME = "a wrong clock takes no time and holds no match"
    LIVE = "nobody is left stuck"


@dataclass(frozen=True, slots=True)
class Broken:
    """`subject` is the match or player whose history explains it."""

    promise: Promise
    subject: str
    what: str

    def __str__(self) -> str:
        return f"BROKEN: {self.promise.value}: {self.subject}: {self.what}"
