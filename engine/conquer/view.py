"""The table as everybody sees it: no seat knows anything that a spectator does not."""

from collections import Counter

from flipledger.engine.conquer.actions import Attack, BoardAction
from flipledger.engine.conquer.board import front_of, land_of
from flipledger.engine.conquer.cards import cards_to_attack
from flipledger.engine.conquer.table import Table
from flipledger.engine.terms import Data, PerSeat, Seat


class Legal(Data, frozen=True):
    """What the seat to move may do at a `turn` prompt. A sale is of any one or more of `sales`."""

    draw: bool = False
    flips: tuple[int, ...] = ()
    attacks: tuple[Attack, ...] = ()
    sales: tuple[int, ...] = ()


class View(Data, frozen=True):
    """`values` and `owners` are by place, and pairs are by seat."""

    size: int
    values: tuple[int | None, ...]
    owners: tuple[Seat | None, ...]
    deck_left: int
    round: int = 0
    first: Seat | None = None
    to_move: Seat | None = None
    tokens: PerSeat[int] = (0, 0)
    ammunition: PerSeat[tuple[int, ...]] = ((), ())
    discarded: tuple[int, ...] = ()
    offer: int | None = None
    # The board alone can hide a move: the house may flip an attacked card back in the same step.
    last_actions: PerSeat[BoardAction | None] = (None, None)
    legal: Legal = Legal()


def view_of(table: Table) -> View:
    return View(
        size=table.size,
        values=tuple(table.known),
        owners=tuple(table.owners),
        deck_left=len(table.deck),
        round=table.round,
        first=table.first,
        to_move=None if table.over else table.turn.seat,
        tokens=tuple(player.tokens for player in table.players),
        ammunition=tuple(tuple(sorted(player.ammunition)) for player in table.players),
        discarded=tuple(sorted(table.discarded)),
        offer=table.turn.offer,
        last_actions=tuple(player.last_action for player in table.players),
        legal=_legal(table),
    )


def _legal(table: Table) -> Legal:
    # Some action is always legal. With no flip left the board is full, and then a player owns
    # their whole home column, since a rival's flip there would have ended the match.
    turn = table.turn
    if table.over or turn.offer is not None:
        return Legal()
    return Legal(
        draw=turn.buying and bool(table.deck),
        flips=front_of(turn.seat, table.size, table.owners),
        attacks=_attacks(table, turn.seat),
        sales=land_of(turn.seat, table.owners),
    )


def _attacks(table: Table, seat: Seat) -> tuple[Attack, ...]:
    held = sorted(Counter(table.players[seat].ammunition).items())
    return tuple(
        Attack(place, value)
        for place in land_of(1 - seat, table.owners)
        for value, count in held
        if (needed := cards_to_attack(table.cards[place], value)) and count >= needed
    )
