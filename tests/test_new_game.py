"""`flipledger new-game`, the game that it writes, and the tutorial's steps that need no server."""

import runpy
import subprocess
import sys
from collections import Counter

import pytest

from flipledger.cli.new_game import TEMPLATE
from flipledger.engine import CardSet
from flipledger.engine.simulation import Playthrough
from tests.support.checkout import Checkout
from tests.support.new_game import apply_diff, written_in
from tests.support.samples import sample
from tests.support.world import cli

RULES = TEMPLATE / "src/snow_fight/rules.py"


def python(*arguments, cwd):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=120)


def test_the_rules_are_under_sixty_lines_as_ruff_formats_them_by_default(tmp_path):
    game = written_in(tmp_path, "a-game-with-the-longest-name-yet")
    assert len(next(game.glob("src/*/rules.py")).read_text().splitlines()) < 60
    for arguments in ("format", "--isolated", "--check"), ("check",):
        done = python("-m", "ruff", *arguments, cwd=game)
        assert done.returncode == 0, done.stdout
    assert not any("snow_fight" in it.read_text() for it in game.rglob("*.py"))


@pytest.mark.parametrize(
    ("name", "said"),
    [
        *((name, "lower-case") for name in ("Snow", "9lives", "a.b", "../up", "a-", "", "a" * 33)),
        ("class", "Python keyword"),
        ("battler", "installed game"),
        ("json", "module called json"),
        ("winreg", "module called winreg"),
        ("pytest-asyncio", "module called pytest_asyncio"),
        ("taken", "already has"),
    ],
)
async def test_a_bad_name_is_refused_and_nothing_is_written(tmp_path, name, said):
    (tmp_path / "taken").mkdir()
    done = await cli("new-game", name, cwd=tmp_path)
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr
    assert [it.name for it in tmp_path.rglob("*")] == ["taken"]


async def test_the_tutorials_game_passes_with_its_new_rule_and_fails_with_the_leak(tmp_path):
    (tmp_path / "checkout").mkdir()
    checkout = Checkout(tmp_path / "checkout")
    checkout.env["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    await checkout.run(sample("docs/authors/README.md", "flipledger new-game"))
    checkout.folder /= "snowballs"
    rules = checkout.folder / "src/snowballs/rules.py"
    apply_diff(rules, sample("docs/authors/README.md", "damage = card"))
    assert " passed" in await checkout.run(sample("docs/authors/README.md", "pytest\n"))
    apply_diff(rules, sample("docs/authors/README.md", "seat or 0"))
    with pytest.raises(AssertionError, match="seat 0's secrets show in the view of a spectator"):
        await checkout.run("pytest -k no_view_depends")


def test_it_ends_soon_within_its_bound_and_favours_no_seat():
    rules = runpy.run_path(RULES)["Rules"](CardSet())
    wins, most_legal = {seats: Counter() for seats in (2, 3, 4)}, 0
    for seed in range(450):
        match = Playthrough("snow-fight", rules, str(seed), "ai")
        for _ in match.moves():
            most_legal = max(most_legal, len(match.runner.legal_actions(0)))
        places = match.runner.result.places
        assert sorted(places) == list(range(1, len(places) + 1))
        assert len(match.history) < 30
        wins[len(places)][places.index(1)] += 1
    assert most_legal == rules.max_actions
    for seats, by_seat in wins.items():
        assert rules.may_rate({"seats": seats, "rated": True})
        shares = [by_seat[seat] / by_seat.total() for seat in range(seats)]
        assert shares == pytest.approx([1 / seats] * seats, abs=0.1)
