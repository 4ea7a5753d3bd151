"""Finished history moves into the archive, and nobody who reads it can tell."""

import asyncio

import asyncpg
import pytest

from flipledger.audit import verify
from flipledger.engine.shop import DAY_MS
from flipledger.events import archive, store
from flipledger.events.canonical import MAX_INTEGER
from flipledger.service.lobby import drop_old_challenges
from flipledger.service.settings import MAX_SECONDS
from tests.support.archive import archive_all, fill_a_tile
from tests.support.client import KEEPS, eventually, join, play_out
from tests.support.competitions import Cup
from tests.support.metrics import scrape
from tests.support.service import OPERATOR
from tests.support.signing import SigningPlayer

RATED = {"rated": True}
TABLES = "matches", "seats", "events", "competitions", "standings"
LOCAL = "SELECT (SELECT count(*) FROM records), (SELECT count(note) FROM receipts)"
MOVE = """WITH noted AS (UPDATE receipts SET note = NULL) DELETE FROM records"""


@pytest.fixture
async def api(service):
    return await service.start_node(archive_after_s=MAX_SECONDS)


async def test_every_answer_about_the_past_stays_the_same(service, api, ada, bo):
    operator, cy = api.bearing(OPERATOR), await SigningPlayer.of(await api.sign_up("Cy"))
    cup = await Cup.announce(service, api, [ada, bo])
    await cup.start()
    await cup.play_out()
    signed = await play_out(await cy.challenge(bo, options=RATED), cy, bo)
    damaged = await ada.line_up(await ada.against_ai())
    for harm in (
        """UPDATE records SET body = '{"\\ NULL,é', hash = '' WHERE match_id = $1 AND seq = 3""",
        "DELETE FROM records WHERE match_id = $1 AND seq = 2",
    ):
        await service.tamper(harm, damaged["id"])
    await operator.post(f"/v1/operator/matches/{damaged['id']}/void", {"reason": "damaged"})
    realm = await ada.against_ai(game="singularity", options={"place": "1/1"})
    await ada.ended(await ada.hand_over(realm))
    await fill_a_tile(api)

    async def answers():
        api.node.cache.clear()
        paths = ["/v1/audit/matches", "/v1/log/tile/entries/000", "/v1/log/tile/entries/000.p/9"]
        paths += [f"/v1/audit/tables/{table}?limit=1000" for table in TABLES]
        paths += ["/v1/operator/flows", cup.path]
        for (match_id,) in await service.db.fetch("SELECT id FROM matches ORDER BY id"):
            parts = "", "/events", "/receipt", "/bundle"
            paths += [f"/v1/matches/{match_id}{part}" for part in parts]
            paths += [f"/v1/audit/matches/{match_id}"]
        asked = [(operator, path) for path in paths]
        asked += [(ada, "/v1/me/matches"), (ada, "/v1/me/chronicle/singularity")]
        found = {path: await caller.send("GET", path) for caller, path in asked}
        assert {path: it.text for path, it in found.items() if it.status != 200} == {}
        return {path: it.text for path, it in found.items()}

    before = await answers()
    await archive_all(api)
    assert tuple(await service.db.fetchrow(LOCAL)) == (0, 0)
    assert not await service.db.fetchval("SELECT count(*) FROM leaves WHERE body ~ 'receipt|key'")
    assert await answers() == before
    bundle = await cy.get(f"/v1/matches/{signed['id']}/bundle")
    assert verify(bundle, await cy.keys()).receipt.signed == (True, False)

    seats = await service.db.fetch("DELETE FROM seats RETURNING *")
    await service.db.execute("DELETE FROM tiles WHERE number = 0 AND level = 0")
    wrong = (await operator.post("/v1/operator/rebuild"))["corrected"]
    assert {table: it for table, it in wrong.items() if it} == {"seats": len(seats), "tiles": 1}
    assert set(await service.db.fetch("TABLE seats")) == set(seats)


async def test_a_node_archives_by_itself_after_the_delay_and_reports_its_backlog(service):
    api = await service.start_node(archive_after_s=60)
    ada = await api.sign_up()
    await ada.ended(await ada.against_ai(game="trio"))
    playing = await ada.against_ai()
    await api.get("/v1/log/checkpoint")
    await service.advance(59)
    await archive.archive_due(api.node.pool, api.node.clock() - 60_000)
    status = await api.get("/v1/status")
    assert status["unarchived_leaves"] == {"count": status["log_size"], "oldest_age_ms": 59_000}
    figures = await scrape(api)
    assert figures("unarchived_leaves") == status["log_size"]
    assert figures("oldest_unarchived_age_seconds") == 59

    await service.advance(1)
    await eventually(lambda: service.db.fetchval("SELECT bool_and(note IS NULL) FROM receipts"))
    left = await service.db.fetch("SELECT DISTINCT match_id FROM records")
    assert [row[0] for row in left] == [playing["id"]]


