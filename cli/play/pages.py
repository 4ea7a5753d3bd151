"""The menu's other pages: the board and the rules."""

from typing import Any

from rich.markdown import Markdown
from rich.table import Table

from flipledger.cli.play.screen import Screen, styled
from flipledger.cli.play.wording import tagged
from flipledger.cli.terminal import printable
from flipledger.client import Game

BOARD_ROWS = 10


async def show_board(screen: Screen, game: Game[Any, Any, Any]) -> None:
    board = Table("", "", "rating", "won", "lost", "drawn", box=None, header_style="dim")
    stats, lines = await game.stats(), []
    async for line in game.board():
        lines.append(line)
        if len(lines) == BOARD_ROWS:
            break
    own = await anext(game.board(around=stats.player_id, limit=1), None)
    if own and all(line.player_id != own.player_id for line in lines):
        lines.append(own)
    for line in lines:
        figures = map(str, (line.rating, line.wins, line.losses, line.draws))
        name, style = tagged(line.name, line.tag), "bold" if line == own else None
        board.add_row(str(line.place), styled(name), *figures, style=style)
    screen.heading("The board")
    screen.show(board if lines else styled("Nobody has played a rated match yet."))
    if own:
        screen.say(f"You are number {own.place}.")
    if (calls := stats.calls).made:
        screen.say(f"You have called {calls.right} of {calls.made} flips right.")


async def show_rules(screen: Screen, game: Game[Any, Any, Any]) -> None:
    # Markdown would turn a character reference back into the control character that it names.
    text = (await game.rules()).text.replace("&#", "&amp;#")
    screen.show(Markdown("\n".join(map(printable, text.split("\n"))), hyperlinks=False))
