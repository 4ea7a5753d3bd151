"""The table as one seat sees it, or a spectator."""

from flipledger.engine.heroes.card import ById
from flipledger.engine.heroes.choices import Choice, choices_at
from flipledger.engine.heroes.field import Placed
from flipledger.engine.heroes.scores import NO_SCORES, Scorer, Scores
from flipledger.engine.heroes.stack import Frame, Judging
from flipledger.engine.heroes.table import Table
from flipledger.engine.heroes.turns import prompt_of
from flipledger.engine.terms import Data, PerSeat, Seat


class View(Data, frozen=True):
    """Pairs are by seat. `hand`, `outlook` and `choices` are the viewer's own.

    `scores` leave out Hidden cards until the end, and `outlook` adds the viewer's to them.
    """

    public_deck_left: int
    round: int = 0
    last_round: bool = False
    first: Seat | None = None
    to_move: Seat | None = None
    cp: int = 0
    hand: tuple[str, ...] | None = None
    hand_sizes: PerSeat[int] = (0, 0)
    decks_left: PerSeat[int] = (0, 0)
    field: PerSeat[tuple[Placed, ...]] = ((), ())
    graveyard: tuple[str, ...] = ()
    harvested: PerSeat[tuple[str, ...]] = ((), ())
    last_judge: Judging | None = None
    scores: Scores = NO_SCORES
    outlook: Scores = NO_SCORES
    stack: tuple[Frame, ...] = ()
    choices: tuple[Choice, ...] = ()


def view_of(table: Table, viewer: Seat | None, cards: ById) -> View:
    field = _side(table, 0, viewer, cards), _side(table, 1, viewer, cards)
    hand, outlook = None, table.scores
    choices: tuple[Choice, ...] = ()
    if viewer is not None:
        hand = tuple(table.players[viewer].hand)
        has_hidden = any(_is_hidden(it, cards) for it in field[viewer] if it.face == "down")
        if has_hidden and not table.over:
            outlook = Scorer(field, cards).scores(hidden_of=(viewer,))
        if not table.over and prompt_of(table).seat == viewer:
            choices = choices_at(table.top, viewer, hand, field, cards)
    one, other = table.players
    return View(
        public_deck_left=len(table.public_deck),
        round=table.round,
        last_round=table.is_last_round,
        first=table.first,
        to_move=None if table.over else table.active,
        cp=table.cp,
        hand=hand,
        hand_sizes=(len(one.hand), len(other.hand)),
        decks_left=(len(one.deck), len(other.deck)),
        field=field,
        graveyard=tuple(table.graveyard),
        harvested=(one.harvested, other.harvested),
        last_judge=table.last_judge,
        scores=table.scores,
        outlook=outlook,
        stack=tuple(table.stack),
        choices=choices,
    )


def _side(table: Table, seat: Seat, viewer: Seat | None, cards: ById) -> tuple[Placed, ...]:
    """The end shows the Hidden cards, which count. A card never revealed stays unknown."""
    if seat == viewer:
        return tuple(table.sides[seat])
    return tuple(
        it
        if it.face == "up" or (table.over and _is_hidden(it, cards))
        else Placed(it.place, "down", None)
        for it in table.sides[seat]
    )


def _is_hidden(placed: Placed, cards: ById) -> bool:
    return placed.card is not None and cards[placed.card].type == "hidden"
