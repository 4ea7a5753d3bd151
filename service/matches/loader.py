"""Deriving a match from its log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import structlog

from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.faults import Fault
from flipledger.audit.receipts import Receipt
from flipledger.audit.replay import Replay
from flipledger.audit.tickets import ticket_for
from flipledger.client import documents
from flipledger.engine.games import find_game
from flipledger.engine.inputs import Start
from flipledger.engine.runner import Runner
from flipledger.engine.terms import Rejected, Seat
from flipledger.events import store, unsettled
from flipledger.events.database import Pool
from flipledger.events.records import Status, is_intact, read_record
from flipledger.events.store import Header
from flipledger.service.accounts import ERASED_NAME, tag_of
from flipledger.service.careers import free_players
from flipledger.service.catalog import CardSets, ChangedRules, house_name
from flipledger.service.matches.reader import Reader, Stored
from flipledger.service.runtime import Clock, Metrics, announce, in_turns, try_again
from flipledger.service.webhooks import MatchQuarantined, enqueue_webhook

log = structlog.get_logger()


@dataclass(slots=True)
class LoadedMatch:
    """A match in memory. If its log is damaged, this is the part before the damage."""

    header: Header
    replay: Replay
    status: Status
    # Of the players who have not been erased.
    names: dict[str, str] = field(default_factory=dict)
    keys: Mapping[str, Sequence[str]] = field(default_factory=dict)
    receipt: Receipt | None = None
    # Rises whenever the match is taken from the cache, and so may be about to change.
    generation: int = 0
    # The hub's tick at which this was last known to be the whole log.
    current_at: int = 0
    # Where the log stops replaying and why, in words that give away no card.
    damage: str | None = None
    stalled_seq: int | None = None
    # As they are shown while every player is present.
    seats: list[documents.Seat] = field(default_factory=list)

    def describe(self, names: dict[str, str], keys: Mapping[str, Sequence[str]]) -> None:
        self.names, self.keys, self.seats = names, keys, []
        for seat, (player, kind) in enumerate(
            zip(self.header.players, self.header.kinds, strict=True)
        ):
            name = seat_name(self.header.game, kind, player, names)
            is_signed = bool(self.runner and self.runner.start.seats[seat].signed)
            who = player, name, player and tag_of(player), kind
            self.seats.append(documents.Seat(*who, False, False, False, is_signed))

    @property
    def runner(self) -> Runner | None:
        return self.replay.runner if self.replay.records else None

    def seat_of(self, player: str | None) -> Seat | None:
        players = self.header.players
        return players.index(player) if player and player in players else None


@dataclass(eq=False)
class Loader:
    _pool: Pool
    _clock: Clock
    _card_sets: CardSets
    _changed_rules: ChangedRules
    _metrics: Metrics

    def __post_init__(self) -> None:
        self.read = Reader(self._pool).read

    async def cards_for(self, header: Header) -> PublishedSet:
        try:
            find_game(header.game).version(header.rules_version)
        except Rejected as lack:
            # In a rolling upgrade another node has these rules: the match is not at fault.
            raise try_again("rules_not_installed", f"on this node, {lack}") from None
        return await self._card_sets.pinned(header.game, header.card_set)

    async def read_playable(self, match_id: str) -> Stored:
        """Refuses a match that this node would go on with under changed rules."""
        stored = await self.read(match_id)
        header, is_open = stored.header, stored.status in ("playing", "auditing")
        if is_open and (refusal := self._changed_rules.refusal(header.game, header.rules_version)):
            await unsettled.mark_stalled(self._pool, match_id, len(stored.records))
            raise refusal
        return stored

    async def load(self, match_id: str) -> LoadedMatch:
        stored = await self.read_playable(match_id)
        header, status, records, *_ = stored
        replay, fault = await self._replay(stored)
        match = LoadedMatch(header, replay, status)
        if fault:
            match.damage = f"its log is damaged at {fault.where}"
            if status in ("playing", "auditing"):
                await self.quarantine(header, fault)
                match.status = await store.read_status(self._pool, match_id)
            elif status == "settled" and await self._is_as_written(stored):
                self._changed_rules.add(header, fault)
                match.damage = f"its rules were changed, so it is damaged from {fault.where}"
            elif status == "settled":
                log.error("settled_match_damaged", match_id=match_id, where=fault.where)
        elif status == "settled" and not replay.runner.is_over:
            match.damage = f"its log is damaged: the records after {len(records)} are missing"
            log.error("settled_match_damaged", match_id=match_id, where="the last records")
        return _described(match, stored)

    async def test_rules_on(self, match_id: str) -> bool:
        """False if the rules disagree with this match although it is as it was written."""
        stored = await self.read(match_id)
        _, fault = await self._replay(stored)
        blames_rules = fault and await self._is_as_written(stored)
        return not (fault and blames_rules and self._changed_rules.add(stored.header, fault))

    async def _replay(self, stored: Stored) -> tuple[Replay, Fault | None]:
        header = stored.header
        replay = Replay(header.id, await self.cards_for(header), header.secrets)
        return await in_turns(replay.salvage_paced(stored.records))

    async def _is_as_written(self, stored: Stored) -> bool:
        """Whether all that a replay starts from is undamaged, which leaves the rules to blame."""
        header, records = stored.header, stored.records
        if not is_intact(header.secrets.chain_key, records):
            return False
        try:
            start = read_record(records[0].body).input
            head = Receipt.read(stored.receipt).head if stored.receipt else records[-1].hash.hex()
        except ValueError:
            return False
        return (
            isinstance(start, Start)
            and start.match == header.id
            and head == records[-1].hash.hex()
            and start.card_set == (await self.cards_for(header)).id
            and (start.game, start.rules_version) == (header.game, header.rules_version)
            and _seeds_fit(start, header.secrets.seeds)
        )

    async def catch_up(self, match: LoadedMatch) -> LoadedMatch:
        """Bring a cached match up to its log, to which another node may have added."""
        stored = await self.read(match.header.id, match.replay.seq)
        if stored.status == "quarantined":
            return await self.load(match.header.id)
        try:
            await in_turns(match.replay.follow_paced(stored.records))
        except Fault:
            return await self.load(match.header.id)
        match.status = stored.status
        return _described(match, stored)

    async def quarantine(self, header: Header, fault: Fault, *, is_new: bool = True) -> None:
        """Set a match aside and free its players. Nothing moves, and stakes stay reserved."""
        async with self._pool.transaction() as db:
            if not await unsettled.quarantine(db, header.id, str(fault)):
                return
            await free_players(db, header)
            seats = tuple(header.players)
            news = MatchQuarantined(header.id, header.game, seats, header.reference, fault.where)
            await enqueue_webhook(db, self._clock(), news)
            announce(header.id)
        # What was expected and found may be somebody's hidden cards, so only the place is logged,
        # with the stack of any exception from the rules.
        cause = fault.__cause__
        log.error("match_quarantined", match_id=header.id, where=fault.where, exc_info=cause)
        self._metrics.audit_failures.inc(is_new)


def seat_name(game_id: str, kind: str, player: str | None, names: dict[str, str]) -> str:
    return names.get(player, ERASED_NAME) if player else house_name(game_id, kind)


def _seeds_fit(start: Start, seeds: list[bytes | None]) -> bool:
    return len(seeds) == len(start.seats) and all(
        seat.ticket == (seat.ticket and ticket_for(seat.ticket.counter, seed or b""))
        for seat, seed in zip(start.seats, seeds, strict=True)
    )


def _described(match: LoadedMatch, stored: Stored) -> LoadedMatch:
    match.describe(stored.names, stored.keys)
    match.stalled_seq = stored.stalled_seq
    if stored.status == "settled" and match.receipt is None:
        try:
            match.receipt = Receipt.read(stored.receipt or "")
        except ValueError:
            log.error("settled_match_damaged", match_id=match.header.id, where="receipt")
    return match
