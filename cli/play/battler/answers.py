"""Parsing a player's answers. Their shown cards are 1 to 7, and the hidden a, b and c."""

import re
from collections.abc import Sequence

from flipledger.cli.play.screen import BadInput
from flipledger.engine.battler.actions import HIDDEN_SLOTS, Arrange, Call, Fate, Switch
from flipledger.engine.battler.deck import DECK_SIZE, LINE_SIZE
from flipledger.engine.battler.table import Claim

LABELS = "1234567abc"

_FATES: dict[str, Fate] = {"s": "stands", "f": "falls"}


def read_switch(line: str) -> Switch:
    slots = [] if line.lower() in ("no", "none") else _slots(line)
    swaps = [sorted(slots[at : at + 2]) for at in range(0, len(slots), 2)]
    if any([slot in HIDDEN_SLOTS for slot in swap] != [False, True] for swap in swaps):
        raise BadInput("Pair a shown card with a hidden one, like 3a, or 3a 5c for two.")
    return Switch(tuple((shown, hidden) for shown, hidden in swaps))


def read_arrange(line: str, seven: Sequence[int], bench: Sequence[int]) -> Arrange:
    """Cards that are not named follow in the order listed."""
    named = _slots(line)
    for slot in named[:LINE_SIZE]:
        if slot in bench:
            raise BadInput(f"{LABELS[slot]} is on your bench. Your seven are {labelled(seven)}.")
    order = named + [slot for slot in (*seven, *bench) if slot not in named]
    return Arrange(tuple(order[:LINE_SIZE]), tuple(order[LINE_SIZE:]))


def read_call(line: str, rivals: Claim | None) -> Call:
    if rivals and line.lower() in ("y", "yes", "agree"):
        return Call(rivals.mine, rivals.theirs)
    fates = re.fullmatch(r"(s|f)(?:tands?|alls?)?[ ,/]*(s|f)(?:tands?|alls?)?", line.lower())
    if not fates:
        raise BadInput("Two letters, your card first: sf says that yours stands and theirs falls.")
    return Call(_FATES[fates[1]], _FATES[fates[2]])


def read_deck(line: str, offered: Sequence[str]) -> list[str]:
    numbers = {str(number): card for number, card in enumerate(offered, 1)}
    picks = line.replace(",", " ").split()
    if unknown := [pick for pick in picks if pick not in numbers]:
        raise BadInput(f"There is no card {unknown[0]:.20}. They run from 1 to {len(offered)}.")
    if len(picks) not in (0, DECK_SIZE):
        raise BadInput(f"A deck is {DECK_SIZE} cards, and that is {len(picks)}.")
    return [numbers[pick] for pick in picks]


def labelled(slots: Sequence[int]) -> str:
    return " ".join(LABELS[slot] for slot in slots)


def _slots(line: str) -> list[int]:
    labels = re.sub(r"[\s,;-]", "", line.lower())
    for label in labels:
        if label not in LABELS:
            raise BadInput(f"There is no card {label}. Yours are 1 to 7, a, b and c.")
        if labels.count(label) > 1:
            raise BadInput(f"You named {label} twice.")
    return [LABELS.index(label) for label in labels]
