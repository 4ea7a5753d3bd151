"""The archive stays in the shapes that have been run on Citus, and play never touches it.

CI has no Citus. Before you change a shape here, repeat the run in docs/operators/storage.md.
"""

import asyncio
import re

import asyncpg
import pytest

from flipledger.events import archive
from tests.support.archive import ARCHIVE_TABLES, archive_all, archive_silent
from tests.support.client import KEEPS, join, play_out
from tests.support.samples import ROOT, sample
from tests.support.signing import SigningPlayer

NAMED = re.compile("|".join(ARCHIVE_TABLES))
# Each names one table, and reaches it by its key. None joins it, or has a subquery.
PROVEN = (
    r"RETURN QUERY SELECT [][\w.,: ]+ FROM match_archive it WHERE it\.match_id = ANY\(\w+\)",
    r"FOR [\w, ]+ IN SELECT [][\w.,: ]+ FROM match_archive it WHERE it\.match_id = ANY\(\w+\) "
    r"LOOP seqs := .+",
    r"SELECT it\.bodies INTO \w+ FROM leaf_archive it WHERE it\.tile = \w+",
    r"INSERT INTO match_archive SELECT \* FROM \w+\([\w., ]+\) ON CONFLICT DO NOTHING",
    r"INSERT INTO leaf_archive VALUES \([\w, ]+\) ON CONFLICT DO NOTHING",
)


async def test_only_functions_name_the_archive_and_only_in_proven_shapes(service):
    sources = [it for top in ("service", "events", "cli") for it in ROOT.glob(f"{top}/**/*.py")]
    assert [file.name for file in sources if NAMED.search(file.read_text())] == []
    used = set()
    for name, source, settings in await service.db.fetch(
        """SELECT proname, prosrc, proconfig FROM pg_proc
           WHERE pronamespace = 'public'::regnamespace AND proname <> 'distribute_archive'"""
    ):
        for statement in filter(NAMED.search, " ".join(source.split()).split(";")):
            shapes = [it for it in PROVEN if re.search(f"(^|BEGIN) {it}$", statement)]
            assert shapes, f"{name}: {statement}"
            assert "plan_cache_mode=force_custom_plan" in settings, name
            used.update(shapes)
    assert used == set(PROVEN)


async def test_the_archive_has_nothing_that_citus_would_refuse(service):
    """No view, foreign key, sequence or second index may depend on it."""
    dependents = await service.db.fetch(
        """SELECT DISTINCT pg_describe_object(classid, objid, 0) FROM pg_depend
           WHERE refobjid = ANY($1::text[]::regclass[])""",
        ARCHIVE_TABLES,
    )
    others = {
        it for (it,) in dependents if not re.search("^type |^toast |_not_null |truncate_tr", it)
    }
    assert others == {
        f"{what} on table {table}"
        for table in ARCHIVE_TABLES
        for what in (f"constraint {table}_pkey", "trigger append_only")
    }


async def test_the_command_says_what_plain_postgresql_lacks(service):
    statement = sample("docs/operators/storage.md", "SELECT distribute_archive()")
    if await service.db.fetchval("SELECT true FROM pg_extension WHERE extname = 'citus'"):
        pytest.skip("this database has Citus")
    with pytest.raises(asyncpg.RaiseError, match="does not have Citus"):
        await service.db.execute(statement)


async def test_play_goes_on_while_the_archive_is_silent(service, api, ada, bo, monkeypatch):
    ada = await SigningPlayer.of(ada)
    old = await play_out(await ada.challenge(bo), ada, bo)
    await archive_all(api)
    await api.stop()
    paths = [f"/v1/matches/{old['id']}{part}" for part in ("", "/receipt", "/bundle")]
    paths += ["/v1/me/matches", "/v1/log/tile/entries/000"]
    async with archive_silent(service):
        monkeypatch.setattr(archive, "READ_TIMEOUT_S", 0.05)
        ada.api = bo.api = api = await service.start_node(archive_after_s=0)
        for path in paths:
            assert await bo.refusal("GET", path) == (503, "archive_unavailable"), path

        # More readers wait than the node has connections.
        monkeypatch.setattr(archive, "READ_TIMEOUT_S", 60)
        waiting = [asyncio.create_task(bo.get(path)) for path in paths]
        match = await play_out(await ada.challenge(bo, options=KEEPS | {"rated": True}), ada, bo)
        assert match["status"] == "settled"
        await bo.post(f"/v1/matches/{old['id']}/rematch", join())
        await bo.watched(old)
        await bo.ended(await bo.against_ai(game="trio"))
        await bo.queue(game="conquer")
        for path in "/v1/me", "/v1/log/checkpoint", f"/v1/matches/{match['id']}/receipt", "/readyz":
            await bo.get(path)
    await asyncio.gather(*waiting)
