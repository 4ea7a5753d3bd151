"""An operator with the database and the signing key, against an auditor who trusts witnesses."""

import json
import time

from flipledger.audit.tlog.checkpoints import Checkpoint
from tests.support.service import OPERATOR
from tests.support.witness import ask, trusting, witnessed_node
from tests.support.world import audit, cli, findings, key_of

AT_ONCE = "--witness-wait-s=0"


async def save_bundle(api, file):
    ada = await api.sign_up()
    pack = await ada.post("/v1/games/trio/draws", {"offer": "daily"})
    bundle = await api.get(f"/v1/draws/{pack['id']}/bundle")
    file.write_text(json.dumps(bundle))
    return Checkpoint.read(bundle["inclusion"]["checkpoint"]).size


async def verdict(*arguments):
    done = await cli("audit", *arguments, "--json")
    [result] = json.loads(done.stdout)["bundles"]
    return done.returncode, result.get("problem", "")


async def test_a_service_and_its_export_need_a_fresh_quorum_over_every_leaf(
    service, witnesses, state, tmp_path
):
    api, flags = await witnessed_node(service, witnesses), [*trusting(witnesses), AT_ONCE]
    await api.sign_up()
    [lag] = findings(await audit(api, state, *flags))
    assert ("0 of 3 cover all" in lag, "leaves out the last" in lag) == (True, True)
    witnesses[0].logs.clear()
    witnesses[1].slow_s = 3600
    await ask(service, api, 3)
    [stale] = findings(await audit(api, state, *flags))
    assert ("1 of 3 cover all" in stale, "the limit is 600 s" in stale) == (True, True)
    report = await audit(
        api, state, *flags, "--quorum=1", "--export", folder := tmp_path / "export"
    )
    assert (findings(report), report["witnessed"]["size"]) == ([], report["leaves"])
    offline = "audit", folder, "--key", await key_of(api), *trusting(witnesses)
    done = await cli(*offline)
    assert (done.returncode, "2 of 3 cover all" in done.stdout) == (0, True)
    assert (await cli(*offline, "--witness-age-s=600")).returncode == 1


async def test_of_two_logs_only_one_gets_a_quorum(service, witnesses, tmp_path):
    await witnessed_node(service, witnesses)
    twin, flags = await service.clone(), trusting(witnesses)
    # Each log is shown to its own witnesses first, and then tries for the others.
    public = await service.start_node(witnesses=f"{witnesses[0].setting},{witnesses[1].setting}")
    hidden = await twin.start_node(witnesses=witnesses[2].setting)
    shown, forked = tmp_path / "shown", tmp_path / "forked"
    size = await save_bundle(public, shown)
    assert size == await save_bundle(hidden, forked)
    await ask(service, public, 2)
    await ask(twin, hidden, 1)
    await hidden.stop()
    hidden = await twin.start_node(witnesses=",".join(each.setting for each in witnesses))
    assert await ask(twin, hidden, 3) == ["disagrees", "disagrees", None]

    assert findings(await audit(hidden, tmp_path / "alone")) == []
    [caught] = findings(await audit(hidden, tmp_path / "one", *flags, AT_ONCE))
    assert "1 of 3 cover all" in caught
    key, file = ("--key", await key_of(public)), tmp_path / "cosigned"
    assert await verdict(shown, "--server", public.url, *key, *flags) == (0, "")

    await public.sign_up()
    await ask(service, public, 2)
    file.write_text(json.dumps(await public.get(f"/v1/log/cosigned?old_size={size}")))
    assert await verdict(shown, "--cosigned", file, *key, *flags) == (0, "")
    code, problem = await verdict(forked, "--cosigned", file, *key, *flags)
    assert (code, problem[:18]) == (1, "the log has forked")


async def test_a_log_cosigned_under_an_origin_that_it_never_had(service, witnesses, state):
    witness = witnesses[0]
    await (await witnessed_node(service, [witness])).stop()
    api = await service.start_node()
    head = Checkpoint.read(await api.get("/v1/log/checkpoint"))
    signer = api.node.keyring.find(await key_of(api))
    note = head._replace(origin=f"{head.origin}/0123abcd").signed_by(signer)
    await service.db.execute("DELETE FROM witnesses")
    insert = "INSERT INTO witnesses (key, due_ms, since_ms, note) VALUES ($1, 0, 0, $2)"
    await service.db.execute(
        insert, witness.key, note + witness.cosigner.cosign(note, int(time.time()))
    )
    [finding] = findings(await audit(api, state, *trusting([witness]), AT_ONCE))
    assert f"another origin than {head.origin}" in finding


async def test_a_log_that_is_rolled_back_gets_no_quorum_even_by_a_recovery(
    service, witnesses, tmp_path
):
    witness, flags = witnesses[0], [*trusting(witnesses[:1]), AT_ONCE]
    witness.slow_s = 601
    await witnessed_node(service, [witness])
    backup, witness.slow_s = await service.clone(), 0
    api = await service.start_node(witnesses=witness.setting)
    await api.sign_up()
    await ask(service, api, 1)
    [note] = witness.latest.values()
    restored = await backup.start_node(witnesses=witness.setting)
    assert await ask(backup, restored, 1) == ["disagrees"]
    assert findings(await audit(restored, tmp_path / "alone")) == []
    assert "the limit is 600 s" in findings(await audit(restored, tmp_path / "old", *flags))[0]

    # The operator now serves the fresh cosignature, with the true proof that it extends the backup.
    await api.stop()
    await backup.db.execute("UPDATE witnesses SET note = $1", note)
    hashes = await service.db.fetchval("SELECT hashes FROM tiles")
    was = await backup.db.fetchval("SELECT hashes FROM tiles")
    await backup.db.execute("UPDATE tiles SET hashes = $1", hashes)
    [caught] = findings(await audit(restored, tmp_path / "fresh", *flags))
    assert caught.endswith(
        f"not continue the {Checkpoint.read(note).size} of witness.example/a's checkpoint"
    )

    await backup.db.execute("UPDATE tiles SET hashes = $1", was)
    await restored.stop()
    await backup.db.execute("DELETE FROM witnesses")
    closed = await backup.start_node(maintenance="on")
    await closed.bearing(OPERATOR).post("/v1/operator/recover")
    recovered = await backup.start_node(witnesses=witness.setting)
    assert await ask(backup, recovered, 1) == ["refuses"]
    assert "0 of 1 cover" in findings(await audit(recovered, tmp_path / "new", *flags))[0]
    await witness.follow(recovered)
    await ask(backup, recovered, 1)
    assert findings(await audit(recovered, tmp_path / "new", *flags)) == []
