"""What a player brings and does, and when it is legal."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import Annotated, Literal

from msgspec import Meta

from flipledger.engine.battler.deck import DECK_SIZE, LINE_SIZE
from flipledger.engine.legal import LegalActions, Selections
from flipledger.engine.terms import Data, Options, Rejected

Slot = Annotated[int, Meta(ge=0, lt=DECK_SIZE)]
Swaps = tuple[tuple[Slot, Slot], ...]
Fate = Literal["stands", "falls"]

SHOWN_SLOTS = range(LINE_SIZE)
HIDDEN_SLOTS = range(LINE_SIZE, DECK_SIZE)


class BattlerOptions(Options, frozen=True):
    mode: Literal["first_to_four", "all_in"] = "first_to_four"


class Entry(Data, frozen=True):
    deck: tuple[str, ...]


class Switch(Data, frozen=True, tag="switch"):
    """Up to three swaps, each of a shown slot with a hidden one. Required even when empty."""

    swaps: Swaps


class Arrange(Data, frozen=True, tag="arrange"):
    """The final seven in flip order, and optionally the bench (by slot, if left out)."""

    line: tuple[Slot, ...]
    bench: tuple[Slot, ...] | None = None


class Call(Data, frozen=True, tag="call"):
    """What the caller says becomes of their own card, and of their rival's."""

    mine: Fate
    theirs: Fate


Action = Switch | Arrange | Call


def split_slots(swaps: Swaps) -> tuple[list[int], list[int]]:
    """The slots of the final seven and of the bench. A card keeps its slot when switched."""
    moved = [slot for swap in swaps for slot in swap]
    seven = [slot for slot in range(DECK_SIZE) if (slot in SHOWN_SLOTS) != (slot in moved)]
    return seven, [slot for slot in range(DECK_SIZE) if slot not in seven]


def every_switch() -> Iterator[Switch]:
    """Each is listed once, with its swaps in the order of their shown slots."""
    for count in range(len(HIDDEN_SLOTS) + 1):
        for shown in combinations(SHOWN_SLOTS, count):
            for hidden in permutations(HIDDEN_SLOTS, count):
                yield Switch(tuple(zip(shown, hidden, strict=True)))


def every_arrangement(swaps: Swaps) -> LegalActions[Action]:
    seven, bench = split_slots(swaps)
    return LegalActions(
        Selections[Action](Arrange((), order), "line", seven, least=LINE_SIZE, ordered=True)
        for order in permutations(bench)
    )


def check_switch(switch: Switch) -> None:
    if len(switch.swaps) > len(HIDDEN_SLOTS):
        raise Rejected("illegal_switch", f"a switch has at most 3 swaps, not {len(switch.swaps)}")
    for swap in switch.swaps:
        if min(swap) not in SHOWN_SLOTS or max(swap) not in HIDDEN_SLOTS:
            raise Rejected(
                "illegal_switch",
                f"swap {list(swap)} must pair a shown slot (0-6) with a hidden one (7-9)",
            )
    slots = [slot for swap in switch.swaps for slot in swap]
    for slot in slots:
        if slots.count(slot) > 1:
            raise Rejected("illegal_switch", f"slot {slot} is swapped twice")


def check_arrange(arrange: Arrange, swaps: Swaps) -> None:
    seven, bench = split_slots(swaps)
    _check_order("line", arrange.line, seven)
    if arrange.bench is not None:
        _check_order("bench", arrange.bench, bench)


def _check_order(name: str, order: Sequence[int], slots: list[int]) -> None:
    if sorted(order) != slots:
        raise Rejected("illegal_arrange", f"the {name} must hold each of the slots {slots} once")
