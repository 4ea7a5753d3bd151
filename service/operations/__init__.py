"""Actions that span features: void, recover, rebuild, moderate, publish and erase."""

from flipledger.service.operations.belongings import BelongingsPage
from flipledger.service.operations.erasure import erase
from flipledger.service.operations.export import Export, export_player
from flipledger.service.operations.moderation import Moderation
from flipledger.service.operations.player_records import (
    copies_of,
    ledger_of,
    matches_of,
    payments_of,
    record_of,
)
from flipledger.service.operations.publishing import Publication, Publishing
from flipledger.service.operations.rebuild import rebuild_projections
from flipledger.service.operations.recovery import Recovered, Recovery
from flipledger.service.operations.signups import Signups
from flipledger.service.operations.stuck_matches import Inspection, Voids, inspection_of

__all__ = [
    "BelongingsPage", "Export", "Inspection", "Moderation", "Publication", "Publishing",
    "Recovered", "Recovery", "Signups", "Voids", "copies_of", "erase", "export_player",
    "inspection_of", "ledger_of", "matches_of", "payments_of", "rebuild_projections", "record_of",
]  # fmt: skip
