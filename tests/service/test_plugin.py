"""A game from another package: examples/magpie, installed by pip and played on real processes."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.client import own_prompt
from tests.support.plugins import install, python
from tests.support.processes import node_process, run

EXAMPLE = Path(__file__).parents[2] / "examples" / "magpie"
RULES = "/v1/games/magpie/rules"
MAGPIE = {"game": "magpie"}
FOR_THREE = MAGPIE | {"options": {"seats": 3}}

FIRST_INIT = """
from flipledger.engine import Game
from magpie.v1 import MagpieV1

__version__ = "1.0"

GAME = Game("magpie", __name__, (MagpieV1,))
"""


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    """The package as it was before version 2 was written."""
    folder = tmp_path_factory.mktemp("first_release")
    source = shutil.copytree(EXAMPLE, folder / "source")
    (source / "src/magpie/v2.py").unlink()
    (source / "src/magpie/wording/2.md").unlink()
    (source / "src/magpie/__init__.py").write_text(FIRST_INIT)
    return install(source, folder / "site")


@pytest.fixture(scope="module")
def second_release(tmp_path_factory):
    return install(EXAMPLE, tmp_path_factory.mktemp("second_release"))


@pytest.fixture
async def settings(databases, tmp_path):
    # The open match must outlast a restart on the slowest machine.
    return {"database_url": await databases.create(), "data_dir": tmp_path, "turn_clock_s": 600}


async def versions_on(api):
    return {game["id"]: game["rules_version"] for game in (await api.get("/v1/games"))["games"]}


async def play_highest(player, match):
    match = await player.read(match)
    action = {"type": "play", "card": max(match["view"]["hand"])}
    command = {"prompt": own_prompt(match)["id"], "action": action}
    return await player.post(f"/v1/matches/{match['id']}/commands", command)


async def play_tricks(count, match, *players):
    for player in players * count:
        match = await play_highest(player, match)
    return match


async def finish(tricks_left, match, *players):
    await play_tricks(tricks_left, match, *players)
    match = await players[0].ended(match)
    assert match["status"] == "settled"
    return match


async def frames_of(player, match):
    return (await player.get(f"/v1/matches/{match['id']}/replay"))["frames"]


def scored_by(match):
    """The rules version whose wording gives this match's points, if either does."""
    for version, worth in {1: sum, 2: lambda trick: sum(sorted(trick)[:-1])}.items():
        points = [0] * len(match["seats"])
        for trick in match["view"]["tricks"]:
            points[trick.index(max(trick))] += worth(trick)
        if points == match["view"]["points"]:
            return version
    return None


async def test_a_game_is_installed_and_then_gains_a_version(
    first_release, second_release, settings, monkeypatch, tmp_path
):
    async with node_process(**settings) as api:
        ada = await api.sign_up("Ada")
        assert await ada.refusal("POST", "/v1/matches", MAGPIE) == (422, "unknown_game")

    monkeypatch.setenv("PYTHONPATH", first_release)
    async with node_process(**settings) as api:
        ada, bo = ada.on(api), await api.sign_up("Bo")
        assert (await versions_on(api))["magpie"] == 1
        first_page = await api.get(RULES)
        assert (first_page["published"], first_page["superseded"]) == ("2026-11-02", None)

        settled = await finish(3, await ada.post("/v1/matches", MAGPIE), ada)
        assert (settled["rules_version"], scored_by(settled)) == (1, 1)
        first_frames = await frames_of(ada, settled)

        made = await ada.post("/v1/challenges", MAGPIE)
        left_open = (await bo.post(f"/v1/challenges/{made['id']}/accept", MAGPIE))["match_id"]
        await play_tricks(1, left_open, ada, bo)

    monkeypatch.setenv("PYTHONPATH", second_release)
    async with node_process(**settings) as api:
        ada, bo, cy = ada.on(api), bo.on(api), await api.sign_up("Cy")
        assert (await versions_on(api))["magpie"] == 2
        new = await finish(3, await cy.post("/v1/matches", MAGPIE), cy)
        assert (new["rules_version"], scored_by(new)) == (2, 2)
        resumed = await finish(2, left_open, ada, bo)
        assert (resumed["rules_version"], scored_by(resumed)) == (1, 1)

        assert await frames_of(ada, settled) == first_frames
        bundles, [key] = [], await api.keys()
        for player, match in (ada, settled), (ada, resumed), (cy, new):
            assert (await frames_of(player, match))[-1]["view"] == match["view"]
            bundle = await player.get(f"/v1/matches/{match['id']}/bundle")
            bundles.append(tmp_path / f"{match['id']}.json")
            bundles[-1].write_text(json.dumps(bundle))

        dates = [
            {"version": 1, "published": "2026-11-02", "superseded": "2026-12-14"},
            {"version": 2, "published": "2026-12-14", "superseded": None},
        ]
        assert await api.get(f"{RULES}/1") == first_page | dates[0] | {"versions": dates}
        wording = (EXAMPLE / "src/magpie/wording/2.md").read_text()
        assert wording != first_page["text"]
        assert await api.get(RULES) == MAGPIE | dates[1] | {"text": wording, "versions": dates}

    done = run("audit", *bundles, "--key", key)
    assert (done.returncode, done.stdout.count("PASS")) == (0, 3), done.stdout

    # An auditor who lacks the rules is told which, and passes nothing unchecked.
    monkeypatch.setenv("PYTHONPATH", first_release)
    done = run("audit", *bundles, "--key", key)
    assert (done.returncode != 0, done.stdout.count("PASS")) == (True, 2), done.stdout
    assert "magpie has no rules version 2" in done.stdout
    monkeypatch.delenv("PYTHONPATH")
    done = run("audit", *bundles, "--key", key)
    assert done.returncode != 0
    assert done.stdout.count("no game is called 'magpie'") == 3, done.stdout


