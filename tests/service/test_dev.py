"""`flipledger serve --dev`, as a real process."""

import asyncio
import shlex
import subprocess
from contextlib import suppress

import aiohttp
import pytest

from tests.support.client import PATIENCE_S, own_prompt
from tests.support.new_game import dev_process, written_in
from tests.support.samples import ROOT, sample
from tests.support.world import cli


async def page_with(api, path, words):
    async with asyncio.timeout(PATIENCE_S):
        while True:
            with suppress(aiohttp.ClientError):
                if words in (answer := await api.send("GET", path)).text:
                    return answer
            await asyncio.sleep(0.1)


async def test_it_reloads_shows_mistakes_and_leaves_nothing_behind(tmp_path, open_folder):
    game = written_in(tmp_path, "my-game")
    rules, join = game / "src/my_game/rules.py", {"game": "my-game"}
    source, files = rules.read_text(), set(game.rglob("*"))
    # An installed copy, which must give way to the source.
    installed = tmp_path / "site/flipledger_my_game-1.0.dist-info"
    installed.mkdir(parents=True)
    (installed / "entry_points.txt").write_text("[flipledger.games]\nold = old_copy:GAME\n")
    (installed.parent / "old_copy.py").write_text(
        f"import sys\nsys.path.append({str(game / 'src')!r})\nsys.dont_write_bytecode = True\n"
        "from my_game import GAME\n"
    )
    how = {"stderr": subprocess.PIPE, "PYTHONPATH": f"{installed.parent}:{ROOT / 'src'}"}
    async with dev_process(game, open_folder, **how) as api:
        ada = await api.sign_up()
        assert max((await ada.post("/v1/matches", join))["view"]["lives"]) == 12

        rules.write_text(source.replace("def status(self, state):", "def status(self, state)"))
        shown = await page_with(api, "/dev", "SyntaxError")
        assert 'rules.py", line' in shown.text
        assert "importlib" not in shown.text
        await asyncio.wait_for(api.process.stderr.readuntil(b"SyntaxError"), PATIENCE_S)

        failing = "state.last = action\n        assert seat, 'my own words'"
        rules.write_text(source.replace("3, 12", "3, 99").replace("state.last = action", failing))
        await page_with(api, "/dev/build", '"seats": [2, 3, 4]')
        assert await ada.refusal("GET", "/v1/me") == (401, "invalid_token")
        bo = await api.sign_up()
        match = await bo.post("/v1/matches", join)
        assert max(match["view"]["lives"]) == 99
        throw = {"type": "throw", "card": match["view"]["hand"][0], "target": 1}
        command = {"prompt": own_prompt(match)["id"], "action": throw}
        await bo.send("POST", f"/v1/matches/{match['id']}/commands", command)
        logged = api.process.stderr.readuntil(b"AssertionError: my own words")
        await asyncio.wait_for(logged, PATIENCE_S)
    assert api.process.returncode == 0
    assert (list(open_folder.iterdir()), set(game.rglob("*"))) == ([], files)


@pytest.mark.parametrize("name", ["database_url", "data_dir", "state_dir", "signing_key_file"])
async def test_it_refuses_real_data(tmp_path, name):
    _, *command = shlex.split(sample("docs/authors/README.md", "flipledger serve --dev"))
    done = await cli(*command, cwd=written_in(tmp_path), **{name: tmp_path / "real"})
    assert (done.returncode, f"unset {name}" in done.stderr) == (2, True), done.stderr
    assert not (tmp_path / "real").exists()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (None, "in a game's folder"),
        ("[project]\nname = 'other'", "in a game's folder"),
        ("[project", "cannot read"),
        ("[project]\nname = 'a'\nentry-points.'flipledger.games'.a = 'a:GAME'", "the package a"),
    ],
)
async def test_it_needs_a_games_folder(tmp_path, text, said):
    if text:
        (tmp_path / "pyproject.toml").write_text(text)
    done = await cli("serve", "--dev", cwd=tmp_path)
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr


async def test_an_ordinary_node_has_no_such_page(api):
    for path in "/dev", "/dev/build":
        assert await api.refusal("GET", path) == (404, "not_found")
