"""The menu of a game that has no screens of its own. The service says what its options are."""

import re
from pathlib import Path
from typing import Any, Self

from flipledger.cli.play.lobby import AnyTable, Lobby
from flipledger.cli.play.scene_screen import SceneScreen
from flipledger.cli.play.screen import BadInput, Screen, one_of
from flipledger.client import Client, ClientError
from flipledger.client.documents import GameSetup
from flipledger.engine.narration import card_names
from flipledger.engine.option_fields import OptionField
from flipledger.engine.terms import CardSet, Json


class SceneLobby(Lobby):
    def __init__(
        self,
        client: Client,
        game_id: str,
        setup: GameSetup,
        screen: Screen,
        file: Path,
        rated: bool,
    ) -> None:
        super().__init__(client, client.game(game_id), screen, file, rated=rated)
        self._fields = [it for it in setup.options if it.name != "stakes"]
        self._has_keeps = len(self._fields) < len(setup.options)

    @classmethod
    async def open(
        cls, client: Client, game_id: str, screen: Screen, file: Path, *, rated: bool
    ) -> Self:
        """Raise ClientError, before anybody is signed up, if the game cannot be played here."""
        if game_id not in (ids := [it.id for it in await client.games()]):
            raise ClientError(f"no game is called {game_id!r}; try {', '.join(ids)}")
        if not (setup := await client.game(game_id).setup()).playable:
            lack = "its rules have no legal_actions, so only a program can play it"
            raise ClientError(f"{game_id} does not list its moves: {lack}")
        return cls(client, game_id, setup, screen, file, rated)

    async def _own_options(self) -> Json:
        return {field.name: await _ask_for(self._screen, field) for field in self._fields}

    def _terms_of(self, options: Json, why_unrated: str | None) -> str:
        terms = [_term(it, options[it.name]) for it in self._fields if it.name in options]
        terms += ["for Keeps"] * (options.get("stakes") == "keeps")
        terms += ["rated" if options.get("rated") and not why_unrated else "unrated"]
        return ", ".join(terms)

    async def _match_screen(self, table: AnyTable) -> SceneScreen:
        match, cards = table.match, await self._game.cards(table.match.card_set)
        names = card_names(CardSet(cards=cards["cards"]))
        return SceneScreen(self._screen, table, self._terms_of(match.options, match.unrated), names)


def _term(field: OptionField, value: object) -> str:
    label = _label_of(field, value)
    return f"{label} players" if field.name == "seats" else f"{field.label} {label}".lower()


def _label_of(field: OptionField, value: object) -> str:
    return next((it.label for it in field.choices if it.value == value), str(value))


async def _ask_for(screen: Screen, field: OptionField) -> Any:
    labels = ", ".join(it.label for it in field.choices)
    least = "" if field.least is None else f" from {field.least}"
    most = "" if field.most is None else f" up to {field.most}"
    allowed = labels or f"a whole number{least}{most}"
    hint = f"Type {'one of ' * bool(labels)}{allowed}, or just Enter."

    def read(line: str) -> Any:
        if not line:
            return field.default
        if field.choices:
            return one_of({it.label.lower(): it.value for it in field.choices}, hint)(line)
        if re.fullmatch("-?[0-9]{1,15}", line):
            is_low = field.least is not None and int(line) < field.least
            if not (is_low or (field.most is not None and int(line) > field.most)):
                return int(line)
        raise BadInput(hint)

    usual = _label_of(field, field.default)
    return await screen.ask(f"{field.label}: {allowed}, or Enter for {usual}", read)
