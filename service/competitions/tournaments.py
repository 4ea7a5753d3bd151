"""What people do to a tournament: announce it, enter it, withdraw, and cancel it."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from flipledger.audit.competitions.pairings import Format
from flipledger.audit.leaves import EntryLeaf, TournamentLeaf, WithdrawalLeaf
from flipledger.audit.tickets import SEED_BYTES, ticket_for
from flipledger.client.shapes import GameEntry, GameOptions
from flipledger.engine.terms import Data, Rejected, as_json
from flipledger.events.database import Connection, Pool
from flipledger.service import lobby
from flipledger.service.catalog import CardSets, find_offered
from flipledger.service.competitions import tournament_store as store
from flipledger.service.competitions.prizes import Prizes, check_prizes
from flipledger.service.log import add_leaf
from flipledger.service.runtime import Clock, Problem, TimeMs, new_id, not_found
from flipledger.service.settings import Settings
from flipledger.service.text import Line
from flipledger.service.trail import Explained

MAX_PLAYERS = 4096
MAX_ROUNDS = 20


class NewTournament(Explained, frozen=True, kw_only=True):
    """A Swiss has `rounds`, by default enough to leave one player unbeaten. A knockout has as many
    as its field needs, and `rounds` only limits that field. `show_up_s` is for each match.
    """

    game: str
    name: Annotated[Line, Meta(examples=["Weekend Cup"])]
    format: Annotated[Format, Meta(examples=["swiss"])]
    starts_ms: Annotated[TimeMs, Meta(examples=[1_900_000_000_000])]
    options: GameOptions | None = None
    rounds: Annotated[int, Meta(ge=1)] | None = None
    show_up_s: lobby.ShowUpS = 300
    max_players: Annotated[int, Meta(ge=2, le=MAX_PLAYERS)] = MAX_PLAYERS
    prizes: Prizes = ()


class NewEntry(Data, frozen=True):
    """With no `entry`, you bring your saved one to each match."""

    entry: GameEntry | None = None


@dataclass(eq=False)
class Tournaments:
    _pool: Pool
    _clock: Clock
    _settings: Settings
    _card_sets: CardSets
    _transactions: lobby.JoinTransactions
    _joins: lobby.Joins
    _organiser: lobby.Organiser

    async def announce(self, db: Connection, new: NewTournament) -> str:
        game, now_ms = find_offered(self._settings, new.game), self._clock()
        options, seats = self._organiser.read_terms(game, new.options)
        if seats != 2:
            raise Rejected("invalid_options", f"options: a pairing has 2 seats, and these {seats}")
        if options.stakes == "keeps":
            # Losing cards, or the daily limit on winning them, would force a player to forfeit.
            raise Rejected("invalid_options", "options.stakes: a tournament is not for Keeps")
        if new.starts_ms <= now_ms:
            raise Rejected("invalid_body", "body.starts_ms: that time, in Unix ms, has passed")
        check_prizes(self._card_sets.rules(game), new.prizes)
        rounds, max_players = _size_of(new)
        tournament_id, seed = new_id("t", now_ms), secrets.token_bytes(SEED_BYTES)
        terms = new.format, as_json(options), new.starts_ms, rounds, new.show_up_s, max_players
        await db.execute(
            "INSERT INTO tournaments VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
            *(tournament_id, game.id, new.name, *terms, new.prizes, seed),
        )
        commitment = ticket_for(0, seed).commitment
        await add_leaf(
            db, TournamentLeaf(now_ms, tournament_id, game.id, *terms, new.prizes, commitment)
        )
        return tournament_id

    async def enter(self, tournament_id: str, player: str, new: NewEntry) -> bool:
        """Return False if the player had already entered, and then change only their entry."""
        query = "SELECT game, options FROM tournaments WHERE id = $1"
        if (terms := await self._pool.fetchrow(query, tournament_id)) is None:
            raise not_found("tournament", tournament_id)
        # This check locks a career, so it has its own transaction: a tournament is locked first.
        async with self._transactions.alone(terms["game"], player) as locked:
            options, _ = self._organiser.read_terms(locked.game, terms["options"])
            await self._joins.check_entry(locked, options, new.entry)
        async with self._pool.transaction() as db:
            it, now_ms = await _locked(db, tournament_id), self._clock()
            if it.status != "open" or now_ms >= it.starts_ms:
                raise Problem(409, "entries_closed", "the tournament takes no more entries")
            again = """UPDATE entrants SET entry = $3 WHERE (tournament_id, player_id) = ($1, $2)
                       RETURNING true"""
            if await db.fetchval(again, it.id, player, new.entry):
                return False
            if it.players >= it.max_players:
                raise Problem(409, "tournament_full", f"all {it.max_players} places are taken")
            await db.execute("INSERT INTO entrants VALUES ($1, $2, $3)", it.id, player, new.entry)
            await add_leaf(db, EntryLeaf(now_ms, it.id, player))
            await store.update_tournament(db, it.id, players=it.players + 1)
        return True

    async def withdraw(self, tournament_id: str, player: str) -> None:
        """The player forfeits a pairing whose match has not begun. A match in play still counts."""
        async with self._pool.transaction() as db:
            it = await _locked(db, tournament_id)
            if it.status not in ("open", "playing"):
                raise _over(it)
            change = (
                "DELETE FROM entrants"
                if it.status == "open"
                else "UPDATE entrants SET withdrawn = true"
            )
            own = "(tournament_id, player_id) = ($1, $2) AND NOT withdrawn"
            if await db.fetchval(f"{change} WHERE {own} RETURNING true", it.id, player):
                for challenge_id in await store.pending_challenges(db, it.id, player):
                    await self._organiser.release(db, challenge_id, player)
                await add_leaf(db, WithdrawalLeaf(self._clock(), it.id, player))
                await store.update_tournament(db, it.id, players=it.players - (it.status == "open"))

    async def cancel(self, tournament_id: str) -> None:
        """Matches in play go on as ordinary ones, and nobody wins a prize."""
        async with self._pool.transaction() as db:
            it = await _locked(db, tournament_id)
            if it.status == "finished":
                raise _over(it)
            if it.status != "cancelled":
                for challenge_id in await store.pending_challenges(db, it.id):
                    await self._organiser.release(db, challenge_id)
                await store.end_tournament(db, it, self._clock(), cancelled=True)


def _size_of(new: NewTournament) -> tuple[int | None, int]:
    """The rounds of a Swiss, if they are given, and the most players."""
    if new.rounds is None:
        return None, new.max_players
    # In a round robin of an odd number, each player also has a bye.
    most = min(MAX_ROUNDS, new.max_players - 1 + new.max_players % 2)
    if new.rounds > most:
        detail = f"body.rounds: at most {most} can be paired, for up to {new.max_players} players"
        raise Rejected("too_many_rounds", detail)
    if new.format == "swiss":
        return new.rounds, new.max_players
    return None, min(new.max_players, 2**new.rounds)


async def _locked(db: Connection, tournament_id: str) -> store.StoredTournament:
    if it := await store.lock_tournament(db, tournament_id):
        return it
    raise not_found("tournament", tournament_id)


def _over(it: store.StoredTournament) -> Problem:
    return Problem(409, "tournament_over", f"the tournament is {it.status}")
