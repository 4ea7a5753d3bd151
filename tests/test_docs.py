"""The README and docs: their links lead somewhere, and each of their fenced blocks is tested.

To test a new block, call `sample("docs/page.md", "words found only in that block")` in any test
file, and run or compare the text that it returns. JSON, TOML and YAML need no such call.
When you change a block that a release printed, test the old text too: give `sample` that version.
"""

import ast
import asyncio
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from urllib.parse import parse_qs, quote, urlsplit

import pytest
import yaml

from flipledger.cli import app
from tests.support.checkout import Checkout
from tests.support.competitions import Cup
from tests.support.samples import (
    ROOT,
    Block,
    all_blocks,
    example_files,
    find,
    pages,
    sample,
    snapshot,
    snapshots,
)
from tests.support.service import AUDITOR
from tests.support.witness import witnessed_node

PARSERS = {"json": json.loads, "toml": tomllib.loads, "yaml": lambda it: [*yaml.safe_load_all(it)]}


def anchors(page):
    titles = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def test_every_link_between_pages_leads_somewhere():
    links = [
        (page, it)
        for page in pages()
        for it in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text())
    ]
    assert len(links) > 20
    for page, link in links:
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), (page.name, link)
        assert not anchor or anchor in anchors(target), (page.name, link)


# The rule


def claimed_blocks(root):
    """Read from the tests' source, so that it holds whichever of them this process runs."""
    for file in root.glob("tests/**/test_*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            match node:
                case ast.Call(ast.Name("sample"), [ast.Constant(), ast.Constant(), *_]):
                    yield find(*map(ast.literal_eval, node.args), root=root)


def complaints(root):
    tested = {block.text for block in claimed_blocks(root)}
    for block in all_blocks(root):
        if block.language in PARSERS:
            try:
                PARSERS[block.language](block.text)
            except (ValueError, yaml.YAMLError) as error:
                yield f"{block.page}:{block.line} is not {block.language}: {error}"
        elif block.text not in tested:
            yield untested(block)
    tested |= {block.text for block in all_blocks(root)}
    for release, frozen in snapshots(root).items():
        blocks = map(Block._make, frozen["blocks"])
        yield from (untested(block, release) for block in blocks if block.text not in tested)


def untested(block, *release):
    words = max(block.text.split("\n"), key=len).strip()[:40]
    return (
        f"{' '.join([*release, block.page])}:{block.line} is tested by nothing. In a test, run or "
        f"compare the text of sample{(block.page, words, *release)}, from tests.support.samples."
    )


def test_every_fenced_block_is_claimed_by_a_test_or_is_data_that_parses():
    if found := list(complaints(ROOT)):
        pytest.fail("\n".join(found), pytrace=False)


def test_a_new_block_is_complained_of_until_a_test_claims_it(tmp_path):
    (tmp_path / "README.md").write_text("1. Run:\n\n   ~~~\n   echo new\n   ~~~\n```json\n{\n```\n")
    unclaimed, broken = complaints(tmp_path)
    assert unclaimed.startswith("README.md:3 is tested by nothing")
    assert broken.startswith("README.md:6 is not json")
    (tmp_path / "tests").mkdir()
    advice = re.search(r"sample\(.*\)", unclaimed)[0]
    (tmp_path / "tests/test_new.py").write_text(f"# {advice}")
    assert list(complaints(tmp_path)) == [unclaimed, broken]
    (tmp_path / "tests/test_new.py").write_text(advice)
    assert list(complaints(tmp_path)) == [broken]
    (tmp_path / "README.md").write_text("The block is gone.")
    with pytest.raises(AssertionError, match="0 blocks"):
        list(complaints(tmp_path))


def test_a_released_block_needs_a_test_of_its_own_once_the_page_has_changed_it(tmp_path):
    release = tmp_path / "tests/releases/1.0"
    release.mkdir(parents=True)
    (tmp_path / "README.md").write_text("```json\n[1]\n```\n")
    (release / "samples.json").write_text(json.dumps(snapshot(tmp_path)))
    assert list(complaints(tmp_path)) == []
    (tmp_path / "README.md").write_text("```json\n[2]\n```\n")
    [complaint] = complaints(tmp_path)
    assert complaint.startswith("1.0 README.md:1 is tested by nothing")
    (tmp_path / "tests/test_old.py").write_text(re.search(r"sample\(.*\)", complaint)[0])
    assert list(complaints(tmp_path)) == []


# The samples that no other file runs


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "checkout").mkdir()
    return Checkout(tmp_path / "checkout")


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    is_excused = bool(missing) and os.environ.get("CI") != "true"
    return pytest.mark.skipif(is_excused, reason=f"needs {' and '.join(missing)}")


