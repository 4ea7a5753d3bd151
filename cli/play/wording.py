"""Players and results in words, whatever the game."""

from collections.abc import Callable, Iterator

from rich.text import Text

from flipledger.audit.ratings import RatingChange
from flipledger.cli.play.screen import styled
from flipledger.engine.outcome import Result

_UNRATED = {
    "daily_limit": "you two have had today's three rated results",
    "gain_limit": "one of you has won all the points that friends can give in a day",
    "options": "this game does not rate matches with these options",
    "auto_played": "the Keeper played for you",
}


def tagged(name: str, tag: str | None) -> str:
    """Players may share a name, and the tag tells them apart. The house has none."""
    return f"{name} #{tag}" if tag else name


def unrated(why: str) -> str:
    return f"Unrated: {_UNRATED.get(why, why)}."


def headline(result: Result, seat: int) -> tuple[str, str]:
    return {
        "wins": ("You win", "bold green"),
        "losses": ("You lose", "bold red"),
        "draws": ("A draw", "bold"),
    }[result.counts_as(seat)]


def cards_moved(result: Result, seat: int, name_of: Callable[[str], str]) -> Iterator[Text]:
    if kept := [name_of(each.card) for each in result.transfers if each.to == seat]:
        yield styled(f"You keep {', '.join(kept)}.")
    if lost := [name_of(each.card) for each in result.transfers if each.from_ == seat]:
        yield styled(f"You give up {', '.join(lost)}.")


def rating_change(rating: RatingChange) -> Iterator[Text]:
    if rating.rated:
        yield styled(f"Your rating goes from {rating.before} to {rating.after}.")
    elif rating.why_not in _UNRATED:
        yield styled(unrated(rating.why_not))
