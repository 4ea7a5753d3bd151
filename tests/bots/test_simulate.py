"""`flipledger simulate --policy`."""

import json
import sys

import pytest

from flipledger.cli import main
from flipledger.cli.intervals import interval

HOUSELIKE = """
def policy(view, legal, rules, prompt, dice):
    return rules.default(view, prompt, "keeper", dice)
"""


@pytest.fixture
def simulate(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(*flags):
        with pytest.raises(SystemExit) as ended:
            main(["simulate", "battler", "--matches", "40", *flags])
        return ended.value.code, "".join(capsys.readouterr())

    return run


def test_two_files_of_one_name_meet_and_the_better_wins_more(simulate, tmp_path):
    for folder, text in ("new", HOUSELIKE), ("old", "def play(view, legal): return legal[0]"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "bot.py").write_text(text)
    flags = "--policy", "new/bot.py", "--policy", "old/bot.py:play", "--json"
    code, said = simulate(*flags)
    new, old = json.loads(said)["policies"]
    assert (code, new["policy"], old["policy"]) == (0, "new/bot.py", "old/bot.py:play")
    assert new["wins"] == old["losses"] > old["wins"]
    assert (new["low"], new["high"]) == pytest.approx(interval(40 * new["wins"], 40, 2))
    assert simulate(*flags)[1] == said


def test_a_module_in_this_folder_meets_the_house_with_options_and_an_entry(simulate, tmp_path):
    deck = ["cinder-pup", "kettle-newt", "dart-swift", "cocoa-yak", "whirl-hare"] * 2
    (tmp_path / "checks_terms.py").write_text(
        "def play(view, legal, options):\n"
        f"    assert (options.mode, sorted(view.slots)) == ('all_in', {sorted(deck)})\n"
        "    return legal[0]"
    )
    terms = "--options", '{"mode": "all_in"}', "--entry", json.dumps({"deck": deck})
    code, said = simulate("--policy", "checks_terms:play", *terms)
    assert (code, "  checks_terms:play: wins " in said, "  house: wins " in said) == (0, True, True)


def test_a_policy_that_fails_exits_1_with_its_traceback_and_the_seed(simulate, tmp_path):
    (tmp_path / "bot.py").write_text("def policy(view, legal, seat):\n    return [legal[0]][seat]")
    code, said = simulate("--policy", "bot.py", "--policy", "random", "--seed", "x")
    assert (code, 'bot.py", line 2' in said) == (1, True)
    assert "bot.py failed at seat 1's switch in the match with seed 'x/1' between random," in said


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--policy missing.py", "cannot load the policy missing.py: FileNotFoundError"),
        ("--policy randon", "No module named 'randon'"),
        ("--policy math:best", "has no attribute 'best'"),
        ("--policy math:pi", "math:pi is not a function"),
        ("--policy house --policy house", "the house cannot have every seat"),
        ("--policy random --options {", "--options is not JSON"),
        ("--policy random --entry []", "entry: Expected `object`"),
        ("--options {}", "need a --policy"),
    ],
)
def test_unusable_input_exits_2(simulate, flags, said):
    code, printed = simulate(*flags.split())
    assert (code, said in printed, "Traceback" in printed) == (2, True, False), printed
