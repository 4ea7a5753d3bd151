"""An audit's results: findings, which fail it, and remarks, which do not."""

from typing import Literal

import msgspec

Topic = Literal[
    "barred_player",
    "cancelled",
    "cancelled_after_result",
    "card_set",
    "clock",
    "erasure",
    "forfeit",
    "grant",
    "key",
    "operator",
    "player_key",
    "recovery",
    "replaced_set",
    "revocation",
    "unrated",
    "unretired_ticket",
    "void",
    "void_after_result",
    "void_damaged",
]


class Finding(msgspec.Struct):
    where: str
    problem: str


class Remark(Finding):
    """An action that is allowed, but that a dishonest operator could abuse."""

    topic: Topic
