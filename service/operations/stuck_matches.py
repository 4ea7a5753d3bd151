"""Looking into a match that is stuck, and ending it with no result however damaged it is."""

from dataclasses import dataclass

import msgspec
import structlog

from flipledger.audit.leaves import VoidLeaf
from flipledger.audit.replay import Replay
from flipledger.audit.voids import VoidReceipt
from flipledger.events import store, unsettled
from flipledger.events.database import Database, Pool
from flipledger.events.records import Status
from flipledger.events.store import Header
from flipledger.service.careers import free_players, lock_careers
from flipledger.service.catalog import CardSets
from flipledger.service.collection import release, reserved_by
from flipledger.service.log import Keyring
from flipledger.service.observations import observation_of, observe
from flipledger.service.runtime import Clock, Problem, announce, in_turns
from flipledger.service.settlement import insert_receipts
from flipledger.service.webhooks import MatchVoided, enqueue_webhook

log = structlog.get_logger()


class Inspection(msgspec.Struct):
    """`fault` is why it was quarantined, and `reserved` are the copies that it still holds."""

    id: str
    game: str
    status: Status
    players: list[str | None]
    records: int
    fault: str | None
    reserved: list[str]


async def inspection_of(db: Database, header: Header) -> Inspection:
    status, records = await store.read_log(db, header.id)
    fault = await unsettled.quarantine_reason(db, header.id)
    # A copy's id leads to its card, and so would show staff the decks of a match in play.
    held = await reserved_by(db, header.id, header.players) if status == "quarantined" else []
    return Inspection(header.id, header.game, status, header.players, len(records), fault, held)


@dataclass(eq=False)
class Voids:
    _pool: Pool
    _clock: Clock
    _card_sets: CardSets
    _keys: Keyring

    async def void(self, header: Header, reason: str) -> None:
        """Voiding a match again changes nothing."""
        if await store.read_status(self._pool, header.id) == "void":
            return
        cards = await self._card_sets.pinned(header.game, header.card_set)
        async with self._pool.transaction() as db:
            last, at_ms = await store.append_void(db, header, reason, self._clock())
            if not (sampled := await unsettled.take(db, [header.id], None)):
                raise Problem(409, "match_ended", "the match is settled or void, and stays so")
            seats, players = tuple(header.players), list(filter(None, header.players))
            await lock_careers(db, header.game, players)
            await free_players(db, header)
            await release(db, header.id, players)
            receipt = VoidReceipt(
                header.id, header.game, seats, last.seq, last.hash.hex(), reason, at_ms
            )
            note = receipt.signed_by(await self._keys.current(db))
            await insert_receipts(db, [header.id], [VoidLeaf(at_ms, note)], "void", {})
            _, records = await store.read_log(db, header.id)
            replay, _ = await in_turns(
                Replay(header.id, cards, header.secrets).salvage_paced(records)
            )
            await observe(db, observation_of(header, replay, None, sampled[header.id]))
            news = MatchVoided(header.id, header.game, seats, header.reference, reason, note)
            await enqueue_webhook(db, at_ms, news)
            announce(header.id)
        log.info("match_voided", match_id=header.id, game=header.game)
