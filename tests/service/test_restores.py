"""A database that lacks what it once acknowledged is noticed, and one that lacks nothing is not."""

import asyncio
import shutil
import subprocess
import threading
from unittest.mock import AsyncMock, patch

import pytest

from flipledger.events.commits import Commit
from flipledger.service.continuity.marker import COMMITS_KEPT, Marker, MarkerFolder
from flipledger.service.settings import CannotStart
from tests.support.client import KEEPS, eventually, join, usual_command
from tests.support.processes import node_process, run
from tests.support.service import OPERATOR, Service
from tests.support.sockets import Closed
from tests.support.wire import wire_to

HELD = 503, "maintenance"


async def backup_of(service):
    """A copy of the database, which this service's host will find when it is put back."""
    backup = await service.clone()
    backup.state_dir = service.state_dir
    return backup


async def readiness(api, status):
    async def is_reached():
        answer = await api.send("GET", "/readyz")
        return answer.status == status and (status == 200 or answer.refusal == HELD)

    await eventually(is_reached)


async def a_move(player, match):
    await player.act(await player.read(match))


async def a_deal(player, match):
    await player.against_ai(game="conquer")


async def a_pack(player, match):
    await player.post("/v1/games/trio/draws", {"offer": "daily"})


@pytest.mark.parametrize("lose", [a_move, a_deal, a_pack])
async def test_a_node_on_an_old_copy_holds_itself_until_recover_has_run(service, ada, lose):
    match = await ada.against_ai(options=KEEPS)
    backup = await backup_of(service)
    api = await service.start_node()
    await lose(ada.on(api), match)
    await api.stop()

    signed = await backup.db.fetchval("SELECT count(*) FROM checkpoints")
    for _ in "as restored", "as restarted":
        api = await backup.start_node()
        refused = await ada.on(api).send("POST", "/v1/matches", join(game="conquer"))
        assert (refused.refusal, "operator recover" in refused.json["detail"]) == (HELD, True)
        assert await api.refusal("GET", "/readyz") == HELD
        assert "flipledger_recovery_needed 1.0" in await api.get("/metrics")
    assert await backup.db.fetchval("SELECT count(*) FROM checkpoints") == signed

    await api.bearing(OPERATOR).post("/v1/operator/recover")
    for node in backup.apis:
        await readiness(node, 200)
    assert (await api.read(match))["status"] == "void"
    assert (await ada.on(api).play(await ada.on(api).against_ai()))["status"] == "settled"
    await api.stop()
    await readiness(await backup.start_node(), 200)


async def test_a_host_that_saw_nothing_is_held_too_and_one_that_comes_late_is_not(
    service, ada, tmp_path
):
    backup = await backup_of(service)
    await ada.on(api := await service.start_node()).against_ai()
    await api.stop()
    shutil.copytree(service.state_dir, tmp_path / "late")
    await backup.start_node()
    new_host = await backup.start_node(state_dir=tmp_path / "new")
    assert await new_host.refusal("GET", "/readyz") == HELD
    await new_host.bearing(OPERATOR).post("/v1/operator/recover")
    await (await backup.start_node(state_dir=tmp_path / "late")).get("/readyz")


async def test_a_second_restore_that_loses_the_recovery_is_seen(service, ada):
    first, second = await backup_of(service), await backup_of(service)
    api = await first.start_node(maintenance="on")
    await api.bearing(OPERATOR).post("/v1/operator/recover")
    await api.stop()
    assert await (await second.start_node()).refusal("GET", "/readyz") == HELD


async def test_a_recovery_is_remembered_although_a_marker_was_being_saved_as_it_ended(service, ada):
    first, second = await backup_of(service), await backup_of(service)
    api = await first.start_node(maintenance="on")
    maintenance, heartbeat = api.node.maintenance, api.node.heartbeat
    markers, may_finish = maintenance._markers, threading.Event()
    add = markers.add

    def add_slowly(name, marker):
        may_finish.wait()
        add(name, marker)

    await maintenance.save_marker()
    with patch.object(markers, "add", add_slowly):
        try:
            with patch.object(maintenance, "check", AsyncMock()):
                api.node.pool.on_connect = maintenance.check
                await api.bearing(OPERATOR).post("/v1/operator/recover")
                save = asyncio.create_task(maintenance.save_marker())
                await asyncio.sleep(0)
            await heartbeat.beat()
        finally:
            may_finish.set()
        await save
    await api.stop()
    assert await (await second.start_node()).refusal("GET", "/readyz") == HELD


async def test_a_move_that_lost_only_heartbeats_needs_no_step(service, api, ada):
    await ada.play(await ada.against_ai())
    await api.get("/v1/log/checkpoint")
    backup = await backup_of(service)
    await service.advance(60)
    await (await service.start_node()).stop()
    assert (await ada.on(await backup.start_node()).against_ai())["status"] == "playing"


