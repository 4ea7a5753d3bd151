"""What players were told of a match, held against its final bundle."""

from collections.abc import Container, Iterator, Sequence
from typing import Any

from tests.faults.checker.bundle import Bundle
from tests.faults.checker.journal import PUSH, Exchange

_INPUT_OF_ROUTE = {"commands": "act", "hand_over": "hand_over"}


def lost(bundle: Bundle, seen: Sequence[Exchange], leavers: Container[str]) -> Iterator[str]:
    """`leavers` have asked to be erased, which hands their seats over."""
    yield from _heads(bundle, seen)
    yield from _streams(bundle, seen)
    for route, kind in _INPUT_OF_ROUTE.items():
        tries = [each for each in seen if each.path.endswith(f"/{route}")]
        logged = bundle.inputs(kind)
        yield from _commands(bundle, logged, tries)
        for it in logged:
            by_erasure = kind == "hand_over" and bundle.players[it["seat"]] in leavers
            if not by_erasure and not any(_is_try_of(it, each, bundle) for each in tries):
                yield f"record {it['seq']} is a command that nobody sent"


def unsettled_or_resettled(bundle: Bundle, seen: Sequence[Exchange]) -> Iterator[str]:
    """The receipt is of the whole match, and is the only outcome that anybody was given."""
    receipt, last = bundle.receipt, bundle.records[-1]
    if receipt and (receipt["seq"], receipt["head"]) != (last["seq"], bundle.heads[last["seq"]]):
        yield f"the receipt is of record {receipt['seq']}, and not of the last"
    if "result" in receipt:
        ended = last["events"][-1]
        if any(receipt["result"][it] != ended.get(it) for it in ("places", "transfers")):
            yield "the receipt's result is not the one that play ended with"
    outcome = receipt.get("result", {}) | {it: receipt.get(it) for it in ("ratings", "rewards")}
    for each in seen:
        note = each.text if each.path.endswith("/receipt") else each.answer.get("receipt")
        if each.ok and note and note != bundle.note:
            yield f"another receipt was given out: {each}"
        if each.match and each.match["status"] == "settled" and each.match["result"] != outcome:
            yield f"another result was shown as settled: {each}"


def _heads(bundle: Bundle, seen: Sequence[Exchange]) -> Iterator[str]:
    for each in seen:
        shown = each.match or (each.answer if each.ok and each.path.endswith("/commands") else None)
        if shown and bundle.heads.get(shown["seq"]) != shown["head"]:
            yield f"a head that was shown is not in the bundle: {each}"


def _streams(bundle: Bundle, seen: Sequence[Exchange]) -> Iterator[str]:
    """A socket's updates skip no event and repeat none."""
    places = [(event["seq"], event["index"]) for event in bundle.events_for(None)]
    for each in seen:
        if each.method == PUSH and each.match:
            due = [it for it in places if each.request["after"] < it[0] <= each.answer["seq"]]
            if [(event["seq"], event["index"]) for event in each.answer["events"]] != due:
                yield f"an update's events are not those since the last: {each}"


def _commands(bundle: Bundle, logged: list[Any], tries: list[Exchange]) -> Iterator[str]:
    for each in tries:
        places = [it["seq"] for it in logged if _is_try_of(it, each, bundle)]
        if len(places) > 1:
            yield f"a command is in the bundle {len(places)} times: {each}"
        elif each.ok and not (places and places[0] <= each.answer["seq"]):
            yield f"an acknowledged command is not in the bundle: {each}"
        elif each.refused and places:
            yield f"a refused command is record {places[0]}: {each}"


def _is_try_of(logged: Any, each: Exchange, bundle: Bundle) -> bool:
    sent = {"seat": bundle.seat_of(each.who), **(each.request or {})}
    # A repeat of a move is that move, though it is signed afresh.
    return all(logged[name] == sent[name] for name in sent.keys() - {"seq", "signature"})
