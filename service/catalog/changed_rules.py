"""The rules versions that this node has found to disagree with stored matches."""

from dataclasses import dataclass

import structlog
from prometheus_client import Gauge

from flipledger.audit.faults import Fault
from flipledger.audit.leaves import OperatorLeaf
from flipledger.events.database import Pool
from flipledger.events.store import Header
from flipledger.service.log import add_leaf
from flipledger.service.runtime import Clock, Problem, try_again

log = structlog.get_logger()


@dataclass(eq=False)
class ChangedRules:
    _pool: Pool
    _clock: Clock
    _gauge: Gauge

    def __post_init__(self) -> None:
        # By game: the newest match that each changed version disagrees with.
        self._evidence: dict[str, dict[int, str]] = {}
        self._accepted: dict[str, str] = {}

    def add(self, match: Header, fault: Fault) -> bool:
        """Stop the game, unless an operator has accepted that this match may not replay."""
        if match.id <= self._accepted.get(match.game, ""):
            return False
        versions = self._evidence.setdefault(match.game, {})
        if match.rules_version not in versions:
            self._gauge.labels(match.game).set(1)
            log.error(
                "rules_changed",
                game=match.game,
                rules_version=match.rules_version,
                match_id=match.id,
                where=fault.where,
                advice="these rules no longer replay a match whose chain is intact, so the game "
                "is not dealt; undo the edit, and release it as a new rules version",
            )
        versions[match.rules_version] = max(match.id, versions.get(match.rules_version, ""))
        return True

    def refusal(self, game: str, version: int | None = None) -> Problem | None:
        """Why the game may not be dealt or, given a version, why its matches must wait."""
        changed = self._evidence.get(game)
        if not changed or (version is not None and version not in changed):
            return None
        detail = f"{game} is stopped: its rules version {min(changed)} was changed after release"
        return try_again("rules_changed", detail)

    async def accept(self, game: str) -> None:
        """Let the game be dealt again, though the matches so far may no longer replay."""
        async with self._pool.transaction() as db:
            await db.execute(
                """INSERT INTO accepted_rules
                   SELECT game, id FROM matches WHERE game = $1 ORDER BY id DESC LIMIT 1
                   ON CONFLICT (game) DO UPDATE SET last_match = excluded.last_match""",
                game,
            )
            await add_leaf(db, OperatorLeaf(self._clock(), "accept_rules", game))
        await self.refresh()

    async def refresh(self) -> None:
        for game, last_match in await self._pool.fetch("SELECT * FROM accepted_rules"):
            self._accepted[game], versions = last_match, self._evidence.get(game, {})
            self._evidence[game] = {it: seen for it, seen in versions.items() if seen > last_match}
            self._gauge.labels(game).set(bool(self._evidence[game]))