@pytest.mark.parametrize("is_lossy", [True, False])
async def test_a_running_node_notices_a_failover_that_lost_a_move(service, api, ada, is_lossy):
    match = await ada.against_ai()
    await api.get("/v1/log/checkpoint")
    standby = await service.clone()
    async with wire_to(service.url) as wire:
        service.url = wire.url
        api = await service.start_node()
        ada, socket = ada.on(api), await ada.on(api).socket()
        if is_lossy:
            match = await ada.act(match)
        wire.fail_over(standby.url)
        command = "POST", f"/v1/matches/{match['id']}/commands", usual_command(match)

        async def is_answered():
            answer = await ada.send(*command)
            return answer if "database_unavailable" not in answer.text else None

        answer = await eventually(is_answered)
        if is_lossy:
            assert (answer.refusal, await standby.inputs(match["id"])) == (HELD, ["start"])
            with pytest.raises(Closed, match="1012"):
                await socket.push("update")
        else:
            assert answer.ok()["seq"] == 2
        await api.stop()


async def test_an_empty_database_is_refused_a_key_that_has_signed(service, api, databases):
    await api.stop()
    service.url = await databases.create()
    with pytest.raises(CannotStart, match="the database is empty, but the signing key has"):
        await service.start_node()
    service.key_file = service.key_file.with_name("new.key")
    await (await service.start_node()).get("/readyz")


async def test_a_node_that_is_pointed_at_another_service_leaves_it_alone(service, api, databases):
    await api.stop()
    async with Service(
        databases, await databases.create(), service.key_file.with_name("k")
    ) as other:
        theirs, service.url = await other.start_node(), other.url
        with pytest.raises(CannotStart, match="holds another"):
            await service.start_node()
        await theirs.node.heartbeat.beat()
        assert await theirs.get("/readyz") == {"status": "ok"}


@pytest.mark.parametrize("harm", ["missing", "garbled", "unwritable"])
async def test_a_marker_that_cannot_be_used_blocks_no_start(service, api, ada, harm):
    await api.stop()
    [marker] = service.state_dir.glob("markers/*.json")
    marker.write_bytes(b"\0\xff")
    if harm != "garbled":
        shutil.rmtree(service.state_dir)
    if harm == "unwritable":
        service.state_dir.write_text("a file, where the folder should be")
    assert (await ada.on(await service.start_node()).against_ai())["status"] == "playing"


@pytest.mark.slow
async def test_yesterdays_data_folder_is_noticed_after_a_kill(open_folder):
    data, copy = open_folder / "data", open_folder / "copy"
    async with node_process(data_dir=data) as api:
        ada = await api.sign_up()
        api.process.terminate()
        await api.process.wait()
    subprocess.run(["cp", "-a", data, copy], check=True)
    async with node_process(data_dir=data) as api:
        await ada.on(api).play(await ada.on(api).against_ai())
    async with node_process(data_dir=copy, operator_token=OPERATOR) as api:
        assert await ada.on(api).refusal("POST", "/v1/matches", join()) == HELD
        done = run("operator", "recover", server=api.url, operator_token=OPERATOR)
        assert done.returncode == 0, done.stderr
        assert (await ada.on(api).against_ai())["status"] == "playing"


async def test_a_dump_restored_under_a_node_in_maintenance_on_a_new_host_needs_no_step(
    service, ada, databases, tmp_path
):
    dump = await service.clone()
    async with wire_to(await databases.create()) as wire:
        service.url, service.state_dir = wire.url, tmp_path / "new host"
        api = await service.start_node(maintenance="on")
        wire.fail_over(dump.url)
        await asyncio.gather(api.node.heartbeat.beat(), return_exceptions=True)
        await api.node.heartbeat.beat()
        await api.stop()
    dump.state_dir = service.state_dir
    assert (await ada.on(await dump.start_node()).against_ai())["status"] == "playing"


async def test_a_user_with_no_home_folder_can_start(service, monkeypatch):
    def homeless(name):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.setattr("platformdirs.user_state_path", homeless)
    api = await service.start_node(state_dir=None)
    assert (await (await api.sign_up()).against_ai())["status"] == "playing"


async def test_a_node_stops_serving_once_a_later_release_has_migrated(service, api, ada):
    await service.db.execute("INSERT INTO migrations (number) VALUES (999)")
    await readiness(api, 503)
    assert "must be upgraded" in (await ada.send("POST", "/v1/matches", join())).json["detail"]
    assert await api.bearing(OPERATOR).refusal("POST", "/v1/operator/recover") == HELD


async def test_a_request_whose_body_is_late_is_held_if_maintenance_has_begun(service, api, ada):
    async def body():
        yield b'{"game": '
        await eventually(lambda: asyncio.sleep(0, api.node.capacity.held))
        await service.db.execute("UPDATE log SET needs_recovery = true")
        await readiness(api, 503)
        await api.node.heartbeat.beat()
        yield b'"trio"}'

    headers = {"Authorization": f"Bearer {ada.token}"}
    async with api.http.post(f"{api.url}/v1/matches", data=body(), headers=headers) as answer:
        assert (answer.status, (await answer.json())["code"]) == HELD


async def test_nodes_that_save_the_marker_at_once_lose_none_of_each_others_commits(tmp_path):
    folder = MarkerFolder(tmp_path)
    commits = [Commit("leaf", "", number, b"") for number in range(COMMITS_KEPT)]
    saves = [asyncio.to_thread(folder.add, "key", Marker("log", 0, [it])) for it in commits]
    await asyncio.gather(*saves)
    assert sorted(folder.read("key").commits) == commits
