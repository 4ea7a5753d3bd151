"""What a node in the image makes of a container's arguments and variables."""

import re
from dataclasses import fields

from flipledger.cli import app
from flipledger.service.settings import Settings
from tests.deploy.programs import DEPLOY


def state_folder():
    """The image's XDG_STATE_HOME."""
    return re.search(r"XDG_STATE_HOME=(\S+)", (DEPLOY / "Dockerfile").read_text())[1]


def settings_of(arguments, variables, monkeypatch):
    of_image = dict(re.findall(r"(FLIPLEDGER_\w+)=(\S+)", (DEPLOY / "Dockerfile").read_text()))
    known = {f"FLIPLEDGER_{setting.name.upper()}" for setting in fields(Settings)}
    for name, value in (of_image | variables).items():
        assert name in known
        monkeypatch.setenv(name, value)
    _, bound, _ = app.parse_args(arguments, exit_on_error=False)
    return bound.arguments["settings"]


def follower_options(arguments):
    """The audit's arguments, and those for following, of a container that others can reach."""
    given = app.parse_args(arguments, exit_on_error=False)[1].arguments
    assert (given["following"].follow, given["following"].host) == (True, "0.0.0.0")
    return given, given["following"]
