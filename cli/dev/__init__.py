"""`flipledger serve --dev`: a node that starts afresh whenever a game's files change.

This process keeps a throwaway PostgreSQL running and watches the files. The game is imported only
by a child process, which is replaced at each change.
"""

import multiprocessing
import signal
import tempfile
import time
import tomllib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from flipledger.cli.dev.node import Project, serve_project
from flipledger.service.app.embedded import embedded_postgres
from flipledger.service.app.workers import free_port
from flipledger.service.settings import CannotStart, Settings

POLL_S = 0.25
_REAL_DATA = "database_url", "listen_url", "data_dir", "state_dir", "signing_key_file"


def develop(settings: Settings) -> None:
    """Serve the game in the current folder until a signal comes."""
    for name in _REAL_DATA:
        if getattr(settings, name):
            raise CannotStart(
                f"--dev erases its database at every change, so it uses only a throwaway one; "
                f"unset {name}, or leave out --dev"
            )
    if settings.workers > 1:
        raise CannotStart("--dev runs one worker; unset workers")
    project = _read_project(Path.cwd())
    settings = replace(settings, port=free_port(settings.host, settings.port))
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, _: signals.append(number))
    with (
        tempfile.TemporaryDirectory(prefix="flipledger-dev-") as folder,
        embedded_postgres(Path(folder), settings.postgres_bin, settings.pool_size) as url,
    ):
        is_first = True
        while not signals:
            seen = _snapshot(project)
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                node = multiprocessing.get_context("spawn").Process(
                    target=serve_project, args=(project, settings, url, Path(scratch), is_first)
                )
                node.start()
                try:
                    while not signals and _snapshot(project) == seen:
                        time.sleep(POLL_S)
                finally:
                    # The node has nothing worth saving, and the game may be stuck in a loop.
                    node.kill()
                    node.join()
            is_first = False


def _read_project(folder: Path) -> Project:
    file = folder / "pyproject.toml"
    try:
        declared = tomllib.loads(file.read_text(encoding="utf-8"))["project"]
        name, games = declared["name"], declared["entry-points"]["flipledger.games"]
        module = next(iter(games.values())).partition(":")[0].partition(".")[0]
    except (FileNotFoundError, KeyError, StopIteration):
        raise CannotStart(
            "run --dev in a game's folder, whose pyproject.toml has an entry point in the group "
            "flipledger.games; `flipledger new-game NAME` makes one"
        ) from None
    except (OSError, ValueError) as error:
        raise CannotStart(f"cannot read {file}: {error}") from None
    for package in (folder / "src" / module, folder / module):
        if package.is_dir():
            return Project(name, games, package)
    raise CannotStart(f"{file} names the package {module}, which is not in {folder} or its src/")


def _snapshot(project: Project) -> dict[Path, tuple[int, int]]:
    """The time and size of each of the game's files, without those of Python and editors."""
    found = {}
    # An editor may remove a file while we look. The next look then differs, and reloads.
    with suppress(FileNotFoundError):
        for file in project.package.rglob("*"):
            parts = file.relative_to(project.package).parts
            is_scratch = any(part.startswith((".", "#", "__pycache__")) for part in parts)
            if not is_scratch and not file.name.endswith("~") and file.is_file():
                found[file] = (status := file.stat()).st_mtime_ns, status.st_size
    return found
