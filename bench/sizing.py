"""What a million daily players would need, worked out from one run's figures."""

import math

from bench.rounds import Figures
from bench.targets import median

PLAYERS = 1_000_000
MATCHES_EACH = 10
PEAK_OVER_MEAN = 3
MATCH_MINUTES = 3
# Of a core, so that a burst does not queue.
LOAD = 0.5

NEEDS = {"ws", "workers", "stored", "crowd"}


def estimate(measured: Figures) -> list[list[str]]:
    """Rows of what is needed, how much, and how that follows."""
    a_day = PLAYERS * MATCHES_EACH // 2
    peak = a_day / 86_400 * PEAK_OVER_MEAN
    connected = 2 * peak * MATCH_MINUTES * 60
    node_ms, database_ms = (_split_ms(measured, part) for part in ("server", "postgres"))
    crowd, stored = measured["crowd"], measured["stored"]
    return [
        [
            "Load",
            f"{peak:.0f} matches a second, and {round(connected, -3):,.0f} players connected",
            f"Each plays {MATCHES_EACH} matches of {MATCH_MINUTES} minutes a day against people, "
            f"over WebSocket, and the peak is {PEAK_OVER_MEAN} times the mean",
        ],
        [
            "Nodes",
            f"{math.ceil(peak * node_ms / 1000 / LOAD)} cores",
            f"{node_ms:.1f} ms a match with its seats on different nodes, at half load",
        ],
        [
            "Their memory",
            f"{connected * crowd['peak_rss_bytes'] / crowd['players'] / 1e9:.1f} GB",
            "In proportion to the crowd's",
        ],
        [
            "PostgreSQL",
            f"{math.ceil(peak * database_ms / 1000 / LOAD)} cores",
            f"{database_ms:.1f} ms a match, at half load",
        ],
        [
            "Its disk",
            f"{a_day * stored['bytes_per_match'] / 1e9:.0f} GB a day",
            f"{a_day:,} matches, none ever deleted",
        ],
    ]


def _split_ms(measured: Figures, part: str) -> float:
    """Two workers split half of the matches between them, and many would split nearly all."""
    one, two = (median(measured[it], "cpu_ms_per_match", part) for it in ("ws", "workers"))
    return two + max(0, two - one)
