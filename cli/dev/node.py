"""The child process of `flipledger serve --dev`, which serves the game as its files are now."""

import asyncio
import html
import multiprocessing
import re
import secrets
import signal
import sys
import traceback
from dataclasses import replace
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import NamedTuple, get_args, get_type_hints

import asyncpg
from aiohttp import web
from aiohttp.typedefs import Handler

from flipledger.cli.terminal import warn
from flipledger.engine.games import Game, installed_games
from flipledger.service.app.process import run_node
from flipledger.service.settings import Settings

WELCOME = """
flipledger is serving {game} with a throwaway database on {url}

  Play every seat   {url}/dev
  Or as a player    {url}/play/{game}

It reloads when you save a file in {package}. Stop it with Ctrl-C.
"""
RELOADED = "Reloaded {game} with an empty database: {url}/dev"
BROKEN = "The game cannot be served. Mend this and save, and it will reload.\n\n{problem}"
# The page polls until the next process is up. A plain refresh could land on the browser's own
# error page, because nothing listens while the process is being replaced.
_REPORT_PAGE = """<!doctype html>
<html lang="en">
<meta name="color-scheme" content="light dark">
<title>The game cannot be served</title>
<pre style="margin: 2rem; font-size: 1rem; white-space: pre-wrap">{report}</pre>
<script>
  setInterval(async () => {{
    const answer = await fetch("/dev/build").catch(() => null);
    if (answer && !(await answer.text()).includes("{id}")) location.reload();
  }}, 1000);
</script>
"""
# Long enough that an author who plays every seat never runs out of time.
CLOCK_MS = 60 * 60 * 1000
_POLICY = "Content-Security-Policy"


class Project(NamedTuple):
    """What a game's pyproject.toml declares, and where its package is."""

    name: str
    entry_points: dict[str, str]
    package: Path


def serve_project(
    project: Project, settings: Settings, server_url: str, scratch: Path, is_first: bool
) -> None:
    """Serve the game, or else the reason why it cannot be served, until the parent ends this."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        game = _load(project, scratch)
        greeting = partial((WELCOME if is_first else RELOADED).format, package=project.package)
        run_node(
            _settings_for(game, settings, scratch),
            asyncio.run(_empty_database(server_url)),
            lambda running: print(greeting(game=game.id, url=running.url), flush=True),
            dev_routes=partial(_add_dev_routes, game),
        )
    except Exception as error:
        report = BROKEN.format(problem=_describe(error, project))
        warn(*report.splitlines())
        asyncio.run(_serve_report(report, settings))


def _load(project: Project, scratch: Path) -> Game:
    """Import the game from its source, ahead of any installed copy."""
    # Python reads one distribution of each name: the first on its path.
    info = scratch / f"{re.sub(r'[-_.]+', '_', project.name)}-0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {project.name}\nVersion: 0\n", encoding="utf-8")
    points = [f"{name} = {value}\n" for name, value in project.entry_points.items()]
    (info / "entry_points.txt").write_text("".join(["[flipledger.games]\n", *points]), "utf-8")
    sys.path[:0] = [str(scratch), str(project.package.parent)]
    # Bytecode is dated to the second, so it could hide the later of two quick saves.
    sys.dont_write_bytecode = True
    installed_games()
    game: Game = next(iter(metadata.Distribution.at(info).entry_points)).load()
    return game


def _settings_for(game: Game, settings: Settings, scratch: Path) -> Settings:
    clocks = [
        f"{game.id}.{clock}={settings.clock_ms(game.id, clock, CLOCK_MS) / 1000}"
        for clock in game.current.clocks_ms
    ]
    return replace(
        settings,
        first_game=game.id,
        data_dir=scratch,
        state_dir=scratch,
        clocks_s=",".join(clocks),
        rate_limits="off",
        log_format="text",
        log_level="warning" if settings.log_level == "info" else settings.log_level,
    )


async def _empty_database(server_url: str) -> str:
    """Start from an empty database, since old matches might not replay under the new code."""
    connection = await asyncpg.connect(server_url)
    await connection.execute("DROP DATABASE IF EXISTS dev WITH (FORCE)")
    await connection.execute("CREATE DATABASE dev")
    await connection.close()
    return server_url.replace("/postgres?", "/dev?")


def _add_dev_routes(game: Game, app: web.Application) -> None:
    """Serve the page in webapp/static/dev/. It plays every seat through the public API."""
    seats = get_args(get_type_hints(game.current.options_type).get("seats"))
    build = {"id": secrets.token_hex(8), "game": game.id, "seats": seats}

    async def describe_build(_: web.Request) -> web.Response:
        return web.json_response(build, headers={"Cache-Control": "no-store"})

    @web.middleware
    async def adapt_app(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path == "/app/shell/storage.js":
            return web.Response(status=307, headers={"Location": "/app/dev/storage.js"})
        response = await handler(request)
        # The page shows each seat in a frame.
        if policy := response.headers.get(_POLICY):
            framing = "frame-ancestors 'self'; frame-src 'self'"
            response.headers[_POLICY] = policy.replace("frame-ancestors 'none'", framing)
        return response

    page = next(it for it in app.router.routes() if it.get_info().get("path") == "/play")
    app.router.add_get("/dev/build", describe_build)
    app.router.add_get("/dev", page.handler)
    app.router.add_get("/dev/{seats}", page.handler)
    app.middlewares.append(adapt_app)


def _describe(error: BaseException, project: Project) -> str:
    """The first cause of an error, with only the game's own lines of its traceback."""
    cause = error.__cause__ or error
    frames = traceback.extract_tb(cause.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(project.package)]
    return "".join([*traceback.format_list(own), *traceback.format_exception_only(cause)])


async def _serve_report(report: str, settings: Settings) -> None:
    page = _REPORT_PAGE.format(report=html.escape(report, quote=False), id=secrets.token_hex(8))

    async def show(_: web.BaseRequest) -> web.Response:
        return web.Response(status=500, text=page, content_type="text/html")

    runner = web.ServerRunner(web.Server(show))
    await runner.setup()
    await web.TCPSite(runner, settings.host, settings.port).start()
    if parent := multiprocessing.parent_process():
        await asyncio.to_thread(parent.join)
