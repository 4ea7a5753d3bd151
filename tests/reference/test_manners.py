"""What the introduction promises of every route, so that a new one keeps to it."""

import re
from typing import get_origin

from flipledger.engine.games import installed_games
from flipledger.service.api.reference.document import describe
from flipledger.service.api.routes import ROUTES
from tests.support.samples import ROOT
from tests.support.service import OPERATOR


def fields(kind):
    return set(getattr(get_origin(kind) or kind, "__struct_fields__", ()))


def test_every_list_is_paged_in_the_same_way():
    for route in ROUTES:
        asks, gives = fields(route.query_type), fields(route.answer_type)
        marks = ["cursor" in asks, "limit" in asks, "next_cursor" in gives]
        assert all(marks) or not (any(marks) or route.name.startswith("list_")), route.label


async def test_the_short_lists_can_be_read_an_item_at_a_time(api):
    operator = api.bearing(OPERATOR)
    for _ in range(2):
        await operator.post("/v1/operator/webhooks", {"url": f"{api.url}/healthz"})
    for path, name in ("/v1/games", "games"), ("/v1/operator/webhooks", "webhooks"):
        pages = [await operator.get(f"{path}?limit=1")]
        while cursor := pages[-1]["next_cursor"]:
            pages.append(await operator.get(f"{path}?limit=1&cursor={cursor}"))
        assert len(pages) > 1
        assert [page[name] for page in pages] == [[it] for it in (await operator.get(path))[name]]


async def test_an_empty_cursor_is_the_first_page(ada):
    match = await ada.ended(await ada.against_ai(game="trio"))
    for path in "/v1/me/matches", f"/v1/matches/{match['id']}/events":
        assert await ada.get(f"{path}?cursor=") == await ada.get(path)


def test_whatever_creates_something_takes_a_key_or_answers_a_repeat_with_what_it_made():
    for route in ROUTES:
        assert route.idempotent or 200 in route.statuses or 201 not in route.statuses, route.label


def names_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = [value for key, value in schema.items() if not key.startswith("example")]
    for each in schema if isinstance(schema, list) else ():
        yield from names_in(each)


def test_fields_are_in_snake_case_and_no_schema_is_told_from_another_by_a_number():
    schemas = describe(ROUTES, installed_games().values())["components"]["schemas"]
    names = set(names_in(schemas))
    assert "next_cursor" in names
    assert [name for name in names if not re.fullmatch("[a-z]+(_[a-z0-9]+)*", name)] == []
    assert [name for name in schemas if name[-1].isdigit() and name[:-1] in schemas] == []


def test_the_manual_has_every_route_but_the_operators():
    def plain(path):
        return re.sub(r"\{\w+\}", "{}", path)

    pages = "api", "accounts", "games", "joining", "matches", "websocket"
    manual = "".join((ROOT / f"docs/developers/{it}.md").read_text() for it in pages)
    told = {plain(it) for it in re.findall(r"/v1/[\w/{}]+", manual)}
    served = {plain(route.path) for route in ROUTES if re.match("/v1/(?!operator)", route.path)}
    assert served - told == set()
    assert told - served == {"/v1/operator", "/v1/ws"}
