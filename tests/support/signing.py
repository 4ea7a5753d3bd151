"""A player who signs as docs/auditors/formats.md describes, with nothing from the product."""

from tests.support.client import Player, id_of, join, usual_command
from tests.support.player_keys import Key


class SigningPlayer(Player):
    @classmethod
    async def of(cls, player):
        signing = cls(player.api, player.token, player.id)
        signing.key = await Key().register(player)
        return signing

    async def signed_join(self, against, *, lasting_ms=600_000, lie=None, **more):
        """A join's body. `lie` has fields that are signed in the place of the true ones."""
        body, me = join(**more), await self.get("/v1/me")
        standing = me["games"][body["game"]]
        sent = {"against": against, "expires_ms": me["now_ms"] + lasting_ms}
        terms = sent | {
            "commitment": standing["ticket"]["commitment"],
            "entropy": body.get("entropy", ""),
            "entry": body.get("entry", standing["saved_entry"]),
            "game": body["game"],
            "options": body.get("options", {}),
            "player": self.id,
            "ticket": standing["ticket"]["counter"],
        }
        return body | sent | {"signature": self.key.sign("join", **terms | (lie or {}))}

    async def against_ai(self, **more):
        return await self.post("/v1/matches", await self.signed_join("ai", **more))

    async def queue(self, options=None, **more):
        options = (options or {}) | {"rated": True}
        return await self.post(
            "/v1/queue", await self.signed_join("anyone", options=options, **more)
        )

    async def challenge(self, rival, **more):
        made = await self.post("/v1/challenges", await self.signed_join("anyone", **more))
        is_signing = isinstance(rival, SigningPlayer)
        body = await rival.signed_join([self.id], **more) if is_signing else join(**more)
        return (await rival.post(f"/v1/challenges/{made['id']}/accept", body))["match_id"]

    def signed_command(self, match, action=None, /, **lie):
        command = usual_command(match) | ({"action": action} if action else {})
        command["seq"] = match["seq"]
        fields = command | {"head": match["head"], "match": match["id"]} | lie
        return command | {"signature": self.key.sign("act", **fields)}

    async def act(self, match, action=None):
        command = self.signed_command(match, action)
        return await self.post(f"/v1/matches/{match['id']}/commands", command)

    async def hand_over(self, match):
        match = await self.read(match)
        fields = {"head": match["head"], "match": match["id"], "seq": match["seq"]}
        body = {"seq": match["seq"], "signature": self.key.sign("hand_over", **fields)}
        return await self.post(f"/v1/matches/{id_of(match)}/hand_over", body)
