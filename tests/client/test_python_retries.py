"""The Python client when nodes die, answers are lost, and the service says to wait."""

import asyncio
import socket
import time
from collections import Counter
from email.utils import formatdate
from types import SimpleNamespace

import pytest
from aiohttp import web

from flipledger.client import ClientError, Refused, Unavailable, transport
from flipledger.engine.battler import Battler
from tests.support.client import KEEPS
from tests.support.meddler import meddling
from tests.support.processes import kill, node_process
from tests.support.python_client import USUAL, credit, deal, play
from tests.support.service import OPERATOR


@pytest.fixture
def pauses(monkeypatch):
    """The pauses that the client asks for, on a clock of its own that they move at once."""
    asked = []

    async def sleep(seconds):
        asked.append(seconds)
        await asyncio.sleep(0)

    clock = SimpleNamespace(monotonic=lambda: 1 + sum(asked), time=time.time)
    monkeypatch.setattr(transport, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(transport, "time", clock)
    return asked


async def events_heard(table):
    return [event async for update in table.updates() for event in update.events]


async def test_a_match_outlives_its_node_with_no_event_lost_or_repeated(
    databases, tmp_path, connect, port
):
    settings = {"database_url": await databases.create(), "data_dir": tmp_path, "call_clock_s": 600}
    async with node_process(port=port, **settings) as api:
        clients = [await connect(api, name, patience_s=300) for name in ("Ada", "Bo")]
        mine, theirs = await deal(*(each.game(Battler) for each in clients), options=KEEPS)
        others = asyncio.gather(events_heard(mine), play(theirs))
        turns = mine.turns()
        for _ in range(3):
            turn = await anext(turns)
            await turn.act(USUAL[turn.kind])
        await turns.aclose()
        await kill(api.process)
    playing = asyncio.create_task(play(mine))
    async with node_process(port=port, **settings) as api:
        settled, (heard, rivals) = await playing, await others
        assert (settled.unchecked, rivals.unchecked) == (set(), set())
        assert heard == await api.bearing(clients[0].token).events(mine.id)


@pytest.mark.usefixtures("pauses")
async def test_a_socket_cut_after_every_update_loses_and_repeats_nothing(connect, api, meddler):
    meddler.cuts_socket = lambda push: push["type"] == "update" and push["events"]
    client = await connect(meddler, "Ada")
    table, heard = await client.game(Battler).play_ai(), []
    async for update in table.updates():
        heard += update.events
        if table.turn:
            await table.turn.act(USUAL[table.turn.kind])
    assert heard == await api.bearing(client.token).events(table.id)
    assert meddler.seen.count("GET /v1/ws") >= table.match.seq


@pytest.mark.usefixtures("pauses")
async def test_lost_answers_make_no_second_player_deal_move_or_spend(service, connect):
    api = await service.start_node(keeper_offer_s=0)
    async with meddling(api) as meddler:
        meddler.lose_each_first_answer()
        client, rival = await connect(meddler, "Ada"), await connect(meddler, "Bo")
        await client.replace_token()
        battler, trio = client.game(Battler), client.game("trio")
        tables = [await trio.play_ai(), *await deal(trio, rival.game("trio"))]
        tables += [await (await trio.queue()).play_keeper(), await battler.play_ai()]
        assert [(await play(table)).unchecked for table in tables] == [set()] * 5
        await credit(api, client, 9, "shards")
        before = (await trio.collection()).balances
        await trio.shop.exchange("shards", 4)
        await trio.shop.draw("bought")
        assert (await trio.collection()).balances == before | {"shards": before["shards"] - 4}
        await client.erase()
    tries = Counter(meddler.seen)
    assert tries["POST /v1/games/trio/draws"] == tries["POST /v1/me/token"] == 2
    for table, rows in {"players": 2, "matches": 4, "draws": 1}.items():
        assert await service.db.fetchval(f"SELECT count(*) FROM {table}") == rows


async def test_what_was_given_up_on_is_completed_by_the_next_run(
    service, connect, api, meddler, tmp_path
):
    settings = {"profile": tmp_path / "ada.json", "patience_s": 0}
    client = await connect(meddler, "Ada", **settings)
    await credit(api, client, 8, "shards")
    shop = client.game("trio").shop
    meddler.loses_answer = lambda name, body: name.startswith("POST")
    for call in shop.exchange("shards", 4), shop.draw("bought"), client.game(Battler).play_ai():
        with pytest.raises(Unavailable):
            await call
    meddler.loses_answer = lambda name, body: False

    client = await connect(meddler, **settings)
    shop = client.game("trio").shop
    await shop.exchange("shards", 4)
    assert (await shop.draw("bought")).ticket == 1
    assert (await shop.shelf()).me.balances == {"coins": 0, "shards": 4}
    assert (await play(await client.game(Battler).resume())).unchecked == set()


async def test_a_rate_limit_is_waited_out(service, connect, pauses, monkeypatch):
    # On the real clock, a slow machine would send the requests too slowly to meet the limit.
    monkeypatch.setattr("flipledger.service.api.limits.monotonic", transport.time.monotonic)
    api = await service.start_node(rate_limits="on", player_requests_per_s=2)
    client = await connect(api, "Ada")
    assert {me.name for me in await asyncio.gather(*(client.me() for _ in range(22)))} == {"Ada"}
    assert 'route="GET /v1/me",status="429"' in await api.get("/metrics")


@pytest.mark.usefixtures("pauses")
async def test_a_node_in_maintenance_is_asked_until_another_takes_over(
    service, connect, api, meddler
):
    table = await (await connect(meddler, "Ada")).game(Battler).play_ai()
    closed = await service.start_node(maintenance="on")

    def two_tries_in_three_reach_the_closed_node(name):
        meddler.api = closed if len(meddler.seen) % 3 else api

    meddler.instead = two_tries_in_three_reach_the_closed_node
    assert (await play(table)).unchecked == set()
    assert 'status="503"' in await closed.get("/metrics")


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize("as_date", [False, True])
async def test_retry_after_is_obeyed_by_requests_and_sockets(
    connect, meddler, pauses, status, as_date
):
    table = await (await connect(meddler, "Ada")).game("trio").play_ai()
    await table.finish()
    meddler.seen.clear()

    def busy_at_first(name):
        after = formatdate(time.time() + 50, usegmt=True) if as_date else "20"
        if meddler.seen.count(name) == 1:
            return web.Response(status=status, headers={"Retry-After": after}, text="<h1>Busy")
        return None

    meddler.instead = busy_at_first
    await table.refresh()
    assert await events_heard(table)
    assert [20 < pause < 51 for pause in pauses] == [True, True]


async def test_pauses_grow_to_a_bound_with_jitter_and_end_with_the_patience(
    connect, meddler, pauses
):
    meddler.instead = lambda name: web.Response(status=502)
    with pytest.raises(Unavailable, match="answered 502"):
        await (await connect(meddler, patience_s=40)).games()
    assert sum(pauses) == pytest.approx(40)
    assert pauses[0] <= transport.FIRST_PAUSE_S < 2 < max(pauses) <= transport.MAX_PAUSE_S
    assert len(set(pauses)) == len(pauses)


async def test_what_waiting_would_not_mend_is_not_retried(connect, meddler, pauses):
    client = await connect(meddler)
    for answer, error, says in (
        (web.Response(status=429, headers={"Retry-After": "3600"}), Unavailable, "in 3600 s"),
        (web.Response(status=500), Unavailable, "answered 500"),
        (web.Response(status=307, headers={"Location": meddler.api.url}), Refused, "answered 307"),
        (web.Response(text="<html>"), ClientError, "not flipledger's JSON"),
        (web.json_response({"games": [{"id": 1}]}), ClientError, "not a GameSummary"),
    ):
        meddler.instead = lambda name, answer=answer: answer
        with pytest.raises(error, match=says):
            await client.games()
    assert (pauses, len(meddler.seen)) == ([], 5)


async def test_an_address_where_nothing_listens_is_soon_given_up(connect, pauses):
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        client = await connect(SimpleNamespace(url=f"http://127.0.0.1:{held.getsockname()[1]}"))
        with pytest.raises(Unavailable, match="Cannot connect"):
            await client.games()
    assert sum(pauses) == pytest.approx(transport.FIRST_CONTACT_S)


async def test_a_socket_whose_token_ends_says_so_and_does_not_go_on_as_a_spectator(connect, api):
    client = await connect(api, "Ada")
    updates = (await client.game(Battler).play_ai()).updates()
    await anext(updates)
    player = (await client.me()).id
    await api.bearing(OPERATOR).post(f"/v1/operator/players/{player}/revoke_tokens")
    with pytest.raises(Refused, match="invalid_token"):
        await anext(updates)


async def test_a_join_that_never_arrived_leaves_the_one_before_it_standing(connect, meddler, api):
    client = await connect(meddler, "Ada", patience_s=0)
    queued = await client.game("trio").queue()
    meddler.instead = lambda name: web.Response(status=503) if name.startswith("POST") else None
    with pytest.raises(Unavailable):
        await client.game("trio").play_ai()
    meddler.instead = lambda name: None
    await (await api.sign_up()).queue(game="trio")
    assert (await (await queued.wait()).finish()).unchecked == set()


async def test_a_saved_team_with_gaps_passes_where_the_game_is_not_installed(
    connect, api, monkeypatch
):
    monkeypatch.setattr("flipledger.client.checks.installed_games", dict)
    trio = (await connect(api, "Ada")).game("trio")
    await trio.save_entry({})
    assert (await (await trio.play_ai()).finish()).unchecked == {"replay"}
