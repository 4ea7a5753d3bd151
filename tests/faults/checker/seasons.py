"""The board of a season of a game for two, worked out from the receipts of its time."""

import math
from collections import Counter, defaultdict
from collections.abc import Container
from fractions import Fraction
from typing import Any

from tests.faults.checker.books import FIRST_RATING

DAY_MS = 86_400_000
CHOSEN_POINTS_A_DAY = 150


class Season:
    def __init__(self, terms: Any) -> None:
        self._terms = terms
        self._ratings: defaultdict[str, int] = defaultdict(lambda: FIRST_RATING)
        self._on_the_board: set[str] = set()
        self._from_chosen_rivals: Counter[tuple[str, int]] = Counter()

    def count(self, receipt: Any, opening: Any) -> None:
        terms, players, at_ms = self._terms, receipt["players"], receipt["settled_ms"]
        is_in_time = terms["starts_ms"] <= at_ms < terms["ends_ms"]
        if not is_in_time or (receipt["game"], opening.get("rating")) != (terms["game"], "rated"):
            return
        before, places = [self._ratings[it] for it in players], receipt["result"]["places"]
        for seat, player in enumerate(players):
            if not receipt["ratings"][seat]["rated"]:
                continue
            is_ahead = (places[seat] < places[1 - seat]) - (places[seat] > places[1 - seat])
            gain = _change(before[seat] - before[1 - seat], is_ahead)
            if receipt["auto_played"][seat]:
                gain = min(gain, 0)
            if opening["origin"] != "queue":
                today = player, at_ms // DAY_MS
                gain = min(gain, CHOSEN_POINTS_A_DAY - self._from_chosen_rivals[today])
                self._from_chosen_rivals[today] += gain
            self._ratings[player] += gain
            self._on_the_board.add(player)

    def places(self, barred: Container[str]) -> dict[str, int]:
        board = {it: self._ratings[it] for it in self._on_the_board if it not in barred}
        return {it: 1 + sum(other > board[it] for other in board.values()) for it in board}


def _change(lead: int, is_ahead: int) -> int:
    """`is_ahead` is 1 for a win, 0 for a draw and -1 for a loss."""
    change = 32 * (Fraction(is_ahead, 2) - Fraction(min(max(lead, -360), 360), 800))
    return int(math.copysign(math.floor(abs(change) + Fraction(1, 2)), change))
