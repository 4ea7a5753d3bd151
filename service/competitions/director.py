"""The job that runs tournaments: it starts them, takes results, pairs rounds and ends them.

Any node may take the next step. Each step is one transaction, and follows from the tables alone.
"""

import asyncio
from dataclasses import dataclass

from asyncpg import Record
from msgspec.structs import replace

from flipledger.audit import leaves
from flipledger.audit.competitions import tournaments as rules
from flipledger.audit.competitions.pairings import WhyForfeited, result_of
from flipledger.audit.receipts import Receipt
from flipledger.events.archive import complete_notes
from flipledger.events.database import Connection, Pool
from flipledger.service.careers import freeze_boards, lock_careers
from flipledger.service.competitions import tournament_store as store
from flipledger.service.competitions.prizes import award
from flipledger.service.competitions.tournament_store import StoredTournament
from flipledger.service.lobby import Organiser
from flipledger.service.log import add_leaf, add_leaves
from flipledger.service.observations import Count, Observation, observe
from flipledger.service.runtime import Clock, log_errors
from flipledger.service.webhooks import RoundPaired, enqueue_webhook

# Undecided pairings whose challenge closed without a match, or whose match has a receipt. A
# quarantined match has no receipt, so its pairing waits for the operator.
_CONCLUDED = """
SELECT pairings.*, challenges.status, declined, showed_up, expires_ms, challenges.match_id,
       receipts.status AS ending, note, deserters,
       ARRAY(SELECT player_id::text FROM entrants WHERE tournament_id = $1 AND withdrawn
             AND player_id = ANY(pairings.players)) AS withdrawn
FROM pairings JOIN challenges ON challenges.id = challenge_id LEFT JOIN receipts USING (match_id)
WHERE pairings.tournament_id = $1 AND NOT decided
  AND (challenges.status NOT IN ('open', 'accepted') OR receipts.status IS NOT NULL)
ORDER BY board LIMIT 200
"""


@dataclass(eq=False)
class Director:
    _pool: Pool
    _clock: Clock
    _organiser: Organiser

    async def advance_all(self) -> None:
        due = "SELECT id FROM tournaments WHERE status IN ('open', 'playing') AND starts_ms <= $1"
        for (tournament_id,) in await self._pool.fetch(due, self._clock()):
            with log_errors("tournaments"):
                while await self._step(tournament_id):
                    pass

    async def _step(self, tournament_id: str) -> bool:
        """Take the tournament's next step, and return whether there was one."""
        async with self._pool.transaction() as db:
            it = await store.lock_tournament(db, tournament_id, "SKIP LOCKED")
            if it is None or it.status not in ("open", "playing"):
                return False
            if it.status == "open":
                await self._start(db, it)
            elif concluded := await db.fetch(_CONCLUDED, it.id):
                settled = [row for row in concluded if row["ending"] == "settled"]
                notes = await complete_notes(db, {row["match_id"]: row["note"] for row in settled})
                for row in concluded:
                    await self._take_result(db, it, row, notes)
                await store.update_tournament(db, it.id)
            elif await store.pending_challenges(db, it.id):
                return False
            else:
                await self._pair_or_finish(db, it)
        return True

    async def _start(self, db: Connection, it: StoredTournament) -> None:
        barred = await db.fetch(
            """DELETE FROM entrants USING players WHERE tournament_id = $1 AND id = player_id
               AND (suspended OR name IS NULL) RETURNING player_id""",
            it.id,
        )
        for (player,) in barred:
            await add_leaf(db, leaves.WithdrawalLeaf(self._clock(), it.id, player))
        players, _ = await store.read_field(db, it.id)
        await store.update_tournament(db, it.id, players=len(players))
        if len(players) < 2:
            await store.end_tournament(db, it, self._clock(), cancelled=True)
            return
        # The lock keeps the ratings still until the start is logged, so the audit sees the same.
        careers = await lock_careers(db, it.game, players)
        field = rules.seeded({player: careers[player].rating for player in players}, it.seed)
        await store.save_seeds(db, it.id, field)
        await add_leaf(db, leaves.TournamentStartLeaf(self._clock(), it.id, it.seed.hex()))
        rounds = rules.rounds_for(it.format, it.round_count, len(field))
        await store.update_tournament(db, it.id, status="playing", round_count=rounds)

    async def _take_result(
        self, db: Connection, it: StoredTournament, row: Record, notes: dict[str, str]
    ) -> None:
        """Record a pairing's result or forfeit, and offer another match if it stays undecided."""
        pairing, match_ids = store.pairing_in(dict(row)), row["match_ids"]
        why: WhyForfeited = "declined"
        absent = row["declined"]
        if row["ending"]:
            is_void = row["ending"] == "void"
            result = "void" if is_void else result_of(Receipt.read(notes[row["match_id"]]))
            pairing = replace(pairing, results=(*pairing.results, result))
            match_ids = [*match_ids, row["match_id"]]
            why, absent = "deserted", [pairing.players[seat] for seat in row["deserters"] or ()]
        elif row["status"] == "expired":
            why, absent = "no_show", set(pairing.players).difference(row["showed_up"])
        if not absent and pairing.points(it.format) is None:
            why, absent = "declined", row["withdrawn"]
        challenge_id = row["challenge_id"]
        if absent:
            pairing = replace(pairing, forfeited=tuple(p for p in pairing.players if p in absent))
            leaf = leaves.ForfeitLeaf(self._clock(), it.id, pairing.round, pairing.forfeited, why)
            await add_leaf(db, leaf)
            await observe(db, Observation(it.game, [Count("forfeits", (why,), len(absent))]))
        elif pairing.points(it.format) is None:
            [challenge_id] = await self._keep_seats(db, it, [pairing.players])
        await store.save_pairing(db, it, pairing, challenge_id, match_ids, why if absent else None)

    async def _pair_or_finish(self, db: Connection, it: StoredTournament) -> None:
        field, withdrawn = await store.read_field(db, it.id)
        earlier = await store.read_pairings(db, it.id)
        # In a thread, since a field of thousands would otherwise hold up every match on this node.
        ranks = await asyncio.to_thread(rules.standings, it.format, field, earlier)
        terms = it.format, it.round_count, field, withdrawn, earlier
        pairings = await asyncio.to_thread(rules.next_round, *terms)
        if earlier or not pairings:
            await store.save_standings(db, it.id, ranks)
        if not pairings:
            await freeze_boards(db)
            eligible = rules.may_win_prizes(field, withdrawn, earlier)
            places = {player: ranks[player].place for player in eligible}
            await award(db, it.id, it.game, it.prizes, places)
            await store.end_tournament(db, it, self._clock(), cancelled=False)
            return
        now_ms, number = self._clock(), pairings[0].round
        await add_leaves(
            db, [leaves.PairingLeaf(now_ms, it.id, number, p.board, p.players) for p in pairings]
        )
        tables = [pairing.players for pairing in pairings if pairing.points(it.format) is None]
        challenges = dict(zip(tables, await self._keep_seats(db, it, tables), strict=True))
        await store.add_round(db, it.id, pairings, challenges)
        await enqueue_webhook(db, now_ms, RoundPaired(it.id, it.game, number))
        await store.update_tournament(db, it.id, round=number)

    async def _keep_seats(
        self, db: Connection, it: StoredTournament, tables: list[tuple[str, ...]]
    ) -> list[str]:
        terms = it.game, it.options, tables, it.show_up_s
        return await self._organiser.offer(db, *terms, reference=it.id, tournament_id=it.id)
