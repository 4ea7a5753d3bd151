import asyncio

import asyncpg
import pytest

from flipledger.audit.bundles import verify
from flipledger.audit.faults import Fault
from flipledger.engine.battler.rules import Battler
from flipledger.service.matches import commands
from flipledger.service.matches import matches as match_service
from flipledger.service.settlement import settler
from tests.support.client import KEEPS, join, usual_command
from tests.support.service import AUDITOR

ALTERATIONS = {
    "an event": """UPDATE records SET body = replace(body, '"line":[0,1', '"line":[1,0')
                   WHERE match_id = $1 AND seq = 3""",
    "a time": """UPDATE records SET body = replace(body, '"at_ms":1', '"at_ms":2')
                 WHERE match_id = $1 AND seq = 2""",
    "spacing": "UPDATE records SET body = body || ' ' WHERE match_id = $1 AND seq = 2",
    "a hash": "UPDATE records SET hash = sha256(hash) WHERE match_id = $1 AND seq = 2",
    "no JSON": "UPDATE records SET body = 'junk' WHERE match_id = $1 AND seq = 1",
    "a gap": "DELETE FROM records WHERE match_id = $1 AND seq = 2",
    "a seed": "UPDATE matches SET seat_seeds[1] = sha256('') WHERE id = $1",
}


@pytest.fixture
def no_settler(monkeypatch):
    """Nodes started after this leave finished matches in `auditing`."""
    monkeypatch.setattr(settler.Settler, "run", lambda node: asyncio.sleep(0))


async def to_the_end(player, match):
    while match["status"] == "playing":
        match = await player.act(match)
    return match


async def test_two_settlers_racing_give_one_settlement(service, no_settler, monkeypatch):
    nodes = [(await service.start_node()).node for _ in range(2)]
    ada = await service.apis[0].sign_up()
    match = await to_the_end(ada, await ada.against_ai(options=KEEPS))
    both_audited, commit = asyncio.Barrier(2), settler.Settler._commit

    async def commit_together(*arguments):
        await both_audited.wait()
        return await commit(*arguments)

    monkeypatch.setattr(settler.Settler, "_commit", commit_together)
    settled = await asyncio.gather(*(node.settler.settle(match["id"]) for node in nodes))
    assert sorted(settled) == [False, True]
    count = service.db.fetchval
    assert await count("SELECT count(*) FROM receipts") == 1
    assert await count("SELECT count(*) FROM leaves WHERE body::json ->> 'type' = 'receipt'") == 1
    moves = await count("SELECT count(*) FROM ledger WHERE cause = 'match'")
    assert moves == len(match["result"]["transfers"])
    assert (await ada.stats())["opponents"]["ai"]["matches"] == 1


async def test_the_receipts_key_stops_a_second_settlement_by_itself(service, api, ada):
    match = await ada.play(await ada.against_ai())
    await service.db.execute("INSERT INTO unsettled VALUES ($1, 'auditing', NULL, 1)", match["id"])
    assert not await api.node.settler.settle(match["id"])
    assert (await ada.stats())["opponents"]["ai"]["matches"] == 1


async def test_nothing_moves_before_the_audit_and_a_join_does_not_wait_for_ever(
    service, no_settler, monkeypatch
):
    monkeypatch.setattr(match_service, "AUDIT_WAIT_S", 0.05)
    ada = await (await service.start_node()).sign_up()
    match = await ada.against_ai(options=KEEPS)
    before = await ada.copies()
    await to_the_end(ada, match)
    assert await ada.copies() == before
    refused = await ada.send("POST", "/v1/matches", join())
    assert (refused.refusal, refused.headers["Retry-After"]) == ((503, "match_auditing"), "1")


@pytest.mark.parametrize("cached", [True, False], ids=["found by the audit", "found on loading"])
@pytest.mark.parametrize("alteration", ALTERATIONS)
async def test_an_altered_record_quarantines_that_match_alone(
    service, api, ada, bo, alteration, cached
):
    match = await ada.line_up(await ada.against_ai(options=KEEPS))
    copies, ledger = await ada.copies(), (await service.snapshot())["ledger"]
    await service.tamper(ALTERATIONS[alteration], match["id"])
    path = f"/v1/matches/{match['id']}"
    if cached:
        await to_the_end(ada, match)
    else:
        api.node.cache.clear()
        assert (await ada.refusal("POST", f"{path}/commands", usual_command(match)))[0] == 409

    stopped = await ada.ended(match)
    assert (stopped["status"], stopped["prompts"], stopped["result"]) == ("quarantined", [], None)
    assert await ada.copies() == copies
    assert (await service.snapshot())["ledger"] == ledger
    assert "flipledger_audit_failures_total 1.0" in await api.get("/metrics")
    assert (await bo.play(await bo.against_ai(options=KEEPS)))["status"] == "settled"

    # The player may play on, though not with the copies that are still at stake.
    assert await ada.refusal("POST", "/v1/matches", join(options=KEEPS)) == (422, "cards_not_owned")
    assert (await ada.play(await ada.against_ai()))["status"] == "settled"

    auditor = api.bearing(AUDITOR)
    listed = await auditor.get("/v1/audit/matches?status=quarantined")
    assert [each["id"] for each in listed["matches"]] == [match["id"]]
    assert await ada.refusal("GET", f"{path}/bundle") == (409, "match_not_settled")
    with pytest.raises(Fault):
        verify(await auditor.get(f"{path}/bundle"), await api.keys())


