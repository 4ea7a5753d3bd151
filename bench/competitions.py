"""Pairing a large Swiss, finding a place on a large board, and ending a large season.

The players, their scores and the earlier rounds are made up in SQL, and would fail an audit.
"""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random

import aiohttp
import asyncpg
from msgspec.structs import astuple, replace

from bench.players import Player, make_players
from bench.processes import Failed, cpu_s
from bench.rig import OPERATOR_TOKEN, Rig, Server
from bench.rounds import Figures
from flipledger.audit.competitions.pairings import Pairing
from flipledger.audit.competitions.tournaments import next_round
from flipledger.service.careers import change_boards
from tests.faults.clients.moves import random_command

PLAYERS = 100_000
FIELD = 2000
# Among the last 40 players to be paired in round 20, every choice is checked by a matching.
DENSE_FIELD = 40
ROUNDS = 20
READS = 21
PAUSE_S = 0.01
PATIENCE_S = 120
FAR_OFF_MS = 4_000_000_000_000
RATINGS = {"equal": "1200", "spread": "800 + abs(hashtext(player_id || wins) % 800)"}


@dataclass
class _Bench:
    rig: Rig
    node: Server
    postgres_pid: int
    db: asyncpg.Connection
    operator: Player
    bystander: Player
    players: list[str]

    def cpu_ms(self) -> Figures:
        pids = {"node_cpu_ms": self.node.pid, "postgres_cpu_ms": self.postgres_pid}
        return {name: 1000 * cpu_s(pid) for name, pid in pids.items()}

    def cpu_since(self, before: Figures, times: int = 1) -> Figures:
        return {name: (ms - before[name]) / times for name, ms in self.cpu_ms().items()}

    async def read(self, path: str) -> Figures:
        before, took_ms = self.cpu_ms(), []
        for _ in range(READS):
            began = time.monotonic()
            await self.operator.send(path)
            took_ms.append(_ms_since(began))
        times = {"took_ms": statistics.median(took_ms), "least_ms": min(took_ms)}
        return times | self.cpu_since(before, READS)

    async def until(
        self, query: str, key: str, meanwhile: Callable[[], Awaitable[float]]
    ) -> Figures:
        """The time until a query is true, and the longest that a call of `meanwhile` waited."""
        before, began, waits_ms = self.cpu_ms(), time.monotonic(), [0.0]
        while not await self.db.fetchval(query, key):
            if _ms_since(began) > 1000 * PATIENCE_S:
                raise Failed(f"after {PATIENCE_S} s, this is still false: {query}")
            waits_ms.append(await meanwhile())
            await asyncio.sleep(PAUSE_S)
        return {"took_ms": _ms_since(began), "longest_ms": max(waits_ms)} | self.cpu_since(before)


async def measure(rig: Rig) -> Figures:
    """Each case's figures, round by round."""
    field = max(2, round(FIELD * rig.plan.scale))
    others = max(0, round(PLAYERS * rig.plan.scale) - field)
    async with (
        rig.database() as database,
        rig.node(database, "--operator-token", OPERATOR_TOKEN) as node,
        rig.connection(database) as db,
        aiohttp.ClientSession(node.url) as http,
    ):
        players = await make_players(db, "trio", field, others)
        await db.execute("VACUUM ANALYZE")
        people = Player(http, OPERATOR_TOKEN), await Player(http).signed_up()
        bench = _Bench(rig, node, await rig.postgres_pid(), db, *people, players)
        return {
            "players": len(players),
            "field": field,
            "ranks": await _rank(bench),
            "pairing": await _pair_rounds(bench, field),
            "season_ends": await _end_seasons(bench),
        }