async def test_in_a_rolling_upgrade_an_old_node_leaves_new_matches_to_the_others(
    first_release, second_release, settings, monkeypatch
):
    monkeypatch.setenv("PYTHONPATH", first_release)
    async with node_process(**settings) as old:
        monkeypatch.setenv("PYTHONPATH", second_release)
        async with node_process(**settings) as new:
            ada, bo = await new.sign_up("Ada"), await old.sign_up("Bo")
            match = await ada.post("/v1/matches", MAGPIE)
            refusal = await ada.on(old).refusal("GET", f"/v1/matches/{match['id']}")
            assert refusal == (503, "rules_not_installed")
            assert scored_by(await finish(3, match, ada)) == 2

            match = await bo.post("/v1/matches", MAGPIE)
            assert scored_by(await finish(3, match, bo.on(new))) == 1


async def test_three_seats_fill_by_challenge_and_by_queue(second_release, settings, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", second_release)
    async with node_process(**settings) as api:
        ada, bo, cy = players = [await api.sign_up(name) for name in ("Ada", "Bo", "Cy")]
        accept = f"/v1/challenges/{(await ada.post('/v1/challenges', FOR_THREE))['id']}/accept"
        seated = await bo.post(accept, FOR_THREE)
        assert (seated["match_id"], seated["seats"], len(seated["seated"])) == (None, 3, 2)
        assert (await bo.get("/v1/challenges"))["challenges"] == [seated]
        left = await bo.delete(accept.removesuffix("/accept"))
        assert (left["status"], len(left["seated"])) == ("open", 1)
        await bo.post(accept, FOR_THREE)
        socket = await bo.socket()
        assert (await socket.push("challenge"))["challenge"]["status"] == "open"
        await ada.delete(accept.removesuffix("/accept"))
        assert (await socket.push("challenge"))["challenge"]["status"] == "cancelled"
        accept = f"/v1/challenges/{(await ada.post('/v1/challenges', FOR_THREE))['id']}/accept"
        await bo.post(accept, FOR_THREE)
        match = await play_highest(ada, (await cy.post(accept, FOR_THREE))["match_id"])

        card, rivals = match["view"]["face_down"], await bo.read(match)
        assert [prompt["seat"] for prompt in rivals["prompts"]] == [1, 2]
        for player, seen in (ada, card), (bo, None):
            [played] = [event for event in await player.events(match) if event["type"] == "played"]
            assert played.get("card") == seen
        command = {"prompt": own_prompt(rivals)["id"], "action": {"type": "play", "card": card}}
        refusal = await bo.refusal("POST", f"/v1/matches/{match['id']}/commands", command)
        assert refusal == (422, "illegal_action")
        await play_tricks(1, match, bo, cy)
        match = await finish(2, match, *players)
        assert [seat["name"] for seat in match["seats"]] == ["Ada", "Bo", "Cy"]

        places = [await player.post("/v1/queue", FOR_THREE) for player in players]
        assert [place["status"] for place in places[:2]] == ["waiting", "waiting"]
        match = await finish(3, (await cy.get("/v1/queue/magpie?wait_s=30"))["match_id"], *players)
        assert scored_by(match) == 2
        assert [change["rated"] for change in match["result"]["ratings"]] == [True] * 3


def test_the_installed_copy_passes_its_own_tests_and_simulates(second_release, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", second_release)
    # The example needs none of this project's pytest plug-ins, which are slow to load.
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    report = python("-m", "pytest", "-v", "-p", "no:cacheprovider", EXAMPLE)
    assert "TestMagpie::test_no_view_depends_on_another_seats_secrets PASSED" in report
    done = run("simulate", "magpie", "--matches", 90, "--json")
    assert (done.returncode, json.loads(done.stdout)["replays_agreed"]) == (0, 90)
