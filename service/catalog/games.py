"""The installed games, as the API names and describes them.

A service may offer only some of them. Whatever begins something new, such as a join or a purchase,
needs a game on offer. Whatever reads or finishes something old needs only an installed one.
"""

from flipledger.client.documents import Rules, RulesVersion
from flipledger.engine.games import Game, installed_games
from flipledger.engine.terms import Rejected
from flipledger.service.runtime import Problem, not_found
from flipledger.service.settings import Settings


def game_at(game_id: str) -> Game:
    """The game that a path names, or a 404. One in a body goes to `find_game`, for a 422."""
    if game_id not in installed_games():
        raise not_found("game", game_id)
    return installed_games()[game_id]


def find_offered(settings: Settings, game_id: str) -> Game:
    """The game on offer that a request's body names, or a 422."""
    if game_id not in settings.offered_games():
        raise Rejected("unknown_game", _not_offered(settings, game_id))
    return installed_games()[game_id]


def offered_at(settings: Settings, game_id: str) -> Game:
    """The game on offer that a path names, or a 404."""
    if game_id not in settings.offered_games():
        raise Problem(404, "unknown_game", _not_offered(settings, game_id))
    return installed_games()[game_id]


def _not_offered(settings: Settings, game_id: str) -> str:
    return f"no game on offer is called {game_id!r}; try {', '.join(settings.offered_games())}"


def house_name(game_id: str, kind: str) -> str:
    if kind == "keeper":
        return "The Keeper"
    game = installed_games().get(game_id)
    return game.ai_name if game else Game.ai_name


def rules_page(game: Game, version: int) -> Rules:
    successors = [ruleset.published for ruleset in game.versions[1:]]
    versions = [
        RulesVersion(ruleset.version, ruleset.published, superseded)
        for ruleset, superseded in zip(game.versions, [*successors, None], strict=True)
    ]
    for each in versions:
        if each.version == version:
            text = game.wording(version)
            return Rules(version, each.published, each.superseded, game.id, text, versions)
    raise not_found("rules_version", str(version))
