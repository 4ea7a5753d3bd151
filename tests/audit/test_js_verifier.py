"""The JavaScript verifier, in Node and in Chromium, beside `flipledger audit`."""

import json
import shlex
import shutil
import subprocess
from collections import Counter
from functools import partial, reduce
from importlib import import_module
from operator import getitem
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import get_args

import pytest

from flipledger.audit.bundle_files import MAX_BUNDLE_BYTES
from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.notes import Signer
from flipledger.audit.ratings import rate
from flipledger.cli import main
from flipledger.engine.battler import rules
from flipledger.engine.battler.cards import Card
from flipledger.engine.chance import Stream
from flipledger.engine.games import installed_games
from flipledger.engine.outcome import Result
from flipledger.engine.terms import as_json
from flipledger.events.records import Rating
from tests.support.browser import posted_by_page
from tests.support.bundles import SIGNER, make_bundle, proof_of, resign
from tests.support.client import play_out
from tests.support.js_verifier import KEY, PARTIAL, SOURCE, cli, failed_check, program, verdict
from tests.support.service import OPERATOR
from tests.support.sizes import sized
from tests.support.tampering import edited, forged
from tests.support.varied_bundles import any_games_bundle, draw_bundle, varied_bundle

ROOT = Path(__file__).parents[2]
STRANGER = Signer("flipledger/test", b"x" * 32)
TEXT = json.dumps(make_bundle(), indent=2, ensure_ascii=False)
MATCHES = sized(200, 1000)
CHECKS = [
    *["format", "signature", "inclusion", "chain"],
    *["deal", "flips", "outcome", "transfers", "receipt"],
]


@pytest.fixture(scope="module")
def matches():
    return [json.dumps(varied_bundle(number)) for number in range(MATCHES)]


def features_of(bundle):
    start = bundle["records"][0]["input"]
    yield from (seat["kind"] for seat in start["seats"])
    yield from start["options"].values()
    for record in bundle["records"]:
        for event in record["events"]:
            yield from (event["type"], event.get("reason"))
            yield from (name for name in ("conceded", "transfers") if event.get(name))
    for rating in json.loads(bundle["receipt"].split("\n")[1]).get("ratings", ()):
        yield rating["why_not"] or "rated"


class TestManyMatches:
    def test_are_of_every_kind(self, matches):
        seen = Counter(it for text in matches for it in set(features_of(json.loads(text))))
        wanted = """
            ai keeper friendly keeps first_to_four all_in conceded transfers
            opened returned timed_out handed_over extended voided
            four_captures most_captures sudden_death draw
            rated unrated against_house daily_limit auto_played
        """
        assert [it for it in wanted.split() if seen[it] < MATCHES / 100] == []

    def test_pass_both_verifiers(self, matches, agreed):
        assert Counter(it["status"] for it in agreed(*matches)) == {"pass": MATCHES}

    def test_fail_both_once_edited(self, matches, agreed):
        reports = agreed(*(edited(text, seed) for seed, text in enumerate(matches)))
        assert Counter(it["status"] for it in reports) == {"fail": MATCHES}

    def test_get_the_same_verdict_once_forged(self, matches, agreed):
        reports = agreed(*(forged(text, seed) for seed, text in enumerate(matches)))
        caught_by = Counter(map(failed_check, reports))
        assert caught_by.keys() >= {"deal", "flips", "outcome", "transfers", "receipt"}
        assert caught_by[None] < 0.15 * MATCHES


async def test_a_live_nodes_bundles_pass_both(api, ada, bo, agreed):
    alone = await bo.play(await bo.against_ai(options={"stakes": "keeps"}, entropy="c0ffee"))
    cy = await api.sign_up("Cy")
    together = await play_out(await ada.challenge(cy, options={"rated": True}), ada, cy)
    voided = await ada.against_ai()
    void = f"/v1/operator/matches/{voided['id']}/void"
    await api.bearing(OPERATOR).post(void, {"reason": "a drill"})
    bundles = [
        await player.get(f"/v1/matches/{match['id']}/bundle")
        for player, match in [(bo, alone), (ada, together), (ada, voided)]
    ]
    reports = agreed(*bundles, key=(await api.get("/v1/audit/key"))["key"])
    assert [it["status"] for it in reports] == ["pass"] * 3


