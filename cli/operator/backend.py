"""The commands of `flipledger operator` that give, take back and seat, as a backend does."""

from typing import Annotated

from cyclopts import App, Parameter

from flipledger.audit.whole.source import path_segment
from flipledger.cli.staff_calls import Action, read_options

commands = App(name="backend")
command = commands.command(group="Cards, currency and seats")

Reference = Annotated[
    str | None,
    Parameter(help="Your own name for this, such as an order's id. It never acts twice."),
]


@command
def grant(
    player: str, game: str, /, *cards: str, reference: Reference = None, service: Action
) -> int:
    """Grant a player a copy of each card."""
    body = {"player_id": player, "game": game, "cards": cards, "reference": reference}
    return service.post("grants", body, retried=True)


@command
def revoke(
    *copies: str, reference: str | None = None, player: str | None = None, service: Action
) -> int:
    """Take back some copies, or those of a grant.

    Parameters
    ----------
    reference
        The grant's reference.
    player
        Who has them now, if that is not the player who first got them.
    """
    body = {"copies": copies or None, "reference": reference, "player_id": player}
    return service.post("revocations", body, retried=True)


@command
def credit(
    player: str,
    game: str,
    amount: int,
    currency: str,
    /,
    *,
    reference: Reference = None,
    service: Action,
) -> int:
    """Grant a player some currency."""
    body = {"player_id": player, "game": game, "amount": amount, "currency": currency}
    return service.post("credits", body | {"reference": reference}, retried=True)


@command
def debit(
    player: str,
    game: str,
    amount: int,
    currency: str,
    /,
    *,
    reference: Reference = None,
    service: Action,
) -> int:
    """Take back some of a player's currency."""
    body = {"player_id": player, "game": game, "amount": amount, "currency": currency}
    return service.post("debits", body | {"reference": reference}, retried=True)


@command
def seat(
    game: str,
    /,
    *players: str,
    options: str = "{}",
    show_up_s: int | None = None,
    reference: Reference = None,
    service: Action,
) -> int:
    """Make a challenge with a seat kept for each player.

    Parameters
    ----------
    options
        The match's options, as a JSON object.
    show_up_s
        How many seconds the players have to accept.
    """
    chosen = read_options(options)
    body = {"game": game, "players": players, "options": chosen, "show_up_s": show_up_s}
    return service.post("challenges", body | {"reference": reference}, retried=True)


@command
def cancel(challenge: str, /, *, service: Action) -> int:
    """Take back a challenge that staff made."""
    return service.delete(f"challenges/{path_segment(challenge)}")
