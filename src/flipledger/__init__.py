"""A match service for hidden-information card games, on an append-only log.

Public are the names in the `__all__` of `client`, `client.documents`, `audit`, `engine`, `testing`
and each game's package. All else may change in any release.
"""
