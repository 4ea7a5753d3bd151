"""Signed matches, honest and forged, in the JavaScript verifier beside `flipledger audit`."""

import json
from collections import Counter
from itertools import islice
from random import Random

import pytest

from flipledger.engine.games import installed_games
from tests.support.bundles import make_bundle, resign
from tests.support.forgeries import FORGERIES
from tests.support.js_verifier import KEY, PARTIAL, cli, verdict
from tests.support.player_keys import Key
from tests.support.signed_bundles import Signing
from tests.support.signing import SigningPlayer
from tests.support.sizes import sized
from tests.support.tampering import edited, forged
from tests.support.varied_bundles import any_games_bundle, varied_bundle

MATCHES = sized(20, 200)


@pytest.fixture(scope="module")
def battles():
    return [varied_bundle(number) for number in range(MATCHES)]


@pytest.fixture(scope="module")
def signed(battles):
    return [json.dumps(Signing(it, seed).made()) for seed, it in enumerate(battles)]


@pytest.fixture(scope="module")
def others():
    """Matches that the JavaScript verifier cannot replay."""
    games = [game for game in installed_games().values() if game.id != "battler"]
    numbers = sized([1], range(6))
    return [any_games_bundle(game, number) for game in games for number in numbers]


def forgeries_of(bundles, each):
    """Up to `each` of every kind of forgery, from those of the bundles that allow it."""
    for kind in FORGERIES:
        shuffled = Random(kind.__name__).sample(bundles, len(bundles))
        tries = (kind(bundle, seed) for seed, bundle in enumerate(shuffled))
        yield from islice((it for it in tries if it.possible), each)


def test_honest_battles_pass_both(signed, agreed):
    reports = agreed(*signed)
    assert Counter(it["status"] for it in reports) == {"pass": MATCHES}
    assert {it["checks"][-1]["name"] for it in reports} == {"players"}
    seats = [seat for it in reports for seat in it["play"]["seats"] if seat["player"]]
    assert {len(it["keys"]) for it in seats} == {0, 1, 2}
    assert any(it["erased"] for it in seats)
    assert {json.loads(it)["receipt"].split()[1] for it in signed} == {"receipt", "void"}


def test_each_forgery_of_a_battle_fails_both_for_its_own_reason(battles, agreed):
    forgeries = list(forgeries_of(battles, sized(1, 10)))
    assert {type(it) for it in forgeries} == set(FORGERIES)
    for forgery, report in zip(forgeries, agreed(*(it.made() for it in forgeries)), strict=True):
        assert report["status"] == "fail", forgery
        assert forgery.why in report["problem"], forgery
        assert report["play"] is None


def test_any_other_change_gets_the_same_verdict(signed, agreed):
    reports = agreed(*(edited(text, seed) for seed, text in enumerate(signed)))
    assert Counter(it["status"] for it in reports) == {"fail": MATCHES}
    agreed(*(forged(text, seed) for seed, text in enumerate(signed)))


def test_the_second_formats_are_only_for_signed_matches_and_the_reverse(agreed):
    plain, signed = make_bundle(), Signing(make_bundle()).made()

    def retitled(bundle, old, new):
        return resign(bundle | {"receipt": bundle["receipt"].replace(old, new, 1)})

    reports = agreed(
        plain | {"format": "flipledger-bundle/2", "leaves": []},
        plain | {"leaves": []},
        retitled(plain, "v1", "v2"),
        retitled(signed, "v2", "v1"),
        resign(make_bundle(), lambda it: it.update(signed=[False, False])),
    )
    assert [it["status"] for it in reports] == ["fail"] * 5


def test_the_ai_may_fill_a_seat_that_was_open_to_people_only_under_friendly_stakes(battles, agreed):
    class Open(Signing):
        def terms(self, seat):
            return super().terms(seat) | {"against": "anyone"}

    tables = [it for it in map(Open, battles) if {"kind": "ai"} in it.seats]
    by_stakes = {it.start["options"].get("stakes", "friendly"): it for it in tables}
    reports = agreed(by_stakes["friendly"].made(), by_stakes["keeps"].made())
    assert [it["status"] for it in reports] == ["pass", "fail"]


def test_other_games_are_partial_when_honest(others, both):
    python, js = both(*(Signing(it, seed).made() for seed, it in enumerate(others)))
    assert {it["status"] for it in python} == {"pass"}
    assert {(verdict(it), it["checks"][-1]["name"]) for it in js} == {(PARTIAL, "players")}


def test_a_forgery_of_another_game_fails_both_unless_only_its_rules_can_tell(others, both):
    forgeries = list(forgeries_of(sized(others[:1], others), sized(1, 4)))
    python, js = both(*(it.made() for it in forgeries))
    assert {it["status"] for it in python} == {"fail"}
    for forgery, report in zip(forgeries, js, strict=True):
        assert report["status"] == "fail" or (forgery.needs_rules and report["partial"]), forgery
        assert forgery.needs_rules or forgery.why in report["problem"], forgery


async def test_a_live_nodes_signed_bundles_hold_in_both(api, ada, bo, both):
    ada, bo = await SigningPlayer.of(ada), await SigningPlayer.of(bo)
    replaced, bo.key = bo.key, Key()
    await bo.key.register(bo, endorser=replaced)
    trio = await bo.ended(await bo.against_ai(game="trio"))
    together = await ada.challenge(bo, options={"stakes": "keeps"})
    await ada.delete("/v1/me")
    await bo.play(together)
    bundles = [await bo.get(f"/v1/matches/{it}/bundle") for it in (together, trio["id"])]
    python, js = both(*bundles, key=(await api.get("/v1/audit/key"))["key"])
    assert [it["status"] for it in python] == ["pass", "pass"]
    assert list(map(verdict, js)) == [("pass", False), PARTIAL]
    erased = {it["player"]: it["erased"] for it in js[0]["play"]["seats"]}
    assert erased == {ada.id: True, bo.id: False}


def test_the_report_says_who_decided_what_in_each_seat(saved):
    table = Signing(make_bundle("human", time_out=True))
    table.signers, table.keys[0] = [0], table.keys[0][:1]
    bundle = table.made()
    [report] = json.loads(cli(saved(bundle), "--key", KEY, "--json").stdout)["bundles"]
    acts = sum(it["input"]["type"] == "act" for it in bundle["records"])
    key = {"key": table.keys[0][0].public, "addedMs": 500, "joined": True, "moves": acts}
    absence = {"type": "timed_out", "record": 4, "atMs": 601_000}
    assert report["play"]["seats"] == [
        {"player": table.player, "keys": [key], "erased": False, "absences": []},
        {
            "player": table.rival,
            "keys": [],
            "erased": False,
            "absences": [absence | {"keeper": ["switched", "arranged"]}],
        },
    ]
