"""The client itself: one player at one service."""

import re
from collections.abc import AsyncIterator
from contextlib import aclosing
from pathlib import Path
from typing import Any, Self, get_type_hints, overload

from yarl import URL

from flipledger.audit.tlog.notes import Verifier
from flipledger.client.account import Account
from flipledger.client.competition_documents import Award
from flipledger.client.decoding import read
from flipledger.client.documents import (
    ActionT,
    Challenge,
    GameSummary,
    Me,
    Person,
    Report,
    Step,
    ViewT,
)
from flipledger.client.errors import ClientError
from flipledger.client.game import Game
from flipledger.client.session import Session
from flipledger.client.transport import route
from flipledger.engine.contract import AnyRuleset, CardsT, Ruleset
from flipledger.engine.games import installed_games
from flipledger.engine.terms import Json


class Client(Account):
    """Use it in `async with`.

    `key` pins the service's verifier key; without it, the first one seen is pinned. `profile` is a
    private file that keeps the token, the recovery code, the key and the evidence between runs.
    `patience_s` is how long a failing call is retried. `checks=False` takes the service's word.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        key: str | None = None,
        profile: Path | str | None = None,
        patience_s: float = 60,
        checks: bool = True,
    ) -> None:
        self.url = service_url(url)
        file = Path(profile).expanduser() if profile else None
        super().__init__(Session(self.url, file, patience_s, checks=checks))
        stored = self._session.profile
        if token is not None:
            token = clean_token(token)
            if stored.token not in (None, token):
                raise ClientError(f"the profile {file} holds another token, which would be lost")
            stored.token = token
        if key is not None:
            stored.key = str(Verifier.parse(key.strip()))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._transport.close()

    @property
    def key(self) -> str | None:
        """The key that is pinned now. It follows the service's rotations."""
        return self._session.profile.key

    @overload
    def game(self, game: str, /) -> Game[Json, Json, Any]: ...
    @overload
    def game(
        self, game: type[Ruleset[CardsT, Any, Any, Any, ActionT, ViewT]], /
    ) -> Game[CardsT, ActionT, ViewT]: ...
    def game(self, game: str | type[AnyRuleset], /) -> Game[Any, Any, Any]:
        """A game by its id, in plain JSON, or by its ruleset's class, in that game's own types."""
        if isinstance(game, str):
            return Game(self._session, game, dict, dict, Any)
        for installed in installed_games().values():
            if game in installed.versions:
                view_type = get_type_hints(game.view).get("return", Any)
                return Game(
                    self._session, installed.id, game.cards_type, game.action_type, view_type
                )
        raise ValueError(f"{game!r} is not the ruleset of an installed game")

    async def games(self) -> list[GameSummary]:
        return [each async for each in self._transport.items(GameSummary, "games", "games")]

    # The player

    async def me(self) -> Me:
        return await self._transport.get(Me, route("me"))

    async def export(self) -> Json:
        """All that the service holds about you."""
        return await self._transport.get(dict, route("me", "export"))

    async def rename(self, name: str) -> Person:
        return await self._transport.call(Person, "PATCH", route("me"), {"name": name})

    async def made_up_name(self) -> str:
        """A name such as "Brave Otter", which the service is sure to accept."""
        return read(str, (await self._transport.get(dict, route("names", "random"))).get("name"))

    async def prizes(self, player_id: str | None = None) -> list[Award]:
        """What a player has won in seasons and tournaments; by default, you."""
        path = "players", player_id or (await self.me()).id, "prizes"
        return [each async for each in self._transport.items(Award, "prizes", *path)]

    # Other players

    async def find_players(self, tag: str) -> list[Person]:
        """Those with a tag. There is seldom more than one."""
        return [each async for each in self._transport.items(Person, "players", "players", tag=tag)]

    async def block(self, player_id: str) -> None:
        """Allow no invitation, rematch or pairing between the two of you. They are not told."""
        await self._transport.send("PUT", route("me", "blocks", player_id))

    async def unblock(self, player_id: str) -> None:
        await self._transport.send("DELETE", route("me", "blocks", player_id))

    async def blocks(self) -> list[Person]:
        return [each async for each in self._transport.items(Person, "players", "me", "blocks")]

    async def report(self, player_id: str, reason: str, match_id: str | None = None) -> Report:
        """Tell the staff about a player's `name`, `cheating`, `stalling` or `pestering`."""
        body = {"player_id": player_id, "reason": reason, "match_id": match_id}
        return await self._transport.call(Report, "POST", route("reports"), body)

    # Challenges, of any game

    def challenges(self) -> AsyncIterator[Challenge]:
        """The open challenges from you, to you, or at which you sit."""
        return self._transport.items(Challenge, "challenges", "challenges")

    async def challengers(self) -> AsyncIterator[Challenge]:
        """Each open challenge to you, once, as it is made. It goes on until you stop."""
        player, told = (await self.me()).id, set[str]()
        pushes = self._transport.subscribe(["challenge"], lambda: {"type": "ping"})
        async with aclosing(pushes):
            async for push in pushes:
                challenge = read(Challenge, push.get("challenge"))
                if challenge.status != "open" or player in challenge.declined:
                    told.discard(challenge.id)
                elif player in challenge.invited and challenge.id not in told:
                    told.add(challenge.id)
                    yield challenge

    async def find_challenge(self, challenge_id: str) -> Challenge:
        return await self._transport.get(Challenge, route("challenges", challenge_id))

    async def decline(self, challenge_id: str) -> Challenge:
        path = route("challenges", challenge_id, "decline")
        return await self._transport.call(Challenge, "POST", path)

    def copy_history(self, copy_id: str) -> AsyncIterator[Step]:
        """How a copy of a card came into being, and each move since."""
        return self._transport.items(Step, "history", "copies", copy_id)


def service_url(given: str) -> str:
    """The canonical form of a service's address."""
    try:
        url = URL(given.strip())
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host or url.user or url.query or url.fragment:
        raise ValueError(f"a service's address is like http://127.0.0.1:8080, not {given!r}")
    return str(url).rstrip("/")


def clean_token(token: str) -> str:
    if not re.fullmatch(r"[!-~]+", token := token.strip()):
        raise ValueError("a token is one word of visible ASCII")
    return token
