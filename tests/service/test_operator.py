import asyncio
import json

import pytest
from aiohttp import web

from flipledger.audit.bundles import verify
from flipledger.audit.faults import Fault
from flipledger.engine.games import installed_games
from tests.support.battler import STARTER
from tests.support.client import KEEPS, join, play_out, usual_command
from tests.support.service import AUDITOR, OPERATOR
from tests.support.sockets import Closed
from tests.support.world import audit, cli, findings, keeps_match_that_moves_a_card, live_a_little

REPLACE = "UPDATE records SET body = replace(body, $2, $3) WHERE match_id = $1 AND seq = 2"


@pytest.fixture
def operator(api):
    return api.bearing(OPERATOR)


async def logged_actions(service):
    leaves = [
        json.loads(row[0]) for row in await service.db.fetch("SELECT body FROM leaves ORDER BY id")
    ]
    return [(leaf["action"], leaf["subject"]) for leaf in leaves if leaf["type"] == "operator"]


async def quarantined_at_its_end(service, player):
    match = await player.line_up(await player.against_ai(options=KEEPS))
    await service.tamper(REPLACE, match["id"], "switched", "swapped")
    while match["status"] == "playing":
        match = await player.act(match)
    assert (await player.ended(match))["status"] == "quarantined"
    return match["id"]


async def test_a_quarantined_match_settles_once_a_new_audit_passes(service, api, operator, ada):
    match_id = await quarantined_at_its_end(service, ada)
    seen = await api.bearing(AUDITOR).get(f"/v1/audit/matches/{match_id}")
    assert seen["fault"] == 'record 2, events[0].type: expected "switched", found "swapped"'
    assert len(seen["reserved"]) == 10
    again = f"/v1/operator/matches/{match_id}/audit"
    assert await operator.post(again) == seen
    later = await ada.against_ai()
    await service.tamper(REPLACE, match_id, "swapped", "switched")
    assert (await operator.post(again))["status"] == "settled"
    verify(await ada.get(f"/v1/matches/{match_id}/bundle"), await api.keys())
    assert (await ada.read(match_id))["result"]["ratings"]
    assert (await ada.standing())["resume"]["match_id"] == later["id"]
    assert await operator.refusal("POST", again) == (409, "not_quarantined")
    assert await logged_actions(service) == [("audit_again", match_id)] * 2


async def test_a_void_frees_the_stakes_moves_nothing_and_reveals_the_seeds(
    service, api, operator, ada, bo
):
    copies = await ada.copies()
    match = await ada.line_up(await ada.challenge(bo, options=KEEPS))
    path, socket = f"/v1/operator/matches/{match['id']}/void", await bo.socket()
    assert (await operator.get(f"/v1/audit/matches/{match['id']}"))["reserved"] == []
    await socket.ask("watch", match_id=match["id"])
    rival = await bo.read(match)
    for reason in ("", " ", "two\nlines", "x" * 201):
        assert await operator.refusal("POST", path, {"reason": reason}) == (422, "invalid_body")
    first, again = [await operator.post(path, {"reason": "a mistake"}) for _ in range(2)]
    assert first == again
    update = await socket.update(lambda it: it["status"] == "void")
    assert (update["match"]["prompts"], update["match"]["result"]) == ([], None)
    assert (update["events"][-1]["type"], update["events"][-1]["by"]) == ("voided", "operator")
    commands = f"/v1/matches/{match['id']}/commands"
    assert await bo.refusal("POST", commands, usual_command(rival)) == (409, "match_stopped")
    assert await ada.copies() == copies
    bundle = await ada.get(f"/v1/matches/{match['id']}/bundle")
    void = verify(bundle, await api.keys()).receipt
    assert (void.reason, all(bundle["secrets"]["seeds"])) == ("a mistake", True)
    assert (await play_out(await ada.challenge(bo, options=KEEPS), ada, bo))["status"] == "settled"


