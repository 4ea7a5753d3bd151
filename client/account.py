"""The part of a client that gets a player in and out: tokens, logins and recovery codes."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct
from yarl import URL

from flipledger.client.decoding import parse, read
from flipledger.client.documents import Credentials, KeyHolder
from flipledger.client.errors import ClientError, Refused
from flipledger.client.recovery_code import RecoveryCode
from flipledger.client.session import Session
from flipledger.client.transport import route


class Identity(Struct):
    """The fields that `Me` and an export share."""

    id: str
    keys: list[str]
    linked: bool


class Account:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._transport = session.transport

    @property
    def token(self) -> str | None:
        return self._session.profile.token

    async def sign_up(self, name: str) -> Credentials:
        """Become a new guest. Keep the token, or give the client a `profile`."""
        if self.token or (self._session.file and self._session.file.read().token):
            raise ClientError("this client has a player already, whose token would be lost")
        return self._adopt(
            await self._session.post_idempotent(Credentials, route("players"), {"name": name})
        )

    async def log_in(self, jwt: str, name: str = "Player") -> Credentials:
        """Trade a JWT from the studio's backend for a token. `name` is for a first login."""
        body = {"jwt": jwt, "name": name}
        answer = await self._transport.send("POST", route("login"), body, key=str(uuid.uuid4()))
        granted = read(Credentials, parse(answer))
        await self._refuse_another_player(granted.id)
        return self._adopt(granted)

    async def add_key(self, jwt: str, secret: RecoveryCode | str | None = None) -> None:
        """Give this device a key to sign with, if it has none, for a player with a login.

        It takes a fresh JWT. A client with no profile needs a `secret` that you have stored.
        """
        given = None if secret is None else RecoveryCode(str(secret))
        me = await self._identity()
        if given or not self._session.code_among(me.keys):
            await self._register(me, given, None, jwt)

    async def sign_in(self, code: RecoveryCode | str | None = None) -> Credentials:
        """Get a token with a recovery code or a sign-in link; by default, with the stored code.

        A one-time code from support works too, and leaves the player with no recovery code.
        """
        if code is not None:
            given = RecoveryCode(str(code))
            # Asked first, so that a one-time code is not spent on a sign-in that is then refused.
            asking = "POST", route("login", "holder"), {"key": given.key}
            holder = await self._transport.call(KeyHolder, *asking)
            await self._refuse_another_player(holder.id)
            granted = await self._log_in_by_key(given)
            if not holder.is_way_back:
                self._session.profile.codes[given.key] = str(given)
            return self._adopt(granted)
        for each in self._session.stored_codes():
            try:
                granted = await self._log_in_by_key(each)
            except Refused as refusal:
                if refusal.code == "unknown_code":
                    continue
                raise
            await self._refuse_another_player(granted.id)
            self._session.profile.codes[each.key] = str(each)
            return self._adopt(granted)
        raise Refused(401, "unknown_code", "this client has no code that the service knows")

    async def link(self, jwt: str) -> None:
        """Tie this guest, cards and all, to a login, which takes the place of their code."""
        me = await self._identity()
        held = self._session.code_among(me.keys)
        endorsement = held.sign("link", jwt=jwt, player=me.id) if held else None
        body = {"jwt": jwt, "endorsement": endorsement}
        await self._transport.send("POST", route("me", "link"), body)

    async def replace_token(self) -> Credentials:
        """Get a new token, and end all your others."""
        return self._adopt(await self._session.post_idempotent(Credentials, route("me", "token")))

    async def recovery_code(self, code: RecoveryCode | str | None = None) -> RecoveryCode:
        """Your code, which is made and stored in the profile if you have none.

        A client with no profile needs a `code` that you have stored yourself.
        """
        given = None if code is None else RecoveryCode(str(code))
        me = await self._guest()
        if not me.keys or (given and given.key in me.keys):
            return await self._register(me, given, None)
        if given:
            raise Refused(409, "code_elsewhere", "this player has another recovery code already")
        return self._require_code_of(me)

    async def replace_recovery_code(self, new: RecoveryCode | str | None = None) -> RecoveryCode:
        """End your code and your other tokens. Without a profile, store `new` yourself first."""
        given = None if new is None else RecoveryCode(str(new))
        me = await self._guest()
        return await self._register(me, given, self._require_code_of(me) if me.keys else None)

    async def sign_out(self) -> None:
        """End this token, and forget it and the code. A guest needs their code to come back."""
        if self.token:
            with _unless_token_has_ended():
                await self._transport.send("DELETE", route("me", "token"))
        self._session.forget_player()

    async def erase(self) -> None:
        """Erase your name, tokens, code and login, for good."""
        await self._identity()
        # The token worked just now. If it has ended, an earlier try succeeded and lost its answer.
        with _unless_token_has_ended():
            await self._transport.send("DELETE", route("me"))
        self._session.forget_player()

    async def _identity(self) -> Identity:
        try:
            return await self._transport.get(Identity, route("me"))
        except Refused as refusal:
            if refusal.code != "suspended":
                raise
            return await self._transport.get(Identity, route("me", "export"))

    async def _guest(self) -> Identity:
        if (me := await self._identity()).linked:
            raise Refused(403, "login_required", "a player with a login has no recovery code")
        return me

    def _require_code_of(self, me: Identity) -> RecoveryCode:
        if code := self._session.code_among(me.keys):
            return code
        detail = "this player's recovery code is not stored here; sign in with it first"
        raise Refused(409, "code_elsewhere", detail)

    async def _register(
        self,
        me: Identity,
        given: RecoveryCode | None,
        old: RecoveryCode | None,
        jwt: str | None = None,
    ) -> RecoveryCode:
        if not (given or self._session.file):
            raise ClientError(
                "a new code would be lost with this client: give it a profile, or store a "
                "RecoveryCode.new() yourself and pass that"
            )
        code, profile = given or RecoveryCode.new(), self._session.profile
        # Stored first, because the service may take the key and its answer be lost.
        profile.player, profile.codes[code.key] = me.id, str(code)
        self._session.save()
        fields = {"key": code.key, "player": me.id}
        body = {
            "key": code.key,
            "signature": code.sign("player_key", **fields),
            "endorsement": old.sign("player_key", **fields) if old else None,
            "jwt": jwt,
        }
        try:
            await self._transport.send("PUT", route("me", "key"), body)
        except Refused as refusal:
            if given or refusal.code != "endorsement_required":
                raise
            # Another client was quicker. If it shares the profile, its code is there.
            return self._require_code_of(await self._identity())
        return code

    async def _log_in_by_key(self, code: RecoveryCode, tries: int = 3) -> Credentials:
        async def proof() -> object:
            answer = await self._transport.call(dict, "POST", route("login", "nonce"))
            address = str(URL(self._session.profile.url).origin())
            fields = {"address": address, "key": code.key, "nonce": read(str, answer.get("nonce"))}
            return fields | {"signature": code.sign("login", **fields)}

        try:
            return await self._transport.call(Credentials, "POST", route("login", "key"), proof)
        except Refused as refusal:
            if refusal.code != "invalid_nonce" or tries == 1:
                raise
            return await self._log_in_by_key(code, tries - 1)

    async def _refuse_another_player(self, newcomer: str) -> None:
        player = self._session.profile.player
        if self.token and not player:
            with _unless_token_has_ended():
                player = (await self._identity()).id
        if player not in (None, newcomer):
            detail = "this client has another player already, whose token would be lost"
            raise Refused(409, "another_player", detail)

    def _adopt(self, granted: Credentials) -> Credentials:
        stored = self._session.profile
        stored.player, stored.token = granted.id, granted.token
        self._session.save()
        return granted


@contextmanager
def _unless_token_has_ended() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if refusal.code != "invalid_token":
            raise
