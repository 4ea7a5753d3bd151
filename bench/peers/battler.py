"""battler between two people, first to four, as an aggregate of `eventsourcing`."""

import json
from pathlib import Path

from eventsourcing.domain import Aggregate, event

from bench.no_network import FATES, LINE, SLOTS, plays

SET = json.loads((Path(__file__).parents[2] / "engine/battler/cards.json").read_text())
CARDS = {card["id"]: card for card in SET["cards"]}


class Match(Aggregate):
    @event("Dealt")
    def __init__(self, slots: list[list[str]]) -> None:
        blank = dict.fromkeys(["swaps", "line", "bench", "call"])
        self.hands = [{"slots": each, **blank} for each in slots]
        self.flips: list[dict] = []
        self.captures = [0, 0]
        self.ending: str | None = None

    def prompt(self, seat: int) -> str | None:
        hand = self.hands[seat]
        if hand["swaps"] is None:
            return "switch"
        if hand["line"] is None:
            return "arrange"
        return "call" if self.flips and not hand["call"] and not self.ending else None

    def view(self, seat: int) -> dict:
        shown = [hand["slots"][:LINE] for hand in self.hands]
        public = {"shown": shown, "flips": self.flips, "captures": self.captures}
        return public | self.hands[seat] | {"prompt": self.prompt(seat), "ending": self.ending}

    def act(self, seat: int, action: dict) -> None:
        if action["type"] != self.prompt(seat) or not self._allows(seat, action):
            raise ValueError(f"seat {seat} may not {action}")
        if action["type"] == "switch":
            self._switch(seat, action["swaps"])
        elif action["type"] == "arrange":
            self._arrange(seat, action["line"], action["bench"])
        else:
            self._call(seat, action["mine"], action["theirs"])

    def _allows(self, seat: int, action: dict) -> bool:
        if action["type"] == "switch":
            moved = [slot for swap in action["swaps"] for slot in swap]
            crosses = all((one < LINE) != (other < LINE) for one, other in action["swaps"])
            return crosses and len(set(moved) & set(SLOTS)) == len(moved)
        if action["type"] == "arrange":
            seven = [slot for slot in SLOTS if plays(slot, self.hands[seat]["swaps"])]
            every = sorted(action["line"] + action["bench"])
            return sorted(action["line"]) == seven and every == list(SLOTS)
        return action["mine"] in FATES and action["theirs"] in FATES

    @event("Switched")
    def _switch(self, seat: int, swaps: list[list[int]]) -> None:
        self.hands[seat]["swaps"] = swaps

    @event("Arranged")
    def _arrange(self, seat: int, line: list[int], bench: list[int]) -> None:
        self.hands[seat].update(line=line, bench=bench)
        if self.hands[1 - seat]["line"]:
            self._flip_next()

    @event("Called")
    def _call(self, seat: int, mine: str, theirs: str) -> None:
        self.hands[seat]["call"] = {"mine": mine, "theirs": theirs}
        if self.hands[1 - seat]["call"]:
            self._judge()
            self.ending = self._ending()
            if not self.ending:
                self._flip_next()

    def _flip_next(self) -> None:
        at = len(self.flips)
        cards = [hand["slots"][(hand["line"] + hand["bench"])[at]] for hand in self.hands]
        self.flips.append({"cards": cards})

    def _judge(self) -> None:
        flip = self.flips[-1]
        first, second = (CARDS[card] for card in flip["cards"])
        bonus = [_bonus(first, second), _bonus(second, first)]
        attack = [first["atk"] + bonus[0], second["atk"] + bonus[1]]
        falls = [attack[1] >= first["hp"], attack[0] >= second["hp"]]
        calls = [hand["call"] for hand in self.hands]
        right = [
            call == {"mine": FATES[falls[seat]], "theirs": FATES[falls[1 - seat]]}
            for seat, call in enumerate(calls)
        ]
        taker = None if falls[0] == falls[1] else falls.index(False)
        if taker is not None:
            self.captures[taker] += 1
        flip.update(
            falls=falls, captured_by=taker, attack=attack, bonus=bonus, calls=calls, right=right
        )
        for hand in self.hands:
            hand["call"] = None

    def _ending(self) -> str | None:
        flips, level = len(self.flips), self.captures[0] == self.captures[1]
        if flips > LINE and not level:
            return "sudden_death"
        if max(self.captures) == 4:
            return "four_captures"
        if flips == LINE and not level:
            return "most_captures"
        return "draw" if flips == len(SLOTS) else None


def _bonus(card: dict, rival: dict) -> int:
    return card["bonus"] if any(badge in card["against"] for badge in rival["badges"]) else 0
