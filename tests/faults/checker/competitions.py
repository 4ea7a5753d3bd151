"""The log's seasons and tournaments, and whether each prize went once to the place that won it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from tests.faults.checker.findings import Broken, Promise
from tests.faults.checker.published import statement_in
from tests.faults.checker.seasons import Season
from tests.faults.checker.tournaments import Tournament


class Competitions:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.tournaments: dict[str, Tournament] = {}
        self._seasons: dict[str, Season] = {}
        # The terms of those that have not ended.
        self._running: dict[str, Any] = {}
        self._suspended: set[str] = set()
        self._erased: set[str] = set()
        # For each open match, its opening and the players who hand over in it.
        self._open: dict[str, tuple[Any, set[str]]] = {}
        # By competition and player: the game, the place, the cards and the money.
        self._owed: dict[tuple[str, str], Any] = {}
        self._paid: set[tuple[str, str]] = set()

    def enter(self, leaf: Any, handed_over: set[str]) -> Iterator[Broken]:
        """`handed_over` goes with an opening, and is from that match's bundle."""
        if leaf["type"] == "opening":
            self._open[leaf["match"]] = leaf, handed_over
        match leaf["type"]:
            case "season":
                self._running[leaf["id"]], self._seasons[leaf["id"]] = leaf, Season(leaf)
            case "tournament":
                self._running[leaf["id"]], self.tournaments[leaf["id"]] = leaf, Tournament(leaf)
            case "receipt" | "void":
                self._settle(statement_in(leaf["note"]))
            case "operator" if leaf["action"] == "suspend":
                self._suspended.add(leaf["subject"])
            case "operator" if leaf["action"] == "reinstate":
                self._suspended.discard(leaf["subject"])
            case "erasure":
                self._erased.add(leaf["player"])
            case "prize":
                yield from _broken(leaf["competition"], self._pay(leaf))
            case _ if subject := leaf.get("tournament") or leaf.get("season"):
                yield from _broken(subject, self._step(subject, leaf))

    def left_over(self) -> Iterator[Broken]:
        for subject in self._running:
            yield Broken(Promise.LIVE, subject, "the log does not end it")
        for (subject, player), (_, place, *_) in self._owed.items():
            yield Broken(Promise.PRIZES, subject, f"{player} was never paid for place {place}")

    def _step(self, subject: str, leaf: Any) -> Iterator[str]:
        if subject not in self._running:
            yield f"it is not running, and the log has a leaf of the type {leaf['type']}"
        elif leaf["type"] == "season_end":
            self._end(subject, leaf, self._seasons.pop(subject).places(self._barred()), "season")
        else:
            yield from self._tournament_step(self.tournaments[subject], leaf)

    def _tournament_step(self, it: Tournament, leaf: Any) -> Iterator[str]:
        match leaf["type"]:
            case "entry":
                it.entered.add(leaf["player"])
                it.withdrawn.discard(leaf["player"])
            case "withdrawal":
                it.withdrawn.add(leaf["player"])
                self.counts["withdrawals"] += 1
            case "tournament_start":
                it.start()
            case "pairing":
                yield from it.pair(leaf["round"], leaf["players"])
                self.counts["pairings"] += 1
            case "opening":
                players = [seat["player"] for seat in leaf["seats"]]
                meeting = it.latest.get(players[0])
                if not meeting or meeting.players != players or meeting.points(it.is_swiss):
                    yield f"{leaf['match']} was dealt to no undecided pairing"
            case "forfeit":
                it.latest[leaf["players"][0]].forfeited = leaf["players"]
                self.counts[leaf["reason"]] += 1
            case "tournament_end":
                if it.meetings and not leaf["cancelled"]:
                    yield from it.unresolved(it.meetings[-1].round)
                form = "swiss" if it.is_swiss else "knockout"
                self._end(leaf["tournament"], leaf, it.places(), form)
                if not leaf["cancelled"]:
                    largest = f"largest {form}"
                    self.counts[largest] = max(self.counts[largest], len(it.field))

    def _settle(self, receipt: Any) -> None:
        if receipt["match"] not in self._open:
            return
        opening, handed_over = self._open.pop(receipt["match"])
        if result := receipt.get("result"):
            for season in self._seasons.values():
                season.count(receipt, opening)
        if opening.get("tournament") in self._running:
            meeting = self.tournaments[opening["tournament"]].latest.get(receipt["players"][0])
            if meeting:
                meeting.winners.append(result["winners"] if result else None)
                meeting.handed_over |= handed_over if result else set()
                self.counts["played"] += len(meeting.winners) == 1
                self.counts["played again"] += len(meeting.winners) > 1

    def _end(self, subject: str, leaf: Any, places: dict[str, int], kind: str) -> None:
        terms = self._running.pop(subject)
        self.counts["cancelled" if leaf["cancelled"] else kind] += 1
        for player in () if leaf["cancelled"] else places.keys() - self._barred():
            for prize in terms["prizes"]:
                if prize["from_place"] <= places[player] <= prize["to_place"]:
                    won = terms["game"], places[player], sorted(prize["cards"]), prize["money"]
                    self._owed[subject, player] = won

    def _pay(self, leaf: Any) -> Iterator[str]:
        player, cards = leaf["player"], sorted(copy["card"] for copy in leaf["copies"])
        key, paid = (
            (leaf["competition"], player),
            (leaf["game"], leaf["place"], cards, leaf["money"]),
        )
        if key in self._paid:
            yield f"{player} was paid twice"
        elif paid != (owed := self._owed.pop(key, None)):
            yield f"{player} was paid {paid}, and won {owed or 'nothing'}"
        self._paid.add(key)
        self.counts["prizes"] += 1

    def _barred(self) -> set[str]:
        return self._suspended | self._erased


def _broken(subject: str, problems: Iterator[str]) -> Iterator[Broken]:
    return (Broken(Promise.PRIZES, subject, what) for what in problems)
