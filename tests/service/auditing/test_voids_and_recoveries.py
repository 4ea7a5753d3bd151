"""The two ways in which an operator may discard a seed, and their abuse."""

import pytest

from flipledger.audit.leaves import OperatorLeaf, RecoveryLeaf, RetiredTicketLeaf
from flipledger.audit.tickets import ticket_for
from flipledger.audit.whole.report import MAX_LISTED
from flipledger.service.settlement import settler
from tests.support.cheating import slip_in
from tests.support.service import OPERATOR
from tests.support.world import audit, cli, findings, remarks


async def void(api, match):
    await api.bearing(OPERATOR).post(f"/v1/operator/matches/{match['id']}/void", {"reason": "odd"})


async def recover(service, api):
    origin = (await api.get("/v1/log/checkpoint")).partition("\n")[0]
    await slip_in(service, RecoveryLeaf(service.now_ms, origin))


async def retire(service, player):
    counter, seed = await service.db.fetchrow(
        "SELECT counter, seed FROM tickets WHERE game = 'battler' AND player_id = $1", player.id
    )
    await service.db.execute(
        "UPDATE tickets SET counter = $1, seed = $2 WHERE seed = $3", counter + 1, seed[::-1], seed
    )
    tickets = ticket_for(counter, seed), ticket_for(counter + 1, seed[::-1])
    await slip_in(
        service, RetiredTicketLeaf(service.now_ms, "battler", player.id, "matches", *tickets)
    )


async def test_a_void_after_the_result_stands_out_and_no_flood_buries_it(
    service, api, ada, state, monkeypatch
):
    async def never(*_):
        return False

    await void(api, early := await ada.against_ai())
    monkeypatch.setattr(settler.Settler, "_commit", never)
    late = await ada.against_ai()
    while late["status"] == "playing":
        late = await ada.act(late)
    await void(api, late)
    flood = [OperatorLeaf(service.now_ms, "resume_keeps", None)] * (MAX_LISTED + 1)
    await slip_in(service, *flood)

    report = await audit(api, state)
    [plain], [known] = remarks(report, "void"), remarks(report, "void_after_result")
    winner = {(0,): ada.id, (1,): "the house", (): "nobody"}[tuple(late["result"]["winners"])]
    assert (findings(report), early["id"] in plain) == ([], True)
    assert f"{late['id']}: voided (odd) AFTER its result was known: won by {winner}" in known
    done = await cli("audit", "--server", api.url, "--state", state, "--any-signer")
    assert known in done.stdout
    assert (state / "report.txt").read_text().count("resume_keeps") == len(flood)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE matches SET seat_seeds = ARRAY[NULL, NULL]::bytea[]",
        "UPDATE matches SET seat_seeds = ARRAY[sha256('other'), NULL]",
        "DELETE FROM matches",
    ],
)
async def test_a_void_whose_seeds_are_withheld(service, api, ada, caught, statement):
    await void(api, match := await ada.against_ai())
    await service.tamper(statement)
    await caught(match["id"], "its seeds are withheld")


async def test_a_void_that_shows_its_seeds_is_no_fault_however_damaged(service, api, ada, state):
    await void(api, await ada.against_ai())
    await service.tamper("""UPDATE records SET body = '{"seq": 1.5}' WHERE seq = 1""")
    report = await audit(api, state)
    assert (findings(report), report["remark_topics"]) == ([], {"void_damaged": 1})


async def test_a_ticket_retired_after_anybody_has_played_on(service, api, ada, bo, caught):
    await recover(service, api)
    await bo.post("/v1/games/trio/draws", {"offer": "daily"})
    await retire(service, ada)
    report = await caught(ada.id, "no recovery since the last play", token=None)
    assert bo.id in remarks(report, "unretired_ticket")[0]


async def test_a_ticket_is_retired_once_for_each_recovery(service, api, ada, state, caught):
    for _ in range(2):
        await recover(service, api)
    for _ in range(2):
        await retire(service, ada)
    assert findings(await audit(api, state)) == []
    await retire(service, ada)
    await caught(ada.id, "retired twice for one recovery")
