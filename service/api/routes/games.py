"""Games, their rules pages, and their cards."""

import msgspec

from flipledger.client.documents import GameSummary, Rules
from flipledger.client.shapes import GameCards
from flipledger.engine.games import installed_games
from flipledger.service.api.access import Access
from flipledger.service.api.routing import Routes
from flipledger.service.catalog import CardSets, game_at, rules_page
from flipledger.service.runtime import Id, Limit, Page, not_found
from flipledger.service.settings import Settings

routes = Routes("Games")


class Games(msgspec.Struct):
    """`not_offered` has the ids of the other installed games. Nobody can join one, but its old
    matches, cards and boards are still served."""

    games: list[GameSummary]
    next_cursor: str | None
    not_offered: list[str]


class GamesPage(Page[str], frozen=True, kw_only=True):
    limit: Limit = 1000

    def __post_init__(self) -> None:
        if self.cursor is not None and self.cursor not in installed_games():
            raise ValueError("the cursor is no game's id")


class CardsQuery(msgspec.Struct):
    set: Id | None = None


@routes.get("/v1/games", Access.PUBLIC)
async def list_games(settings: Settings, query: GamesPage) -> Games:
    """List the games that this service offers."""
    offered = settings.offered_games()
    games = [game_at(game_id) for game_id in sorted(offered) if game_id > (query.cursor or "")]
    found = [GameSummary(game.id, game.current.version) for game in games]
    others = [game_id for game_id in installed_games() if game_id not in offered]
    return Games(*query.cut(found, lambda game: game.id), others)


@routes.get("/v1/games/{game}/rules", Access.PUBLIC)
async def get_rules(game: Id) -> Rules:
    """Get the rules that new matches are played under."""
    return rules_page(game_at(game), game_at(game).current.version)


@routes.get("/v1/games/{game}/rules/{version}", Access.PUBLIC)
async def get_rules_version(game: Id, version: int) -> Rules:
    """Get any version of the rules, current or superseded."""
    return rules_page(game_at(game), version)


@routes.get("/v1/games/{game}/cards", Access.PUBLIC)
async def get_cards(card_sets: CardSets, game: Id, query: CardsQuery) -> GameCards:
    """Get the current card set or, with `set`, the one that a match was dealt from."""
    found = game_at(game)
    set_id = query.set or card_sets.current(found).id
    cards = await card_sets.find(found.id, set_id)
    if cards is None:
        raise not_found("card_set", set_id)
    return {"set": cards.id, **msgspec.json.decode(cards.body)}