def a_shuffle_that_never_leaves_a_card_in_place(monkeypatch):
    honest = Stream.below
    monkeypatch.setattr(Stream, "below", lambda stream, n: honest(stream, max(n - 1, 1)))


def a_bonus_that_always_counts(monkeypatch):
    monkeypatch.setattr(Card, "bonus_against", lambda card, defender: card.bonus)


def a_change_of_outcome(monkeypatch, change):
    honest = rules.outcome_of

    def faulty(table, ending):
        outcome = honest(table, ending)
        places, spoils = change(outcome.places, outcome.spoils)
        return type(outcome)(places, outcome.reason, spoils)

    monkeypatch.setattr(rules, "outcome_of", faulty)


def a_win_for_the_loser(monkeypatch):
    a_change_of_outcome(monkeypatch, lambda places, spoils: (places[::-1], spoils))


def a_capture_that_is_not_paid(monkeypatch):
    a_change_of_outcome(monkeypatch, lambda places, spoils: (places, spoils[:-1]))


@pytest.mark.parametrize(
    ("plant", "check"),
    [
        (a_shuffle_that_never_leaves_a_card_in_place, "deal"),
        (a_bonus_that_always_counts, "flips"),
        (a_win_for_the_loser, "outcome"),
        (a_capture_that_is_not_paid, "transfers"),
    ],
)
def test_a_bug_in_the_engine_passes_its_own_replay_and_is_caught(monkeypatch, both, plant, check):
    # This also fills the engine's caches, so that the bug cannot outlive the test in them.
    assert make_bundle("human")["records"][-1]["events"][-1]["transfers"]
    plant(monkeypatch)
    [python], [js] = both(make_bundle("human"))
    assert (python["status"], js["status"], failed_check(js)) == ("pass", "fail", check)


# Seat 0 switches and arranges, seat 1 times out in record 4, and seat 0 calls from there.
TIMED_OUT = json.dumps(make_bundle("human", time_out=True))
RIVAL = json.loads(TIMED_OUT)["records"][0]["input"]["seats"][1]


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        ((0, "input", "seats", 0, "entry", "deck"), ["cinder-pup"] * 10, "too many of"),
        ((0, "input", "seats", 0, "entry", "deck"), ["cinder-pup"], "expected 10 cards"),
        ((0, "input", "seats", 0, "player"), RIVAL["player"], "sits twice"),
        ((0, "input", "seats", 0, "staked"), RIVAL["staked"], "staked twice"),
        ((0, "input", "options", "stakes"), "friendly", "Friendly stakes nothing"),
        ((0, "input", "clocks_ms"), {}, "expected a whole number"),
        ((1, "input", "action", "swaps"), [[0, 1]], "a shown slot with a hidden one"),
        ((1, "input", "action", "swaps"), [[0, 7], [1, 7]], "swapped twice"),
        ((1, "input"), {"type": "extend", "by_ms": 2}, "only 1 ms"),
        ((1, "at_ms"), 999, "backwards"),
        ((1, "at_ms"), 601_000, "after its deadline"),
        ((2, "input", "action", "line"), [0] * 7, "the line must hold"),
        ((2, "input"), {"type": "attend", "seat": 0}, "not absent"),
        ((3, "input"), {"type": "attend", "seat": 1}, "a timeout was due"),
        ((3, "input"), {"type": "hand_over", "seat": 1}, "a timeout was due"),
        ((3, "at_ms"), 600_999, "not the one due"),
    ],
)
def test_an_illegal_input_is_named_though_the_operator_signed_it(agreed, path, value, why):
    bundle = json.loads(TIMED_OUT)
    put(bundle["records"], path, value)
    [report] = agreed(resign(bundle))
    assert report["where"].startswith(f"record {path[0] + 1}, ")
    assert why in report["problem"]


