"""Dealing a match: one transaction spends the tickets, reserves the stakes and starts the log."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from flipledger.audit.leaves import OpenedSeat, OpeningLeaf
from flipledger.audit.replay import Replay
from flipledger.audit.tickets import SEED_BYTES, ticket_for
from flipledger.client.documents import Challenge
from flipledger.engine.games import Game
from flipledger.engine.inputs import UNOPENED, Seating, Start
from flipledger.engine.terms import Options, Seat, SeatKind
from flipledger.events import store
from flipledger.events.fragments import execute_as_one
from flipledger.events.records import Origin, Secrets
from flipledger.events.store import Header
from flipledger.service.accounts import PRESENT_FOR_MS
from flipledger.service.careers import Career, decide_rating, spending_tickets, update_career
from flipledger.service.collection import reserve
from flipledger.service.lobby.challenge_store import accepting
from flipledger.service.lobby.joins import Locked
from flipledger.service.lobby.waiting import Entrant, withdraw
from flipledger.service.log import adding_leaves
from flipledger.service.matches import Matches
from flipledger.service.runtime import AUDITS, Clock, Problem, announcing, new_id, utc_day
from flipledger.service.settings import Settings, to_ms

# Longer than a queued player can stay silent, so that the one who was waiting learns of it.
FOUND_FOR_MS = 2 * PRESENT_FOR_MS


@dataclass(eq=False)
class Dealer:
    _clock: Clock
    _settings: Settings
    _matches: Matches

    async def deal(
        self,
        locked: Locked,
        options: Options,
        entrants: Mapping[Seat, Entrant],
        way_in: Challenge | Origin,
        house: SeatKind = "ai",
    ) -> str:
        """Seat the entrants, and the house in the seats left, and return the match's id.

        What they were waiting for ends. At a challenge, that must be the challenge alone.
        """
        db, game, *_ = locked
        challenge = None if isinstance(way_in, str) else way_in
        origin: Origin = way_in if isinstance(way_in, str) else "challenge"
        now_ms, cards = self._clock(), next(iter(entrants.values())).cards
        rules = cards.rules(game.current)
        table = [entrants.get(seat) for seat in range(rules.seat_count(options))]
        start = Start(
            match=new_id("m", now_ms),
            game=game.id,
            rules_version=rules.version,
            card_set=cards.id,
            options=msgspec.to_builtins(options),
            seats=tuple(_seating(it) if it else Seating(house) for it in table),
            clocks_ms=self._clocks_ms(game) if len(entrants) > 1 else {},
        )
        hidden = Secrets(secrets.token_bytes(32), [it.career.seed if it else None for it in table])
        replay = Replay(start.match, cards, hidden)
        first = replay.write(start, now_ms)
        ended = replay.runner.result is not None
        careers = [it.career for it in table if it]
        players = [career.player_id for career in careers]
        rating = None
        if all(table) and len(table) > 1:
            rating = await decide_rating(db, game, start.options, players, origin, now_ms)
        reference = challenge.reference if challenge else None
        header = Header.of(start, origin, now_ms, rating, hidden, reference)
        challenge_id, invited = (challenge.id, challenge.invited) if challenge else (None, ())
        if challenge_id is None:
            await withdraw(db, game.id, players, now_ms)
        await reserve(db, start.match, [copy for it in entrants.values() for copy in it.staked])
        fresh = [secrets.token_bytes(SEED_BYTES) for _ in careers]
        opened = map(_opened, careers, fresh)
        seats = tuple(next(opened) if it else OpenedSeat(house) for it in table)
        terms = origin if rating else None, rating, challenge.tournament_id if challenge else None
        opening = OpeningLeaf(now_ms, game.id, start.match, first.hash.hex(), seats, *terms)
        found_until_ms = now_ms + FOUND_FOR_MS if ended else None
        await execute_as_one(
            db,
            store.creating_match(header, first, deadline_ms=replay.runner.deadline_ms, ended=ended),
            spending_tickets(header, careers, fresh, challenge_id, found_until_ms),
            accepting(challenge_id, start.match) if challenge_id else None,
            adding_leaves(opening),
            announcing(
                *dict.fromkeys([*players, *invited]), challenge_id, AUDITS if ended else None
            ),
        )
        names = {career.player_id: career.name for career in careers if career.name}
        keys = {it.career.player_id: it.keys for it in entrants.values() if it.signed}
        self._matches.keep_dealt(header, replay, names, keys)
        return start.match

    async def deal_against(
        self, locked: Locked, options: Options, entrant: Entrant, house: SeatKind
    ) -> str:
        """The Keeper is met through the queue, and the AI directly."""
        if options.stakes == "keeps":
            career, today = entrant.career, utc_day(self._clock())
            played = career.house_keeps if career.house_keeps_day == today else 0
            if played >= (limit := self._settings.house_keeps_per_day):
                detail = f"the house plays for Keeps with you {limit} times a UTC day"
                raise Problem(409, "keeps_limit", f"{detail}; Friendly is open")
            await update_career(locked.db, career, house_keeps_day=today, house_keeps=played + 1)
        origin: Origin = "queue" if house == "keeper" else "house"
        return await self.deal(locked, options, {0: entrant}, origin, house)

    def _clocks_ms(self, game: Game) -> dict[str, int]:
        settings, usual = self._settings, game.current.clocks_ms
        clocks_ms = {name: settings.clock_ms(game.id, name, ms) for name, ms in usual.items()}
        return clocks_ms | {UNOPENED: to_ms(settings.unopened_cap_s)}


def _seating(entrant: Entrant) -> Seating:
    career = entrant.career
    brought = entrant.entropy, entrant.entry, entrant.staked, entrant.signed
    return Seating("human", career.player_id, career.ticket, *brought)


def _opened(career: Career, fresh_seed: bytes) -> OpenedSeat:
    following = ticket_for(career.counter + 1, fresh_seed)
    return OpenedSeat("human", career.player_id, career.ticket, following)
