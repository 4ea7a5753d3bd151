"""Challenges that staff make, with a seat kept for each player, who accepts as usual."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import msgspec

from flipledger.client.documents import ORGANISER, Challenge
from flipledger.client.shapes import GameOptions
from flipledger.engine.games import Game
from flipledger.engine.terms import Json, Options, Rejected, as_json
from flipledger.events.database import Connection
from flipledger.events.fragments import execute_each
from flipledger.service.accounts import require_player
from flipledger.service.catalog import CardSets, find_offered
from flipledger.service.lobby import challenge_store
from flipledger.service.lobby.campaigns import refuse_campaign_options
from flipledger.service.lobby.joins import read_options
from flipledger.service.runtime import Clock, Id, Problem, announce, new_id
from flipledger.service.settings import Settings, to_ms
from flipledger.service.text import Line
from flipledger.service.trail import Explained

_TWO_IDS = ["p_06aqe1nvk4c8h3j5t7m9b2df", "p_06aqe1o0r2g6l8s4u1i3e5kc"]
ShowUpS = Annotated[int, msgspec.Meta(ge=1, le=30 * 86_400)]


class KeptSeats(Explained, frozen=True, kw_only=True):
    """`players` are in the order of their seats, and have `show_up_s` seconds to accept.

    `reference` is your own. It comes back in the challenge, the match and their webhooks.
    """

    game: str
    players: Annotated[
        tuple[Id, ...], msgspec.Meta(min_length=1, max_length=16, examples=[_TWO_IDS])
    ]
    options: GameOptions | None = None
    reference: Line | None = None
    show_up_s: ShowUpS | None = None


@dataclass(eq=False)
class Organiser:
    _clock: Clock
    _settings: Settings
    _card_sets: CardSets

    async def keep_seats(self, db: Connection, asked: KeptSeats) -> tuple[Challenge, bool]:
        """The challenge, and whether it is new. One that is open or dealt is not made again."""
        game, players = find_offered(self._settings, asked.game), asked.players
        options, seats = self.read_terms(game, asked.options)
        if len(players) != seats or len(set(players)) != seats:
            raise Rejected(
                "invalid_body", f"body.players: these options seat {seats} different ids"
            )
        if asked.reference and (made := await self._made_before(db, asked.reference, players)):
            if made.game != game.id or read_options(game, made.options) != options:
                detail = "these players' challenge with this reference has other terms"
                raise Problem(409, "reference_reused", detail)
            return made, False
        for player in players:
            await require_player(db, player)
            if await db.fetchval("SELECT suspended FROM players WHERE id = $1", player):
                raise Problem(409, "not_invitable", f"{player} is suspended, and could not accept")
        show_up_s = asked.show_up_s or self._settings.challenge_ttl_s
        [made_id] = await self.offer(
            db, game.id, as_json(options), [players], show_up_s, asked.reference
        )
        return await challenge_store.find_challenge(db, made_id, self._clock()), True

    def read_terms(self, game: Game, given: Json | None) -> tuple[Options, int]:
        """The options for a match between people, and how many seats they give it."""
        options = read_options(game, given)
        refuse_campaign_options(game, options)
        return options, self._card_sets.rules(game).seat_count(options)

    async def offer(
        self,
        db: Connection,
        game: str,
        options: Json,
        tables: Sequence[tuple[str, ...]],
        show_up_s: float,
        reference: str | None,
        tournament_id: str | None = None,
    ) -> list[str]:
        """Make a challenge for each table of players, and return their ids."""
        now_ms = self._clock()
        ids, statements = [new_id("c", now_ms) for _ in tables], []
        for challenge_id, players in zip(ids, tables, strict=True):
            terms = game, options, ORGANISER, players, len(players), now_ms + to_ms(show_up_s)
            inserting = challenge_store.inserting_challenge(
                challenge_id, *terms, reference=reference, tournament_id=tournament_id
            )
            statements.append([inserting])
            announce(*players)
        await execute_each(db, statements)
        return ids

    async def cancel(self, db: Connection, challenge_id: str) -> Challenge:
        challenge = await _lock_to_close(db, challenge_id)
        if not challenge.keeps_seats or challenge.tournament_id:
            raise Problem(403, "not_your_challenge", "a player or a tournament made it")
        return await challenge_store.close_challenge(db, challenge, "cancelled", self._clock())

    async def release(self, db: Connection, challenge_id: str, player: str | None = None) -> None:
        """End a challenge if it is still open: as declined by this player, or else cancelled."""
        challenge, now_ms = await _lock_to_close(db, challenge_id), self._clock()
        if challenge.status == "open" and player:
            await challenge_store.decline_invitation(db, challenge, player, now_ms)
        elif challenge.status == "open":
            await challenge_store.close_challenge(db, challenge, "cancelled", now_ms)

    async def _made_before(
        self, db: Connection, reference: str, players: tuple[str, ...]
    ) -> Challenge | None:
        # There may be no row to lock yet, and two tries at once must not make two challenges.
        await db.execute("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", reference)
        same = "reference = $1 AND invited = $2 AND status IN ('open', 'accepted') FOR UPDATE"
        now_ms = self._clock()
        for each in await challenge_store.select_challenges(db, now_ms, same, reference, players):
            if each.status != "expired":
                return await challenge_store.with_rating_forecast(db, each, now_ms)
            # Left open, it could be extended by an outage and dealt as well as its successor.
            await challenge_store.close_challenge(db, each, "expired", now_ms)
        return None


async def _lock_to_close(db: Connection, challenge_id: str) -> Challenge:
    """With a time of 0, it reads as open until its expiry is stored: an outage may extend it."""
    return await challenge_store.lock_challenge(db, challenge_id, now_ms=0)
