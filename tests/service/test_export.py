"""A player's export, when it is long, read slowly, or interrupted."""

import asyncio
import socket
import tracemalloc
from contextlib import asynccontextmanager

import aiohttp
import msgspec
import pytest

from flipledger.service.api import downloads
from flipledger.service.operations import Export, belongings, export
from tests.support.client import eventually
from tests.support.service import OPERATOR

EXPORT = "/v1/me/export"


async def hoard(service, player, count, card="card"):
    await service.db.execute(
        """WITH moves AS (
               INSERT INTO ledger (copy, step, game, card, to_player, cause, at_ms)
               SELECT 'c_' || md5(n::text), 1, 'battler', $3, $1, 'test', n
               FROM generate_series(1, $2) AS n RETURNING *)
           INSERT INTO copies SELECT copy, game, card, to_player, step, at_ms FROM moves""",
        *(player.id, count, card),
    )


@pytest.fixture
async def hoarder(service, ada):
    """Their export is 16 MB, which is more than a connection's buffers take."""
    await hoard(service, ada, 8000, "x" * 900)
    return ada


@asynccontextmanager
async def unread_export(player):
    def narrow(address):
        made = socket.socket(*address[:3])
        made.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
        return made

    headers = {"Authorization": f"Bearer {player.token}"}
    async with (
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(socket_factory=narrow)) as http,
        http.get(player.api.url + EXPORT, headers=headers) as answer,
    ):
        assert answer.status == 200
        yield answer


async def until_admitted(player):
    async def is_admitted():
        return (await player.send("GET", EXPORT)).status == 200

    await eventually(is_admitted)


async def test_an_export_is_one_document_however_it_is_batched_or_asked_for(api, ada, monkeypatch):
    await ada.post("/v1/games/trio/draws", {"offer": "daily"})
    whole = await ada.send("GET", EXPORT)
    assert msgspec.json.encode(msgspec.json.decode(whole.text, type=Export)).decode() == whole.text
    assert (len(whole.json["copies"]) > 6, len(whole.json["draws"])) == (True, 1)
    assert whole.headers["Cache-Control"] == "no-store"
    monkeypatch.setattr(belongings, "ROWS_A_BATCH", 3)
    assert (await ada.send("GET", EXPORT)).text == whole.text
    assert await api.bearing(OPERATOR).post(f"/v1/operator/players/{ada.id}/export") == whole.json
    websocket = await ada.socket()
    assert (await websocket.ask("request", operation="export_me"))["body"] == whole.json
    monkeypatch.setattr(downloads, "MAX_FRAME_BYTES", 100)
    for _ in range(downloads.DOWNLOADS_A_PLAYER + 1):
        refusal = await websocket.ask("request", operation="export_me")
        assert refusal["problem"]["code"] == "answer_too_large"


async def test_an_export_is_of_one_moment(service, ada, monkeypatch):
    before = await ada.get(EXPORT)

    async def after_a_gift(*arguments):
        if arguments[-1] == "id":
            await hoard(service, ada, 1)
        async for batch in belongings.all_of(*arguments):
            yield batch

    monkeypatch.setattr(export, "all_of", after_a_gift)
    assert await ada.get(EXPORT) == before
    monkeypatch.undo()
    assert len((await ada.get(EXPORT))["ledger"]) == len(before["ledger"]) + 1


async def test_a_failure_halfway_is_a_refusal_and_not_half_a_document(ada, monkeypatch):
    async def failing(db, player):
        yield ["d_1"]
        raise ConnectionResetError

    monkeypatch.setattr(export, "draws_of", failing)
    for _ in range(downloads.DOWNLOADS_A_PLAYER + 1):
        assert await ada.refusal("GET", EXPORT) == (503, "database_unavailable")


async def test_an_export_is_never_in_memory_whole(hoarder, monkeypatch):
    monkeypatch.setattr(belongings, "ROWS_A_BATCH", 100)
    tracemalloc.start()
    try:
        async with unread_export(hoarder) as answer:
            size = sum([len(piece) async for piece in answer.content.iter_any()])
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < size / 2
    assert size == answer.content_length


async def test_stalled_readers_hold_no_snapshot_and_are_limited(service, hoarder, bo, monkeypatch):
    monkeypatch.setattr(downloads, "STALL_S", 3600)
    async with unread_export(hoarder), unread_export(hoarder):
        exporting = """SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
                       AND query LIKE 'FETCH%'"""
        assert await service.db.fetchval(exporting) == 0
        assert await hoarder.refusal("GET", EXPORT) == (429, "rate_limited")
        await bo.get(EXPORT)
        with monkeypatch.context() as patch:
            patch.setattr(hoarder.api.node.downloads, "_room", asyncio.Semaphore(0))
            assert await bo.refusal("GET", EXPORT) == (503, "overloaded")
    await until_admitted(hoarder)


async def test_a_stalled_reader_is_dropped_and_can_tell(service, hoarder, monkeypatch):
    monkeypatch.setattr(downloads, "STALL_S", 0)
    monkeypatch.setattr(downloads, "DOWNLOADS_A_NODE", 1)
    api = await service.start_node()
    other = await api.sign_up()
    async with unread_export(hoarder.on(api)) as answer:
        await until_admitted(other)
        with pytest.raises(aiohttp.ClientPayloadError):
            await answer.read()
