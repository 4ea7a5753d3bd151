"""The public log, added up: who should own each copy, and how each player should stand."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tests.faults.checker.bundle import Bundle
from tests.faults.checker.findings import Broken, Promise
from tests.faults.checker.published import statement_in

FIRST_RATING = 1200


@dataclass
class Career:
    rating: int = FIRST_RATING
    # By kind of opponent and name.
    tallies: Counter[tuple[str, str]] = field(default_factory=Counter)
    rated: Counter[str] = field(default_factory=Counter)
    balances: Counter[str] = field(default_factory=Counter)
    tickets_spent: Counter[str] = field(default_factory=Counter)


class Books:
    def __init__(self) -> None:
        self.careers: defaultdict[tuple[str, str], Career] = defaultdict(Career)
        # The house is None.
        self.owners: dict[str, str | None] = {}
        # For each match and draw, the ticket that each of its players spent.
        self.tickets: dict[str, dict[str, int]] = {}
        # For each match, a digest of its receipt.
        self.receipts: dict[str, bytes] = {}
        # The SHA-256 of every seed, spent or not, and of every chain key.
        self.secrets: set[bytes] = set()
        # How many leaves of each kind a player has, among those that a retry might double.
        self.deeds: Counter[tuple[str, str]] = Counter()
        # Those who were erased, or whose tokens an operator ended.
        self.gone: set[str] = set()
        self.revoked: set[str] = set()
        self.has_webhook = False
        self._staked: dict[str, str] = {}

    def enter(self, leaf: Any) -> Iterator[Broken]:
        player = leaf.get("player")
        match leaf["type"]:
            case "first_ticket":
                self.careers.setdefault((player, leaf["game"]), Career())
                self.secrets.add(bytes.fromhex(leaf["ticket"]["commitment"]))
            case "opening":
                for seat in leaf["seats"]:
                    if seat.get("player"):
                        spent = seat["player"], leaf["game"], seat["spent"], seat["next"]
                        yield from self._spend("matches", leaf["match"], *spent)
            case "receipt" | "void":
                yield from self._settle(leaf["note"])
            case "draw":
                yield from self._draw(statement_in(leaf["note"]))
            case "grant":
                self.deeds[player, f"{leaf['cause']} grant"] += 1
                for copy in leaf["copies"]:
                    yield from self._make(copy["id"], player)
            case "claim":
                yield from self._make(leaf["copy"]["id"], player)
            case "credit":
                self.deeds[player, "credit"] += 1
                self._pay(player, leaf["game"], leaf["money"])
            case "debit":
                self.deeds[player, "debit"] += 1
                self._pay(player, leaf["game"], leaf["money"], -1)
            case "revocation":
                for copy in leaf["copies"]:
                    yield from self._revoke(copy["id"], player)
            case "prize":
                for copy in leaf["copies"]:
                    yield from self._make(copy["id"], player)
                if leaf["money"]:
                    self._pay(player, leaf["game"], leaf["money"])
            case "exchange":
                self.deeds[player, "exchange"] += 1
                self._pay(player, leaf["game"], leaf["gave"], -1)
                self._pay(player, leaf["game"], leaf["got"])
            case "erasure":
                self.gone.add(player)
            case "operator" if leaf["action"] == "revoke_tokens":
                self.gone.add(leaf["subject"])
            case "operator" if leaf["action"] == "add_webhook":
                self.has_webhook = True

    def open(self, bundle: Bundle) -> Iterator[Broken]:
        """At a match's opening, take in what only its bundle says."""
        self.secrets.add(hashlib.sha256(bundle.chain_key).digest())
        for seat in bundle.start["seats"]:
            for copy in (each["id"] for each in seat.get("staked", ())):
                if self.owners.get(copy) != seat["player"]:
                    yield Broken(Promise.CONSERVED, bundle.id, f"{copy} is not its staker's")
                if (last := self._staked.get(copy)) and last not in self.receipts:
                    yield Broken(Promise.CONSERVED, bundle.id, f"{copy} is staked in {last} too")
                self._staked[copy] = bundle.id

    def compare_career(self, line: Any) -> Iterator[Broken]:
        player, game, standing = line["player_id"], line["game"], line["standing"]
        due = self.careers.get((player, game), Career())
        tallies = {
            (opponent, name): count
            for opponent, counts in standing["tallies"].items()
            for name, count in counts.items()
        }
        rated = {name: standing[name] for name in ("wins", "losses", "draws")}
        for promise, name, found, expected in (
            (Promise.ONCE, "rating", standing["rating"], due.rating),
            (Promise.ONCE, "rated results", Counter(rated), due.rated),
            (Promise.ONCE, "tallies", Counter(tallies), due.tallies),
            (Promise.CONSERVED, "balances", Counter(line["balances"]), due.balances),
        ):
            if found != expected:
                what = f"{game} {name}: the service has {found}, and the log gives {expected}"
                yield Broken(promise, player, what)

    def compare_copies(self, held: dict[str, str | None]) -> Iterator[Broken]:
        for copy in held.keys() | self.owners.keys():
            found, due = held.get(copy, "nobody"), self.owners.get(copy, "nobody")
            if found != due:
                what = (
                    f"{copy} is with {found or 'the house'}, and should be {due or 'the house'}'s"
                )
                yield Broken(Promise.CONSERVED, self.owners.get(copy) or found or copy, what)

    def _spend(
        self, buys: str, bought: str, player: str, game: str, spent: Any, following: Any
    ) -> Iterator[Broken]:
        count = self.careers[player, game].tickets_spent
        count[buys] += 1
        if spent["counter"] != count[buys]:
            what = f"{bought} spent ticket {spent['counter']}, when {count[buys]} was next"
            yield Broken(Promise.DURABLE, player, what)
        self.tickets.setdefault(bought, {})[player] = count[buys] = spent["counter"]
        self.secrets.add(bytes.fromhex(following["commitment"]))

    def _settle(self, note: str) -> Iterator[Broken]:
        receipt = statement_in(note)
        match_id, players = receipt["match"], receipt["players"]
        if match_id in self.receipts:
            yield Broken(Promise.ONCE, match_id, "the log has a second receipt")
            return
        if match_id not in self.tickets:
            yield Broken(Promise.ONCE, match_id, "the log has a receipt, and no opening before it")
        self.receipts[match_id] = digest_of(note)
        if "result" not in receipt:
            return
        for seat, player in enumerate(players):
            if player:
                yield from self._count(receipt, seat, self.careers[player, receipt["game"]])
        for reward in receipt["rewards"]:
            if not reward["why_not"]:
                self._pay(players[reward["seat"]], receipt["game"], reward)
        for transfer in receipt["result"]["transfers"]:
            copy, giver, taker = (
                transfer["copy"],
                players[transfer["from"]],
                players[transfer["to"]],
            )
            if giver is None:
                yield from self._make(copy, taker)
            elif self.owners.get(copy) != giver:
                yield Broken(Promise.CONSERVED, match_id, f"{copy} was not {giver}'s to lose")
            self.owners[copy] = taker

    def _count(self, receipt: Any, seat: int, career: Career) -> Iterator[Broken]:
        change, result = receipt["ratings"][seat], receipt["result"]
        if change["before"] != career.rating:
            what = f"seat {seat} was rated from {change['before']}, and stood at {career.rating}"
            yield Broken(Promise.ONCE, receipt["match"], what)
        career.rating = change["after"]
        decided = "wins" if seat in result["winners"] else "losses"
        counts_as = decided if result["winners"] else "draws"
        career.rated[counts_as] += change["rated"]
        opponent = min(receipt["kinds"], key=lambda kind: kind == "human")
        earned = {"matches": 1, counts_as: 1, "auto_played": receipt["auto_played"][seat]}
        for name, count in (earned | result["tallies"][seat]).items():
            career.tallies[opponent, name] += count

    def _draw(self, draw: Any) -> Iterator[Broken]:
        player, game = draw["player"], draw["game"]
        yield from self._spend("draws", draw["id"], player, game, draw["ticket"], draw["next"])
        if draw["price"]:
            self._pay(player, game, draw["price"], -1)
        # A dropped card becomes a copy only when it is claimed.
        if draw["offer"] != "drop":
            for index in range(len(draw["cards"])):
                yield from self._make(f"{draw['id']}.{index}", player)

    def _make(self, copy: str, owner: str) -> Iterator[Broken]:
        if copy in self.owners:
            yield Broken(Promise.CONSERVED, owner, f"{copy} was made twice")
        self.owners[copy] = owner

    def _revoke(self, copy: str, owner: str) -> Iterator[Broken]:
        if self.owners.get(copy) != owner:
            yield Broken(Promise.CONSERVED, owner, f"{copy} was revoked, and was not theirs")
        if (last := self._staked.get(copy)) and last not in self.receipts:
            yield Broken(Promise.CONSERVED, owner, f"{copy} was revoked while staked in {last}")
        self.owners[copy] = None
        self.revoked.add(copy)

    def _pay(self, player: str, game: str, money: Any, sign: int = 1) -> None:
        self.careers[player, game].balances[money["currency"]] += sign * money["amount"]


def digest_of(note: str) -> bytes:
    return hashlib.sha256(note.encode()).digest()
