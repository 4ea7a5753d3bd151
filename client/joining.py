"""Joining a match: read the ticket first, then add entropy, and store both as evidence."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from flipledger.audit.tickets import MAX_ENTROPY_BYTES
from flipledger.client.decoding import to_json
from flipledger.client.documents import ActionT, Me, Standing, ViewT
from flipledger.client.errors import CheckFailed, NoMatch, Refused
from flipledger.client.profile import Join
from flipledger.client.session import Session, fingerprint
from flipledger.client.table import Table
from flipledger.client.transport import route
from flipledger.engine.terms import Json

T = TypeVar("T")

# An entry or options: the game's own struct, the same as a dict, or None for the default.
Given = Struct | Json | None


def fresh_entropy() -> str:
    return secrets.token_hex(MAX_ENTROPY_BYTES)


class Joiner(Generic[ActionT, ViewT]):
    def __init__(self, session: Session, game: str, action_type: Any, view_type: Any) -> None:
        self.session = session
        self.game = game
        self._action_type = action_type
        self._view_type = view_type

    async def standing(self) -> tuple[str, Standing]:
        me = await self.session.transport.get(Me, route("me"))
        if self.game not in me.games:
            detail = f"no game is called {self.game!r}; try {', '.join(me.games)}"
            raise Refused(422, "unknown_game", detail)
        return me.id, me.games[self.game]

    async def join(
        self, kind: type[T], path: str, entry: object, options: Json, **more: object
    ) -> tuple[T, Join]:
        session = self.session
        async with session.spend_lock:
            key = await session.current_key()
            player, standing = await self.standing()
            named = None if entry is None else to_json(entry)
            body = {"game": self.game, "entry": named, "options": options, **more}
            request = fingerprint(path, body)
            if completed := await self._resend_unanswered(kind, path, body, standing):
                return completed
            # The service would answer with the open match, which this join's checks would fail.
            if standing.resume and standing.resume.reason == "continue":
                detail = f"you have a {self.game} match open; resume it"
                raise Refused(409, "match_open", detail, standing.resume.match_id)
            brought = standing.saved_entry if named is None else named
            join = Join(key, player, standing.ticket, self._entropy(standing), brought, options)
            join = replace(join, follows_saved=named is None and path != route("matches"))
            if path == route("queue"):
                join = replace(join, queued=((brought, options),))
            with self.recording(join, request):
                return await self._send(kind, path, body, join), join

    async def save_entry(self, entry: object) -> None:
        """Save an entry, and note what that did to a join that is waiting."""
        path = route("me", "entry", self.game)
        answer = await self.session.transport.call(dict, "PUT", path, {"entry": entry})
        join, saved = self._stored, answer.get("entry")
        if join is None or not join.follows_saved:
            return
        if answer.get("waiting_join") == "updated":
            queued = tuple((saved, options) for _, options in join.queued)
            self._store(replace(join, entry=saved, queued=queued))
        elif answer.get("waiting_join") == "withdrawn":
            self._store(replace(join, withdrawn=answer.get("reason")))

    def latest(self, join: Join) -> Join:
        """The join as it now stands, after any later join or save for the same ticket."""
        last = self._stored
        return last if last and last.ticket == join.ticket else join

    def raise_if_withdrawn(self, join: Join) -> None:
        if reason := self.latest(join).withdrawn:
            raise NoMatch(f"your join was withdrawn: {reason}")

    @contextmanager
    def recording(self, join: Join, request: str | None = None) -> Iterator[None]:
        """Store a join before it is sent, since it may take effect and lose its answer."""
        before, noted = self._stored, replace(join, unanswered=request)
        if before and before.ticket == join.ticket:
            noted = replace(
                noted,
                or_else=((before.entry, before.options), *before.or_else),
                queued=join.queued + before.queued,
                follows_saved=join.follows_saved or before.follows_saved,
            )
        self._store(noted)
        try:
            yield
        except Refused as refusal:
            if refusal.is_final:
                # An unanswered try may have left the join waiting, though no ticket is spent.
                self._store(
                    replace(noted, unanswered=None) if refusal.after_lost_answer else before
                )
            raise
        if self._stored:
            self._store(join)

    async def table(self, match_id: str, join: Join | None = None) -> Table[ActionT, ViewT]:
        shown = await self.session.transport.get(dict, route("matches", match_id))
        last = self._stored
        if last and last.unanswered and shown.get("seat") is not None:
            _, standing = await self.standing()
            is_its_match = standing.last_match_id == match_id and standing.ticket != last.ticket
            # The caller now has that join's match, so repeating the call makes a new join.
            if is_its_match and self._stored is last:
                self._store(replace(last, unanswered=None))
        return self.open_table(shown, join)

    def open_table(self, shown: Json, join: Join | None) -> Table[ActionT, ViewT]:
        if shown.get("game") != self.game:
            detail = f"this is a match of {shown.get('game')}, not of {self.game}"
            raise Refused(422, "wrong_game", detail)
        # Otherwise the service could skip most checks by showing us as a spectator.
        if join and shown.get("seat") is None:
            raise CheckFailed("match", f"you have no seat in {shown.get('id')}, which you joined")
        # Several joins can name one ticket, and the match comes from the last of them.
        if join and self._stored and self._stored.ticket == join.ticket:
            join = self.session.profile.joins.pop(self.game)
        return Table(self.session, self._action_type, self._view_type, shown, join)

    @property
    def _stored(self) -> Join | None:
        return self.session.profile.joins.get(self.game)

    async def _resend_unanswered(
        self, kind: type[T], path: str, body: Json, standing: Standing
    ) -> tuple[T, Join] | None:
        """Resend this call's unanswered join if its ticket is spent, to get what it bought."""
        last = self._stored
        if not last or last.unanswered != fingerprint(path, body):
            return None
        if last.ticket.counter + 1 != standing.ticket.counter:
            return None
        join = replace(last, unanswered=None, is_late=True)
        try:
            answer = await self._send(kind, path, body, join)
        except Refused as refusal:
            if not refusal.is_final:
                raise
            self._store(replace(last, unanswered=None))
            return None
        self._store(join)
        return answer, join

    async def _send(self, kind: type[T], path: str, body: Json, join: Join) -> T:
        spend = {"entropy": join.entropy, "ticket": join.ticket.counter}
        return await self.session.transport.call(kind, "POST", path, body | spend)

    def _store(self, join: Join | None) -> None:
        self.session.profile.joins.pop(self.game, None)
        if join:
            self.session.profile.joins[self.game] = join
        self.session.save()

    def _entropy(self, standing: Standing) -> str:
        """Reuse a ticket's entropy, so that a repeated join keeps its place in the queue."""
        last = self._stored
        if last is None or last.ticket.counter != standing.ticket.counter:
            return fresh_entropy()
        if last.ticket != standing.ticket and self.session.checks:
            was, now = last.ticket.commitment, standing.ticket.commitment
            raise CheckFailed("ticket", f"ticket {last.ticket.counter} was {was}, and is now {now}")
        return last.entropy
