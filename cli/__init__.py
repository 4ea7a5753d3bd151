"""The `flipledger` command. It exits 0 if all is well, 1 if a check fails, 2 on unusable input."""

import atexit
import gc
import io
import sys
from importlib import metadata

from cyclopts import App, CycloptsError, Parameter

from flipledger.cli.terminal import warn

COMMANDS = [
    "serve",
    "play",
    "audit",
    "operator",
    "export",
    "cards",
    "transcript",
    "simulate",
    "new-game",
]
# These load no game. They start sooner for it, and staff can act even if a game here is broken.
_WITHOUT_GAMES = {"operator", "export", "--version"}

app = App(
    name="flipledger",
    help="A match service for hidden-information card games.",
    version=metadata.version("flipledger"),
    version_format="plaintext",
    default_parameter=Parameter(negative=()),
)
# Registered by import path, so that a command loads only its own module.
for _name in COMMANDS:
    _module = _name.replace("-", "_")
    app.command(f"{__name__}.{_module}:{_module}", name=_name)


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    first = arguments[0] if arguments else None
    # The garbage collector would otherwise search every imported module, during the imports and
    # again at exit, which takes about a quarter of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal's encoding lacks must not end the command.
        sys.stdout.reconfigure(errors="backslashreplace")
    if first not in {*COMMANDS, "--version"}:
        # The list of commands has their summaries only once they are loaded.
        app.resolved_commands()
    try:
        if first not in _WITHOUT_GAMES:
            from flipledger.engine.games import installed_games

            installed_games()
        app(arguments, exit_on_error=False)
    except CycloptsError:
        sys.exit(2)
    except Exception as error:
        if not _is_unusable_input(error):
            raise
        warn(f"flipledger: {error}")
        sys.exit(2)


def _is_unusable_input(error: Exception) -> bool:
    from flipledger.audit.whole.source import CannotAudit
    from flipledger.engine.games import BrokenGame
    from flipledger.engine.terms import Rejected
    from flipledger.service.settings import CannotStart

    return isinstance(error, BrokenGame | CannotAudit | CannotStart | Rejected)
