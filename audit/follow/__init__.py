"""Continuous auditing of a service, and a witness for its log. `cli/audit/follow.py` runs both.

`follower` audits in rounds, and `findings` keeps its results. `witness` cosigns on another thread.
They share a `journal`. Either of them may discover one of the `conflicts`, which stops both.
"""
