"""Asking every route at once."""

from flipledger.service.api.routes import ROUTES

# These name cards and hashes whatever is in play. The leaves have a test of their own.
_NOT_OF_MATCHES = ("/v1/games", "/openapi", "/v1/log", "/v1/audit/copies")
# Counts of background work, which runs at its own pace, and a random name.
_NOT_OF_MATCHES += ("/v1/status", "/v1/audit/tables", "/v1/names")


async def everything_shown_to(caller, match_id, player_id, challenge_id="none"):
    """The answer of every GET route that could speak of a match, past states included."""
    values = {"game": "battler", "version": 1, "player_id": player_id, "challenge_id": challenge_id}
    values["match_id"] = match_id
    paths = [
        route.path.format(**dict.fromkeys(route.path_types, "none") | values)
        for route in ROUTES
        if route.method == "GET" and not route.path.startswith(_NOT_OF_MATCHES)
    ]
    paths += [f"/v1/matches/{match_id}?at={seq}" for seq in range(1, 10)]
    return {path: (await caller.send("GET", path)).text for path in paths}
