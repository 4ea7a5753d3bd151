"""The tables of tournaments.

A transaction that changes a tournament locks its row before any other, which prevents deadlock.
"""

from collections.abc import Mapping, Sequence

import msgspec

from flipledger.audit.competitions.pairings import Format, Pairing, WhyForfeited
from flipledger.audit.competitions.prizes import Prize
from flipledger.audit.competitions.tournaments import Rank
from flipledger.audit.leaves import TournamentEndLeaf
from flipledger.client.competition_documents import TournamentStatus
from flipledger.engine.terms import Json
from flipledger.events.database import Connection, Database
from flipledger.service.log import add_leaf
from flipledger.service.observations import Count, Observation, observe
from flipledger.service.runtime import announce
from flipledger.service.webhooks import TournamentEnded, enqueue_webhook


class StoredTournament(msgspec.Struct, frozen=True):
    id: str
    game: str
    format: Format
    options: Json
    starts_ms: int
    round_count: int | None
    show_up_s: int
    max_players: int
    prizes: tuple[Prize, ...]
    seed: bytes
    status: TournamentStatus
    players: int


async def lock_tournament(
    db: Connection, tournament_id: str, how: str = ""
) -> StoredTournament | None:
    row = await db.fetchrow(
        f"SELECT * FROM tournaments WHERE id = $1 FOR UPDATE {how}", tournament_id
    )
    return msgspec.convert(dict(row), StoredTournament) if row else None


async def update_tournament(db: Connection, tournament_id: str, **changes: object) -> None:
    """Set these columns, and wake whoever waits for news of the tournament."""
    columns = "".join(f", {name} = ${number}" for number, name in enumerate(changes, 2))
    query = f"UPDATE tournaments SET version = version + 1{columns} WHERE id = $1"
    await db.execute(query, tournament_id, *changes.values())
    announce(tournament_id)


async def end_tournament(
    db: Connection, it: StoredTournament, now_ms: int, *, cancelled: bool
) -> None:
    leaf = await add_leaf(db, TournamentEndLeaf(now_ms, it.id, cancelled))
    await enqueue_webhook(db, now_ms, TournamentEnded(it.id, it.game, cancelled))
    status = "cancelled" if cancelled else "finished"
    await observe(db, Observation(it.game, [Count("tournaments_ended", (status,))]))
    await update_tournament(db, it.id, status=status, end_leaf=leaf)


async def read_field(db: Database, tournament_id: str) -> tuple[list[str], set[str]]:
    """The players in order of seed, and those of them who have withdrawn."""
    query = "SELECT player_id, withdrawn FROM entrants WHERE tournament_id = $1 ORDER BY seed"
    rows = await db.fetch(query, tournament_id)
    return [player for player, _ in rows], {player for player, withdrawn in rows if withdrawn}


async def save_seeds(db: Connection, tournament_id: str, field: Sequence[str]) -> None:
    await db.execute(
        """UPDATE entrants SET seed = seeded.number
           FROM unnest($2::text[]) WITH ORDINALITY AS seeded (player, number)
           WHERE (tournament_id, player_id) = ($1, seeded.player)""",
        tournament_id,
        field,
    )


async def save_standings(db: Connection, tournament_id: str, ranks: Mapping[str, Rank]) -> None:
    await db.execute(
        """UPDATE entrants SET (place, points, tiebreaks) = (new.place, new.points, new.tiebreaks)
           FROM jsonb_populate_recordset(NULL::entrants, $2) AS new
           WHERE (entrants.tournament_id, entrants.player_id) = ($1, new.player_id)""",
        tournament_id,
        [rank._asdict() | {"player_id": player} for player, rank in ranks.items()],
    )


def pairing_in(row: Mapping[str, object]) -> Pairing:
    return msgspec.convert({name: row[name] for name in Pairing.__struct_fields__}, Pairing)


async def read_pairings(db: Database, tournament_id: str) -> list[Pairing]:
    # As one JSON text, since thousands of rows would hold up the event loop while they are read.
    text = await db.fetchval(
        """SELECT json_agg(it ORDER BY round, board)::text FROM (
               SELECT round, board, players, results, forfeited FROM pairings
               WHERE tournament_id = $1) AS it""",
        tournament_id,
    )
    return msgspec.json.decode(text or "[]", type=list[Pairing])


async def add_round(
    db: Connection,
    tournament_id: str,
    pairings: Sequence[Pairing],
    challenges: Mapping[tuple[str, ...], str],
) -> None:
    """Store a round's pairings. A bye has no challenge, and is decided at once."""
    await db.executemany(
        """INSERT INTO pairings (tournament_id, round, board, players, challenge_id, decided)
           VALUES ($1, $2, $3, $4, $5::text, $5 IS NULL)""",
        [(tournament_id, p.round, p.board, p.players, challenges.get(p.players)) for p in pairings],
    )


async def save_pairing(
    db: Connection,
    it: StoredTournament,
    pairing: Pairing,
    challenge_id: str,
    match_ids: Sequence[str],
    why: WhyForfeited | None,
) -> None:
    await db.execute(
        """UPDATE pairings SET (results, forfeited, why_forfeited, match_ids, challenge_id, decided)
                             = ($4, $5, $6, $7, $8, $9)
           WHERE (tournament_id, round, board) = ($1, $2, $3)""",
        *(it.id, pairing.round, pairing.board, pairing.results, pairing.forfeited),
        *(why, match_ids, challenge_id, pairing.points(it.format) is not None),
    )


async def pending_challenges(
    db: Database, tournament_id: str, player: str | None = None
) -> list[str]:
    """The challenges of all undecided pairings, or of the one that `player` is in."""
    rows = await db.fetch(
        """SELECT challenge_id FROM pairings WHERE tournament_id = $1 AND NOT decided
           AND ($2::text IS NULL OR $2 = ANY(players)) ORDER BY challenge_id""",
        tournament_id,
        player,
    )
    return [row["challenge_id"] for row in rows]
