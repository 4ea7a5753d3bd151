"""Running the JavaScript verifier, and reading its reports."""

import os
import shutil
import subprocess
from importlib.resources import files

import pytest

from flipledger.audit.tlog.notes import Signer
from tests.support.bundles import SIGNER

SOURCE = files("flipledger.audit") / "js"
KEY = str(SIGNER.verifier)
STRANGER = Signer("flipledger/test", b"x" * 32)
CHECKS = [
    *["format", "signature", "inclusion", "chain"],
    *["deal", "flips", "outcome", "transfers", "receipt"],
]
# The first release's callers know three statuses, and must not take this for a pass.
PARTIAL = "unusable", True


def program(name):
    if not (path := shutil.which(name)):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"needs {name}")
    return path


def cli(*arguments, **more):
    command = [program("node"), SOURCE / "cli.js", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **more)


def verdict(report):
    return report["status"], report["partial"]


def failed_check(report):
    return next((check["name"] for check in report["checks"] if not check["ok"]), None)
