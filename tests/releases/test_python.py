"""Today's code has the names in public_names.txt. tests/docs/ runs the released samples."""

import ast
import dis
import inspect
import os
import re
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from flipledger import client, engine
from tests.support.samples import all_blocks, example_files, sample

LIST = Path(__file__).with_name("public_names.txt").read_text()
PUBLIC = {
    f"flipledger.{owner}": names.split()
    for owner, names in re.findall(r"^([\w.()]+):(.*(?:\n .*)*)", LIST, re.MULTILINE)
}


def members_of(cls):
    annotated = [name for base in cls.__mro__ for name in inspect.get_annotations(base)]
    init = dis.get_instructions(cls.__init__) if inspect.isfunction(cls.__init__) else ()
    return {*dir(cls), *annotated, *(it.argval for it in init if it.opname == "STORE_ATTR")}


def exports_of(module):
    classes = inspect.getmembers(module, inspect.isclass)
    own = [name for name, cls in classes if cls.__module__ == module.__name__]
    return getattr(module, "__all__", own)


def differences():
    for owner, names in PUBLIC.items():
        if owner.startswith("flipledger.rl") and sys.version_info >= (3, 15):
            continue  # PettingZoo needs an earlier Python.
        value = resolve_name(owner.removesuffix("()"))
        if owner.endswith("()"):
            now = [it for it in inspect.signature(value).parameters.values() if it.name != "self"]
            is_extended = [it.name for it in now[: len(names)]] == names
            if not is_extended or any(it.default is it.empty for it in now[len(names) :]):
                yield f"{owner} takes {' '.join(it.name for it in now)}"
        elif inspect.ismodule(value):
            yield from (f"{owner}.{it} is gone" for it in names if not hasattr(value, it))
            yield from (
                f"{owner}.{it} is not listed" for it in exports_of(value) if it not in names
            )
        else:
            yield from (f"{owner}.{it} is gone" for it in set(names) - members_of(value))


def test_the_code_has_every_public_name_and_exports_no_other():
    assert list(differences()) == []


@pytest.mark.parametrize(
    ("owner", "name", "value", "said"),
    [
        (engine, "Seat", None, "flipledger.engine.Seat is gone"),
        (client.Table, "watched", None, "flipledger.client.Table.watched is gone"),
        (client, "__all__", ["Wire"], "flipledger.client.Wire is not listed"),
        (engine, "Money", lambda amount, currency: 0, "Money() takes amount currency"),
        (engine, "Money", lambda currency, amount, tax: 0, "Money() takes currency amount tax"),
    ],
)
def test_a_difference_is_caught(monkeypatch, owner, name, value, said):
    if value is None:
        monkeypatch.delattr(owner, name)
    else:
        monkeypatch.setattr(owner, name, value)
    assert said in "\n".join(differences())


def imports_in(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)
        elif isinstance(node, ast.Import):
            yield from (each.name for each in node.names)


def test_the_manual_and_the_examples_import_only_public_names():
    sources = [it.text for it in all_blocks() if it.language == "python"]
    sources += [text for path, text in example_files().items() if path.endswith(".py")]
    ours = {it for text in sources for it in imports_in(text) if it.startswith("flipledger")}
    public = {*PUBLIC, *(f"{owner}.{it}" for owner, names in PUBLIC.items() for it in names)}
    assert len(ours) > 20
    assert ours - public == set()


async def test_the_manuals_program_verifies_a_bundle(api, ada, tmp_path):
    match = await ada.ended(await ada.against_ai(game="trio"))
    bundle = await ada.send("GET", f"/v1/matches/{match['id']}/bundle")
    (tmp_path / "bundle.json").write_text(bundle.text)
    program = [sys.executable, "-c", sample("docs/auditors/bundles.md", "Verifier.parse")]
    env = os.environ | {"KEY": (await api.get("/v1/audit/key"))["key"]}
    assert subprocess.check_output(program, cwd=tmp_path, env=env, text=True) == "trio True\n"
