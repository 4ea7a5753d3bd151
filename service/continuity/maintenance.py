"""Maintenance, in which a node serves only operators and auditors, and runs no clock.

An operator can start a node in maintenance. A node also enters it when the database lacks a commit
that it once acknowledged, as after a restore. Players may then know seeds that look unspent, and
another checkpoint would fork the log. The node sets a flag in the database, which holds every node
in maintenance until `recover` has run.

Each new connection is checked before it is used, since a failover replaces them all. The heartbeat
checks too, because a pooler can hide a failover. A node whose database has been migrated by a later
release stays in maintenance for good.
"""

import asyncio
import hashlib
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

import structlog

from flipledger.events import archive
from flipledger.events.commits import Commit
from flipledger.events.database import Database
from flipledger.events.migrate import migrations
from flipledger.service.continuity.marker import COMMITS_KEPT, Marker, MarkerFolder
from flipledger.service.log import flag_for_recovery
from flipledger.service.runtime import Clock, Problem, kind_of, try_again, wait_for_event
from flipledger.service.settings import CannotStart

log = structlog.get_logger()

SAVE_EVERY_S = 0.1
_LAST_MIGRATION = max(migrations())
UPGRADE = "a later release has migrated the database, so this node must be upgraded"
RUN_RECOVER = "the database has lost commits; an operator must run `flipledger operator recover`"

_KEY_NAMES = "SELECT split_part(key, '+', 1) FROM signing_keys"
# The check runs for every new connection, so it must not wait for the archive. A running node sees
# each commit before it is archived, and a node that starts looks in the archive once.
_IS_ARCHIVED = """CASE kind
    WHEN 'record' THEN EXISTS (SELECT FROM receipts WHERE match_id = match AND note IS NULL)
    WHEN 'leaf' THEN EXISTS (SELECT FROM positions WHERE leaf = number)
                     AND NOT EXISTS (SELECT FROM leaves WHERE id = number)
    ELSE false END"""
_ARCHIVED = f"""
SELECT seen.*, (SELECT index FROM positions WHERE leaf = number)
FROM unnest($1::text[], $2::text[], $3::int8[], $4::bytea[]) AS seen (kind, match, number, digest)
WHERE {_IS_ARCHIVED}
"""
_CHECK = f"""
SELECT origin, needs_recovery, recovered_ms, (SELECT max(number) FROM migrations),
       (SELECT split_part(key, '+', 1) FROM signing_keys WHERE until_ms IS NULL),
       ARRAY((SELECT ('leaf'::text, ''::text, id, sha256(convert_to(body, 'UTF8')))
              FROM leaves ORDER BY id DESC LIMIT 1)
             UNION ALL
             (SELECT ('checkpoint'::text, ''::text, size, sha256(convert_to(note, 'UTF8')))
              FROM checkpoints ORDER BY size DESC LIMIT 1)),
       EXISTS (SELECT FROM unnest($1::text[], $2::text[], $3::int8[], $4::bytea[])
                           AS seen (kind, match, number, digest)
               WHERE NOT {_IS_ARCHIVED} AND digest IS DISTINCT FROM CASE kind
                   WHEN 'record' THEN
                       (SELECT hash FROM records WHERE match_id = match AND seq = number)
                   WHEN 'leaf' THEN
                       (SELECT sha256(convert_to(body, 'UTF8')) FROM leaves WHERE id = number)
                   ELSE (SELECT sha256(convert_to(note, 'UTF8')) FROM checkpoints
                         WHERE size = number) END)
FROM log
"""


