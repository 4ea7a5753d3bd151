"""The commands of `flipledger operator` that act on a match, a game or the whole service."""

from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter

from flipledger.audit.whole.source import path_segment
from flipledger.cli.staff_calls import Action, GameId, Service
from flipledger.cli.terminal import print_lines
from flipledger.engine.terms import Rejected
from flipledger.service.key_file import add_key, first_key

commands = App(name="service")
command = commands.command(group="Matches, games and the service")

MatchId = Annotated[str, Parameter(help="The match's id.")]
NewKey = Annotated[str, Parameter(help="The new verifier key, as `new-key` printed it.")]


@command
def quarantined(*, service: Service) -> int:
    """List the newest 1,000 quarantined matches."""
    return service.get("audit/matches", status="quarantined", limit=1000)


@command
def inspect(match: MatchId, /, *, service: Service) -> int:
    """Show a match's status and, if it was quarantined, the reason."""
    return service.get(f"audit/matches/{path_segment(match)}")


@command
def audit_again(match: MatchId, /, *, service: Action) -> int:
    """Audit a quarantined match again. It settles if it passes."""
    return service.post(f"matches/{path_segment(match)}/audit")


@command
def void(match: MatchId, /, *, reason: str, service: Service) -> int:
    """End an unsettled match with no result.

    Parameters
    ----------
    reason
        This is published in the log for ever, so it should name nobody.
    """
    return service.post(f"matches/{path_segment(match)}/void", {"reason": reason})


@command
def pause_keeps(*, service: Action) -> int:
    """Stop dealing Keeps matches. Those in play go on."""
    return service.post("pause_keeps")


@command
def resume_keeps(*, service: Action) -> int:
    """Deal Keeps matches again."""
    return service.post("resume_keeps")


@command
def acknowledge(game: GameId, monitor: str, /, *, service: Action) -> int:
    """Close a fairness alarm, and start its monitor afresh.

    Parameters
    ----------
    monitor
        The name of the monitor that raised the alarm.
    """
    return service.post(f"alarms/{path_segment(game)}/{path_segment(monitor)}/acknowledge")


@command
def accept_rules(game: GameId, /, *, service: Action) -> int:
    """Deal a game again although its released rules were changed."""
    return service.post(f"games/{path_segment(game)}/accept_rules")


@command
def add_webhook(url: str, /, *types: str, service: Action) -> int:
    """Add a webhook, and print its secret, which is never shown again.

    Parameters
    ----------
    url
        The address to send messages to.
    types
        The types of message to send. By default, all are sent.
    """
    return service.post("webhooks", {"url": url, "types": types or None}, retried=True)


@command
def webhooks(*, service: Service) -> int:
    """List the webhooks, with the state of their deliveries."""
    return service.get("operator/webhooks")


@command
def remove_webhook(webhook: str, /, *, service: Action) -> int:
    """Remove a webhook, and drop its undelivered messages.

    Parameters
    ----------
    webhook
        The webhook's id.
    """
    return service.delete(f"webhooks/{path_segment(webhook)}")


@command
def rebuild(*, service: Action) -> int:
    """Recompute every projection from the log and the ledger."""
    return service.post("rebuild")


@command
def recover(*, service: Action) -> int:
    """Retire all seeds and start a new log origin, after a restore that lost data."""
    return service.post("recover")


@command
def new_key(file: Path, /, *, first: bool = False, name: str | None = None) -> None:
    """Add a new signing key to a key file, and print its verifier key. This calls no service.

    Parameters
    ----------
    file
        The key file.
    first
        Create the file. Use this if a new service's nodes cannot write it, or if it was lost.
    name
        With --first, this names the key and so the log's origin. By default the name is random.
    """
    if name is not None and not first:
        raise Rejected("usage", "--name needs --first: a further key takes the name of the last")
    print_lines(first_key(file, name) if first else add_key(file))


@command
def rotate_key(key: NewKey, /, *, service: Action) -> int:
    """Switch to another signing key, which must be in every node's key file."""
    return service.post("rotate_key", {"key": key})


@command
def replace_lost_key(key: NewKey, /, *, service: Action) -> int:
    """Switch to a new signing key after the old one is lost. Every auditor must accept it."""
    return service.post("replace_lost_key", {"key": key})
