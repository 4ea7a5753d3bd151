"""What holds for the whole of the `flipledger` command."""

import asyncio
import json
import os
import subprocess
import sys

import pytest

from flipledger.cli import COMMANDS, app
from tests.support.processes import COMMAND, environment, run
from tests.support.service import OPERATOR


def test_the_help_sums_up_every_command(monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    rows = [line.strip("│ ").split(maxsplit=1) for line in run("--help").stdout.splitlines()]
    assert {row[0] for row in rows if len(row) == 2} >= set(COMMANDS)


def modules_loaded_by(*arguments):
    program = """if True:
        import atexit, sys
        from flipledger.cli import main
        atexit.register(lambda: print(*sys.modules))
        main()
    """
    done = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True)
    return set(done.stdout.decode().split())


def test_auditing_a_file_loads_no_other_command_no_network_and_no_database(tmp_path):
    loaded = modules_loaded_by("audit", tmp_path / "missing.json")
    commands = {name for name in COMMANDS if f"flipledger.cli.{name}" in loaded}
    assert (commands, loaded & {"aiohttp", "asyncpg", "structlog"}) == ({"audit"}, set())


@pytest.mark.parametrize("arguments", ["--version", "operator --help"])
def test_a_command_that_needs_no_game_loads_none(arguments):
    loaded = modules_loaded_by(*arguments.split())
    assert "flipledger.cli" in loaded
    assert "flipledger.engine.battler" not in loaded


def test_a_report_is_json_in_any_locale(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = run("audit", tmp_path / "é.json", "--json")
    assert json.loads(done.stdout)["bundles"][0]["file"].endswith("é.json")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("audit missing.json", 2),
        ("audit --server {url} --any-signer --json", 0),
        ("operator webhooks --server {url}", 0),
        ("cards export", 0),
    ],
)
async def test_output_that_nobody_reads_leaves_the_exit_code_as_it_was(api, arguments, code):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*COMMAND, *arguments.format(url=api.url).split()]
    env = environment(operator_token=OPERATOR)
    done = await asyncio.to_thread(subprocess.run, command, stdout=writing, stderr=writing, env=env)
    os.close(writing)
    assert done.returncode == code


def undescribed(command, words):
    if command.default_command:
        arguments = command.assemble_argument_collection(parse_docstring=True)
        yield from (f"{words} {it.name}" for it in arguments if it.show and not it.parameter.help)
    for name in command:
        if not name.startswith("-"):
            yield from undescribed(command[name], f"{words} {name}")


def test_the_help_describes_every_argument():
    assert list(undescribed(app, "flipledger")) == []
