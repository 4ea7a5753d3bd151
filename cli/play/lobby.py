"""The menu: finding a match, and agreeing to its stakes."""

import asyncio
import json
import shlex
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from flipledger.cli.play import pages, people
from flipledger.cli.play.account_screen import AccountScreen
from flipledger.cli.play.match_screen import MatchScreen
from flipledger.cli.play.menus import Choices, choose, explain
from flipledger.cli.play.screen import YES_OR_NO, Quit, Screen, first_of, one_of
from flipledger.cli.play.wording import tagged, unrated
from flipledger.client import Client, ClientError, Game, Invitation, NoMatch, Queued, Refused, Table
from flipledger.client.documents import Challenge
from flipledger.engine.terms import Json, Stakes

T = TypeVar("T")
AnyTable = Table[Any, Any]

LEAVE_TIMEOUT_S = 3


class Lobby(ABC):
    """A subclass asks for a game's options, and draws its matches."""

    _has_keeps = True
    _missing_cards_advice = "Choose other cards in the web app, or with a program."
    _keeps_warning = (
        "If you lose, even by leaving or running out of time, your rival can keep them."
    )

    def __init__(
        self, client: Client, game: Game[Any, Any, Any], screen: Screen, file: Path, *, rated: bool
    ) -> None:
        self._client = client
        self._game = game
        self._screen = screen
        self._account = AccountScreen(client, screen, file, game.id)
        self._rated = rated
        # The match in play, or else the one played last.
        self._last: AnyTable | None = None

    @abstractmethod
    async def _own_options(self) -> Json:
        """The options of a new match, except for its stakes and whether it is rated."""

    @abstractmethod
    def _terms_of(self, options: Json, why_unrated: str | None) -> str: ...

    @abstractmethod
    async def _match_screen(self, table: AnyTable) -> MatchScreen[Any, Any]: ...

    def _own_pages(self) -> Choices[None]:
        return {}

    async def _describe_entry(self, entry: Json | None) -> str:
        return "the game's usual cards" if entry is None else json.dumps(entry)

    async def run(self, name: str | None, challenge_id: str | None, jwt: str | None) -> None:
        self._challenge_id = challenge_id
        try:
            if jwt:
                await self._account.log_in(jwt, name)
            while True:
                await self._account.enter(name)
                name = None
                try:
                    await self._play()
                except Refused as refusal:
                    if refusal.code == "signature_required":
                        # A match cannot go on without the key.
                        if not await self._account.find_key():
                            raise Quit from None
                    elif refusal.code not in ("invalid_token", "suspended"):
                        raise
        except Quit:
            pass
        finally:
            self._farewell()

    async def _play(self) -> None:
        await self._game.standing()  # This raises if the service lacks the game.
        while True:
            self._me = await self._client.me()
            try:
                table = await self._game.resume()
                if table:
                    self._screen.say("You have a match to come back to.")
                elif wanted := self._challenge_id:
                    self._challenge_id = None
                    table = await self._accept(wanted)
                else:
                    table = await self._menu()
            except (Refused, NoMatch) as refusal:
                if isinstance(refusal, Refused) and refusal.code == "signature_required":
                    await self._account.find_key()
                    continue
                explain(self._screen, refusal)
                if isinstance(refusal, Refused) and refusal.code == "cards_not_owned":
                    self._screen.say(self._missing_cards_advice)
                continue
            if table:
                await self._play_match(table)

    async def _menu(self) -> AnyTable | None:
        screen, game, me = self._screen, self._game, self._me
        choices: Choices[AnyTable | None] = {
            "1": ("Play the AI", self._against_ai),
            "2": ("Play a stranger from the queue", self._queue),
            "3": ("Challenge a friend", self._challenge),
            "4": ("Accept a challenge", self._pick_challenge),
        }
        players = [seat.player_id for seat in self._last.match.seats] if self._last else []
        if me.id in players and all(players) and len(players) == 2:
            choices["5"] = "Rematch", self._rematch
        choices["t"] = "Challenge a friend by their tag", self._challenge_by_tag
        choices |= self._own_pages()
        choices["b"] = "The board", lambda: pages.show_board(screen, game)
        choices["r"] = "The rules", lambda: pages.show_rules(screen, game)
        choices["p"] = (
            "Block or report a player",
            partial(people.show_safety, screen, self._client, game.id),
        )
        choices["a"] = "Your account", self._account.menu
        choices |= await self._account.remind(me)
        rating = me.games[game.id].rating
        screen.heading(game.id, f": {tagged(me.name, me.tag)}, rated {rating}")
        return await choose(screen, choices)

    async def _join(self, way: Callable[..., Awaitable[T]], *given: object, **terms: object) -> T:
        """Join, and first show the entry if it is to be signed and is new to this computer."""
        while True:
            try:
                return await way(*given, **terms)
            except Refused as refusal:
                if refusal.code != "entry_changed":
                    raise
                brought = await self._describe_entry(refusal.entry)
                self._screen.say(f"Your cards were changed somewhere else. You bring: {brought}.")
                if not await self._screen.ask("Play with these? y/N", YES_OR_NO):
                    raise NoMatch("no match was started") from None
                self._game.mark_entry_shown(refusal.entry)

    async def _against_ai(self) -> AnyTable:
        return await self._join(self._game.play_ai, options=await self._options())

    async def _queue(self) -> AnyTable | None:
        screen = self._screen
        queued = await self._join(self._game.queue, options=await self._options())

        async def keeper_terms() -> Stakes:
            screen.say("Nobody has come yet. The Keeper will play you, unrated, if you like.")
            while not await screen.ask("Play the Keeper? y/N", YES_OR_NO):
                screen.say("You are still in the queue, and the offer stands.")
            return await self._stakes()

        async with self._waiting(queued):
            if table := await screen.wait_for(queued.wait_for_keeper(), "Looking for a rival"):
                return table
            found: AnyTable | Stakes = await first_of(queued.wait(), keeper_terms())
            return await self._join(queued.play_keeper, found) if isinstance(found, str) else found

    async def _challenge_by_tag(self) -> AnyTable | None:
        friend = await people.find_friend(self._screen, self._client)
        return await self._challenge(friend) if friend else None

    async def _challenge(self, *invited: str) -> AnyTable:
        terms = await self._options() | {"rated": self._rated}
        invitation = await self._join(self._game.challenge, *invited, options=terms)
        how = "by choosing 4 in their menu, or with" if invited else "with"
        self._screen.say(f"Your friend accepts {how}:")
        command = ["flipledger", "play", invitation.id, "--server", self._client.url]
        command += ["--game", self._game.id]
        self._screen.say_unwrapped(shlex.join(command))
        return await self._await_answer(invitation)

    async def _rematch(self) -> AnyTable | None:
        assert self._last is not None
        async for offer in self._client.challenges():
            if offer.rematch_of == self._last.id and offer.to == self._me.id:
                return await self._accept(offer.id)
        terms: Json = {"stakes": await self._stakes(), "rated": self._rated}
        offered = await self._join(self._game.rematch, self._last, options=terms)
        return await self._await_answer(offered)

    async def _pick_challenge(self) -> AnyTable | None:
        listed: dict[str, str] = {}
        async for offer in self._client.challenges():
            if offer.game == self._game.id and self._me.id in offer.invited:
                listed[number := str(len(listed) + 1)] = offer.id
                self._screen.option(number, f"from {tagged(offer.from_name, offer.from_tag)}")
        question = f"The challenge's {'number or ' if listed else ''}id, or Enter to go back"
        given = await self._screen.ask(question, str)
        return await self._accept(listed.get(given, given)) if given else None

    async def _accept(self, challenge_id: str) -> AnyTable | None:
        offer = await self._client.find_challenge(challenge_id)
        if offer.game != self._game.id:
            raise NoMatch(f"that challenge is to {offer.game}; run this with --game {offer.game}")
        if offer.status != "open":
            raise NoMatch(f"that challenge is {offer.status}")
        terms = self._terms_of(offer.options, offer.unrated)
        self._screen.say(f"{tagged(offer.from_name, offer.from_tag)} challenges you: {terms}.")
        if offer.unrated:
            self._screen.warn(unrated(offer.unrated))
        if offer.options.get("stakes") == "keeps":
            agreed = await self._consents_to_keeps("to go back")
        else:
            agreed = await self._screen.ask("Accept? y/N", YES_OR_NO)
        if not agreed:
            if offer.to == self._me.id:
                await self._client.decline(offer.id)
            return None
        seat = await self._join(self._game.accept, offer, options=offer.options)
        return await (seat.wait() if seat.challenge.match_id else self._await_table(seat))

    async def _await_answer(self, invitation: Invitation[Any, Any]) -> AnyTable:
        if why := invitation.challenge.unrated:
            self._screen.warn(unrated(why))
        if invitation.challenge.seats > 2:
            return await self._await_table(invitation)
        async with self._waiting(invitation):
            return await self._screen.wait_for(invitation.wait(), "Waiting for an answer")

    async def _await_table(self, invitation: Invitation[Any, Any]) -> AnyTable:
        """Wait for more than two seats to fill. The maker may give the empty ones to the AI."""
        screen, offer = self._screen, invitation.challenge

        def announce(now: Challenge) -> None:
            names = ", ".join(tagged(it.name, it.tag) for it in now.seated)
            screen.say(f"{len(now.seated)} of {now.seats} seats are taken: {names}.")

        async def asked_to_start() -> None:
            read = one_of({"start": None}, "Type start, or q to leave.")
            await screen.ask("Wait for the rest, or type start to seat the AI", read)

        announce(offer)
        async with self._waiting(invitation):
            filled = invitation.wait(on_change=announce)
            if offer.from_ != self._me.id or offer.options.get("stakes") == "keeps":
                return await screen.wait_for(filled, "Waiting for the other players")
            return await first_of(filled, asked_to_start()) or await invitation.start()

    async def _options(self) -> Json:
        return await self._own_options() | {"stakes": await self._stakes()}

    async def _stakes(self) -> Stakes:
        if not self._has_keeps:
            return "friendly"
        keeps = {"k": True, "keeps": True, "f": False, "friendly": False, "": False}
        wanted = await self._screen.ask(
            "Friendly or Keeps? F/k", one_of(keeps, "Type f for Friendly, or k for Keeps.")
        )
        return "keeps" if wanted and await self._consents_to_keeps("for Friendly") else "friendly"

    async def _consents_to_keeps(self, otherwise: str) -> bool:
        self._screen.say(
            ("In Keeps you can lose cards for good. ", "bold yellow"),
            self._keeps_warning,
        )
        answers = {"keeps": True, "": False, "n": False, "no": False}
        read = one_of(answers, "Only the whole word keeps agrees.")
        return await self._screen.ask(f"Type keeps to agree, or Enter {otherwise}", read)

    @asynccontextmanager
    async def _waiting(self, place: Queued[Any, Any] | Invitation[Any, Any]) -> AsyncIterator[None]:
        """Withdraw the join if the player stops waiting, so that no match starts without them."""
        try:
            yield
        except (Quit, Refused, asyncio.CancelledError):
            with suppress(ClientError, TimeoutError):
                async with asyncio.timeout(LEAVE_TIMEOUT_S):
                    self._last = await place.leave() or self._last
            raise

    async def _play_match(self, table: AnyTable) -> None:
        self._last = table
        match_screen = await self._match_screen(table)
        await match_screen.play()
        owed = (await self._game.standing()).resume
        if owed and (owed.match_id, owed.reason) == (table.id, "replay"):
            await match_screen.replay()
        await match_screen.show_result()

    def _farewell(self) -> None:
        if self._last and self._last.match.status == "playing":
            waits = "its clocks run on" if self._last.match.clocks_ms else "it will wait for you"
            self._screen.say(f"Your match is saved, and {waits}. Run this again to go on.")
