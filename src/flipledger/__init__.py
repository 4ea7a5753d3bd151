"""A match service for hidden-information card games, on an append-only log.

What the docs show is public, and is exported by `client`, `client.documents`, `audit`, `engine`,
`bots`, `rl`, `testing` and each game's package. All else may change in any release.
"""
