"""The JavaScript verifier's replay of battler, in Node and Chromium, beside `flipledger audit`."""

import hashlib
import json
import shutil
from collections import Counter

import pytest

from flipledger.engine.battler import rules
from flipledger.engine.battler.cards import Card
from flipledger.engine.chance import Stream
from flipledger.engine.terms import as_json
from flipledger.events.canonical import canonical
from tests.support.browser import posted_by_page
from tests.support.bundles import SIGNER, make_bundle, proof_of, resign
from tests.support.client import play_out
from tests.support.js_verifier import (
    CHECKS,
    KEY,
    PARTIAL,
    SOURCE,
    STRANGER,
    cli,
    failed_check,
)
from tests.support.service import OPERATOR
from tests.support.sizes import sized
from tests.support.tampering import edited, forged, put
from tests.support.varied_bundles import draw_bundle, varied_bundle

TEXT = json.dumps(make_bundle(), indent=2, ensure_ascii=False)
MATCHES = sized(200, 1000)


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


def test_a_card_set_of_another_game_fails_whether_or_not_that_game_is_known(agreed):
    renamed, borrowed, drawn = json.loads(TEXT), json.loads(TEXT), draw_bundle(0)
    renamed["records"][0]["input"]["game"] = "chess"
    borrowed["card_set"]["game"] = "trio"
    pin = {"card_set": hashlib.sha256(canonical(borrowed["card_set"])).hexdigest()}
    borrowed["records"][0]["input"] |= pin
    reports = agreed(
        resign(renamed),
        resign(borrowed, lambda it: it.update(pin)),
        resign(drawn, lambda it: it.update(game="chess")),
    )
    assert [(it["status"], it["where"]) for it in reports] == [("fail", "card_set.game")] * 3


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