async def test_a_damaged_match_can_be_voided_and_a_settled_one_cannot(
    service, api, operator, ada, tmp_path
):
    damaged = await quarantined_at_its_end(service, ada)
    settled = await ada.play(await ada.against_ai())
    before, why = await service.records(settled["id"]), {"reason": "damaged"}
    refusal = await operator.refusal("POST", f"/v1/operator/matches/{settled['id']}/void", why)
    assert (refusal, await service.records(settled["id"])) == ((409, "match_ended"), before)
    await operator.post(f"/v1/operator/matches/{damaged}/void", why)
    assert (await ada.read(damaged))["status"] == "void"
    assert not any(copy["reserved"] for copy in await ada.copies())
    with pytest.raises(Fault, match="record 2"):
        verify(await ada.get(f"/v1/matches/{damaged}/bundle"), await api.keys())
    report = await audit(api, tmp_path / "state")
    assert (findings(report), "fails at record 2" in report["remarks"][0]["problem"]) == ([], True)


async def test_a_void_racing_moves_and_settlement_ends_a_match_once(service, api, ada, tmp_path):
    operator, statuses = (await service.start_node()).bearing(OPERATOR), set()
    for moves in range(12):
        match = await ada.against_ai()
        for _ in range(moves):
            match = await ada.act(match) if match["status"] == "playing" else match
        await asyncio.gather(
            ada.send("POST", f"/v1/matches/{match['id']}/hand_over"),
            operator.send("POST", f"/v1/operator/matches/{match['id']}/void", {"reason": "race"}),
        )
        statuses.add((await ada.ended(match))["status"])
        verify(await ada.get(f"/v1/matches/{match['id']}/bundle"), await api.keys())
        await ada.watched(match)
    assert "void" in statuses <= {"void", "settled"}
    assert findings(await audit(api, tmp_path / "state")) == []


async def test_a_grant_is_in_the_ledger_and_a_retry_grants_once(api, operator, ada):
    path, body = (
        "/v1/operator/grants",
        {"player_id": ada.id, "game": "battler", "cards": STARTER[:1] * 2},
    )
    for _ in range(2):
        granted = (await operator.send("POST", path, body, headers={"Idempotency-Key": "k"})).ok()
    assert len(await ada.copies()) == 22
    [step] = (await api.get(f"/v1/copies/{granted['copies'][0]}"))["history"]
    assert (step["cause"], step["from"], step["to"]) == ("operator", None, ada.id)
    assert await operator.refusal("POST", path, body | {"cards": ["x"]}) == (422, "unknown_card")


async def test_a_copys_history_leads_to_the_flip_that_captured_it(api, ada, bo):
    match = await keeps_match_that_moves_a_card(ada, bo)
    transfer, ids = match["result"]["transfers"][0], (ada.id, bo.id)
    copy = await api.get(f"/v1/copies/{transfer['copy']}")
    granted, captured = copy["history"]
    assert (copy["card"], copy["owner"]) == (transfer["card"], ids[transfer["to"]])
    assert (granted["to"], captured["from"], captured["match_id"]) == (
        ids[transfer["from"]],
    ) * 2 + (match["id"],)
    flipped, *_, judged = captured["events"]
    assert flipped["cards"][transfer["from"]] == copy["card"]
    assert (judged["flip"], judged["captured_by"]) == (transfer["flip"], transfer["to"])
    page = await api.get(f"/v1/copies/{transfer['copy']}?limit=1")
    rest = await api.get(f"/v1/copies/{transfer['copy']}?cursor={page['next_cursor']}")
    assert page["history"] + rest["history"] == copy["history"]


