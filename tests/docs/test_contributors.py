"""The sample of the first page for contributors."""

from flipledger.service.api import application
from flipledger.service.api.routes import ROUTES, players
from flipledger.service.api.routing import Routes
from tests.support.samples import sample


async def test_the_first_route_is_served(service, monkeypatch):
    routes = Routes("Players")
    handler = sample("docs/contributors/README.md", "count_players")
    exec(handler, vars(players) | {"routes": routes})
    monkeypatch.setattr(application, "ROUTES", [*ROUTES, *routes])
    api = await service.start_node()
    assert await api.get("/v1/player_count") == {"players": 0}
    await api.sign_up()
    assert await api.get("/v1/player_count") == {"players": 1}
