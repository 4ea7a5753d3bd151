"""Running seasons and tournaments against a node whose clock the test moves."""

from types import SimpleNamespace

from flipledger.service.competitions import pay_prizes
from flipledger.service.lobby import expire_challenges
from tests.support.client import eventually
from tests.support.service import OPERATOR

SHARDS = {"currency": "shards", "amount": 100}


def prize(first, last=None, **what):
    return {"from_place": first, "to_place": last or first} | (what or {"money": SHARDS})


async def sign_up(api, count):
    return [await api.sign_up(f"Player {number}") for number in range(count)]


async def prizes_paid(service, api):
    """Each player's place, once all that is owed has been paid."""

    async def none_owed():
        await pay_prizes(api.node.pool, api.node.clock)
        return not await service.db.fetchval("SELECT count(*) FROM prizes WHERE paid_ms IS NULL")

    await eventually(none_owed)
    return dict(await service.db.fetch("SELECT player_id, place FROM prizes"))


async def end_season(service, api, season):
    """Let its time run out, and return its prizes' places as `prizes_paid` does."""

    async def has_ended():
        await api.node.seasons.end_those_over()
        query = "SELECT status = 'finished' FROM seasons WHERE id = $1"
        return await service.db.fetchval(query, season["id"])

    await service.advance((season["ends_ms"] - service.now_ms) / 1000 + 1)
    await eventually(has_ended)
    return await prizes_paid(service, api)


class Cup:
    """A tournament. Its methods drive the node's jobs themselves, so that no test waits for one."""

    def __init__(self, service, api, made, players):
        self.service, self.api, self.id, self.terms = service, api, made["id"], made
        self.path, self.players = f"/v1/tournaments/{self.id}", {it.id: it for it in players}

    @classmethod
    async def announce(cls, service, api, players, **terms):
        usual = {"game": "trio", "name": "Cup", "format": "knockout", "show_up_s": 60}
        usual["starts_ms"] = service.now_ms + 1000
        made = await api.bearing(OPERATOR).post("/v1/operator/tournaments", usual | terms)
        for player in players:
            await player.post(f"/v1/tournaments/{made['id']}/entry", {})
        return cls(service, api, made, players)

    async def until(self, holds):
        async def probe():
            await self.api.node.director.advance_all()
            return holds(it := await self.api.get(self.path)) and it

        return await eventually(probe)

    async def start(self):
        await self.service.advance(1)
        return await self.pairings(1)

    async def pairings(self, number):
        return (await self.until(lambda it: it["round"] >= number))["rounds"][number - 1][
            "pairings"
        ]

    async def finished(self):
        return await self.until(lambda it: it["status"] == "finished")

    async def accept(self, pairing, *seats):
        """Those in these seats, or both, accept. Returns the match's id if that dealt it."""
        join = {"game": self.terms["game"], "options": self.terms["options"]}
        for seat in seats or (0, 1):
            path = f"/v1/challenges/{pairing['challenge_id']}/accept"
            challenge = await self.players[pairing["players"][seat]].post(path, join)
        return challenge["match_id"]

    async def let_time_run_out(self):
        await self.service.advance(self.terms["show_up_s"] + 1)
        await expire_challenges(self.api.node.pool, SimpleNamespace(beat_ms=self.service.now_ms))

    async def play_out(self):
        """Accept every challenge of a game that ends as it is dealt, until the tournament ends."""
        while True:
            it = await self.until(lambda it: it["status"] == "finished" or awaiting(it))
            if it["status"] == "finished":
                return it
            for pairing in awaiting(it):
                await self.api.ended(await self.accept(pairing))


def awaiting(tournament):
    pairings = [it for each in tournament["rounds"] for it in each["pairings"]]
    return [it for it in pairings if it["points"] is None and not it["match_id"]]