async def test_renaming_suspending_and_revoking_are_logged_without_names(
    service, api, operator, ada, bo
):
    async def board():
        return [entry["name"] for entry in (await api.get("/v1/leaderboards/trio"))["entries"]]

    path = f"/v1/operator/players/{ada.id}"
    await ada.ended(await ada.challenge(bo, game="trio", options={"rated": True}))
    await operator.post(f"{path}/rename", {"name": "Renamed"})
    assert await operator.refusal("POST", f"{path}/rename", {"name": ""}) == (422, "invalid_name")
    socket = await ada.socket()
    await ada.queue()
    await operator.post(f"{path}/suspend")
    assert await ada.refusal("GET", "/v1/me") == (403, "suspended")
    assert ((await bo.queue())["status"], await board()) == ("waiting", ["Bo"])
    with pytest.raises(Closed, match="4401"):
        await socket.push("update")
    await operator.post(f"{path}/reinstate")
    assert ((await ada.get("/v1/me"))["name"], sorted(await board())) == (
        "Renamed",
        ["Bo", "Renamed"],
    )
    await operator.post(f"{path}/revoke_tokens")
    assert await ada.refusal("GET", "/v1/me") == (401, "invalid_token")
    actions = ["rename", "suspend", "reinstate", "revoke_tokens", "give_way_back"]
    assert await logged_actions(service) == [(action, ada.id) for action in actions]
    assert "Renamed" not in str((await service.snapshot())["leaves"])


async def test_pausing_keeps_stops_new_deals_on_every_node_and_nothing_else(
    service, api, operator, ada, bo
):
    cy = await (await service.start_node()).sign_up()
    running, made = (
        await ada.against_ai(options=KEEPS),
        await bo.post("/v1/challenges", join(options=KEEPS)),
    )
    await operator.post("/v1/operator/pause_keeps")
    for route in (
        "/v1/matches",
        "/v1/queue",
        "/v1/challenges",
        f"/v1/challenges/{made['id']}/accept",
    ):
        assert await cy.refusal("POST", route, join(options=KEEPS)) == (409, "keeps_paused")
    assert (await ada.get("/v1/status"))["keeps_paused"] is True
    assert (
        (await ada.play(running))["status"]
        == (await cy.play(await cy.against_ai()))["status"]
        == "settled"
    )
    await operator.post("/v1/operator/resume_keeps")
    assert (await cy.against_ai(options=KEEPS))["status"] == "playing"
    assert (await ada.get("/v1/status"))["keeps_paused"] is False
    assert await logged_actions(service) == [("pause_keeps", None), ("resume_keeps", None)]


async def test_a_rebuild_equals_the_live_tables_and_mends_damaged_ones(service, api, operator):
    async def projections():
        tables = await service.snapshot()
        rows = await service.db.fetch("SELECT match_id, status FROM unsettled ORDER BY 1")
        return tables | {"leaves": None, "trail": None, "unsettled": [tuple(row) for row in rows]}

    times = {"starts_ms": service.now_ms, "ends_ms": service.now_ms + 100_000}
    await operator.post("/v1/operator/seasons", {"game": "trio", "name": "Spring"} | times)
    ada, _ = await live_a_little(service, api)
    await api.get("/v1/log/checkpoint")
    live = await projections()
    assert set((await operator.post("/v1/operator/rebuild"))["corrected"].values()) == {0}
    assert await projections() == live

    await api.get("/v1/log/checkpoint")
    await service.db.execute(
        """DELETE FROM seats;
           DELETE FROM unsettled;
           DELETE FROM copies WHERE step > 1 OR reserved_by IS NOT NULL;
           UPDATE copies SET owner = NULL;
           INSERT INTO copies VALUES ('x', 'battler', 'x', 'x', 1, 0);
           UPDATE rating_counts SET total = 0;
           UPDATE season_scores SET rating = 1;
           INSERT INTO board_counts VALUES ('trio', 5000, 1);
           UPDATE tiles SET hashes = sha256('') || substring(hashes FROM 33);
           UPDATE careers SET rating = 1, wins = 9, tallies = '{}', calls_made = 0,
                              open_match = NULL, last_match = NULL, house_keeps = 0"""
    )
    assert min((await operator.post("/v1/operator/rebuild"))["corrected"].values()) > 0
    assert await projections() == live
    verify(
        await ada.get(f"/v1/matches/{(await ada.play(await ada.against_ai()))['id']}/bundle"),
        await api.keys(),
    )


