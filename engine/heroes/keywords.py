"""The words that cards are composed from."""

from typing import Literal, get_args

Element = Literal["sun", "moon", "star"]
Suit = Literal["clubs", "diamonds", "hearts", "spades"]
CardType = Literal["entry", "stay", "advance", "awaken", "reveal", "hidden"]
Effect = Literal[
    "instant",
    "option",
    "exchange",
    "replace",
    "destroy",
    "harvest",
    "deploy",
    "judge",
    "force_reveal",
    "draw",
    "acquire",
    "invalidate",
    "cancel",
    "name_result",
    "judge_again",
]
# The moment at which a Reveal card may be revealed.
When = Literal["never", "you_play", "rival_plays", "rival_effect", "judge"]
# What a bonus is multiplied by.
Per = Literal["once", "ally", "foe", "namesake", "suit", "face_down"]

ELEMENTS: tuple[Element, ...] = get_args(Element)
SUITS: tuple[Suit, ...] = get_args(Suit)

DOWN_TYPES = "reveal", "hidden"
# How many heroes of its element a card takes the place of, if it has no namesake.
SUBSTITUTES = {"advance": 1, "awaken": 2}
# Each of these decides whether the effects after it happen.
GATES = "option", "judge"