def python(text):
    return f"python -c {shlex.quote(text)}"


@needs("make")
async def test_make_run_serves_and_make_test_tests(checkout, databases):
    serve, test = sample("README.md", "make test").splitlines()
    assert "battler" in await checkout.games_served_by(serve, await databases.create())
    assert " passed" in await checkout.run(test, ARGS="-n0 tests/engine/test_games.py")


def distinct_examples():
    """Today's example game, and each release's that differs from the others."""

    def game_in(files):
        return {path: text for path, text in files.items() if path.startswith("examples/magpie/")}

    found = {"today": game_in(example_files())}
    for release, frozen in snapshots().items():
        if game_in(frozen["examples"]) not in found.values():
            found[release] = game_in(frozen["examples"])
    return [pytest.param(files, id=name) for name, files in found.items()]


@needs("make")
@pytest.mark.parametrize("files", distinct_examples())
async def test_the_example_game_installs_passes_and_is_served(checkout, databases, files):
    shutil.rmtree(checkout.folder / "examples")
    for path, text in files.items():
        (checkout.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (checkout.folder / path).write_text(text, encoding="utf-8")
    site = str(checkout.folder / "site")
    # pip reads a false PIP_NO_BUILD_ISOLATION as "do not isolate".
    offline = {"PIP_NO_DEPS": "1", "PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}
    script = sample("docs/adding-a-game.md", "pip install ./examples/magpie")
    imports = os.pathsep.join([site, str(ROOT / "src")])
    games = await checkout.games_served_by(
        script, await databases.create(), PIP_TARGET=site, PYTHONPATH=imports, **offline
    )
    assert "magpie" in games


async def test_the_joins_are_taken_once_their_placeholders_are_filled(ada):
    join = json.loads(sample("docs/api.md", '"ticket": 1'))
    join["entry"]["deck"] = (await ada.get("/v1/games/battler/cards"))["starter_deck"]
    for body in join | {"entropy": "ab"}, json.loads(sample("docs/games/conquer.md", '"size"')):
        dealt = await ada.post("/v1/matches", body)
        assert body["options"].items() <= dealt["options"].items()


@pytest.fixture
async def audited(api, ada):
    """The variables of the auditors' page, for a service with one settled match."""
    match = await ada.play(await ada.against_ai())
    key = (await api.get("/v1/audit/key"))["key"]
    return {"URL": api.url, "TOKEN": ada.token, "ID": match["id"], "KEY": key, "AUDITOR": AUDITOR}


@needs("curl", "node")
async def test_the_auditors_commands_verify_and_tell_a_match(checkout, audited):
    printed = await checkout.run(sample("docs/auditing.md", "flipledger transcript"), **audited)
    assert (printed.count("PASS"), "Flip 1" in printed) == (3, True)
    keyless = sample("docs/auditing.md", "flipledger transcript", "0.1.0")
    printed = await checkout.run(keyless, **audited)
    assert (printed.count("PASS"), "Flip 1" in printed) == (2, True)
    assert "NOT verified" in printed


@needs("curl")
async def test_the_auditors_commands_hold_a_bundle_and_a_checkpoint_to_the_log(checkout, audited):
    printed = await checkout.run(sample("docs/auditing.md", "--checkpoint"), **audited)
    assert printed.count("log still has it") == 2


@needs("curl", "jq")
async def test_the_auditors_commands_find_a_quorum(checkout, service, api, audited, witnesses):
    await api.stop()
    api = await witnessed_node(service, witnesses[:2])
    given = audited | {"URL": api.url, "FIRST": witnesses[0].key, "SECOND": witnesses[1].key}
    script = sample("docs/auditing.md", "--quorum") + sample("docs/auditing.md", "--cosigned")
    printed = await checkout.run(script, **given)
    assert (printed.count("PASS"), printed.count("2 of 2 cover all")) == (2, 2)


@needs("node")
async def test_the_javascript_verifier_takes_a_file(checkout, ada, audited):
    bundle = await ada.send("GET", f"/v1/matches/{audited['ID']}/bundle")
    given = f"const file = new Blob([{json.dumps(bundle.text)}]), KEY = process.env.KEY;\n"
    script = given + sample("docs/auditing.md", "import { verify }")
    (checkout.folder / "page.mjs").write_text(
        script + "process.stdout.write(`${report.status} ${report.signerChecked}`);"
    )
    assert await checkout.run("node page.mjs", **audited) == "pass true"


async def test_the_auditors_commands_verify_a_service_and_its_export(checkout, audited):
    live = await checkout.run(sample("docs/auditing.md", '"$AUDITOR" --key'), **audited)
    exported = await checkout.run(sample("docs/auditing.md", "--export"), **audited)
    assert (live.count("PASS"), exported.count("PASS")) == (1, 2)


async def test_the_first_releases_keyless_export_needs_the_changelogs_step(checkout, audited):
    """A deliberate break: with no key, a log that anybody had signed would pass."""
    script = sample("docs/auditing.md", "--export", "0.1.0")
    with pytest.raises(AssertionError, match="--any-signer"):
        await checkout.run(script, **audited)
    shutil.rmtree(checkout.folder / "folder", ignore_errors=True)
    upgraded = script.replace("--export folder/", "--export folder/ --any-signer")
    assert (await checkout.run(upgraded, **audited)).count("PASS") == 2


async def test_battlers_simulation_runs_at_a_hundredth_of_its_size(checkout):
    script = sample("docs/games/battler.md", "--matches 30000").replace("30000", "300")
    assert "300 of 300 replays agree" in await checkout.run(script)


async def test_conquers_measurement_gives_the_figure_on_its_page(checkout):
    printed = await checkout.run(sample("docs/games/conquer.md", "-k beats"))
    wins = re.search(r"'wins': (\d+)", printed)[1]
    assert f"The house wins {wins} of 500" in (ROOT / "docs/games/conquer.md").read_text()


async def test_the_bot_plays_a_verified_match_and_calls_every_flip_right(checkout, service, api):
    bot = sample("docs/python-client.md", "Sturdy Bot")
    assert (await api.get("/v1/audit/key"))["key"] in await checkout.run(python(bot), URL=api.url)
    calls = await service.db.fetchrow("SELECT sum(calls_made), sum(calls_right) FROM careers")
    assert calls[0] == calls[1] >= 4


def test_the_bots_views_and_actions_are_typed(tmp_path):
    bot = sample("docs/python-client.md", "Sturdy Bot")
    wrong = bot.replace("view.captures", "view.score").replace("act(Switch(", "act(dict(")
    for name, text in ("bot.py", bot), ("wrong.py", wrong):
        (tmp_path / name).write_text(text)
    command = [sys.executable, "-m", "mypy", tmp_path / "bot.py", tmp_path / "wrong.py"]
    env = os.environ | {"MYPYPATH": "src"}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    faults = re.findall(r"(\w+\.py):\d+: error: .*\[(.+)\]", done.stdout)
    assert faults == [("wrong.py", "arg-type"), ("wrong.py", "attr-defined")], done.stdout


async def test_the_two_friends_come_back_as_themselves(checkout, api):
    script = python(sample("docs/python-client.md", "ada.json"))
    first, second = [await checkout.run(script, URL=api.url) for _ in range(2)]
    assert "1 ended\nPack: [" in first
    assert "No pack: offer_not_ready" in second


async def test_the_cup_bot_plays_its_tournament_out(checkout, service, api, ada):
    cup = await Cup.announce(service, api, [ada], game="battler", format="swiss")
    script = python(sample("docs/python-client.md", "Cup Bot"))
    printed = asyncio.create_task(checkout.run(script, URL=api.url))
    await cup.until(lambda it: it["players"] == 2)
    [pairing] = await cup.start()
    await cup.accept(pairing, pairing["players"].index(ada.id))
    await ada.hand_over(
        (await ada.get(f"/v1/challenges/{pairing['challenge_id']}?wait_s=30"))["match_id"]
    )
    assert await printed == "2 points in Cup\n"


async def test_the_terminal_command_plays_a_match(checkout, api):
    script = sample("docs/python-client.md", "flipledger play")
    assert "Verified" in await checkout.run(script, "1\n\n\n\n" + "ss\n" * 10, URL=api.url)


# These need a container engine or a cluster. The shell runs them with stand-ins that only take
# notes, and what they name is compared with deploy/ and the real command line.


async def noted(checkout, script):
    notes = checkout.folder / "notes"
    note = '{ printf "%s\\t" "$FUNCNAME" "$@" >> "$NOTES"; echo >> "$NOTES"; }'
    stand_ins = "".join(f"{name}() {note}\n" for name in ("docker", "kubectl", "helm"))
    await checkout.run(stand_ins + script, NOTES=str(notes))
    return [line.split("\t")[:-1] for line in notes.read_text().splitlines()]


def require_known_to_flipledger(command):
    for verb in {"operator", "serve"} & set(command):
        app.parse_args(command[command.index(verb) :], exit_on_error=False)


async def test_the_compose_commands_name_real_services_paths_and_flags(checkout, monkeypatch):
    monkeypatch.setenv("FLIPLEDGER_OPERATOR_TOKEN", "a node has this token")
    script = (
        sample("docs/deployment.md", "./make-secrets")
        + sample("docs/deployment.md", "pg_dump")
        + sample("docs/deployment.md", "pg_restore")
    )
    services = yaml.safe_load((ROOT / "deploy/compose/compose.yaml").read_text())["services"]
    commands = await noted(checkout, script)
    for command in commands:
        require_known_to_flipledger(command)
        if command[1] == "compose":
            names = [it for it in command[3:] if not re.fullmatch("-.*|sh|recovery", it)]
            takes_several = command[2] in ("up", "stop")
            assert set(names if takes_several else names[:1]) <= services.keys(), command
    [key_folder] = set(re.findall(r"(/\S+)/signing.key", script))
    assert f"keys:{key_folder}" in services["node-1"]["volumes"]
    users = {it[it.index("--username") + 1] for it in commands if "--username" in it}
    assert users == {services["postgres"]["environment"]["POSTGRES_USER"]}


@needs("openssl")
@pytest.mark.parametrize(
    "helm",
    [sample("docs/deployment.md", "helm inst"), sample("docs/deployment.md", "helm inst", "0.1.0")],
    ids=["today", "0.1.0"],
)
async def test_the_image_and_helm_commands_name_real_files_values_and_secrets(checkout, helm):
    script = sample("docs/deployment.md", "docker build") + helm
    build, new_key, secret, install, *_ = await noted(checkout, script)
    assert (ROOT / build[build.index("--file") + 1]).is_file()
    assert build[build.index("--tag") + 1] in new_key
    require_known_to_flipledger(new_key)
    chart = ROOT / install[3]
    templates = "".join(file.read_text() for file in chart.glob("templates/*"))
    for flag in secret[5:]:
        assert re.search(rf"\b{flag.split('=')[1]}\b", templates), flag
    for setting in install[5::2]:
        assert f".Values.{setting.partition('=')[0]}" in templates


async def test_the_failover_url_reaches_the_second_server_when_the_first_is_gone(service, tmp_path):
    real = urlsplit(service.url)
    user, _, address = real.netloc.rpartition("@")
    address = address or quote(parse_qs(real.query)["host"][0], safe="")
    url = sample("docs/deployment.md", "target_session_attrs").strip()
    url = url.replace("flipledger:PASSWORD", user).replace("/flipledger?", f"{real.path}?")
    service.url = url.replace("db-1", quote(str(tmp_path), safe="")).replace("db-2", address)
    assert await (await service.start_node()).sign_up()


def test_every_test_that_a_page_links_by_name_is_in_that_file():
    page = (ROOT / "docs" / "reliability.md").read_text(encoding="utf-8")
    links = re.findall(r"\[`(test_\w+)`\]\(\.\./(.*?)\)", page)
    assert len(links) > 10
    assert [name for name, file in links if f"def {name}(" not in (ROOT / file).read_text()] == []