def test_a_match_cannot_be_settled_early_or_played_on(agreed):
    short, long = json.loads(TEXT), json.loads(TEXT)
    short["records"].pop()
    last = long["records"][-1]
    long["records"].append(last | {"seq": last["seq"] + 1})
    problems = [it["problem"] for it in agreed(resign(short), resign(long))]
    assert problems == ["the match has not ended", "the match is over"]


@pytest.mark.parametrize(
    "respell",
    [
        lambda body: body.replace(":", ": ", 1),
        lambda body: body.replace("{", '{"match":"another",', 1),
        lambda body: body.replace("{", '{"a":' + "[" * 20_000 + "]" * 20_000 + ",", 1),
    ],
    ids=["spaced", "repeated-key", "deep"],
)
def test_a_signed_receipt_that_is_not_canonical_fails(saved, respell):
    bundle = json.loads(TEXT)
    title, body = bundle["receipt"].split("\n")[:2]
    note = SIGNER.sign(f"{title}\n{respell(body)}\n")
    proof = proof_of(note, json.loads(body)["settled_ms"])
    done = cli(saved(bundle | {"receipt": note, "inclusion": as_json(proof.inclusion)}))
    assert (done.returncode, "not canonical" in done.stdout) == (1, True)


def test_only_a_trusted_key_may_sign_and_nobody_beside_it(agreed):
    bundle = json.loads(TEXT)
    [untrusted] = agreed(bundle, key=str(STRANGER.verifier))
    assert (untrusted["where"], untrusted["signerChecked"]) == ("key", False)
    bundle["receipt"] += STRANGER.sign("x\n").removeprefix("x\n\n")
    assert "second signature" in agreed(bundle)[0]["problem"]


def test_another_key_may_sign_the_checkpoint_only_if_it_is_trusted_too(saved, agreed):
    bundle = json.loads(TEXT)
    text = bundle["inclusion"]["checkpoint"].partition("\n\n")[0]
    bundle["inclusion"]["checkpoint"] = STRANGER.sign(f"{text}\n")
    assert agreed(bundle)[0]["where"] == "inclusion.checkpoint"
    assert agreed(bundle, key=str(STRANGER.verifier))[0]["where"] == "key"
    assert cli(saved(bundle), "--key", KEY, "--key", str(STRANGER.verifier)).returncode == 0


def test_an_unsettled_match_fails(agreed):
    [report] = agreed(json.loads(TEXT) | {"receipt": None, "key": None, "inclusion": None})
    assert (report["status"], "not been settled" in report["problem"]) == ("fail", True)


def test_unknown_rules_are_unusable_unless_the_record_was_changed(agreed):
    bundle = json.loads(TEXT)
    bundle["records"][0]["input"]["rules_version"] = 99
    reports = agreed(json.dumps(bundle), resign(bundle, lambda it: it.update(rules_version=99)))
    assert [(it["status"], it["partial"]) for it in reports] == [("fail", False), PARTIAL]


def said_in(bundle):
    return json.loads(bundle["receipt"].split("\n")[1])


@pytest.fixture(scope="module")
def unreplayable():
    """Matches of every game but battler, and then packs and drops."""
    games = [game for game in installed_games().values() if game.id != "battler"]
    found = [any_games_bundle(game, number) for game in games for number in range(sized(6, 60))]
    return [json.dumps(it) for it in (*found, *map(draw_bundle, range(sized(6, 60))))]


