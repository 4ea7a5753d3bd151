"""What a client shares with its games and tables: the transport, the profile and key trust."""

import asyncio
import hashlib
import uuid
from io import BytesIO
from pathlib import Path
from typing import TypeVar

import msgspec

from flipledger.audit.bundle_files import read_bundle
from flipledger.audit.tlog.notes import BadNote, Verifier
from flipledger.client.decoding import parse, read
from flipledger.client.errors import CheckFailed, Refused
from flipledger.client.keys import ServiceKeys
from flipledger.client.profile import Profile, ProfileFile
from flipledger.client.recovery_code import RecoveryCode
from flipledger.client.transport import Transport
from flipledger.engine.terms import Json
from flipledger.events.strict_json import Unreadable

T = TypeVar("T")


class Session:
    def __init__(self, url: str, file: Path | None, patience_s: float, *, checks: bool) -> None:
        self.file = ProfileFile(file, url) if file else None
        self.profile = self.file.load() if self.file else Profile(url)
        self.checks = checks
        # Held from reading a ticket to spending it, so that two calls never name the same one.
        self.spend_lock = asyncio.Lock()
        self.transport = Transport(url, lambda: self.profile.token, patience_s)

    def save(self) -> None:
        if self.file:
            self.file.save(self.profile)

    def shared(self) -> Profile:
        """The profile as the file has it now, since another client may have changed it."""
        stored = self.file.read() if self.file else self.profile
        return stored if stored.has_player_of(self.profile) else Profile(stored.url)

    def stored_codes(self) -> list[RecoveryCode]:
        """Newest first. The file decides, as another client may have made one or signed out."""
        if self.profile.codes:
            self.save()  # It writes a deleted file again.
        return [RecoveryCode(each) for each in reversed(self.shared().codes.values())]

    def code_among(self, keys: list[str]) -> RecoveryCode | None:
        return next((code for code in self.stored_codes() if code.key in keys), None)

    def forget_player(self) -> None:
        """Forget all but the pinned key, even what other clients have stored for this player."""
        ours = self.profile
        self.profile = Profile(ours.url, key=ours.key)
        if self.file and self.file.read().has_player_of(ours):
            stored = self.file.load()
            self.profile.key = ours.key or stored.key
        self.save()

    async def post_idempotent(self, kind: type[T], path: str, body: object = None) -> T:
        """POST under an Idempotency-Key that is kept until there is an answer.

        The caller saves the profile, so that one write drops the key and stores the answer.
        """
        request = fingerprint(path, body)
        async with self.spend_lock:
            key = self.profile.unanswered.setdefault(request, str(uuid.uuid4()))
            self.save()
            try:
                answer = read(kind, parse(await self.transport.send("POST", path, body, key=key)))
            except Refused as refusal:
                if refusal.is_final:
                    del self.profile.unanswered[request]
                    self.save()
                raise
            del self.profile.unanswered[request]
            return answer

    async def bundle(self, path: str) -> Json:
        try:
            return read_bundle(BytesIO(await self.transport.send("GET", path)))
        except Unreadable as error:
            raise CheckFailed("audit", f"{path} is unusable: {error}") from None

    async def current_key(self) -> str | None:
        """Update the pinned key. Called before a spend, to catch a wrong service in time."""
        if self.checks:
            keys = await ServiceKeys.fetch(self.transport)
            await self._advance_pin(keys, self.profile.key or keys.current)
        return self.profile.key

    async def signer_of(self, note: str, since: str | None = None) -> str:
        """The trusted key that signed a note. Keys retired before `since` are not accepted."""
        pinned = since or await self.current_key()
        assert pinned is not None
        if _has_signed(pinned, note):
            return pinned
        keys = await ServiceKeys.fetch(self.transport)
        chain = await self._advance_pin(keys, pinned)
        for key in chain if since else keys.names:
            if _has_signed(key, note):
                if key not in chain:
                    await keys.require_logged(key, chain[-1])
                return key
        raise CheckFailed("key", f"the receipt is not signed by {' or '.join(chain)}")

    def trusted(self, signer: str) -> list[Verifier]:
        """A receipt's signer, then the pinned key, which signs checkpoints if that one is lost."""
        return [Verifier.parse(key) for key in (signer, self.profile.key) if key]

    async def _advance_pin(self, keys: ServiceKeys, pinned: str) -> list[str]:
        chain = await keys.chain_from(pinned, self.profile.key)
        if self.profile.key in (None, *chain):
            self.profile.key = chain[-1]
            self.save()
        return chain


def fingerprint(path: str, body: object) -> str:
    """A hash that is the same for a request and its repeats."""
    return hashlib.sha256(msgspec.json.encode([path, body])).hexdigest()


def _has_signed(key: str, note: str) -> bool:
    try:
        Verifier.parse(key).open_alone(note)
    except BadNote:
        return False
    return True
