"""`flipledger serve`."""

import difflib
import json
import os
import re
import tomllib
from contextlib import ExitStack
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Annotated

import structlog
from cyclopts import App, ArgumentCollection, Parameter
from cyclopts.config import Dict, Env

from flipledger.service.settings import OTHER_CONNECTIONS, CannotStart, Settings

log = structlog.get_logger()

WELCOME = """
{name} is serving on {url}

  Play           open {url} in a browser
  Or with curl   the commands of docs/developers/README.md, after URL={url}
  The rules      {url}/v1/games/{game}/rules
  The API        {url}/docs

Stop it with Ctrl-C.
"""


PREFIX = "FLIPLEDGER_"
# Those of our other commands and of the tests, which may well be set in the same shell.
_OTHER_COMMANDS = re.compile("FLIPLEDGER_(SERVER|TOKEN|JWT|TEST_.*)")
# Kubernetes adds these to every pod for each Service whose name begins with "flipledger".
_SERVICE_LINK = re.compile(r".*_(SERVICE_(HOST|PORT(_.+)?)|PORT_\d+_(TCP|UDP|SCTP)(_[A-Z]+)?)")
_LINK_VALUES = "tcp://", "udp://", "sctp://"
# Left empty by a script's mistake, one of these would start a node on other data.
_LOCATIONS = "DATABASE_URL", "DATA_DIR", "STATE_DIR", "SIGNING_KEY_FILE", "CONFIG"


def _check_variables(*_: object) -> None:
    names = "config", "dev", *(it.name for it in fields(Settings))
    known = [PREFIX + name.upper() for name in names]
    for name, value in sorted(os.environ.items()):
        if not name.upper().startswith(PREFIX) or _OTHER_COMMANDS.fullmatch(name):
            continue
        if _SERVICE_LINK.fullmatch(name) or (
            name.endswith("_PORT") and value.startswith(_LINK_VALUES)
        ):
            del os.environ[name]  # FLIPLEDGER_PORT is among them, and is not our setting.
        elif name not in known:
            close = difflib.get_close_matches(name.upper(), known, n=1, cutoff=0.8)
            hint = f"did you mean {close[0]}?" if close else "flipledger serve --help lists them"
            raise CannotStart(f"the variable {name} is not a setting; {hint}")
        elif name.removeprefix(PREFIX) in _LOCATIONS and not value.strip():
            raise CannotStart(f"the variable {name} is empty; give it a value, or unset it")


def _from_file(app: App, commands: tuple[str, ...], arguments: ArgumentCollection) -> None:
    for token in arguments["--config"].tokens:
        try:
            raw = Path(token.value).read_bytes()
            # Windows editors add a BOM or save UTF-16; TOML starts with ASCII just as JSON does.
            keys = tomllib.loads(raw.decode(json.detect_encoding(raw)))
        except (OSError, ValueError) as error:
            raise CannotStart(f"cannot read {token.value}: {error}") from None
        Dict(keys, source=token.value, use_commands_as_keys=False)(app, commands, arguments)


# Settings come from these after the flags, in order of precedence.
serve = App(name="serve", config=(_check_variables, Env(PREFIX, command=False), _from_file))


@serve.default
def run(
    *,
    config: Path | None = None,
    dev: bool = False,
    settings: Annotated[Settings | None, Parameter(name="*")] = None,
) -> None:
    """Run a node; without a database URL, on the PostgreSQL of the extra `embedded`.

    Parameters
    ----------
    config
        A TOML file of settings, named as in `pool_size = 8`. Flags and variables override it.
    dev
        Serve the game in this folder on a throwaway database, and reload it when its files change.
    """
    # Imported here so that the offline commands load no server and no database driver.
    from flipledger.cli.dev import develop
    from flipledger.service.app.embedded import embedded_postgres
    from flipledger.service.app.process import run_node
    from flipledger.service.app.workers import run_workers
    from flipledger.service.runtime.logs import configure_logs

    settings = settings or Settings()
    configure_logs(settings)
    if dev:
        develop(settings)
        return
    with ExitStack() as stack:
        url = settings.database_url
        if not url:
            folder = settings.data_folder()
            needed = settings.workers * (settings.pool_size + OTHER_CONNECTIONS)
            postgres = embedded_postgres(
                folder, settings.postgres_bin, needed, settings.analyst_port
            )
            try:
                url = stack.enter_context(postgres)
            except OSError as error:
                raise CannotStart(f"cannot use the data folder {folder}: {error}") from None
            log.info("embedded_postgres", data_dir=str(folder), url=url)
        welcome = partial(_welcome, settings)
        if settings.workers > 1:
            run_workers(settings, url, welcome)
        else:
            run_node(settings, url, lambda running: welcome(running.url, running.metrics_url))


def _welcome(settings: Settings, url: str, metrics_url: str) -> None:
    log.info("serving", url=url, metrics=metrics_url)
    name, game = settings.site_name, settings.offered_games()[0]
    print(WELCOME.format(name=name, url=url, game=game), flush=True)
