"""Dealing a match: one transaction spends the tickets, reserves the stakes and starts the log."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from flipledger.audit.leaves import OpenedSeat, OpeningLeaf
from flipledger.audit.replay import Replay
from flipledger.audit.tickets import SEED_BYTES, ticket_for
from flipledger.client.documents import Challenge
from flipledger.engine.games import Game
from flipledger.engine.inputs import UNOPENED, Seating, Start
from flipledger.engine.terms import Options, Seat, SeatKind, as_json
from flipledger.events import store
from flipledger.events.fragments import Fragment
from flipledger.events.records import Origin, Rating, Secrets
from flipledger.events.store import Header
from flipledger.service.accounts import PRESENT_FOR_MS
from flipledger.service.careers import (
    Career,
    decide_rating,
    decide_ratings,
    spending_tickets,
    update_career,
)
from flipledger.service.collection import reserve
from flipledger.service.lobby.challenge_store import accepting
from flipledger.service.lobby.locks import LobbyTransaction, LockedPlayer
from flipledger.service.lobby.waiting import Entrant, leaving_queue, withdraw
from flipledger.service.log import adding_leaves
from flipledger.service.matches import Matches
from flipledger.service.runtime import AUDITS, Clock, Problem, announce, new_id, utc_day
from flipledger.service.settings import Settings, to_ms

# How long the queue reports a match that ended as it was dealt. This is longer than a queued player
# can stay silent, so the one who was waiting always learns of it.
FOUND_FOR_MS = 2 * PRESENT_FOR_MS


class _Terms(NamedTuple):
    game: Game
    options: Options
    origin: Origin
    rating: Rating | None
    now_ms: int
    challenge: Challenge | None = None


@dataclass(eq=False)
class Dealer:
    _clock: Clock
    _settings: Settings
    _matches: Matches

    async def deal(
        self,
        locked: LockedPlayer,
        options: Options,
        entrants: Mapping[Seat, Entrant],
        way_in: Challenge | Origin,
        house: SeatKind = "ai",
    ) -> str:
        """Seat the entrants, and the house in the seats left, and return the match's id.

        Their waiting joins end. At a challenge, the caller must first withdraw any join that waits
        elsewhere.
        """
        db, game = locked.db, locked.game
        challenge = None if isinstance(way_in, str) else way_in
        origin: Origin = way_in if isinstance(way_in, str) else "challenge"
        now_ms, players = self._clock(), [it.career.player_id for it in entrants.values()]
        rules = next(iter(entrants.values())).cards.rules(game.current)
        table = [entrants.get(seat, house) for seat in range(rules.seat_count(options))]
        rating = None
        if len(entrants) == len(table) > 1:
            rating = await decide_rating(db, game, as_json(options), players, origin, now_ms)
        if challenge is None:
            await withdraw(db, game.id, players, now_ms)
        terms = _Terms(game, options, origin, rating, now_ms, challenge)
        match_id, writes = await self._start(locked.transaction, terms, table)
        locked.transaction.write(
            *writes, *([accepting(challenge.id, match_id)] if challenge else ())
        )
        return match_id

    async def deal_queued(
        self, transaction: LobbyTransaction, options: Options, tables: Sequence[Sequence[Entrant]]
    ) -> None:
        """Deal full tables of locked players from the queue."""
        db, game, now_ms = transaction.db, transaction.game, self._clock()
        players = [[it.career.player_id for it in table] for table in tables]
        ratings = await decide_ratings(db, game, as_json(options), players, "queue", now_ms)
        for table, seated, rating in zip(tables, players, ratings, strict=True):
            terms = _Terms(game, options, "queue", rating if len(table) > 1 else None, now_ms)
            _, writes = await self._start(transaction, terms, table)
            transaction.write(*writes, leaving_queue(game.id, seated))

    async def _start(
        self, transaction: LobbyTransaction, terms: _Terms, table: Sequence[Entrant | SeatKind]
    ) -> tuple[str, list[Fragment]]:
        """Reserve the stakes, and return the match's id and what else must be written."""
        game, options, origin, rating, now_ms, challenge = terms
        entrants = [it for it in table if isinstance(it, Entrant)]
        now_ms = _before_expiry(now_ms, entrants)
        careers, cards = [it.career for it in entrants], entrants[0].cards
        start = Start(
            match=new_id("m", now_ms),
            game=game.id,
            rules_version=game.current.version,
            card_set=cards.id,
            options=msgspec.to_builtins(options),
            seats=tuple(map(_seating, table)),
            clocks_ms=self._clocks_ms(game) if len(entrants) > 1 else {},
        )
        seeds = [it.career.seed if isinstance(it, Entrant) else None for it in table]
        replay = Replay(start.match, cards, hidden := Secrets(secrets.token_bytes(32), seeds))
        first, ended = replay.write(start, now_ms), replay.runner.result is not None
        header = Header.of(
            start, origin, now_ms, rating, hidden, challenge.reference if challenge else None
        )
        transaction.dealt.append(start.match)
        await reserve(transaction.db, start.match, [copy for it in entrants for copy in it.staked])
        fresh = [secrets.token_bytes(SEED_BYTES) for _ in careers]
        opened = map(_opened, careers, fresh)
        seats = tuple(next(opened) if isinstance(it, Entrant) else OpenedSeat(it) for it in table)
        how = origin if rating else None, rating, challenge.tournament_id if challenge else None
        challenge_id, invited = (challenge.id, challenge.invited) if challenge else (None, ())
        announce(*header.players, *invited, challenge_id, AUDITS if ended else None)
        names = {career.player_id: career.name for career in careers if career.name}
        self._matches.keep_dealt(
            header, replay, names, {it.career.player_id: it.keys for it in entrants if it.signed}
        )
        found_until_ms = now_ms + FOUND_FOR_MS if ended else None
        return start.match, [
            store.creating_match(header, first, deadline_ms=replay.runner.deadline_ms, ended=ended),
            spending_tickets(header, careers, fresh, challenge_id, found_until_ms),
            adding_leaves(OpeningLeaf(now_ms, game.id, start.match, first.hash.hex(), seats, *how)),
        ]

    async def deal_against(
        self, locked: LockedPlayer, options: Options, entrant: Entrant, house: SeatKind
    ) -> str:
        """Deal one player against the AI or the Keeper, within the daily limit on Keeps."""
        if options.stakes == "keeps":
            career, today = entrant.career, utc_day(self._clock())
            played = career.house_keeps if career.house_keeps_day == today else 0
            if played >= (limit := self._settings.house_keeps_per_day):
                detail = f"the house plays for Keeps with you {limit} times a UTC day"
                raise Problem(409, "keeps_limit", f"{detail}; Friendly is open")
            await update_career(locked.db, career, house_keeps_day=today, house_keeps=played + 1)
        # Only those in the queue are offered the Keeper.
        origin: Origin = "queue" if house == "keeper" else "house"
        return await self.deal(locked, options, {0: entrant}, origin, house)

    def _clocks_ms(self, game: Game) -> dict[str, int]:
        settings, usual = self._settings, game.current.clocks_ms
        clocks_ms = {name: settings.clock_ms(game.id, name, ms) for name, ms in usual.items()}
        return clocks_ms | {UNOPENED: to_ms(settings.unopened_cap_s)}


def _before_expiry(now_ms: int, entrants: Sequence[Entrant]) -> int:
    """A join that was in time when it was admitted, a moment ago, must not be dealt late."""
    return min([now_ms, *(it.signed.expires_ms - 1 for it in entrants if it.signed)])


def _seating(entrant: Entrant | SeatKind) -> Seating:
    if not isinstance(entrant, Entrant):
        return Seating(entrant)
    career = entrant.career
    brought = entrant.entropy, entrant.entry, entrant.staked, entrant.signed
    return Seating("human", career.player_id, career.ticket, *brought)


def _opened(career: Career, fresh_seed: bytes) -> OpenedSeat:
    following = ticket_for(career.counter + 1, fresh_seed)
    return OpenedSeat("human", career.player_id, career.ticket, following)
