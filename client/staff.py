"""The client for staff: a studio's backend, its support desk and its operators."""

import uuid
from collections.abc import AsyncIterator, Sequence
from typing import Any, Literal, Self, TypeVar
from urllib.parse import urljoin

from msgspec.structs import replace

from flipledger.audit.competitions.pairings import Format
from flipledger.client import staff_documents as documents
from flipledger.client.client import clean_token, service_url
from flipledger.client.competition_documents import PrizeOffer, Season, TournamentSummary
from flipledger.client.decoding import parse, read
from flipledger.client.documents import Balances, Challenge, MatchSummary, Step
from flipledger.client.errors import Refused
from flipledger.client.staff_documents import ReportOutcome, StaffRole, WayBack
from flipledger.client.transport import Transport, route
from flipledger.engine.terms import Json

T = TypeVar("T")
# How a request is made safe to send again. One that cannot be is sent `once`.
Retry = Literal["as_it_is", "with_key", "once"]


class Staff:
    """Use it in `async with`. `token` is a staff key, whose role decides which calls work.

    Every action takes a `reason` for the trail. `patience_s` is how long a failing call is retried.
    """

    def __init__(self, url: str, token: str, *, patience_s: float = 60) -> None:
        self.url, key = service_url(url), clean_token(token)
        self._transport = Transport(self.url, lambda: key, patience_s)
        # For work that may take minutes, such as a rebuild.
        self._slow = Transport(self.url, lambda: key, patience_s, read_s=None)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._transport.close()
        await self._slow.close()

    async def me(self) -> documents.StaffMember:
        return await self._transport.get(documents.StaffMember, route("operator", "me"))

    def trail(
        self, *, player_id: str | None = None, staff_id: str | None = None
    ) -> AsyncIterator[documents.TrailEntry]:
        """What staff have done, newest first."""
        return self._list(
            documents.TrailEntry, "entries", "trail", player_id=player_id, staff_id=staff_id
        )

    # Selling and seating. With a `reference`, a call may be repeated at any later time.

    async def grant(
        self,
        player_id: str,
        game: str,
        cards: Sequence[str],
        *,
        reference: str | None = None,
        reason: str | None = None,
    ) -> documents.Granted:
        order = {"player_id": player_id, "game": game, "cards": cards, "reference": reference}
        return await self._order(documents.Granted, "grants", order, reason)

    async def revoke(
        self,
        *,
        reference: str | None = None,
        copies: Sequence[str] | None = None,
        player_id: str | None = None,
        reason: str | None = None,
    ) -> documents.Revoked:
        """Take back a grant, or some copies. `player_id` names a later holder to take them from."""
        order = {"reference": reference, "copies": copies, "player_id": player_id}
        return await self._order(documents.Revoked, "revocations", order, reason)

    async def credit(
        self,
        player_id: str,
        game: str,
        amount: int,
        currency: str,
        *,
        reference: str | None = None,
        reason: str | None = None,
    ) -> Balances:
        order = {"player_id": player_id, "game": game, "amount": amount, "currency": currency}
        return await self._order(Balances, "credits", order | {"reference": reference}, reason)

    async def debit(
        self,
        player_id: str,
        game: str,
        amount: int,
        currency: str,
        *,
        reference: str | None = None,
        reason: str | None = None,
    ) -> Balances:
        order = {"player_id": player_id, "game": game, "amount": amount, "currency": currency}
        return await self._order(Balances, "debits", order | {"reference": reference}, reason)

    async def seat(
        self,
        game: str,
        players: Sequence[str],
        *,
        options: object = None,
        reference: str | None = None,
        show_up_s: int | None = None,
        reason: str | None = None,
    ) -> Challenge:
        """Make a challenge with a seat kept for each player, who accepts it as usual."""
        terms = {"game": game, "players": players, "options": options, "show_up_s": show_up_s}
        return await self._order(Challenge, "challenges", terms | {"reference": reference}, reason)

    async def cancel(self, challenge_id: str, *, reason: str | None = None) -> Challenge:
        answer = await self._act("challenges", challenge_id, reason=reason, method="DELETE")
        return read(Challenge, answer)

    # Seasons and tournaments. Their terms cannot be changed.

    async def schedule_season(
        self,
        game: str,
        name: str,
        starts_ms: int,
        ends_ms: int,
        *,
        prizes: Sequence[PrizeOffer | Json] = (),
        reason: str | None = None,
    ) -> Season:
        terms = {"game": game, "name": name, "starts_ms": starts_ms, "ends_ms": ends_ms}
        return await self._order(Season, "seasons", terms | {"prizes": prizes}, reason)

    async def cancel_season(self, season_id: str, *, reason: str | None = None) -> Season:
        return read(Season, await self._act("seasons", season_id, reason=reason, method="DELETE"))

    async def announce_tournament(
        self,
        game: str,
        name: str,
        format: Format,
        starts_ms: int,
        *,
        options: object = None,
        rounds: int | None = None,
        show_up_s: int | None = None,
        max_players: int | None = None,
        prizes: Sequence[PrizeOffer | Json] = (),
        reason: str | None = None,
    ) -> TournamentSummary:
        terms = {"game": game, "name": name, "format": format, "starts_ms": starts_ms}
        size = {"rounds": rounds, "show_up_s": show_up_s, "max_players": max_players}
        fields = terms | size | {"options": options, "prizes": prizes}
        return await self._order(TournamentSummary, "tournaments", fields, reason)

    async def cancel_tournament(
        self, tournament_id: str, *, reason: str | None = None
    ) -> TournamentSummary:
        answer = await self._act("tournaments", tournament_id, reason=reason, method="DELETE")
        return read(TournamentSummary, answer)

    # Looking players up

    def find_players(self, q: str) -> AsyncIterator[documents.FoundPlayer]:
        """By part of a name, a tag or an id. Exact matches come first."""
        return self._list(documents.FoundPlayer, "players", "players", q=q)

    async def find_login(self, subject: str) -> documents.FoundPlayer | None:
        """The player whose JWTs have this `sub`, if they have logged in."""
        return await anext(
            self._list(documents.FoundPlayer, "players", "players", subject=subject), None
        )

    async def player(self, player_id: str) -> documents.PlayerRecord:
        path = route("operator", "players", player_id)
        return await self._transport.get(documents.PlayerRecord, path)

    def copies(
        self, player_id: str, game: str | None = None
    ) -> AsyncIterator[documents.ExportedCopy]:
        return self._list(
            documents.ExportedCopy, "copies", "players", player_id, "copies", game=game
        )

    def ledger(
        self, player_id: str, game: str | None = None
    ) -> AsyncIterator[documents.ExplainedMove]:
        return self._list(
            documents.ExplainedMove, "moves", "players", player_id, "ledger", game=game
        )

    def payments(
        self, player_id: str, game: str | None = None
    ) -> AsyncIterator[documents.ExportedPayment]:
        return self._list(
            documents.ExportedPayment, "payments", "players", player_id, "payments", game=game
        )

    def matches(self, player_id: str, game: str | None = None) -> AsyncIterator[MatchSummary]:
        return self._list(MatchSummary, "matches", "players", player_id, "matches", game=game)

    def copy_history(self, copy_id: str) -> AsyncIterator[Step]:
        return self._transport.items(Step, "history", "copies", copy_id)

    # Acting on a player

    async def rename(self, player_id: str, name: str, *, reason: str | None = None) -> None:
        await self._act("players", player_id, "rename", name=name, reason=reason)

    async def suspend(
        self,
        player_id: str,
        *,
        reason: str | None = None,
        until_ms: int | None = None,
        note: str | None = None,
    ) -> None:
        """The player is shown `reason`. Only staff read `note`."""
        await self._act(
            "players", player_id, "suspend", reason=reason, until_ms=until_ms, note=note
        )

    async def reinstate(self, player_id: str, *, reason: str | None = None) -> None:
        await self._act("players", player_id, "reinstate", reason=reason)

    async def revoke_tokens(self, player_id: str, *, reason: str | None = None) -> WayBack | None:
        """Returns a way back if the player has neither a login nor a recovery code."""
        answer = await self._act("players", player_id, "revoke_tokens", reason=reason)
        return self._way_back(answer) if answer else None

    async def give_way_back(
        self, player_id: str, *, unlink: bool = False, reason: str | None = None
    ) -> WayBack:
        """A code that signs the player in once. `unlink` agrees that it ends their login."""
        return self._way_back(
            await self._act("players", player_id, "way_back", unlink=unlink, reason=reason)
        )

    async def export(self, player_id: str, *, reason: str | None = None) -> Json:
        return await self._act("players", player_id, "export", reason=reason)

    async def erase(self, player_id: str, *, reason: str | None = None) -> None:
        await self._remove("players", player_id, reason, q=player_id)

    # Reports

    def reports(
        self, *, status: Literal["open", "closed"] | None = None, player_id: str | None = None
    ) -> AsyncIterator[documents.QueuedReport]:
        """Newest first, or oldest first if `status` is `open`."""
        return self._list(
            documents.QueuedReport, "reports", "reports", status=status, player_id=player_id
        )

    def reported_players(self) -> AsyncIterator[documents.ReportedPlayer]:
        return self._list(documents.ReportedPlayer, "players", "reports", "players")

    async def close_reports(
        self,
        outcome: ReportOutcome,
        *,
        reports: Sequence[str] | None = None,
        player_id: str | None = None,
        reason: str | None = None,
    ) -> documents.ClosedReports:
        """Close these reports, or all about one player."""
        fields: Json = {"outcome": outcome, "reports": reports, "player_id": player_id}
        answer = await self._act("reports", "close", retry="with_key", reason=reason, **fields)
        return read(documents.ClosedReports, answer)

    async def flows(
        self,
        *,
        days: int | None = None,
        min_matches: int | None = None,
        min_share: float | None = None,
        reviewed: bool = False,
        cursor: str | None = None,
    ) -> documents.Flows:
        """One page of the report on players who may be fed cards or points by accomplices."""
        asked = {"days": days, "min_matches": min_matches, "min_share": min_share, "cursor": cursor}
        path = route("operator", "flows", **asked, reviewed=str(reviewed).lower())
        return await self._slow.get(documents.Flows, path)

    async def review(
        self, row: documents.Receiver | documents.Flow, *, reason: str | None = None
    ) -> None:
        """Leave a row out of `flows` until there is something new in it."""
        who: Json = (
            {"player_id": row.to, "giver_id": row.from_}
            if isinstance(row, documents.Flow)
            else {"player_id": row.player_id}
        )
        await self._act("flows", "review", game=row.game, last_ms=row.last_ms, reason=reason, **who)

    # Keys and webhooks

    async def add_staff_key(
        self, name: str, role: StaffRole, *, reason: str | None = None
    ) -> documents.StaffCredentials:
        return await self._order(
            documents.StaffCredentials, "staff_keys", {"name": name, "role": role}, reason
        )

    def staff_keys(self) -> AsyncIterator[documents.StaffKey]:
        return self._list(documents.StaffKey, "staff_keys", "staff_keys")

    async def revoke_staff_key(self, key_id: str, *, reason: str | None = None) -> None:
        await self._remove("staff_keys", key_id, reason)

    async def add_webhook(
        self, url: str, types: Sequence[str] | None = None, *, reason: str | None = None
    ) -> Json:
        return await self._order(dict, "webhooks", {"url": url, "types": types}, reason)

    def webhooks(self) -> AsyncIterator[Json]:
        return self._list(dict, "webhooks", "webhooks")

    async def remove_webhook(self, webhook_id: str, *, reason: str | None = None) -> None:
        await self._remove("webhooks", webhook_id, reason)

    # Running the service

    def audit_list(
        self, name: Literal["matches", "copies", "moves", "careers"], **query: object
    ) -> AsyncIterator[Json]:
        return self._transport.items(dict, name, "audit", name, **query)

    async def audit_tables(self) -> Json:
        """The analyst's tables: their columns, and how far their rows are final."""
        return await self._transport.get(dict, route("audit", "tables"))

    def audit_rows(
        self, table: str, *, start: int | None = None, end: int | None = None
    ) -> AsyncIterator[Json]:
        """A table's rows with a `position` from `start` up to, but not including, `end`."""
        return self._transport.items(dict, "rows", "audit", "tables", table, start=start, end=end)

    async def inspect(self, match_id: str) -> Json:
        return await self._transport.get(dict, route("audit", "matches", match_id))

    async def audit_again(self, match_id: str, *, reason: str | None = None) -> Json:
        return await self._act("matches", match_id, "audit", retry="once", reason=reason)

    async def void(self, match_id: str, *, reason: str) -> Json:
        """Unlike other reasons, this one is published in the log."""
        return await self._act("matches", match_id, "void", retry="once", reason=reason)

    async def pause_keeps(self, *, reason: str | None = None) -> None:
        await self._act("pause_keeps", reason=reason)

    async def resume_keeps(self, *, reason: str | None = None) -> None:
        await self._act("resume_keeps", reason=reason)

    async def publish_cards(self, game: str, cards: object, *, reason: str | None = None) -> Json:
        return await self._act("card_sets", game=game, set=cards, reason=reason)

    async def accept_rules(self, game: str, *, reason: str | None = None) -> None:
        await self._act("games", game, "accept_rules", reason=reason)

    async def acknowledge(self, game: str, monitor: str, *, reason: str | None = None) -> Json:
        return await self._act("alarms", game, monitor, "acknowledge", retry="once", reason=reason)

    async def rebuild(self, *, reason: str | None = None) -> Json:
        return await self._act("rebuild", retry="once", reason=reason)

    async def recover(self, *, reason: str | None = None) -> Json:
        return await self._act("recover", retry="once", reason=reason)

    async def rotate_key(self, key: str, *, reason: str | None = None) -> Json:
        return await self._act("rotate_key", retry="once", key=key, reason=reason)

    async def replace_lost_key(self, key: str, *, reason: str | None = None) -> Json:
        return await self._act("replace_lost_key", retry="once", key=key, reason=reason)

    def _list(self, kind: type[T], name: str, *path: str, **query: object) -> AsyncIterator[T]:
        return self._transport.items(kind, name, "operator", *path, **query)

    async def _act(
        self, *path: str, method: str = "POST", retry: Retry = "as_it_is", **fields: Any
    ) -> Json:
        """The answer, which is empty after a 204."""
        body = {name: value for name, value in fields.items() if value is not None}
        key = str(uuid.uuid4()) if retry == "with_key" else None
        transport = self._slow if retry == "once" else self._transport
        status, answer = await transport.exchange(
            method, route("operator", *path), body, key, repeatable=retry != "once"
        )
        return {} if status == 204 else read(dict, parse(answer))

    async def _order(self, kind: type[T], path: str, fields: Json, reason: str | None) -> T:
        return read(kind, await self._act(path, retry="with_key", reason=reason, **fields))

    async def _remove(self, kind: str, name: str, reason: str | None, **query: str) -> None:
        """Check first that it exists, since a 404 may only mean that an earlier try succeeded."""
        existed = name in [it.get("id") async for it in self._list(dict, kind, kind, **query)]
        try:
            await self._act(kind, name, reason=reason, method="DELETE")
        except Refused as refusal:
            if not (existed and refusal.code.startswith("unknown_")):
                raise

    def _way_back(self, answer: Json) -> WayBack:
        made = read(WayBack, answer)
        return replace(made, link=urljoin(f"{self.url}/", made.link.lstrip("/")))
