"""What a client keeps between runs: its token and code, the pinned key, and evidence to check."""

import fcntl
import os
import tempfile
from functools import reduce
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from flipledger.client.errors import ClientError
from flipledger.engine.inputs import Against, Ticket
from flipledger.engine.shop import Money
from flipledger.engine.terms import Json


class Join(Struct, frozen=True):
    """What the service had committed to before a join, and what the join then asked for.

    `entry` is the saved one if the join named none, and None for the game's default.
    """

    key: str | None
    player: str
    ticket: Ticket
    entropy: str
    entry: Json | None
    options: Json
    # The entries and options of earlier joins, which may still stand until this one is answered.
    or_else: tuple[tuple[Json | None, Json], ...] = ()
    # The entries and options that went to the queue, with any of which the Keeper may be played.
    queued: tuple[tuple[Json | None, Json], ...] = ()
    # The request's fingerprint, until it has an answer or its match is opened.
    unanswered: str | None = None
    # It was sent again after its ticket was spent, perhaps by another device.
    is_late: bool = False
    # It named no entry and may wait, so an entry that is saved meanwhile replaces `entry`.
    follows_saved: bool = False
    # Why the service withdrew it, when this client saved an entry that was not legal for it.
    withdrawn: str | None = None
    # Whom it was signed against, and until when. None if it was not signed.
    against: Against | None = None
    expires_ms: int = 0
    # The same as `against`, for each of `or_else`.
    or_against: tuple[Against | None, ...] = ()
    # The player has taken it back, so it must never be signed again.
    has_left: bool = False


class DrawOrder(Struct, frozen=True):
    """What the service had committed to before a pack or a drop, and the entropy sent for it."""

    key: str | None
    ticket: Ticket
    entropy: str
    price: Money | None


class Evidence(Struct):
    """One match as one seat saw it: `heads` and `views` by record, and `actions` by prompt."""

    join: Join | None = None
    heads: dict[int, str] = {}
    views: dict[int, Any] = {}
    actions: dict[int, Json] = {}


class Profile(Struct):
    url: str
    player: str | None = None
    token: str | None = None
    key: str | None = None
    # The player's recovery codes by public key, oldest first. Only the service knows which is in
    # force: a change may have lost its answer or a race, and a restore may undo one. Under a login,
    # this device's key is kept in the same form.
    codes: dict[str, str] = {}
    # The last join of each game, until it is known which match came of it.
    joins: dict[str, Join] = {}
    # By game, the entry last saved or shown here. By tournament, the one entered from here.
    entries: dict[str, Json | None] = {}
    # The matches that have not yet passed their checks.
    matches: dict[str, Evidence] = {}
    # Purchases and Idempotency-Keys that have had no answer, for a repeat to use again.
    orders: dict[str, DrawOrder] = {}
    unanswered: dict[str, str] = {}

    def __repr__(self) -> str:
        return f"Profile(url={self.url!r}, player={self.player!r}, ...)"

    def has_player_of(self, other: "Profile") -> bool:
        """A client that was given a token may not know whose it is."""
        if self.player and other.player:
            return self.player == other.player
        return self.token is not None and self.token == other.token


# A profile as independent entries, each under its path in the JSON.
Entries = dict[tuple[str | int, ...], Any]


class ProfileFile:
    """A file that several clients may share. Each writes only what it has changed itself."""

    def __init__(self, file: Path, url: str) -> None:
        self._file = file
        self._url = url
        self._last_saved: Entries = {}

    def load(self) -> Profile:
        profile = self.read()
        self._last_saved = _flatten(profile)
        return profile

    def read(self) -> Profile:
        try:
            profile = msgspec.json.decode(self._file.read_bytes(), type=Profile)
        except FileNotFoundError:
            return Profile(self._url)
        except (OSError, ValueError) as error:
            raise ClientError(f"cannot read the profile {self._file}: {error}") from None
        if profile.url != self._url:
            problem = f"is for {profile.url}, and not for {self._url}"
            raise ClientError(f"the profile {self._file} {problem}")
        return profile

    def save(self, profile: Profile) -> None:
        file, ours = self._file, _flatten(profile)
        try:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # The lock needs a file of its own, because each save replaces the profile's.
            with file.with_name(f".{file.name}.lock").open("a") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                self._write(self._merge(ours) if file.exists() else ours)
            if self._changes_player(ours):
                _sync_folder(file.parent)
        except OSError as error:
            raise ClientError(f"cannot write the profile {file}: {error.strerror}") from None
        self._last_saved = ours

    def _changes_player(self, ours: Entries) -> bool:
        return any(self._last_saved.get(path) != it for path, it in _player_in(ours).items())

    def _merge(self, ours: Entries) -> Entries:
        """Apply this client's changes since its last save to what the file holds now."""
        stored, base = _flatten(self.read()), self._last_saved
        changed = {path: value for path, value in ours.items() if base.get(path) != value}
        token, player = ("token",), ("player",)
        if self._changes_player(ours):
            # These are written together, since another client may have signed the player out.
            changed |= _player_in(ours)
            if stored.get(token) not in (None, base.get(token), ours[token]):
                if player not in ours or stored.get(player) != ours[player]:
                    raise ClientError(f"another client has saved its player in {self._file}")
                del changed[token]  # Two logins of one player: the stored token is as good as ours.
        removed = {path for path in base.keys() - ours.keys() if stored.get(path) == base[path]}
        return {path: value for path, value in stored.items() if path not in removed} | changed

    def _write(self, entries: Entries) -> None:
        """Replace the file in one step with one that only its owner can read."""
        document: dict[Any, Any] = {}
        for (*parents, name), value in entries.items():
            reduce(lambda level, key: level.setdefault(key, {}), parents, document)[name] = value
        handle, draft = tempfile.mkstemp(dir=self._file.parent, prefix=f".{self._file.name}.")
        try:
            with os.fdopen(handle, "wb") as written:
                written.write(msgspec.json.encode(document))
                written.flush()
                # A guest has no other copy of their token.
                os.fsync(handle)
            Path(draft).replace(self._file)
        finally:
            Path(draft).unlink(missing_ok=True)


def _player_in(entries: Entries) -> Entries:
    return {path: it for path, it in entries.items() if path[0] in ("player", "token", "codes")}


def _sync_folder(folder: Path) -> None:
    """Without this, a power cut could bring back the file that was replaced."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def _flatten(part: Profile | Evidence, *path: str) -> Entries:
    entries: Entries = {}
    for name, value in msgspec.structs.asdict(part).items():
        if name == "matches":
            for match_id, evidence in value.items():
                entries |= _flatten(evidence, name, match_id)
        elif isinstance(value, dict):
            entries |= {(*path, name, key): item for key, item in value.items()}
        elif value is not None:
            entries[*path, name] = value
    return entries
