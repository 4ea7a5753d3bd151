"""The only code that creates, reserves or moves a copy. Its callers hold the owners' locks."""

from collections.abc import Sequence

from flipledger.audit.faults import Fault
from flipledger.audit.leaves import GrantLeaf, RevocationLeaf
from flipledger.audit.verdict import Verdict
from flipledger.engine.outcome import Copy
from flipledger.events.database import Connection, Database
from flipledger.service.log import add_leaf
from flipledger.service.runtime import new_id


async def grant(
    db: Connection, game: str, player: str, cards: Sequence[str], cause: str, now_ms: int
) -> tuple[Copy, ...]:
    if not cards:
        return ()
    grant_id = new_id("g", now_ms)
    copies = tuple(Copy(f"{grant_id}.{number}", card) for number, card in enumerate(cards))
    await mint(db, game, player, copies, cause, now_ms)
    await add_leaf(db, GrantLeaf(now_ms, game, player, cause, copies))
    return copies


async def mint(
    db: Connection, game: str, player: str, copies: Sequence[Copy], cause: str, now_ms: int
) -> bool:
    """Bring copies into being. False if they exist already. The caller writes the leaf."""
    made = await db.fetchval(
        """WITH made AS (
               INSERT INTO copies (id, card, game, owner, step, acquired_ms)
               SELECT *, $3, $4, 1, $6 FROM unnest($1::text[], $2::text[])
               ON CONFLICT DO NOTHING RETURNING *
           )
           INSERT INTO ledger (copy, step, game, card, to_player, cause, at_ms)
           SELECT id, step, game, card, owner, $5, $6 FROM made RETURNING true""",
        [copy.id for copy in copies],
        [copy.card for copy in copies],
        game,
        player,
        cause,
        now_ms,
    )
    return bool(made)


async def revoke(
    db: Connection, game: str, player: str, copies: tuple[Copy, ...], now_ms: int
) -> None:
    """Move copies that the player holds, and has not staked, to the house."""
    await db.execute(
        """WITH moved AS (
               UPDATE copies SET owner = NULL, step = step + 1, acquired_ms = $3
               WHERE id = ANY($1::text[]) RETURNING *
           )
           INSERT INTO ledger (copy, step, game, card, from_player, cause, at_ms)
           SELECT id, step, game, card, $2, 'revocation', $3 FROM moved""",
        [copy.id for copy in copies],
        player,
        now_ms,
    )
    await add_leaf(db, RevocationLeaf(now_ms, game, player, copies))


async def first_owners(db: Database, copies: Sequence[Copy]) -> dict[str, str]:
    rows = await db.fetch(
        "SELECT copy, to_player FROM ledger WHERE copy = ANY($1::text[]) AND step = 1",
        [copy.id for copy in copies],
    )
    return {row["copy"]: row["to_player"] for row in rows}


async def reserve(db: Connection, match_id: str, copies: Sequence[Copy]) -> None:
    if copies:
        await db.execute(
            "UPDATE copies SET reserved_by = $1 WHERE id = ANY($2::text[])",
            match_id,
            [copy.id for copy in copies],
        )


async def release(db: Connection, match_id: str, players: Sequence[str]) -> None:
    await db.execute(
        "UPDATE copies SET reserved_by = NULL WHERE owner = ANY($2::text[]) AND reserved_by = $1",
        match_id,
        players,
    )


async def reserved_by(db: Database, match_id: str, players: Sequence[str | None]) -> list[str]:
    query = "SELECT id FROM copies WHERE owner = ANY($1::text[]) AND reserved_by = $2 ORDER BY id"
    return [row["id"] for row in await db.fetch(query, players, match_id)]


async def settle_stakes(db: Connection, verdict: Verdict, now_ms: int) -> None:
    """Free what was staked and move what was won, or raise Fault if the books disagree."""
    start, players = verdict.start, verdict.players
    staked = {(copy.id, copy.card, seat.player) for seat in start.seats for copy in seat.staked}
    if not staked:
        return
    freed = await db.fetch(
        """UPDATE copies SET reserved_by = NULL WHERE id = ANY($2::text[]) AND reserved_by = $1
           RETURNING id, card, owner""",
        start.match,
        [copy for copy, _, _ in staked],
    )
    if missing := staked - {tuple(row) for row in freed}:
        raise Fault("ledger", f"copy {min(missing)[0]} is not held for this match by its staker")
    transfers = verdict.result.transfers
    # A copy won from the house has no row yet, and enters the ledger at step 1.
    await db.execute(
        """WITH transfers AS (
               SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::int[])
                   AS transfer (id, card, from_player, to_player, flip)
           ), moved AS (
               INSERT INTO copies (id, game, card, owner, step, acquired_ms)
               SELECT id, $6, card, to_player, 1, $8 FROM transfers
               ON CONFLICT (id) DO UPDATE
               SET owner = excluded.owner, step = copies.step + 1, acquired_ms = $8
               RETURNING id, step
           )
           INSERT INTO ledger
               (copy, step, game, card, from_player, to_player, cause, match_id, flip, at_ms)
           SELECT id, step, $6, card, from_player, to_player, 'match', $7, flip, $8
           FROM transfers JOIN moved USING (id)""",
        [transfer.copy for transfer in transfers],
        [transfer.card for transfer in transfers],
        [players[transfer.from_] for transfer in transfers],
        [players[transfer.to] for transfer in transfers],
        [transfer.flip for transfer in transfers],
        start.game,
        start.match,
        now_ms,
    )
