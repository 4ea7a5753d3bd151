"""One tournament in the log: who met whom, what decided each meeting, and the final places."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

MOST_MATCHES = 3


@dataclass
class Meeting:
    """A pairing. `winners` has a list of seats for each of its matches, or None for a void."""

    round: int
    players: list[str]
    winners: list[list[int] | None] = field(default_factory=list)
    forfeited: list[str] = field(default_factory=list)
    handed_over: set[str] = field(default_factory=set)

    def points(self, is_swiss: bool) -> dict[str, int] | None:
        """None while it is undecided."""
        if self.forfeited or len(self.players) == 1:
            return {player: 0 if player in self.forfeited else 2 for player in self.players}
        for seats in self.winners:
            if seats or (seats == [] and is_swiss):
                scored = [2 * (seat in seats) if seats else 1 for seat in (0, 1)]
                return dict(zip(self.players, scored, strict=True))
        if len(self.winners) < MOST_MATCHES:
            return None
        return dict(zip(self.players, (1, 1) if is_swiss else (2, 0), strict=True))


class Tournament:
    def __init__(self, terms: Any) -> None:
        self.is_swiss = terms["format"] == "swiss"
        self.entered: set[str] = set()
        self.withdrawn: set[str] = set()
        self.field: set[str] = set()
        self.meetings: list[Meeting] = []
        self.latest: dict[str, Meeting] = {}
        self._asked_rounds = terms["rounds"]

    def start(self) -> None:
        self.field = self.entered - self.withdrawn

    def pair(self, number: int, players: list[str]) -> Iterator[str]:
        if self.meetings and number > self.meetings[-1].round:
            yield from self.unresolved(self.meetings[-1].round)
        if number > (self._asked_rounds or self._halvings()):
            yield f"it has a round {number}"
        if len(players) == 2 and any({*players} == {*it.players} for it in self.meetings):
            yield f"{' and '.join(players)} are paired again in round {number}"
        meeting = Meeting(number, players)
        for player in players:
            last, self.latest[player] = self.latest.get(player), meeting
            if player not in self.field - self.withdrawn:
                yield f"{player} is paired in round {number}, and is not in the field"
            elif (last.round if last else 0) != number - 1:
                yield f"{player} is paired in round {number}, and not once in each round before"
            elif last and not self.is_swiss and not self._points(last)[player]:
                yield f"{player} is paired in round {number}, and has been knocked out"
        self.meetings.append(meeting)

    def unresolved(self, number: int) -> Iterator[str]:
        for it in (meeting for meeting in self.meetings if meeting.round == number):
            if it.points(self.is_swiss) is None:
                yield f"round {number} ended with {' and '.join(it.players)} undecided"
            for player in it.handed_over.difference(it.forfeited):
                yield f"{player} handed over in round {number}, and did not forfeit"

    def places(self) -> dict[str, int]:
        """Of those who may win a prize, having once come to a rival, or never left."""
        met = (it for it in self.meetings if len(it.players) == 2)
        eligible = {player for it in met for player in it.players if player not in it.forfeited}
        forfeited = {player for it in self.meetings for player in it.forfeited}
        eligible |= self.field - self.withdrawn - forfeited
        points = Counter[str]()
        for meeting in self.meetings:
            points.update(self._points(meeting))
        if not self.is_swiss:
            rounds_short = {player: self._halvings() - points[player] // 2 for player in eligible}
            return {player: 2 ** (n - 1) + 1 if n else 1 for player, n in rounds_short.items()}
        scores = {player: [points[player], 0, 0] for player in self.field}
        for meeting in self.meetings:
            for player, scored in self._points(meeting).items():
                for rival in set(meeting.players) - {player}:
                    scores[player][1] += points[rival]
                    scores[player][2] += points[rival] * scored
        return {it: 1 + sum(other > scores[it] for other in scores.values()) for it in eligible}

    def _points(self, meeting: Meeting) -> dict[str, int]:
        return meeting.points(self.is_swiss) or dict.fromkeys(meeting.players, 0)

    def _halvings(self) -> int:
        return next(count for count in range(64) if 2**count >= len(self.field))
