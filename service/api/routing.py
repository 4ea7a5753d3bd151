"""Each route is declared once, by a handler's signature.

    @routes.get("/v1/things/{thing_id}", Access.PLAYER)
    async def get_thing(request: RequestContext, things: Things, thing_id: Id, query: Page) -> Thing

Path parameters, `query` and `body` are checked against their annotations before the handler runs.
Any other parameter is a feature, which `app/wiring.py` supplies by its type. Routing, validation,
OpenAPI and requests over a WebSocket all read this declaration. A route for staff that
is not a GET is an action: it takes a `reason`, and goes into the trail.
"""

import inspect
import re
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeVar, get_args, get_origin, get_type_hints

import msgspec

from flipledger.engine.terms import Rejected, as_json, read_as
from flipledger.service.api.access import Access, Priority
from flipledger.service.api.bodies import MAX_BODY_BYTES
from flipledger.service.api.downloads import Download
from flipledger.service.api.requests import RequestContext
from flipledger.service.runtime import Problem
from flipledger.service.text import LINE_PATTERN
from flipledger.service.trail import Action, Explained, Trail

T = TypeVar("T")
Handler = Callable[..., Awaitable[Any]]
H = TypeVar("H", bound=Handler)
# What a handler can ask for, by type.
Features = Mapping[type, Any]

NO_BODY: Any = object()
_CONTENT_TYPES = {str: "text/plain; charset=utf-8", bytes: "application/octet-stream"}


@dataclass
class Route:
    """An `idempotent` route runs in one transaction, and honours an Idempotency-Key.

    `before_transaction` is for slow work that must not hold a database connection.
    A body above the usual size is read only once the caller's role has been checked.
    An `immutable` route's answer never changes, so anybody may cache it.
    """

    tag: str
    method: str
    # A parameter may carry aiohttp's pattern, as in {name:.+}.
    pattern: str
    access: Access
    statuses: tuple[int, ...]
    handler: Handler
    priority: Priority = Priority.USUAL
    idempotent: bool = False
    immutable: bool = False
    before_transaction: Handler | None = None
    max_body_bytes: int = MAX_BODY_BYTES

    def __post_init__(self) -> None:
        self.path, self.name = re.sub(r":[^}]*", "", self.pattern), self.handler.__name__
        self.is_action = self.access.is_for_staff and self.method != "GET"
        self.has_body = self.method in ("POST", "PUT", "PATCH") or self.is_action
        self.label = f"{self.method} {self.path}"
        if not self.path.startswith("/v1/"):
            self.priority = Priority.ALWAYS
        hints = get_type_hints(self.handler, include_extras=True)
        self.answer_type = hints.pop("return")
        if get_origin(self.answer_type) is Download:
            (self.answer_type,) = get_args(self.answer_type)
        self.body_type, self.query_type = hints.pop("body", None), hints.pop("query", None)
        self._takes_body = self.body_type is not None
        if self.is_action:
            self.body_type = self.body_type or Explained
            assert "reason" in self.body_type.__struct_fields__, f"{self.label} takes no reason"
        self.path_types = {name: hints.pop(name) for name in re.findall(r"{(\w+)}", self.path)}
        self._takes_request = hints.pop("request", None) is not None
        self.needs: dict[str, type] = hints
        self.query_fields = msgspec.structs.fields(self.query_type) if self.query_type else ()
        self._parameter_names = (*self.path_types, *(it.encode_name for it in self.query_fields))
        body = inspect.signature(self.handler).parameters.get("body")
        self.needs_body = body is not None and body.default is body.empty

    @property
    def issues_token(self) -> bool:
        return "token" in getattr(self.answer_type, "__struct_fields__", ())

    @property
    def content_type(self) -> str:
        return _CONTENT_TYPES.get(self.answer_type, "application/json")

    async def prepare(self, features: Features, body: Any) -> None:
        if (step := self.before_transaction) and body is not NO_BODY:
            wanted = [features[kind] for kind in get_type_hints(step).values() if kind in features]
            await step(*wanted, _read_body(self.body_type, body))

    async def invoke(
        self, features: Features, request: RequestContext, parameters: Mapping[str, Any], body: Any
    ) -> tuple[int, object]:
        """Check the input, run the handler, and return the status and the answer.

        `parameters` are those of the path and of the query. In a MultiDict a name can repeat.
        """
        # Links and health checkers add parameters of their own to the routes outside the API.
        if self.priority is not Priority.ALWAYS:
            check_parameters(parameters, self._parameter_names)
        arguments = {name: features[kind] for name, kind in self.needs.items()}
        if self._takes_request:
            arguments["request"] = request
        for name, kind in self.path_types.items():
            try:
                arguments[name] = read_as(kind, parameters.get(name), name, strict=False)
            except Rejected as refusal:
                raise Problem(404, "not_found", refusal.detail) from None
        if self.query_type:
            arguments["query"] = _read_query(self.query_type, parameters)
        if self.needs_body and body is NO_BODY:
            raise Problem(400, "unreadable_body", "the request needs a JSON body")
        given = _Empty() if body is NO_BODY else _read_body(self.body_type or _Empty, body)
        if self._takes_body and body is not NO_BODY:
            arguments["body"] = given
        if self.is_action:
            details = {name: arguments[name] for name in self.path_types} | as_json(given)
            request.action = action = Action(request.staff, self.name, details)
            async with features[Trail].recording(action, request.transaction):
                answer = await self.handler(**arguments)
                action.is_repeat = request.repeated
        else:
            answer = await self.handler(**arguments)
        if answer is None and 204 in self.statuses:
            return 204, None
        return 200 if request.repeated else self.statuses[0], answer


