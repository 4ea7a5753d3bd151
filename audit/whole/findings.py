"""What an audit has to say: findings, which fail it, and remarks, which do not."""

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
    """Something that an honest service can do, and that a dishonest one would want to."""

    topic: Topic
