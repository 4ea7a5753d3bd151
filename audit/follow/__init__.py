"""An audit that goes on, and the witness that it can be. `cli/audit_follow.py` runs both.

`follower` audits in rounds, and `findings` keeps what it has to say. `witness` cosigns on another
thread. They share a `journal`, and `conflicts`, which either may discover and which stop both.
"""
