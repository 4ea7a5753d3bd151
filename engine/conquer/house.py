"""How the AI and the Keeper play, from the view alone and with no chance.

A flip gains a card and never opens a way for the rival, so the house flips whenever it can. The
choices come on a full board, where the player to move must make a hole. An attack costs no land.
A sale of two cards costs one, as each player then flips one back, and it hands the full board to
the rival; a sale of one would cost as much and bring the full board straight back.
"""

from flipledger.engine.conquer.actions import Action, Attack, Decline, Draw, Flip, Pay, Sell
from flipledger.engine.conquer.board import home_of
from flipledger.engine.conquer.cards import HIGHEST, LOWEST
from flipledger.engine.conquer.view import View
from flipledger.engine.terms import Seat

# The deck's mean, rounded.
UNSEEN_WORTH = 5


def house_action(view: View, seat: Seat) -> Action:
    legal = view.legal
    if view.offer is not None:
        # The lowest value can attack nothing.
        return Decline() if view.offer == LOWEST else Pay()
    if legal.flips and legal.flips[0] in home_of(1 - seat, view.size):
        return Flip(legal.flips[0])
    can_pay_for_any = view.tokens[seat] >= HIGHEST
    if legal.draw and can_pay_for_any and not legal.attacks:
        return Draw()
    if delay := _delaying_sale(view, seat):
        return delay
    if legal.flips:
        return Flip(max(legal.flips, key=lambda place: _worth(view, place)))
    if legal.attacks:
        return _best_attack(view, seat)
    return Sell(tuple(_for_sale(view, seat)[:2]))


def _delaying_sale(view: View, seat: Seat) -> Sell | None:
    """Holes for the rival to fill first, if they would otherwise cross before home is mended."""
    home = home_of(seat, view.size)
    at_home = sum(view.owners[place] is None for place in home)
    elsewhere = view.owners.count(None) - at_home
    needed = at_home - elsewhere
    # A flip at home makes up for one.
    if needed <= 1:
        return None
    spare = [place for place in _for_sale(view, seat) if place not in home]
    return Sell(tuple(spare[:needed])) if len(spare) >= needed else None


def _best_attack(view: View, seat: Seat) -> Attack:
    """One that the rival must mend at once if there is any, with the lowest ammunition."""
    goal = home_of(1 - seat, view.size)
    return min(view.legal.attacks, key=lambda it: (it.place not in goal, it.ammunition))


def _for_sale(view: View, seat: Seat) -> list[int]:
    """The seat's cards, dearest first, but those at home last of all."""
    home = home_of(seat, view.size)
    return sorted(view.legal.sales, key=lambda place: (place in home, -_worth(view, place)))


def _worth(view: View, place: int) -> int:
    return view.values[place] or UNSEEN_WORTH
