"""`flipledger audit`. `command` reads the flags, and chooses among four kinds of audit.

`files` verifies bundles offline, and `comparison` checks that a live log still contains them.
`service` audits a whole service once, and `follow` goes on auditing it.
"""

from flipledger.cli.audit.command import audit

__all__ = ["audit"]
