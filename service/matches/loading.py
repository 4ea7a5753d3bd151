"""Deriving a match from its log."""

from dataclasses import dataclass, field

import structlog

from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.faults import Fault
from flipledger.audit.receipts import Receipt
from flipledger.audit.replay import Replay
from flipledger.engine.games import find_game
from flipledger.engine.runner import Runner
from flipledger.engine.terms import Rejected, Seat
from flipledger.events import store
from flipledger.events.database import Pool
from flipledger.events.store import Header, Status
from flipledger.service.catalog.card_sets import CardSets
from flipledger.service.clock import Clock
from flipledger.service.matches.reading import Reader, Stored
from flipledger.service.monitoring.metrics import Metrics
from flipledger.service.problems import not_found, try_again
from flipledger.service.settlement.quarantine import quarantine
from flipledger.service.tasks import in_turns

log = structlog.get_logger()


@dataclass(slots=True)
class Live:
    """A match in memory. If its log is damaged, this is the part before the damage."""

    header: Header
    replay: Replay
    status: Status
    names: dict[str, str] = field(default_factory=dict)
    receipt: Receipt | None = None
    # The hub's tick at which this was last known to be the whole log.
    current_at: int = 0

    @property
    def runner(self) -> Runner | None:
        return self.replay.runner if self.replay.records else None

    def seat_of(self, player: str | None) -> Seat | None:
        players = self.header.players
        return players.index(player) if player and player in players else None


class Loader:
    def __init__(self, pool: Pool, card_sets: CardSets, metrics: Metrics, clock: Clock) -> None:
        self._clock = clock
        self._pool = pool
        self._card_sets = card_sets
        self._metrics = metrics
        self.read = Reader(pool).read

    async def header(self, match_id: str) -> Header:
        header = await store.read_header(self._pool, match_id)
        if header is None:
            raise not_found("match", match_id)
        return header

    async def cards_for(self, header: Header) -> PublishedSet:
        try:
            find_game(header.game).version(header.rules_version)
        except Rejected as lack:
            # In a rolling upgrade another node has these rules: the match is not at fault.
            raise try_again("rules_not_installed", f"on this node, {lack}") from None
        return await self._card_sets.pinned(header.game, header.card_set)

    async def load(self, match_id: str) -> Live:
        stored = await self.read(match_id)
        header, status, records, *_ = stored
        cards = await self.cards_for(header)
        replay, fault = await in_turns(Replay(match_id, cards, header.secrets).salvaging(records))
        if fault:
            if status in ("playing", "auditing"):
                await self.quarantine(header, fault)
                status = await store.read_status(self._pool, match_id)
            elif status == "settled":
                log.error("settled_match_damaged", match_id=match_id, where=fault.where)
        return _described(Live(header, replay, status), stored)

    async def confirm(self, live: Live) -> Live:
        """Bring a cached match up to its log, to which another node may have added."""
        stored = await self.read(live.header.id, live.replay.seq)
        if stored.status == "quarantined":
            return await self.load(live.header.id)
        try:
            await in_turns(live.replay.following(stored.records))
        except Fault:
            return await self.load(live.header.id)
        live.status = stored.status
        return _described(live, stored)

    async def quarantine(self, header: Header, fault: Fault, *, is_new: bool = True) -> None:
        if await quarantine(self._pool, header, fault, self._clock()) and is_new:
            self._metrics.audit_failures.inc()


def _described(live: Live, stored: Stored) -> Live:
    live.names = stored.names
    if stored.status == "settled" and live.receipt is None:
        try:
            live.receipt = Receipt.read(stored.receipt or "")
        except ValueError:
            log.error("settled_match_damaged", match_id=live.header.id, where="receipt")
    return live
