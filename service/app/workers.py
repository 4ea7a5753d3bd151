"""`--workers N`: a node on each of several cores, behind one port."""

import multiprocessing
import signal
import socket
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from types import FrameType

import structlog

from flipledger.service.app.process import run_node
from flipledger.service.app.server import Running
from flipledger.service.monitoring import WorkerMetrics
from flipledger.service.settings import CannotStart, Settings

log = structlog.get_logger()

RESTART_AFTER_S = 1


def run_workers(
    settings: Settings, database_url: str, on_ready: Callable[[str, str], None]
) -> None:
    """Keep them all running until a signal comes, and then let each finish its requests."""
    settings = replace(settings, port=free_port(settings.host, settings.port))
    if settings.metrics_port is not None:
        host = settings.metrics_host or settings.host
        settings = replace(settings, metrics_port=free_port(host, settings.metrics_port))
    workers: dict[int, BaseProcess] = {}
    signal.signal(signal.SIGINT, _stop)
    signal.signal(signal.SIGTERM, _stop)
    with tempfile.TemporaryDirectory(prefix="flipledger-", dir="/tmp") as folder:

        def start(number: int) -> tuple[str, str]:
            worker_metrics = WorkerMetrics(Path(folder), number, settings.workers)
            return _start(workers, settings, database_url, worker_metrics)

        try:
            # One after another, so that the first makes the signing key and the tables.
            urls = [start(number) for number in range(settings.workers)]
            on_ready(*urls[0])
            while True:
                wait([worker.sentinel for worker in workers.values()])
                time.sleep(RESTART_AFTER_S)
                for number in [number for number, it in workers.items() if not it.is_alive()]:
                    log.error("worker_ended", worker=number, code=workers[number].exitcode)
                    try:
                        start(number)
                    except CannotStart as error:
                        log.error("worker_not_started", worker=number, reason=str(error))
        except _Stopped:
            log.info("stopping")
        finally:
            for worker in workers.values():
                worker.terminate()
            for worker in workers.values():
                worker.join()


class _Stopped(BaseException):
    pass


def _stop(_number: int, _frame: FrameType | None) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    raise _Stopped


def free_port(host: str, port: int) -> int:
    """Check that a port is free, which workers that share it cannot. For 0, choose one."""
    try:
        family = socket.getaddrinfo(host or None, port, flags=socket.AI_PASSIVE)[0][0]
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        raise CannotStart(f"cannot listen on {host}:{port}; try another port ({error})") from None


def _start(
    workers: dict[int, BaseProcess],
    settings: Settings,
    database_url: str,
    worker_metrics: WorkerMetrics,
) -> tuple[str, str]:
    spawning = multiprocessing.get_context("spawn")
    ours, theirs = spawning.Pipe(duplex=False)
    worker = spawning.Process(target=_work, args=(settings, database_url, worker_metrics, theirs))
    with ours:
        with theirs:
            worker.start()
            workers[worker_metrics.number] = worker
        try:
            answer: tuple[str, str] | CannotStart = ours.recv()
        except EOFError:
            answer = CannotStart(f"worker {worker_metrics.number} ended as it started")
    if isinstance(answer, CannotStart):
        raise answer
    return answer


def _work(
    settings: Settings, database_url: str, worker_metrics: WorkerMetrics, parent: Connection
) -> None:
    def on_ready(running: Running) -> None:
        parent.send((running.url, running.metrics_url))

    try:
        run_node(settings, database_url, on_ready, worker_metrics)
    except CannotStart as error:
        parent.send(error)
        sys.exit(2)