async def _pair_rounds(bench: _Bench, field: int) -> Figures:
    cases: Figures = {}
    small = min(DENSE_FIELD, field)
    for name, size, number in (
        ("first", field, 1),
        ("last", field, ROUNDS),
        ("dense", small, ROUNDS),
    ):
        players = bench.players[:size]
        earlier = _play_rounds(players, min(number, size // 2) - 1)
        for _ in range(bench.rig.plan.rounds):
            tournament_id = await _make_due(bench, players, earlier)
            paired = "SELECT EXISTS (SELECT FROM pairings WHERE tournament_id = $1 AND NOT decided)"
            figures = await bench.until(paired, tournament_id, _Commands(bench.bystander).send)
            cases.setdefault(name, []).append(figures)
            if name == "last":
                for read, query in ("read_whole", ""), ("read_top", "?top=10"):
                    path = f"/v1/tournaments/{tournament_id}{query}"
                    cases.setdefault(read, []).append(await bench.read(path))
            await bench.operator.send(f"/v1/operator/tournaments/{tournament_id}", method="DELETE")
    return cases


def _play_rounds(players: list[str], rounds: int) -> list[Pairing]:
    dice, played = Random(0), list[Pairing]()
    for _ in range(rounds):
        for pairing in next_round("swiss", ROUNDS, players, (), played):
            [result] = dice.choices(["first", "second", "draw"], [5, 4, 1])
            played.append(replace(pairing, results=(result,) * (len(pairing.players) - 1)))
    return played


async def _make_due(bench: _Bench, players: list[str], earlier: list[Pairing]) -> str:
    """A tournament whose next round the node will now pair."""
    terms = {"game": "trio", "name": "Cup", "format": "swiss", "rounds": ROUNDS}
    made = await bench.operator.ask("/v1/operator/tournaments", terms | {"starts_ms": FAR_OFF_MS})
    await bench.db.execute(
        """INSERT INTO entrants (tournament_id, player_id, seed)
           SELECT $1, * FROM unnest($2::text[]) WITH ORDINALITY""",
        *(made["id"], players),
    )
    await bench.db.copy_records_to_table(
        "pairings",
        records=[(made["id"], True, *astuple(pairing)) for pairing in earlier],
        columns=["tournament_id", "decided", *Pairing.__struct_fields__],
    )
    await bench.db.execute(
        "UPDATE tournaments SET (starts_ms, status, players) = (0, $2, $3) WHERE id = $1",
        *(made["id"], "playing" if earlier else "open", len(players)),
    )
    return made["id"]


class _Commands:
    """A bystander's moves, in one match against the AI after another."""

    def __init__(self, player: Player) -> None:
        self._player, self._match, self._dice = player, None, Random(0)

    async def send(self) -> float:
        began = time.monotonic()
        if self._match and self._match["status"] == "playing":
            command = random_command(self._match, self._dice)
            self._match = await self._player.ask(
                f"/v1/matches/{self._match['id']}/commands", command
            )
        else:
            self._match = await self._player.ask("/v1/matches", {"game": "battler"})
        return _ms_since(began)


async def _rank(bench: _Bench) -> Figures:
    db, cases, season_id = bench.db, {}, await _fill_season(bench, last_prize=1)
    for table in "careers", "season_scores":
        await db.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = off)")
    for board, table, query in ("lifetime", "careers", ""), ("season", "season_scores", season_id):
        for ratings, rating in RATINGS.items():
            await db.execute(
                f"UPDATE {table} SET rating = {rating}, wins = wins + 1 WHERE wins > 0"
            )
            worst = await db.fetchval(
                f"""SELECT id FROM {table} JOIN players ON id = player_id
                    WHERE wins > 0 AND name = 'Player' AND NOT suspended
                    ORDER BY rating, id DESC LIMIT 1"""
            )
            path = f"/v1/leaderboards/trio?around={worst}" + (query and f"&season={query}")
            cases[f"{board}, {ratings}, just updated"] = await bench.read(path)
            await db.execute(f"VACUUM ANALYZE {table}")
            cases[f"{board}, {ratings}, vacuumed"] = await bench.read(path)
            if worst not in [it["player_id"] for it in (await bench.operator.ask(path))["entries"]]:
                raise Failed(f"{path} does not have that player")
    await bench.operator.send(f"/v1/operator/seasons/{season_id}", method="DELETE")
    return cases


async def _fill_season(bench: _Bench, last_prize: int) -> str:
    prize = {"from_place": 1, "to_place": last_prize, "money": {"currency": "shards", "amount": 1}}
    terms = {"game": "trio", "name": "Season", "starts_ms": 1, "ends_ms": FAR_OFF_MS}
    made = await bench.operator.ask("/v1/operator/seasons", terms | {"prizes": [prize]})
    await bench.db.execute(
        """INSERT INTO season_scores SELECT $1, player_id, rating, 1, 0, 0, 0, 0, 0, barred
           FROM careers WHERE game = 'trio' AND wins > 0""",
        made["id"],
    )
    return made["id"]


async def _end_seasons(bench: _Bench) -> Figures:
    async def wait_as_a_settlement_does() -> float:
        began = time.monotonic()
        async with bench.db.transaction():
            await change_boards(bench.db)
        return _ms_since(began)

    cases: Figures = {}
    for name, last_prize in ("few_prizes", 100), ("all_prizes", len(bench.players)):
        for _ in range(bench.rig.plan.rounds):
            season_id = await _fill_season(bench, last_prize)
            await bench.db.execute(
                "UPDATE seasons SET (starts_ms, ends_ms) = (0, 1) WHERE id = $1", season_id
            )
            ended = "SELECT status = 'finished' FROM seasons WHERE id = $1"
            figures = await bench.until(ended, season_id, wait_as_a_settlement_does)
            cases.setdefault(name, []).append(figures)
            # Paying these would be counted against the next round.
            await bench.db.execute("DELETE FROM prizes")
    return cases


def _ms_since(began: float) -> float:
    return 1000 * (time.monotonic() - began)
