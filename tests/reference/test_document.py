"""The document by itself: its names, its examples, and games that it has never met."""

import re
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import msgspec
import pytest
from jsonschema_rs import Draft202012Validator, ValidationError
from openapi_spec_validator import validate

from flipledger.engine.games import Game, installed_games
from flipledger.engine.simulation import Playthrough
from flipledger.service.api.access import Access
from flipledger.service.api.reference.document import describe
from flipledger.service.api.routes import ROUTES
from flipledger.service.api.routing import Routes
from flipledger.service.matches.views import show_event
from tests.support.reference import Reference

GAMES = list(installed_games().values())


@pytest.fixture(scope="module")
def reference():
    return Reference(describe(ROUTES, GAMES))


@pytest.fixture
def magpie(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples/magpie/src")
    return import_module("magpie").GAME


def check_random_play(reference, game):
    name = game.id.title()
    for version in game.versions:
        for number, rival in enumerate(["human", "ai", "keeper"] * 2):
            played = Playthrough(game.id, version(game.shipped_cards()), f"seed/{number}", rival)
            runner = played.runner
            reference.check(f"{name}Options", runner.start.options)
            reference.check(f"{name}Entry", runner.start.seats[0].entry)
            for move, _ in played.moves():
                for viewer in (0, None):
                    reference.check(f"{name}View", runner.view(viewer))
                if hasattr(move, "action"):
                    reference.check(f"{name}Action", move.action)
            reference.check(f"{name}View", runner.view(0))
            for event in runner.opening + [it for *_, some in played.history for it in some]:
                for viewer in (event.seat, None):
                    reference.check(f"{name}Event", show_event(event, viewer, 1, 0, 0))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_random_play_fits_the_games_schemas(reference, game):
    check_random_play(reference, game)


def test_a_plug_in_is_described_as_our_own_games_are(magpie):
    reference = Reference(describe(ROUTES, [*GAMES, magpie]))
    check_random_play(reference, magpie)
    for union in ("Join", "Match", "CardSet"):
        mapping = reference.schemas[union]["discriminator"]["mapping"]
        assert mapping["magpie"].endswith(f"/Magpie{union}")
    assert "card_not_held" in reference.schemas["ErrorCode"]["enum"]
    assert reference.schemas["MagpiePlayAction"]["examples"]


def test_each_part_of_a_game_is_found_by_its_id_whatever_its_schema_is_called(magpie):
    # Both ids are `MyGame` in a schema's name, so one game's names get a number.
    twins = [Game(name, "magpie", magpie.versions) for name in ("my-game", "my_game")]
    games = describe(ROUTES, [*twins, installed_games()["trio"]])["x-games"]
    views = [games[twin.id]["View"]["$ref"].rpartition("/")[2] for twin in twins]
    assert views == ["MyGameView", "MyGameView2"]
    assert games["my-game"].keys() - games["trio"].keys() == {"Action"}


def test_a_view_that_changed_between_versions_has_both_shapes(magpie):
    class Wider(msgspec.Struct):
        round: int

    class MagpieV3(magpie.current):
        version = 3

        def view(self, state, seat) -> Wider:
            return super().view(state, seat)

    later = Game("magpie", "magpie", (*magpie.versions, MagpieV3))
    reference = Reference(describe(ROUTES, [later]))
    reference.check("MagpieView", {"round": 1})
    reference.check("MagpieView", {"points": [], "tricks": [], "hand": [], "face_down": None})
    assert {"MagpieViewV1", "MagpieViewV3"} < reference.schemas.keys()


def test_a_game_whose_view_can_have_no_schema_is_refused_at_once(magpie):
    class Day(msgspec.Struct):
        pass

    class Night(msgspec.Struct):
        pass

    class Untagged(magpie.current):
        def view(self, state, seat) -> Day | Night: ...

    with pytest.raises(ValueError, match="can have no schema"):
        Game("magpie", "magpie", (Untagged,)).check()


def test_a_new_route_needs_only_its_declaration():
    class Size(NamedTuple):
        width: int
        height: int

    class Poster(msgspec.Struct, omit_defaults=True):
        size: Size
        parts: list[str]
        title: str | None = None

    routes = Routes("PrintShop")

    @routes.get("/v1/posters/{number}", Access.PLAYER)
    async def get_poster(number: int) -> Poster:
        """A poster."""

    reference = Reference(describe([*ROUTES, *routes], GAMES))
    validate(reference.document)
    assert {"name": "PrintShop"} in reference.document["tags"]
    reference.check_answer("get_poster", 200, Poster(Size(2, 3), []))
    with pytest.raises(ValidationError):
        reference.check_answer("get_poster", 200, {"size": [2, 3], "parts": [], "title": None})


def test_no_name_needed_a_number_to_be_unique(reference):
    """If one does, rename its class, or name it in service/api/reference/components.py."""
    unfit = [name for name in reference.schemas if not re.fullmatch(r"[A-Za-z]+(V\d+)?", name)]
    assert not unfit
    assert {"BattlerDealtEvent", "ConquerDealtEvent", "TrioView"} < reference.schemas.keys()


def test_requests_are_closed_and_answers_may_grow(reference):
    def fits(name, value):
        root = {"$ref": f"#/components/schemas/{name}"}
        return Draft202012Validator(root | reference.document).is_valid(value)

    assert fits("Join", {"game": "battler", "options": {"mode": "all_in"}})
    assert not fits("Join", {"game": "conquer", "options": {"mode": "all_in"}})
    assert not fits("Join", {"game": "battler", "colour": "red"})
    (match,) = reference.schemas["BattlerMatch"]["examples"]
    assert fits("Match", match | {"colour": "red", "view": match["view"] | {"colour": "red"}})
    assert not fits("Match", match | {"game": "conquer"})
    assert not fits("Match", match | {"options": {}})


def test_an_event_has_its_secret_fields_as_optional_ones(reference):
    dealt = reference.schemas["BattlerDealtEvent"]
    assert dealt["required"] == ["seq", "index", "at_ms", "type", "seat", "by", "shown"]
    assert dealt["properties"].keys() - dealt["required"] == {"hidden"}


def test_every_example_fits_its_schema(reference):
    pairs = [
        (name, it) for name, each in reference.schemas.items() for it in each.get("examples", ())
    ]
    for operation in reference.operations.values():
        for media in operation.get("requestBody", {}).get("content", {}).values():
            pairs += [(media["schema"], it["value"]) for it in media.get("examples", {}).values()]
    for refusal in reference.document["components"]["responses"].values():
        pairs += [(media["schema"], media["example"]) for media in refusal["content"].values()]
    assert len(pairs) > 60
    for schema, example in pairs:
        reference.check(schema, example)


def test_every_action_view_and_event_of_a_game_has_an_example(reference):
    own = re.compile(rf"({'|'.join(game.id.title() for game in GAMES)})(\w+(Action|Event)|View)")
    names = list(filter(own.fullmatch, reference.schemas))
    assert len(names) > 25
    assert [name for name in names if "examples" not in reference.schemas[name]] == []
