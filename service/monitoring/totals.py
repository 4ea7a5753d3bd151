"""The counters of the whole service, and their labels."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, get_args, get_type_hints

from flipledger.audit.competitions.pairings import WhyForfeited
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.games import Game, installed_games
from flipledger.engine.terms import SeatKind
from flipledger.service.observations import RESULTS, VOID


class Total(NamedTuple):
    """A counter. Its first label is always the game."""

    about: str
    labels: tuple[str, ...] = ()


def declared() -> dict[str, Total]:
    tallies = {
        name: Total(about, ("opponent",))
        for game in installed_games().values()
        for ruleset in game.versions
        for name, about in ruleset.published_tallies.items()
    }
    return tallies | {
        "matches": Total("Matches settled or voided", ("stakes", "opponent", "ending")),
        "results": Total("Players' results", ("opponent", "seat", "result")),
        "auto_plays": Total("Decisions that the Keeper made for a player", ("prompt",)),
        "cards_moved": Total("Copies that changed hands in a match", ("opponent",)),
        "keeper_offers": Total("Waits in the queue that lasted until the Keeper was offered"),
        "tournaments_ended": Total("Tournaments finished or cancelled", ("status",)),
        "forfeits": Total("Players who forfeited a tournament's pairing", ("reason",)),
        "prizes_paid": Total("Prizes of seasons and tournaments that have been paid"),
    }


def foreseen(game: Game, rules: AnyRuleset) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The counter and the labels of each series that a game is known to need.

    These are exposed from 0, since Prometheus sees no increase in a series that begins at 1.
    """
    stakes = get_args(get_type_hints(rules.options_type)["stakes"])
    endings = [*game.narrator.endings, VOID]
    yield "keeper_offers", (game.id,)
    yield "prizes_paid", (game.id,)
    for status in "finished", "cancelled":
        yield "tournaments_ended", (game.id, status)
    for reason in get_args(WhyForfeited):
        yield "forfeits", (game.id, reason)
    for opponent in get_args(SeatKind):
        for name in ("cards_moved", *rules.published_tallies):
            yield name, (game.id, opponent)
        for staked, ending in product(stakes, endings):
            yield "matches", (game.id, staked, opponent, ending)
        seats = rules.seat_count(rules.options_type()) if opponent == "human" else 1
        for seat, result in product(range(seats), RESULTS.values()):
            yield "results", (game.id, opponent, str(seat), result)
