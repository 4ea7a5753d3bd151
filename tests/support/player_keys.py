"""A player's key, used as docs/auditors/formats.md describes, with nothing from the product."""

import time

import jwt
import rfc8785
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

JWT_SETTINGS = {
    "jwt_secret": "a secret of at least thirty-two bytes",
    "jwt_issuer": "https://studio.example",
    "jwt_audience": "cards",
}


def jwt_for(subject):
    claims = {"iss": JWT_SETTINGS["jwt_issuer"], "aud": "cards", "sub": subject}
    return jwt.encode(claims | {"exp": time.time() + 600}, JWT_SETTINGS["jwt_secret"])


class Key:
    def __init__(self):
        self._private = Ed25519PrivateKey.generate()
        self.public = self._private.public_key().public_bytes_raw().hex()

    def sign(self, purpose, **fields):
        message = f"flipledger {purpose} v1\n".encode() + rfc8785.dumps(fields)
        return self._private.sign(message).hex()

    def registration(self, player, endorser=None, **more):
        fields = {"key": self.public, "player": player.id}
        if endorser:
            more["endorsement"] = endorser.sign("player_key", **fields)
        return {"key": self.public, "signature": self.sign("player_key", **fields), **more}

    async def register(self, player, endorser=None, **more):
        (await player.send("PUT", "/v1/me/key", self.registration(player, endorser, **more))).ok()
        return self

    async def login(self, api, address=None):
        nonce = (await api.post("/v1/login/nonce"))["nonce"]
        fields = {"address": address or api.url, "key": self.public, "nonce": nonce}
        return fields | {"signature": self.sign("login", **fields)}

    async def log_in(self, api):
        return api.bearing((await api.post("/v1/login/key", await self.login(api)))["token"])
