"""Giving the same files to both verifiers."""

import json

import pytest

from flipledger.cli import main
from tests.support.js_verifier import KEY, cli


@pytest.fixture
def saved(tmp_path):
    def save(content, name="bundle.json"):
        content = json.dumps(content) if isinstance(content, dict) else content
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return str(tmp_path / name)

    return save


@pytest.fixture
def both(saved, capsys):
    """Give the same files to both commands, and return Python's reports and JavaScript's."""

    def run(*contents, key=KEY):
        paths = [saved(it, f"{at}.json") for at, it in enumerate(contents)]
        done = cli(*paths, "--key", key, "--json")
        assert done.stdout, done.stderr
        capsys.readouterr()
        with pytest.raises(SystemExit):
            main(["audit", *paths, "--key", key, "--json"])
        python = json.loads(capsys.readouterr().out)
        return python.get("bundles", [python]), json.loads(done.stdout)["bundles"]

    return run


@pytest.fixture
def agreed(both):
    """JavaScript's reports, each of which must have the status of Python's."""

    def run(*contents, **more):
        python, js = both(*contents, **more)
        for first, second in zip(python, js, strict=True):
            assert first["status"] == second["status"], (first, second)
        return js

    return run
