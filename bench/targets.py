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
    "eventsourcing": ("write_path", "eventsourcing"),
    "echo": ("ws", "echo"),
    "replay": ("stored", "replay"),
    "queue": ("queue", "rated"),
    "signed": ("rated", "signed"),
    "nodes": ("ws", "one_node", "two_nodes"),
    "slow_commits": ("ws", "slow_commits"),
    "overload": ("ws", "overload"),
    "pushed": ("pushed",),
    "joins": ("joins",),
    "settling": ("ws", "settling"),
    "growth": ("stored", "growth"),
    "crowd": ("crowd",),
    "bytes": ("stored",),
    "signed_bytes": ("stored_signed",),
    "long_table": ("long_table",),
    "competitions": ("competitions",),
}


# A row's value in each round. Its median is what is judged.
Values = Callable[[Figures], list[float]]


class Target(NamedTuple):
    """With no `bound`, the figure is only shown."""

    row: str
    name: str
    bound: str | None
    target: float | None
    unit: str
    values: Values


def each(rounds: Sequence[Figures], *path: str) -> list[float]:
    for key in path:
        rounds = [it[key] for it in rounds]
    return list(rounds)


def median(rounds: Sequence[Figures], *path: str) -> float:
    return statistics.median(each(rounds, *path))


def ratios(ours: str, theirs: str, *path: str) -> Values:
    """One for each turn in which both played, so that the machine's slow drift cancels out."""
    return lambda measured: list(
        map(operator.truediv, each(measured[ours], *path), each(measured[theirs], *path))
    )


def _replayed(measured: Figures) -> list[float]:
    return ratios("audit", "reducer", "matches_per_s")(measured["replay"])


def _joined(queue: str) -> Values:
    return lambda measured: ratios("crowded", "alone", queue)(measured["joins"])


def _refused(measured: Figures) -> list[float]:
    return each([it for it in measured["overload"] if it["refusals"]], "refusal_ms", "p99")


def _grown(measured: Figures) -> list[float]:
    rounds = {size: figures["rounds"] for size, figures in measured["growth"].items()}
    return ratios("large", "small", "matches_per_s")(rounds)


def _slowdown(*reads: str) -> Values:
    def worst(measured: Figures) -> list[float]:
        small, large = (measured["growth"][size]["reads_ms"] for size in ("small", "large"))
        return [max(large[read] / small[read] for read in reads)]

    return worst


def _slowest_pairing(measured: Figures) -> list[float]:
    cases = measured["competitions"]["pairing"]
    took_ms = (each(cases[name], "took_ms") for name in ("first", "last", "dense"))
    return [ms / 1000 for ms in max(took_ms, key=statistics.median)]


def _slowest_rank(measured: Figures) -> list[float]:
    return [max(case["took_ms"] for case in measured["competitions"]["ranks"].values())]


# fmt: off
TARGETS = [
    Target("memory", "Matches a second over WebSocket, against boardgame.io in memory",
           "at least", 1.25, TIMES, ratios("ws", "memory", "matches_per_s")),
    Target("postgres", "Matches a second over WebSocket, against boardgame.io on PostgreSQL",
           "at least", 8, TIMES, ratios("ws", "postgres", "matches_per_s")),
    Target("http", "Matches a second over HTTP, against boardgame.io on PostgreSQL",
           "at least", 5, TIMES, ratios("http", "postgres", "matches_per_s")),
    Target("memory", "p99 of a command, against boardgame.io in memory",
           "at most", 1, TIMES, ratios("ws", "memory", "command_ms", "p99")),
    Target("replay", "Matches replayed a second on one core, against boardgame.io's reducer",
           "at least", 5, TIMES, _replayed),
    Target("eventsourcing", "Commands a second with no network, against eventsourcing",
           "at least", 2, TIMES, ratios("write_path", "eventsourcing", "commands_per_s")),
    Target("echo", "Commands a second over WebSocket, against the echo, which is the stack's limit",
           None, None, TIMES, ratios("ws", "echo", "commands_per_s")),
    Target("slow_commits", "Matches a second with 2 ms added to each commit, against none added",
           None, None, TIMES, ratios("slow_commits", "ws", "matches_per_s")),
    Target("queue", "Rated matches a second through the queue, against by challenge",
           "at least", 0.8, TIMES, ratios("queue", "rated", "matches_per_s")),
    Target("signed", "Node CPU for a signed match, against an unsigned one",
           "at most", 1.5, TIMES, ratios("signed", "rated", "cpu_ms_per_match", "server")),
    Target("nodes", "Node CPU for a match whose seats are on two nodes, against one",
           "at most", 1.3, TIMES, ratios("two_nodes", "one_node", "cpu_ms_per_match", "server")),
    Target("pushed", "Bytes pushed to both seats of a match",
           "at most", 40, " kB", lambda it: [it["pushed"]["socket_bytes_per_match"] / 1000]),
    Target("joins", "Time to join with 2,000 others waiting in the same queue, against none",
           "at most", 1.5, TIMES, _joined("same_queue")),
    Target("joins", "Time to join with 2,000 others waiting for another game, against none",
           "at most", 1.5, TIMES, _joined("other_game")),
    Target("overload", "Matches finished under twice the peak load, against the peak",
           "at least", 0.8, TIMES, ratios("overload", "ws", "matches_per_s")),
    Target("overload", "p99 of a refusal under that load",
           "at most", 250, " ms", _refused),
    Target("settling", "Last command to settled, p99 at half of peak load",
           "under", 100, " ms", lambda it: each(it["settling"], "last_command_to_end_ms", "p99")),
    Target("growth", "Matches a second, with ten times the matches stored",
           "at least", 0.9, TIMES, _grown),
    Target("growth", "Time to read a history, with ten times the matches stored",
           "at most", 1.2, TIMES, _slowdown("history")),
    Target("growth", "Time to read a board, with ten times the matches stored",
           "at most", 1.2, TIMES, _slowdown("board", "accuracy_board")),
    Target("growth", "Time to scrape, with ten times the matches stored",
           "at most", 1.2, TIMES, _slowdown("scrape")),
    Target("crowd", "Peak memory of a node with a crowd in open matches",
           "under", 600, " MB", lambda it: [it["crowd"]["peak_rss_bytes"] / 1e6]),
    Target("crowd", "The latest that a clock fired in that crowd",
           "under", 1000, " ms", lambda it: [it["crowd"]["late_ms"]["max"]]),
    Target("bytes", "Database bytes a finished match, indexes included",
           "under", 8, " kB", lambda it: [it["stored"]["bytes_per_match"] / 1000]),
    Target("signed_bytes", "Database bytes a finished match that is signed",
           "under", 12, " kB", lambda it: [it["stored_signed"]["bytes_per_match"] / 1000]),
    Target("competitions", "Time to pair a Swiss round of 2,000 players",
           "under", 5, " s", _slowest_pairing),
    Target("competitions", "Time to find the last place among 100,000 players",
           "under", 50, " ms", _slowest_rank),
]
# fmt: on


def judge(measured: Figures, rows: Iterable[str]) -> list[Figures]:
    """A target with nothing measured has no value, and is not met."""
    judged = []
    for row, name, bound, target, unit, values_in in TARGETS:
        if row in rows:
            values = values_in(measured) if measured.keys() >= {*ROWS[row]} else []
            value = statistics.median(values) if values else None
            met = bound and value is not None and BOUNDS[bound](value, target)
            verdict = {"name": name, "value": value, "rounds": values, "target": target, "met": met}
            judged.append(verdict | {"bound": bound, "unit": unit.strip()})
    return judged
