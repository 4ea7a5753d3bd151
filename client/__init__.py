"""A typed, async client that retries safely and checks what the service tells it.

    async with Client("http://127.0.0.1:8080") as client:
        await client.sign_up("Ada")
        table = await client.game("trio").play_ai()
        print((await table.finish()).receipt.result)

A `Client` is one player at one service. It hands out a `Game` for each game, whose joins lead to a
`Table`. The plain data that their methods return is described in `documents`.
`Staff` is the client of a backend, a support desk or an operator.
"""

from flipledger.client import competition_documents, documents, staff_documents
from flipledger.client.checks import Settlement
from flipledger.client.client import Client
from flipledger.client.errors import (
    CheckFailed,
    ClientError,
    NoMatch,
    NotSettled,
    Refused,
    Unavailable,
)
from flipledger.client.game import Game
from flipledger.client.recovery_code import RecoveryCode
from flipledger.client.shop import Shop
from flipledger.client.staff import Staff
from flipledger.client.table import Table, Turn
from flipledger.client.tournaments import Tournaments
from flipledger.client.waiting import Invitation, Queued

__all__ = [
    "CheckFailed", "Client", "ClientError", "Game", "Invitation", "NoMatch", "NotSettled", "Queued",
    "RecoveryCode", "Refused", "Settlement", "Shop", "Staff", "Table", "Tournaments", "Turn",
    "Unavailable", "competition_documents", "documents", "staff_documents",
]  # fmt: skip
