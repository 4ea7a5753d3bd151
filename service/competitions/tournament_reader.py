"""Tournaments as anybody may see them, and one player's own entry."""

import asyncio
from collections import defaultdict
from typing import Annotated, Any

import msgspec
from asyncpg import Record
from msgspec.structs import asdict

from flipledger.audit.competitions.pairings import Pairing
from flipledger.client import competition_documents as documents
from flipledger.client.competition_documents import TournamentStatus, TournamentSummary
from flipledger.events.database import Database, Pool
from flipledger.service.accounts import ERASED_NAME
from flipledger.service.runtime import NEWEST, Id, Page, id_pattern, matching, not_found

_STANDINGS = """
SELECT * FROM (
    SELECT entrants.*, coalesce(name, $4) AS name, tag_of(id) AS tag,
           EXISTS (SELECT FROM prizes WHERE competition_id = $1 AND player_id = id) AS won_prize,
           row_number() OVER (ORDER BY place, seed, id) AS number
    FROM entrants JOIN players ON id = player_id WHERE tournament_id = $1) AS ranked
WHERE number <= $2 OR player_id = $3 ORDER BY number
"""
# After `round`, the columns are in the order of the document's fields.
_PAIRINGS = """
SELECT round, board, players,
       ARRAY(SELECT (SELECT coalesce(name, $4) FROM players p WHERE p.id = player)
             FROM unnest(players) player) AS names,
       challenge_id, (SELECT match_id FROM challenges WHERE id = challenge_id), match_ids,
       results, forfeited, why_forfeited
FROM pairings WHERE tournament_id = $1 AND (board <= $2 OR $3 = ANY(players)) ORDER BY round, board
"""


class TournamentsPage(Page[Annotated[str, matching(id_pattern("t"))]], frozen=True, kw_only=True):
    game: Id | None = None
    status: TournamentStatus | None = None
    player_id: Id | None = None


class TournamentList(msgspec.Struct):
    tournaments: list[TournamentSummary]
    next_cursor: str | None


async def list_tournaments(db: Database, page: TournamentsPage) -> TournamentList:
    rows = await db.fetch(
        """SELECT * FROM tournaments
           WHERE id < $1 AND game = coalesce($2, game) AND status = coalesce($3, status)
             AND ($4::text IS NULL
                  OR id IN (SELECT tournament_id FROM entrants WHERE player_id = $4))
           ORDER BY id DESC LIMIT $5""",
        *(page.cursor or NEWEST, page.game, page.status, page.player_id, page.limit + 1),
    )
    found = [msgspec.convert(dict(row), TournamentSummary) for row in rows]
    return TournamentList(*page.cut(found, lambda tournament: tournament.id))


async def read_summary(db: Database, tournament_id: str) -> TournamentSummary:
    if row := await db.fetchrow("SELECT * FROM tournaments WHERE id = $1", tournament_id):
        return msgspec.convert(dict(row), TournamentSummary)
    raise not_found("tournament", tournament_id)


async def read_tournament(
    pool: Pool, tournament_id: str, top: int, viewer: str | None
) -> documents.Tournament:
    """A tournament with its first `top` standings and boards a round, and the viewer's own."""
    async with pool.transaction("ISOLATION LEVEL REPEATABLE READ READ ONLY") as db:
        summary = await read_summary(db, tournament_id)
        standings = await db.fetch(_STANDINGS, tournament_id, top, viewer, ERASED_NAME)
        pairings = await db.fetch(_PAIRINGS, tournament_id, top, viewer, ERASED_NAME)
    # A large tournament has tens of thousands of pairings, which would hold up the event loop.
    return await asyncio.to_thread(_document, summary, standings, pairings)


def _document(
    summary: TournamentSummary, standings: list[Record], pairings: list[Record]
) -> documents.Tournament:
    form: Any = summary.format
    rounds = defaultdict[int, list[documents.TournamentPairing]](list)
    for row in pairings:
        number, board, players, *_, results, forfeited, _ = row
        points = Pairing(number, board, players, results, forfeited).points(form)
        fields: Any = (*row[1:], points)
        rounds[number].append(documents.TournamentPairing(*fields))
    return documents.Tournament(
        **asdict(summary),
        standings=[msgspec.convert(dict(row), documents.TournamentStanding) for row in standings],
        rounds=[documents.TournamentRound(*each) for each in rounds.items()],
    )


async def entry_of(db: Database, tournament_id: str, player: str) -> documents.TournamentEntry:
    row = await db.fetchrow(
        """SELECT entry, withdrawn, challenge_id, match_id FROM entrants
           LEFT JOIN pairings ON pairings.tournament_id = $1 AND NOT decided AND $2 = ANY(players)
           LEFT JOIN challenges ON id = challenge_id
           WHERE entrants.tournament_id = $1 AND player_id = $2::text""",
        tournament_id,
        player,
    )
    if row is None:
        await read_summary(db, tournament_id)
        raise not_found("entrant", player)
    return documents.TournamentEntry(tournament_id, *row)
