"""No route ignores a parameter, over HTTP or a WebSocket."""

from urllib.parse import urlencode

import aiohttp
import pytest

from flipledger.service.api.routes import ROUTES
from flipledger.service.api.routing import operations_of
from tests.support.service import OPERATOR

API = [route for route in ROUTES if route.path.startswith("/v1/")]
REFUSED = 422, "invalid_query"
# An id of a kind that no list is ordered by.
STRAY_ID = f"n_{'0' * 24}"


def query_names(route):
    return getattr(route.query_type, "__struct_fields__", ())


def path_values(route, **known):
    usual = dict.fromkeys(route.path_types, "1") | {"game": "battler", "table": "seats"} | known
    return {name: usual[name] for name in route.path_types}


def caller_for(route, player):
    return player.api.bearing(OPERATOR) if route.access.is_for_staff else player


def mistakes(route):
    """Queries that the route must refuse, each with the name that the refusal must give."""
    yield "colour", [("colour", "2")]
    for name in query_names(route):
        yield name, [(name, "1"), (name, "1")]
    for name, value in path_values(route).items():
        yield name, [(name, value)]
    if "cursor" in query_names(route):
        for cursor in "undefined", "null", "[object Object]", "-1", "~", "x~?", STRAY_ID:
            yield "cursor", [("cursor", cursor)]


async def test_every_route_refuses_unknown_and_repeated_parameters_and_strange_cursors(ada):
    for route in API:
        path = route.path.format(**path_values(route))
        for name, query in mistakes(route):
            answer = await caller_for(route, ada).send(route.method, f"{path}?{urlencode(query)}")
            assert answer.status == 422, (route.label, query)
            assert answer.refusal == REFUSED, (route.label, query)
            assert name in answer.json["detail"]


async def test_a_sockets_requests_are_held_to_the_same(api, ada):
    sockets = {it.token: await it.socket() for it in (ada, api.bearing(OPERATOR))}
    for name, route in operations_of(API).items():
        socket = sockets[caller_for(route, ada).token]
        for mistake in {"season": 2}, {"cursor": "undefined"}:
            answer = await socket.ask(
                "request", operation=name, params=path_values(route) | mistake
            )
            assert answer.get("problem", {}).get("code") == "invalid_query", (name, mistake)


async def test_a_token_in_a_sockets_address_is_refused_and_does_not_make_a_spectator(api, ada):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="422"):
        await api.http.ws_connect(f"{api.url}/v1/ws?token={ada.token}")


async def test_pages_and_health_checks_take_any_parameter(api):
    for path in "/", "/healthz", "/readyz", "/openapi.json", "/docs", "/play/battler", "/metrics":
        for accept in "text/html", "*/*":
            asked = f"{path}?utm_source=a&utm_source=b"
            assert (await api.send("GET", asked, headers={"Accept": accept})).status == 200, path


async def test_the_audits_lists_take_back_their_cursors_even_at_a_forged_row(service, api, ada):
    await service.db.execute(
        """INSERT INTO copies (id, game, card, step, acquired_ms)
           VALUES ('forged', 'battler', 'card', 1, 0)"""
    )
    operator = api.bearing(OPERATOR)
    for name in "copies", "moves", "careers":
        pages = [await operator.get(f"/v1/audit/{name}?limit=1")]
        while cursor := pages[-1]["next_cursor"]:
            pages.append(await operator.get(f"/v1/audit/{name}?limit=1&cursor={cursor}"))
        whole = (await operator.get(f"/v1/audit/{name}?limit=1000"))[name]
        assert [page[name] for page in pages] == [[it] for it in whole]
