"""Several nodes on one database."""

import asyncio
import math
from pathlib import Path
from socket import create_server

import pytest

import flipledger
from flipledger.events import database
from flipledger.events.connector import Connector
from flipledger.service.settings import CannotStart
from tests.support.client import eventually, roam, usual_command

LISTENERS = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"


@pytest.mark.parametrize("nodes", [1, 2])
async def test_both_seats_act_at_once_and_both_succeed(service, api, ada, bo, nodes):
    players = ada, bo.on(api if nodes == 1 else await service.start_node())
    match_id = await ada.challenge(bo)
    while True:
        matches = await asyncio.gather(*(player.read(match_id) for player in players))
        if matches[0]["status"] != "playing":
            break
        await asyncio.gather(*(it.act(match) for it, match in zip(players, matches, strict=True)))
    flips = (await ada.ended(match_id))["view"]["flips"]
    assert (await service.inputs(match_id)).count("act") == 4 + 2 * len(flips)


async def test_a_node_with_a_stale_cache_neither_shows_nor_refuses_from_it(service, ada):
    stale = ada.on(await service.start_node())
    match = await stale.against_ai()
    match = await ada.act(match)
    match = await stale.act(match)
    match = await ada.act(match)
    assert await stale.read(match) == match


async def test_streams_catch_up_when_the_listener_is_killed(service, api, ada):
    socket = await ada.on(await service.start_node()).socket()
    match = await ada.against_ai()
    await socket.ask("watch", match_id=match["id"])
    both_listen = f"SELECT count(*) = 2 {LISTENERS}"
    await eventually(lambda: service.db.fetchval(both_listen))
    await service.db.execute(f"SELECT pg_terminate_backend(pid, 5000) {LISTENERS}")
    match = await ada.act(match)
    await socket.update(lambda pushed: pushed == match)
    await eventually(lambda: service.db.fetchval(both_listen))


async def test_a_node_that_never_hears_a_notification_polls(service, databases, ada):
    deaf = ada.on(await service.start_node(listen_url=await databases.create()))
    match, socket = await ada.against_ai(), await deaf.socket()
    await socket.ask("watch", match_id=match["id"])
    for _ in range(2):
        poll = asyncio.create_task(
            deaf.get(f"/v1/matches/{match['id']}?after={match['seq']}&wait_s=60")
        )
        match = await ada.act(match)
        assert (await socket.update(lambda it, seq=match["seq"]: it["seq"] == seq))[
            "match"
        ] == await poll


async def test_pushes_cross_nodes_by_notification_alone(service, api, ada, monkeypatch):
    monkeypatch.setattr(
        "flipledger.service.runtime.notifications.Hub.invalidate_all", lambda hub: None
    )
    socket = await ada.on(await service.start_node()).socket()
    await eventually(lambda: service.db.fetchval(f"SELECT count(*) = 2 {LISTENERS}"))
    match = await ada.against_ai()
    await socket.ask("watch", match_id=(await socket.push("match_found"))["match_id"])
    settled = await ada.play(match)
    assert (await socket.update(lambda it: it["status"] == "settled"))["match"] == settled


async def test_a_commit_is_pushed_though_its_node_died_before_telling(service, api, ada):
    match, socket = await ada.against_ai(), await ada.on(await service.start_node()).socket()
    await socket.ask("watch", match_id=match["id"])
    relay = service.apis[-1].node.hub.relay
    await eventually(lambda: asyncio.sleep(0, list(relay._peers) == [api.node.hub.relay._id]))
    api.node.hub.relay.send = lambda topics: None
    match = await ada.act(match)
    await api.stop()
    await socket.update(lambda pushed: pushed == match)


async def test_a_node_that_stops_first_tells_all_its_news(service, api, monkeypatch):
    other = await service.start_node()
    monkeypatch.setattr(other.node.hub.relay, "_on_news", (heard := []).append)
    await eventually(lambda: service.db.fetchval(f"SELECT count(*) = 2 {LISTENERS}"))
    # As if from a request that ends as the node's last.
    monkeypatch.setattr(api.node.appender._batcher, "drain", lambda: announce_last())

    async def announce_last():
        api.node.hub.announce(["last"])

    await api.stop()
    await eventually(lambda: asyncio.sleep(0, "last" in heard))


async def test_a_node_whose_pings_are_held_up_does_not_read_everything_again(api, monkeypatch):
    relay, gaps = api.node.hub.relay, []
    await eventually(lambda: asyncio.sleep(0, relay._is_alone))
    monkeypatch.setattr(relay, "_on_gap", lambda: gaps.append(True))
    relay._heard -= 60
    relay._unheard_since = math.inf
    await relay._notice_silence()
    assert not gaps


def test_only_the_relay_notifies():
    """NOTIFY's lock would make every commit that holds one wait for the flush of the last."""
    package = Path(flipledger.__file__).parent
    files = [it for part in ("service", "events") for it in (package / part).resolve().rglob("*.*")]
    sources = [it for it in files if it.suffix in (".py", ".sql")]
    assert [it.name for it in sources if "pg_notify" in it.read_text()] == ["relay.py"]


async def test_a_node_survives_losing_every_connection(service, api, ada):
    match = await ada.against_ai()
    await service.db.execute(
        """SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
           WHERE datname = current_database() AND pid <> pg_backend_pid()"""
    )
    assert (await roam(ada, [api], match["id"]))["status"] == "settled"


async def test_a_commit_whose_answer_was_lost_is_still_pushed(api, ada, monkeypatch):
    match, socket, write = await ada.against_ai(), await ada.socket(), api.node.appender._write
    await socket.ask("watch", match_id=match["id"])

    async def lose_the_answer(batch):
        await write(batch)
        raise ConnectionResetError

    monkeypatch.setattr(api.node.appender, "_write", lose_the_answer)
    path = f"/v1/matches/{match['id']}/commands"
    assert await ada.refusal("POST", path, usual_command(match)) == (503, "database_unavailable")
    pushed = await socket.update(lambda it: it["seq"] == 2)
    assert await ada.post(path, usual_command(match)) == pushed["match"]


async def test_a_crowd_that_wakes_together_shares_its_look_at_the_log(api, ada, monkeypatch):
    match, looks, read_log = await ada.against_ai(), [], api.node.loader.read
    monkeypatch.setattr(api.node.loader, "read", lambda *it: looks.append(it) or read_log(*it))

    async def peek():
        return (await api.node.matches.peek(match["id"], None)).document()

    seen = await asyncio.gather(*(peek() for _ in range(200)))
    assert ({it.head for it in seen}, len(looks)) == ({match["head"]}, 2)


async def test_a_node_that_cannot_listen_does_not_keep_the_clocks_running(service, api):
    await api.stop()
    service.outage(100)
    with create_server(("127.0.0.1", 0)) as taken, pytest.raises(CannotStart, match="listen"):
        await service.start_node(port=taken.getsockname()[1])
    assert await service.db.fetchval("SELECT beat_ms FROM heartbeat") == service.now_ms - 100_000


async def test_a_node_frozen_in_a_transaction_loses_its_locks(service, ada, monkeypatch):
    monkeypatch.setattr(database, "IDLE_IN_TRANSACTION_S", 0.3)
    async with database.Pool(Connector(service.url), 2) as pool, pool._acquire() as frozen:
        await frozen.execute("BEGIN; SELECT FROM careers FOR UPDATE")
        assert (await ada.against_ai())["status"] == "playing"
