"""What a million and ten million daily players would need, worked out from one run's figures."""

import math
from collections.abc import Callable

from bench.rounds import Figures
from bench.targets import median

PLAYERS = {"A million": 1_000_000, "Ten million": 10_000_000}
MATCHES_EACH = 10
PEAK_OVER_MEAN = 3
MATCH_MINUTES = 3
# Each core is only half used, so that a burst does not queue.
LOAD = 0.5

NEEDS = {"ws", "two_nodes", "signed", "pushed", "stored_signed", "crowd"}
HEADS = ["What", *PLAYERS, "From"]


def estimate(measured: Figures) -> list[list[str]]:
    """Rows of what is needed, how much for each number of players, and how that follows."""
    node_ms, database_ms = (_dearest_ms(measured, part) for part in ("server", "postgres"))
    crowd, stored = measured["crowd"], measured["stored_signed"]
    player_bytes = crowd["peak_rss_bytes"] / crowd["players"]
    pushed = measured["pushed"]["socket_bytes_per_match"]
    local, movable = stored["local_bytes_per_match"], stored["distributable_bytes_per_match"]

    def cores(ms: float) -> Callable[[int], str]:
        return lambda players: f"{math.ceil(_peak(players) * ms / 1000 / LOAD):,} cores"

    def disk(size: float) -> Callable[[int], str]:
        return lambda players: f"{_a_day(players) * size / 1e9:,.0f} GB a day"

    rows = [
        (
            "Matches a second",
            lambda players: f"{_peak(players):,.0f}",
            f"Each plays {MATCHES_EACH} matches a day against people, all rated and signed, over "
            f"WebSocket, and the peak is {PEAK_OVER_MEAN} times the mean",
        ),
        (
            "Players connected",
            lambda players: f"{round(_connected(players), -2):,.0f}",
            f"A match lasts {MATCH_MINUTES} minutes",
        ),
        (
            "Nodes",
            cores(node_ms),
            f"{node_ms:.1f} ms a match with its seats on different nodes, and each core half used",
        ),
        (
            "Their memory",
            lambda players: f"{_connected(players) * player_bytes / 1e9:,.1f} GB",
            "In proportion to the crowd's",
        ),
        (
            "What they push",
            lambda players: f"{_peak(players) * pushed * 8 / 1e6:,.0f} Mbit/s",
            f"{pushed / 1000:.1f} kB a match. A move over HTTP is answered with the match too.",
        ),
        (
            "PostgreSQL, on one machine",
            cores(database_ms),
            f"{database_ms:.1f} ms a match, and each core half used",
        ),
        ("Its disk", disk(local), f"{local / 1000:.1f} kB a match, without the accounts"),
        (
            "Finished history",
            disk(movable),
            f"{movable / 1000:.1f} kB a match, on that disk too unless Citus distributes it",
        ),
    ]
    return [[what, *map(amount, PLAYERS.values()), why] for what, amount, why in rows]


def _a_day(players: int) -> float:
    return players * MATCHES_EACH / 2


def _peak(players: int) -> float:
    return _a_day(players) / 86_400 * PEAK_OVER_MEAN


def _connected(players: int) -> float:
    return 2 * _peak(players) * MATCH_MINUTES * 60


def _dearest_ms(measured: Figures, part: str) -> float:
    """A match on two nodes, and what rating and signing add to a match on one."""
    plain, split, signed = (
        median(measured[it], "cpu_ms_per_match", part) for it in ("ws", "two_nodes", "signed")
    )
    return split + max(0, signed - plain)
