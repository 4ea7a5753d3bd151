"""The commands of `flipledger operator` that do what a studio's backend does."""

from typing import Annotated

from cyclopts import App, Parameter

from flipledger.audit.whole.source import path_segment
from flipledger.cli.staff_calls import Action, GameId, PlayerId, read_options

GROUP = "Cards, currency and seats"
commands = App(name="backend")
command = commands.command(group=GROUP)

Reference = Annotated[
    str | None,
    Parameter(help="Your own id, such as an order's. A repeat with the same one does nothing."),
]


@command
def grant(
    player: PlayerId, game: GameId, /, *cards: str, reference: Reference = None, service: Action
) -> int:
    """Grant a player a copy of each card.

    Parameters
    ----------
    cards
        The cards' ids.
    """
    body = {"player_id": player, "game": game, "cards": cards, "reference": reference}
    return service.post("grants", body, retried=True)


@command
def revoke(
    *copies: str, reference: str | None = None, player: str | None = None, service: Action
) -> int:
    """Take back some copies, or all the copies of a grant.

    Parameters
    ----------
    copies
        The copies' ids.
    reference
        The grant's reference.
    player
        The id of their present owner, if that is not the player who first got them.
    """
    body = {"copies": copies or None, "reference": reference, "player_id": player}
    return service.post("revocations", body, retried=True)


def _add_balance_command(name: str, summary: str) -> None:
    @commands.command(name=name, help=summary, group=GROUP)
    def change_balance(
        player: PlayerId,
        game: GameId,
        amount: Annotated[int, Parameter(help="A positive whole number.")],
        currency: Annotated[str, Parameter(help="One of the game's currencies.")],
        /,
        *,
        reference: Reference = None,
        service: Action,
    ) -> int:
        body = {"player_id": player, "game": game, "amount": amount, "currency": currency}
        return service.post(f"{name}s", body | {"reference": reference}, retried=True)


_add_balance_command("credit", "Grant a player some currency.")
_add_balance_command("debit", "Take back some of a player's currency.")


@command
def seat(
    game: GameId,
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
    players
        The players' ids.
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
    """Cancel a challenge that staff made.

    Parameters
    ----------
    challenge
        The challenge's id.
    """
    return service.delete(f"challenges/{path_segment(challenge)}")
