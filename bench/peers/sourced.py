"""Plays battler on `eventsourcing`, which has no network layer and so is its own load generator.

It prints what the generator does. The database is the one that the PG* variables name.
"""

import json
import os
import random
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import UUID

import msgspec
from eventsourcing.application import Application

from bench.no_network import SLOTS, Window, choose, flags
from bench.peers.battler import SET, Match

THREADS = 8


class Matches(Application):
    def deal(self) -> tuple[UUID, list[dict]]:
        match = Match([random.sample(SET["starter_deck"], len(SLOTS)) for _ in range(2)])
        return match.id, self._commit(match)

    def act(self, match_id: UUID, seat: int, action: dict) -> list[dict]:
        match = self.repository.get(match_id)
        match.act(seat, action)
        return self._commit(match)

    def _commit(self, match: Match) -> list[dict]:
        self.save(match)
        views = [match.view(seat) for seat in range(2)]
        for view in views:
            msgspec.json.encode(view)  # As a server must, to send it.
        return views


def play(app: Matches, tables: int, window: Window) -> None:
    """One thread's tables, a command at each in turn."""
    in_flight = [app.deal() for _ in range(tables)]
    while not window.is_over():
        match_id, views = in_flight.pop(0)
        seat = 0 if views[0]["prompt"] else 1
        action, sent_s = choose(views[seat]["prompt"], views[seat]["swaps"]), time.perf_counter()
        views = app.act(match_id, seat, action)
        window.count(sent_s, bool(views[0]["ending"]))
        in_flight.append(app.deal() if views[0]["ending"] else (match_id, views))


def measure(tables: int, warmup_s: float, seconds: float) -> dict:
    settings = {
        "PERSISTENCE_MODULE": "eventsourcing.postgres",
        "AGGREGATE_CACHE_MAXSIZE": "10000",
        "AGGREGATE_CACHE_FASTFORWARD": "n",
        "DEEPCOPY_FROM_AGGREGATE_CACHE": "n",
        "POSTGRES_ENABLE_DB_FUNCTIONS": "y",
        "POSTGRES_POOL_SIZE": str(THREADS),
        "POSTGRES_DBNAME": os.environ["PGDATABASE"],
        "POSTGRES_PASSWORD": "unused",
    } | {f"POSTGRES_{name}": os.environ[f"PG{name}"] for name in ("HOST", "PORT", "USER")}
    shares = [len(range(thread, tables, THREADS)) for thread in range(min(THREADS, tables))]
    with Matches(settings) as app, ThreadPoolExecutor(THREADS) as threads:
        window = Window(warmup_s, seconds)
        jobs = [threads.submit(play, app, share, window) for share in shares]
        time.sleep(warmup_s)
        with window.measuring():
            for job in jobs:
                job.result()
    return window.figures()


def check(file: Path) -> dict:
    """Each of these matches was played on flipledger, and must end here as it did there."""
    played = json.loads(file.read_text())
    for each in played:
        match = Match(each["slots"])
        for seat, action in each["moves"]:
            match.act(seat, action)
        right = [sum(flip["right"][seat] for flip in match.flips) for seat in range(2)]
        ending = {"reason": match.ending, "captures": match.captures, "calls_right": right}
        if ending != each["ending"]:
            raise SystemExit(f"{each} ended as {ending}")
    return {"checked": len(played)}


if __name__ == "__main__":
    parser = flags(__doc__)
    parser.add_argument("--check", type=Path)
    given = parser.parse_args()
    if given.check:
        print(json.dumps(check(given.check)))
    else:
        print(json.dumps(measure(given.tables, given.warmup, given.seconds)))
