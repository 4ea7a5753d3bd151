"""Logins at a game's own backend, proved by a JWT that it signed."""

import asyncio
import json
import time
from contextlib import suppress
from typing import Any, NamedTuple

import aiohttp
import jwt
import structlog

from flipledger.client.proxy import environment_proxy
from flipledger.engine.chance import derive
from flipledger.service.runtime import Coalesced, Problem, kind_of, try_again
from flipledger.service.settings import Settings

log = structlog.get_logger()

_RSA_ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512"]
# Never a shared-secret algorithm with published keys: anybody could then sign.
_PUBLIC_KEY_ALGORITHMS = [*_RSA_ALGORITHMS, "ES256", "ES384", "ES512", "EdDSA"]
_REFUSED = (jwt.PyJWTError, ValueError, TypeError, OverflowError, RecursionError)
LEEWAY_S = 5
KEYS_KEPT_S = 300
REFETCH_AFTER_S = 5


class Identity(NamedTuple):
    # A hash of the token's issuer and subject. Nothing else of the token is stored.
    hash: bytes
    is_anonymous: bool


class _NoJwks(Exception):
    """The message says what the key URL gave instead, and quotes none of it."""


class JwtVerifier:
    def __init__(self, settings: Settings, issuer_of_logins: str) -> None:
        self._issuer_of_logins = issuer_of_logins
        self._settings = settings
        self._keys: list[jwt.PyJWK] = []
        self._fetched = self._tried = -float("inf")
        self._failure: str | None = None
        self._refresh = Coalesced(self._fetch_keys)
        if settings.jwt_jwks_url:
            # Fetching now logs a wrong URL at once. It is not awaited: the backend may be down.
            self._first_fetch = asyncio.create_task(self._refresh())

    async def fetch_key_of(self, token: str) -> None:
        """Call this before `identity`, outside any transaction, since the backend may be slow."""
        if self._settings.jwt_jwks_url:
            with suppress(*_REFUSED):
                # An unknown id may mean that the backend has rotated its keys.
                is_known = self._find(jwt.get_unverified_header(token))
                if not is_known or time.monotonic() - self._fetched > KEYS_KEPT_S:
                    await self._refresh()

    def identity(self, token: str) -> Identity:
        settings = self._settings
        if not (settings.jwt_secret or settings.jwt_jwks_url):
            raise Problem(403, "login_off", "this service takes no logins by JWT")
        try:
            claims = jwt.decode(
                token,
                settings.jwt_secret or self._key(jwt.get_unverified_header(token)),
                algorithms=["HS256"] if settings.jwt_secret else _PUBLIC_KEY_ALGORITHMS,
                issuer=settings.jwt_issuer,
                audience=_audiences(settings.jwt_audience or ""),
                leeway=LEEWAY_S,
                options={"require": ["exp", "iss", "aud", "sub"]},
            )
            if not claims["sub"]:
                raise jwt.InvalidTokenError("Subject is empty")
            return Identity(self.hash_of(claims["sub"]), _is_anonymous(claims))
        except _REFUSED as error:
            raise Problem(401, "invalid_jwt", f"the JWT was refused: {error}") from None

    def hash_of(self, subject: str) -> bytes:
        return derive(b"", "identity", self._issuer_of_logins, subject)

    def _key(self, header: dict[str, Any]) -> jwt.PyJWK:
        if key := self._find(header):
            return key
        if self._failure:
            raise try_again("jwks_unavailable", self._failure)
        raise jwt.InvalidTokenError("none of the backend's keys has its `kid` and `alg`")

    def _find(self, header: dict[str, Any]) -> jwt.PyJWK | None:
        kid, alg = header.get("kid"), header.get("alg")
        keys = [
            key for key in self._keys if kid in (None, key.key_id) and alg == key.algorithm_name
        ]
        return keys[0] if len(keys) == 1 else None

    async def _fetch_keys(self) -> None:
        if time.monotonic() - self._tried < REFETCH_AFTER_S:
            return
        self._tried = time.monotonic()
        try:
            async with (
                aiohttp.ClientSession(
                    timeout=aiohttp.ClientTimeout(total=5), middlewares=[environment_proxy()]
                ) as http,
                http.get(self._settings.jwt_jwks_url or "", raise_for_status=True) as answer,
            ):
                self._keys = _read_jwks(await answer.read())
        except _NoJwks as error:
            self._failure = f"jwt_jwks_url is no JWKS: it gives {error}"
        except Exception as error:
            self._failure = f"the backend's keys could not be fetched: {kind_of(error)}"
        else:
            self._fetched, self._failure = time.monotonic(), None
            return
        log.warning("jwks_unavailable", error=self._failure)


def _read_jwks(text: bytes) -> list[jwt.PyJWK]:
    """The signing keys, each once for every algorithm that it may be used with."""
    try:
        document = json.loads(text)
    except ValueError:
        raise _NoJwks("a web page, or something else that is not JSON") from None
    match document:
        case {"keys": list(published)}:
            keys = [key for jwk in published for key in _signing_keys(jwk)]
        case {"jwks_uri": _}:
            raise _NoJwks("an OpenID discovery document; set it to that document's `jwks_uri`")
        case _:
            raise _NoJwks("JSON with no list of `keys`")
    if not keys:
        raise _NoJwks("no public RSA, ECDSA or EdDSA key for signatures")
    return keys


def _signing_keys(jwk: object) -> list[jwt.PyJWK]:
    if isinstance(jwk, dict) and jwk.get("use") in (None, "sig"):
        # `alg` is optional (RFC 7517, 4.4). A curve implies one, but PyJWT takes RSA for RS256.
        is_any_rsa = jwk.get("kty") == "RSA" and not jwk.get("alg")
        # A key that we cannot use is skipped, and does not spoil the set (RFC 7517, 5).
        with suppress(*_REFUSED):
            keys = (
                [jwt.PyJWK(jwk, it) for it in _RSA_ALGORITHMS] if is_any_rsa else [jwt.PyJWK(jwk)]
            )
            return [key for key in keys if key.algorithm_name in _PUBLIC_KEY_ALGORITHMS]
    return []


def _audiences(setting: str) -> list[str]:
    # The whole setting counts too, since one audience may itself hold a comma.
    return [setting, *filter(None, map(str.strip, setting.split(",")))]


def _is_anonymous(claims: dict[str, Any]) -> bool:
    """Whether the provider gave this login to somebody who proved nothing. No standard says how."""
    match claims:
        case (
            {"firebase": {"sign_in_provider": "anonymous"}}
            | {"is_anonymous": True}  # Supabase
            | {"isAnonymous": True}  # Better Auth
            | {"https://authgear.com/claims/user/is_anonymous": True}
            | {"https://hasura.io/jwt/claims": {"x-hasura-user-is-anonymous": "true"}}  # Nhost
        ):
            return True
        case {"amr": list(methods)}:  # Amazon Cognito's identity pools
            return "unauthenticated" in methods
    return False
