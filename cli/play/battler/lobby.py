"""battler's menu, which adds the deck to that of any game."""

from pathlib import Path

from flipledger.cli.play.battler.deck import choose_deck
from flipledger.cli.play.battler.match_screen import BattlerScreen
from flipledger.cli.play.battler.rendering import terms_of
from flipledger.cli.play.lobby import AnyTable, Lobby
from flipledger.cli.play.menus import Choices
from flipledger.cli.play.screen import Screen
from flipledger.client import Client
from flipledger.engine.battler.rules import Battler
from flipledger.engine.terms import Json


class BattlerLobby(Lobby):
    _missing_cards_advice = "Choose d to make a deck of cards that you own."
    _keeps_warning = (
        "If you lose, your rival keeps the cards that they captured, even if you left or ran "
        "out of time. Agreeing with an AI's miscall costs that card too."
    )

    def __init__(
        self, client: Client, screen: Screen, file: Path, *, all_in: bool, rated: bool
    ) -> None:
        super().__init__(client, client.game(Battler), screen, file, rated=rated)
        self._mode = "all_in" if all_in else "first_to_four"

    async def _own_options(self) -> Json:
        return {"mode": self._mode}

    def _terms_of(self, options: Json, why_unrated: str | None) -> str:
        return terms_of(options, why_unrated)

    async def _match_screen(self, table: AnyTable) -> BattlerScreen:
        return BattlerScreen(self._screen, table, await self._game.cards(table.match.card_set))

    async def _describe_entry(self, entry: Json | None) -> str:
        cards = await self._game.cards()
        names = {card.id: card.name for card in cards.cards}
        deck = entry["deck"] if entry else cards.starter_deck
        return ", ".join(names.get(card, card) for card in deck)

    def _own_pages(self) -> Choices[None]:
        return {"d": ("Your deck", lambda: choose_deck(self._screen, self._game))}