async def test_a_staked_copy_that_changed_hands_stops_the_settlement(service, ada, bo):
    match = await ada.against_ai(options=KEEPS)
    staked = next(copy["id"] for copy in await ada.copies() if copy["reserved"])
    await service.db.execute("UPDATE copies SET owner = $2 WHERE id = $1", staked, bo.id)
    assert (await ada.play(match))["status"] == "quarantined"
    assert staked in await service.db.fetchval("SELECT reason FROM unsettled")
    assert (await ada.stats())["opponents"]["ai"]["matches"] == 0


async def test_a_match_that_breaks_the_engine_is_quarantined(service, ada, monkeypatch):
    match = await ada.against_ai()
    monkeypatch.setattr(Battler, "apply", lambda *_: 1 // 0)
    path = f"/v1/matches/{match['id']}/commands"
    assert await ada.refusal("POST", path, usual_command(match)) == (409, "match_stopped")
    assert (await ada.read(match))["status"] == "quarantined"
    assert await service.inputs(match["id"]) == ["start"]


async def test_a_settlement_that_is_stuck_holds_up_no_other(service, ada, bo):
    stuck = await ada.against_ai()
    async with service.db.acquire() as db, db.transaction():
        await db.execute("SELECT FROM careers WHERE player_id = $1 FOR UPDATE", ada.id)
        await to_the_end(ada, stuck)
        assert (await bo.play(await bo.against_ai()))["status"] == "settled"
        assert (await ada.read(stuck))["status"] == "auditing"
    assert (await ada.ended(stuck))["status"] == "settled"


async def test_a_settlement_that_fails_for_no_fault_of_the_match_is_tried_again(
    service, ada, monkeypatch
):
    failed = asyncio.Event()

    async def fail(*_):
        failed.set()
        raise asyncpg.DataCorruptedError

    with monkeypatch.context() as patch:
        patch.setattr("flipledger.service.settlement.receipts.add_leaves", fail)
        match = await to_the_end(ada, await ada.against_ai(options=KEEPS))
        await failed.wait()
    await service.advance(settler.LEASE_MS / 1000)
    assert (await ada.ended(match))["status"] == "settled"
    assert (await ada.stats())["opponents"]["ai"]["matches"] == 1


async def test_a_failed_append_is_not_shown_and_can_be_sent_again(api, ada, monkeypatch):
    async def fail(_):
        raise ConnectionResetError

    match = await ada.against_ai()
    with monkeypatch.context() as patch:
        patch.setattr(api.node.appender, "_write", fail)
        refusal = await ada.refusal(
            "POST", f"/v1/matches/{match['id']}/commands", usual_command(match)
        )
    assert refusal == (503, "database_unavailable")
    assert await ada.read(match) == match
    assert (await ada.act(match))["seq"] == 2


async def test_the_analysts_view_lists_single_events_of_ended_matches_only(service, ada, bo):
    await bo.against_ai()
    match = await ada.play(await ada.against_ai())
    rows = await service.db.fetch("SELECT * FROM events ORDER BY seq, index")
    columns = ("seq", "index", "at_ms", "type", "seat", "by")
    assert [[row[name] for name in columns] for row in rows] == [
        [event[name] for name in columns] for event in await ada.events(match)
    ]


async def test_matches_settle_together_and_one_at_fault_is_set_aside_alone(
    service, api, monkeypatch
):
    players = [await api.sign_up() for _ in range(4)]
    matches = [await player.against_ai(options=KEEPS) for player in players]
    await api.stop()
    monkeypatch.setattr(settler.Settler, "run", lambda node: asyncio.sleep(0))
    api = await service.start_node()
    for player, match in zip(players, matches, strict=True):
        await api.node.matches.submit(match["id"], player.id, commands.HandingOver())
    await service.db.execute("UPDATE copies SET reserved_by = NULL WHERE owner = $1", players[3].id)
    audited, commit = asyncio.Barrier(2), api.node.settler._commit

    async def commit_with_the_other(match):
        await audited.wait()  # A match that is audited first would not wait for company.
        return await commit(match)

    monkeypatch.setattr(api.node.settler, "_commit", commit_with_the_other)
    for pair, due in ((matches[:2], [True, True]), (matches[2:], [True, False])):
        assert await asyncio.gather(*(api.node.settler.settle(it["id"]) for it in pair)) == due
    commits = await service.db.fetch("SELECT xmin::text FROM receipts ORDER BY leaf")
    assert commits[0] == commits[1] != commits[2]
    assert await service.db.fetchval("SELECT match_status($1)", matches[3]["id"]) == "quarantined"
