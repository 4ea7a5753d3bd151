"""What the JavaScript verifier checks in matches and draws that it cannot replay."""

import json
import shlex
import subprocess
from functools import partial
from importlib import import_module
from random import Random
from types import SimpleNamespace
from typing import get_args

import pytest

from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.ratings import rate
from flipledger.cli import main
from flipledger.engine.games import installed_games
from flipledger.engine.outcome import Result
from flipledger.engine.terms import as_json
from flipledger.events.records import Rating
from tests.support.bundles import resign
from tests.support.js_verifier import (
    CHECKS,
    KEY,
    PARTIAL,
    SOURCE,
    STRANGER,
    cli,
    program,
    verdict,
)
from tests.support.samples import ROOT
from tests.support.sizes import sized
from tests.support.tampering import edited, forged, put
from tests.support.varied_bundles import any_games_bundle, draw_bundle


def said_in(bundle):
    return json.loads(bundle["receipt"].split("\n")[1])


@pytest.fixture(scope="module")
def unreplayable():
    """Matches of every game but battler, and then packs and drops."""
    games = [game for game in installed_games().values() if game.id != "battler"]
    found = [any_games_bundle(game, number) for game in games for number in range(sized(6, 60))]
    return [json.dumps(it) for it in (*found, *map(draw_bundle, range(sized(6, 60))))]


def test_an_honest_bundle_is_partial_and_never_passes(unreplayable, both):
    python, js = both(*unreplayable)
    assert {it["status"] for it in python} == {"pass"}
    assert [it for it in js if verdict(it) != PARTIAL] == []
    names = {check["name"] for it in js for check in it["checks"]}
    assert names == {*CHECKS[:4], "seeds", "consistency"}
    titles = {json.loads(text)["receipt"].split()[1] for text in unreplayable}
    assert titles == {"receipt", "void", "draw"}


def test_the_first_releases_bundles_hold():
    paths = sorted((ROOT / "tests/releases/0.1.0/bundles").iterdir())
    reports = json.loads(cli(*paths, "--any-signer", "--json").stdout)["bundles"]
    due = [("pass", False) if it.name.startswith("battler") else PARTIAL for it in paths]
    assert list(map(verdict, reports)) == due


