"""Saved checkpoints: what may replace one, and what can be held against one."""

import json

from flipledger.audit.tlog.notes import Signer
from flipledger.service.key_file import add_key
from tests.support.cheating import redo_the_log
from tests.support.service import OPERATOR
from tests.support.world import audit, cli, findings, key_of


async def save_a_bundle(player, file):
    match = await player.ended(await player.against_ai(game="trio"))
    file.write_text(json.dumps(await player.get(f"/v1/matches/{match['id']}/bundle")))
    return match["id"]


async def test_an_impostor_leaves_nothing_in_the_auditors_state(service, api, state, tmp_path):
    pinned = "--key", await key_of(api)
    honest = await audit(api, state, *pinned)
    twin, thief = await service.clone(), Signer("thief", bytes(32))
    twin.key_file = tmp_path / "thief.key"
    twin.key_file.write_text(f"{thief.export()}\n")
    await twin.db.execute("UPDATE signing_keys SET key = $1", str(thief.verifier))
    impostor = await twin.start_node()
    await impostor.sign_up()
    unused = tmp_path / "unused"
    for folder, more in (
        (state, pinned),
        (state, ["--reread", "--any-signer"]),
        (state, [*pinned, "--fresh"]),
        (unused, pinned),
    ):
        report = await audit(impostor, folder, *more)
        assert ("signed by thief" in findings(report)[0], report["signer_checked"]) == (True, False)
    assert (state / "checkpoint").read_text() == honest["checkpoint"]
    api = await service.start_node()
    again = await audit(api, state, *pinned)
    assert (findings(again), again["new_leaves"]) == ([], 0)
    assert findings(await audit(api, unused, *pinned)) == []


async def test_an_export_is_held_to_the_state_whichever_is_older(
    service, api, ada, state, tmp_path
):
    async def offline(folder):
        done = await cli("audit", folder, "--state", state, "--key", await key_of(api), "--json")
        return json.loads(done.stdout)

    older, forked = tmp_path / "older", tmp_path / "forked"
    match_id = await save_a_bundle(ada, tmp_path / "bundle.json")
    await audit(api, state, "--export", older)
    await api.sign_up()
    saved = await audit(api, state)
    report = await offline(older)
    assert (findings(report), "the export is older" in report["left_out"][-1]) == ([], True)
    assert (state / "checkpoint").read_text() == saved["checkpoint"]

    await audit(api, tmp_path / "other", "--export", newer := tmp_path / "newer")
    (newer / f"bundles/{match_id}.json").write_text("{}")
    assert "not a flipledger bundle" in findings(await offline(newer))[0]
    assert findings(await audit(api, state)) == []

    await redo_the_log(service, ("DELETE FROM leaves WHERE id = (SELECT leaf FROM receipts)",))
    await audit(api, tmp_path / "third", "--export", forked)
    [fork] = findings(await offline(forked))
    assert fork.startswith(f"leaf {report['leaves'] - 1}: the log has forked")


async def test_a_bundle_or_a_checkpoint_shows_that_the_log_dropped_its_match(
    service, api, ada, tmp_path
):
    async def statuses():
        files = kept, dropped, "--checkpoint", checkpoint
        done = await cli("audit", "--server", api.url, *files, "--key", await key_of(api), "--json")
        return done.returncode, [it.get("problem", "") for it in json.loads(done.stdout)["bundles"]]

    kept, dropped, checkpoint = (tmp_path / name for name in ("kept", "dropped", "checkpoint"))
    await save_a_bundle(ada, kept)
    match_id = await save_a_bundle(ada, dropped)
    checkpoint.write_text(await api.get("/v1/log/checkpoint"), "utf-16", newline="\r\n")
    await api.sign_up()
    assert await statuses() == (0, [""] * 3)
    await redo_the_log(service, ("DELETE FROM leaves WHERE strpos(body, $1) > 0", match_id))
    code, problems = await statuses()
    assert (code, [it[:18] for it in problems]) == (1, ["", *["the log has forked"] * 2])


async def test_a_checkpoint_that_is_not_the_services_or_is_none(api, tmp_path):
    text = (await api.get("/v1/log/checkpoint")).partition("\n\n")[0]
    (tmp_path / "forged").write_text(Signer("thief", bytes(32)).sign(f"{text}\n"))
    (tmp_path / "empty").touch()
    (tmp_path / "huge").write_bytes(bytes(2**20))
    names = ("forged", "empty", "huge", "absent")
    files = [f"--checkpoint={tmp_path / name}" for name in names]
    said = (await cli("audit", "--server", api.url, *files, "--any-signer")).stdout.splitlines()
    assert [line.split()[0] for line in said[::2]] == ["FAIL", *["UNUSABLE"] * 3]
    assert "not signed by any of the service's keys" in said[1]


async def test_after_a_rotation_one_key_leads_to_all(service, api, ada, state, tmp_path):
    old, files = await key_of(api), [tmp_path / "before", tmp_path / "after"]
    await save_a_bundle(ada, files[0])
    await audit(api, state, "--key", old)
    new = add_key(service.key_file)
    await api.bearing(OPERATOR).post("/v1/operator/rotate_key", {"key": new})
    await save_a_bundle(ada, files[1])
    done = await cli("audit", *files, "--key", old)
    assert (done.returncode, "repeat --key for each" in done.stdout) == (1, True)
    report = await audit(api, state, "--key", old)
    assert (report["keys"], (state / "checkpoint").read_text()) == (
        [old, new],
        report["checkpoint"],
    )
    every_key = [f"--key={key}" for key in report["keys"]]
    assert (await cli("audit", "--server", api.url, *files, *every_key)).returncode == 0
