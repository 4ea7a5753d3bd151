"""Watching the service: its metrics, and the evidence that its chance is fair."""

from flipledger.service.monitoring.aggregation import count_observations
from flipledger.service.monitoring.alarms import Alarm, Alarms
from flipledger.service.monitoring.fairness import Fairness, read_fairness
from flipledger.service.monitoring.flows import FlowQuery, FlowReview, one_way_flows, review_flow
from flipledger.service.monitoring.ledger_check import check_a_slice
from flipledger.service.monitoring.monitors import declare_monitors
from flipledger.service.monitoring.scrape import Scrapes
from flipledger.service.monitoring.status import ServiceStatus, service_status
from flipledger.service.monitoring.worker_metrics import WorkerMetrics

__all__ = [
    "Alarm", "Alarms", "Fairness", "FlowQuery", "FlowReview", "Scrapes", "ServiceStatus",
    "WorkerMetrics", "check_a_slice", "count_observations", "declare_monitors", "one_way_flows",
    "read_fairness", "review_flow", "service_status",
]  # fmt: skip
