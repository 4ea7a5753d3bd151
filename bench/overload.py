"""More matches arrive than a node can finish, from players who try again when they are refused."""

import json
import math

from bench.players import make_players
from bench.processes import Failed
from bench.rig import Rig
from bench.rounds import Figures, load
from flipledger.service.accounts.tokens import issue_token

# Long enough for the node to fill up, and for the matches that it took then to end.
MAX_WARMUP_S = 6
# There are fewer tables than matches on offer, so some matches must end in time to free theirs.
TABLES_A_MATCH = 0.9
BACKLOG_S = 3
_BACKLOG = """SELECT log.size - done.size,
                     (SELECT count(*) FROM unsettled WHERE status = 'quarantined')
              FROM log, archive_progress AS done"""


async def play(rig: Rig, rate: float) -> Figures:
    warmup_s, seconds = min(rig.plan.warmup_s, MAX_WARMUP_S), 2 * rig.plan.round_s
    tables = rig.plan.tables + math.ceil(rate * (warmup_s + seconds) * TABLES_A_MATCH)
    file = rig.folder / "tokens.json"
    async with rig.database() as database, rig.node(database) as node:
        async with rig.connection(database) as db, db.transaction():
            players = await make_players(db, "battler", 2 * tables)
            tokens = [await issue_token(db, player, keep_others=True) for player in players]
        file.write_text(json.dumps(tokens))
        timing = {"tables": tables, "warmup": warmup_s, "seconds": seconds}
        figures = await load(rig, "ws", node, rate=rate, retries=True, tokens=file, **timing)
        # By SQL, since an overloaded node refuses /v1/status.
        async with rig.connection(database) as db:
            (unarchived, quarantined), *_ = await db.fetch(_BACKLOG)
    # A match has two leaves.
    if quarantined or unarchived > 2 * BACKLOG_S * figures["matches_per_s"]:
        raise Failed(f"{unarchived} leaves are unarchived, and {quarantined} matches quarantined")
    if figures["turned_away"]:
        raise Failed(f"so few matches ended that {figures['turned_away']} found no free players")
    return figures
