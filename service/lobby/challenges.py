"""Challenges: a match offered to those invited, or to whoever has the link."""

from dataclasses import dataclass
from typing import Annotated

import msgspec
from msgspec.structs import asdict, replace

from flipledger.client.documents import Challenge
from flipledger.engine.terms import Options, Rejected
from flipledger.events.database import Pool
from flipledger.events.store import Header
from flipledger.service import accounts
from flipledger.service.lobby import challenge_store
from flipledger.service.lobby.joins import Join, SeatedJoin, read_options
from flipledger.service.lobby.leaving import separate_players
from flipledger.service.lobby.locks import LockedPlayer
from flipledger.service.lobby.reader import LobbyReader
from flipledger.service.lobby.seating import ChallengeSeating
from flipledger.service.lobby.signed_joins import not_signed
from flipledger.service.lobby.spent_tickets import find_spent_ticket
from flipledger.service.lobby.transactions import JoinTransactions
from flipledger.service.matches import not_your_match
from flipledger.service.runtime import Clock, Id, Problem, not_found

MAX_INVITED = 16


class NewChallenge(SeatedJoin, frozen=True):
    """A join, and optionally the ids of those who alone may accept: `to` one, or `invite` some."""

    to: Id | None = None
    invite: Annotated[tuple[Id, ...], msgspec.Meta(max_length=MAX_INVITED)] = ()


@dataclass(eq=False)
class Challenges:
    _pool: Pool
    _clock: Clock
    _transactions: JoinTransactions
    _seating: ChallengeSeating
    _reader: LobbyReader

    async def find(self, challenge_id: str, viewer: str | None = None) -> Challenge:
        found = await self._read(challenge_id)
        return await challenge_store.with_rating_forecast(self._pool, found, self._clock(), viewer)

    async def make(self, player: str, join: NewChallenge) -> tuple[Challenge, bool]:
        """The challenge, and whether it is new."""
        invited = tuple(dict.fromkeys(filter(None, (join.to, *join.invite))))
        if player in invited:
            raise Rejected("own_challenge", "you cannot challenge yourself")

        async def offer(locked: LockedPlayer) -> tuple[Challenge, bool]:
            if dealt := await self._already_dealt(locked, join):
                return dealt, False
            return await self._seating.offer(locked, join, invited)

        return await self._transactions.run(join, player, offer)

    async def accept(self, player: str, challenge_id: str, join: SeatedJoin) -> Challenge:
        challenge = await self._read(challenge_id)
        _require_game(join, challenge.game)
        if challenge.from_ == player and join.seat is None:
            raise Rejected("own_challenge", "you cannot accept your own challenge")
        if challenge.invited and player not in (challenge.from_, *challenge.invited):
            raise _not_yours("you are not among those invited")
        # Players with kept seats often accept together. Locking them all makes each wait its turn.
        rivals = challenge.invited if challenge.keeps_seats else _seated(challenge)

        async def sit(locked: LockedPlayer) -> Challenge:
            spent = await find_spent_ticket(locked.db, locked.career, join)
            if spent and spent.challenge_id != challenge_id:
                raise spent.refusal()
            entry = join.entry
            if challenge.tournament_id and entry is None:
                query = "SELECT entry FROM entrants WHERE (tournament_id, player_id) = ($1, $2)"
                entry = await locked.db.fetchval(query, challenge.tournament_id, player)
            return await self._seating.accept(locked, replace(join, entry=entry), challenge_id)

        return await self._transactions.run(join, player, sit, rivals, challenge_id)

    async def start(self, player: str, challenge_id: str) -> Challenge:
        challenge = await self._read(challenge_id)
        if challenge.from_ != player:
            raise _not_yours("only its maker can start it")
        async with self._transactions.alone(challenge.game, player, _seated(challenge)) as locked:
            return await self._seating.start(locked, challenge_id)

    async def decline(self, player: str, challenge_id: str) -> Challenge:
        async with self._pool.transaction() as db:
            # `block` locks the same rows in the opposite order. Both lock the player first, so
            # they cannot deadlock.
            await accounts.lock_player(db, player)
            challenge = await challenge_store.lock_challenge(db, challenge_id, self._clock())
            if player not in challenge.invited:
                raise _not_yours("only those invited can decline it")
            if player not in challenge.declined and not challenge.keeps_seats:
                await accounts.note_declined(db, player, challenge.from_, self._clock())
            return await challenge_store.decline_invitation(db, challenge, player, self._clock())

    async def block(self, player: str, other: str) -> None:
        async with self._pool.transaction() as db:
            await accounts.block(db, player, other)
            await separate_players(db, player, other, self._clock())

    async def cancel(self, player: str, challenge_id: str) -> Challenge:
        async with self._pool.transaction() as db:
            challenge = await challenge_store.lock_challenge(db, challenge_id, self._clock())
            if challenge.from_ == player:
                return await challenge_store.close_challenge(
                    db, challenge, "cancelled", self._clock()
                )
            if not await challenge_store.leave_seat(db, challenge, player):
                raise _not_yours("only its maker can cancel it")
            return await challenge_store.find_challenge(db, challenge_id, self._clock())

    async def rematch(self, player: str, match: Header, given: Join) -> tuple[Challenge, bool]:
        """Accept the rival's offer of a rematch, or else make one. True if one was made."""
        if player not in match.players:
            raise not_your_match()
        _require_game(given, match.game)
        rivals = tuple(each for each in match.players if each and each != player)
        if len(rivals) != 1 or len(match.players) != 2:
            raise Rejected("no_rival", "a rematch is for a match between two people")
        same_terms = match.options | msgspec.to_builtins(Options())
        join = SeatedJoin(**asdict(given) | {"options": same_terms | (given.options or {})})
        async with self._transactions.alone(match.game, player, rivals) as locked:
            if given.signature:
                signed = read_options(locked.game, given.options)
                if signed != read_options(locked.game, join.options):
                    raise not_signed("options", join.options)
                join = SeatedJoin(**asdict(given))
            if dealt := await self._already_dealt(locked, join):
                return dealt, False
            theirs = "status = 'open' AND from_player = $1 AND rematch_of = $2"
            for offered in await challenge_store.select_challenges(
                locked.db, self._clock(), theirs, rivals[0], match.id
            ):
                if offered.status == "open":
                    return await self._seating.accept(locked, join, offered.id), False
            return await self._seating.offer(locked, join, rivals, match.id)

    async def _read(self, challenge_id: str) -> Challenge:
        """The challenge without `unrated`, which would cost another query."""
        if not (found := await self._reader.challenges({challenge_id})):
            raise not_found("challenge", challenge_id)
        return found[0]

    async def _already_dealt(self, locked: LockedPlayer, join: Join) -> Challenge | None:
        """The challenge on which the join's ticket was spent, if the join is a retry."""
        if (spent := await find_spent_ticket(locked.db, locked.career, join)) is None:
            return None
        if spent.challenge_id is None:
            raise spent.refusal()
        return await challenge_store.find_challenge(locked.db, spent.challenge_id, self._clock())


def _seated(challenge: Challenge) -> list[str]:
    return [sitter.player_id for sitter in challenge.seated]


def _require_game(join: Join, game_id: str) -> None:
    if join.game != game_id:
        raise Rejected("wrong_game", f"this is a match of {game_id}, not of {join.game!r}")


def _not_yours(why: str) -> Problem:
    return Problem(403, "not_your_challenge", why)
