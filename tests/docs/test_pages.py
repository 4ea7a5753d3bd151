"""The README and docs: their links lead somewhere, and each of their fenced blocks is tested.

To test a new block, call `sample("docs/page.md", "words found only in that block")` in any test
file, and run or compare the text that it returns. JSON, TOML and YAML need no such call.
When you change a block that a release printed, test the old text too: give `sample` that version.
"""

import ast
import json
import re
import tomllib

import pytest
import yaml

from tests.support.checkout import needs
from tests.support.samples import (
    ROOT,
    Block,
    all_blocks,
    find,
    pages,
    sample,
    snapshot,
    snapshots,
)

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


def test_every_test_that_a_page_links_by_name_is_in_that_file():
    page = (ROOT / "docs" / "reliability.md").read_text(encoding="utf-8")
    links = re.findall(r"\[`(test_\w+)`\]\(\.\./(.*?)\)", page)
    assert len(links) > 10
    assert [name for name, file in links if f"def {name}(" not in (ROOT / file).read_text()] == []


@needs("make")
async def test_make_run_serves_and_make_test_tests(checkout, databases):
    serve, test = sample("README.md", "make test").splitlines()
    assert "battler" in await checkout.games_served_by(serve, await databases.create())
    assert " passed" in await checkout.run(test, ARGS="-n0 tests/engine/test_games.py")