class TestWithNoReplay:
    def test_an_honest_bundle_is_partial_and_never_passes(self, unreplayable, both):
        python, js = both(*unreplayable)
        assert {it["status"] for it in python} == {"pass"}
        assert [it for it in js if verdict(it) != PARTIAL] == []
        names = {check["name"] for it in js for check in it["checks"]}
        assert names == {*CHECKS[:4], "seeds", "consistency"}
        titles = {json.loads(text)["receipt"].split()[1] for text in unreplayable}
        assert titles == {"receipt", "void", "draw"}

    def test_the_first_releases_bundles_hold(self):
        paths = sorted((ROOT / "tests/releases/0.1.0/bundles").iterdir())
        reports = json.loads(cli(*paths, "--any-signer", "--json").stdout)["bundles"]
        due = [("pass", False) if it.name.startswith("battler") else PARTIAL for it in paths]
        assert list(map(verdict, reports)) == due

    def test_a_studios_own_game_is_checked_too(self, saved, monkeypatch):
        monkeypatch.syspath_prepend(ROOT / "examples/magpie/src")
        magpie = import_module("magpie").GAME
        monkeypatch.setattr(
            PublishedSet, "pinned_rules", lambda it, *_, **__: it.rules(magpie.current)
        )
        text = json.dumps(any_games_bundle(magpie, 1))
        done = cli(saved(text), saved(edited(text, 0), "edited.json"), "--key", KEY, "--json")
        assert list(map(verdict, json.loads(done.stdout)["bundles"])) == [PARTIAL, ("fail", False)]

    def test_an_edited_one_fails_both_and_the_place_is_named(self, unreplayable, agreed):
        reports = agreed(*(edited(text, seed) for seed, text in enumerate(unreplayable * 2)))
        assert [it for it in reports if it["status"] != "fail" or not it["where"]] == []

    def test_one_that_a_stranger_signed_fails(self, unreplayable, saved):
        paths = [saved(text, f"{at}.json") for at, text in enumerate(unreplayable)]
        done = cli(*paths, "--key", str(STRANGER.verifier), "--json")
        assert {it["where"] for it in json.loads(done.stdout)["bundles"]} == {"key"}

    def test_a_forged_one_never_passes_and_fails_only_if_the_replay_does(self, unreplayable, both):
        python, js = both(*(forged(text, seed) for seed, text in enumerate(unreplayable * 2)))
        pairs = {(one["status"], verdict(other)) for one, other in zip(python, js, strict=True)}
        assert ("fail", ("fail", False)) in pairs
        assert [it for it in pairs if it[1] != PARTIAL and it[0] == "pass"] == []
        assert {it["status"] for it in js} == {"fail", "unusable"}

    def test_each_lie_that_needs_no_rules_is_named_though_the_operator_signed_it(self, agreed):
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

    def test_the_command_exits_2_and_prints_one_that_replays(self, saved, tmp_path, monkeypatch):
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


def put(document, path, value):
    reduce(getitem, path[:-1], document)[path[-1]] = value
    return document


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


