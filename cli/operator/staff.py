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
    """Make a key for one person or program, and print its token, which is never shown again.

    Parameters
    ----------
    name
        The name under which the trail records the key's actions.
    role
        The role decides what the key may do.
    """
    return service.post("staff_keys", {"name": name, "role": role}, retried=True)


@command
def staff_keys(*, cursor: Cursor = None, service: Service) -> int:
    """List the keys that have not been revoked."""
    return service.get("operator/staff_keys", cursor=cursor)


@command
def revoke_staff_key(key_id: str, /, *, service: Action) -> int:
    """Revoke a key at once.

    Parameters
    ----------
    key_id
        The key's id, as `staff-keys` lists it.
    """
    return service.delete(f"staff_keys/{path_segment(key_id)}")


@command
def trail(
    *, player: str | None = None, staff: str | None = None, cursor: Cursor = None, service: Service
) -> int:
    """List what staff have done, newest first.

    Parameters
    ----------
    player
        List only the actions about the player with this id.
    staff
        List only the actions of the key with this id.
    """
    return service.get("operator/trail", player_id=player, staff_id=staff, cursor=cursor)
