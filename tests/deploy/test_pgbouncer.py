import asyncio
import configparser
import os
import re
import shutil
from contextlib import AsyncExitStack
from urllib.parse import parse_qsl, urlsplit

import asyncpg
import pytest

from tests.deploy.programs import DEPLOY, daemon
from tests.support.client import KEEPS, play_out
from tests.support.service import OPERATOR, Service


@pytest.fixture
async def pooled_url(service, open_folder):
    """The service's database through PgBouncer, as shipped but for addresses and its size."""
    folder, direct = open_folder / "pgbouncer", urlsplit(service.url)
    folder.mkdir()
    as_user = {"user": "nobody"} if os.geteuid() == 0 else {}
    if as_user:
        shutil.chown(folder, **as_user)
    server = {
        "host": direct.hostname,
        "port": direct.port,
        "user": direct.username,
        "password": direct.password,
        "dbname": direct.path[1:],
    } | dict(parse_qsl(direct.query))
    config = configparser.ConfigParser(interpolation=None)
    config.read(DEPLOY / "pgbouncer.ini")
    config["databases"] = {"flipledger": " ".join(f"{k}={v}" for k, v in server.items() if v)}
    config["pgbouncer"].update(
        listen_addr="",
        unix_socket_dir=str(folder),
        auth_file=str(folder / "users.txt"),
        # Fewer than the nodes hold, so that their transactions do share sessions.
        default_pool_size="3",
    )
    (folder / "users.txt").write_text('"node" "password"\n')
    with (folder / "pgbouncer.ini").open("w") as file:
        config.write(file)
    started = {"log": open_folder / "pgbouncer.log", "ready": re.compile("process up")}
    async with daemon("pgbouncer", folder / "pgbouncer.ini", **started, **as_user):
        yield f"postgresql://node:password@/flipledger?host={folder}&port=6432"


async def test_two_nodes_start_play_and_settle_through_a_transaction_pooler(service, pooled_url):
    settings = {"listen_url": service.url}
    async with Service(service.databases, pooled_url, service.key_file) as pooled:
        nodes = [await pooled.start_node(**settings) for _ in range(2)]
        ada, bo = [await node.sign_up() for node in nodes]
        cy, di = [await node.sign_up() for node in nodes]
        await ada.queue()
        matches = await asyncio.gather(
            play_out((await bo.queue())["match_id"], ada, bo),
            cy.play(await cy.against_ai(options=KEEPS)),
            di.play(await di.against_ai()),
        )
        assert [match["status"] for match in matches] == ["settled"] * 3
        assert await ada.get(f"/v1/matches/{matches[0]['id']}/bundle")
        assert "flipledger_database_up 1" in await nodes[0].get("/metrics")
        assert await ada.get("/v1/me/export") == await ada.on(nodes[1]).get("/v1/me/export")
        rebuilt = await nodes[1].bearing(OPERATOR).post("/v1/operator/rebuild")
        assert not any(rebuilt["corrected"].values())


async def test_our_settings_hold_behind_a_pooler_and_reach_nobody_else(service, pooled_url):
    name = urlsplit(service.url).path[1:]
    await service.db.execute(f"ALTER DATABASE {name} SET synchronous_commit = off")
    # Over TCP, the keepalive settings show the socket's own values.
    query = """SELECT array_agg(name || '=' || setting ORDER BY name) FROM pg_settings
               WHERE setting <> reset_val AND context = 'user' AND name <> 'client_encoding'
                 AND name NOT LIKE 'tcp_keepalives%'"""
    async with Service(service.databases, pooled_url, service.key_file) as pooled:
        api = await pooled.start_node()
        ada = await api.sign_up()
        await ada.play(await ada.against_ai())
        assert {"synchronous_commit=on", "lock_timeout=8000"} < {
            *await api.node.pool.fetchval(query)
        }
    # As many at once as the pooler has sessions, so that each of those is seen.
    async with AsyncExitStack() as stack:
        for _ in range(3):
            stranger = await asyncpg.connect(pooled_url, statement_cache_size=0)
            stack.callback(stranger.terminate)
            await stranger.execute("BEGIN")
            assert await stranger.fetchval(query) is None
            assert await stranger.fetch("SELECT pg_listening_channels()") == []
