from functools import reduce
from operator import getitem

import pytest

from flipledger.audit.bundles import verify
from flipledger.audit.faults import Fault
from flipledger.audit.tlog.notes import Signer
from flipledger.engine.battler import rules
from flipledger.engine.battler.house import House
from flipledger.engine.outcome import Spoil
from tests.support.bundles import SIGNER, leaves_of, make_bundle, near_miss, resign


def fault_in(bundle, *keys):
    with pytest.raises(Fault) as raised:
        verify(bundle, keys or [SIGNER.verifier])
    return raised.value


def first_event(bundle, kind):
    return next(
        (record["seq"], event)
        for record in bundle["records"]
        for event in record["events"]
        if event["type"] == kind
    )


def places_named_for(path):
    if path[0] == "records":
        return f"record {path[1] + 1},", f"record {path[1] + 1}:", f"records[{path[1]}]"
    if path[0] == "secrets":
        return {"seeds": ["seed"], "chain_key": ["chain key"]}[path[1]]
    return path[:1]


@pytest.mark.parametrize("rival", ["ai", "keeper", "human"])
def test_an_honest_bundle_passes_and_says_whether_the_signer_was_checked(rival):
    bundle = resign(make_bundle(rival))
    assert not verify(bundle, any_signer=True).signer_checked
    assert verify(bundle, [SIGNER.verifier]).signer_checked


def test_with_no_key_a_sound_bundle_does_not_pass():
    with pytest.raises(Fault, match="no trusted key"):
        verify(make_bundle())


def test_the_signer_must_be_among_the_keys_given():
    stranger = Signer("flipledger/test", b"x" * 32).verifier
    assert fault_in(make_bundle(), stranger).where == "key"
    with pytest.raises(Fault, match="not among the keys"):
        verify(make_bundle(), [stranger], any_signer=True)
    assert verify(make_bundle(), [stranger, SIGNER.verifier]).signer_checked


@pytest.mark.parametrize("match", [{"rival": "ai"}, {"rival": "human", "time_out": True}])
def test_changing_or_removing_any_single_value_fails_and_says_where(match):
    bundle = make_bundle(**match)
    paths = list(leaves_of(bundle))
    assert len(paths) > 1000
    for path in paths:
        holder, key = reduce(getitem, path[:-1], bundle), path[-1]
        was = holder[key]
        holder[key] = near_miss(was)
        fault = fault_in(bundle)
        assert any(place in str(fault) for place in places_named_for(path)), (path, fault)
        del holder[key]
        fault_in(bundle)
        if isinstance(holder, list):
            holder.insert(key, was)
        else:
            holder[key] = was
    verify(bundle, [SIGNER.verifier])


def test_changing_any_character_of_the_receipt_or_key_fails():
    bundle = make_bundle()
    for field in ("receipt", "key"):
        text = bundle[field]
        for at in range(len(text)):
            changed = text[:at] + chr(ord(text[at]) ^ 1) + text[at + 1 :]
            assert fault_in(bundle | {field: changed}).where in ("receipt", "key")


@pytest.mark.parametrize(
    "path",
    [
        (),
        ("secrets",),
        ("card_set",),
        ("records", 1),
        ("records", 1, "input"),
        ("records", 1, "events", 0),
    ],
)
def test_an_added_field_fails(path):
    bundle = make_bundle()
    reduce(getitem, path, bundle)["note"] = "trust me"
    fault = str(fault_in(bundle))
    assert "note" in fault or path == ("card_set",)


@pytest.mark.parametrize("respell", [str.upper, lambda text: text + "\n"])
def test_the_same_bytes_spelled_another_way_fail(respell):
    bundle = make_bundle()
    bundle["secrets"]["chain_key"] = respell(bundle["secrets"]["chain_key"])
    assert fault_in(bundle).where == "secrets.chain_key"


def test_a_second_signature_fails():
    bundle = make_bundle()
    bundle["receipt"] += Signer("other", bytes(32)).sign("x\n").removeprefix("x\n\n")
    assert "second signature" in fault_in(bundle).problem


class TestAnOperatorWhoRedoesTheChainAndTheReceipt:
    def test_cannot_rewrite_a_flip(self):
        bundle = make_bundle()
        seq, judged = first_event(bundle, "judged")
        judged["attack"][0] = 9
        fault = fault_in(resign(bundle))
        assert fault.where == f"record {seq}, events[1].attack[0]"
        assert fault.problem.endswith("found 9")

    def test_cannot_swap_a_seed(self):
        bundle = make_bundle()
        bundle["secrets"]["seeds"][0] = "0" * 64
        assert fault_in(resign(bundle)).where == "record 1, input.seats[0].ticket.commitment"

    def test_cannot_deal_from_a_ticket_before_the_first(self):
        bundle = make_bundle()
        bundle["records"][0]["input"]["seats"][0]["ticket"]["counter"] = 0
        assert fault_in(resign(bundle)).where == "record 1, input.seats[0].ticket.counter"

    def test_cannot_choose_the_houses_line(self, monkeypatch):
        honest = House.arrange
        monkeypatch.setattr(House, "arrange", lambda *given: honest(*given) and honest(*given))
        bundle = make_bundle()
        monkeypatch.undo()
        assert fault_in(bundle).where.startswith("record 1, events[4].secret")

    def test_cannot_time_a_player_out_early(self):
        bundle = make_bundle("human", time_out=True)
        seq, _ = first_event(bundle, "timed_out")
        bundle["records"][seq - 1]["at_ms"] -= 1
        fault = fault_in(resign(bundle))
        assert (fault.seq, "not the one due" in fault.problem) == (seq, True)

    def test_cannot_settle_a_match_that_has_not_ended(self):
        bundle = make_bundle()
        bundle["records"].pop()
        assert "has not ended" in fault_in(resign(bundle)).problem

    def test_cannot_sign_another_result(self):
        bundle = resign(make_bundle(), lambda receipt: receipt["result"].update(places=[2, 2]))
        assert fault_in(bundle).where.startswith("receipt, result.places")

    def test_cannot_rate_a_win_against_the_house(self):
        bundle = resign(make_bundle(), lambda receipt: receipt["ratings"][0].update(after=1216))
        assert fault_in(bundle).where == "receipt, ratings[0].after"


@pytest.mark.parametrize(
    ("spoils", "why"),
    [
        (lambda table: (Spoil(table.hands[0].slots[0], 0, 0, 1),), "exactly once"),
        (lambda table: (Spoil(table.hands[0].slots[0], 0, 5, 1),), "does not exist"),
    ],
)
def test_an_engine_that_loses_a_copy_is_caught_apart_from_the_engine(monkeypatch, spoils, why):
    honest = rules.outcome_of

    def faulty(table, ending):
        outcome = honest(table, ending)
        return type(outcome)(outcome.places, outcome.reason, spoils(table))

    monkeypatch.setattr(rules, "outcome_of", faulty)
    with pytest.raises(Fault, match=why):
        make_bundle()