class Maintenance:
    def __init__(self, markers: MarkerFolder, clock: Clock, *, by_setting: bool) -> None:
        self.needs_recovery = False
        # Called when the node enters or leaves maintenance by itself, before anything else can run.
        self.on_change: list[Callable[[], None]] = []
        self._by_setting = by_setting
        self._markers = markers
        self._clock = clock
        self._name = self._origin = ""
        # When the database was last known to have all of `_commits`.
        self._whole_ms = 0
        self._commits = deque[Commit](maxlen=COMMITS_KEPT)
        # The commits of the last check, kept apart so that newer ones cannot displace them.
        self._checked: list[Commit] = []
        self._lost_from_archive: set[Commit] = set()
        self._newest: list[Commit] = []
        self._unsaved = deque[Commit](maxlen=COMMITS_KEPT)
        self._has_unsaved = asyncio.Event()
        self._could_save = True
        self._awaits_restore = self.is_outdated = False

    @property
    def is_on(self) -> bool:
        return self._by_setting or self.needs_recovery or self.is_outdated

    def refusal(self) -> Problem:
        why = UPGRADE if self.is_outdated else "the service is open only to its operators"
        why = RUN_RECOVER if self.needs_recovery else why
        return try_again("maintenance", why)

    async def start(self, db: Database, key_names: Iterable[str]) -> None:
        """Load this host's marker for the service whose keys have those names."""
        # Read the file first, because a node that starts beside us writes the database first.
        found = [(name, marker) for name in key_names if (marker := self._markers.read(name))]
        logged = {name for (name,) in await db.fetch(_KEY_NAMES)}
        # An empty database in maintenance awaits a restore, so its commits are not worth noting.
        self._awaits_restore = self._by_setting and not logged
        # Another service's database has lost nothing of ours, and must not be flagged.
        if not (found := [each for each in found if not logged or each[0] in logged]):
            return
        _, marker = max(found, key=lambda each: each[1].at_ms)
        self._origin, self._whole_ms, self._checked = marker.origin, marker.at_ms, marker.commits
        self._clock.advance_to(marker.at_ms)
        with suppress(archive.ArchiveUnavailable):
            self._lost_from_archive = await _lacking_in_archive(db, marker.commits)
        if not (logged or self._by_setting):
            raise CannotStart(
                f"the database is empty, but the signing key has already signed the log "
                f"{marker.origin} (see {self._markers.folder}). Check database_url and "
                "data_dir. For a new service, use a new key and log_origin; to restore or recover "
                "this one, start with --maintenance on"
            )

    def note(self, commit: Commit) -> None:
        """Remember a commit that the database has acknowledged."""
        if not (self.needs_recovery or self._awaits_restore):
            self._commits.append(commit)
            self._unsaved.append(commit)
            self._has_unsaved.set()

    async def check(self, db: Database) -> None:
        """Enter or leave maintenance, by whether the database has all that it acknowledged."""
        recent, believed = list(self._commits), (self._origin, self.needs_recovery)
        seen = self._checked + recent
        row = await db.fetchrow(_CHECK, *_columns(seen))
        if believed != (self._origin, self.needs_recovery):
            return  # Another check finished meanwhile, so this answer is out of date.
        if row is None:
            self._set(needs_recovery=bool(seen))
            return
        origin, flagged, recovered_ms, migration, self._name, newest, is_missing = row
        is_missing |= not self._lost_from_archive.isdisjoint(seen)
        if migration > _LAST_MIGRATION and not self.is_outdated:
            self.is_outdated = True
            log.error("upgrade_needed", advice=UPGRADE)
            self._tell_of_change()
        if origin != self._origin and recovered_ms is not None and recovered_ms >= self._whole_ms:
            # A recovery came after all that we saw, and so has dealt with any loss of it.
            is_missing, recent = False, []
            self._commits.clear()
            self._unsaved.clear()
            self._newest = []
        if is_missing:
            self._set(needs_recovery=True)
            if not flagged:
                await flag_for_recovery(db, origin)
            return
        self._origin, self._whole_ms, self._checked = origin, self._clock(), recent
        self._set(needs_recovery=flagged)
        # Remember the newest leaf and checkpoint too, to notice a loss of other nodes' writes.
        known, self._newest = self._newest, [] if flagged else list(map(Commit._make, newest))
        for commit in self._newest:
            if commit not in known:
                self.note(commit)

    async def keep_marker(self) -> None:
        while True:
            await wait_for_event(self._has_unsaved, None)
            await self.save_marker()
            await asyncio.sleep(SAVE_EVERY_S)

    async def save_marker(self) -> None:
        if not (self._unsaved and self._name):
            return
        marker = Marker(self._origin, self._whole_ms, list(self._unsaved))
        try:
            await asyncio.to_thread(self._markers.add, self._name, marker)
            # Clear them only after the write, so that a node which stops meanwhile saves them.
            # The first save under a new origin empties the file, so it must have them again.
            saved = marker.commits if marker.origin == self._origin else []
            left = [commit for commit in self._unsaved if commit not in saved]
            self._unsaved, self._could_save = deque(left, COMMITS_KEPT), True
        except OSError as error:
            if self._could_save:
                log.warning(
                    "marker_not_saved", folder=str(self._markers.folder), error=kind_of(error)
                )
            self._could_save = False

    def _set(self, *, needs_recovery: bool) -> None:
        if needs_recovery != self.needs_recovery:
            self.needs_recovery = needs_recovery
            if needs_recovery:
                log.error("recovery_needed", advice=RUN_RECOVER, markers=str(self._markers.folder))
            else:
                log.info("recovered", origin=self._origin)
            self._tell_of_change()

    def _tell_of_change(self) -> None:
        for callback in self.on_change:
            callback()


async def _lacking_in_archive(db: Database, commits: list[Commit]) -> set[Commit]:
    """The archived commits whose digests differ from what the archive holds."""
    lacking = set()
    for *fields, position in await db.fetch(_ARCHIVED, *_columns(commits)):
        commit = Commit._make(fields)
        if commit.kind == "record":
            stored = await archive.read_match(db, commit.match_id, commit.number - 1)
            digests = [record.hash for record in stored.records[:1]]
        else:
            leaves = await archive.complete_leaves(db, {position: None})
            digests = [hashlib.sha256(leaf.encode()).digest() for leaf in leaves.values()]
        if commit.digest not in digests:
            lacking.add(commit)
    return lacking


def _columns(commits: list[Commit]) -> Iterable[tuple[object, ...]]:
    return zip(*commits, strict=True) if commits else [()] * len(Commit._fields)
