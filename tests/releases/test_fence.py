"""The database refuses a node of 0.1.0. check_upgrade.py shows the same with a real one."""

import gzip
import re

import asyncpg
import pytest

from flipledger.events.connector import Connector
from flipledger.events.database import Pool
from tests.releases.surface import RELEASES

# What such a node sets on its sessions or, behind a pooler, has on its role.
OLD_SETTINGS = "SET enable_seqscan = off; SET jit = off"


async def tables_known_to_it(db):
    dump = gzip.decompress((RELEASES[0] / "database.sql.gz").read_bytes()).decode()
    query = "SELECT name FROM unnest($1::text[]) name WHERE to_regclass(name) IS NOT NULL"
    rows = await db.fetch(query, re.findall(r"CREATE TABLE public\.(\w+)", dump))
    return {name for (name,) in rows} - {"migrations"}


async def test_an_old_node_can_write_no_table_and_list_no_match(service):
    tables = await tables_known_to_it(service.db)
    assert len(tables) > 30
    async with service.db.acquire() as db:
        await db.execute(OLD_SETTINGS)
        writes = [f"INSERT INTO {table} DEFAULT VALUES" for table in tables]
        for statement in *writes, "SELECT match_status('m')":
            with pytest.raises(asyncpg.OperatorInterventionError, match="must be upgraded"):
                await db.execute(statement)


async def test_its_heartbeat_is_refused_even_if_a_pooler_has_lost_its_settings(service):
    with pytest.raises(asyncpg.OperatorInterventionError):
        await service.db.execute("INSERT INTO outages SELECT 0, 0 WHERE false")


async def test_a_new_node_is_admitted_even_if_its_role_has_the_old_settings(service):
    async with Pool(Connector(service.url), 1) as pool, pool.transaction() as db:
        await db.execute(OLD_SETTINGS)
        assert await db.execute("UPDATE heartbeat SET beat_ms = 1") == "UPDATE 1"
