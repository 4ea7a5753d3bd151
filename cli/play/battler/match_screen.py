"""A match of battler in the terminal."""

from collections.abc import Callable, Iterable

from rich.console import RenderableType
from rich.text import Text

from flipledger.audit.receipts import Receipt
from flipledger.cli.play.battler import answers, rendering
from flipledger.cli.play.battler.answers import LABELS
from flipledger.cli.play.match_screen import MatchScreen
from flipledger.cli.play.screen import Screen
from flipledger.client import Table, Turn
from flipledger.engine.battler.actions import HIDDEN_SLOTS, SHOWN_SLOTS, Action, split_slots
from flipledger.engine.battler.cards import Cards
from flipledger.engine.battler.deck import LINE_SIZE
from flipledger.engine.battler.table import Flip, View


class BattlerScreen(MatchScreen[Action, View]):
    _entry = "deck"

    def __init__(self, screen: Screen, table: Table[Action, View], cards: Cards) -> None:
        match = table.match
        super().__init__(screen, table, rendering.terms_of(match.options, match.unrated))
        self._cards = {card.id: card for card in cards.cards}
        self._rival = self._rivals[0].name
        self._flips_shown = self._outcomes_shown = 0

    async def _show_replay(self) -> None:
        last = (await self._table.replay()).frames[-1].view
        self._screen.show(self._own_cards("Your line", last, last.line or ()))
        for number, flip in enumerate(last.flips):
            await self._screen.ask(f"Enter shows flip {number + 1}", str)
            self._show_flip(last, number)
            self._show_outcome(flip)

    def _result_lines(self, receipt: Receipt) -> Iterable[Text]:
        score = self._table.match.view.captures
        return rendering.match_result(receipt, self._seat, score, self._cards)

    async def _choose(self, turn: Turn[Action, View]) -> Action:
        return await self._ask(*self._prompt_for(turn))

    def _prompt_for(self, turn: Turn[Action, View]) -> tuple[str, Callable[[str], Action]]:
        """Draw what a decision needs. Returns its question, and the reader of the answer."""
        screen, view = self._screen, turn.view
        if turn.kind == "call":
            told = view.rival_call
            if told:
                said = f"your card {told.mine}, and theirs {told.theirs}"
                screen.say(f"  {self._rival} says that {said}. It can be wrong!")
            choices = f"ss sf fs ff{', or y to agree' if told else ''}"
            question = f"Stands or falls, yours then theirs? {choices}"
            return question, lambda line: answers.read_call(line, told)
        screen.heading(turn.kind.capitalize())
        theirs = [("", self._cards[card]) for card in view.shown[1 - self._seat]]
        screen.show(rendering.card_list("Their shown cards", theirs))
        if turn.kind == "switch":
            screen.show(self._own_cards("Your shown cards", view, SHOWN_SLOTS))
            screen.show(self._own_cards("Your hidden cards", view, HIDDEN_SLOTS))
            return "Switch in secret, like 3a 5c, or Enter for none", answers.read_switch
        seven, bench = split_slots(view.swaps or ())
        screen.show(self._own_cards("Your seven", view, seven))
        screen.show(self._own_cards("Your bench", view, bench))
        question = f"Flip order, like {answers.labelled(seven[::-1])}, or Enter as listed"
        return question, lambda line: answers.read_arrange(line, seven, bench)

    async def _show_news(self) -> None:
        view = self._table.match.view
        for number, flip in enumerate(view.flips if view else ()):
            if number >= self._flips_shown:
                self._show_flip(view, number)
                self._flips_shown += 1
            if number >= self._outcomes_shown and flip.falls:
                self._show_outcome(flip)
                self._outcomes_shown += 1

    def _show_flip(self, view: View, number: int) -> None:
        takers = [flip.captured_by for flip in view.flips[:number]]
        score = f": you {takers.count(self._seat)}, {self._rival} {takers.count(1 - self._seat)}"
        title = f"Flip {number + 1}{', sudden death' if number >= LINE_SIZE else ''}"
        self._screen.heading(title, score)
        pair = [self._cards[card] for card in view.flips[number].cards]
        sides = ("you", pair[self._seat]), ("v", pair[1 - self._seat])
        self._screen.show(rendering.card_list("", sides))

    def _show_outcome(self, flip: Flip) -> None:
        if flip.falls:
            for line in rendering.flip_outcome(flip, self._seat, self._cards, self._rival):
                self._screen.say(line)

    def _own_cards(self, title: str, view: View, slots: Iterable[int]) -> RenderableType:
        held = view.slots or ()
        return rendering.card_list(title, [(LABELS[at], self._cards[held[at]]) for at in slots])
