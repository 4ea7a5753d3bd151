"""The transparency log as it is served, and key rotation."""

import asyncio
import json
import shutil

from flipledger.audit.bundles import verify
from flipledger.audit.leaves import OperatorLeaf
from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.merkle import Frontier, leaf_hash
from flipledger.audit.tlog.notes import Verifier
from flipledger.audit.tlog.tiles import ENTRIES, Tile, unpack_entries
from flipledger.service.key_file import add_key
from flipledger.service.log import WAITING_LEAVES, add_leaf, add_leaves
from tests.support.client import eventually
from tests.support.service import OPERATOR
from tests.support.world import audit, findings

ROTATE = "/v1/operator/rotate_key"


async def served_leaves(api):
    checkpoint, leaves = Checkpoint.read(await api.get("/v1/log/checkpoint")), []
    while len(leaves) < checkpoint.size:
        tile = Tile.at(ENTRIES, len(leaves) // 256, checkpoint.size)
        async with api.http.get(f"{api.url}/v1/log/tile/{tile.path}") as response:
            assert response.content_type == "application/octet-stream"
            leaves += unpack_entries(await response.read())
    assert Frontier().extend([leaf_hash(leaf) for leaf in leaves]).root == checkpoint.root
    return [json.loads(leaf) for leaf in leaves]


async def test_many_nodes_make_one_log_with_each_players_leaves_in_order(service):
    nodes = [await service.start_node() for _ in range(3)]
    players = [await node.sign_up() for node in nodes * 4]

    async def battle(player):
        for number in range(10):
            here = player.on(nodes[number % 3])
            await here.ended(await here.against_ai(game="trio"))
            await here.get("/v1/log/checkpoint")

    await asyncio.gather(*map(battle, players))
    leaves = await served_leaves(nodes[0])
    assert len(leaves) == await service.db.fetchval("SELECT count(*) FROM leaves") > 256
    for player in players:
        own = [it for it in leaves if it["type"] in ("opening", "receipt") and player.id in str(it)]
        assert [leaf["type"] for leaf in own] == ["opening", "receipt"] * 10
        assert [leaf["seats"][0]["spent"]["counter"] for leaf in own[::2]] == list(range(1, 11))
    hashes = [
        leaf_hash(row[0].encode())
        for row in await service.db.fetch(
            "SELECT body FROM positions JOIN leaves ON id = leaf ORDER BY index"
        )
    ]
    for size, note in await service.db.fetch("SELECT size, note FROM checkpoints"):
        assert Checkpoint.read(note)[1:] == (size, Frontier().extend(hashes[:size]).root)


async def test_a_settled_match_comes_under_a_checkpoint_with_nobody_asking(service, ada):
    await ada.ended(await ada.against_ai(game="trio"))
    covered = (
        "SELECT true FROM receipts JOIN positions USING (leaf) JOIN checkpoints ON size > index"
    )
    assert await eventually(lambda: service.db.fetchval(covered))


async def test_a_leaf_that_commits_late_is_not_missed(service, api):
    async with service.db.acquire() as db, db.transaction():
        await add_leaf(db, OperatorLeaf(1, "rebuild", None))
        await api.sign_up()
        before = await served_leaves(api)
    late = {"type": "operator", "at_ms": 1, "action": "rebuild", "subject": None}
    assert await served_leaves(api) == [*before, late]


async def test_only_tiles_that_exist_are_served(api):
    size = len(await served_leaves(api))
    for path in (
        f"0/000.p/{size + 1}",
        f"entries/000.p/{size + 1}",
        "0/000",
        "1/000.p/1",
        "99/x999/x999/x999/x999/999",
    ):
        assert await api.refusal("GET", f"/v1/log/tile/{path}") == (404, "unknown_tile")
    assert (await api.send("GET", "/v1/log/tile/0/000.p/1")).status == 200


async def test_after_a_rotation_old_and_new_receipts_verify(service, api, ada, tmp_path):
    async def bundle_of(match):
        return await ada.get(f"/v1/matches/{match['id']}/bundle")

    other, operator = await service.start_node(), api.bearing(OPERATOR)
    old = (await api.get("/v1/audit/key"))["key"]
    first = await ada.ended(await ada.against_ai(game="trio"))
    new = add_key(service.key_file)
    await service.advance(1)
    keys = await operator.post(ROTATE, {"key": new})
    assert keys == await operator.post(ROTATE, {"key": new}) == await other.get("/v1/audit/key")
    spans = [(it["key"], it["until_ms"]) for it in keys["keys"]]
    assert (keys["key"], spans) == (new, [(old, service.now_ms), (new, None)])
    second = await ada.ended(await ada.on(other).against_ai(game="trio"))
    for match, key in ((first, old), (second, new)):
        assert verify(await bundle_of(match), [Verifier.parse(key)]).signer_checked
    Verifier.parse(new).open(await other.get("/v1/log/checkpoint"))
    assert findings(await audit(api, tmp_path / "state", "--key", old)) == []
    assert await operator.refusal("POST", ROTATE, {"key": old}) == (422, "retired_key")
    assert await operator.refusal("POST", ROTATE, {"key": "x"}) == (422, "unknown_key")


async def test_rotations_under_load_leave_every_receipt_with_the_key_of_its_place(
    service, api, tmp_path
):
    players = [await api.sign_up() for _ in range(6)]

    async def battle(player):
        for _ in range(12):
            await player.against_ai(game="trio")

    async def rotate():
        for _ in range(6):
            await api.bearing(OPERATOR).post(ROTATE, {"key": add_key(service.key_file)})
            await players[0].ended(await players[0].against_ai(game="trio"))

    await asyncio.gather(rotate(), *map(battle, players[1:]))
    report = await audit(api, tmp_path / "state")
    assert (findings(report), report["counts"]["key"]) == ([], 7)


async def test_a_node_that_lacks_the_new_key_signs_nothing_until_it_has_it(service, api, tmp_path):
    shared, service.key_file = service.key_file, tmp_path / "copy.key"
    shutil.copy(shared, service.key_file)
    ada = await (await service.start_node()).sign_up()
    await api.bearing(OPERATOR).post(ROTATE, {"key": add_key(shared)})
    order = "POST", "/v1/games/trio/draws", {"offer": "daily"}
    assert await ada.refusal(*order) == (503, "signing_key_missing")
    shutil.copy(shared, service.key_file)
    assert (await ada.send(*order)).status == 201


async def test_a_leaf_that_commits_late_is_not_skipped(service, api):
    sequencer, leaf = api.node.sequencer, OperatorLeaf(service.now_ms, "rebuild", "late")
    async with service.db.acquire() as db, db.transaction():
        await add_leaf(db, leaf)
        await api.sign_up()
        await sequencer.catch_up()
        skipping = asyncio.create_task(sequencer.skip_sequenced())
        await asyncio.wait([skipping], timeout=0.2)
    await asyncio.gather(skipping, return_exceptions=True)
    assert "late" in (await served_leaves(api))[-1].values()


async def test_polling_for_leaves_reads_no_dead_rows_under_an_open_snapshot(service, api):
    async with service.db.acquire() as analyst, analyst.transaction(isolation="repeatable_read"):
        await analyst.execute("SELECT FROM unsequenced")
        async with api.node.pool.transaction() as db:
            await add_leaves(db, [OperatorLeaf(service.now_ms, "rebuild", None)] * 4000)
        await api.node.sequencer.catch_up()
        await api.node.sequencer.skip_sequenced()
        explained = await api.node.pool.fetchval(
            f"EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) {WAITING_LEAVES}"
        )
    # The dead rows fill 18 pages, and their index 11.
    assert json.loads(explained)[0]["Plan"]["Shared Hit Blocks"] < 10