def test_a_studios_own_game_is_checked_too(saved, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples/magpie/src")
    magpie = import_module("magpie").GAME
    monkeypatch.setattr(PublishedSet, "pinned_rules", lambda it, *_, **__: it.rules(magpie.current))
    text = json.dumps(any_games_bundle(magpie, 1))
    done = cli(saved(text), saved(edited(text, 0), "edited.json"), "--key", KEY, "--json")
    assert list(map(verdict, json.loads(done.stdout)["bundles"])) == [PARTIAL, ("fail", False)]


def test_an_edited_one_fails_both_and_the_place_is_named(unreplayable, agreed):
    reports = agreed(*(edited(text, seed) for seed, text in enumerate(unreplayable * 2)))
    assert [it for it in reports if it["status"] != "fail" or not it["where"]] == []


def test_one_that_a_stranger_signed_fails(unreplayable, saved):
    paths = [saved(text, f"{at}.json") for at, text in enumerate(unreplayable)]
    done = cli(*paths, "--key", str(STRANGER.verifier), "--json")
    assert {it["where"] for it in json.loads(done.stdout)["bundles"]} == {"key"}


def test_a_forged_one_never_passes_and_fails_only_if_the_replay_does(unreplayable, both):
    python, js = both(*(forged(text, seed) for seed, text in enumerate(unreplayable * 2)))
    pairs = {(one["status"], verdict(other)) for one, other in zip(python, js, strict=True)}
    assert ("fail", ("fail", False)) in pairs
    assert [it for it in pairs if it[1] != PARTIAL and it[0] == "pass"] == []
    assert {it["status"] for it in js} == {"fail", "unusable"}


def test_each_lie_that_needs_no_rules_is_named_though_the_operator_signed_it(agreed):
    match, draw = json.dumps(any_games_bundle(installed_games()["conquer"], 1)), draw_bundle(0)
    said, last = said_in(json.loads(match)), len(json.loads(match)["records"])
    ending = f"record {last}, events[{len(json.loads(match)['records'][-1]['events']) - 1}]"
    gift = {"copy": "c", "card": "c", "from": 0, "to": 1, "flip": 1}
    reward = {"seat": 0, "currency": "coins", "amount": 0, "per_day": 1, "why_not": None}
    in_bundle = [
        (("secrets", "seeds", 1), "00" * 32, "secrets.seeds[1]"),
        (("records", 0, "input", "card_set"), "00" * 32, "card_set"),
        (("records", 2, "at_ms"), 0, "record 3, at_ms"),
        (("records", 1, "input", "seat"), 2, "record 2, input.seat"),
        (("records", -1, "events", -1, "winners"), [0, 1], f"{ending}.winners"),
        (("records", -1, "events", -1, "transfers"), [gift], f"{ending}.transfers[0]"),
        (("records", -1, "events"), [], f"record {last}"),
    ]
    in_receipt = [
        (match, ("result", "places"), [9, 9], "receipt, result.places[0]"),
        (match, ("players",), said["players"][::-1], "receipt, players[0]"),
        (match, ("ratings", 1, "after"), 9999, "receipt, ratings[1].after"),
        (match, ("rewards",), [reward], "receipt, rewards[0]"),
        (match, ("settled_ms",), 0, "receipt, settled_ms"),
        (json.dumps(draw), ("seed",), "00" * 32, "receipt, seed"),
        (json.dumps(draw), ("cards", 0), "joker", "receipt, cards[0]"),
        (json.dumps(draw), ("next", "counter"), 1, "receipt, next.counter"),
        (json.dumps(draw), ("card_set",), "00" * 32, "card_set"),
    ]
    lies = [resign(put(json.loads(match), path, value)) for path, value, _ in in_bundle]
    for text, path, value, _ in in_receipt:
        lies.append(resign(json.loads(text), partial(put, path=path, value=value)))
    for report, (*_, where) in zip(agreed(*lies), in_bundle + in_receipt, strict=True):
        assert (report["status"], report["where"][: len(where)]) == ("fail", where)


def test_the_command_exits_2_and_prints_one_that_replays(saved, tmp_path, monkeypatch):
    name = "it's a $pack.json"
    saved(draw_bundle(0), name)
    done = cli(name, "--key", KEY, cwd=tmp_path)
    assert (done.returncode, "PASS" in done.stdout) == (2, False)
    assert done.stdout.startswith("NOT REPLAYED")
    command = shlex.split(done.stdout.partition("installed: ")[2])
    assert command == ["flipledger", "audit", name, "--key", KEY]
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as exited:
        main(command[1:])
    assert exited.value.code == 0
    [keyless] = json.loads(cli(name, "--json").stdout)["bundles"]
    assert verdict(keyless) == ("unusable", False)


RATINGS = """
import { readFileSync } from "node:fs";
const { ratingsDue } = await import(process.argv[1]);
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map((it) => ratingsDue(...it))));
"""


def test_both_rate_alike_at_any_number_of_seats_and_in_teams():
    chance, tables, due = Random(0), [], []
    for _ in range(3000):
        seats = range(chance.randint(2, 6))
        sides = chance.choice([None, tuple(chance.randrange(3) for _ in seats)])
        by_side = [chance.randint(1, 3) for _ in range(6)]
        places = tuple(by_side[side] for side in sides or seats)
        winners = tuple(seat for seat in seats if places[seat] == 1)
        match = SimpleNamespace(
            players=tuple(None if chance.random() < 0.02 else str(seat) for seat in seats),
            options={"rated": chance.random() < 0.95},
            result=Result(winners, places, "", (), (), sides),
            auto_played=tuple(chance.random() < 0.1 for _ in seats),
        )
        # Steps of 25 often make the halves that must round away from zero.
        before = [it and 25 * chance.randint(36, 60) for it in match.players]
        due.append(as_json(rate(match, before, chance.choice([*get_args(Rating), *[None] * 20]))))
        kinds = [{"kind": "human" if it else "ai"} for it in match.players]
        ended = {"result": as_json(match.result), "autoPlayed": match.auto_played}
        tables.append([due[-1], {"seats": kinds, "options": match.options}, ended])
    command = [program("node"), "--input-type=module", "--eval", RATINGS, SOURCE / "ratings.js"]
    found = subprocess.check_output(command, input=json.dumps(tables), text=True)
    assert json.loads(found) == json.loads(json.dumps(due))
