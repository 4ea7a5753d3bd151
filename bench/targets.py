"""The targets: what each needs measured, and how its value follows from the figures."""

import operator
import statistics
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from bench.rounds import Figures

BOUNDS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt}
TIMES = "\N{MULTIPLICATION SIGN}"

# What each choice of --rows needs: a system's rounds, or a measurement of its own.
ROWS = {
    "memory": ("ws", "memory"),
    "postgres": ("ws", "postgres"),
    "http": ("http", "postgres"),
    "eventsourcing": ("ws", "eventsourcing"),
    "echo": ("ws", "echo"),
    "workers": ("workers",),
    "replay": ("stored", "replay"),
    "settling": ("ws", "settling"),
    "growth": ("stored", "growth"),
    "crowd": ("crowd",),
    "bytes": ("stored",),
    "long_table": ("long_table",),
    "competitions": ("competitions",),
}


class Target(NamedTuple):
    row: str
    name: str
    bound: str
    target: float
    unit: str
    value: Callable[[Figures], float]


def median(rounds: Sequence[Figures], *path: str) -> float:
    for key in path:
        rounds = [each[key] for each in rounds]
    return statistics.median(rounds)


def ratio(ours: str, theirs: str, *path: str) -> Callable[[Figures], float]:
    return lambda measured: median(measured[ours], *path) / median(measured[theirs], *path)


def _replayed(measured: Figures) -> float:
    return ratio("audit", "reducer", "matches_per_s")(measured["replay"])


def _grown(measured: Figures) -> float:
    rounds = {size: figures["rounds"] for size, figures in measured["growth"].items()}
    return ratio("large", "small", "matches_per_s")(rounds)


def _slowdown(*reads: str) -> Callable[[Figures], float]:
    def worst(measured: Figures) -> float:
        small, large = (measured["growth"][size]["reads_ms"] for size in ("small", "large"))
        return max(large[read] / small[read] for read in reads)

    return worst


def _slowest_pairing(measured: Figures) -> float:
    cases = measured["competitions"]["pairing"]
    return max(median(cases[name], "took_ms") for name in ("first", "last", "dense")) / 1000


def _slowest_rank(measured: Figures) -> float:
    return max(case["took_ms"] for case in measured["competitions"]["ranks"].values())


# fmt: off
TARGETS = [
    Target("memory", "Matches a second over WebSocket, against boardgame.io in memory",
           "at least", 1.5, TIMES, ratio("ws", "memory", "matches_per_s")),
    Target("postgres", "Matches a second over WebSocket, against boardgame.io on PostgreSQL",
           "at least", 15, TIMES, ratio("ws", "postgres", "matches_per_s")),
    Target("http", "Matches a second over HTTP, against boardgame.io on PostgreSQL",
           "at least", 10, TIMES, ratio("http", "postgres", "matches_per_s")),
    Target("eventsourcing", "Commands a second, against eventsourcing with its cache",
           "at least", 5, TIMES, ratio("ws", "eventsourcing", "commands_per_s")),
    Target("memory", "p99 of a command, against boardgame.io in memory",
           "at most", 1, TIMES, ratio("ws", "memory", "command_ms", "p99")),
    Target("replay", "Matches replayed a second on one core, against boardgame.io's reducer",
           "at least", 5, TIMES, _replayed),
    Target("settling", "Last command to settled, p99 at half of peak load",
           "under", 100, " ms", lambda it: it["settling"]["last_command_to_end_ms"]["p99"]),
    Target("growth", "Matches a second, with ten times the matches stored",
           "at least", 0.9, TIMES, _grown),
    Target("growth", "Time to read a history, with ten times the matches stored",
           "at most", 1.2, TIMES, _slowdown("history")),
    Target("growth", "Time to read a board, with ten times the matches stored",
           "at most", 1.2, TIMES, _slowdown("board", "accuracy_board")),
    Target("growth", "Time to scrape, with ten times the matches stored",
           "at most", 1.2, TIMES, _slowdown("scrape")),
    Target("crowd", "Peak memory of a node with a crowd in open matches",
           "under", 600, " MB", lambda it: it["crowd"]["peak_rss_bytes"] / 1e6),
    Target("crowd", "The latest that a clock fired in that crowd",
           "under", 1000, " ms", lambda it: it["crowd"]["late_ms"]["max"]),
    Target("bytes", "Database bytes a finished match, indexes included",
           "under", 16, " kB", lambda it: it["stored"]["bytes_per_match"] / 1000),
    Target("competitions", "Time to pair a Swiss round of 2,000 players",
           "under", 5, " s", _slowest_pairing),
    Target("competitions", "Time to find the last place among 100,000 players",
           "under", 50, " ms", _slowest_rank),
]
# fmt: on


def judge(measured: Figures, rows: Iterable[str]) -> list[Figures]:
    """A target whose measurement failed has no value, and is not met."""
    judged = []
    for row, name, bound, target, unit, value_in in TARGETS:
        if row in rows:
            value = value_in(measured) if measured.keys() >= {*ROWS[row]} else None
            met = value is not None and BOUNDS[bound](value, target)
            verdict = {"name": name, "value": value, "target": target, "met": met}
            judged.append(verdict | {"bound": bound, "unit": unit.strip()})
    return judged
