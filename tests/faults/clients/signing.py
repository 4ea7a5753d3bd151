"""A caller who may hold a key, and then signs their Keeps and rated play."""

from typing import Any

import jwt
import rfc8785
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from tests.faults.clients.client import Client
from tests.faults.clients.world import World

JOIN_LIFETIME_MS = 600_000
_FAR_FUTURE_S = 2**33


class Signer(Client):
    def __init__(self, world: World, name: str) -> None:
        super().__init__(world, name)
        self.name = name
        self.key_dice = world.dice(f"{name}/keys")
        # As last read. A change of key can lose its answer, so this says which one is in force.
        self._me: Any = {"keys": []}
        self._keys: dict[str, Ed25519PrivateKey] = {}

    @property
    def has_key(self) -> bool:
        return bool(self._me["keys"])

    def login(self) -> dict[str, str]:
        secrets = self.world.secrets
        claims = {"iss": secrets.jwt_issuer, "aud": secrets.jwt_audience, "exp": _FAR_FUTURE_S}
        return {"jwt": jwt.encode(claims | {"sub": self.name}, secrets.jwt_secret)}

    async def read_me(self) -> Any:
        self._me = await self.get("/v1/me")
        return self._me

    async def take_new_key(self) -> None:
        """A guest's replaces the last. Under a login it is one more, as a new device's would be."""
        is_linked = (await self.read_me())["linked"]
        private = Ed25519PrivateKey.from_private_bytes(self.key_dice.randbytes(32))
        key = private.public_key().public_bytes_raw().hex()
        self._keys[key] = private
        message = _message("player_key", key=key, player=self.who)
        body = {"key": key, "signature": private.sign(message).hex()}
        if is_linked:
            body |= self.login()
        elif self.has_key:
            body["endorsement"] = self.sign("player_key", key=key, player=self.who)
        await self.ask("PUT", "/v1/me/key", body)
        await self.read_me()

    def sign(self, purpose: str, **fields: Any) -> str:
        return self._keys[self._me["keys"][-1]].sign(_message(purpose, **fields)).hex()

    def signed_join(self, join: Any, against: str | list[str]) -> Any:
        options = join["options"]
        if not (self.has_key and (options.get("stakes") == "keeps" or options.get("rated"))):
            return join
        standing = self._me["games"][join["game"]]
        terms = {"against": against, "expires_ms": self._me["now_ms"] + JOIN_LIFETIME_MS}
        signed = join | terms | {"entry": join["entry"] or standing["saved_entry"]}
        signed |= {"commitment": standing["ticket"]["commitment"], "player": self.who}
        return join | terms | {"signature": self.sign("join", **signed)}

    def signed_move(self, match: Any, purpose: str, move: Any) -> Any:
        if not match["seats"][match["seat"]]["signed"]:
            return move or None
        move = move | {"seq": match["seq"]}
        signature = self.sign(purpose, **move, head=match["head"], match=match["id"])
        return move | {"signature": signature}


def _message(purpose: str, **fields: Any) -> bytes:
    return f"flipledger {purpose} v1\n".encode() + rfc8785.dumps(fields)
