"""Cards, flips and results as they are drawn. Colour only ever repeats what the words say."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rich.table import Table
from rich.text import Text

from flipledger.audit.receipts import Receipt
from flipledger.cli.play.screen import styled
from flipledger.cli.play.wording import cards_moved, headline
from flipledger.engine.battler.cards import Card
from flipledger.engine.battler.narration import BattlerNarrator
from flipledger.engine.battler.table import Flip
from flipledger.engine.terms import Json

_COLOURS = {
    "fire": "red",
    "water": "blue",
    "leaf": "green",
    "stone": "yellow",
    "wind": "cyan",
    "spark": "bright_yellow",
    "frost": "bright_cyan",
    "shade": "magenta",
}


def terms_of(options: Json, unrated: str | None) -> str:
    stakes = "for Keeps" if options.get("stakes") == "keeps" else "Friendly"
    mode = "all seven flips" if options.get("mode") == "all_in" else "first to four"
    return f"{stakes}, {mode}{', rated' if options.get('rated') and not unrated else ''}"


def card_list(title: str, cards: Iterable[tuple[str, Card]]) -> Table:
    """Labelled cards, one a row. Lists share their widths, so that they read as one."""
    table = Table(box=None, padding=(0, 1), header_style="dim")
    table.add_column(justify="right", style="bold", min_width=3, no_wrap=True)
    table.add_column(styled((title, "not dim bold")), width=18, overflow="fold")
    table.add_column("attack", justify="right", style="bold red")
    table.add_column("health", justify="right", style="bold green")
    table.add_column("badges", min_width=11)
    table.add_column("bonus")
    for label, card in cards:
        bonus = styled(f"+{card.bonus} v ", _elements(card.against))
        table.add_row(
            label, styled(card.name), str(card.atk), str(card.hp), _elements(card.badges), bonus
        )
    return table


def flip_outcome(flip: Flip, seat: int, cards: Mapping[str, Card], rival: str) -> Iterator[Text]:
    """Explain the outcome of a finished flip, from one seat's point of view."""
    assert flip.falls
    assert flip.attack
    assert flip.bonus
    assert flip.right
    pair = [cards[card] for card in flip.cards]
    for side, whose in ((seat, "theirs"), (1 - seat, "yours")):
        hitter, target = pair[side], pair[1 - side]
        blow = styled(str(flip.attack[side]))
        if flip.bonus[side]:
            badge = _elements([each for each in target.badges if each in hitter.against][:1])
            blow = styled(f"{hitter.atk} + {flip.bonus[side]} (v ", badge, ") = ", blow)
        fate = ("falls", "bold red") if flip.falls[1 - side] else ("stands", "bold green")
        outcome = styled(f" against health {target.hp}: {whose} ", fate)
        yield styled(f"  {hitter.name} hits ", blow, outcome)
    said = {True: "called it right", False: "called it wrong", None: "made no call"}
    yield styled(f"  You {said[flip.right[seat]]}. {rival} {said[flip.right[1 - seat]]}.")
    if flip.conceded:
        yield styled((f"  You agreed with a miscall, and concede {pair[seat].name}.", "yellow"))
    if flip.captured_by is None:
        yield styled("  Nobody scores.")
    elif flip.captured_by == seat:
        yield styled((f"  You capture {pair[1 - seat].name}.", "bold green"))
    else:
        yield styled((f"  {rival} captures {pair[seat].name}.", "bold red"))


def match_result(
    receipt: Receipt, seat: int, score: Sequence[int], cards: Mapping[str, Card]
) -> Iterator[Text]:
    result = receipt.result
    ending = BattlerNarrator.endings.get(result.reason, result.reason)
    yield styled(headline(result, seat), f", {score[seat]}-{score[1 - seat]}: {ending}.")
    if made := result.tallies[seat].get("calls_made"):
        yield styled(f"You called {result.tallies[seat].get('calls_right', 0)} of {made} right.")
    yield from cards_moved(result, seat, lambda card: cards[card].name)
    if not result.transfers:
        yield styled("No card changes hands.")


def _elements(names: Sequence[str]) -> Text:
    return Text(" ").join(styled((name, _COLOURS.get(name, ""))) for name in names)
