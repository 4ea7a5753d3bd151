"""Joining a match: read the ticket first, then add entropy, sign, and store it all as evidence."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from flipledger.audit.tickets import MAX_ENTROPY_BYTES
from flipledger.client import signing
from flipledger.client.checks import as_saved
from flipledger.client.decoding import to_json
from flipledger.client.documents import ActionT, Challenge, Me, QueuePlace, Standing, ViewT
from flipledger.client.errors import CheckFailed, NoMatch, Refused
from flipledger.client.profile import Join
from flipledger.client.session import Session, fingerprint
from flipledger.client.table import Table
from flipledger.client.transport import route
from flipledger.engine.inputs import Against
from flipledger.engine.terms import Json, Stakes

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

    async def standing(self) -> tuple[Me, Standing]:
        me = await self.session.transport.get(Me, route("me"))
        if self.game not in me.games:
            detail = f"no game is called {self.game!r}; try {', '.join(me.games)}"
            raise Refused(422, "unknown_game", detail)
        return me, me.games[self.game]

    async def join(
        self,
        kind: type[T],
        path: str,
        entry: object,
        options: Json,
        against: Against,
        lifetime: Callable[[Me], int],
        entered_in: str | None = None,
        **more: object,
    ) -> tuple[T, Join]:
        """`against` and `lifetime`, in milliseconds, are for a join that must be signed.

        `entered_in` is a tournament's id, if `entry` is what the service says was entered in it.
        """
        session = self.session
        async with session.spend_lock:
            key = await session.current_key()
            me, standing = await self.standing()
            named = None if entry is None else to_json(entry)
            body = {"game": self.game, "entry": named, "options": options, **more}
            request = fingerprint(path, body)
            if completed := await self._resend_unanswered(kind, path, body, me):
                return completed
            # The service would answer with the open match, which this join's checks would fail.
            if standing.resume and standing.resume.reason == "continue":
                detail = f"you have a {self.game} match open; resume it"
                raise Refused(409, "match_open", detail, standing.resume.match_id)
            brought = standing.saved_entry if named is None else named
            join = Join(key, me.id, standing.ticket, self._entropy(standing), brought, options)
            join = replace(join, follows_saved=named is None and path != route("matches"))
            if path == route("queue"):
                join = replace(join, queued=((brought, options),))
            # A rematch with no rival has nobody to sign against, and the service says so.
            if against and signing.needs_signature(me, options):
                if named is None or entered_in:
                    self._require_shown(brought, entered_in)
                join = replace(join, against=against, expires_ms=signing.expiry(me, lifetime(me)))
            body |= self._terms(me, join)
            with self.recording(join, request):
                return await session.transport.call(kind, "POST", path, body), join

    async def accept(
        self,
        challenge: Challenge,
        entry: object,
        options: Json,
        entered_in: str | None,
        **more: object,
    ) -> tuple[Challenge, Join]:
        def lifetime(me: Me) -> int:
            left_ms = min(challenge.expires_ms - me.now_ms, signing.LONGEST_CHALLENGE_MS)
            return left_ms + signing.PAST_CHALLENGE_MS

        path = route("challenges", challenge.id, "accept")
        against = signing.rivals_at(challenge, await self.player())
        return await self.join(
            Challenge, path, entry, options, against, lifetime, entered_in, **more
        )

    async def player(self) -> str:
        return self.session.profile.player or (await self.standing())[0].id

    async def renew(self, join: Join, place: QueuePlace) -> QueuePlace:
        """Sign a waiting join of the queue again once half its time has gone."""
        join = self.latest(join)
        is_due = join.expires_ms - place.now_ms <= signing.QUEUE_MS // 2
        if not (place.status == "waiting" and join.queued and _may_sign_again(join) and is_due):
            return place
        me, _ = await self.standing()
        join = replace(self.latest(join), expires_ms=signing.expiry(me, signing.QUEUE_MS))
        if not (join.queued and _may_sign_again(join)):
            return place
        entry = None if join.follows_saved else join.entry
        body = {"game": self.game, "entry": entry, "options": join.options} | self._terms(me, join)
        place = await self.session.transport.call(QueuePlace, "POST", route("queue"), body)
        self._amend(join, expires_ms=join.expires_ms)
        return place

    async def against_keeper(self, queued: Join, stakes: Stakes) -> tuple[Json, Join]:
        """The request that takes the Keeper's offer, and the join that it makes."""
        options = queued.options | {"stakes": stakes, "rated": False}
        entry = self.latest(queued).entry
        join = replace(queued, entry=entry, options=options, queued=(), against=None)
        me, _ = await self.standing()
        if not signing.needs_signature(me, options):
            return {"stakes": stakes}, join
        if join.follows_saved:
            self._require_shown(entry)
        join = replace(join, against="keeper", expires_ms=signing.expiry(me, signing.HOUSE_MS))
        terms = self._terms(me, join)
        del terms["ticket"]
        return {"stakes": stakes, "options": options, "entry": entry} | terms, join

    def note_leaving(self, join: Join) -> None:
        if join.against:
            self._amend(join, has_left=True)

    async def save_entry(self, entry: object) -> None:
        """Save an entry, and note what that did to a join that is waiting."""
        body, join = {"entry": to_json(entry)}, self._shared
        if join and join.follows_saved and _may_sign_again(join):
            me, standing = await self.standing()
            if standing.ticket == join.ticket and (key := self.session.code_among(me.keys)):
                # Its time is not extended, because only the service says that it still waits.
                signature = signing.sign_join(key, self.game, replace(join, entry=body["entry"]))
                body |= {"signature": signature, "expires_ms": join.expires_ms}
        path = route("me", "entry", self.game)
        answer = await self.session.transport.call(dict, "PUT", path, body)
        join, saved = self._shared, as_saved(body["entry"], answer.get("entry"))
        self.remember_entry(self.game, saved)
        if join is None or not join.follows_saved:
            return
        if answer.get("waiting_join") == "updated":
            queued = tuple((saved, options) for _, options in join.queued)
            self._store(replace(join, entry=saved, queued=queued))
        elif answer.get("waiting_join") == "withdrawn":
            self._store(replace(join, withdrawn=answer.get("reason")))

    def remember_entry(self, game_or_tournament: str, entry: Json | None) -> None:
        entries = self.session.profile.entries
        # Only changes are written, and another client may have written over ours since.
        if game_or_tournament in entries and entries[game_or_tournament] == entry:
            del entries[game_or_tournament]
            self.session.save()
        entries[game_or_tournament] = entry
        self.session.save()

    def latest(self, join: Join) -> Join:
        """The join as it now stands, after any later join or save for the same ticket."""
        last, shared = self._stored, self._shared
        if last is None or last.ticket != join.ticket:
            return join
        # A client that shares the profile may have saved an entry for this very join.
        is_same = shared and (shared.ticket, shared.entropy) == (last.ticket, last.entropy)
        return shared if shared and is_same else last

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
                or_against=(before.against, *before.or_against),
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
        return await self._arrive(match_id, shown, join)

    async def table_of_challenge(self, match_id: str, join: Join) -> Table[ActionT, ViewT]:
        """A player can lose their seat unawares, and the others be dealt without them."""
        shown = await self.session.transport.get(dict, route("matches", match_id))
        if shown.get("seat") is None:
            raise NoMatch("you no longer had a seat when the challenge was dealt")
        return await self._arrive(match_id, shown, join)

    async def _arrive(self, match_id: str, shown: Json, join: Join | None) -> Table[ActionT, ViewT]:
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
            join = self.latest(join)
            del self.session.profile.joins[self.game]
        return Table(self.session, self._action_type, self._view_type, shown, join)

    @property
    def _stored(self) -> Join | None:
        return self.session.profile.joins.get(self.game)

    @property
    def _shared(self) -> Join | None:
        return self.session.shared().joins.get(self.game) or self._stored

    def _require_shown(self, entry: Json | None, entered_in: str | None = None) -> None:
        """Refuse an entry that the player has not seen, or the service could choose the cards."""
        known = self.session.shared().entries
        is_entered = entry is not None and entered_in and entry == known.get(entered_in)
        if not is_entered and entry != known.get(self.game):
            detail = (
                "the entry to be signed is not the one last saved or shown here; show the player "
                "this error's `entry`, pass it to mark_entry_shown, and join again"
            )
            refusal = Refused(409, "entry_changed", detail)
            refusal.entry = entry
            raise refusal

    async def _resend_unanswered(
        self, kind: type[T], path: str, body: Json, me: Me
    ) -> tuple[T, Join] | None:
        """Resend this call's unanswered join if its ticket is spent, to get what it bought."""
        last = self._stored
        if not last or last.unanswered != fingerprint(path, body):
            return None
        if last.ticket.counter + 1 != me.games[self.game].ticket.counter:
            return None
        join = replace(last, unanswered=None, is_late=True)
        try:
            answer = await self.session.transport.call(
                kind, "POST", path, body | self._terms(me, join)
            )
        except Refused as refusal:
            if not refusal.is_final:
                raise
            self._store(replace(last, unanswered=None))
            return None
        self._store(join)
        return answer, join

    def _terms(self, me: Me, join: Join) -> Json:
        """What a join's request says of its ticket and its signature."""
        terms: Json = {"entropy": join.entropy, "ticket": join.ticket.counter}
        if join.against:
            signature = signing.sign_join(signing.require_key(self.session, me), self.game, join)
            terms |= {"against": join.against, "expires_ms": join.expires_ms}
            terms |= {"signature": signature}
        return terms

    def _amend(self, join: Join, **changes: Any) -> None:
        if self._stored and self._stored.ticket == join.ticket:
            self._store(replace(self.latest(join), **changes))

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


def _may_sign_again(join: Join) -> bool:
    return bool(join.against) and not (join.has_left or join.withdrawn)
