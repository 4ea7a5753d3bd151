import ast
import hashlib
import json
from bisect import bisect
from importlib import resources
from pathlib import Path

import pytest

from flipledger.audit.draws import draw_cards
from flipledger.engine.chance import Stream, derive
from flipledger.engine.games import installed_games
from flipledger.engine.simulation import Playthrough, simulate
from flipledger.engine.terms import as_json
from flipledger.events.canonical import canonical
from tests.support.processes import run


def test_the_engine_has_no_float_and_no_true_division():
    sources = list(Path(resources.files("flipledger.engine")).rglob("*.py"))
    assert sources
    for source in sources:
        for node in ast.walk(ast.parse(source.read_text())):
            assert not isinstance(node, ast.Div), source
            assert not isinstance(getattr(node, "value", None), float), source


@pytest.mark.parametrize("game", installed_games())
def test_a_seed_gives_the_same_matches_whatever_the_hash_seed(monkeypatch, game):
    reports = []
    for hash_seed in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        done = run("simulate", game, "--matches", 30, "--seed", 7, "--json")
        assert done.returncode == 0
        reports.append(json.loads(done.stdout))
    assert reports[0] == reports[1]
    assert reports[0]["replays_agreed"] == 30
    assert reports[0] != as_json(simulate(installed_games()[game], 30, "8")) | {"seed": "7"}


# A change here is a change to how stored matches replay, unless only the random player changed.
PLAY = {"battler": "fed91e9afba040b0", "conquer": "de0d1b4634d825be", "trio": "88b2ec66e4a30491"}


@pytest.mark.parametrize("game_id", PLAY)
def test_version_1_plays_as_it_always_has(game_id):
    game, digest = installed_games()[game_id], hashlib.sha256()
    rules = game.version(1)(game.shipped_cards())
    for number, rival in enumerate(("human", "ai", "keeper") * 10):
        match = Playthrough(game_id, rules, str(number), rival).finish()
        digest.update(canonical([match.runner.opening, match.history, match.runner.result]))
    assert digest.hexdigest()[:16] == PLAY[game_id]


def test_a_pack_is_drawn_as_the_formats_page_says():
    trio = installed_games()["trio"]
    rules, seed = trio.current(trio.shipped_cards()), bytes(32)
    dice, expected = Stream(derive(seed, "draw", "p_1", "3", b"\xab"), "cards"), []
    for _ in range(5):
        roll = dice.below(10_000)
        rarity = ["common", "rare", "epic", "legendary"][bisect([7000, 9300, 9900], roll)]
        ids = sorted(card.id for card in rules.cards.cards if card.rarity == rarity)
        expected.append(ids[dice.below(len(ids))])
    assert list(draw_cards(rules, rules.shop.offer("bought"), seed, "p_1", 3, "ab")) == expected
