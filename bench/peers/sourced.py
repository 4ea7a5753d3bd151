"""Plays battler on `eventsourcing`, which has no network layer and so is its own load generator.

It prints what the generator does. The database is the one that the PG* variables name.
"""

import argparse
import json
import os
import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import UUID

import msgspec
from eventsourcing.application import Application

from bench.peers.battler import FATES, LINE, SET, SLOTS, Match, plays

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


def choose(view: dict) -> dict:
    if view["prompt"] == "switch":
        pairs = zip(random.sample(SLOTS[:LINE], 3), random.sample(SLOTS[LINE:], 3), strict=True)
        return {"type": "switch", "swaps": [list(pair) for pair in pairs][: random.randrange(4)]}
    if view["prompt"] == "arrange":
        order = sorted(random.sample(SLOTS, 10), key=lambda slot: not plays(slot, view["swaps"]))
        return {"type": "arrange", "line": order[:LINE], "bench": order[LINE:]}
    return {"type": "call", "mine": random.choice(FATES), "theirs": random.choice(FATES)}


def play(app: Matches, tables: int, from_s: float, until_s: float) -> tuple[list[float], int]:
    """One thread's tables, a command at each in turn: each command's ms, and the matches ended."""
    in_flight = [app.deal() for _ in range(tables)]
    commands_ms, ended = [], 0
    while time.perf_counter() < until_s:
        match_id, views = in_flight.pop(0)
        seat = 0 if views[0]["prompt"] else 1
        action, sent_s = choose(views[seat]), time.perf_counter()
        views = app.act(match_id, seat, action)
        if sent_s >= from_s:
            commands_ms.append((time.perf_counter() - sent_s) * 1000)
            ended += bool(views[0]["ending"])
        in_flight.append(app.deal() if views[0]["ending"] else (match_id, views))
    return commands_ms, ended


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
        from_s = time.perf_counter() + warmup_s
        jobs = [threads.submit(play, app, share, from_s, from_s + seconds) for share in shares]
        time.sleep(warmup_s)
        print(json.dumps({"phase": "measuring"}), flush=True)
        began_cpu_s = time.process_time()
        done = [job.result() for job in jobs]
        cpu_s = time.process_time() - began_cpu_s
        print(json.dumps({"phase": "draining"}), flush=True)
        time.sleep(1)  # PostgreSQL's CPU time is being read, and a backend that ends is missed.
    commands_ms = [each for timed, _ in done for each in timed]
    matches, centiles = sum(ended for _, ended in done), statistics.quantiles(commands_ms, n=100)
    return {
        "matches": matches,
        "matches_per_s": matches / seconds,
        "commands_per_s": len(commands_ms) / seconds,
        "command_ms": {"p50": centiles[49], "p99": centiles[98], "max": max(commands_ms)},
        "window_s": seconds,
        "generator_cpu_s": cpu_s,
    }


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", type=Path)
    parser.add_argument("--tables", type=int, default=64)
    parser.add_argument("--warmup", type=float, default=2)
    parser.add_argument("--seconds", type=float, default=10)
    given = parser.parse_args()
    if given.check:
        print(json.dumps(check(given.check)))
    else:
        print(json.dumps(measure(given.tables, given.warmup, given.seconds)))
