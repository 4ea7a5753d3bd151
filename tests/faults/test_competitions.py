"""The checker passes honest seasons and tournaments, and reports each way of rigging one."""

import json

from tests.faults.checker.competitions import Competitions
from tests.faults.checker.published import size_and_root, tiles_of_leaves
from tests.support.client import eventually
from tests.support.competitions import SHARDS, Cup, prize, prizes_paid, sign_up
from tests.support.service import OPERATOR

PRIZES = [prize(place, money=SHARDS | {"amount": 100 - place}) for place in range(1, 5)]


async def log_of(api):
    async def read(path):
        async with api.http.get(api.url + path) as answer:
            return await answer.read()

    size, _ = size_and_root((await read("/v1/log/checkpoint")).decode())
    return [json.loads(raw) async for tile in tiles_of_leaves(read, size) for raw in tile]


def findings(leaves, handed_over=()):
    books = Competitions()
    found = [it for leaf in leaves for it in books.enter(leaf, set(handed_over))]
    return "\n".join(it.what for it in [*found, *books.left_over()])


async def test_each_rigged_prize_and_pairing_is_reported(service, api):
    players, ends_ms = await sign_up(api, 4), service.now_ms + 60_000
    terms = {"game": "trio", "name": "Spring", "starts_ms": 0, "ends_ms": ends_ms, "prizes": PRIZES}
    season = await api.bearing(OPERATOR).post("/v1/operator/seasons", terms)
    cups = []
    for form in "swiss", "knockout":
        more = {"format": form, "prizes": PRIZES, "options": {"rated": True}}
        cups.append(await Cup.announce(service, api, players, **more))
        await cups[-1].start()
        await cups[-1].play_out()
    await service.advance(60)

    async def has_ended():
        await api.node.seasons.end_those_over()
        return (await api.get("/v1/seasons"))["seasons"][0]["status"] == "finished"

    await eventually(has_ended)
    await prizes_paid(service, api)
    log, (swiss, knockout) = await log_of(api), (cup.id for cup in cups)
    assert findings(log) == ""

    def select(kind, **fields):
        return [it for it in log if it["type"] == kind and fields.items() <= it.items()]

    def replacing(old, *new):
        return findings([it for leaf in log for it in (new if leaf is old else [leaf])])

    for competition in season["id"], swiss, knockout:
        first, *_, last = sorted(
            select("prize", competition=competition), key=lambda it: it["place"]
        )
        assert "was paid twice" in replacing(first, first, first)
        assert "was never paid for place 1" in replacing(first)
        assert ", and won ('trio', " in replacing(last, last | {"place": last["place"] + 1})
        assert ", and won ('trio', 1, " in replacing(first, first | {"money": SHARDS})
        assert ", and won nothing" in replacing(first, first, first | {"player": "p_stranger"})
        (end,) = select("season_end", season=competition) + select(
            "tournament_end", tournament=competition
        )
        assert ", and won nothing" in replacing(
            end, {"type": "erasure", "player": last["player"]}, end
        )
        assert "the log does not end it" in replacing(end)

    earlier, *_, later = select("pairing", tournament=swiss)
    assert "are paired again" in replacing(later, later | {"players": earlier["players"]})
    assert "undecided" in replacing(select("opening", tournament=swiss)[-1])
    assert "did not forfeit" in findings(log, handed_over=[players[0].id])
    semi_final, _, final = select("pairing", tournament=knockout)
    assert "knocked out" in replacing(final, final | {"players": semi_final["players"]})
