"""The lists that an auditor checks against the log.

None says which copies are reserved: that would show the decks of matches in play.
"""

from typing import Annotated, Any

import msgspec

from flipledger.audit.leaves import TicketKind
from flipledger.audit.standings import CareerTotals
from flipledger.audit.tickets import ticket_for
from flipledger.engine.games import GAME_ID_PATTERN
from flipledger.engine.inputs import Ticket
from flipledger.events.database import Database
from flipledger.service.collection.history import HeldCopy
from flipledger.service.runtime import CopyCursor, Page, matching


class Copies(msgspec.Struct):
    copies: list[HeldCopy]
    next_cursor: str | None


class MoveLine(msgspec.Struct):
    """A step of a copy's history, without its events."""

    copy: str
    step: int
    from_: str | None = msgspec.field(name="from")
    to: str | None
    cause: str
    at_ms: int
    match_id: str | None
    flip: int | None


class Moves(msgspec.Struct):
    moves: list[MoveLine]
    next_cursor: str | None


class CareerLine(msgspec.Struct):
    player_id: str
    game: str
    tickets: dict[TicketKind, Ticket]
    balances: dict[str, int]
    standing: CareerTotals


class Careers(msgspec.Struct):
    careers: list[CareerLine]
    next_cursor: str | None


CopiesPage = Page[CopyCursor]
MovesPage = Page[Annotated[str, matching(".+~[0-9]{1,9}")]]
CareersPage = Page[Annotated[str, matching(f".+~{GAME_ID_PATTERN}")]]


async def all_copies(db: Database, query: CopiesPage) -> Copies:
    rows = await db.fetch(
        "SELECT id, game, card, owner FROM copies WHERE id > $1 ORDER BY id LIMIT $2",
        (query.cursor or "").removesuffix("~"),
        query.limit + 1,
    )
    return Copies(*query.cut([HeldCopy(*row) for row in rows], lambda copy: f"{copy.id}~"))


async def all_moves(db: Database, query: MovesPage) -> Moves:
    last_copy, _, last_step = (query.cursor or "~0").partition("~")
    rows = await db.fetch(
        """SELECT copy, step, from_player, to_player, cause, at_ms, match_id, flip FROM ledger
           WHERE (copy, step) > ($1, $2) ORDER BY copy, step LIMIT $3""",
        last_copy,
        int(last_step),
        query.limit + 1,
    )
    lines = [MoveLine(*row) for row in rows]
    return Moves(*query.cut(lines, lambda line: f"{line.copy}~{line.step}"))


async def all_careers(db: Database, query: CareersPage) -> Careers:
    player, _, game = (query.cursor or "").partition("~")
    # One statement, so that each line is a state that the player really was in.
    rows = await db.fetch(
        """SELECT careers.*, tickets.counter, tickets.seed,
                  draw_tickets.counter AS draw_counter, draw_tickets.seed AS draw_seed,
                  (SELECT jsonb_object_agg(currency, balance) FROM (
                       SELECT DISTINCT ON (currency) currency, balance FROM payments p
                       WHERE (p.player_id, p.game) = (careers.player_id, careers.game)
                       ORDER BY currency DESC, step DESC) AS last) AS balances
           FROM careers JOIN tickets USING (player_id, game)
                LEFT JOIN draw_tickets USING (player_id, game)
           WHERE (careers.player_id, careers.game) > ($1, $2)
           ORDER BY careers.player_id, careers.game LIMIT $3""",
        player,
        game,
        query.limit + 1,
    )
    lines = [_career_line(row) for row in rows]
    return Careers(*query.cut(lines, lambda line: f"{line.player_id}~{line.game}"))


def _career_line(row: Any) -> CareerLine:
    tickets: dict[TicketKind, Ticket] = {"matches": ticket_for(row["counter"], row["seed"])}
    if row["draw_seed"]:
        tickets["draws"] = ticket_for(row["draw_counter"], row["draw_seed"])
    totals = CareerTotals(*(row[name] for name in CareerTotals.__struct_fields__))
    return CareerLine(row["player_id"], row["game"], tickets, row["balances"] or {}, totals)
