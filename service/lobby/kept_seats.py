"""Challenges that staff make, with a seat kept for each player, who accepts as usual."""

from dataclasses import dataclass
from typing import Annotated

import msgspec

from flipledger.client.documents import ORGANISER, Challenge
from flipledger.client.shapes import GameOptions
from flipledger.engine.games import find_game
from flipledger.engine.terms import Rejected, as_json
from flipledger.events.database import Connection
from flipledger.events.fragments import execute_as_one
from flipledger.service.accounts import require_player
from flipledger.service.catalog import CardSets
from flipledger.service.lobby import challenge_store
from flipledger.service.lobby.campaigns import refuse_company
from flipledger.service.lobby.joins import read_options
from flipledger.service.runtime import Clock, Id, Problem, announcing, new_id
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
        game, players, now_ms = find_game(asked.game), asked.players, self._clock()
        options = read_options(game, asked.options)
        refuse_company(game, options)
        seats = self._card_sets.rules(game).seat_count(options)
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
        challenge_id = new_id("c", now_ms)
        expires_ms = now_ms + to_ms(asked.show_up_s or self._settings.challenge_ttl_s)
        terms = game.id, as_json(options), ORGANISER, players, seats, expires_ms
        inserting = challenge_store.inserting_challenge(
            challenge_id, *terms, reference=asked.reference
        )
        await execute_as_one(db, inserting, announcing(*players))
        return await challenge_store.find_challenge(db, challenge_id, now_ms), True

    async def cancel(self, db: Connection, challenge_id: str) -> Challenge:
        challenge = await challenge_store.lock_challenge(db, challenge_id, self._clock())
        if not challenge.keeps_seats:
            raise Problem(403, "not_your_challenge", "only its maker can cancel it")
        return await challenge_store.close_challenge(db, challenge, "cancelled", self._clock())

    async def _made_before(
        self, db: Connection, reference: str, players: tuple[str, ...]
    ) -> Challenge | None:
        # There may be no row to lock yet, and two tries at once must not make two challenges.
        await db.execute("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", reference)
        same = "reference = $1 AND invited = $2"
        found = await challenge_store.select_challenges(db, self._clock(), same, reference, players)
        return next((each for each in found if each.status in ("open", "accepted")), None)
