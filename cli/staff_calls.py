"""What the commands for staff share: their flags, calling a route, and printing its answer."""

import uuid
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlencode, urljoin

import msgspec
from cyclopts import Parameter

from flipledger.cli.terminal import json_text, print_lines, warn
from flipledger.engine.terms import Json, Rejected

Cursor = Annotated[str | None, Parameter(help="The `next_cursor` of the previous page.")]
PlayerId = Annotated[str, Parameter(help="The player's id.")]
GameId = Annotated[str, Parameter(help="The game's id.")]
OnlyGame = Annotated[str | None, Parameter(help="List only those of the game with this id.")]


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Service:
    """The flags that name a service. Each call prints its answer and returns an exit code."""

    server: Annotated[str, Parameter(env_var="FLIPLEDGER_SERVER")] = "http://127.0.0.1:8080"
    """The URL of any node of the service."""
    token: Annotated[str, Parameter(env_var="FLIPLEDGER_OPERATOR_TOKEN")]
    """The operator's token, or a staff key."""

    def get(self, route: str, **query: object) -> int:
        return self.call("GET", f"/v1/{route}?{urlencode(_given(query))}".removesuffix("?"))

    def post(self, route: str, body: Json | None = None, *, retried: bool = False) -> int:
        key = str(uuid.uuid4()) if retried else None
        return self.call("POST", f"/v1/operator/{route}", self.explained(body or {}), key)

    def delete(self, route: str) -> int:
        return self.call("DELETE", f"/v1/operator/{route}", self.explained({}))

    def explained(self, body: Json) -> Json:
        return _given(body)

    def call(self, method: str, route: str, body: object = None, key: str | None = None) -> int:
        # Imported here so that the offline commands load no HTTP client.
        from flipledger.cli.remote import ask

        try:
            answer = ask(self.server, self.token, method, route, body, key=key)
        except Rejected as refusal:
            warn(refusal.detail)
            return 1
        if isinstance(link := answer.get("link"), str):
            answer["link"] = urljoin(f"{self.server.rstrip('/')}/", link.lstrip("/"))
        lines = json_text(answer).decode().rstrip().split("\n") if answer else ["done"]
        print_lines(*lines)
        return 0


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Action(Service):
    """The flags of a command that changes something, and so is recorded in the staff's trail."""

    reason: str | None = None
    """The reason to record in the staff's trail."""

    def explained(self, body: Json) -> Json:
        return _given(body | {"reason": self.reason})


def read_options(text: str) -> Json:
    try:
        return msgspec.json.decode(text, type=Json)
    except ValueError as error:
        raise Rejected("usage", f"--options is not a JSON object: {error}") from None


def _given(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
