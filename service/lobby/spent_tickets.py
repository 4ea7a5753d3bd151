"""A join that names a spent ticket is a retry, and is answered with the match that it got."""

from contextlib import suppress
from dataclasses import dataclass

from flipledger.engine.inputs import Start
from flipledger.engine.terms import Json
from flipledger.events import store
from flipledger.events.database import Connection
from flipledger.events.records import read_record
from flipledger.service.careers import Career
from flipledger.service.lobby.joins import Join, read_entropy
from flipledger.service.runtime import Problem


@dataclass(frozen=True, slots=True)
class SpentTicket:
    """The match that a ticket was spent on. `challenge_id` is None once that has been deleted."""

    match_id: str
    origin: str
    challenge_id: str | None
    options: Json

    def refusal(self) -> Problem:
        detail = f"that ticket has been spent on a match by way of the {self.origin}"
        return Problem(409, "ticket_spent", detail, match_id=self.match_id)


async def find_spent_ticket(db: Connection, career: Career, join: Join) -> SpentTicket | None:
    """None if the join's ticket is unspent. Raises if a join with other entropy spent it."""
    if join.ticket is None or join.ticket == career.counter:
        return None
    row = await db.fetchrow(
        """SELECT match_id, origin, (SELECT c.id FROM challenges c WHERE c.id = challenge_id),
                  options, array_position(players, $1) - 1
           FROM seats JOIN matches ON id = match_id
           WHERE player_id = $1::text AND seats.game = $2 AND ticket = $3::bigint""",
        career.player_id,
        career.game,
        join.ticket,
    )
    if row is None:
        raise Problem(409, "ticket_unknown", f"your ticket is {career.counter}, not {join.ticket}")
    *match, seat = row
    spent, entropy = SpentTicket(*match), read_entropy(join.entropy)
    # That match would fail the caller's check of their entropy, as if the service had cheated.
    if entropy and entropy != await _entropy_dealt(db, spent.match_id, seat):
        raise spent.refusal()
    return spent


async def _entropy_dealt(db: Connection, match_id: str, seat: int) -> str | None:
    _, records = await store.read_log(db, match_id)
    # A damaged log shows no entropy.
    with suppress(ValueError, LookupError):
        if isinstance(start := read_record(records[0].body).input, Start):
            return start.seats[seat].entropy
    return None
