"""The OpenAPI 3.1 document, made from the routes' declarations and the installed games."""

import inspect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from importlib import metadata, resources
from types import NoneType
from typing import Annotated, Any

import msgspec

from flipledger.engine.games import Game, installed_games
from flipledger.engine.terms import Json, as_json
from flipledger.service.accounts import MIN_GUARDING_KEY
from flipledger.service.api.access import Access
from flipledger.service.api.reference import errors, websocket
from flipledger.service.api.reference.components import Components
from flipledger.service.api.reference.examples import Examples
from flipledger.service.api.reference.schemas import Schemas, never_null
from flipledger.service.api.routing import Route
from flipledger.service.lobby import Joins
from flipledger.service.runtime import MAX_CURSOR, Problem, ProblemDocument
from flipledger.service.webhooks import PAYLOADS, Payload

_TAGS = {
    "Players": "Sign up, sign in, and manage your own account.",
    "Games": "Read each game's rules and cards.",
    "Joining": "Start a match against the AI, by challenge, or from the queue.",
    "Matches": "Read and play a match.",
    "Scenes": "Show any game in words, without knowing its rules.",
    "WebSocket": "Make the same requests over one connection, and be told of each change.",
    "Campaigns": "Play a series of matches against the AI, in which each builds on the last.",
    "Collection": "Read the copies of cards that players own.",
    "Shop": "Open packs, claim cards from drops, and exchange currencies.",
    "Leaderboards": "Read ratings and statistics.",
    "Seasons and tournaments": "Follow and enter competitions, or run them as an operator.",
    "Proofs": "Fetch receipts, bundles and the transparency log.",
    "Monitoring": "Check the service's health and fairness.",
    "Auditors": "Read the whole service's history, with the role auditor or operator.",
    "Operators": "Support players and run the service. Each route names the roles that it admits.",
    "Service": "Check the node itself.",
}
_CURSOR = Annotated[
    str,
    msgspec.Meta(
        max_length=MAX_CURSOR,
        description="Send the previous page's `next_cursor`. Anything else may be refused.",
    ),
]
_RETRY_AFTER = {"description": "Wait this many seconds.", "schema": {"type": "integer"}}


def describe(routes: Sequence[Route], games: Iterable[Game]) -> Json:
    return _Document(routes, tuple(games)).build()


class Reference:
    """Makes the document when it is first asked for, which takes a moment."""

    def __init__(self, routes: Sequence[Route]) -> None:
        self.document = cache(lambda: describe(routes, installed_games().values()))


