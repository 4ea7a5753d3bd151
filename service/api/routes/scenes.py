"""Any game in words: what the web app and the terminal draw for a game that they do not know."""

import msgspec

from flipledger.client.documents import GameSetup, Scene
from flipledger.engine.option_fields import option_fields
from flipledger.service.api.access import Access, Priority
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.catalog import game_at
from flipledger.service.matches import Matches, PartialAction, Seq, read_partial
from flipledger.service.runtime import Id, Limit, in_turns

routes = Routes("Scenes")


class SceneQuery(msgspec.Struct):
    after: Seq = 0
    partial: PartialAction = "{}"


class ScenesQuery(msgspec.Struct):
    cursor: Seq = 0
    limit: Limit = 100


class Scenes(msgspec.Struct):
    scenes: list[Scene]
    next_cursor: str | None


@routes.get("/v1/games/{game}/setup", Access.PUBLIC)
async def get_setup(game: Id) -> GameSetup:
    """Get the options that a form can offer, and whether the game can be played from its scenes."""
    rules = game_at(game).current
    return GameSetup(option_fields(rules), rules.lists_actions() or rules.action_type is None)


@routes.get("/v1/matches/{match_id}/scene", Access.ANYONE, priority=Priority.PLAY)
async def get_scene(
    request: RequestContext, matches: Matches, match_id: Id, query: SceneQuery
) -> Scene:
    """Get a match in words, as you may see it, with the events past record `after`.

    It starts no clock, and brings nobody back who is away, so a page may ask at every change.
    """
    partial = read_partial(query.partial)
    view = await matches.read(match_id, request.caller.player, starts_clock=False)
    return await in_turns(view.scene(query.after, partial))


@routes.get("/v1/matches/{match_id}/scenes", Access.ANYONE)
async def list_scenes(
    request: RequestContext, matches: Matches, match_id: Id, query: ScenesQuery
) -> Scenes:
    """List a finished match's scenes, one after each record, with that record's events."""
    view = await matches.read_finished(match_id, request.caller.player)
    last = view.match.replay.seq
    scenes = await in_turns(view.scenes(query.cursor, query.limit))
    return Scenes(scenes, str(scenes[-1].seq) if scenes and scenes[-1].seq < last else None)
