"""Asking witnesses to cosign the log, as c2sp.org/tlog-witness describes.

Each witness is asked on its own, by whichever node claims it, and with no database connection held
meanwhile. It is asked even if the log has not grown, since a fresh cosignature is what shows that
no later checkpoint is being kept back.
"""

import asyncio
from dataclasses import dataclass
from functools import partial

import aiohttp
import structlog

from flipledger.audit.tlog.checkpoints import Checkpoint, origin_hash
from flipledger.audit.tlog.cosignatures import AddCheckpoint, WitnessKey, parse_size
from flipledger.audit.tlog.notes import BadNote, Verifier, split_note
from flipledger.client.proxy import environment_proxy
from flipledger.engine.shop import DAY_MS
from flipledger.events.database import Pool
from flipledger.service.log.cosigned import WitnessProblem
from flipledger.service.log.keys import Keyring, signing_keys
from flipledger.service.log.origin import flag_for_recovery
from flipledger.service.log.sequencer import Sequencer
from flipledger.service.log.tiles import tree_in
from flipledger.service.runtime import Clock, kind_of, log_errors, work_through
from flipledger.service.settings import Settings, to_ms

log = structlog.get_logger()

POLL_S = 1
TIMEOUT_S = 10
# A round makes at most three requests.
LEASE_MS = 4 * TIMEOUT_S * 1000
# Room for sixteen post-quantum signatures, which a note may carry.
MAX_ANSWER_BYTES = 2**17
# How long a witness has to learn of a new key.
RETIRED_KEY_SIGNS_MS = 30 * DAY_MS
_PROBLEMS: dict[int, WitnessProblem] = {403: "refuses", 404: "refuses", 422: "disagrees"}


class _NoCosignature(Exception):
    def __init__(self, problem: WitnessProblem, detail: str) -> None:
        self.problem, self.detail = problem, detail


