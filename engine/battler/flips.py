"""Flipping two cards, calling them, and judging the calls."""

from collections.abc import Mapping
from functools import cache

from msgspec.structs import asdict

from flipledger.engine.battler.cards import Card, clash
from flipledger.engine.battler.ending import ending_of
from flipledger.engine.battler.events import Called, Flipped, Judged
from flipledger.engine.battler.table import Claim, Flip, Table
from flipledger.engine.event import Event
from flipledger.engine.terms import Seat

# The only wrong call that the AI makes. `mine` is the AI's own card.
MISCALL = Claim(mine="stands", theirs="falls")


@cache
def truth_for(seat: Seat, falls: tuple[bool, bool]) -> Claim:
    return Claim("falls" if falls[seat] else "stands", "falls" if falls[1 - seat] else "stands")


def flip_next(table: Table) -> Flipped:
    index = len(table.flips)
    cards = table.hands[0].card_for_flip(index), table.hands[1].card_for_flip(index)
    table.flips.append(Flip(cards))
    return Flipped(seat=None, flip=index + 1, cards=cards)


def take_call(
    table: Table, seat: Seat, call: Claim | None, cards: Mapping[str, Card]
) -> list[Event]:
    """Record a seat's call, or that it made none. The flip is judged once both seats have."""
    table.calls[seat] = call
    number = len(table.flips)
    events: list[Event] = []
    if call and seat == table.ai:
        events.append(Called(seat=seat, flip=number, mine=call.mine, theirs=call.theirs))
    elif call:
        events.append(Called(seat=seat, flip=number, secret=call))
    if 1 - seat in table.calls:
        events.append(_judge(table, cards))
        table.ending = ending_of(table)
        if table.ending is None:
            events.append(flip_next(table))
    return events


def _judge(table: Table, cards: Mapping[str, Card]) -> Judged:
    pair = table.flips[-1].cards
    truth = clash(cards[pair[0]], cards[pair[1]])
    calls = table.calls.pop(0), table.calls.pop(1)
    right = _is_right(calls[0], 0, truth.falls), _is_right(calls[1], 1, truth.falls)
    conceded = (
        table.ai is not None
        and right[table.ai] is False
        and calls[1 - table.ai] == MISCALL.for_rival()
    )
    captured_by = truth.captured_by
    if captured_by is not None:
        table.captures[captured_by] += 1
    flip = Flip(pair, truth.falls, captured_by, conceded, truth.attack, truth.bonus, calls, right)
    table.flips[-1] = flip
    verdict = asdict(flip)
    del verdict["cards"]
    return Judged(seat=None, flip=len(table.flips), **verdict)


def _is_right(call: Claim | None, seat: Seat, falls: tuple[bool, bool]) -> bool | None:
    return None if call is None else call == truth_for(seat, falls)
