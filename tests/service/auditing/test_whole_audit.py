"""`flipledger audit --server`, on honest services."""

import asyncio
import json

from flipledger.audit.tlog.notes import Signer
from flipledger.audit.whole.store import Store
from tests.support.client import KEEPS, play_out
from tests.support.metrics import scrape
from tests.support.service import AUDITOR
from tests.support.world import audit, cli, findings, key_of, live_a_little


async def test_an_honest_service_passes_and_the_next_run_reads_only_what_is_new(service, state):
    api = await service.start_node(accuracy_min_calls=1)
    ada, _ = await live_a_little(service, api)
    key = (await api.get("/v1/audit/key"))["key"]
    first = await audit(api, state, "--key", key)
    assert (findings(first), first["left_out"], first["signer_checked"]) == ([], [], True)
    assert first["new_leaves"] == await service.db.fetchval("SELECT count(*) FROM leaves")
    assert first["lines_compared"] > await service.db.fetchval("SELECT count(*) FROM copies")
    assert {"void", "draw", "claim", "exchange", "credit", "erasure", "operator"} < first[
        "counts"
    ].keys()
    assert json.loads((state / "report.json").read_text()) == first
    assert "voided (a test)" in (state / "report.txt").read_text()

    await ada.play(await ada.against_ai())
    second = await audit(api, state)
    assert (findings(second), second["new_leaves"]) == ([], 2)
    assert f"the {first['counts']['receipt'] + 1} matches that earlier" in second["left_out"][0]
    fetched = (await scrape(api))("requests_total", route="GET /v1/matches/{match_id}/bundle")
    assert fetched == second["counts"]["receipt"] + 1


async def test_with_no_token_it_checks_what_is_public_and_says_what_it_left_out(
    service, api, state
):
    await live_a_little(service, api)
    public = await audit(api, state, "--any-signer", token=None)
    assert (findings(public), public["lines_compared"] > 0) == ([], True)
    assert ["--token" in public["left_out"][0], "--key" in public["left_out"][1]] == [True, True]
    assert (await audit(api, state))["new_leaves"] == public["leaves"]


async def test_a_service_in_full_play_raises_no_false_alarm(service, state):
    api = await service.start_node(accuracy_min_calls=1)
    stop = asyncio.Event()

    async def keep_playing():
        while not stop.is_set():
            ada, bo = await api.sign_up(), await api.sign_up()
            await play_out(await ada.challenge(bo, options=KEEPS | {"rated": True}), ada, bo)
            for _ in range(5):
                await ada.ended(await ada.challenge(bo, game="trio", options={"rated": True}))

    playing = asyncio.gather(*(keep_playing() for _ in range(3)))
    try:
        reports = [await audit(api, state) for _ in range(3)]
    finally:
        stop.set()
        await playing
    assert [findings(report) for report in reports] == [[]] * 3
    assert all(report["new_leaves"] for report in reports)


async def test_an_export_audits_with_no_service_and_fails_if_it_is_changed(
    service, api, state, tmp_path
):
    await live_a_little(service, api)
    folder, key = tmp_path / "export", await key_of(api)
    await audit(api, state)
    live = await audit(api, state, "--export", folder)
    await api.stop()

    async def offline():
        done = await cli("audit", folder, "--key", key, "--json")
        return done.returncode, json.loads(done.stdout)

    assert await offline() == (0, live)
    bundle = next(
        path for path in sorted(folder.glob("bundles/*")) if "receipt v1" in path.read_text()
    )
    assert (await cli("audit", bundle, "--key", key)).returncode == 0
    bundle.unlink()
    code, report = await offline()
    assert (code, f"{bundle.stem}: the service has no bundle" in findings(report)[0]) == (1, True)
    entries = next(folder.glob("log/tile/entries/000*/*"))
    entries.write_bytes(entries.read_bytes().replace(b'"welcome"', b'"Welcome"', 1))
    code, report = await offline()
    assert (code, "is not the one that was hashed" in findings(report)[0]) == (1, True)


async def test_a_log_under_a_key_that_was_not_given_fails(api, state):
    stranger = Signer("flipledger/other", bytes(32)).verifier
    [finding] = findings(await audit(api, state, "--key", stranger))
    assert "follows from no key given" in finding


async def test_nothing_passes_with_no_key_whatever_the_state_holds(api, state, tmp_path):
    export = tmp_path / "export"
    assert (await audit(api, state, "--export", export))["signer_checked"]
    for arguments in (
        ["--server", api.url, "--state", state],
        [export, "--state", state],
        ["--server", api.url, "--checkpoint", state / "checkpoint"],
    ):
        done = await cli("audit", *arguments)
        said = done.stdout + done.stderr
        assert (done.returncode, "PASS" in said, "no key is given" in said) == (2, False, True)


async def test_what_cannot_be_audited_exits_2_and_says_why(api, state, tmp_path):
    state.mkdir()
    (tmp_path / "full").mkdir()
    (tmp_path / "full/file").touch()
    here = ["--server", api.url, "--state", state]
    for arguments, why in (
        ([*here, "--token", "wrong"], "401"),
        (["--server", f"{api.url}/nothing", "--state", state], "a flipledger service?"),
        (["--server", "localhost"], "is a URL"),
        ([*here, "--export", tmp_path / "full"], "not empty"),
        ([tmp_path / "full"], "not a finished export"),
        ([*here, "bundle.json"], "for a whole service"),
        (["bundle.json", "--checkpoint", "saved"], "--server"),
    ):
        done = await cli("audit", *arguments, "--any-signer")
        assert (done.returncode, why in done.stderr) == (2, True), done.stderr
    busy = Store(state / "books.sqlite")
    done = await cli("audit", *here, "--any-signer", auditor_token=AUDITOR)
    assert (done.returncode, "another audit" in done.stderr) == (2, True), done.stderr
    busy.close()
    await api.stop()
    done = await cli("audit", *here, "--any-signer")
    assert (done.returncode, "cannot reach" in done.stderr) == (2, True), done.stderr
