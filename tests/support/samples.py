"""The fenced blocks of the README and docs, and the example game: today's, and each release's.

tests/docs/test_pages.py sees to it that each is tested.
"""

import json
import re
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]


class Block(NamedTuple):
    page: str
    line: int
    language: str
    text: str


def pages(root=ROOT):
    return [root / "README.md", *sorted(root.glob("docs/**/*.md"))]


def blocks_of(page, root=ROOT):
    return [
        Block(page, token.map[0] + 1, "".join(token.info.split()[:1]), token.content)
        for token in MarkdownIt().parse((root / page).read_text(encoding="utf-8"))
        if token.type == "fence"
    ]


def all_blocks(root=ROOT):
    return [it for page in pages(root) for it in blocks_of(page.relative_to(root).as_posix(), root)]


def example_files(root=ROOT):
    """The text of each file under examples/, by its path, without what tools leave there."""
    files = {it.relative_to(root).as_posix(): it for it in sorted(root.glob("examples/**/*"))}
    return {
        path: file.read_text(encoding="utf-8")
        for path, file in files.items()
        if file.is_file() and not re.search(r"/(\.|__pycache__/|dist/)", path)
    }


def snapshot(root=ROOT):
    """What a release freezes. A command that runs this repository's tests is no user's program."""
    blocks = [it for it in all_blocks(root) if not re.search(r"\btests[/.]\w", it.text)]
    return {"blocks": blocks, "examples": example_files(root)}


def snapshots(root=ROOT):
    """Each release's, by its version."""
    files = sorted(root.glob("tests/releases/*/samples.json"))
    return {file.parent.name: json.loads(file.read_text()) for file in files}


def find(page, words, release=None, root=ROOT):
    if release:
        blocks = map(Block._make, snapshots(root)[release]["blocks"])
    else:
        blocks = blocks_of(page, root)
    found = [block for block in blocks if block.page == page and words in block.text]
    assert len(found) == 1, f"{len(found)} blocks of {page} have {words!r}, where one should"
    return found[0]


def sample(page, words, release=None):
    """The text of a page's one block with these words, today or as a release printed it.

    Give the arguments as string literals: the call itself is what marks the block as tested.
    """
    return find(page, words, release).text