@dataclass(eq=False)
class Witnesses:
    _pool: Pool
    _clock: Clock
    _settings: Settings
    _keys: Keyring
    _sequencer: Sequencer

    def __post_init__(self) -> None:
        self._urls = self._settings.witness_urls()

    async def run(self) -> None:
        with log_errors("witnesses"):
            await self._pool.execute("DELETE FROM witnesses WHERE key <> ALL($1)", [*self._urls])
        if not self._urls:
            return
        async with aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(total=TIMEOUT_S),
            cookie_jar=aiohttp.DummyCookieJar(),
            middlewares=[environment_proxy()],
            headers={"User-Agent": "flipledger", "Accept-Encoding": "identity"},
            auto_decompress=False,
        ) as http:
            await work_through(
                "witnesses",
                self._claim,
                partial(self._ask, http),
                asyncio.Event(),
                at_once=len(self._urls),
                poll_s=POLL_S,
                logged_as="witness",
            )

    async def _claim(self, _limit: int) -> list[str]:
        rows = await self._pool.fetch(
            """INSERT INTO witnesses (key, due_ms, since_ms) SELECT unnest($1::text[]), $3, $2
               ON CONFLICT (key) DO UPDATE SET due_ms = $3 WHERE witnesses.due_ms <= $2
               RETURNING key""",
            sorted(self._urls),
            now_ms := self._clock(),
            now_ms + LEASE_MS,
        )
        return [row["key"] for row in rows]

    async def _ask(self, http: aiohttp.ClientSession, key: str) -> None:
        query = "SELECT note, problem FROM witnesses WHERE key = $1"
        last, last_problem = await self._pool.fetchrow(query, key) or (None, None)
        note, problem = None, None
        try:
            note = await self._get_cosigned(http, key, Checkpoint.read(last).size if last else 0)
        except _NoCosignature as failure:
            if (problem := failure.problem) != last_problem:
                log.warning("witness_failed", problem=problem, detail=failure.detail)
            if problem == "disagrees":
                await self._look_for_lost_commits(http, key)
        await self._pool.execute(
            """UPDATE witnesses SET note = coalesce($2, note), problem = $3, due_ms = $5,
                   since_ms = CASE WHEN $2 IS NULL THEN since_ms ELSE $4 END
               WHERE key = $1""",
            key,
            note,
            problem,
            now_ms := self._clock(),
            now_ms + to_ms(self._settings.witness_every_s),
        )

    async def _get_cosigned(self, http: aiohttp.ClientSession, key: str, old_size: int) -> str:
        """The latest checkpoint with this witness's cosignature. `old_size` is only a guess."""
        note = await self._sequencer.latest()
        size = Checkpoint.read(note).size
        try:
            status, body = await self._add_checkpoint(http, key, min(old_size, size), note)
            if status == 409:
                # Read again, since another node may just have sent it a later one.
                note, old_size = await self._sequencer.latest(), parse_size(body)
                if old_size > (size := Checkpoint.read(note).size):
                    detail = f"it claims to have cosigned {old_size} leaves, and the log has {size}"
                    raise _NoCosignature("disagrees", detail)
                status, body = await self._add_checkpoint(http, key, old_size, note)
            if status != 200:
                detail = f"it answered {status}: {body[:200].decode(errors='replace')!r}"
                raise _NoCosignature(_PROBLEMS.get(status, "bad_answer"), detail)
            if split_note(answered := note + body.decode())[0] != split_note(note)[0]:
                raise BadNote("it answered with more than signature lines")
            if not (cosignature := WitnessKey.parse(key).cosignature_in(answered)):
                raise BadNote("it cosigned with another key than the setting names")
        except (BadNote, UnicodeDecodeError) as error:
            raise _NoCosignature("bad_answer", str(error)) from None
        return note + cosignature.line

    async def _add_checkpoint(
        self, http: aiohttp.ClientSession, key: str, old_size: int, note: str
    ) -> tuple[int, bytes]:
        tree = tree_in(self._pool, Checkpoint.read(note).size)
        proof = await tree.consistency_proof(old_size) if old_size else []
        request = AddCheckpoint(old_size, proof, await self._signed_by_recent_keys(note))
        return await _exchange(http, "POST", f"{self._urls[key]}/add-checkpoint", request.encode())

    async def _signed_by_recent_keys(self, note: str) -> str:
        """A witness knows only the keys that it was given, and ignores the others' signatures."""
        text, since_ms = split_note(note)[0], self._clock() - RETIRED_KEY_SIGNS_MS
        for each in (await signing_keys(self._pool)).keys:
            is_recent = each.until_ms is not None and each.until_ms > since_ms
            signer = self._keys.find(each.key) if is_recent else None
            if signer and not signer.verifier.is_named_in(note):
                note += signer.sign(text).removeprefix(f"{text}\n")
        return note

    async def _look_for_lost_commits(self, http: aiohttp.ClientSession, key: str) -> None:
        """Ask for a recovery only if the witness shows a checkpoint of ours that the log lacks."""
        origin = await self._pool.fetchval("SELECT origin FROM log")
        url = f"{self._urls[key]}/{origin_hash(origin)}/checkpoint"
        try:
            note = (await _exchange(http, "GET", url))[1].decode()
            Verifier.parse((await signing_keys(self._pool)).key).open(note)
            seen = Checkpoint.read(note)
        except (_NoCosignature, BadNote, UnicodeDecodeError):
            return
        size = await self._pool.fetchval("SELECT size FROM log")
        is_ours = seen.size <= size and await tree_in(self._pool, seen.size).root() == seen.root
        if seen.origin == origin and not is_ours:
            log.error("witness_holds_lost_checkpoint", checkpoint=note)
            await flag_for_recovery(self._pool, origin)


async def _exchange(
    http: aiohttp.ClientSession, method: str, url: str, body: bytes | None = None
) -> tuple[int, bytes]:
    try:
        # A redirect would let the witness choose an address that no operator set.
        async with http.request(method, url, data=body, allow_redirects=False) as answer:
            try:
                await answer.content.readexactly(MAX_ANSWER_BYTES + 1)
            except asyncio.IncompleteReadError as whole:
                return answer.status, whole.partial
    except (aiohttp.ClientError, OSError, ValueError) as error:
        raise _NoCosignature("unreachable", kind_of(error)) from None
    raise _NoCosignature("bad_answer", f"it answered with over {MAX_ANSWER_BYTES} bytes")
