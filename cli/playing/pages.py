"""The menu's other pages: the board and the rules."""

from typing import Any

from rich.markdown import Markdown
from rich.table import Table

from flipledger.cli.playing.screen import Screen, styled
from flipledger.cli.playing.wording import tagged
from flipledger.cli.terminal import printable
from flipledger.client import Game

BOARD_ROWS = 10


async def show_board(screen: Screen, game: Game[Any, Any, Any]) -> None:
    board = Table("", "", "rating", "won", "lost", "drawn", box=None, header_style="dim")
    async for line in game.board():
        figures = map(str, (line.rating, line.wins, line.losses, line.draws))
        board.add_row(str(board.row_count + 1), styled(tagged(line.name, line.tag)), *figures)
        if board.row_count == BOARD_ROWS:
            break
    screen.heading("The board")
    screen.show(board if board.row_count else styled("Nobody has played a rated match yet."))
    if (calls := (await game.stats()).calls).made:
        screen.say(f"You have called {calls.right} of {calls.made} flips right.")


async def show_rules(screen: Screen, game: Game[Any, Any, Any]) -> None:
    # Markdown would turn a character reference back into the control character that it names.
    text = (await game.rules()).text.replace("&#", "&amp;#")
    screen.show(Markdown("\n".join(map(printable, text.split("\n"))), hyperlinks=False))
