"""The commands of `flipledger operator` for staff's keys and the trail."""

from typing import Literal

from cyclopts import App

from flipledger.audit.whole.source import path_segment
from flipledger.cli.staff_calls import Action, Cursor, Service

commands = App(name="staff")
command = commands.command(group="Staff")


@command
def whoami(*, service: Service) -> int:
    """Show whose token this is, and its role."""
    return service.get("operator/me")


@command
def add_staff_key(
    name: str, role: Literal["auditor", "support", "backend", "operator"], /, *, service: Action
) -> int:
    """Make a key for one person or program. Its token is shown only now."""
    return service.post("staff_keys", {"name": name, "role": role}, retried=True)


@command
def staff_keys(*, cursor: Cursor = None, service: Service) -> int:
    """List the keys that have not been revoked."""
    return service.get("operator/staff_keys", cursor=cursor)


@command
def revoke_staff_key(key_id: str, /, *, service: Action) -> int:
    """End a key at once."""
    return service.delete(f"staff_keys/{path_segment(key_id)}")


@command
def trail(
    *, player: str | None = None, staff: str | None = None, cursor: Cursor = None, service: Service
) -> int:
    """List what staff have done, newest first.

    Parameters
    ----------
    player
        Only what was done about the player with this id.
    staff
        Only what the key with this id did.
    """
    return service.get("operator/trail", player_id=player, staff_id=staff, cursor=cursor)
