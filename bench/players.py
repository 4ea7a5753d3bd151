"""The benchmark's players: real ones who speak HTTP, and thousands that are made up in SQL."""

import json
from typing import Any

import aiohttp
import asyncpg

from bench.processes import Failed
from flipledger.service.runtime import new_id

_PLAYERS = """
WITH made AS (
    INSERT INTO players (id, name, search_key, created_ms, suspended)
    SELECT id, CASE WHEN number <= $2 OR number % 100 <> 1 THEN 'Player' END, 'player', 0,
           number > $2 AND number % 100 = 2
    FROM unnest($1::text[]) WITH ORDINALITY AS it (id, number) RETURNING id, name, suspended),
tickets AS (INSERT INTO tickets SELECT id, $3::text, 1, sha256(id::bytea) FROM made)
INSERT INTO careers (player_id, game, rating, wins, barred)
SELECT id, $3::text, 1200, 1, suspended OR name IS NULL FROM made
"""


class Player:
    def __init__(self, http: aiohttp.ClientSession, token: str | None = None) -> None:
        self._http = http
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}

    async def signed_up(self) -> "Player":
        made = await self.ask("/v1/players", {"name": "Bench"})
        return Player(self._http, made["token"])

    async def ask(self, path: str, body: Any = None) -> Any:
        return json.loads(await self.send(path, body, "GET" if body is None else "POST"))

    async def send(self, path: str, body: Any = None, method: str = "GET") -> bytes:
        async with self._http.request(method, path, json=body, headers=self._headers) as answer:
            if not answer.ok:
                raise Failed(f"{method} {path}: {await answer.text()}")
            return await answer.read()


async def make_players(db: asyncpg.Connection, game: str, count: int, others: int = 0) -> list[str]:
    """Make `count` players who may play, then `others`, of whom 1% are suspended and 1% erased.

    They would fail the service's audit.
    """
    players = [new_id("p", at) for at in range(count + others)]
    await db.execute(_PLAYERS, players, count, game)
    return players
