"""As a node starts, it checks that its rules still produce the matches that are stored.

Released rules must never change, or old matches stop replaying and new ones fail every other
auditor. A mistake here is easy to make, so the newest matches of each version are replayed.
"""

import time

import structlog

from flipledger.engine.games import installed_games
from flipledger.events.archive import ArchiveUnavailable
from flipledger.events.database import Pool
from flipledger.service.matches.loader import Loader
from flipledger.service.runtime import log_errors

log = structlog.get_logger()

# For each rules version, replay up to MOST matches within TIME_S, but never fewer than FEWEST.
MOST, FEWEST, TIME_S = 100, 5, 0.25


async def check_rules(pool: Pool, loader: Loader) -> None:
    for game in installed_games().values():
        for rules in game.versions:
            # A quarantined or void match may have failed under the very rules that dealt it.
            sample = await pool.fetch(
                """SELECT id FROM matches
                   WHERE game = $1 AND rules_version = $2
                     AND NOT EXISTS (SELECT FROM receipts WHERE match_id = id AND status = 'void')
                     AND NOT EXISTS (SELECT FROM unsettled
                                     WHERE match_id = id AND status = 'quarantined')
                   ORDER BY opened_ms / 60000 DESC, id DESC LIMIT $3""",
                game.id,
                rules.version,
                MOST,
            )
            ends = time.monotonic() + TIME_S
            for number, (match_id,) in enumerate(sample, 1):
                # One unreadable match must not keep a node from starting.
                with log_errors("check_rules"):
                    try:
                        if not await loader.test_rules_on(match_id):
                            break
                    except ArchiveUnavailable:
                        # Each further try could wait as long as this one did.
                        log.warning("rules_check_cut_short", game=game.id, version=rules.version)
                        break
                if number >= FEWEST and time.monotonic() > ends:
                    break