class Routes(list[Route]):
    """The routes of one file. `tag` is their heading in the API's reference.

    `get` and the others take a path, an access, any statuses, and the options of a `Route`.
    """

    def __init__(self, tag: str) -> None:
        self._tag = tag
        self.get, self.post = partial(self._declare, "GET"), partial(self._declare, "POST")
        self.put, self.delete = partial(self._declare, "PUT"), partial(self._declare, "DELETE")
        self.patch = partial(self._declare, "PATCH")

    def _declare(
        self, method: str, path: str, access: Access, *statuses: int, **options: Any
    ) -> "_Decorator":
        def declare(handler: H) -> H:
            self.append(
                Route(self._tag, method, path, access, statuses or (200,), handler, **options)
            )
            return handler

        return declare


class _Decorator(Protocol):
    def __call__(self, handler: H) -> H: ...


def check_parameters(given: Mapping[str, Any], known: Collection[str]) -> None:
    """Refuse what would otherwise be ignored, since the answer would be to another question."""
    seen = set()
    for name, value in given.items():
        if name not in known:
            takes = ", ".join(known) or "none"
            raise Rejected("invalid_query", f"unknown parameter {name!r}; this route takes {takes}")
        if name in seen:
            raise Rejected("invalid_query", f"the parameter {name!r} is given more than once")
        if isinstance(value, str) and "\0" in value:
            raise Rejected("invalid_parameter", "a parameter holds a NUL character")
        seen.add(name)


def _read_query(kind: type[T], parameters: Mapping[str, Any]) -> T:
    query = dict(parameters)
    cursor = query.pop("cursor", "")
    first_page = read_as(kind, query, "query", strict=False)
    if cursor in ("", None):
        return first_page
    try:
        return read_as(kind, query | {"cursor": cursor}, "query", strict=False)
    except Rejected:
        # Cursors are opaque, so the caller has no use for the pattern that this one failed.
        detail = f"query.cursor: {cursor!r} is not a `next_cursor` of this list"
        raise Rejected("invalid_query", detail) from None


def _read_body(kind: Any, body: object) -> Any:
    try:
        return read_as(kind, body, "body")
    except Rejected as refusal:
        # msgspec quotes the pattern, which tells a person nothing.
        quoted = f"`str` matching regex {LINE_PATTERN!r}"
        detail = refusal.detail.replace(quoted, "one line of text that is not blank")
        raise Rejected(refusal.code, detail) from None


class _Empty(msgspec.Struct, forbid_unknown_fields=True):
    pass


def operations_of(routes: Sequence[Route]) -> dict[str, Route]:
    """What a socket may request. Routes that an Idempotency-Key guards stay on HTTP."""
    return {
        route.name: route
        for route in routes
        if route.access is not Access.OPEN and not route.idempotent
    }
