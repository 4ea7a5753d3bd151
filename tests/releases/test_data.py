"""What a release stored opens whole, and its matches replay."""

import json
import shutil

import pytest

from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.cosignatures import AddCheckpoint
from flipledger.client import Client
from flipledger.engine.battler import Battler
from flipledger.engine.games import installed_games
from tests.releases.follower import following
from tests.releases.surface import RELEASES, frozen, metrics, within
from tests.support.anygame import play_table
from tests.support.archive import archive_all
from tests.support.client import Player, join
from tests.support.competitions import Cup, end_season
from tests.support.processes import run
from tests.support.python_client import play
from tests.support.service import OPERATOR
from tests.support.world import audit, cli, findings

# Rules versions, as (game, number), of which the next release will record a bundle.
UNRELEASED = set()


def test_every_released_version_of_every_game_has_a_recorded_bundle():
    bundles = [json.loads(it.read_text()) for at in RELEASES for it in at.glob("bundles/*")]
    starts = [bundle["records"][0]["input"] for bundle in bundles if "records" in bundle]
    due = {(game.id, it.version) for game in installed_games().values() for it in game.versions}
    assert {(start["game"], start["rules_version"]) for start in starts} == due - UNRELEASED


def trusted(release):
    return [f"--key={key}" for key in frozen(release, "state")["keys"]]


@pytest.mark.parametrize("hash_seed", ["0", "1", "4242"])
def test_its_bundles_verify_whatever_the_hash_seed(release, hash_seed, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
    report = frozen(release, "reports")["bundles"]
    files = [it["file"] for it in report["bundles"]]
    done = run("audit", *files, "--json", *trusted(release), cwd=release)
    assert (done.returncode, within(report, json.loads(done.stdout))) == (0, report)


def test_its_export_passes_the_audit_with_the_same_report(release, tmp_path):
    shutil.unpack_archive(release / "audit.tar.xz", tmp_path)
    done = run("audit", "export", "--json", *trusted(release), cwd=tmp_path)
    was, now = frozen(release, "reports")["export"], json.loads(done.stdout)
    assert (done.returncode, was.keys() - now.keys()) == (0, set())
    # A later auditor may compare more, and word its remarks otherwise.
    del was["lines_compared"], was["remarks"]
    assert within(was, now) == was


async def test_its_database_reads_the_same_plays_on_and_passes_the_audit(
    release, restored, tmp_path
):
    state, api = frozen(release, "state"), restored
    players = {it["id"]: Player(api, it["token"], it["id"]) for it in state["players"]}
    first = next(iter(players.values()))
    for _ in "as it was stored", "from the archive":
        for path, page in state["pages"].items():
            assert within(page, await first.get(path)) == page, path
        await archive_all(api)
        api.node.cache.clear()

    for path in state["open"]:
        match = await api.get(path)
        seated = [players[it["player_id"]] for it in match["seats"] if it["player_id"]]
        assert match["status"] == "playing"
        assert (await play_table(match, *seated))["status"] == "settled"
    assert (await first.post(f"/v1/challenges/{state['challenge']}/accept", join()))["match_id"]
    assert set(frozen(release, "metrics")) - set(await metrics(api)) == set()

    # The auditor goes on from the books that the release kept, and then reads all again.
    shutil.unpack_archive(release / "audit.tar.xz", tmp_path)
    books = tmp_path / "state", "--key", state["keys"][0]
    report, before = await audit(api, *books), frozen(release, "reports")["export"]["leaves"]
    assert (findings(report), report["new_leaves"]) == ([], report["leaves"] - before)
    for _ in "as opened", "as rebuilt":
        assert findings(await audit(api, *books, "--reread")) == []
        await api.bearing(OPERATOR).post("/v1/operator/rebuild")
    (tmp_path / "checkpoint").write_text(state["checkpoint"])
    comparison = "--server", api.url, "--checkpoint", tmp_path / "checkpoint"
    continued = await cli("audit", *comparison, *trusted(release))
    assert continued.returncode == 0, continued.stdout


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda it: it.name)
async def test_its_staff_competitions_and_follower_go_on(release, restored, tmp_path):
    """The first release had none of these."""
    state, api = frozen(release, "state"), restored
    staff, competitions = state["staff"], state["competitions"]
    for path, page in staff["pages"].items():
        assert within(page, await api.bearing(OPERATOR).get(path)) == page, path
    again = await api.bearing(staff["backend"]).send("POST", "/v1/operator/grants", staff["order"])
    assert (again.status, again.json["copies"]) == (200, staff["copies"])
    profile = frozen(release, "profile")
    codes = {profile["player"]: [*profile["codes"].values()][-1]}
    for player, code in (codes | {staff["way_back"]["player"]: staff["way_back"]["code"]}).items():
        async with Client(api.url) as client:
            assert (await client.sign_in(code)).id == player

    entrants = [Player(api, it["token"], it["id"]) for it in competitions["players"]]
    await Cup(api.service, api, competitions["tournament"], entrants).play_out()
    await end_season(api.service, api, competitions["season"])
    paid = "SELECT count(*) FROM prizes WHERE competition_id = $1 AND paid_ms IS NOT NULL"
    for kind in "season", "tournament":
        assert await api.service.db.fetchval(paid, competitions[kind]["id"]), kind

    shutil.unpack_archive(release / "follower.tar.xz", tmp_path / "follower")
    async with following(api, tmp_path / "follower", state["keys"]) as follower:
        assert follower.witness_key == state["witness"]
        # A witness that is asked from the wrong size answers with the size that it has cosigned.
        request = AddCheckpoint(0, [], state["checkpoint"]).encode()
        answer = await follower.send("POST", "/add-checkpoint", data=request)
        assert (answer.status, int(answer.text)) == (409, Checkpoint.read(state["checkpoint"]).size)


async def test_a_profile_resumes_its_match_and_checks_all_of_it(release, restored, tmp_path):
    profile = tmp_path / "profile.json"
    profile.write_text(json.dumps(frozen(release, "profile") | {"url": restored.url}))
    async with Client(restored.url, profile=profile) as client:
        settled = await play(await client.game(Battler).resume())
    assert list(settled.unchecked) == []