async def test_recovery_after_a_restore_retires_every_seed_and_starts_a_new_origin(
    service, tmp_path
):
    api, state = await service.start_node(), tmp_path / "state"
    ada, bo = await api.sign_up(), await api.sign_up()
    await ada.play(await ada.against_ai())
    in_play = await bo.against_ai(options=KEEPS)
    restored = await service.clone()

    # What the restore will lose: matches whose bundles show seeds that the backup thinks secret.
    api = await service.start_node()
    assert await api.bearing(OPERATOR).refusal("POST", "/v1/operator/recover") == (
        409,
        "not_in_maintenance",
    )
    known = (await ada.on(api).standing())["ticket"]
    await ada.on(api).play(await ada.on(api).against_ai())
    before = await audit(api, state)

    api = await restored.start_node(maintenance="on")
    assert await ada.on(api).refusal("POST", "/v1/matches", join()) == (503, "maintenance")
    done = await api.bearing(OPERATOR).post("/v1/operator/recover")
    tickets_each = sum(1 + bool(game.current.shop.offers) for game in installed_games().values())
    assert (done["matches_voided"], done["tickets_retired"]) == (1, 2 * tickets_each)
    await api.stop()

    api = await restored.start_node()
    ada, ticket = ada.on(api), (await ada.on(api).standing())["ticket"]
    assert (ticket["counter"], ticket["commitment"] != known["commitment"]) == (
        known["counter"] + 1,
        True,
    )
    assert (await api.read(in_play))["status"] == "void"
    await ada.play(await ada.against_ai())
    assert (await api.get("/v1/log/checkpoint")).startswith(f"{done['origin']}\n")
    [fork] = findings(await audit(api, state))
    assert fork.startswith(f"leaf {before['leaves'] - 2}: ")
    assert "--fresh" in fork
    afresh = await audit(api, state, "--fresh")
    assert (findings(afresh), "a restore lost data" in afresh["remarks"][0]["problem"]) == (
        [],
        True,
    )


async def test_each_command_reaches_its_route(service, api, ada):
    match_id = await quarantined_at_its_end(service, ada)

    async def operate(*arguments):
        done = await cli("operator", *arguments, operator_token=OPERATOR, server=api.url)
        return done.returncode, done.stdout + done.stderr

    key = (await operate("new-key", service.key_file))[1].strip()
    for arguments, code, says in (
        (["quarantined"], 0, match_id),
        (["inspect", match_id], 0, "record 2"),
        (["audit-again", match_id], 0, "quarantined"),
        (["void", match_id, "--reason", "damaged"], 0, '"void"'),
        (["grant", ada.id, "battler", *STARTER[:2]], 0, "g_"),
        (["credit", ada.id, "trio", 5, "coins"], 0, '"coins": 5'),
        (["rename", ada.id, "Eve"], 0, "done"),
        *(([action, ada.id], 0, "done") for action in ("suspend", "reinstate")),
        (["revoke-tokens", ada.id], 0, f"{api.url}/sign-in#code="),
        *(([action], 0, "done") for action in ("pause-keeps", "resume-keeps")),
        (["rebuild"], 0, "corrected"),
        (["rotate-key", key], 0, f'"key": "{key}"'),
        (["recover"], 1, "--maintenance on"),
        (["suspend", "p_nobody"], 1, "404"),
    ):
        got = await operate(*arguments)
        assert (got[0], says in got[1]) == (code, True), (arguments, got)
    assert len(await logged_actions(service)) == 9


async def test_a_command_says_so_if_the_server_is_not_flipledger(meddler):
    meddler.instead = lambda _: web.Response(text="<h1>Log in</h1>", content_type="text/html")
    done = await cli("operator", "quarantined", operator_token=OPERATOR, server=meddler.url)
    assert done.returncode == 1
    assert done.stderr == f"{meddler.url} does not answer as flipledger does\n"
