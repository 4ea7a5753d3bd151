"""A game's tournaments: finding them, entering, and being taken to each of your tables."""

import asyncio
from collections.abc import AsyncIterator
from typing import Generic

from flipledger.audit.competitions.pairings import WIN
from flipledger.audit.competitions.swiss import MAX_FORFEITS
from flipledger.client.checks import as_saved
from flipledger.client.competition_documents import (
    Tournament,
    TournamentEntry,
    TournamentStatus,
    TournamentSummary,
)
from flipledger.client.decoding import to_json
from flipledger.client.documents import ActionT, Challenge, ViewT
from flipledger.client.errors import Refused
from flipledger.client.joining import Given, Joiner
from flipledger.client.table import Table
from flipledger.client.transport import LONG_POLL_S, route

RETRY_S = 1
# Every change wakes all entrants, so each pauses to keep their total near this many reads.
FIELD_READS_PER_S = 50

# The player is busy elsewhere for now, or the challenge has just closed.
_TEMPORARY_REFUSALS = ("match_open", "ticket_spent", "challenge_")


class Tournaments(Generic[ActionT, ViewT]):
    def __init__(self, joiner: Joiner[ActionT, ViewT]) -> None:
        self._joiner = joiner
        self._transport = joiner.session.transport

    def listed(
        self, *, status: TournamentStatus | None = None, player_id: str | None = None
    ) -> AsyncIterator[TournamentSummary]:
        """The last to be announced first. `player_id` gives those of one entrant."""
        query = {"game": self._joiner.game, "status": status, "player_id": player_id}
        return self._transport.items(TournamentSummary, "tournaments", "tournaments", **query)

    async def find(self, tournament_id: str, *, top: int | None = None) -> Tournament:
        """`top` keeps only that many standings and boards of each round, and your own."""
        return await self._transport.get(Tournament, route("tournaments", tournament_id, top=top))

    async def enter(self, tournament_id: str, *, entry: Given = None) -> TournamentEntry:
        """Agree to its terms, or change what you bring. With no `entry` that is your saved one."""
        path = route("tournaments", tournament_id, "entry")
        made = await self._transport.call(TournamentEntry, "POST", path, {"entry": entry})
        self._joiner.remember_entry(tournament_id, as_saved(to_json(entry), made.entry))
        return made

    async def withdraw(self, tournament_id: str) -> None:
        """After the start it is for good, and forfeits a pairing that awaits its match."""
        await self._transport.send("DELETE", route("tournaments", tournament_id, "entry"))

    async def tables(self, tournament_id: str) -> AsyncIterator[Table[ActionT, ViewT]]:
        """Accept each of your pairings and yield its table, until you are out or it is over."""
        path = route("tournaments", tournament_id, "entry")
        entry = (await self._transport.get(TournamentEntry, path)).entry
        player = await self._joiner.player()
        cup, played = await self.find(tournament_id, top=0), None
        if cup.game != self._joiner.game:
            detail = f"this is a tournament of {cup.game}, not of {self._joiner.game}"
            raise Refused(422, "wrong_game", detail)
        while cup.status in ("open", "playing"):
            wait_s, challenge_id = LONG_POLL_S, _pending_challenge(cup)
            if challenge_id is None and _is_out(cup, player):
                return
            if challenge_id is None or challenge_id == played:
                await asyncio.sleep(min(cup.players / FIELD_READS_PER_S, cup.show_up_s / 10))
            elif table := await self._await_deal(cup, challenge_id, player, entry):
                played = challenge_id
                yield table
            else:
                # A challenge that looks expired opens again if an outage is found to extend it.
                wait_s = RETRY_S
            path = route("tournaments", cup.id, top=0, version=cup.version, wait_s=wait_s)
            cup = await self._transport.get(Tournament, path)

    async def _await_deal(
        self, cup: Tournament, challenge_id: str, player: str, entry: Given
    ) -> Table[ActionT, ViewT] | None:
        """Hold a seat at a challenge until it closes. None if that brought no match."""
        challenge, join = await self._challenge(challenge_id), None
        # Entering agreed to `rated`, but nobody has agreed to stake cards.
        options = cup.options | {"stakes": "friendly"}
        while challenge.status == "open":
            if any(each.player_id == player for each in challenge.seated):
                challenge = await self._challenge(challenge_id, challenge.version, LONG_POLL_S)
            elif join:
                # The seat was lost. Without a pause, two tournaments would fight over the player.
                challenge = await self._challenge(challenge_id, challenge.version, RETRY_S)
                join = None
            else:
                try:
                    challenge, join = await self._joiner.accept(challenge, entry, options, cup.id)
                except Refused as refusal:
                    if refusal.code == "replay_pending":
                        watched = route("matches", refusal.match_id, "watched")
                        await self._transport.send("POST", watched)
                    elif refusal.code.startswith(_TEMPORARY_REFUSALS):
                        challenge = await self._challenge(challenge_id, challenge.version, RETRY_S)
                    else:
                        raise
        return await self._joiner.table(challenge.match_id, join) if challenge.match_id else None

    async def _challenge(
        self, challenge_id: str, version: int | None = None, wait_s: int | None = None
    ) -> Challenge:
        path = route("challenges", challenge_id, version=version, wait_s=wait_s)
        return await self._transport.get(Challenge, path)


def _pending_challenge(own: Tournament) -> str | None:
    """`own` has one player's standing and pairings, and no others."""
    latest = own.rounds[-1].pairings[0] if own.rounds else None
    return latest.challenge_id if latest and latest.points is None else None


def _is_out(own: Tournament, player: str) -> bool:
    if not own.standings or own.standings[0].withdrawn:
        return True
    pairings = [each.pairings[0] for each in own.rounds]
    if own.format == "knockout":
        return any(it.points and it.points[it.players.index(player)] < WIN for it in pairings)
    return sum(player in it.forfeited for it in pairings) >= MAX_FORFEITS
