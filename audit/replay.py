"""A match held together with its chain: it either writes the next record or checks it.

The live service and the auditor both load a match through `Replay.follow`, so no state is ever
derived from a record that does not verify. A node uses the paced form of each method.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import msgspec

from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.faults import Fault, RulesMissing, first_difference, mismatch
from flipledger.audit.tickets import MAX_ENTROPY_BYTES, SEED_BYTES, seat_key, ticket_for
from flipledger.engine.inputs import Input, Seating, Start
from flipledger.engine.pacing import Paced, at_once
from flipledger.engine.runner import Runner
from flipledger.engine.terms import Rejected
from flipledger.events.canonical import canonical, unchecked_canonical
from flipledger.events.records import GENESIS, Chain, Record, Sealed, Secrets, read_record

T = TypeVar("T")

_ENTROPY = re.compile(f"(?:[0-9a-f]{{2}}){{0,{MAX_ENTROPY_BYTES}}}")


class Replay:
    runner: Runner  # Set by the first record.

    def __init__(self, match_id: str, cards: PublishedSet, secrets: Secrets) -> None:
        self.match_id = match_id
        self.records: list[Record] = []
        self.seq = 0
        self.head = GENESIS
        self.size = 0  # Of the records, in bytes.
        # The head, and the count of prompts, after each record. Kept only if a seat is signed.
        self.steps: list[tuple[bytes, int]] = []
        self._is_signed = False
        self._cards = cards
        self._secrets = secrets
        self._chain = Chain(secrets.chain_key)

    def write(self, given: Input, at_ms: int) -> Sealed:
        """Take a new input. A Rejected leaves all as it was."""
        return at_once(self.write_paced(given, at_ms))

    def write_paced(self, given: Input, at_ms: int) -> Paced[Sealed]:
        body = canonical((yield from self._take(given, at_ms)))
        self._chain_on(body)
        return Sealed(self.seq, body, self.head)

    def follow(self, stored: Iterable[Sealed]) -> "Replay":
        """Replay stored records, or raise Fault at the first bad one and be of no further use."""
        return at_once(self.follow_paced(stored))

    def follow_paced(self, stored: Iterable[Sealed]) -> Paced["Replay"]:
        for seq, sealed in enumerate(stored, self.seq + 1):
            yield
            try:
                yield from self._follow(seq, sealed)
            except Fault:
                raise
            except Rejected as refusal:
                raise Fault.in_record(seq, "input", f"not legal: {refusal}") from None
            except Exception as error:
                # Whatever a record does to the engine, it is this match's fault alone.
                raise Fault.in_record(seq, "", f"cannot be replayed: {error}") from error
        return self

    def salvage_paced(self, stored: Sequence[Sealed]) -> Paced[tuple["Replay", Fault | None]]:
        """A replay of the records before the first bad one, and what is wrong with that."""
        try:
            if not stored:
                raise Fault.in_record(1, "", "missing")
            return (yield from self.follow_paced(stored)), None
        except Fault as fault:
            return (yield from self._afresh().follow_paced(stored[: (fault.seq or 1) - 1])), fault

    def retrace_paced(self, first: int, last: int, look: Callable[["Replay"], T]) -> Paced[list[T]]:
        """What `look` makes of the match after each of those records. It is given one object."""
        past, seen = self._afresh(), []
        for record in self.records[:last]:
            yield
            yield from past.write_paced(record.input, record.at_ms)
            if record.seq >= first:
                seen.append(look(past))
        return seen

    def _afresh(self) -> "Replay":
        return Replay(self.match_id, self._cards, self._secrets)

    def _follow(self, seq: int, sealed: Sealed) -> Paced[None]:
        if sealed.seq != seq:
            raise Fault.in_record(seq, "seq", mismatch(seq, sealed.seq))
        claimed = read_record(sealed.body)
        try:
            body = unchecked_canonical((yield from self._take(claimed.input, claimed.at_ms)))
        except RulesMissing:
            # A changed record may be why the rules are unknown.
            self._link(sealed)
            raise
        if body != sealed.body:
            difference = first_difference(*map(msgspec.json.decode, (body, sealed.body)))
            raise Fault.in_record(seq, *difference or ("", "not in canonical form"))
        self._link(sealed)

    def _chain_on(self, body: bytes) -> None:
        self.head = self._chain.link(self.head, body)
        self.size += len(body)
        if self._is_signed:
            self.steps.append((self.head, self.runner.prompts.count))

    def _link(self, sealed: Sealed) -> None:
        self._chain_on(sealed.body)
        if self.head != sealed.hash:
            changed = "it, its hash or the chain key" if sealed.seq == 1 else "it or its hash"
            problem = mismatch(self.head.hex(), sealed.hash.hex())
            raise Fault.in_record(sealed.seq, "hash", f"{problem}; {changed} was changed")

    def _take(self, given: Input, at_ms: int) -> Paced[Record]:
        if self.records and not isinstance(given, Start):
            events = yield from self.runner.step_paced(given, at_ms)
        elif not self.records and isinstance(given, Start):
            self.runner = self._start(given, at_ms)
            self._is_signed = any(seat.signed for seat in given.seats)
            events = self.runner.opening
        else:
            raise Rejected("misplaced_start", "the first record is a start, and no other is")
        self.seq += 1
        self.records.append(record := Record(self.seq, at_ms, given, events))
        return record

    def _start(self, start: Start, at_ms: int) -> Runner:
        if start.match != self.match_id:
            raise Fault.in_record(1, "input.match", mismatch(self.match_id, start.match))
        if start.card_set != self._cards.id:
            problem = f"pins {start.card_set}, but the card_set given hashes to {self._cards.id}"
            raise Fault.in_record(1, "input.card_set", problem)
        if start.game != self._cards.game:
            raise Fault.in_record(1, "input.game", mismatch(self._cards.game, start.game))
        seeds = self._secrets.seeds
        if len(seeds) != len(start.seats):
            raise Fault.in_record(1, "input.seats", f"{len(seeds)} seeds are revealed for them")
        keys = [_key(seat, taken, seeds[seat]) for seat, taken in enumerate(start.seats)]
        rules = self._cards.pinned_rules(start.game, start.rules_version, seq=1)
        return Runner(rules, start, keys, at_ms)


def _key(seat: int, taken: Seating, seed: bytes | None) -> bytes | None:
    path = f"input.seats[{seat}]"
    if taken.kind != "human":
        if taken != Seating(taken.kind) or seed is not None:
            raise Fault.in_record(1, path, "a house seat has no player, entry or seed")
        return None
    if taken.player is None or taken.ticket is None or seed is None or len(seed) != SEED_BYTES:
        raise Fault.in_record(1, path, "a player's seat needs a player, a ticket and its seed")
    if taken.ticket.counter < 1:
        raise Fault.in_record(1, f"{path}.ticket.counter", "tickets count from 1")
    if not _ENTROPY.fullmatch(taken.entropy):
        problem = f"not up to {MAX_ENTROPY_BYTES} bytes of lower-case hex"
        raise Fault.in_record(1, f"{path}.entropy", problem)
    opened = ticket_for(taken.ticket.counter, seed)
    if opened != taken.ticket:
        problem = f"is {taken.ticket.commitment}, but seeds[{seat}] hashes to {opened.commitment}"
        raise Fault.in_record(1, f"{path}.ticket.commitment", problem)
    return seat_key(seed, taken.player, taken.ticket.counter, bytes.fromhex(taken.entropy))
