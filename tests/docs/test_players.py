"""The pages for players: their samples, and the buttons that they name."""

import re

from flipledger.service.webapp import STATIC
from tests.support.samples import ROOT, sample


async def test_the_terminal_command_plays_a_match(checkout, api):
    script = sample("docs/players/terminal.md", "flipledger play")
    assert "Verified" in await checkout.run(script, "1\n\n\n\n" + "ss\n" * 10, URL=api.url)


def test_every_label_that_the_guide_prints_in_bold_is_in_the_web_app():
    modules = (it for it in STATIC.rglob("*.js") if "vendor" not in it.parts)
    source = "\n".join(it.read_text(encoding="utf-8") for it in modules)
    guide = " ".join(it.read_text(encoding="utf-8") for it in ROOT.glob("docs/players/*.md"))
    labels = set(re.findall(r"\*\*(.+?)\*\*", " ".join(guide.split())))
    assert len(labels) > 20
    assert [it for it in labels if not re.search(rf'[">]\s*{re.escape(it)}\s*["<:]', source)] == []
