import asyncio
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from flipledger.cli import main
from tests.support.cards import as_csv, changed, check
from tests.support.processes import environment, run
from tests.support.samples import sample
from tests.support.service import OPERATOR


@pytest.fixture
def cards(capsys, tmp_path, monkeypatch):
    """The command in this process and a folder of its own: its exit code, output and errors."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(["cards", *arguments])
        return ended.value.code, *capsys.readouterr()

    return command


def test_check_prints_the_set_normalised_and_its_json_can_be_checked_again(cards):
    Path("set.csv").write_text(as_csv(changed(C2="+4", E2="Fire / Leaf")))
    code, out, errors = cards("check", "set.csv")
    assert code == 0
    assert re.search(r"ember-fox +Ember Fox +4 +3 +fire\|leaf +2 +leaf +common", out)
    assert "note: starter_deck is not given" in errors
    report = cards("check", "set.csv", "--game", "battler", "--json")[1]
    assert json.loads(report)["set"] == check(report).published.id == check(as_csv()).published.id


def test_a_refusal_exits_2_and_lists_the_problems_as_text_or_json(cards):
    Path("set.csv").write_text(as_csv(changed(C2=9, B3="\x1b[2J")))
    code, out, errors = cards("check", "set.csv")
    assert (code, out, "\x1b" in errors) == (2, "", False)
    assert errors.startswith("set.csv has 2 problems:\n  row 2, column atk (C2): '9' is not")
    code, out, _ = cards("check", "set.csv", "--json")
    found = [(it["row"], it["column"]) for it in json.loads(out)["problems"]]
    assert (code, found) == (2, [(2, "atk"), (3, "name")])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("check missing.csv", "No such file"),
        ("check .", "Is a directory"),
        ("check set.csv --game trio", "column spirit: the header lacks this column"),
        ("check set.csv --game conquer", "conquer has no card set"),
        ("check set.csv --encoding klingon", "no text encoding"),
        ("balance --game chess", "no game is called 'chess'"),
        ("export set.ods", ".csv, .xlsx or .json"),
        ("export set.csv", "--force replaces it"),
    ],
)
def test_what_cannot_be_done_exits_2_with_the_reason(cards, arguments, message):
    Path("set.csv").write_text(as_csv())
    code, _, errors = cards(*arguments.split())
    assert code == 2
    assert message in errors
    assert Path("set.csv").read_text() == as_csv()


def test_balance_reports_on_any_game_as_text_or_json(cards):
    report = json.loads(cards("balance", "--game", "trio", "--matches", "50", "--json")[1])
    assert (report["game"], len(report["cards"])) == ("trio", 60)
    code, out, errors = cards("balance", "--matches", "50")
    assert (code, errors) == (0, "")
    assert re.search(r"most_captures +[\d.]+% +[\d.]+% to [\d.]+%", out)


def test_balance_passes_on_the_readers_notes(cards):
    Path("set.csv").write_bytes(as_csv().encode("cp1252"))
    assert (
        "note: the file is read as Windows-1252" in cards("balance", "set.csv", "--matches", "2")[2]
    )
    report = json.loads(cards("balance", "set.csv", "--matches", "2", "--json")[1])
    assert any("Windows-1252" in note["message"] for note in report["notes"])


def test_a_terminal_that_knows_only_ascii_gets_escapes(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    (tmp_path / "set.csv").write_text(as_csv())
    assert "Caf\\xe9 Owl" in run("cards", "check", tmp_path / "set.csv").stdout


def test_the_pages_sample_file_is_a_set():
    assert len(check(sample("docs/authors/card-sets.md", "ember-fox,")).cards.cards) == 5


async def test_the_pages_commands_run(api, tmp_path):
    env = environment(server=api.url, operator_token=OPERATOR)
    env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"
    shell = ["bash", "-ec", sample("docs/authors/card-sets.md", "cards export cards.xlsx")]
    done = await asyncio.to_thread(
        subprocess.run, shell, env=env, cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "nothing changed" in done.stdout


@pytest.fixture
def publish(cards, api):
    """Its exit code and errors, and whether the service's set changed."""

    async def command(*arguments):
        before = await api.get("/v1/games/battler/cards")
        where = "--server", api.url, "--token", OPERATOR
        code, _, errors = await asyncio.to_thread(cards, "publish", "set.csv", *where, *arguments)
        return code, errors, await api.get("/v1/games/battler/cards") != before

    return command


def type_at_a_terminal(monkeypatch, typed):
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True, readline=lambda: typed))


async def test_publish_refuses_to_guess_an_encoding(publish, api):
    Path("set.csv").write_bytes(as_csv(changed(B2="Żółw")).encode("cp1250"))
    code, errors, is_published = await publish()
    assert (code, is_published) == (2, False)
    assert ("'¯ó³w'" in errors, "--encoding cp1252" in errors) == (True, True)
    assert (await publish("--encoding", "cp1250"))[0] == 0
    assert (await api.get("/v1/games/battler/cards"))["cards"][0]["name"] == "Żółw"


async def test_at_a_terminal_publish_shows_its_notes_and_asks_before_retiring(publish, monkeypatch):
    Path("set.csv").write_text(as_csv())
    type_at_a_terminal(monkeypatch, "\n")
    code, errors, is_published = await publish()
    assert (code, is_published) == (1, False)
    assert errors.index("so it is chosen") < errors.index("retires 64 of the 64 current cards")
    type_at_a_terminal(monkeypatch, "y\n")
    assert (await publish())[::2] == (0, True)
    type_at_a_terminal(monkeypatch, "\n")
    Path("set.csv").write_text(as_csv(changed(C2=1)))
    assert (await publish())[::2] == (0, True)
    Path("set.csv").write_text(as_csv(changed(A2="new-fox")))
    assert (await publish("--yes"))[::2] == (0, True)
