"""Offering choices, and saying why one was refused."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from flipledger.cli.play.screen import Screen, one_of
from flipledger.client import NoMatch, Refused

T = TypeVar("T")

# By the key that chooses it: a label, and what to do.
Choices = dict[str, tuple[str, Callable[[], Awaitable[T]]]]

_WORDING = {
    "gain_limit": "you have won all the cards that friends can give you in a day",
    "code_elsewhere": "your recovery code is not on this computer",
}
_ADVICE = {
    "gain_limit": "You can still play them Friendly, or play for Keeps in the queue.",
    "blocked": "Choose p to unblock them.",
    "code_elsewhere": "To put it here, choose a, and then I have played before.",
}


async def choose(screen: Screen, choices: Choices[T]) -> T:
    for key, (label, _) in choices.items():
        screen.option(key, label)
    screen.option("q", "Quit")
    _, go = await screen.ask("Choose", one_of(choices, f"Type {', '.join(choices)} or q."))
    return await go()


async def pick(screen: Screen, question: str, options: list[tuple[str, T]]) -> T | None:
    """The value of one of these labels, or None if the player goes back."""
    values: dict[str, T | None] = {"": None}
    for number, (label, value) in enumerate(options, 1):
        screen.option(str(number), label)
        values[str(number)] = value
    hint = f"Type a number up to {len(options)}, or just Enter."
    return await screen.ask(f"{question}, or Enter to go back", one_of(values, hint))


def explain(screen: Screen, refusal: Refused | NoMatch) -> None:
    """Say why a request was refused. An ended token or a suspension is raised again instead."""
    if isinstance(refusal, NoMatch):
        screen.warn(f"Sorry: {refusal}.")
        return
    if refusal.code == "suspended" or (refusal.status == 401 and refusal.code != "unknown_code"):
        raise refusal
    screen.warn(f"Sorry: {_WORDING.get(refusal.code, refusal.detail)}.")
    if refusal.code in _ADVICE:
        screen.say(_ADVICE[refusal.code])
