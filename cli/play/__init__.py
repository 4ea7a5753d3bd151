"""`flipledger play`. battler has screens of its own, and other games are drawn from scenes."""

import asyncio
import re
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import platformdirs
from cyclopts import Parameter

from flipledger.cli.terminal import warn

INTERRUPTED = 130


def play(
    challenge: str | None = None,
    /,
    *,
    server: Annotated[str, Parameter(env_var="FLIPLEDGER_SERVER")] = "http://127.0.0.1:8080",
    game: str = "battler",
    name: str | None = None,
    profile: str = "default",
    token: Annotated[str | None, Parameter(env_var="FLIPLEDGER_TOKEN")] = None,
    jwt: Annotated[str | None, Parameter(env_var="FLIPLEDGER_JWT")] = None,
    key: str | None = None,
    all_in: bool = False,
    rated: bool = False,
) -> int:
    """Play any game in the terminal.

    The exit code is 1 if a match fails its checks, and 2 if the game cannot be played.

    Parameters
    ----------
    challenge
        The id of a friend's challenge to accept.
    server
        The URL of any node of the service.
    game
        The id of one of the service's games.
    name
        The name to sign up with, if you have not played there before.
    profile
        Give each player on this computer a profile of their own.
    token
        Play as the existing player who has this token.
    jwt
        A fresh JWT from the studio's login. It signs you in, and gives this computer a key.
    key
        The service's verifier key. Without it, the first one seen is remembered.
    all_in
        In battler, flip all seven cards instead of stopping at four captures.
    rated
        Ask for your challenges to be rated.
    """
    # Imported here so that the offline commands load no HTTP client.
    from flipledger.cli.play.battler.lobby import BattlerLobby
    from flipledger.cli.play.scene_lobby import SceneLobby
    from flipledger.cli.play.screen import Screen
    from flipledger.client import CheckFailed, Client, ClientError
    from flipledger.client.client import service_url

    if all_in and game != "battler":
        return _fail(f"--all-in is an option of battler, not of {game}", 2)
    try:
        file = profile_file(service_url(server), profile)
        client = Client(server, token, key=key, profile=file, patience_s=30)
    except (ValueError, ClientError) as error:
        return _fail(error, 2)

    async def run() -> None:
        async with client:
            lobby = (
                BattlerLobby(client, Screen(), file, all_in=all_in, rated=rated)
                if game == "battler"
                else await SceneLobby.open(client, game, Screen(), file, rated=rated)
            )
            await lobby.run(name, challenge, jwt)

    try:
        asyncio.run(run())
    except KeyboardInterrupt:
        return INTERRUPTED
    except CheckFailed as error:
        return _fail(f"NOT VERIFIED: {error}. What you were shown is kept in {file}", 1)
    except ClientError as error:
        return _fail(error, 2)
    return 0


def profile_file(url: str, profile: str) -> Path:
    if not re.fullmatch(r"\w[\w-]{0,39}", profile):
        raise ValueError(f"a profile is up to 40 letters, digits, - and _, not {profile!r}")
    players = platformdirs.user_config_path("flipledger") / "players"
    return players / quote(url, safe="") / f"{profile}.json"


def _fail(problem: object, code: int) -> int:
    warn(f"flipledger: {problem}")
    return code
