"""A match of any game in the terminal, drawn from the scenes that the service puts into words."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rich.columns import Columns
from rich.table import Table as Grid
from rich.text import Text

from flipledger.audit.receipts import Receipt
from flipledger.cli.play import wording
from flipledger.cli.play.match_screen import MatchScreen
from flipledger.cli.play.screen import Screen, one_of, styled
from flipledger.client import Table, Turn
from flipledger.engine.phrases import Span, Words
from flipledger.engine.scenes import Line, Menu, MenuChoice, Panel
from flipledger.engine.terms import Json

BACK = "b"
LINES_A_PAGE = 15


class SceneScreen(MatchScreen[Json, Any]):
    def __init__(
        self, screen: Screen, table: Table[Json, Any], terms: str, card_names: Mapping[str, str]
    ) -> None:
        super().__init__(screen, table, terms)
        self._card_names = card_names
        self._told = 0

    async def show_result(self) -> None:
        if self._table.match.result:
            await self._show_news()
            self._screen.heading("The end")
            self._show_panels(self._scene.panels)
        await super().show_result()

    async def _show_news(self) -> None:
        self._scene = await self._table.scene(self._told)
        self._told = self._scene.seq
        self._show_lines(self._scene.lines)

    async def _choose(self, turn: Turn[Json, Any]) -> Json | None:
        menu = self._scene.menu
        if menu is None or menu.prompt != turn.prompt.id:
            # The match has moved on, and the news of it is on its way.
            await self._until(lambda: self._table.match.seq >= self._scene.seq)
            return None
        self._screen.heading("Your move")
        self._show_panels(self._scene.panels)
        earlier: list[Menu] = []
        while True:
            choice = await self._pick(menu, can_go_back=bool(earlier))
            if choice is None:
                menu = earlier.pop()
            elif choice.is_whole:
                return choice.partial
            else:
                earlier.append(menu)
                menu = (await self._table.scene(self._told, choice.partial)).menu
                if menu is None or menu.prompt != turn.prompt.id:
                    return None

    async def _pick(self, menu: Menu, *, can_go_back: bool) -> MenuChoice | None:
        """None goes back a step."""
        if menu.chosen:
            self._screen.say("So far: ", _drawn(menu.chosen))
        if not menu.choices:
            self._screen.warn("These rules list no moves, so only the Keeper can play for you.")
        answers: dict[str, MenuChoice | None] = {}
        options = []
        for number, choice in enumerate(menu.choices, 1):
            answers[str(number)] = choice
            more = "" if choice.is_whole else " ..."
            options.append(styled((f"{number:>3})", "bold"), " ", _drawn(choice.words), more))
        self._screen.show(Columns(options, padding=(0, 3), column_first=True))
        allowed = f"a number up to {len(options)}"
        if can_go_back:
            answers[BACK] = None
            allowed += f", or {BACK} to go back"
        question = f"{menu.question.removesuffix('?')}: {allowed}"
        return await self._ask(question, one_of(answers, f"Type {allowed}."))

    async def _show_replay(self) -> None:
        scene = await self._table.scene()
        for start in range(0, len(scene.lines), LINES_A_PAGE):
            await self._screen.ask("Enter shows more", str)
            self._show_lines(scene.lines[start : start + LINES_A_PAGE])
        self._told = scene.seq

    def _result_lines(self, receipt: Receipt) -> Iterator[Text]:
        result = receipt.result
        yield styled(wording.headline(result, self._seat), f": {result.reason.replace('_', ' ')}.")
        names = [it.title for it in self._scene.panels if it.seat in result.winners]
        if names and list(result.winners) != [self._seat]:
            yield styled(f"Won by {', '.join(names)}.")
        yield from wording.cards_moved(result, self._seat, lambda it: self._card_names.get(it, it))

    def _show_lines(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self._screen.say("  ", _drawn(line.words))

    def _show_panels(self, panels: Iterable[Panel]) -> None:
        grid = Grid.grid(padding=(0, 2))
        grid.add_column(style="bold", overflow="fold", max_width=24)
        grid.add_column(overflow="fold")
        for panel in panels:
            title = (panel.title or "Table") + (" (you)" if panel.seat == self._seat else "")
            if panel.rows:
                grid.add_row(styled(title), _body_of(panel))
        self._screen.show(grid)


def _body_of(panel: Panel) -> Text:
    """Rows of one short value share a line. A card in the hand with a note has its own."""
    short, long = [], []
    for row in panel.rows:
        label = styled((row.label and f"{row.label}: ", "dim"))
        if panel.kind == "hand" and any(words[0].note for words in row.items):
            long += [styled(_drawn(it), (f" {it[0].note or ''}", "dim")) for it in row.items]
        elif len(row.items) == 1 and len(row.items[0]) == 1:
            short.append(label + _drawn(row.items[0]))
        else:
            between = "; " if any(len(words) > 1 for words in row.items) else ", "
            long.append(label + Text(between).join(map(_drawn, row.items)))
    return Text("\n").join([Text("   ").join(short), *long] if short else long)


def _drawn(words: Words) -> Text:
    return styled(*map(_styled_span, words))


def _styled_span(span: Span) -> tuple[str, str]:
    if span.card:
        return f"[{span.text or '?'}]", "yellow"
    return span.text, "" if span.seat is None else "cyan"