async def test_the_database_lets_history_go_only_for_an_exact_copy(service, api, ada):
    await ada.ended(await ada.hand_over(await ada.against_ai()))
    await fill_a_tile(api)
    await api.stop()

    async def refused(*statements):
        async with service.db.acquire() as db:
            with pytest.raises(asyncpg.RestrictViolationError, match="append-only"):
                await db.execute("; ".join(statements))

    def copy(note="texts[1]", seqs="seqs", bodies="texts[2:]", hashes="hashes"):
        return f"""INSERT INTO match_archive SELECT match_id, {note} || ({bodies}), {seqs}, {hashes}
                   FROM matches_to_archive(0, 256)"""

    def copy_tile(body):
        return f"""INSERT INTO leaf_archive SELECT 0, array_agg({body} ORDER BY index)
                   FROM positions JOIN leaves ON id = leaf WHERE index < 256;
                   UPDATE archive_progress SET size = 257"""

    first_leaves = "DELETE FROM leaves WHERE id IN (SELECT leaf FROM positions WHERE index < 256)"
    for statements in (
        [MOVE],
        [copy(note="texts[1] || ' '"), MOVE],
        [copy(seqs="ARRAY(SELECT generate_series(2, cardinality(texts)))"), MOVE],
        [copy(bodies="ARRAY['{}'] || texts[3:]"), MOVE],
        [copy(hashes="ARRAY[substr(hashes[1], 33) || substr(hashes[1], 1, 32)]"), MOVE],
        [
            copy(bodies="texts[2:] || texts[2]", hashes="ARRAY[hashes[1] || sha256('')]"),
            MOVE,
        ],
        [copy(), f"{MOVE} WHERE seq > 1"],
        [copy(), "DELETE FROM records"],
        [copy(), "UPDATE receipts SET note = NULL"],
        [copy(), MOVE.replace("NULL", "NULL, leaf = 1")],
        [copy(), MOVE, "UPDATE receipts SET note = 'back'"],
        ["CREATE TEMPORARY TABLE match_archive AS SELECT * FROM matches_to_archive(0, 256)", MOVE],
        ["INSERT INTO receipts VALUES ('m_other', 'settled', NULL, 1)"],
        [first_leaves],
        [copy_tile("CASE index WHEN 3 THEN '{}' ELSE body END"), first_leaves],
        [copy_tile("body"), "DELETE FROM leaves"],
        [copy_tile("body"), "UPDATE archive_progress SET size = 0"],
        *([f"TRUNCATE {table}"] for table in ("records", "leaves", "receipts", "leaf_archive")),
        *([f"UPDATE {table} SET body = ''"] for table in ("records", "leaves")),
        ["UPDATE receipts SET note = ''"],
        ["DELETE FROM receipts"],
        [copy_tile("body"), "DELETE FROM leaf_archive"],
        [copy_tile("body"), "UPDATE leaf_archive SET bodies = '{}'"],
    ):
        await refused(*statements)
    await service.db.execute("; ".join([copy(), MOVE, copy_tile("body"), first_leaves]))


async def test_archiving_that_stopped_after_the_copy_is_finished_later(service, api, ada):
    match = await ada.ended(await ada.against_ai(game="trio"))
    path = f"/v1/matches/{match['id']}/bundle"
    bundle = await ada.get(path)
    await fill_a_tile(api)
    await service.db.execute("SELECT copy_to_archive($1, 1000)", MAX_INTEGER)
    assert await ada.get(path) == bundle
    await archive_all(api)
    assert (await ada.get(path), tuple(await service.db.fetchrow(LOCAL))) == (bundle, (0, 0))


