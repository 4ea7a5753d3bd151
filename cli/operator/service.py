"""The commands of `flipledger operator` that act on a match, a game or the whole service."""

from pathlib import Path

from cyclopts import App

from flipledger.audit.whole.source import path_segment
from flipledger.cli.staff_calls import Action, Service
from flipledger.cli.terminal import print_lines
from flipledger.engine.terms import Rejected
from flipledger.service.key_file import add_key, first_key

commands = App(name="service")
command = commands.command


@command
def quarantined(*, service: Service) -> int:
    """List the newest 1,000 quarantined matches."""
    return service.get("audit/matches", status="quarantined", limit=1000)


@command
def inspect(match: str, /, *, service: Service) -> int:
    """Show where a match stands, and what stopped it."""
    return service.get(f"audit/matches/{path_segment(match)}")


@command
def audit_again(match: str, /, *, service: Action) -> int:
    """Audit a quarantined match again; it settles if it passes."""
    return service.post(f"matches/{path_segment(match)}/audit")


@command
def void(match: str, /, *, reason: str, service: Service) -> int:
    """End an unsettled match with no result. The reason is published."""
    return service.post(f"matches/{path_segment(match)}/void", {"reason": reason})


@command
def pause_keeps(*, service: Action) -> int:
    """Deal no more Keeps matches; those in play go on."""
    return service.post("pause_keeps")


@command
def resume_keeps(*, service: Action) -> int:
    """Deal Keeps matches again."""
    return service.post("resume_keeps")


@command
def acknowledge(game: str, monitor: str, /, *, service: Action) -> int:
    """Close a fairness alarm, and start its monitor afresh."""
    return service.post(f"alarms/{path_segment(game)}/{path_segment(monitor)}/acknowledge")


@command
def accept_rules(game: str, /, *, service: Action) -> int:
    """Deal a game again although its released rules were changed."""
    return service.post(f"games/{path_segment(game)}/accept_rules")


@command
def add_webhook(url: str, /, *types: str, service: Action) -> int:
    """Send those types of message, or all, to an address. Its secret is shown only now."""
    return service.post("webhooks", {"url": url, "types": types or None}, retried=True)


@command
def webhooks(*, service: Service) -> int:
    """List the webhooks, and how their deliveries are going."""
    return service.get("operator/webhooks")


@command
def remove_webhook(webhook: str, /, *, service: Action) -> int:
    """Stop a webhook, and drop what has not been delivered to it."""
    return service.delete(f"webhooks/{path_segment(webhook)}")


@command
def rebuild(*, service: Action) -> int:
    """Recompute every projection from the log and the ledger."""
    return service.post("rebuild")


@command
def recover(*, service: Action) -> int:
    """After a restore that lost data: retire all seeds and start a new log origin."""
    return service.post("recover")


@command
def new_key(file: Path, /, *, first: bool = False, name: str | None = None) -> None:
    """Add a new signing key to a key file, and print its verifier key. This calls no service.

    Parameters
    ----------
    first
        Make the file: for a new service whose nodes cannot write one, or if it was lost.
    name
        With --first, the key's name, which is the log's origin. By default a random one.
    """
    if name is not None and not first:
        raise Rejected("usage", "--name needs --first: a further key takes the name of the last")
    print_lines(first_key(file, name) if first else add_key(file))


@command
def rotate_key(key: str, /, *, service: Action) -> int:
    """Turn to a key that is in every node's key file."""
    return service.post("rotate_key", {"key": key})


@command
def replace_lost_key(key: str, /, *, service: Action) -> int:
    """Turn to a new key when no file or node has the old one. Every auditor must accept it."""
    return service.post("replace_lost_key", {"key": key})
