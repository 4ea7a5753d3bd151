"""Refusing an action that the view does not list, and saying why."""

from flipledger.engine.conquer.actions import Action, Attack, Decline, Draw, Flip, Pay, Sell
from flipledger.engine.conquer.turns import TOKENS_TO_BUY
from flipledger.engine.conquer.view import View
from flipledger.engine.terms import Prompt, Rejected, wrong_phase


def check_action(view: View, prompt: Prompt, action: Action) -> None:
    if isinstance(action, Pay | Decline) != (prompt.kind == "offer"):
        raise wrong_phase(action, prompt)
    match action:
        case Draw() if not view.legal.draw:
            raise Rejected("illegal_draw", _why_no_draw(view))
        case Flip(place) if place not in view.legal.flips:
            raise Rejected(
                "illegal_flip", f"place {place} is not one of your flips, {list(view.legal.flips)}"
            )
        case Attack() if action not in view.legal.attacks:
            raise Rejected("illegal_attack", _why_no_attack(view, prompt, action))
        case Sell(places):
            _check_sale(view, places)


def _why_no_draw(view: View) -> str:
    if not view.deck_left:
        return "the ammunition deck is empty"
    return f"buying needs {TOKENS_TO_BUY} tokens as the turn begins, and ends with a discard"


def _why_no_attack(view: View, prompt: Prompt, attack: Attack) -> str:
    place = attack.place
    if place >= len(view.owners) or view.owners[place] != 1 - prompt.seat:
        return f"place {place} holds no face-up card of your rival's"
    return (
        f"your {attack.ammunition}s cannot attack a {view.values[place]}: "
        "it takes three cards of one higher value, or four 10s against a 10"
    )


def _check_sale(view: View, places: tuple[int, ...]) -> None:
    if not places:
        raise Rejected("illegal_sale", "a sale is of one card or more")
    for place in places:
        if place not in view.legal.sales:
            raise Rejected("illegal_sale", f"place {place} holds no face-up card of yours")
        if places.count(place) > 1:
            raise Rejected("illegal_sale", f"place {place} is sold twice")