async def test_records_stay_until_an_append_that_is_under_way_has_ended(service, api, ada):
    await ada.ended(await ada.against_ai(game="trio"))
    await api.get("/v1/log/checkpoint")
    async with service.db.acquire() as db, db.transaction():
        await db.execute("LOCK TABLE records IN ROW EXCLUSIVE MODE")
        moving = asyncio.create_task(archive.archive_due(api.node.pool, MAX_INTEGER))
        await eventually(lambda: service.db.fetchval("SELECT count(*) FROM match_archive"))
        assert not (await asyncio.wait([moving], timeout=0.2))[0]
        assert await service.db.fetchval("SELECT count(*) FROM records")
    await asyncio.gather(moving, return_exceptions=True)
    await archive_all(api)
    assert tuple(await service.db.fetchrow(LOCAL)) == (0, 0)


async def test_a_tournament_takes_a_result_that_is_already_archived(service, api, ada, bo):
    cup = await Cup.announce(service, api, [ada, bo], format="swiss", rounds=1)
    [pairing] = await cup.start()
    async with service.db.acquire() as db, db.transaction():
        await db.execute("SELECT FROM tournaments FOR UPDATE")
        await api.ended(match_id := await cup.accept(pairing))
        await archive_all(api)
    assert (await cup.finished())["rounds"][0]["pairings"][0]["match_ids"] == [match_id]


async def test_a_spent_ticket_is_answered_after_its_challenge_is_dropped(service, api, ada, bo):
    operator, offer = api.bearing(OPERATOR), join(game="trio", ticket=1, entropy="ab")
    made = await ada.post("/v1/challenges", offer)
    dealt = await bo.post(f"/v1/challenges/{made['id']}/accept", join(game="trio"))
    await ada.ended(dealt["match_id"])
    kept = {"game": "trio", "players": [ada.id, bo.id], "reference": "final"}
    referenced = await operator.post("/v1/operator/challenges", kept)
    for player in ada, bo:
        final = await player.post(f"/v1/challenges/{referenced['id']}/accept", join(game="trio"))
    await ada.ended(final["match_id"])
    in_play = await ada.challenge(bo)
    await archive_all(api)

    await drop_old_challenges(api.node.pool, lambda: made["expires_ms"] + DAY_MS)
    assert (await ada.post("/v1/challenges", offer))["match_id"] == dealt["match_id"]
    other = await ada.refusal("POST", "/v1/challenges", offer | {"entropy": "cd"})
    assert other == (409, "ticket_spent")

    await drop_old_challenges(api.node.pool, lambda: made["expires_ms"] + DAY_MS + 1)
    left = await service.db.fetch("SELECT match_id FROM challenges")
    assert {row[0] for row in left} == {final["match_id"], in_play}
    again = await ada.send("POST", "/v1/challenges", offer)
    assert (again.refusal, again.json["match_id"]) == ((409, "ticket_spent"), dealt["match_id"])
    assert (await operator.post("/v1/operator/challenges", kept))["id"] == referenced["id"]
    assert not any((await operator.post("/v1/operator/rebuild"))["corrected"].values())


@pytest.mark.parametrize("is_lost", [False, True])
async def test_a_starting_node_finds_its_last_commits_in_the_archive(service, api, ada, is_lost):
    match = await ada.against_ai()
    other_host = await service.clone()
    first = await service.start_node(archive_after_s=MAX_SECONDS)
    await ada.on(first).act(await ada.on(first).read(match))
    await first.stop()
    if not is_lost:
        other_host = await service.clone()
    # A node with no marker plays on, perhaps from a backup that lacks that move.
    second = await other_host.start_node()
    await ada.on(second).ended(await ada.on(second).hand_over(match))
    await archive_all(second)
    await second.stop()
    back = await other_host.start_node(state_dir=service.state_dir)
    assert back.node.maintenance.needs_recovery == is_lost


async def test_records_that_only_look_signed_come_back_exactly(service, api, ada):
    ada = await SigningPlayer.of(ada)
    match = await ada.act(await ada.against_ai(options=KEEPS))
    await api.bearing(OPERATOR).post(f"/v1/operator/matches/{match['id']}/void", {"reason": "x"})
    tails = ["", "A" * 128, "a" * 127, "a" * 129 + '"signature":"' + "b" * 128, "é" * 128]
    for seq, tail in enumerate(tails, 4):
        insert = "INSERT INTO records VALUES ($1, $2, $3, $4)"
        await service.tamper(insert, match["id"], seq, f'é"signature":"{tail}', bytes(seq))
    before = await store.read_log(api.node.pool, match["id"])
    await archive_all(api)
    assert await service.db.fetchval("SELECT count(*) FROM records") == 0
    assert await store.read_log(api.node.pool, match["id"]) == before
