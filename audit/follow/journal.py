"""A follower's permanent records, which survive when its books are cleared."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flipledger.audit.whole.store import Store


class Journal:
    """A store that threads share."""

    def __init__(self, file: Path) -> None:
        self._store = Store(file)
        self._lock = threading.Lock()

    @contextmanager
    def transaction(self) -> Iterator[Store]:
        """Blocks run one at a time. A block's changes are on the disk when it ends."""
        with self._lock:
            try:
                yield self._store
                self._store.commit()
            finally:
                self._store.rollback()

    def close(self) -> None:
        self._store.close()
