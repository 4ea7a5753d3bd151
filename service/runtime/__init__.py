"""What every feature stands on: time, ids, errors, logs, metrics, jobs and notifications."""

from flipledger.events.commits import announce
from flipledger.service.runtime.clock import Clock, HostClocks, TimeMs, utc_day
from flipledger.service.runtime.errors import (
    Problem,
    ProblemDocument,
    explain,
    not_found,
    try_again,
)
from flipledger.service.runtime.ids import Id, id_pattern, new_id
from flipledger.service.runtime.jobs import every, log_errors, work_through
from flipledger.service.runtime.logs import LogContext, configure_logs, kind_of
from flipledger.service.runtime.metrics import Metrics
from flipledger.service.runtime.notifications import AUDITS, Hub, push_on_news
from flipledger.service.runtime.paging import (
    MAX_CURSOR,
    NEWEST,
    CopyCursor,
    Limit,
    MatchCursor,
    Page,
    Wait,
    matching,
)
from flipledger.service.runtime.tasks import Coalesced, Locks, in_turns, wait_for_event

__all__ = [
    "AUDITS",
    "MAX_CURSOR",
    "NEWEST",
    "Clock",
    "Coalesced",
    "CopyCursor",
    "HostClocks",
    "Hub",
    "Id",
    "Limit",
    "Locks",
    "LogContext",
    "MatchCursor",
    "Metrics",
    "Page",
    "Problem",
    "ProblemDocument",
    "TimeMs",
    "Wait",
    "announce",

    "configure_logs",
    "every",
    "explain",
    "id_pattern",
    "in_turns",
    "kind_of",
    "log_errors",
    "matching",
    "new_id",
    "not_found",
    "push_on_news",
    "try_again",
    "utc_day",
    "wait_for_event",
    "work_through",
]  # fmt: skip
