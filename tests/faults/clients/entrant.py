"""A player who plays only tournaments, and is not always there for them."""

import asyncio
from collections.abc import Container
from contextlib import suppress
from typing import Any

from tests.faults.clients import lobby, table
from tests.faults.clients.client import Refused
from tests.faults.clients.player import Player
from tests.faults.clients.world import World

# Chances at each pairing.
NO_SHOW = 0.04
DECLINE = 0.01
WITHDRAW = 0.02
BUSY = 0.03


class Entrant(Player):
    def __init__(self, world: World, name: str) -> None:
        super().__init__(world, name)
        self._one_at_a_time = asyncio.Lock()

    async def turn_up(self, tournament: Any, challenge_id: str, pending: Container[str]) -> None:
        """`pending` has the challenges of the undecided pairings, and is kept up to date."""
        path = f"/v1/challenges/{challenge_id}"
        async with self._one_at_a_time:
            with suppress(Refused):
                if self.chance(NO_SHOW):
                    return
                if self.chance(DECLINE):
                    await self.post(f"{path}/decline")
                if self.chance(WITHDRAW):
                    await self.world.nap(self.dice.uniform(0, 1))
                    await self.ask("DELETE", f"/v1/tournaments/{tournament['id']}/entry")
                if self.chance(BUSY):
                    join = self.signed_join(await self._next_join(tournament), "ai")
                    await self.ask("POST", "/v1/matches", join)
            while challenge_id in pending and not self.world.closing.is_set():
                with suppress(Refused):
                    if match_id := await self._take_the_seat(tournament, path):
                        await table.play(self, self._line, match_id)
                        break
                await self.world.nap(0.3)
            if self._line:
                await self._line.close()

    async def _take_the_seat(self, tournament: Any, path: str) -> str | None:
        challenge = await self.get(path)
        if challenge["status"] == "open":
            if all(sitter["player_id"] != self.who for sitter in challenge["seated"]):
                resume = (await self.read_me())["games"][tournament["game"]]["resume"]
                if resume:
                    await self._finish(resume["match_id"])
                challenge = await lobby.accept(self, await self._next_join(tournament), challenge)
            if challenge["status"] == "open":
                challenge = await self.get(f"{path}?wait_s=2")
        match_id: str | None = challenge["match_id"]
        return match_id

    async def _next_join(self, tournament: Any) -> dict[str, Any]:
        standing = (await self.read_me())["games"][tournament["game"]]
        return await self._join(tournament["game"], standing, tournament["options"])
