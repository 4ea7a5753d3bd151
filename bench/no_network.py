"""What the two systems that play in their caller's process share: moves, flags and figures."""

import argparse
import gc
import json
import random
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

SLOTS, LINE = range(10), 7
FATES = "stands", "falls"


def plays(slot: int, swaps: Sequence[Sequence[int]]) -> bool:
    return (slot < LINE) != any(slot in swap for swap in swaps)


def choose(prompt: str, swaps: Sequence[Sequence[int]]) -> dict:
    """A legal move at random, for a seat that has made these swaps."""
    if prompt == "switch":
        pairs = zip(random.sample(SLOTS[:LINE], 3), random.sample(SLOTS[LINE:], 3), strict=True)
        return {"type": "switch", "swaps": [list(pair) for pair in pairs][: random.randrange(4)]}
    if prompt == "arrange":
        order = sorted(random.sample(SLOTS, 10), key=lambda slot: not plays(slot, swaps))
        return {"type": "arrange", "line": order[:LINE], "bench": order[LINE:]}
    return {"type": "call", "mine": random.choice(FATES), "theirs": random.choice(FATES)}


def flags(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--tables", type=int, default=64)
    parser.add_argument("--warmup", type=float, default=2)
    parser.add_argument("--seconds", type=float, default=10)
    return parser


class Window:
    """The measured part of a run, after the warm-up. It prints what the generator does."""

    def __init__(self, warmup_s: float, seconds: float) -> None:
        # As a node has it, so that neither side loses time to the collector's defaults.
        gc.freeze()
        gc.set_threshold(50_000, 4, 2)
        self._seconds = seconds
        self._from_s = time.perf_counter() + warmup_s
        self._commands: list[tuple[float, bool]] = []
        self._cpu_s = 0.0

    def is_over(self) -> bool:
        return time.perf_counter() >= self._from_s + self._seconds

    def count(self, sent_s: float, ended_match: bool) -> None:
        """Note a command that has just been answered."""
        if 0 <= (now_s := time.perf_counter()) - self._from_s < self._seconds:
            self._commands.append((1000 * (now_s - sent_s), ended_match))

    @contextmanager
    def measuring(self) -> Iterator[None]:
        print(json.dumps({"phase": "measuring"}), flush=True)
        began_s = time.process_time()
        yield
        self._cpu_s = time.process_time() - began_s
        print(json.dumps({"phase": "draining"}), flush=True)
        time.sleep(0.5)  # PostgreSQL's CPU time is being read, and a backend that ends is missed.

    def figures(self) -> dict:
        took_ms = [each for each, _ in self._commands]
        matches = sum(ended for _, ended in self._commands)
        centiles = statistics.quantiles(took_ms, n=100, method="inclusive")
        return {
            "matches": matches,
            "matches_per_s": matches / self._seconds,
            "commands_per_s": len(took_ms) / self._seconds,
            "command_ms": {"p50": centiles[49], "p99": centiles[98], "max": max(took_ms)},
            "window_s": self._seconds,
            "generator_cpu_s": self._cpu_s,
        }