class TestAFile:
    def test_passes_however_an_editor_saved_it(self, agreed):
        reversed_keys = json.loads(TEXT, object_pairs_hook=lambda pairs: dict(pairs[::-1]))
        reports = agreed(
            *(TEXT.encode(it) for it in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
            ("\ufeff" + TEXT).encode("utf-16-be"),
            TEXT.replace("\n", "\r\n"),
            json.dumps(reversed_keys, indent="\t"),
        )
        assert [it["status"] for it in reports] == ["pass"] * 7

    @pytest.mark.parametrize("flag", ["--sort-keys", "--compact-output", "--ascii-output"])
    def test_passes_through_jq_and_a_pipe(self, saved, flag):
        text = subprocess.check_output([program("jq"), flag, ".", saved(TEXT)], encoding="utf-8")
        assert cli("-", "--key", KEY, input=text).returncode == 0

    @pytest.mark.parametrize(
        ("content", "why"),
        [
            ("", "empty"),
            (TEXT[:500], "cut short"),
            (TEXT[:-1], "cut short"),
            (TEXT.encode("utf-16")[:501], "not UTF-8 or UTF-16"),
            (b"\x80\x81 binary", "not UTF-8 or UTF-16"),
            ("[]", "not a flipledger bundle"),
            ('{"code": "x", "detail": "no seat"}', "an error from the service"),
            (TEXT.replace("{", '{"m\\u0061tch": "other",', 1), "appears twice"),
            ("[" * 100_000, "nested"),
        ],
        ids=range(9),
    )
    def test_that_is_unusable_is_refused_with_the_reason(self, agreed, content, why):
        [report] = agreed(content)
        assert (report["status"], why in report["problem"]) == ("unusable", True)

    def test_may_fill_the_limit_and_no_more(self, agreed):
        full = TEXT.encode().ljust(MAX_BUNDLE_BYTES)
        assert [it["status"] for it in agreed(full, full + b" ")] == ["pass", "unusable"]

    def test_that_never_ends_is_refused(self):
        done = cli("/dev/zero")
        assert (done.returncode, "larger than 16 MiB" in done.stdout) == (2, True)

    def test_with_a_number_spelled_as_a_fraction_fails(self, agreed):
        [report] = agreed(TEXT.replace('"flip": 2', '"flip": 2.0', 1))
        assert (report["status"], "whole number" in report["problem"]) == ("fail", True)


class TestTheCommand:
    def test_passes_nothing_with_no_key(self, saved):
        done = cli(saved(TEXT))
        assert (done.returncode, "PASS" in done.stdout) == (2, False)
        assert "no key is given" in done.stdout
        assert cli(saved(TEXT), "--any-signer", "--key", str(STRANGER.verifier)).returncode == 1

    def test_says_whether_the_signer_was_checked(self, saved):
        unchecked, checked = cli(saved(TEXT), "--any-signer"), cli(saved(TEXT), "--key", KEY)
        assert (unchecked.returncode, "NOT checked" in unchecked.stdout) == (0, True)
        assert (checked.returncode, "NOT checked" in checked.stdout) == (0, False)

    def test_exits_1_if_any_bundle_fails_and_names_the_place(self, saved):
        bad = json.loads(TEXT)
        bad["records"][2]["events"][1]["flip"] = 7
        done = cli(saved(TEXT), saved(resign(bad), "bad.json"), "no-such-file")
        assert done.returncode == 1
        assert "bad.json: record 3, events[1].flip: expected 1, found 7" in done.stdout

    def test_exits_2_on_bad_arguments(self, saved):
        good = saved(TEXT)
        attempts = [[], ["no-such-file"], ["."], [good, "--dance"], [good, "--key", "nonsense"]]
        assert [cli(*it).returncode for it in attempts] == [2] * 5

    def test_lets_no_file_steer_the_terminal(self, saved):
        done = cli(saved(TEXT.replace("{", '{"\\u009b2J\\u202e": 1,', 1), "a\nPASS.json"))
        assert done.returncode == 1
        assert [it for it in ("\x9b", "\u202e", "\nPASS") if it in done.stdout] == []


PAGE = """<!doctype html>
<script type="module">
  async function check(name) {
    const { verify } = await import("./js/verify.js");
    const bytes = await (await fetch(name)).arrayBuffer();
    return verify(bytes, { keys: [await (await fetch("key")).text()] });
  }
  const reports = await Promise.all(["good", "edited", "forged"].map(check)).catch(String);
  fetch("/", { method: "POST", body: JSON.stringify(reports) });
</script>
"""


def test_chromium_passes_a_good_bundle_and_fails_tampered_ones(saved, tmp_path, tmp_path_factory):
    bad = json.loads(TEXT)
    bad["records"][-1]["events"][-1]["winners"].append(1)
    saved(TEXT.encode("utf-16"), "good")
    saved(bad, "edited")
    saved(resign(bad), "forged")
    saved(KEY, "key")
    saved(PAGE, "index.html")
    shutil.copytree(SOURCE, tmp_path / "js")
    profile = tmp_path_factory.mktemp("profile")
    reports = json.loads(posted_by_page(tmp_path, profile))
    assert isinstance(reports, list), reports
    good, *tampered = reports
    assert (good["status"], good["signerChecked"]) == ("pass", True)
    assert [check["name"] for check in good["checks"]] == CHECKS
    assert [failed_check(it) for it in tampered] == ["chain", "outcome"]
