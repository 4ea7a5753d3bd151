"""The service's signing keys: private in a file, public in the database and the log."""

from contextlib import suppress
from pathlib import Path

import msgspec
import structlog

from flipledger.audit.leaves import KeyLeaf
from flipledger.audit.tlog.notes import BadNote, Signer, Verifier
from flipledger.audit.tlog.quorum import is_origin_of
from flipledger.events.database import Connection, Pool
from flipledger.service.key_file import create_key_file, read_keys
from flipledger.service.log.leaves import add_leaf
from flipledger.service.runtime import try_again
from flipledger.service.settings import CannotStart

log = structlog.get_logger()

CURRENT_KEY = "SELECT key FROM signing_keys WHERE until_ms IS NULL"


class SigningKey(msgspec.Struct):
    key: str
    from_ms: int
    until_ms: int | None


class SigningKeys(msgspec.Struct):
    """`key` is the current signed-note verifier key; `keys` are all that there have been."""

    key: str
    keys: list[SigningKey]


class Keyring:
    def __init__(self, file: Path, origin: str | None = None) -> None:
        """`origin` is the setting `log_origin`."""
        self._file = file
        self._origin = origin
        # A key stays here when it leaves the file, so that it can still endorse a successor.
        self._signers: dict[str, Signer] = {}
        self._current_key = ""
        self._file_problem: str | None = None

    async def adopt(self, pool: Pool, now_ms: int, *, may_lack: bool = False) -> None:
        """Give a new service its first key, or make sure that we hold an existing one's.

        With `may_lack` the node may start without the key, so that an operator can replace it.
        """
        if not await pool.fetchval(CURRENT_KEY):
            await self._begin_log(pool, now_ms)
        origin = await pool.fetchval("SELECT origin FROM log")
        if self._origin and not is_origin_of(origin, [self._origin]):
            raise CannotStart(
                f"log_origin is {self._origin}, but this log began as {origin}, and a log keeps "
                "its origin; leave log_origin unset"
            )
        await self.refresh(pool)
        if self._file_problem and not may_lack:
            raise CannotStart(
                f"this service signs with the key {self._current_key}, but {self._file_problem}; "
                "point FLIPLEDGER_SIGNING_KEY_FILE at a copy of the service's key file. If there "
                "is none, use `flipledger operator rotate-key` on a node that is still running, or "
                "else start with --maintenance on and use `flipledger operator replace-lost-key`"
            )

    async def refresh(self, pool: Pool) -> None:
        """Learn which key is current, and check that the file holds it."""
        self._current_key = await pool.fetchval(CURRENT_KEY)
        self.is_missing()

    def is_missing(self) -> bool:
        """Read the file again, and say whether it lacks the current key. A change is logged."""
        problem = self._reread()
        if problem and problem != self._file_problem:
            in_memory = self._current_key in self._signers
            log.error(
                "signing_key_missing", key=self._current_key, problem=problem, in_memory=in_memory
            )
        elif self._file_problem and not problem:
            log.info("signing_key_found", key=self._current_key)
        self._file_problem = problem
        return problem is not None

    def _reread(self) -> str | None:
        """Load the file's keys, and say what is wrong if the current one is not among them."""
        try:
            found = read_keys(self._file)
        except CannotStart as error:
            return str(error)
        self._signers |= found
        return None if self._current_key in found else f"{self._file} holds another"

    async def _begin_log(self, pool: Pool, now_ms: int) -> None:
        if not self._file.exists():
            create_key_file(self._file, self._origin)
        key, signer = next(iter(read_keys(self._file).items()))
        if self._origin not in (None, signer.verifier.name):
            raise CannotStart(
                f"log_origin is {self._origin}, but the key in {self._file} is named "
                f"{signer.verifier.name}; make one with `flipledger operator new-key --first "
                f"--name {self._origin}`"
            )
        async with pool.transaction() as db:
            if await db.fetchval(
                "INSERT INTO log (origin) VALUES ($1) ON CONFLICT DO NOTHING RETURNING true",
                signer.verifier.name,
            ):
                await db.execute("INSERT INTO signing_keys VALUES ($1, $2)", key, now_ms)
                await add_leaf(db, KeyLeaf(now_ms, key, None))

    def find(self, key: str) -> Signer | None:
        if key not in self._signers:
            # An operator adds a new key to the file before rotating to it.
            self._reread()
        return self._signers.get(key)

    def signer_of(self, key: str) -> Signer:
        if signer := self.find(key):
            return signer
        raise try_again("signing_key_missing", f"this node's key file lacks the key {key}")

    async def current(self, db: Connection) -> Signer:
        """The key to sign with. No rotation can finish before this transaction does."""
        await db.execute("LOCK TABLE signing_keys IN ROW SHARE MODE")
        return self.signer_of(await db.fetchval(CURRENT_KEY))


async def signing_keys(pool: Pool) -> SigningKeys:
    rows = await pool.fetch("SELECT * FROM signing_keys ORDER BY until_ms NULLS LAST, from_ms")
    return SigningKeys(rows[-1]["key"], [SigningKey(*row) for row in rows])


async def key_that_signed(pool: Pool, note: str) -> str:
    *retired, current = (await signing_keys(pool)).keys
    for each in retired:
        with suppress(BadNote):
            Verifier.parse(each.key).open(note)
            return each.key
    return current.key
