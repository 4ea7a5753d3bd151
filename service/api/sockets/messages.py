"""What travels over the WebSocket. Each text frame is one JSON object, with a `type`."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from flipledger.client import documents
from flipledger.client.documents import Challenge
from flipledger.client.shapes import GameAction, GameEvent
from flipledger.engine.inputs import Signature
from flipledger.engine.terms import Data, Json
from flipledger.service.accounts import Role
from flipledger.service.matches import Seq
from flipledger.service.runtime import Id, ProblemDocument

MessageId = int | Annotated[str, Meta(max_length=64)] | None


class Sent(Data, frozen=True, kw_only=True):
    """A client's message gets one `reply` or `error`, which repeats its `id`."""

    id: MessageId = None


class LogIn(Sent, frozen=True, tag="login"):
    token: str


class Watch(Sent, frozen=True, tag="watch"):
    """Get an `update` each time that a match changes, beginning with its events past `after`.

    With `changes`, only the first is an `update`, and each later one is a `change`.
    """

    match_id: Id
    after: Seq = 0
    changes: bool = False


class Unwatch(Sent, frozen=True, tag="unwatch"):
    match_id: Id


class SendCommand(Sent, frozen=True, tag="command"):
    match_id: Id
    prompt: int
    action: GameAction
    seq: Seq | None = None
    signature: Signature | None = None


class Request(Sent, frozen=True, tag="request"):
    """Call an HTTP route by its `operationId`. `params` are its path and query parameters."""

    operation: str
    params: Json | None = None
    body: Json | None = None


class Ping(Sent, frozen=True, tag="ping"):
    pass


Incoming = LogIn | Watch | Unwatch | SendCommand | Request | Ping


class LoggedIn(Struct):
    role: Role
    player_id: str | None


class Committed(Struct):
    """The command is in the log, whose last record is `seq`. The match comes as an `update`."""

    seq: int
    head: str


class Pong(Struct):
    now_ms: int


class Reply(Struct, tag="reply"):
    id: MessageId
    status: int
    body: Any


class Error(Struct, tag="error"):
    id: MessageId
    problem: ProblemDocument


class Update(documents.Update[Any], frozen=True, tag="update"):
    """This has the match as it is now, and the events since the last update. Resume from `seq`."""


class Change(Struct, tag="change"):
    """This is an `update` with only what has changed in the match since the last one.

    `set` maps JSON Pointers into the match to their values. Apply them in order. An index that
    equals the length of its list appends.
    """

    match_id: str
    seq: int
    events: list[GameEvent]
    set: dict[str, Any]


class MatchFound(Struct, tag="match_found"):
    """A match has been dealt. You see no card, and no clock starts, until you watch or read it."""

    game: str
    match_id: str


class ChallengeNews(Struct, tag="challenge"):
    """A challenge that you made, are invited to or are seated at has opened or closed."""

    challenge: Challenge


class QueueEnded(Struct, tag="queue_ended"):
    """You are no longer in the queue, and no match came of it."""

    game: str


class KeepAlive(Struct, tag="heartbeat"):
    now_ms: int


Outgoing = Reply | Error | Update | Change | MatchFound | ChallengeNews | QueueEnded | KeepAlive
