"""What the service signs: a line that names the kind of statement, then its canonical JSON."""

from typing import ClassVar, Self

import msgspec

from flipledger.audit.faults import Fault, first_difference
from flipledger.audit.tlog.notes import BadNote, Signer, Verifier, split_note
from flipledger.engine.terms import Data
from flipledger.events.canonical import canonical, unchecked_canonical


class Statement(Data, frozen=True):
    # One key signs every kind of statement, so the title stops one from passing for another.
    title: ClassVar[str]

    @classmethod
    def titles(cls) -> tuple[str, ...]:
        """The first line of each version."""
        return (cls.title,)

    def own_title(self) -> str:
        return self.title

    def signed_by(self, signer: Signer) -> str:
        return signer.sign(f"{self.own_title()}\n{canonical(self).decode()}\n")

    @classmethod
    def read(cls, note: str) -> Self:
        """What a note says, without checking who signed it."""
        title, _, body = split_note(note)[0].partition("\n")
        if title not in cls.titles():
            raise BadNote(f"the first line is not {' or '.join(map(repr, cls.titles()))}")
        return msgspec.json.decode(body, type=cls)

    @classmethod
    def open(cls, note: str, key: Verifier) -> Self:
        """Parse a note, or raise Fault unless it is canonical and signed by this key alone."""
        try:
            text = key.open_alone(note)
            found = cls.read(note)
        except (ValueError, RecursionError) as error:
            raise Fault("receipt", str(error)) from None
        if text != f"{found.own_title()}\n{unchecked_canonical(found).decode()}\n":
            raise Fault("receipt", "not in canonical form")
        return found

    def require(self, due: Self) -> None:
        """Raise Fault at the first field in which this differs from `due`."""
        expected, found = (msgspec.json.decode(msgspec.json.encode(each)) for each in (due, self))
        if difference := first_difference(expected, found):
            raise Fault(f"receipt, {difference[0]}", difference[1])


class Endorsement(Statement, frozen=True):
    """A signing key's approval of its successor."""

    title = "flipledger key v1"

    key: str
