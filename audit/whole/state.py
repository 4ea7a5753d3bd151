"""The state that the log's leaves imply, which users know as the auditor's books."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

import msgspec

from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.faults import mismatch
from flipledger.audit.leaves import OpeningLeaf, TicketKind
from flipledger.audit.standings import CareerTotals
from flipledger.audit.whole.checkpoint_store import CHECKPOINT_KINDS
from flipledger.audit.whole.findings import Finding, Remark, Topic
from flipledger.audit.whole.store import Store
from flipledger.engine.inputs import Ticket
from flipledger.engine.outcome import Copy
from flipledger.engine.shop import Money
from flipledger.engine.terms import Json


class Career(msgspec.Struct, omit_defaults=True):
    tickets: dict[TicketKind, Ticket] = msgspec.field(default_factory=dict)
    standing: CareerTotals = msgspec.field(default_factory=CareerTotals)
    balances: dict[str, int] = msgspec.field(default_factory=dict)
    # How many recoveries there had been when each ticket was given.
    recoveries: dict[TicketKind, int] = msgspec.field(default_factory=dict)
    # When each offer was last taken, and when the player was welcomed.
    last_ms: dict[str, int] = msgspec.field(default_factory=dict)


class OwnedCopy(msgspec.Struct):
    """A copy of a card. `owner` is None if the house has it."""

    game: str
    card: str
    owner: str | None
    moves: int


class Move(msgspec.Struct):
    """A step in a copy's history. Null for `from` or `to` is the house."""

    from_: str | None = msgspec.field(name="from")
    to: str | None
    cause: str
    at_ms: int
    match_id: str | None = None
    flip: int | None = None


class Match(msgspec.Struct, omit_defaults=True):
    """A match. `listed` is its expected row in the service's list of matches.

    The last three fields record the time of the deal: how many card sets had been published, which
    rating formula was in force, and which keys its players had.
    """

    status: Literal["open", "settled", "void"]
    listed: Json
    opening: OpeningLeaf | None = None
    card_sets: int = 0
    rating_formula: int = 1
    keys: dict[str, list[str]] = {}


class Summary(msgspec.Struct):
    """Totals over the first `size` leaves. `replayed` is false if any bundle was skipped."""

    size: int = 0
    peaks: list[bytes] = msgspec.field(default_factory=list)
    keys: list[str] = msgspec.field(default_factory=list)
    # Those of `keys`, after the first, that the key before did not endorse.
    unendorsed: list[str] = msgspec.field(default_factory=list)
    origin: str = ""
    card_sets: dict[str, list[str]] = msgspec.field(default_factory=dict)
    counts: dict[str, int] = msgspec.field(default_factory=dict)
    # The count of findings and remarks, which share one sequence of numbers.
    notes: int = 0
    last_ms: int = 0
    # How many recoveries there have been since the last play.
    open_recoveries: int = 0
    replayed: bool = True
    rating_formula: int = 1


