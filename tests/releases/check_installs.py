"""`make test-installs`: the package works away from its checkout. This needs a package index."""

import shutil
import subprocess
import sys

import pytest

from flipledger.engine.games import installed_games
from tests.support import processes, world
from tests.support.anygame import play_table
from tests.support.javascript import CLIENT
from tests.support.samples import ROOT
from tests.support.service import AUDITOR
from tests.support.world import audit, cli, findings

STATIC = ROOT / "service/webapp/static"


def call(*command, **how):
    subprocess.run([str(word) for word in command], check=True, **how)


def as_wheel(source):
    call(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", source, cwd=source.parent)
    return next(source.parent.glob("*.whl"))


def as_git_url(source):
    author = "-c", "user.name=flipledger", "-c", "user.email=flipledger@localhost"
    for step in ("init", "--quiet"), ("add", "."), (*author, "commit", "--quiet", "--message=."):
        call("git", *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(params=[as_wheel, pytest.param(as_git_url, marks=pytest.mark.sweep)])
def installed(request, open_folder, monkeypatch):
    source, venv = open_folder / "source", open_folder / "venv"
    untracked = shutil.ignore_patterns(".*", "node_modules", "site-packages", "*.egg-info")
    shutil.copytree(ROOT, source, symlinks=True, ignore=untracked)
    call(sys.executable, "-m", "venv", venv)
    pinned = "--constraint", ROOT / "constraints.txt"
    call(venv / "bin/pip", "install", "--quiet", *pinned, request.param(source))
    shutil.rmtree(source)
    monkeypatch.chdir(open_folder)
    monkeypatch.setattr(processes, "COMMAND", [str(venv / "bin/flipledger")])
    monkeypatch.setattr(world, "run_forked", lambda words, *_: processes.run(*words))


@pytest.mark.usefixtures("installed")
async def test_it_serves_the_web_app_and_plays_settles_and_audits_each_game(open_folder):
    data = open_folder / "data"
    async with processes.node_process(data_dir=data, auditor_token=AUDITOR) as api:
        assert "/app/main.js" in await api.get("/play")
        served = [it for it in STATIC.rglob("*.*") if it.suffix not in (".md", ".html")]
        files = [f"/app/{it.relative_to(STATIC)}" for it in served]
        files += [f"/client/{it.relative_to(CLIENT)}" for it in CLIENT.rglob("*.js")]
        for path in *files, "/docs", "/openapi.json", "/client/flipledger.js":
            await api.get(path)
        ada, key = await api.sign_up(), (await api.get("/v1/audit/key"))["key"]
        for game in installed_games():
            await api.get(f"/v1/games/{game}/rules")
            match = await play_table(await ada.against_ai(game=game), ada)
            assert match["status"] == "settled"
            bundle = await ada.send("GET", f"/v1/matches/{match['id']}/bundle")
            (open_folder / "bundle.json").write_text(bundle.text)
            assert (await cli("audit", "bundle.json", "--key", key)).returncode == 0
        assert findings(await audit(api, open_folder / "state", "--key", key)) == []
