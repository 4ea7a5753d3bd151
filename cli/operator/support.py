"""The commands of `flipledger operator` for a support desk."""

import time
from typing import Annotated, Literal

from cyclopts import App, Parameter, validators

from flipledger.audit.whole.source import path_segment
from flipledger.cli.staff_calls import Action, Cursor, Service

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
    subject
        Find the player whose login has this `sub` instead.
    """
    return service.get("operator/players", q=text, subject=subject, cursor=cursor)


@command
def show(
    player: str,
    part: Literal["copies", "ledger", "payments", "matches"] | None = None,
    /,
    *,
    game: str | None = None,
    cursor: Cursor = None,
    service: Service,
) -> int:
    """Show everything about a player, or one of their lists.

    Parameters
    ----------
    game
        Keep a list to one game.
    """
    route = f"operator/players/{path_segment(player)}" + (f"/{part}" if part else "")
    return service.get(route, game=game, cursor=cursor)


@command
def story(copy: str, /, *, cursor: Cursor = None, service: Service) -> int:
    """Show every move of one copy of a card."""
    return service.get(f"copies/{path_segment(copy)}", cursor=cursor)


@command
def rename(player: str, name: str, /, *, service: Action) -> int:
    """Change a player's display name."""
    return service.post(f"players/{path_segment(player)}/rename", {"name": name})


@command
def suspend(
    player: str,
    /,
    *,
    reason: str | None = None,
    hours: Hours | None = None,
    note: str | None = None,
    service: Service,
) -> int:
    """Refuse a player's requests and take them off the boards. They are shown the reason.

    Parameters
    ----------
    note
        A private reason, for the staff's trail alone.
    """
    until_ms = hours and round((time.time() + hours * 3600) * 1000)
    body = {"reason": reason, "until_ms": until_ms, "note": note}
    return service.post(f"players/{path_segment(player)}/suspend", body)


@command
def reinstate(player: str, /, *, service: Action) -> int:
    """End a suspension."""
    return service.post(f"players/{path_segment(player)}/reinstate")


@command
def revoke_tokens(player: str, /, *, service: Action) -> int:
    """End all of a player's tokens. If they have no other way in, print a way back for them."""
    return service.post(f"players/{path_segment(player)}/revoke_tokens")


@command
def way_back(player: str, /, *, unlink: bool = False, service: Action) -> int:
    """Print a code that signs a player in once, and ends all their other ways in.

    Parameters
    ----------
    unlink
        Agree that it ends their login too.
    """
    return service.post(f"players/{path_segment(player)}/way_back", {"unlink": unlink})


@command
def export(player: str, /, *, service: Action) -> int:
    """Print a player's own data, to pass on to them."""
    return service.post(f"players/{path_segment(player)}/export")


@command
def erase(player: str, /, *, service: Action) -> int:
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
    """List 1,000 of players' reports: the newest, or with `--status open` the oldest."""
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
    """Close these reports, or with `--player` all about one player."""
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
    reviewed
        Include the rows that have been reviewed.
    """
    query = {"days": days, "min_matches": min_matches, "min_share": min_share, "cursor": cursor}
    return service.get("operator/flows", **query, reviewed="true" if reviewed else None)


@command
def review(
    player: str,
    game: str,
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
        Review the row of this pair instead.
    last_ms
        The row's `last_ms` as you saw it, if not now. 0 takes a review back.
    """
    body = {"player_id": player, "game": game, "giver_id": giver, "last_ms": last_ms}
    return service.post("flows/review", body)