class DerivedState:
    """A change that breaks a rule is reported but still applied, so one fault causes no others."""

    def __init__(self, store: Store, *, replaying: bool, reread: bool) -> None:
        summary = store.get("books", "summary", Summary)
        if reread or summary is None or (replaying and not summary.replayed):
            store.clear(but=CHECKPOINT_KINDS)
            summary = Summary()
        self.store = store
        self.summary = summary
        # The location that new findings and remarks are given, such as "leaf 12".
        self.where = ""
        self._sets: dict[str, PublishedSet] = {}

    def write_summary(self) -> None:
        self.store.put("books", "summary", self.summary)

    def count(self, what: str) -> None:
        self.summary.counts[what] = self.summary.counts.get(what, 0) + 1

    def add_finding(self, problem: str) -> None:
        self._note("finding", Finding(self.where, problem))

    def add_remark(self, topic: Topic, problem: str) -> None:
        self._note("remark", Remark(self.where, problem, topic))

    def notes_after(self, count: int) -> Iterator[Finding]:
        """The findings and remarks that followed the first `count` of them."""
        for number in range(count + 1, self.summary.notes + 1):
            for kind, shape in ("finding", Finding), ("remark", Remark):
                if note := self.store.get(kind, f"{number:012}", shape):
                    yield note

    def require(self, holds: object, problem: str) -> None:
        if not holds:
            self.add_finding(problem)

    def check_card_set(self, game: str, set_id: str, among_first: int | None = None) -> None:
        """Require a published set. A replaced one is only a remark, since nodes switch late."""
        published = self.summary.card_sets.get(game, [])[:among_first]
        if set_id not in published:
            self.add_finding(f"it uses the card set {set_id}, which no earlier leaf published")
        elif set_id != published[-1]:
            self.add_remark(
                "replaced_set", f"it uses the card set {set_id}, which had been replaced"
            )

    def barred_reason(self, player: str) -> str | None:
        """Why the player is off the boards and out of play: "erased", "suspended" or None."""
        reasons = ("erased", "suspended")
        return next((why for why in reasons if self.store.get(why, player, bool)), None)

    def card_set(self, set_id: str) -> PublishedSet:
        if set_id not in self._sets:
            self._sets[set_id] = PublishedSet(self.store.get("card_set", set_id, bytes) or b"{}")
        return self._sets[set_id]

    def career(self, game: str, player: str) -> Career:
        return self.store.get("career", f"{game} {player}", Career) or Career()

    def save_career(self, game: str, player: str, career: Career) -> None:
        self.store.put("career", f"{game} {player}", career)

    def spend_ticket(
        self, game: str, player: str, buys: TicketKind, spent: Ticket, new: Ticket
    ) -> None:
        recoveries = self.summary.counts.get("recovery", 0)
        if recoveries and self.career(game, player).recoveries.get(buys, 0) < recoveries:
            self.add_remark(
                "unretired_ticket", f"{player} spends a ticket from before the recovery"
            )
        self.replace_ticket(game, player, buys, spent, new)

    def replace_ticket(
        self, game: str, player: str, buys: TicketKind, spent: Ticket | None, new: Ticket
    ) -> None:
        """Replace the player's current ticket, or with `spent` None issue their first."""
        career = self.career(game, player)
        held = career.tickets.get(buys)
        due = spent.counter + 1 if spent else 1
        if held != spent:
            problem = mismatch(msgspec.to_builtins(held), msgspec.to_builtins(spent))
            self.add_finding(f"a gap in the tickets of {player}: {problem}")
        self.require(new.counter == due, f"the next ticket of {player} is {new.counter}, not {due}")
        career.tickets[buys] = new
        career.recoveries[buys] = self.summary.counts.get("recovery", 0)
        self.save_career(game, player, career)

    def swap_last_time(self, game: str, player: str, what: str, at_ms: int) -> int | None:
        """Record the time of something that happens to a player, and return the previous time."""
        career = self.career(game, player)
        last_ms = career.last_ms.get(what)
        career.last_ms[what] = at_ms
        self.save_career(game, player, career)
        return last_ms

    def owned(self, game: str, player: str) -> Counter[str]:
        return +Counter(self.store.get("owned", f"{game} {player}", dict[str, int]))

    def mint(self, game: str, copy: Copy, move: Move) -> None:
        self.require(
            not self.store.get("copy", copy.id, OwnedCopy), f"copy {copy.id} is made twice"
        )
        self.move(game, copy, move)

    def move(self, game: str, copy: Copy, move: Move) -> None:
        held = self.store.get("copy", copy.id, OwnedCopy)
        step = held.moves + 1 if held else 1
        self.store.put("copy", copy.id, OwnedCopy(game, copy.card, move.to, step))
        self.store.put("move", f"{step} of {copy.id}", move)
        for player, change in ((move.from_, -1), (move.to, 1)):
            if player:
                owned = self.owned(game, player)
                owned[copy.card] += change
                self.store.put("owned", f"{game} {player}", dict(owned))

    def require_owner(self, game: str, copy: Copy, owner: str | None) -> None:
        held = self.store.get("copy", copy.id, OwnedCopy)
        is_theirs = held and (held.game, held.card, held.owner) == (game, copy.card, owner)
        self.require(is_theirs, f"{owner} does not own copy {copy.id}")

    def change_balance(self, game: str, player: str, money: Money, sign: Literal[1, -1]) -> None:
        career = self.career(game, player)
        balance = career.balances.get(money.currency, 0) + sign * money.amount
        self.require(money.amount > 0, f"an amount of {money.amount}")
        self.require(balance >= 0, f"{player} spends {money.currency} that they do not have")
        career.balances[money.currency] = balance
        self.save_career(game, player, career)

    def _note(self, kind: str, note: Finding) -> None:
        self.summary.notes += 1
        self.store.put(kind, f"{self.summary.notes:012}", note)
