"""The commands of `flipledger operator` for a support desk."""

import time
from typing import Annotated, Literal

from cyclopts import App, Parameter, validators

from flipledger.audit.whole.source import path_segment
from flipledger.cli.staff_calls import Action, Cursor, GameId, OnlyGame, PlayerId, Service

commands = App(name="support")
command = commands.command(group="Support")

Hours = Annotated[float, Parameter(validator=validators.Number(gt=0, lte=1_000_000))]


@command
def find(
    text: str | None = None,
    /,
    *,
    subject: str | None = None,
    cursor: Cursor = None,
    service: Service,
) -> int:
    """Find players by part of a name, a tag or an id.

    Parameters
    ----------
    text
        The text to look for.
    subject
        Find the player whose login has this `sub` instead.
    """
    return service.get("operator/players", q=text, subject=subject, cursor=cursor)


@command
def show(
    player: PlayerId,
    part: Literal["copies", "ledger", "payments", "matches"] | None = None,
    /,
    *,
    game: OnlyGame = None,
    cursor: Cursor = None,
    service: Service,
) -> int:
    """Show everything about a player, or one of their lists.

    Parameters
    ----------
    part
        The list to show.
    """
    route = f"operator/players/{path_segment(player)}" + (f"/{part}" if part else "")
    return service.get(route, game=game, cursor=cursor)


@command
def story(copy: str, /, *, cursor: Cursor = None, service: Service) -> int:
    """Show the history of one copy of a card.

    Parameters
    ----------
    copy
        The copy's id.
    """
    return service.get(f"copies/{path_segment(copy)}", cursor=cursor)


@command
def rename(player: PlayerId, name: str, /, *, service: Action) -> int:
    """Change a player's display name.

    Parameters
    ----------
    name
        The new name.
    """
    return service.post(f"players/{path_segment(player)}/rename", {"name": name})


@command
def suspend(
    player: PlayerId,
    /,
    *,
    reason: str | None = None,
    hours: Hours | None = None,
    note: str | None = None,
    service: Service,
) -> int:
    """Refuse a player's requests, and take them off the boards.

    Parameters
    ----------
    reason
        The player is shown this.
    hours
        How long the suspension lasts. By default it lasts until staff end it.
    note
        This is recorded in the staff's trail, and the player is not shown it.
    """
    until_ms = hours and round((time.time() + hours * 3600) * 1000)
    body = {"reason": reason, "until_ms": until_ms, "note": note}
    return service.post(f"players/{path_segment(player)}/suspend", body)


@command
def reinstate(player: PlayerId, /, *, service: Action) -> int:
    """End a suspension."""
    return service.post(f"players/{path_segment(player)}/reinstate")


@command
def revoke_tokens(player: PlayerId, /, *, service: Action) -> int:
    """End all of a player's tokens. If they have no other way in, print a one-time code."""
    return service.post(f"players/{path_segment(player)}/revoke_tokens")


@command
def way_back(player: PlayerId, /, *, unlink: bool = False, service: Action) -> int:
    """Print a code that signs a player in once, and then ends all their other ways in.

    Parameters
    ----------
    unlink
        Agree that the code ends their login too.
    """
    return service.post(f"players/{path_segment(player)}/way_back", {"unlink": unlink})


@command
def export(player: PlayerId, /, *, service: Action) -> int:
    """Print a player's own data, to pass on to them."""
    return service.post(f"players/{path_segment(player)}/export")


@command
def erase(player: PlayerId, /, *, service: Action) -> int:
    """Erase a player's name, tokens, keys and login. It cannot be undone."""
    return service.delete(f"players/{path_segment(player)}")


@command
def reports(
    *,
    status: Literal["open", "closed"] | None = None,
    player: str | None = None,
    cursor: Cursor = None,
    service: Service,
) -> int:
    """List up to 1,000 reports from players, newest first.

    Parameters
    ----------
    status
        List only those with this status. Open reports are listed oldest first.
    player
        List only those about the player with this id.
    """
    return service.get(
        "operator/reports", status=status, player_id=player, cursor=cursor, limit=1000
    )


@command
def reported(*, cursor: Cursor = None, service: Service) -> int:
    """List the players about whom reports are open."""
    return service.get("operator/reports/players", cursor=cursor)


@command
def close(
    outcome: Literal["upheld", "dismissed"],
    /,
    *reports: str,
    player: str | None = None,
    service: Action,
) -> int:
    """Close some reports, or all the reports about one player.

    Parameters
    ----------
    outcome
        What you decided.
    reports
        The reports' ids.
    player
        Close every open report about the player with this id.
    """
    body = {"outcome": outcome, "reports": reports or None, "player_id": player}
    return service.post("reports/close", body, retried=True)


@command
def flows(
    *,
    days: int = 30,
    min_matches: int = 5,
    min_share: float = 0.9,
    reviewed: bool = False,
    cursor: Cursor = None,
    service: Service,
) -> int:
    """Rank the players who get cards and points from accounts that give to few others.

    Parameters
    ----------
    days
        How many days to look back.
    min_matches
        List a pair only if one lost cards to the other in this many matches.
    min_share
        List a pair only if this share of the cards that passed between them went one way.
    reviewed
        Include the rows that have been reviewed.
    """
    query = {"days": days, "min_matches": min_matches, "min_share": min_share, "cursor": cursor}
    return service.get("operator/flows", **query, reviewed="true" if reviewed else None)


@command
def review(
    player: PlayerId,
    game: GameId,
    /,
    *,
    giver: str | None = None,
    last_ms: int | None = None,
    service: Action,
) -> int:
    """Leave a receiver's row out of `flows` until there is something new in it.

    Parameters
    ----------
    giver
        Review the row of this giver and the receiver instead.
    last_ms
        The row's `last_ms` as you saw it. The default is now, and 0 undoes a review.
    """
    body = {"player_id": player, "game": game, "giver_id": giver, "last_ms": last_ms}
    return service.post("flows/review", body)