@dataclass(eq=False)
class _Document:
    _routes: Sequence[Route]
    _games: Sequence[Game]

    def __post_init__(self) -> None:
        self._components = Components()
        self._requests = Schemas(self._components, self._games, of_requests=True)
        self._answers = Schemas(self._components, self._games, of_requests=False)
        self._examples = [Examples(game) for game in self._games]
        self._errors = errors.catalogue(self._games)

    def build(self) -> Json:
        paths, webhooks = self._paths(), {it.type: self._webhook(it) for it in PAYLOADS}
        for examples in self._examples:
            examples.illustrate(self._requests, self._answers)
        games = {game.id: self._parts(game) for game in self._games}
        tags = [tag for path in paths.values() for each in path.values() for tag in each["tags"]]
        introduction = resources.files(__package__).joinpath("introduction.md").read_text("utf-8")
        return {
            "openapi": "3.1.0",
            "info": {
                "title": "flipledger",
                "version": metadata.version("flipledger"),
                "description": introduction.replace("{errors}", errors.as_markdown(self._errors)),
            },
            "tags": [{"name": name, "description": about} for name, about in _TAGS.items()]
            + [{"name": name} for name in dict.fromkeys(tags) if name not in _TAGS],
            "paths": paths,
            "webhooks": webhooks,
            "x-games": games,
            "components": {
                "responses": self._refusals(),
                "schemas": dict(sorted(self._components.schemas.items())),
                "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            },
        }

    def _paths(self) -> dict[str, Json]:
        # Requests come first, since a type that goes both ways keeps its plain name for them.
        bodies = [self._body(route) for route in self._routes]
        sent = websocket.client_message(self._requests, self._routes)
        paths: dict[str, Json] = {}
        for route, body in zip(self._routes, bodies, strict=True):
            paths.setdefault(route.path, {})[route.method.lower()] = self._operation(route) | body
        socket = websocket.operation(sent, self._answers)
        socket["responses"] |= _refer_to_refusals([400, 401, 422, 429, 500, 503])
        return paths | {"/v1/ws": {"get": socket}}

    def _parts(self, game: Game) -> Json:
        """Refer to each of a game's schemas, whose names may have gained a number to be unique."""
        requests, answers = self._requests.within(game), self._answers.within(game)
        return {
            **requests.parts("Action", "Entry", "Options"),
            **answers.parts("View", "Event", "CardSet", "Progress", "Chapter"),
            "OptionsOutput": answers.part("Options"),
        }

    def _webhook(self, payload: type[Payload]) -> Json:
        fields = {
            "type": {"const": payload.type},
            "timestamp": {"type": "string", "format": "date-time"},
            "data": self._answers.of(payload),
        }
        schema = {"type": "object", "properties": fields, "required": list(fields)}
        return {
            "post": {
                "summary": inspect.getdoc(payload),
                "description": "It is signed as Standard Webhooks are, and sent at least once.",
                "requestBody": {"content": {"application/json": {"schema": schema}}},
                "responses": {"2XX": {"description": "The message is not sent again."}},
            }
        }

    def _operation(self, route: Route) -> Json:
        summary, _, more = (inspect.getdoc(route.handler) or "").partition("\n\n")
        optional: list[Json] = [{}] if route.access in (Access.PUBLIC, Access.ANYONE) else []
        return {
            "operationId": route.name,
            "tags": [route.tag],
            "summary": " ".join(summary.split()),
            "description": f"{more}\n\n{route.access.value}".strip(),
            "security": [] if route.access is Access.OPEN else [{"token": []}, *optional],
            "parameters": self._parameters(route),
            "responses": self._successes(route) | _refer_to_refusals(_refusals_of(route)),
        }

    def _body(self, route: Route) -> Json:
        if not route.body_type:
            return {}
        content = {"schema": self._requests.of(route.body_type)}
        if named := [pair for game in self._examples for pair in game.bodies(route.body_type)]:
            content["examples"] = dict(named)
        body = {"required": route.needs_body, "content": {"application/json": content}}
        return {"requestBody": body}

    def _parameters(self, route: Route) -> list[Json]:
        found = [self._parameter(name, "path", kind) for name, kind in route.path_types.items()]
        for field in route.query_fields:
            found.append(self._parameter(field.encode_name, "query", field.type, field.default))
        if route.idempotent or Joins in route.needs.values():
            about = "Send a UUID. For 24 hours, a repeat with this key gets the same answer."
            shortest = MIN_GUARDING_KEY if route.issues_token else 1
            key = msgspec.Meta(description=about, pattern=f"^[!-~]{{{shortest},255}}$")
            found.append(self._parameter("Idempotency-Key", "header", Annotated[str, key], None))
        return found

    def _parameter(
        self, name: str, place: str, kind: Any, default: object = msgspec.NODEFAULT
    ) -> Json:
        required = default is msgspec.NODEFAULT
        # Whatever a cursor holds, a client has it as the text of `next_cursor`.
        schema = dict(never_null(self._requests.of(_CURSOR if name == "cursor" else kind)))
        if (name, place) == ("game", "path"):
            schema = {"type": "string", "enum": [game.id for game in self._games]}
        if not required and default is not None and name != "cursor":
            schema["default"] = default
        about = {"description": schema.pop("description")} if "description" in schema else {}
        return {"name": name, "in": place, **about, "required": required, "schema": schema}

    def _successes(self, route: Route) -> Json:
        content = {}
        if route.answer_type is not NoneType:
            media = {} if route.answer_type is bytes else self._answers.of(route.answer_type)
            media = never_null(media) if 204 in route.statuses else media
            content = {"content": {route.content_type.partition(";")[0]: {"schema": media}}}
        first, *others = route.statuses
        repeat, empty = {"description": "It existed already.", **content}, {"description": "Done."}
        return {str(first): {"description": HTTPStatus(first).phrase, **content}} | {
            str(status): empty if status == 204 else repeat for status in others
        }

    def _refusals(self) -> Json:
        codes = sorted({code for codes in self._errors.values() for code in codes})
        problem = self._answers.of(ProblemDocument)
        self._components.resolve(problem)["properties"]["code"] = self._components.define(
            "codes", "ErrorCode", lambda: {"type": "string", "enum": codes}
        )
        return {
            f"Error{status}": _refusal(status, meanings, problem)
            for status, meanings in self._errors.items()
        }


def _refusal(status: int, meanings: dict[str, str], problem: Json) -> Json:
    code, meaning = next(iter(meanings.items()))
    retry_after_s = 1 if status in (429, 503) else None
    example = Problem(status, code, meaning, retry_after_s=retry_after_s).document
    headers = {"headers": {"Retry-After": _RETRY_AFTER}} if retry_after_s else {}
    return {
        "description": f"{example.title}. The introduction explains each `code`.",
        **headers,
        "content": {"application/problem+json": {"schema": problem, "example": as_json(example)}},
        "x-codes": meanings,
    }


def _refusals_of(route: Route) -> list[int]:
    """The statuses that a route's declaration leaves possible."""
    writes = route.method != "GET"
    names_something = writes or route.path_types or route.query_type
    return [
        *([400, 413] if route.has_body else []),
        *([401, 403] if writes or route.access is not Access.OPEN else []),
        *([404, 409] if names_something else []),
        *([429] if route.path.startswith("/v1/") else []),
        *(422, 500, 503),
    ]


def _refer_to_refusals(statuses: Iterable[int]) -> Json:
    return {str(each): {"$ref": f"#/components/responses/Error{each}"} for each in sorted(statuses)}
