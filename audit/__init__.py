"""Everything that an outsider can verify. It uses no database and no network.

The files here verify one match or draw, from `replay` up to `bundles`. `whole` audits a whole
service, and `follow` does so continuously. `tlog` has the formats of the transparency log, and `js`
is an independent verifier of bundles.

The names below are public. They verify a bundle offline.
"""

from flipledger.audit.bundle_files import read_bundle
from flipledger.audit.bundles import verify
from flipledger.audit.draws import Draw
from flipledger.audit.faults import Fault, RulesMissing
from flipledger.audit.receipts import Receipt
from flipledger.audit.tlog.notes import Verifier
from flipledger.audit.voids import VoidReceipt
from flipledger.events.strict_json import Unreadable

__all__ = [
    "Draw", "Fault", "Receipt", "RulesMissing", "Unreadable", "Verifier", "VoidReceipt",
    "read_bundle", "verify",
]  # fmt: skip
