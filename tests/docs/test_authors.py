"""The samples of the pages for game authors, and of the shipped games' pages."""

import os
import re
import shutil

import pytest

from tests.support.checkout import needs
from tests.support.samples import (
    ROOT,
    example_files,
    sample,
    snapshots,
)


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
    script = sample("docs/authors/testing.md", "pip install ./examples/magpie")
    imports = os.pathsep.join([site, str(ROOT / "src")])
    games = await checkout.games_served_by(
        script, await databases.create(), PIP_TARGET=site, PYTHONPATH=imports, **offline
    )
    assert "magpie" in games


async def test_battlers_simulation_runs_at_a_hundredth_of_its_size(checkout):
    script = sample("docs/games/battler.md", "--matches 30000").replace("30000", "300")
    assert "300 of 300 replays agree" in await checkout.run(script)


async def test_conquers_measurement_gives_the_figure_on_its_page(checkout):
    printed = await checkout.run(sample("docs/games/conquer.md", "-k beats"))
    wins = re.search(r"'wins': (\d+)", printed)[1]
    assert f"The house wins {wins} of 500" in (ROOT / "docs/games/conquer.md").read_text()
