"""`/v1/ws`. OpenAPI cannot describe frames, so `x-messages` points to their schemas."""

from collections.abc import Sequence
from typing import get_args

from flipledger.engine.terms import Json
from flipledger.service.api.reference.schemas import Schemas
from flipledger.service.api.routing import Route, operations_of
from flipledger.service.api.sockets import messages

_ABOUT = """\
Send each `ClientMessage` as one text frame. The service answers them in order, each with one
`reply` or `error` that has the `id` that you gave it. It sends every other `ServerMessage` unasked.
Both types are described under Schemas.

| Message | The reply's `body` |
|---|---|
| `login` | `LoggedIn` |
| `watch`, `unwatch` | null |
| `command` | `Committed` |
| `request` | That operation's answer |
| `ping` | `Pong` |

Close code 1012 means that the node is stopping, and 4401 that the token has ended.
"""


def client_message(requests: Schemas, routes: Sequence[Route]) -> Json:
    request = requests.components.resolve(requests.of(messages.Request))
    request["properties"]["operation"]["enum"] = sorted(operations_of(routes))
    return _union(requests, "ClientMessage", messages.Incoming)


def operation(sent: Json, answers: Schemas) -> Json:
    replies = {"login": messages.LoggedIn, "command": messages.Committed, "ping": messages.Pong}
    return {
        "operationId": "open_socket",
        "tags": ["WebSocket"],
        "summary": "Play, watch and be told of news over a WebSocket.",
        "description": _ABOUT,
        "security": [{"token": []}, {}],
        "responses": {"101": {"description": "The socket is open."}},
        "x-messages": {
            "client": sent,
            "server": _union(answers, "ServerMessage", messages.Outgoing),
            "replies": {name: answers.of(kind) for name, kind in replies.items()},
        },
    }


def _union(schemas: Schemas, name: str, union: object) -> Json:
    members = [schemas.of(kind) for kind in get_args(union)]
    return schemas.components.define(union, name, lambda: schemas.components.union(members, "type"))
