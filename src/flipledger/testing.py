"""For the tests of a game in a package of its own."""

import hashlib

import msgspec

from flipledger.engine.games import Game
from flipledger.engine.kit import GameKit
from flipledger.engine.simulation import Playthrough

__all__ = ["GameKit", "digest_of"]


def digest_of(game: Game, version: int) -> str:
    """A hash of sixty seeded matches: their events, moves and results.

    Pin it for each released version. The kit compares a version only with itself, so it would pass
    an edit that breaks old logs.
    """
    rules, logs = game.version(version)(game.shipped_cards()), []
    for seed in range(20):
        for rival in ("human", "ai", "keeper"):
            match = Playthrough(game.id, rules, str(seed), rival).finish()
            logs.append((match.runner.opening, match.history, match.runner.result))
    return hashlib.sha256(msgspec.json.encode(logs, order="sorted")).hexdigest()[:16]
