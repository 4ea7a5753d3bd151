"""The commands of `flipledger operator` that run seasons and tournaments."""

import re
from datetime import datetime
from typing import Annotated

from cyclopts import App, Parameter

from flipledger.audit.competitions.pairings import Format
from flipledger.audit.whole.source import path_segment
from flipledger.cli.staff_calls import (
    Action,
    Cursor,
    GameId,
    OnlyGame,
    Service,
    read_options,
)
from flipledger.engine.terms import Json, Rejected

commands = App(name="competitions")
command = commands.command(group="Seasons and tournaments")

Name = Annotated[str, Parameter(help="The name that players see.")]
Time = Annotated[str, Parameter(help="A time with its zone, such as 2030-03-01T18:00+01:00.")]
Prizes = Annotated[
    tuple[str, ...],
    Parameter(
        help="Give the places, and then cards, money or both, as in "
        "'2-4: 100 shards, old-mountain'. Repeat it for each range of places.",
        show_default=False,
    ),
]


@command
def schedule_season(
    game: GameId, name: Name, /, *, starts: Time, ends: Time, prize: Prizes = (), service: Action
) -> int:
    """Schedule a season. It may not overlap another, and its terms cannot be changed."""
    times = {"starts_ms": _unix_ms("--starts", starts), "ends_ms": _unix_ms("--ends", ends)}
    body = {"game": game, "name": name, "prizes": list(map(_prize, prize))}
    return service.post("seasons", body | times, retried=True)


@command
def seasons(*, game: OnlyGame = None, cursor: Cursor = None, service: Service) -> int:
    """List the seasons, beginning with the one scheduled last."""
    return service.get("seasons", game=game, cursor=cursor)


@command
def cancel_season(season: str, /, *, service: Action) -> int:
    """Cancel a season before its end. Its board is emptied, and it pays no prize.

    Parameters
    ----------
    season
        The season's id.
    """
    return service.delete(f"seasons/{path_segment(season)}")


@command
def announce_tournament(
    game: GameId,
    name: Name,
    /,
    *,
    format: Format,
    starts: Time,
    rounds: int | None = None,
    show_up_s: int | None = None,
    max_players: int | None = None,
    options: str = "{}",
    prize: Prizes = (),
    service: Action,
) -> int:
    """Announce a tournament, which takes entries until it starts. Its terms cannot be changed.

    Parameters
    ----------
    format
        How the players are paired.
    rounds
        The number of Swiss rounds. By default there are enough to leave one player unbeaten.
    show_up_s
        How many seconds the players have to accept each match.
    max_players
        How many players may enter.
    options
        The matches' options, as a JSON object.
    """
    body = {"game": game, "name": name, "format": format, "options": read_options(options)}
    size = {"rounds": rounds, "show_up_s": show_up_s, "max_players": max_players}
    typed = {"starts_ms": _unix_ms("--starts", starts), "prizes": list(map(_prize, prize))}
    return service.post("tournaments", body | size | typed, retried=True)


@command
def tournaments(*, game: OnlyGame = None, cursor: Cursor = None, service: Service) -> int:
    """List the tournaments, beginning with the one announced last."""
    return service.get("tournaments", game=game, cursor=cursor)


@command
def cancel_tournament(tournament: str, /, *, service: Action) -> int:
    """Cancel a tournament. Its matches in play go on as ordinary ones, and it pays no prize.

    Parameters
    ----------
    tournament
        The tournament's id.
    """
    return service.delete(f"tournaments/{path_segment(tournament)}")


def _unix_ms(flag: str, text: str) -> int:
    advice = "write it as 2030-03-01T18:00+01:00, or with Z at the end for UTC"
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        raise Rejected("usage", f"{flag} {text!r} is not a time; {advice}") from None
    if time.tzinfo is None:
        raise Rejected("usage", f"{flag} {text!r} has no time zone; {advice}")
    return round(time.timestamp() * 1000)


def _prize(text: str) -> Json:
    def mistake(what: str) -> Rejected:
        return Rejected("usage", f"--prize {text!r} {what}, as in '2-4: 100 shards, old-mountain'")

    if not (parts := re.fullmatch(r"\s*(\d{1,9})\s*(?:-\s*(\d{1,9})\s*)?:(.*)", text)):
        raise mistake("must begin with a place or a range, and a colon")
    # Otherwise `1,000 shards` would be read as the card `1` and no shards.
    if re.search(r"[:,]\s*\d+,\d{3}\b", text):
        raise mistake("must have no comma within an amount")
    cards, money = [], None
    for item in parts[3].split(","):
        if not item.strip():
            raise mistake("must have a card or an amount after the colon and each comma")
        if not (amount := re.fullmatch(r"\s*(\d{1,18})\s+(\S+)\s*", item)):
            cards.append(item.strip())
        elif money:
            raise mistake("may have only one amount of money")
        else:
            money = {"amount": int(amount[1]), "currency": amount[2]}
    places = {"from_place": int(parts[1]), "to_place": int(parts[2] or parts[1])}
    return places | {"cards": cards, "money": money}
