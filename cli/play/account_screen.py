"""The player's account: getting in, their recovery code and name, and leaving."""

import tempfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from flipledger.cli.play import pages
from flipledger.cli.play.menus import Choices, choose, explain, pick
from flipledger.cli.play.screen import YES_OR_NO, BadInput, Quit, Screen, one_of
from flipledger.cli.play.wording import tagged
from flipledger.cli.terminal import json_text
from flipledger.client import Client, ClientError, RecoveryCode, Refused
from flipledger.client.documents import Credentials, Me, Person
from flipledger.client.recovery_code import resembles_code

MAKE_UP = "1"
PLAYED_BEFORE = "2"

_USE_LOGIN = "Run this again with --jwt and a fresh JWT from the game's login."


class AccountScreen:
    def __init__(self, client: Client, screen: Screen, file: Path, game_id: str) -> None:
        self._client = client
        self._screen = screen
        self._file = file
        self._game_id = game_id
        # This file holds the public key of the code that the player has written down.
        self._saved_marker = file.with_suffix(".saved")

    async def enter(self, name: str | None) -> None:
        """Return once there is a player who may play. `name` is for a new one."""
        while True:
            if not self._client.token:
                await self._welcome(name)
                name = None
                continue
            try:
                me = await self._client.me()
                break
            except Refused as refusal:
                if refusal.code == "suspended":
                    await self._while_suspended(refusal)
                elif refusal.code == "invalid_token":
                    await self._come_back()
                else:
                    raise
        if not (me.keys or me.linked):
            await self._code()
        if name and name.strip() != me.name:
            self._screen.say(f"You play here as {me.name}. Another --profile is another player.")

    async def log_in(self, jwt: str, name: str | None) -> None:
        await self._client.log_in(jwt, name or "Player")
        try:
            await self._client.add_key(jwt)
        except Refused as refusal:
            if refusal.code != "suspended":
                raise

    async def find_key(self) -> bool:
        """Help a player whose key is not on this computer. True if there is one now."""
        if await self._code():
            return True
        self._screen.warn("Keeps and rated play need your key, and this computer does not have it.")
        if (await self._client.me()).linked:
            self._screen.say(_USE_LOGIN)
            return False
        return await self._ask_for_code()

    async def remind(self, me: Me) -> Choices[None]:
        """Show a code that is worth saving and is not yet saved, and offer to say that it is."""
        if _has_played(me) and not self._is_saved(me.keys) and (code := await self._code()):
            self._show(code)
            return {"s": ("I have written my code down", lambda: self._mark_saved(code))}
        return {}

    async def menu(self) -> None:
        self._screen.heading("Your account")
        options: list[tuple[str, Callable[[], Awaitable[object]]]] = [
            ("Show my recovery code", self._show_code),
            ("Get a new code, because somebody has seen mine", self._replace_code),
            ("Change my name", self._rename),
            ("I have played before, as another player or somewhere else", self._ask_for_code),
            *self._ways_out(),
        ]
        if go := await pick(self._screen, "A number", options):
            await go()

    # Getting in

    async def _welcome(self, name: str | None) -> None:
        if not name:
            self._screen.say("Welcome! Type a name to play under, or choose:")
            self._screen.option(MAKE_UP, "Make up a name for me")
            self._screen.option(PLAYED_BEFORE, "I have played before")
            name = await self._screen.ask("What is your name?", _read_name)
            if name == PLAYED_BEFORE:
                await self._ask_for_code()
                return
            name = await self._or_made_up(name)
        if resembles_code(name):
            try:
                await self._sign_in(RecoveryCode(name))
            except ValueError as typo:
                self._screen.warn(f"That looks like a recovery code, but {typo}.")
                await self._ask_for_code()
        else:
            await self._take_name(name, self._client.sign_up)

    async def _come_back(self) -> None:
        """Sign in again after the token has ended, as when another device replaces the code."""
        if not self._file.exists():
            raise ClientError("the service does not know your token")
        try:
            await self._client.sign_in()
        except Refused as refusal:
            if refusal.code == "login_required":
                raise ClientError(f"you have been signed out. {_USE_LOGIN}") from None
            if refusal.code != "unknown_code":
                raise
            self._screen.warn("You have been signed out. Your newest recovery code gets you in.")
            self._screen.say("To start afresh instead, run this with --profile and any new word.")
            if not await self._ask_for_code():
                raise Quit from None

    async def _ask_for_code(self) -> bool:
        question = "Your recovery code or sign-in link, or Enter to go back"
        while code := await self._screen.ask(question, _read_code):
            if await self._sign_in(code):
                return True
        return False

    async def _sign_in(self, code: RecoveryCode) -> bool:
        try:
            player = await self._client.sign_in(code)
        except Refused as refusal:
            if refusal.code != "another_player":
                explain(self._screen, refusal)
                return False
            if await self._has_something_to_lose():
                self._screen.warn("That is another player's code, and would sign this one out.")
                self._screen.say("To keep both, run this with --profile and any new word instead.")
                if not await self._agrees_to_leave():
                    return False
            await self._client.sign_out()
            player = await self._client.sign_in(code)
        await self._mark_saved(code)
        await self._code()  # A one-time code from support leaves the player with no key.
        self._screen.say(f"Welcome back, {tagged(player.name, player.tag)}!")
        return True

    async def _while_suspended(self, refusal: Refused) -> None:
        screen, until = self._screen, "the game's staff let you back"
        if refusal.until_ms:
            until = f"{datetime.fromtimestamp(refusal.until_ms / 1000).astimezone():%F at %R %Z}"
        screen.heading("You are suspended")
        screen.warn(f"You cannot play until {until}.")
        screen.say(f"The reason is: {refusal.reason}" if refusal.reason else "No reason was given.")
        choices: Choices[None] = {
            "r": ("The rules", lambda: pages.show_rules(screen, self._client.game(self._game_id)))
        }
        await choose(screen, choices | {str(n): it for n, it in enumerate(self._ways_out(), 1)})

    # The name

    async def _rename(self) -> None:
        question = f"Your new name, {MAKE_UP} for a made-up one, or Enter to go back"
        while name := await self._screen.ask(question, str):
            if resembles_code(name):
                self._screen.warn("That looks like a recovery code, which must stay secret.")
            elif await self._take_name(await self._or_made_up(name), self._client.rename):
                return

    async def _or_made_up(self, answer: str) -> str:
        return await self._client.made_up_name() if answer == MAKE_UP else answer

    async def _take_name(
        self, name: str, take: Callable[[str], Awaitable[Credentials | Person]]
    ) -> bool:
        try:
            player = await take(name)
        except Refused as refusal:
            if refusal.status != 422:
                raise
            explain(self._screen, refusal)
            return False
        self._screen.say(f"You are {tagged(player.name, player.tag)}.")
        return True

    # The code

    async def _code(self) -> RecoveryCode | None:
        """None if the player has a login, or a code that this computer has never seen."""
        try:
            return await self._client.recovery_code()
        except Refused as refusal:
            if refusal.code not in ("code_elsewhere", "login_required", "suspended"):
                raise
            return None

    def _show(self, code: RecoveryCode) -> None:
        self._screen.heading("Your recovery code")
        self._screen.say_unwrapped(f"  {code}")
        self._screen.say(
            "Write it down. It gets you your cards back if this computer is lost, and lets you "
            "play on any other. Keep it secret: whoever has it can play as you."
        )

    async def _show_code(self) -> None:
        await self._offer_to_save(await self._client.recovery_code())

    async def _replace_code(self) -> None:
        self._screen.say("Your old code would stop working, and other devices be signed out.")
        if await self._screen.ask("Get a new code? y/N", YES_OR_NO):
            await self._offer_to_save(await self._client.replace_recovery_code())

    async def _offer_to_save(self, code: RecoveryCode) -> None:
        self._show(code)
        if await self._screen.ask("Have you written it down? y/N", YES_OR_NO):
            await self._mark_saved(code)

    async def _mark_saved(self, code: RecoveryCode) -> None:
        # If this cannot be noted, the worst that follows is another reminder.
        with suppress(OSError):
            self._saved_marker.write_text(code.key)

    def _is_saved(self, keys: list[str]) -> bool:
        with suppress(OSError, ValueError):
            return self._saved_marker.read_text() in keys
        return False

    # Leaving

    def _ways_out(self) -> list[tuple[str, Callable[[], Awaitable[None]]]]:
        return [
            ("Sign out of this computer", self._sign_out),
            ("Export all that the game knows about me", self._export),
            ("Erase me for good", self._erase),
        ]

    async def _has_something_to_lose(self) -> bool:
        with suppress(Refused):
            return _has_played(await self._client.me())
        return True

    async def _agrees_to_leave(self) -> bool:
        code = None
        with suppress(Refused):
            code = await self._code()
        if code and not self._is_saved([code.key]):
            self._show(code)
        self._screen.warn("Without their code or a login, nobody can get this player back.")
        return await self._screen.ask("Sign out? y/N", YES_OR_NO)

    async def _sign_out(self) -> None:
        code = await self._code()
        if (code and self._is_saved([code.key])) or await self._agrees_to_leave():
            await self._client.sign_out()
            self._screen.say("You are signed out.")
            raise Quit

    async def _export(self) -> None:
        text = json_text(await self._client.export())
        try:
            # A new file that only its owner can read.
            with tempfile.NamedTemporaryFile(
                prefix="flipledger-export-", suffix=".json", dir=".", delete=False
            ) as file:
                file.write(text)
        except OSError as error:
            self._screen.warn(f"Sorry: this folder cannot take the file: {error.strerror}.")
        else:
            self._screen.say("It is all in this file:")
            self._screen.say_unwrapped(file.name)

    async def _erase(self) -> None:
        self._screen.warn("You would lose your name and cards for good. No code brings them back.")
        read = one_of({"erase": True, "": False, "n": False}, "Only the whole word erase agrees.")
        if await self._screen.ask("Type erase to agree, or Enter to go back", read):
            await self._client.erase()
            self._screen.say("You have been erased.")
            raise Quit


def _has_played(me: Me) -> bool:
    return any(standing.last_match_id for standing in me.games.values())


def _read_name(line: str) -> str:
    if not line:
        raise BadInput("Any name will do. q leaves.")
    return line


def _read_code(line: str) -> RecoveryCode | None:
    try:
        return RecoveryCode(line) if line else None
    except ValueError as typo:
        raise BadInput(f"Try again: {typo}.") from None
