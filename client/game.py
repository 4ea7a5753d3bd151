"""One game at one service: the ways into a match, your cards, and the boards."""

from collections.abc import AsyncIterator
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from flipledger.client import signing
from flipledger.client.competition_documents import Season, TournamentEntry
from flipledger.client.decoding import read, to_json
from flipledger.client.documents import (
    AccuracyEntry,
    ActionT,
    BoardEntry,
    Challenge,
    Collection,
    GameSetup,
    MatchSummary,
    QueuePlace,
    Rules,
    Standing,
    Stats,
    ViewT,
)
from flipledger.client.joining import Given, Joiner
from flipledger.client.session import Session
from flipledger.client.shop import Shop
from flipledger.client.table import Table
from flipledger.client.tournaments import Tournaments
from flipledger.client.transport import route
from flipledger.client.waiting import Invitation, Queued
from flipledger.engine.inputs import Against
from flipledger.engine.terms import Json, Options

CardsT = TypeVar("CardsT")


class Game(Generic[CardsT, ActionT, ViewT]):
    """With no `entry` a join brings your saved one, and with no `options` it is Friendly."""

    def __init__(
        self, session: Session, game_id: str, cards_type: Any, action_type: Any, view_type: Any
    ) -> None:
        self.id = game_id
        self.shop = Shop(session, game_id)
        self._session = session
        self._transport = session.transport
        self._cards_type: type[CardsT] = cards_type
        self._joiner: Joiner[ActionT, ViewT] = Joiner(session, game_id, action_type, view_type)
        self.tournaments = Tournaments(self._joiner)

    # Into a match

    async def play_ai(self, *, entry: Given = None, options: Given = None) -> Table[ActionT, ViewT]:
        shown, join = await self._joiner.join(
            dict, route("matches"), entry, _options_json(options), "ai", lambda _: signing.HOUSE_MS
        )
        return self._joiner.open_table(shown, join)

    async def queue(self, *, entry: Given = None, options: Given = None) -> Queued[ActionT, ViewT]:
        """Look for a stranger with the same options. These matches are always rated."""
        rated = _options_json(options) | {"rated": True}
        place, join = await self._joiner.join(
            QueuePlace, route("queue"), entry, rated, "anyone", lambda _: signing.QUEUE_MS
        )
        return Queued(self._joiner, join, place)

    async def challenge(
        self, *invited: str, entry: Given = None, options: Given = None, seat: int | None = None
    ) -> Invitation[ActionT, ViewT]:
        """Offer a match to these players, or to whoever is given the invitation's id."""
        path, against = route("challenges"), tuple(dict.fromkeys(invited))
        return await self._offer(
            path, entry, _options_json(options), against or "anyone", invite=invited, seat=seat
        )

    async def accept(
        self,
        challenge_id: str | Challenge,
        *,
        entry: Given = None,
        options: Given = None,
        seat: int | None = None,
    ) -> Invitation[ActionT, ViewT]:
        """Take a seat on the challenge's terms. Keeps and `rated` you must name yourself.

        Give the challenge that the player saw in place of its id, and no other rival is signed.
        """
        offered = challenge_id
        if isinstance(offered, str):
            offered = await self._transport.get(Challenge, route("challenges", offered))
        terms, entered_in = _agreed_options(offered.options, options), None
        if (
            offered.tournament_id
            and entry is None
            and await self._joiner.player() in offered.invited
        ):
            entered_in = offered.tournament_id
            path = route("tournaments", entered_in, "entry")
            entry = (await self._transport.get(TournamentEntry, path)).entry
        challenge, join = await self._joiner.accept(offered, entry, terms, entered_in, seat=seat)
        return Invitation(self._joiner, join, challenge)

    async def rematch(
        self, table: Table[ActionT, ViewT], *, entry: Given = None, options: Given = None
    ) -> Invitation[ActionT, ViewT]:
        """Offer that rival another match, or accept their offer. Name Keeps and `rated` again."""
        terms = _agreed_options(table.match.options, options)
        others = [it for at, it in enumerate(table.match.seats) if at != table.match.seat]
        rivals = tuple(it.player_id for it in others if it.player_id)
        return await self._offer(route("matches", table.id, "rematch"), entry, terms, rivals)

    async def resume(self) -> Table[ActionT, ViewT] | None:
        """Your unfinished match, or the finished one whose replay you owe."""
        owed = (await self.standing()).resume
        return await self.table(owed.match_id) if owed else None

    async def table(self, match_id: str) -> Table[ActionT, ViewT]:
        """Any match, past or present. Without a seat in it you are a spectator."""
        return await self._joiner.table(match_id)

    # Yours

    async def standing(self) -> Standing:
        return (await self._joiner.standing())[1]

    async def collection(self) -> Collection:
        asked = self._transport.pages("me", "collection", self.id)
        pages = [read(Collection, page) async for page in asked]
        return replace(pages[-1], copies=[copy for page in pages for copy in page.copies])

    async def save_entry(self, entry: Given) -> None:
        """Set the deck or team of joins that name none. None goes back to the game's default.

        Such a join that is waiting brings it too. If it is not legal there, the join is withdrawn,
        and its `wait` raises NoMatch with the reason.
        """
        await self._joiner.save_entry(entry)

    def mark_entry_shown(self, entry: Json | None) -> None:
        """Say that the player has seen this entry, so that a join which names none may sign it."""
        self._joiner.remember_entry(self.id, entry)

    def history(self) -> AsyncIterator[MatchSummary]:
        """Your matches, newest first."""
        return self._transport.items(MatchSummary, "matches", "me", "matches", game=self.id)

    async def campaign(self) -> Json:
        """Where you stand in the game's campaign, and what you may play next."""
        shown = await self._transport.get(dict, route("me", "campaign", self.id))
        return read(dict, shown.get("progress"))

    def chronicle(self) -> AsyncIterator[Json]:
        """The matches that your campaign remembers, newest first."""
        return self._transport.items(dict, "chapters", "me", "chronicle", self.id)

    # Everybody's

    async def cards(self, card_set: str | None = None) -> CardsT:
        """The current set, or the one that a match names as its `card_set`."""
        path = route("games", self.id, "cards", set=card_set)
        return await self._transport.get(self._cards_type, path)

    async def rules(self, version: int | None = None) -> Rules:
        which = [] if version is None else [version]
        return await self._transport.get(Rules, route("games", self.id, "rules", *which))

    async def setup(self) -> GameSetup:
        """The options that a form can offer."""
        return await self._transport.get(GameSetup, route("games", self.id, "setup"))

    async def board(
        self, *, season: str | None = None, around: str | None = None, limit: int | None = None
    ) -> AsyncIterator[BoardEntry]:
        """Ratings from matches between people, best first: for all time, or in one season.

        `around` gives just one page, of `limit` rows, with that player in its middle. It is empty
        if they are not on the board.
        """
        query = {"season": season, "around": around, "limit": limit}
        async for page in self._transport.pages("leaderboards", self.id, **query):
            for entry in read(list[BoardEntry], page.get("entries")):
                yield entry
            if around:
                return

    def seasons(self) -> AsyncIterator[Season]:
        """The last to be scheduled first."""
        return self._transport.items(Season, "seasons", "seasons", game=self.id)

    def accuracy_board(self) -> AsyncIterator[AccuracyEntry]:
        return self._transport.items(AccuracyEntry, "entries", "leaderboards", self.id, "accuracy")

    async def stats(self, player_id: str | None = None) -> Stats:
        """A player's tallies; by default, yours."""
        player = player_id or await self._joiner.player()
        return await self._transport.get(Stats, route("players", player, "stats", self.id))

    async def _offer(
        self, path: str, entry: Given, options: Json, against: Against, **more: object
    ) -> Invitation[ActionT, ViewT]:
        challenge, join = await self._joiner.join(
            Challenge, path, entry, options, against, signing.lifetime_of_offer, None, **more
        )
        return Invitation(self._joiner, join, challenge)


def _options_json(options: Given) -> Json:
    named: Json = {} if options is None else to_json(options)
    return named


def _agreed_options(offered: Json, options: Given) -> Json:
    """Another player's options, but Friendly and unrated unless `options` says otherwise."""
    return offered | _options_json(Options()) | _options_json(options)
