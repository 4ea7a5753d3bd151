"""Those who have no seat: spectators, an operator, and the backend that takes webhooks."""

import asyncio
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from aiohttp import web

from tests.faults.checker.answers import WEBHOOK
from tests.faults.checker.journal import PUSH, Exchange
from tests.faults.clients import table
from tests.faults.clients.client import Client, Refused
from tests.faults.clients.line import Line
from tests.faults.clients.world import World

OVERHAUL_AFTER_MATCHES = 10
_GOODS: tuple[tuple[str, dict[str, Any]], ...] = (
    ("grants", {"game": "battler", "cards": ["eclipse-dragon", "whisper-bat"]}),
    ("credits", {"game": "trio", "currency": "coins", "amount": 100}),
    ("credits", {"game": "trio", "currency": "shards", "amount": 2}),
)
_REFUNDS = {"grants": "revocations", "credits": "debits"}
_PAGES = (
    *["log/checkpoint"] * 3,
    *("status", "fairness", "audit/key", "games/battler/cards", "games/battler/rules"),
    *("leaderboards/battler", "leaderboards/battler/accuracy", "log/tile/entries/000.p/1"),
    *("audit/matches?limit=5", "audit/copies?limit=5", "audit/careers?limit=5"),
    *("operator/webhooks", "operator/flows"),
)


async def spectate(client: Client) -> None:
    world, line = client.world, Line(client)
    while not world.closing.is_set():
        await world.nap(0.2)
        if world.recent_matches:
            with suppress(Refused):
                match = await client.get(f"/v1/matches/{world.recent_matches[-1]}")
                await table.look_back(client, match)
                await line.news(match["id"], match["seq"], 0.5)
    await line.close()


class Operator(Client):
    async def work(self) -> None:
        duties = [self._give] * 6 + [self._read] * 8 + [self._sell] * 4 + [self._keep_seats] * 2
        duties += [self._void, self._discipline, self._pause]
        while not self.world.closing.is_set():
            await self.world.nap(0.1)
            if self.world.recent_matches:
                with suppress(Refused):
                    await self.dice.choice(duties)()
            if self.chance(0.2):
                await self.clear_quarantine()

    async def clear_quarantine(self) -> None:
        """Void each match that the run has set aside, or have it audited again."""
        for match_id in sorted(self.world.quarantined):
            path = f"/v1/operator/matches/{match_id}"
            with suppress(Refused):
                status = (await self.get(f"/v1/audit/matches/{match_id}"))["status"]
                if status in ("settled", "void"):
                    self.world.quarantined.discard(match_id)
                elif status == "quarantined" and self.chance(0.5):
                    await self.post(f"{path}/void", {"reason": "a drill"})
                elif status == "quarantined":
                    await self.post(f"{path}/audit")

    async def overhaul(self, key_file: Path) -> None:
        """Once, and early: a rebuild replays every match, and would mend any fault before it."""
        while len(self.world.dealt) < OVERHAUL_AFTER_MATCHES:
            await self.world.nap(0.1)
            if self.world.closing.is_set():
                return
        command = sys.executable, "-m", "flipledger", "operator", "new-key", str(key_file)
        key = (await asyncio.to_thread(subprocess.check_output, command, text=True)).strip()
        with suppress(Refused):
            await self.post("/v1/operator/rotate_key", {"key": key})
            # Not one of the crowd: a guest with no token could never finish their open match.
            guest = await self.ask("POST", "/v1/players", {"name": "Revoked"}, self.new_key())
            await self.post(f"/v1/operator/players/{guest['id']}/revoke_tokens")
            await self.ask("POST", "/v1/operator/rebuild")
            self.world.counts["overhauls"] += 1

    async def subscribe(self, url: str) -> None:
        """Add a webhook, and another only to remove it."""
        for _ in range(2):
            added = await self.ask("POST", "/v1/operator/webhooks", {"url": url}, self.new_key())
        with suppress(Refused):
            await self.ask("DELETE", f"/v1/operator/webhooks/{added['id']}")

    def _goods(self) -> tuple[str, dict[str, Any]]:
        route, goods = self.dice.choice(_GOODS)
        return route, goods | {"player_id": self.dice.choice(self.world.recent_players)}

    async def _give(self) -> None:
        route, gift = self._goods()
        await self.post(f"/v1/operator/{route}", gift, self.new_key())

    async def _sell(self) -> None:
        """With no Idempotency-Key, so that only the reference makes a repeat safe."""
        route, order = self._goods()
        order["reference"] = self.new_key()
        await self.post(f"/v1/operator/{route}", order)
        if self.chance(0.5):
            # Later, so that what was sold may have been staked, lost or spent.
            after_s = self.dice.uniform(0, 3)
            refund = {"reference": order["reference"]} if route == "grants" else order
            for again in (route, order), (_REFUNDS[route], refund), (_REFUNDS[route], refund):
                self.send_aside(f"/v1/operator/{again[0]}", again[1], after_s=after_s)

    async def _keep_seats(self) -> None:
        players = list(dict.fromkeys(self.dice.choices(self.world.recent_players, k=2)))
        stakes = self.dice.choice(("friendly", "keeps"))
        terms = {"game": "battler", "options": {"stakes": stakes, "rated": True}}
        body = terms | {"players": players, "reference": self.new_key()}
        made = await self.post("/v1/operator/challenges", body)
        self.world.invitations |= dict.fromkeys(players, made)
        if self.chance(0.1):
            await self.ask("DELETE", f"/v1/operator/challenges/{made['id']}")

    async def _read(self) -> None:
        await self.get(f"/v1/{self.dice.choice(_PAGES)}")

    async def _void(self) -> None:
        path = f"/v1/operator/matches/{self.dice.choice(list(self.world.recent_matches)[-8:])}"
        await self.post(f"{path}/void", {"reason": "a drill"})
        await self.post(f"{path}/audit")  # Which must not bring it back.

    async def _discipline(self) -> None:
        path = f"/v1/operator/players/{self.dice.choice(self.world.recent_players)}"
        await self.post(f"{path}/rename", {"name": "Renamed"})
        await self.ask("POST", f"{path}/suspend")
        await self.ask("POST", f"{path}/reinstate")

    async def _pause(self) -> None:
        await self.ask("POST", "/v1/operator/pause_keeps")
        await self.ask("POST", "/v1/operator/resume_keeps")


@asynccontextmanager
async def backend(world: World) -> AsyncIterator[str]:
    """The URL of a receiver of webhooks, which fails now and then."""
    dice = world.dice("backend")

    async def receive(request: web.BaseRequest) -> web.Response:
        if not world.calm and dice.random() < 0.02:
            return web.Response(status=500)
        text = await request.text()
        world.note(Exchange("backend", "http", PUSH, WEBHOOK, None, None, world.calm, 200, text))
        return web.Response(status=204)

    runner = web.ServerRunner(web.Server(receive, access_log=None))
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()
