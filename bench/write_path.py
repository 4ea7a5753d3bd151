"""Plays battler on flipledger's write path, with no network, as peers/sourced.py does on its own.

The node is wired as usual, but none of the jobs that audit and settle finished matches is started.
"""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import msgspec
import uvloop

from bench.no_network import Window, choose, flags
from flipledger.client.documents import Match
from flipledger.engine.games import find_game
from flipledger.events.batching import Batcher
from flipledger.events.database import Pool
from flipledger.service import lobby
from flipledger.service.api.routing import Features
from flipledger.service.app.database import open_database
from flipledger.service.app.wiring import wire
from flipledger.service.continuity import Heartbeat
from flipledger.service.lobby.joins import read_options
from flipledger.service.lobby.locks import LobbyTransaction
from flipledger.service.lobby.matchmaker import TABLES_AT_ONCE
from flipledger.service.matches import Command, Matches
from flipledger.service.matches.views import MatchView
from flipledger.service.operations import Signups
from flipledger.service.runtime import Clock, HostClocks, configure_logs
from flipledger.service.settings import Settings

Deal = Callable[[list[str]], Awaitable[str]]


def dealing(features: Features) -> Deal:
    """As the queue deals, except that nobody waits for their last match to be settled."""
    game, joins = find_game("battler"), features[lobby.Joins]
    dealer = lobby.Dealer(features[Clock], features[Settings], features[Matches])
    options = read_options(game, None)

    async def deal_all(tables: list[list[str]]) -> list[str]:
        async with features[Pool].transaction() as db:
            transaction = LobbyTransaction(db, game)
            await transaction.lock_players([it for table in tables for it in table])
            entrants = [
                [await joins.check_entry(transaction.for_player(it), options, None) for it in table]
                for table in tables
            ]
            await dealer.deal_queued(transaction, options, entrants)
            await transaction.flush()
        return transaction.dealt

    return Batcher(deal_all, TABLES_AT_ONCE)


class Table:
    def __init__(self, features: Features, deal: Deal, players: list[str]) -> None:
        self._deal, self._players = deal, players
        self._clock, self._matches = features[Clock], features[Matches]

    async def play(self, count: Callable[[float, bool], None]) -> str:
        """One whole match, a command at a time. Returns its id."""
        match_id = await self._deal(self._players)
        # A seat's first look is logged, because it starts their clock.
        for player in self._players:
            view = await self._matches.read(match_id, player)
        shown, swaps = self._show(view), {}
        while shown.prompts:
            prompt = shown.prompts[0]
            action = choose(prompt.kind, swaps.get(prompt.seat, ()))
            swaps.setdefault(prompt.seat, action.get("swaps"))
            command, sent_s = Command(prompt.id, action), time.perf_counter()
            view = await self._matches.submit(match_id, self._players[prompt.seat], command)
            shown = self._show(view)
            count(sent_s, not shown.prompts)
        return match_id

    def _show(self, view: MatchView) -> Match:
        for player in self._players:
            shown = MatchView(view.match, player, self._clock).document()
            msgspec.json.encode(shown)  # As a server must, to send it.
        return shown


@asynccontextmanager
async def seated(database_url: str, folder: Path, count: int) -> AsyncIterator[list[Table]]:
    settings = Settings(signing_key_file=folder / "signing.key", state_dir=folder)
    async with AsyncExitStack() as stack:
        database = await open_database(stack, settings, database_url)
        _, features, always, _ = await wire(stack, settings, database, Clock(HostClocks()), None)
        await features[Heartbeat].beat()
        for job in always():
            stack.callback(asyncio.create_task(job).cancel)
        tables, deal = [], dealing(features)
        for _ in range(count):
            async with features[Pool].transaction() as db:
                players = [await features[Signups].sign_up(db, "Bench", None) for _ in range(2)]
            tables.append(Table(features, deal, players))
        yield tables


async def main() -> None:
    parser = flags(__doc__)
    parser.add_argument("database_url")
    parser.add_argument("folder", type=Path)
    given = parser.parse_args()
    configure_logs(Settings())

    async def keep_playing(table: Table) -> None:
        while not window.is_over():
            await table.play(window.count)

    async with seated(given.database_url, given.folder, given.tables) as tables:
        window = Window(given.warmup, given.seconds)
        playing = asyncio.gather(*map(keep_playing, tables))
        await asyncio.sleep(given.warmup)
        with window.measuring():
            await asyncio.sleep(given.seconds)
        await playing
    print(json.dumps(window.figures()))


if __name__ == "__main__":
    uvloop.run(main())
