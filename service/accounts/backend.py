"""Logins at a game's own backend, proved by a JWT that it signed."""

import time
from contextlib import suppress
from typing import Any

import aiohttp
import jwt
import structlog

from flipledger.engine.chance import derive
from flipledger.service.logs import kind_of
from flipledger.service.problems import Problem, try_again
from flipledger.service.settings import Settings
from flipledger.service.tasks import Coalesced

log = structlog.get_logger()

# Never a shared-secret algorithm with published keys: anybody could then sign.
_PUBLIC_KEY_ALGORITHMS = [
    *(f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)),
    "EdDSA",
]
_REFUSED = (jwt.PyJWTError, ValueError, TypeError, OverflowError, RecursionError)
LEEWAY_S = 5
KEYS_KEPT_S = 300
REFETCH_AFTER_S = 5


class Backend:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._keys: list[jwt.PyJWK] = []
        self._fetched = self._tried = -float("inf")
        self._refresh = Coalesced(self._fetch_keys)

    async def fetch_key_of(self, token: str) -> None:
        """Comes before `identity`, and outside any transaction, since the backend may be slow."""
        if self._settings.jwt_jwks_url:
            with suppress(*_REFUSED):
                # An unknown id may mean that the backend has rotated its keys.
                is_known = self._find(jwt.get_unverified_header(token).get("kid"))
                if not is_known or time.monotonic() - self._fetched > KEYS_KEPT_S:
                    await self._refresh()

    def identity(self, token: str) -> bytes:
        """An opaque name for whom the token vouches for. Nothing else of it is kept."""
        settings = self._settings
        if not (settings.jwt_secret or settings.jwt_jwks_url):
            raise Problem(403, "login_off", "this service takes no logins by JWT")
        try:
            claims = jwt.decode(
                token,
                settings.jwt_secret or self._key(jwt.get_unverified_header(token)),
                algorithms=["HS256"] if settings.jwt_secret else _PUBLIC_KEY_ALGORITHMS,
                issuer=settings.jwt_issuer,
                audience=settings.jwt_audience,
                leeway=LEEWAY_S,
                options={"require": ["exp", "iss", "aud", "sub"]},
            )
            if not claims["sub"]:
                raise jwt.InvalidTokenError("Subject is empty")
            return derive(b"", "identity", claims["iss"], claims["sub"])
        except _REFUSED as error:
            raise Problem(401, "invalid_jwt", f"the JWT was refused: {error}") from None

    def _key(self, header: dict[str, Any]) -> jwt.PyJWK:
        if key := self._find(header.get("kid")):
            return key
        if self._fetched < self._tried:
            raise try_again("jwks_unavailable", "the backend's keys could not be fetched")
        raise jwt.InvalidTokenError("its key is not among the backend's")

    def _find(self, kid: str | None) -> jwt.PyJWK | None:
        keys = [key for key in self._keys if kid in (None, key.key_id)]
        return keys[0] if len(keys) == 1 else None

    async def _fetch_keys(self) -> None:
        if time.monotonic() - self._tried < REFETCH_AFTER_S:
            return
        self._tried = time.monotonic()
        url, timeout = self._settings.jwt_jwks_url or "", aiohttp.ClientTimeout(total=5)
        try:
            async with aiohttp.request("GET", url, timeout=timeout, raise_for_status=True) as got:
                keys = jwt.PyJWKSet.from_dict(await got.json(content_type=None)).keys
        except Exception as error:
            log.warning("jwks_unavailable", error=kind_of(error))
        else:
            self._keys = [key for key in keys if key.public_key_use in (None, "sig")]
            self._fetched = time.monotonic()
