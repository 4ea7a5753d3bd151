"""`make test-installs`: the package works away from its checkout. This needs a package index.

FLIPLEDGER_TEST_PYTHON names another Python for the installs that fetch their dependencies.
"""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from flipledger.engine.games import installed_games
from tests.support import processes, world
from tests.support.anygame import play_table
from tests.support.javascript import CLIENT
from tests.support.samples import ROOT
from tests.support.service import AUDITOR
from tests.support.world import audit, cli, findings, key_of

STATIC = ROOT / "service/webapp/static"


def call(*command, **how):
    subprocess.run([str(word) for word in command], check=True, **how)


def wheel_of(source):
    call(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", source, cwd=source.parent)
    return next(source.parent.glob("*.whl"))


def install(venv, requirement):
    call(os.environ.get("FLIPLEDGER_TEST_PYTHON", sys.executable), "-m", "venv", venv)
    pinned = "--constraint", ROOT / "constraints.txt"
    call(venv / "bin/pip", "install", "--quiet", "--no-compile", *pinned, requirement)


def as_wheel(source, venv):
    install(venv, f"{wheel_of(source)}[embedded]")


def as_wheel_with_no_extra(source, venv):
    install(venv, wheel_of(source))


def as_git_url(source, venv):
    author = "-c", "user.name=flipledger", "-c", "user.email=flipledger@localhost"
    for step in ("init", "--quiet"), ("add", "."), (*author, "commit", "--quiet", "--message=."):
        call("git", *step, cwd=source)
    # An old pip refuses a URL with no host.
    install(venv, f"flipledger[embedded] @ git+file://localhost{source}")


def as_wheel_on_borrowed_packages(source, venv):
    """Quick enough for CI. It finds a file that the wheel lacks, but not a dependency."""
    call(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = sys.executable, "-m", "pip", "--python", venv / "bin/python"
    call(*pip, "install", "--quiet", "--no-compile", "--no-deps", "--no-index", wheel_of(source))
    # Python reads no .pth file in a folder that is added so, and thus does not find the checkout.
    (next(venv.glob("lib/*/site-packages")) / "borrowed.pth").write_text(
        sysconfig.get_path("purelib")
    )


@pytest.fixture(
    params=[
        as_wheel_on_borrowed_packages,
        pytest.param(as_wheel, marks=pytest.mark.sweep),
        pytest.param(as_git_url, marks=pytest.mark.sweep),
    ]
)
def installed(request, open_folder, monkeypatch):
    source, venv = open_folder / "source", open_folder / "venv"
    untracked = shutil.ignore_patterns(
        ".*", "__pycache__", "node_modules", "site-packages", "*.egg-info"
    )
    shutil.copytree(ROOT, source, symlinks=True, ignore=untracked)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    # The first command then compiles the modules for the others.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    request.param(source, venv)
    shutil.rmtree(source)
    monkeypatch.chdir(open_folder)
    monkeypatch.setattr(processes, "COMMAND", [str(venv / "bin/flipledger")])
    monkeypatch.setattr(world, "run_forked", lambda words, *_: processes.run(*words))


@pytest.mark.usefixtures("installed")
async def test_it_serves_the_web_app_and_plays_settles_and_audits_each_game(open_folder):
    async with processes.node_process(data_dir=open_folder / "data", auditor_token=AUDITOR) as api:
        assert "/app/main.js" in await api.get("/play")
        served = [it for it in STATIC.rglob("*.*") if it.suffix not in (".md", ".html")]
        files = [f"/app/{it.relative_to(STATIC)}" for it in served]
        files += [f"/client/{it.relative_to(CLIENT)}" for it in CLIENT.rglob("*.js")]
        for path in *files, "/docs", "/openapi.json", "/client/flipledger.js":
            await api.get(path)
        ada = await api.sign_up()
        for game in installed_games():
            await api.get(f"/v1/games/{game}/rules")
            match = await play_table(await ada.against_ai(game=game), ada)
            assert match["status"] == "settled"
            bundle = await ada.send("GET", f"/v1/matches/{match['id']}/bundle")
            (open_folder / f"{game}.json").write_text(bundle.text)
        bundles = [f"{game}.json" for game in installed_games()]
        assert (await cli("audit", *bundles, "--key", await key_of(api))).returncode == 0
        assert findings(await audit(api, open_folder / "state")) == []
        await processes.stop(api.process)


@pytest.mark.sweep
@pytest.mark.parametrize("installed", [as_wheel_with_no_extra], indirect=True)
async def test_with_no_extra_all_works_but_the_embedded_database(installed, databases, open_folder):
    data = open_folder / "data"
    refused = processes.run("serve", data_dir=data)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1), refused.stderr
    assert "flipledger[embedded]" in refused.stderr

    settings = {"database_url": await databases.create(), "auditor_token": AUDITOR}
    async with processes.node_process(data_dir=data, **settings) as api:
        # The terminal plays through the Python client, which verifies the match as it ends.
        printed = subprocess.check_output(
            [*processes.COMMAND, "play", "--server", api.url, "--name", "Ada"],
            input="1\n\n\n\n" + "ss\n" * 40,
            env=processes.environment() | {"XDG_CONFIG_HOME": str(open_folder)},
            text=True,
        )
        assert "Verified" in printed
        assert findings(await audit(api, open_folder / "state")) == []
