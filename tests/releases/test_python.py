"""A Python program written against a release keeps working."""

import ast
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from flipledger import client, engine
from tests.releases.python_names import MODULES, breaks, public_names, read
from tests.support.samples import ROOT, blocks_of, sample

LISTS = sorted(Path(__file__).parent.glob("*/python.txt"))


def test_no_public_name_has_gone_or_changed_in_a_way_that_breaks_a_program():
    assert LISTS
    assert [each for file in LISTS for each in breaks(read(file), public_names())] == []


@pytest.mark.parametrize(
    ("owner", "name", "value", "said"),
    [
        (client, "__all__", ["Client"], "flipledger.client.Table is gone"),
        (client.Table, "refresh", client.Table.finish, "Table.refresh was async def () -> Match"),
        (client.Table, "watched", None, "Table.watched is gone"),
        (engine.Ruleset, "__abstractmethods__", frozenset({"luck"}), "requiring luck"),
    ],
)
def test_a_break_in_the_code_is_caught(monkeypatch, owner, name, value, said):
    before = public_names()
    monkeypatch.setattr(owner, name, value)
    assert said in "\n".join(breaks(before, public_names()))


@pytest.mark.parametrize(
    ("now", "is_break"),
    [
        ("def (a: int, b: str = '', *, c: int = 1) -> int", False),
        ("def (a: int, *, c: int = 1, d: int = 2) -> int", False),
        ("def (a: int, b: str, *, c: int = 1) -> int", True),
        ("def (a: int, *, c: int = 1, d: int) -> int", True),
        ("def (b: str = '', a: int = 0, *, c: int = 1) -> int", True),
        ("def (z: int, *, c: int = 1) -> int", True),
        ("def (a: int, /, *, c: int = 1) -> int", True),
        ("def (a: str, *, c: int = 1) -> int", True),
        ("def (a: int, *, c: int = 2) -> int", True),
        ("def (a: int) -> int", True),
        ("def (a: int, *, c: int = 1) -> int | None", True),
        ("async def (a: int, *, c: int = 1) -> int", True),
    ],
)
def test_a_function_may_only_gain_optional_parameters(now, is_break):
    was = "def (a: int, *, c: int = 1) -> int"
    assert bool(breaks({"f": was}, {"f": now})) == is_break
    assert breaks({"f": f"overridable {was}"}, {"f": f"overridable {now}"})


def test_a_literal_may_gain_values_and_lose_none():
    fewer, more = {"x": "Literal['a', 'c'] | None"}, {"x": "Literal['a', 'b', 'c'] | None"}
    assert (bool(breaks(fewer, more)), bool(breaks(more, fewer))) == (False, True)


def imports_in(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            yield from ((node.module, each.name) for each in node.names)
        elif isinstance(node, ast.Import):
            yield from ((each.name, None) for each in node.names)


def test_the_manual_and_the_examples_import_only_public_names():
    pages = [page.relative_to(ROOT) for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))]
    sources = [it.text for page in pages for it in blocks_of(page) if it.language == "python"]
    sources += [file.read_text() for file in ROOT.glob("examples/*/[st]*/**/*.py")]
    ours = {it for text in sources for it in imports_in(text) if it[0].startswith("flipledger")}
    public = {(it, name) for it in MODULES for name in (None, *import_module(it).__all__)}
    assert len(ours) > 20
    assert ours - public == set()


async def test_the_manuals_program_verifies_a_bundle(api, ada, tmp_path):
    match = await ada.ended(await ada.against_ai(game="trio"))
    bundle = await ada.send("GET", f"/v1/matches/{match['id']}/bundle")
    (tmp_path / "bundle.json").write_text(bundle.text)
    program = [sys.executable, "-c", sample("docs/auditing.md", "Verifier.parse")]
    env = os.environ | {"KEY": (await api.get("/v1/audit/key"))["key"]}
    assert subprocess.check_output(program, cwd=tmp_path, env=env, text=True) == "trio True\n"
