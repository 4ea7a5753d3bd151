"""Any game's view as panels, and its legal actions as a menu, for a front-end that has no rules."""

from collections import defaultdict
from typing import Any

from msgspec import Struct

from flipledger.engine.games import view_type
from flipledger.engine.legal import LegalActions
from flipledger.engine.narrowing import STARTS_WITH, FieldChoice, NextField, next_field_paced
from flipledger.engine.pacing import Paced
from flipledger.engine.phrases import DOT, Phrasebook, Span, Words, joined, plain
from flipledger.engine.terms import Json, as_json
from flipledger.engine.typed_json import Value, shape_of

# Up to this many actions are offered all at once.
FEW_ACTIONS = 5


class Row(Struct, frozen=True):
    label: str
    items: list[Words]


class Panel(Struct, frozen=True):
    """`kind` is `seat` for what belongs to that `seat`, `hand` for the viewer's, or `table`."""

    kind: str
    title: str
    rows: list[Row]
    seat: int | None = None


class Line(Struct, frozen=True):
    """An event of record `seq`."""

    seq: int
    words: Words


class MenuChoice(Struct, frozen=True):
    """If it `is_whole`, send `partial` as the action. Otherwise ask for the next menu with it."""

    words: Words
    partial: Json
    is_whole: bool


class Menu(Struct, frozen=True):
    """The next step in answering a prompt. It has no choices if the rules list no legal actions."""

    prompt: int
    chosen: Words
    question: str
    choices: list[MenuChoice]


def panels_of(book: Phrasebook, view: object) -> list[Panel]:
    """A panel for each seat, then the table's, and last the viewer's hand. A view may be None."""
    whole = Value(as_json(view), shape_of(view_type(type(book.rules))), "table")
    seats: dict[int, list[Value]] = defaultdict(list)
    loose: list[Value] = []
    panels, hand = [], []
    for value in whole.fields().values() if isinstance(whole.json, dict) else [whole]:
        if value.is_empty or _repeats_the_menu(value):
            continue
        if (by_seat := value.by_seat()) is not None:
            for seat, own in by_seat.items():
                seats[seat] += own.fields().values() if _is_record(own) else [own]
        elif value.name == "hand" and isinstance(value.json, list):
            hand = [Panel("hand", "Your hand", [Row("", book.items(value))])]
        elif rows := _rows_within(book, value):
            panels.append(Panel("table", plain(value.name), rows))
        else:
            loose.append(value)
    # A flag that is raised for nobody would only be clutter.
    in_use = {it.name for own in seats.values() for it in own if it.json is not False}
    own_rows = {
        at: _rows(book, [it for it in own if it.name in in_use]) for at, own in seats.items()
    }
    return [
        *(Panel("seat", name, own_rows.get(at, []), at) for at, name in enumerate(book.names)),
        *([Panel("table", "", _rows(book, loose))] if loose else []),
        *panels,
        *hand,
    ]


def _repeats_the_menu(value: Value) -> bool:
    """Some views list the legal actions for a front-end of the game's own."""
    has_actions = any("action" in it.fields() for it in value.items())
    return value.name == "legal" or (value.name == "choices" and has_actions)


def _is_record(value: Value) -> bool:
    """Whether it is an object with fields of its own, and not a card, an action or a dict."""
    is_typed = hasattr(value.shape, "fields")
    return isinstance(value.json, dict) and is_typed and not (value.tag or value.is_card)


def _rows(book: Phrasebook, values: list[Value]) -> list[Row]:
    return [Row(plain(it.name), book.items(it)) for it in values if not it.is_empty]


def _rows_within(book: Phrasebook, value: Value) -> list[Row]:
    """The rows of a value that is big enough for a panel of its own."""
    if isinstance(value.json, dict) and not (value.tag or value.is_card):
        return _rows(book, list(value.fields().values()))
    items = value.items()
    if any(isinstance(it.json, list | dict) and not it.is_card for it in items):
        return [Row(str(number), book.items(it)) for number, it in enumerate(items, 1)]
    return []


def menu_paced(
    book: Phrasebook, prompt: int, legal: LegalActions[Any], partial: Json
) -> Paced[Menu]:
    """`legal` has the actions that agree with `partial`."""
    is_few = not partial and legal.size <= FEW_ACTIONS
    field = None if is_few else (yield from next_field_paced(legal, partial))
    if field is None:
        actions = map(as_json, legal)
        choices = [MenuChoice(book.action(it), it, is_whole=True) for it in actions]
        return Menu(prompt, [], "Pick a move", choices)
    choices = []
    for choice in field.choices:
        yield
        choices.append(MenuChoice(_news_in(book, field, choice), choice.partial, choice.count == 1))
    if not field.partial and book.read_action(field.choices[0].partial).tag:
        return Menu(prompt, [], "Pick a move", choices)
    return Menu(prompt, book.action(_so_far(field.partial)), f"{plain(field.name)}?", choices)


def _news_in(book: Phrasebook, field: NextField, choice: FieldChoice) -> Words:
    """What a choice adds to the action, with any later fields that it leaves no choice about."""
    before, after = _so_far(field.partial), _so_far(choice.partial)
    action = book.read_action(after)
    if field.name == getattr(action.shape, "tag_field", None):
        return book.action(after)
    added = action.fields().get(field.name, Value(choice.value, name=field.name))
    if isinstance(added.json, list):
        items = added.items()[len(before.get(field.name, ())) :]
        nothing = "That's all" if added.json else "None"
        words = joined(map(book.value, items), ", ") or [Span(nothing)]
    else:
        words = [Span("None")] if added.json is None else book.value(added)
    told = (*before, field.name)
    later = {name: it for name, it in after.items() if name not in told and it != []}
    return joined([words, *book.action_fields(Value(later, action.shape))], DOT)


def _so_far(partial: Json) -> Json:
    """With each unfinished list as far as it goes, and left out while it is empty."""
    lists = {name: it.get(STARTS_WITH, it) for name, it in partial.items() if isinstance(it, dict)}
    return {name: it for name, it in (partial | lists).items() if lists.get(name) != []}
