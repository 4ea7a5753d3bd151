"""The columns of a game's card file, as its card type implies them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import inspect

from flipledger.engine.games import Game, installed_games
from flipledger.engine.terms import Rejected
from flipledger.events.canonical import MAX_INTEGER
from flipledger.service.drafts import cells
from flipledger.service.drafts.cells import BadCell
from flipledger.service.drafts.remarks import counted, quoted

MAX_CHARACTERS = {"id": 64, "name": 100}
MAX_WORD_CHARACTERS = 32

_SCALARS = inspect.StrType, inspect.IntType, inspect.BoolType, inspect.LiteralType


@dataclass(frozen=True)
class Column:
    """A field of a card: one value of the type `item` or, with `lengths`, a list of them."""

    field: msgspec.structs.FieldInfo
    item: inspect.Type
    lengths: range | None

    @classmethod
    def of(cls, field: msgspec.structs.FieldInfo) -> "Column":
        match kind := inspect.type_info(field.type):
            case inspect.TupleType(items) if items and all(it == items[0] for it in items):
                return cls(field, items[0], range(len(items), len(items) + 1))
            case inspect.VarTupleType(item, least, most):
                return cls(field, item, range(least or 0, (most or 100) + 1))
        return cls(field, kind, None)

    @property
    def name(self) -> str:
        return self.field.encode_name

    def read(self, cell: object) -> Any:
        if self.lengths is None:
            if cells.is_blank(cell):
                raise BadCell("this is empty")
            value = self._scalar(cell)
        else:
            value = self._list(cell, self.lengths)
        try:
            return msgspec.convert(value, self.field.type)
        except msgspec.ValidationError as error:
            raise BadCell(f"{quoted(value)}: {error}") from None

    def accepts(self, cell: object) -> bool:
        try:
            self.read(cell)
        except BadCell:
            return False
        return True

    def placeholder(self, cell: object) -> Any:
        """A value of the right type for a refused cell, so that the rest can still be checked."""
        match self.item:
            case inspect.LiteralType(values):
                value: Any = values[0]
            case inspect.StrType():
                value = ""
            case _:
                value = getattr(self.item, "ge", None) or 0
        if self.lengths is None:
            return value
        try:
            items = [self._word(item) for item in cells.parse_items(cell)]
        except BadCell:
            items = []
        return tuple(items + [value] * (self.lengths[0] - len(items)))[: self.lengths[-1]]

    def _list(self, cell: object, lengths: range) -> list[Any]:
        items = [] if cells.is_blank(cell) else cells.parse_items(cell)
        if len(items) not in lengths:
            due = f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else lengths[0]
            found = f"{quoted('|'.join(items))} lists {len(items)}" if items else "this is empty"
            raise BadCell(f"{found}; list {due}, with | or / or commas between them")
        return [self._word(item) for item in items]

    def _word(self, item: str) -> Any:
        if not isinstance(self.item, inspect.StrType):
            return self._scalar(item)
        word = cells.normalise_text(item.lower())
        if len(word) > MAX_WORD_CHARACTERS or re.search(r'[][{}"]', word):
            limit = f"at most {MAX_WORD_CHARACTERS} characters, with no brackets or quotes"
            raise BadCell(f"{quoted(item)} is not a word of {limit}")
        return word

    def _scalar(self, cell: object) -> Any:
        match self.item:
            case inspect.IntType(ge=least, le=most):
                least = -MAX_INTEGER if least is None else least
                return cells.parse_number(cell, least, MAX_INTEGER if most is None else most)
            case inspect.BoolType():
                return bool(cells.parse_count(cell, 1))
            case inspect.LiteralType(values):
                text, choices = cells.parse_text(cell), {str(it).lower(): it for it in values}
                if text.lower() not in choices:
                    raise BadCell(f"{quoted(text)} is not one of {', '.join(choices)}")
                return choices[text.lower()]
        if isinstance(cell, bool):
            raise BadCell(
                f"this is stored as the truth value {cells.parse_text(cell)}; make it text"
            )
        text = cells.parse_text(cell)
        if len(text) > (most := MAX_CHARACTERS.get(self.name, len(text))):
            raise BadCell(f"{quoted(text)} is longer than {counted(most, 'character')}")
        return text


@dataclass(frozen=True)
class Layout:
    """`lists` are the set's own fields, such as `starter_deck`. Each names some of its cards."""

    game: Game
    card_type: type[msgspec.Struct]
    columns: dict[str, Column]
    lists: tuple[str, ...]

    @classmethod
    def of(cls, game: Game) -> "Layout":
        fields = {it.name: it.type for it in msgspec.structs.fields(game.current.cards_type)}
        card = getattr(inspect.type_info(fields.pop("cards")), "item_type", None)
        if not isinstance(card, inspect.StructType):
            raise Rejected("no_card_sets", f"{game.id} has no card set that a studio can change")
        columns = {it.encode_name: Column.of(it) for it in msgspec.structs.fields(card.cls)}
        unfit = [name for name, it in columns.items() if not isinstance(it.item, _SCALARS)]
        unfit += [name for name, kind in fields.items() if kind != tuple[str, ...]]
        if unfit:
            raise Rejected("no_card_sets", f"no column can hold {game.id}'s field {unfit[0]!r}")
        return cls(game, card.cls, columns, tuple(fields))

    @property
    def required(self) -> list[str]:
        return [name for name, column in self.columns.items() if column.field.required]

    @property
    def headers(self) -> list[str]:
        return [*self.columns, *self.lists, *map(order_column, self.lists)]

    def share_named(self, headers: Iterable[object]) -> float:
        """The share of the required columns that these headers name."""
        named = set(map(normalise_header, headers))
        return len(named.intersection(self.required)) / len(self.required)

    def list_continued_by(self, header: str) -> str | None:
        """The list column that a numbered header seems to continue: `against` for `against_2`."""
        column = self.columns.get(header.rstrip("0123456789_.#()"))
        return column.name if column and column.lengths else None


def all_layouts() -> list[Layout]:
    """The layout of each installed game whose cards a studio can change."""
    layouts = []
    for game in installed_games().values():
        with suppress(Rejected):
            layouts.append(Layout.of(game))
    return layouts


def order_column(list_name: str) -> str:
    """The column that puts a list in another order than that of the rows."""
    return f"{list_name}_order"


def normalise_header(cell: object) -> str:
    """Turn a header such as `Starter deck` into `starter_deck`."""
    if not isinstance(cell, str):
        return ""
    return re.sub("[ -]", "_", cells.normalise_text(cell[: cells.MAX_CELL_CHARACTERS]).lower())
