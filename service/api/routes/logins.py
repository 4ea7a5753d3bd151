"""Becoming a player, getting back in, and signing out."""

from functools import partial
from typing import Annotated

import msgspec

from flipledger.client.documents import Credentials, KeyHolder
from flipledger.engine.inputs import Signature
from flipledger.engine.terms import Data
from flipledger.events.canonical import Hex32
from flipledger.events.database import Pool
from flipledger.service import accounts
from flipledger.service.accounts import Caller, JwtVerifier, PlayerKeys, issue_credentials
from flipledger.service.api.access import Access
from flipledger.service.api.limits import Limits
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.operations import Signups
from flipledger.service.settings import Settings

routes = Routes("Players")


class NewPlayer(Data, frozen=True):
    name: Annotated[str, msgspec.Meta(examples=["Ada"])]


class LoginProof(Data, frozen=True):
    jwt: str


class Login(LoginProof, frozen=True):
    """`name` is used only if this is the first login."""

    name: str = "Player"


class Link(LoginProof, frozen=True):
    """`endorsement` is needed if you have a key."""

    endorsement: Signature | None = None


class PublicKey(Data, frozen=True):
    key: Hex32


class WaysIn(msgspec.Struct):
    """`login_url` is the game's own login page, if it has one."""

    guest_signup: bool
    login_url: str | None


@routes.post("/v1/players", Access.OPEN, 201, idempotent=True)
async def create_player(
    request: RequestContext, signups: Signups, limits: Limits, body: NewPlayer
) -> Credentials:
    """Sign up as a guest, and get a first ticket and first cards for each game."""
    player = await signups.sign_up(
        request.db, body.name, partial(limits.signups.spend, request.address)
    )
    # So that the stored answer is erased with its player.
    request.caller = Caller("player", player)
    return await issue_credentials(request.db, player, keep_others=False)


@routes.get("/v1/login", Access.OPEN)
async def get_ways_in(settings: Settings) -> WaysIn:
    """Find out whether this service takes guests, and where its login page is."""
    return WaysIn(settings.guest_signup == "on", settings.login_url)


async def _fetch_key(verifier: JwtVerifier, body: LoginProof) -> None:
    await verifier.fetch_key_of(body.jwt)


@routes.post("/v1/login", Access.OPEN, 201, 200, idempotent=True, before_transaction=_fetch_key)
async def log_in(
    request: RequestContext, verifier: JwtVerifier, signups: Signups, limits: Limits, body: Login
) -> Credentials:
    """Trade a JWT from your own backend for a token. The first login creates the player.

    If the provider marks a first login as anonymous, it counts against the limit on guests'
    sign-ups.
    """
    identity = verifier.identity(body.jwt)
    count_guest = partial(limits.signups.spend, request.address)
    player = request.created(await signups.log_in(request.db, identity, body.name, count_guest))
    request.caller = Caller("player", player)
    return await issue_credentials(request.db, player, keep_others=True)


@routes.post("/v1/login/nonce", Access.OPEN)
async def get_nonce(keys: PlayerKeys) -> accounts.Nonce:
    """Get a nonce to sign for a login by key. It works once, within two minutes."""
    return await keys.new_nonce()


@routes.post("/v1/login/key", Access.OPEN)
async def log_in_by_key(
    request: RequestContext, keys: PlayerKeys, body: accounts.KeyLogin
) -> Credentials:
    """Get a token by signing a nonce with the key of your recovery code.

    Your other tokens go on working. If the answer is lost, begin again with another nonce.

    A one-time code from support works here too. It ends your other tokens, keys and login.
    """
    return await keys.log_in(body, request.host)


@routes.post("/v1/login/holder", Access.OPEN)
async def find_key_holder(keys: PlayerKeys, body: PublicKey) -> KeyHolder:
    """Find the player who has a key, so that a client can ask before it spends a one-time code."""
    return await keys.holder_of(body.key)


@routes.put("/v1/me/key", Access.PLAYER, 204)
async def add_key(
    request: RequestContext, keys: PlayerKeys, verifier: JwtVerifier, body: accounts.NewPlayerKey
) -> None:
    """Register a public key. Sending it again changes nothing.

    A guest has one key, with which they sign in again. Replacing it needs an `endorsement` by the
    old key, and ends their other tokens. A player with a login adds a key for each device, and
    sends a `jwt` with it.
    """
    if body.jwt:
        await verifier.fetch_key_of(body.jwt)
    await keys.add(request.caller, body, verifier.identity(body.jwt).hash if body.jwt else None)


@routes.post("/v1/me/link", Access.PLAYER, 204)
async def link_login(
    request: RequestContext, keys: PlayerKeys, verifier: JwtVerifier, body: Link
) -> None:
    """Tie a guest, with their cards and history, to a login at your backend.

    Their recovery code then no longer signs them in.
    """
    await verifier.fetch_key_of(body.jwt)
    await keys.link(request.caller, body.jwt, verifier.identity(body.jwt).hash, body.endorsement)


@routes.post("/v1/me/token", Access.PLAYER, 201, idempotent=True)
async def replace_token(request: RequestContext) -> Credentials:
    """Get a new token, and end all your others.

    Send an Idempotency-Key: if the answer is lost, the same request fetches it again.
    """
    await accounts.lock_caller(request.db, request.caller)
    return await issue_credentials(request.db, request.player, keep_others=False)


@routes.delete("/v1/me/token", Access.ACCOUNT, 204)
async def end_token(request: RequestContext, pool: Pool) -> None:
    """Sign out by ending this token alone. A guest who has no key cannot sign in again."""
    await accounts.end_token(pool, request.caller)
