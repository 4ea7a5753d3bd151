"""Fetching what leaves refer to: card sets, and bundles, which are replayed on every core."""

import asyncio
from concurrent.futures import Executor

import msgspec

from flipledger.audit.leaves import CardSetLeaf, ReceiptLeaf, VoidLeaf
from flipledger.audit.receipts import Receipt
from flipledger.audit.tlog.notes import Verifier
from flipledger.audit.voids import VoidReceipt
from flipledger.audit.whole.apply import read_leaf
from flipledger.audit.whole.bundle_checks import BundleCheck, check_bundle, check_void_bundle
from flipledger.audit.whole.source import Source, path_segment
from flipledger.audit.whole.store import Store
from flipledger.engine.terms import Json
from flipledger.events.canonical import canonical


class Fetcher:
    def __init__(self, source: Source, store: Store, workers: Executor, concurrency: int) -> None:
        self.source = source
        self._store = store
        self._workers = workers
        self._slots = asyncio.Semaphore(concurrency)

    async def prepare(self, leaves: list[bytes], keys: list[Verifier]) -> list[BundleCheck | None]:
        """Fetch and check each leaf's bundle, if it has one. An error cancels the rest."""
        tasks = [asyncio.create_task(self._prepare(raw, keys)) for raw in leaves]
        try:
            return await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()

    async def _prepare(self, raw: bytes, keys: list[Verifier]) -> BundleCheck | None:
        """An unreadable leaf is skipped here, and reported when it is applied."""
        try:
            leaf = read_leaf(raw)
            if isinstance(leaf, CardSetLeaf):
                await self._fetch_cards(leaf)
            if not (isinstance(leaf, ReceiptLeaf | VoidLeaf) and self.source.is_staff):
                return None
            receipt = (Receipt if isinstance(leaf, ReceiptLeaf) else VoidReceipt).read(leaf.note)
        except (ValueError, RecursionError):
            return None
        match = path_segment(receipt.match)
        job = check_bundle if isinstance(receipt, Receipt) else check_void_bundle
        async with self._slots:
            bundle = await self.source.read(f"/v1/matches/{match}/bundle", f"bundles/{match}.json")
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._workers, job, bundle, leaf.note, keys)

    async def _fetch_cards(self, leaf: CardSetLeaf) -> None:
        game, set_id = path_segment(leaf.game), path_segment(leaf.card_set)
        route = f"/v1/games/{game}/cards?set={set_id}"
        served = await self.source.read(route, f"card_sets/{set_id}.json")
        fields = msgspec.json.decode(served or b"{}", type=Json)
        fields.pop("set", None)
        self._store.put("card_set", leaf.card_set, canonical(fields))
