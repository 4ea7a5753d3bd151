"""Places, seasons and tournaments in the Python client."""

import asyncio

import pytest

from flipledger.client import CheckFailed, Refused, tournaments
from flipledger.engine.battler import Battler
from tests.support.battler import STARTER
from tests.support.client import PATIENCE_S, eventually
from tests.support.competitions import Cup, prize, prizes_paid
from tests.support.python_client import deal, play
from tests.support.service import OPERATOR

DECK = {"deck": list(reversed(STARTER))}


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(tournaments, "RETRY_S", 0.05)


async def listed(items):
    async with asyncio.timeout(PATIENCE_S):
        return [each async for each in items]


async def entered(service, api, clients, game="trio", entry=None, **terms):
    cup = await Cup.announce(service, api, [], game=game, **terms)
    for client in clients:
        await client.game(game).tournaments.enter(cup.id, entry=entry)
    return cup


def first_table(client, cup, game="battler"):
    tables = client.game(game).tournaments.tables(cup.id)
    return asyncio.ensure_future(asyncio.wait_for(anext(tables), PATIENCE_S))


async def seated(client, pairing):
    async def probe():
        return (await client.find_challenge(pairing["challenge_id"])).seated

    await eventually(probe)


async def test_boards_are_read_by_season_and_around_a_player(service, api, connect):
    terms = {"game": "trio", "name": "Spring", "starts_ms": 0, "ends_ms": service.now_ms + 1000}
    await api.bearing(OPERATOR).post("/v1/operator/seasons", terms)
    games = [(await connect(api, f"Player {number}")).game("trio") for number in range(4)]
    for first, second in games[:2], games[2:]:
        await (await deal(first, second, options={"rated": True}))[0].finish()
    trio = games[0]
    await service.db.execute("UPDATE careers SET rating = rating + 1000")
    [season], lifetime = await listed(trio.seasons()), await listed(trio.board(limit=3))
    assert (season.name, season.status, len(lifetime)) == ("Spring", "running", 4)
    in_season = await listed(trio.board(season=season.id))
    assert [it.rating + 1000 for it in in_season] == [it.rating for it in lifetime]
    assert await listed(trio.board(around=lifetime[1].player_id, limit=3)) == lifetime[:3]
    last = trio.board(season=season.id, around=in_season[3].player_id, limit=1)
    assert await listed(last) == in_season[3:]
    assert await listed(trio.board(around="p_nobody")) == []


@pytest.mark.parametrize("form", ["swiss", "knockout"])
async def test_bots_get_each_of_their_tables_once_though_every_first_answer_is_lost(
    service, api, connect, meddler, form
):
    clients = [await connect(meddler, f"Bot {number}") for number in range(3)]
    meddler.lose_each_first_answer()
    cup = await entered(service, api, clients, format=form, prizes=[prize(1, 3)])

    async def played(client):
        tables = client.game("trio").tournaments.tables(cup.id)
        return [(table.id, (await table.finish()).unchecked) async for table in tables]

    playing = asyncio.gather(*map(played, clients))
    await cup.start()
    await cup.finished()
    seen, places = await playing, await prizes_paid(service, api)
    ended = await clients[0].game("trio").tournaments.find(cup.id)
    pairings = [it for each in ended.rounds for it in each.pairings]
    for client, tables in zip(clients, seen, strict=True):
        player = (await client.me()).id
        own = [match_id for it in pairings if player in it.players for match_id in it.match_ids]
        assert own
        assert tables == [(match_id, frozenset()) for match_id in own]
        assert [(it.name, it.place) for it in await client.prizes()] == [("Cup", places[player])]


async def test_a_pairing_that_is_played_again_yields_each_table(service, api, connect, monkeypatch):
    monkeypatch.setattr("flipledger.service.competitions.director.result_of", lambda _: "draw")
    clients = [await connect(api, name) for name in ("Ada", "Bo")]
    cup = await entered(service, api, clients, options={"rated": True})
    playing = asyncio.gather(
        *(listed(it.game("trio").tournaments.tables(cup.id)) for it in clients)
    )
    await cup.start()
    match_ids = (await cup.finished())["rounds"][0]["pairings"][0]["match_ids"]
    assert len(match_ids) == 3
    assert [[table.id for table in tables] for tables in await playing] == [match_ids] * 2


async def test_the_tables_end_for_one_who_is_out_while_the_rest_play_on(service, api, connect):
    clients = [await connect(api, f"Bot {number}") for number in range(4)]
    by_id = {(await it.me()).id: it.game("trio").tournaments for it in clients}
    cup = await entered(service, api, clients)
    declined, withdrawn = await cup.start()
    refuser, leaver = declined["players"][0], withdrawn["players"][0]
    await clients[list(by_id).index(refuser)].decline(declined["challenge_id"])
    await by_id[leaver].withdraw(cup.id)
    [final] = await cup.pairings(2)
    for player in refuser, leaver:
        assert await listed(by_id[player].tables(cup.id)) == []
    [found] = await listed(by_id[leaver].listed(status="playing", player_id=leaver))
    assert (found.id, await listed(by_id[leaver].listed(status="open"))) == (cup.id, [])

    waiting = asyncio.create_task(listed(by_id[final["players"][0]].tables(cup.id)))
    await seated(clients[0], final)
    await api.bearing(OPERATOR).delete(f"/v1/operator/tournaments/{cup.id}")
    assert await waiting == []
    with pytest.raises(Refused, match="wrong_game"):
        await listed(clients[0].game("battler").tournaments.tables(cup.id))


async def test_one_who_is_busy_owes_a_replay_and_is_unseated_still_brings_their_entry(
    service, api, connect, meddler
):
    ada, bo = await connect(meddler, "Ada"), await connect(api, "Bo")
    cup = await entered(service, api, [ada, bo], "battler", DECK)
    other = await ada.game("battler").play_ai()
    [pairing] = await cup.start()
    hers, looks = first_table(ada, cup, Battler), f"GET /v1/challenges/{pairing['challenge_id']}"

    async def has_tried_twice():
        return meddler.seen.count(looks) > 2

    await eventually(has_tried_twice)
    await other.hand_over()
    await seated(bo, pairing)
    await api.bearing(ada.token).delete(f"/v1/challenges/{pairing['challenge_id']}")
    await seated(bo, pairing)
    his = await first_table(bo, cup, Battler)
    # As after a restart, in the middle of the match.
    assert (await first_table(bo, cup)).id == his.id
    for settled in await asyncio.gather(play(await hers), play(his)):
        seats = settled.bundle["records"][0]["input"]["seats"]
        assert ([it["entry"]["deck"] for it in seats], settled.unchecked) == (
            [DECK["deck"]] * 2,
            frozenset(),
        )


async def test_a_pairing_is_checked_as_any_join_and_is_never_accepted_for_keeps(
    service, api, connect, meddler
):
    ada, bo = await connect(meddler, "Ada"), await connect(api, "Bo")
    cup, sent = await entered(service, api, [ada, bo]), set()

    def for_keeps(name, body):
        return body | {"options": {"stakes": "keeps"}} if name == f"GET {cup.path}" else body

    def other_entropy(name, body):
        sent.add(body["options"]["stakes"])
        return body | {"entropy": "00"}

    meddler.alter_answer, meddler.alter_request = for_keeps, other_entropy
    await cup.start()
    hers, _ = await asyncio.gather(first_table(ada, cup, "trio"), first_table(bo, cup, "trio"))
    assert sent == {"friendly"}
    with pytest.raises(CheckFailed, match="entropy"):
        await hers.finish()
