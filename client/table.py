"""One match: following it, playing it, and checking it when it is over."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any, Generic

import msgspec
from msgspec.structs import replace

from flipledger.audit.player_keys import Purpose
from flipledger.audit.receipts import Receipt
from flipledger.client import signing
from flipledger.client.changes import Changes
from flipledger.client.checks import Settlement, Unchecked, check_ending, check_match
from flipledger.client.decoding import read, to_json
from flipledger.client.documents import (
    ActionT,
    Legal,
    Match,
    Me,
    Prompt,
    Replay,
    Scene,
    Update,
    ViewT,
)
from flipledger.client.errors import CheckFailed, NotSettled, Refused
from flipledger.client.profile import Evidence, Join
from flipledger.client.recovery_code import RecoveryCode
from flipledger.client.session import Session
from flipledger.client.transport import LONG_POLL_S, route
from flipledger.engine.terms import Json

MATCHES_REMEMBERED = 32

_STAGES = {"playing": 0, "auditing": 1, "quarantined": 2, "settled": 3, "void": 3}
_FINAL_STATUSES = ("quarantined", "settled", "void")
_LAST_SEQ = 2**31 - 1


@dataclass(frozen=True)
class Turn(Generic[ActionT, ViewT]):
    """A decision that is yours. It stays bound to its prompt, however the match moves on."""

    match: Match[ViewT]
    prompt: Prompt
    _table: "Table[ActionT, ViewT]" = field(repr=False)

    @property
    def kind(self) -> str:
        return self.prompt.kind

    @property
    def seat(self) -> int:
        return self.prompt.seat

    @property
    def view(self) -> ViewT:
        return self.match.view

    async def act(self, action: ActionT) -> Match[ViewT]:
        """Answer. Too late is `Refused`, with the code `prompt_expired`."""
        return await self._table._act(self.match, self.prompt, action)

    async def legal(
        self, partial: Json | None = None, *, cursor: str | None = None, limit: int | None = None
    ) -> Legal[ActionT]:
        """A page of the legal answers, or of those that agree with a partial one."""
        given = None if partial is None else msgspec.json.encode(partial).decode()
        query = {"prompt": self.prompt.id, "partial": given, "cursor": cursor, "limit": limit}
        return await self._table._legal(query)


class Table(Generic[ActionT, ViewT]):
    """`match` is the latest that this client has seen."""

    def __init__(
        self, session: Session, action_type: Any, view_type: Any, shown: Json, join: Join | None
    ) -> None:
        self._session = session
        self._transport = session.transport
        self._action_type = action_type
        self._view_type = view_type
        self.match: Match[ViewT] = self._read(shown)
        self.id = self.match.id
        self._evidence = Evidence()
        self._settlement: Settlement | None = None
        self._is_checked = False
        self._key: RecoveryCode | None = None
        if self.match.seat is not None and session.checks:
            remembered = session.profile.matches
            self._evidence = remembered.setdefault(self.id, self._evidence)
            for oldest in list(remembered)[:-MATCHES_REMEMBERED]:
                del remembered[oldest]
        self._evidence.join = self._evidence.join or join
        self._record(shown)
        session.save()

    @property
    def turn(self) -> Turn[ActionT, ViewT] | None:
        """Your open decision, if you have one."""
        for prompt in self.match.prompts:
            if prompt.seat == self.match.seat:
                return Turn(self.match, prompt, self)
        return None

    async def turns(self) -> AsyncIterator[Turn[ActionT, ViewT]]:
        """Each of your decisions, and then the checks. One that you leave open comes again."""
        async with aclosing(self._follow(self.match.seq)) as updates:
            while self.match.status == "playing":
                if turn := self.turn:
                    yield turn
                    if self.turn and self.turn.prompt.id == turn.prompt.id:
                        await self._fetch(after=self.match.seq, wait_s=1)
                elif self.match.seat is not None and self.match.seats[self.match.seat].away:
                    await self.refresh()
                else:
                    await anext(updates)
        await self._check_at_end()

    async def updates(self, after: int = 0) -> AsyncGenerator[Update[ViewT], None]:
        """Every event past record `after`, once and in order, and then the checks."""
        async with aclosing(self._follow(after)) as updates:
            async for update in updates:
                yield update
        await self._check_at_end()

    async def finish(self) -> Settlement:
        """Wait for the match to settle, and check it."""
        await self._check_at_end()
        if self._settlement is None:
            raise NotSettled(self.id, self.match.status)
        return self._settlement

    async def refresh(self) -> Match[ViewT]:
        """Read the match afresh. That brings you back if a clock ran out and you are away."""
        return await self._fetch()

    async def hand_over(self) -> Match[ViewT]:
        """Let the Keeper play your seat from here. The result stands."""
        return self._record(await self._move("hand_over", "hand_over", self.match, {}))

    async def replay(self) -> Replay[ViewT]:
        """A finished match from the deal on, record by record."""
        kind: Any = Replay
        asked = self._transport.pages("matches", self.id, "replay", limit=1000)
        pages: list[Replay[ViewT]] = [read(kind[self._view_type], page) async for page in asked]
        return replace(pages[0], frames=[frame for page in pages for frame in page.frames])

    async def scene(self, after: int = 0, partial: Json | None = None) -> Scene:
        """The match in words, with the events past record `after`, and the menu that is next."""
        given = msgspec.json.encode(partial).decode() if partial else None
        path = route("matches", self.id, "scene", after=after, partial=given)
        return await self._transport.get(Scene, path)

    async def watched(self) -> None:
        """Say that the replay which you owed has been seen, so that you may play again."""
        await self._transport.send("POST", route("matches", self.id, "watched"))

    async def _act(self, seen: Match[ViewT], prompt: Prompt, action: ActionT) -> Match[ViewT]:
        command = {"prompt": prompt.id, "action": to_json(action)}
        shown = await self._move("commands", "act", seen, command)
        self._evidence.actions[prompt.id] = command["action"]
        return self._record(shown)

    async def _move(self, name: str, purpose: Purpose, seen: Match[ViewT], fields: Json) -> Json:
        """Send a move. In a signed seat it is tied to the history that the player had `seen`."""
        path = route("matches", self.id, name)
        if seen.seat is None or not seen.seats[seen.seat].signed:
            return await self._call_on_turn("POST", path, fields or None)

        async def send(key: RecoveryCode) -> Json:
            body = fields | {"seq": seen.seq}
            signature = signing.sign(key, purpose, **body, head=seen.head, match=self.id)
            return await self._call_on_turn("POST", path, body | {"signature": signature})

        key = self._key or await self._find_key()
        try:
            return await send(key)
        except Refused as refusal:
            # The player's key may have been replaced since their last move.
            if refusal.code != "bad_signature" or (newer := await self._find_key()) == key:
                raise
        return await send(newer)

    async def _find_key(self) -> RecoveryCode:
        self._key = signing.require_key(self._session, await self._transport.get(Me, route("me")))
        return self._key

    async def _legal(self, query: Json) -> Legal[ActionT]:
        kind: Any = Legal
        page = await self._call_on_turn("GET", route("matches", self.id, "legal", **query))
        legal: Legal[ActionT] = read(kind[self._action_type], page)
        return legal

    async def _call_on_turn(self, method: str, path: str, body: object = None) -> Json:
        try:
            return await self._transport.call(dict, method, path, body)
        except Refused as refusal:
            # The match has moved on, and the same stale turn must not be offered again.
            if refusal.status == 409:
                await self.refresh()
            raise

    async def _fetch(self, **query: int) -> Match[ViewT]:
        return self._record(await self._transport.get(dict, route("matches", self.id, **query)))

    async def _follow(self, after: int) -> AsyncGenerator[Update[ViewT], None]:
        def watch() -> Json:
            return {"type": "watch", "match_id": self.id, "after": after, "changes": True}

        last, changes = None, Changes()
        async with aclosing(self._transport.subscribe(("update", "change"), watch)) as pushes:
            async for message in pushes:
                push = changes.as_update(message)
                update: Update[Any] = read(Update, push)
                match, after = self._record(push["match"]), max(after, update.seq)
                # A new connection first sends the current match, which may be nothing new.
                if update.events or last != (match.seq, match.status):
                    last = match.seq, match.status
                    yield Update(after, update.events, match)
                if match.status in _FINAL_STATUSES and (after >= match.seq or not update.events):
                    return

    def _read(self, shown: Json) -> Match[ViewT]:
        # A match whose first record is damaged has no view of any type.
        kind: Any = Match
        match: Match[ViewT] = read(kind[self._view_type] if shown.get("view") else kind, shown)
        return match

    def _record(self, shown: Json) -> Match[ViewT]:
        """Record a state of the match as evidence, and as `match` unless that is already later."""
        match, evidence = self._read(shown), self._evidence
        if self._session.checks:
            if (match.id, match.seat) != (self.id, self.match.seat):
                problem = f"seat {self.match.seat} of {self.id} became {match.seat} of {match.id}"
                raise CheckFailed("match", problem)
            is_new = match.seq not in evidence.heads
            if (first := evidence.heads.setdefault(match.seq, match.head)) != match.head:
                problem = f"record {match.seq} was shown as {first}, and then as {match.head}"
                raise CheckFailed("head", problem)
            if match.status != "quarantined":
                evidence.views.setdefault(match.seq, to_json(shown["view"]))
            if is_new:
                self._session.save()
        self.match = max(match, self.match, key=_recency)
        return match

    async def _check_at_end(self) -> None:
        while self.match.status not in _FINAL_STATUSES:
            await self._fetch(after=_LAST_SEQ, wait_s=LONG_POLL_S)
        if self._is_checked or self.match.status == "quarantined":
            return
        session, match, evidence = self._session, self.match, self._evidence
        bundle, key = None, None
        unchecked: set[Unchecked] = {"key", "bundle", "replay", "join"}
        if match.seat is not None:
            bundle = await session.bundle(route("matches", self.id, "bundle"))
            note = str(bundle.get("receipt"))
            if evidence.join and evidence.join.is_late:
                evidence.join = _join_in(bundle, evidence.join)
            evidence.join = evidence.join or _join_in(bundle, session.profile.joins.get(match.game))
        else:
            note = (
                await session.transport.send("GET", route("matches", self.id, "receipt"))
            ).decode()
        if session.checks:
            key = await session.signer_of(note, evidence.join.key if evidence.join else None)
            unchecked.remove("key")
            if bundle:
                keys = session.trusted(key)
                own = session.profile.codes.keys() | session.shared().codes.keys()
                unchecked = await asyncio.to_thread(check_match, bundle, keys, match, evidence, own)
            check_ending(note, key, match)
        if match.status == "settled":
            receipt = Receipt.read(note)
            is_signed = any(it and seat == match.seat for seat, it in enumerate(receipt.signed))
            is_proven = is_signed and not unchecked & {"key", "signer"}
            self._settlement = Settlement(
                receipt, note, bundle, key, frozenset(unchecked), is_proven
            )
        self._is_checked = True
        session.profile.matches.pop(self.id, None)
        session.save()


def _recency(match: Match[Any]) -> tuple[int, int, int]:
    return _STAGES.get(match.status, 1), match.seq, match.now_ms


def _join_in(bundle: Json, join: Join | None) -> Join | None:
    """The join, if the bundle has its entropy and so was dealt from it."""
    match bundle:
        case {"records": [{"input": {"seats": list(seats)}}, *_]} if join:
            if any(isinstance(it, dict) and it.get("entropy") == join.entropy for it in seats):
                return join
    return None
