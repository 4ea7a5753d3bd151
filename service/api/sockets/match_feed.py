"""What a socket is told of a match that it watches."""

from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import astuple, replace

from flipledger.client.documents import Match
from flipledger.engine.terms import Json
from flipledger.service.api.sockets.changes import add_changes
from flipledger.service.api.sockets.messages import Change, Update
from flipledger.service.api.sockets.outbox import Outbox

_encode = msgspec.json.Encoder().encode
_POINTERS = [f"/{name}" for name in Match.__struct_fields__]


class MatchFeed:
    __slots__ = ("_outbox", "_shown", "_view", "_wants_changes")

    def __init__(self, outbox: Outbox, wants_changes: bool) -> None:
        self._outbox = outbox
        self._wants_changes = wants_changes
        # The match's fields as they were last sent. The view is kept as bytes, because a game may
        # change its parts in place.
        self._shown: tuple[object, ...] = ()
        self._view = Raw()

    def push(self, seq: int, events: list[Json], match: Match[Any]) -> None:
        if not self._wants_changes:
            return self._outbox.send(Update(seq, events, match))
        before, self._shown = self._shown, astuple(replace(match, view=None))
        earlier_view, self._view = self._view, Raw(_encode(match.view))
        if not before:
            return self._outbox.send(Update(seq, events, match))
        changes: Json = {
            pointer: new
            for pointer, old, new in zip(_POINTERS, before, self._shown, strict=True)
            if old != new
        }
        add_changes(changes, "/view", earlier_view, self._view)
        return self._outbox.send(Change(match.id, seq, events, changes))
