"""What a socket is told of a match that it watches."""

from typing import Any

import msgspec

from flipledger.client.documents import Match
from flipledger.engine.terms import Json
from flipledger.service.api.sockets.changes import changes_between
from flipledger.service.api.sockets.messages import Change, Update
from flipledger.service.api.sockets.outbox import Outbox

_encode = msgspec.json.Encoder().encode


class MatchFeed:
    __slots__ = ("_outbox", "_shown", "_wants_changes")

    def __init__(self, outbox: Outbox, wants_changes: bool) -> None:
        self._outbox = outbox
        self._wants_changes = wants_changes
        self._shown = b""

    def push(self, seq: int, events: list[Json], match: Match[Any]) -> None:
        before, self._shown = self._shown, _encode(match) if self._wants_changes else b""
        if before:
            self._outbox.send(Change(match.id, seq, events, changes_between(before, self._shown)))
        else:
            self._outbox.send(Update(seq, events, match))
