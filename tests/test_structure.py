"""The rules of docs/contributors/architecture.md that import-linter cannot hold."""

import ast
import re
import tomllib
from collections import defaultdict
from importlib import import_module

from tests.support.samples import ROOT, sample

SQL = re.compile(r"\b(SELECT|INSERT INTO|UPDATE|DELETE FROM)\b")
WRITES = re.compile(r"(?:INSERT INTO|(?<!FOR )(?<!KEY )(?<!DO )UPDATE|DELETE FROM)\s+([a-z_]+)")


def strings_in(file):
    nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
    return [it.value for it in nodes if isinstance(it, ast.Constant) and isinstance(it.value, str)]


def writers_by_table():
    writers = defaultdict(set)
    for file in [*ROOT.glob("service/**/*.py"), *ROOT.glob("events/*.py")]:
        top, inner, *_ = file.relative_to(ROOT).with_suffix("").parts
        for table in WRITES.findall("\n".join(strings_in(file))):
            writers[table].add(inner if top == "service" else top)
    return writers


def test_the_api_holds_no_sql():
    files = list(ROOT.glob("service/api/**/*.py"))
    assert len(files) > 30
    assert [file.name for file in files if any(map(SQL.search, strings_in(file)))] == []


def test_each_table_is_written_only_by_the_package_that_the_docs_name():
    page = (ROOT / "docs/contributors/architecture.md").read_text(encoding="utf-8")
    section = page.partition("## Features and their tables")[2].partition("\n## ")[0]
    owners = {
        table: {package}
        for package, tables in re.findall(r"^\| `(\w+)` \|.*\|(.*)\|$", section, re.MULTILINE)
        for table in re.findall(r"`(\w+)`", tables)
    }
    assert writers_by_table() == owners


def test_the_picture_of_the_layers_is_the_order_that_the_linter_holds():
    lines = sample("docs/contributors/architecture.md", "the private signing keys").splitlines()
    names = [re.split(r"(?<=\S)  +", line)[0] for line in lines]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    top, service, *_ = project["tool"]["importlinter"]["contracts"]
    assert [f"flipledger.{it}" for it in names if not it.startswith(" ")] == top["layers"]
    assert [it.strip() for it in names if it.startswith(" ")] == service["layers"]


def test_the_sequence_diagram_names_real_classes_and_methods():
    diagram = sample("docs/contributors/architecture.md", "sequenceDiagram")
    classes = {
        name: getattr(import_module("flipledger." + path.replace("/", ".")), name)
        for name, path in re.findall(r"as (\w+)<br/>(.+)\.py", diagram)
    }
    calls = [
        (name, method)
        for name, text in re.findall(r"->>(\w+): (.+)", diagram)
        for method in re.findall(r"(\w+)\(\)", text)
    ]
    assert len(calls) > 5
    assert [call for call in calls if not hasattr(classes[call[0]], call[1])] == []
