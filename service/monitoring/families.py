"""The whole service's figures, as Prometheus's metric families."""

from collections.abc import Iterable, Iterator, Sequence
from math import log

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from flipledger.service.monitoring import totals
from flipledger.service.monitoring.aggregation import Totals
from flipledger.service.monitoring.monitors import MonitorReading
from flipledger.service.monitoring.status import ServiceStatus

_WINDOW = "game", "monitor", "window"
# The help text and then the labels of each gauge that is read from the database.
_GAUGES: dict[str, tuple[str, ...]] = {
    "database_up": ("Whether this scrape could read the database",),
    "queue_players": ("Players in the queue", "game"),
    "queue_longest_wait_seconds": ("How long the first in the queue has waited", "game"),
    "unsettled_matches": ("Matches that are neither settled nor void", "status"),
    "oldest_unsettled_age_seconds": (
        "Time since the oldest was dealt or, if play is over, since it ended",
        "status",
    ),
    "checkpoint_age_seconds": ("Time since the log grew",),
    "unsequenced_leaves": ("Leaves not yet under a checkpoint",),
    "witness_age_seconds": ("Time since a witness last cosigned, or was first asked", "witness"),
    "witness_disagrees": ("Whether a witness says that the log has forked or shrunk", "witness"),
    "unarchived_leaves": ("Leaves of the log that archiving has yet to reach",),
    "oldest_unarchived_age_seconds": ("How long the first of those has been in the log",),
    "census_backlog": ("Observations not yet counted",),
    "oldest_undelivered_age_seconds": ("How long a webhook's message has waited",),
    "copies": ("Copies of cards, at the last ledger check", "game", "holder"),
    "copies_unaccounted": ("Copies that are not where the ledger puts them", "game"),
    "copies_checked_timestamp_seconds": ("When the last ledger check finished, or 0",),
    "tournaments": ("Tournaments that have not ended", "status"),
    "tournament_entrants": ("Players who have entered those", "status"),
    "pairings_waiting": ("Undecided pairings, by what they wait for", "awaited"),
    "competitions_stalled": ("Seasons and tournaments that are due to move on", "kind"),
    "prizes_unpaid": ("Prizes that have been won, and not yet paid",),
    "fairness_samples": ("Draws that a monitor has counted", *_WINDOW),
    "fairness_log_e_value": ("Natural logarithm of the evidence against the odds", *_WINDOW),
    "fairness_log_threshold": ("The log e-value that raises an alarm", *_WINDOW),
    "fairness_alarm": ("Whether a monitor has an unacknowledged alarm", "game", "monitor"),
}

# A gauge's name, a value, and that value's labels.
Point = tuple[str, float, *tuple[str, ...]]


def gauges(*points: Point) -> Iterable[Metric]:
    families = {
        name: GaugeMetricFamily(f"flipledger_{name}", about, labels=labels)
        for name, (about, *labels) in _GAUGES.items()
    }
    for name, value, *labels in points:
        families[name].add_metric(labels, value)
    return families.values()


def of_status(status: ServiceStatus) -> Iterator[Point]:
    for game, queue in status.queues.items():
        yield "queue_players", queue.count, game
        yield "queue_longest_wait_seconds", queue.oldest_age_ms / 1000, game
    for name, backlog in status.unsettled.items():
        yield "unsettled_matches", backlog.count, name
        yield "oldest_unsettled_age_seconds", backlog.oldest_age_ms / 1000, name
    if status.checkpoint_age_ms is not None:
        yield "checkpoint_age_seconds", status.checkpoint_age_ms / 1000
    yield "unsequenced_leaves", status.unsequenced_leaves
    for witness in status.witnesses:
        yield "witness_age_seconds", witness.age_ms / 1000, witness.name
        yield "witness_disagrees", witness.problem == "disagrees", witness.name
    yield "unarchived_leaves", status.unarchived_leaves.count
    yield "oldest_unarchived_age_seconds", status.unarchived_leaves.oldest_age_ms / 1000
    yield "census_backlog", status.census_backlog
    yield "oldest_undelivered_age_seconds", status.oldest_undelivered_age_ms / 1000
    for game, stock in status.copies.items():
        yield "copies", stock.with_players, game, "player"
        yield "copies", stock.with_house, game, "house"
        yield "copies_unaccounted", stock.unaccounted, game
    yield "copies_checked_timestamp_seconds", (status.copies_checked_ms or 0) / 1000
    competitions = status.competitions
    for stage, count in competitions.tournaments.items():
        yield "tournaments", count, stage
        yield "tournament_entrants", competitions.entrants[stage], stage
    for awaited, count in competitions.pairings.items():
        yield "pairings_waiting", count, awaited
    yield "competitions_stalled", competitions.stalled_tournaments, "tournament"
    yield "competitions_stalled", competitions.stalled_seasons, "season"
    yield "prizes_unpaid", competitions.unpaid_prizes


def of_totals(counted: Totals) -> Iterator[Metric]:
    for name, total in totals.declared().items():
        family = CounterMetricFamily(
            f"flipledger_{name}", total.about, labels=["game", *total.labels]
        )
        for labels, value in counted[name].items():
            family.add_metric(labels, value)
        yield family


def of_monitors(readings: Sequence[MonitorReading]) -> Iterator[Point]:
    for each in readings:
        labels = each.game, each.name, "epoch" if each.epoch else "all"
        yield "fairness_samples", each.samples, *labels
        yield "fairness_log_e_value", each.log_e_value, *labels
        yield "fairness_log_threshold", log(each.threshold), *labels
        if not each.epoch:
            yield "fairness_alarm", each.alarm, each.game, each.name
