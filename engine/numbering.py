"""Numbers for actions, which keep their meaning from one position to the next.

A learner has one output for each number, so it learns far more easily if number 7 is always the
same move. Each type of action gets a block with every combination of its fields' values. An action
that is in no block is numbered by its place among the legal ones that are in none.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from math import prod
from typing import Any

from msgspec import inspect, structs

from flipledger.engine.legal import LegalActions, Selections

# What a plain `int` is expected to hold: a seat, a rank or a place in a hand.
SMALL_INTS = range(16)
MAX_BLOCK = 4096


class Numbering:
    def __init__(self, action_type: Any, card_ids: Iterable[str], max_actions: int) -> None:
        self._numbers: dict[tuple[type, tuple[object, ...]], int] = {}
        self._types: set[type] = set()
        self._card_ids = sorted(card_ids)
        self._is_complete = True
        whole = inspect.type_info(action_type)
        for kind in whole.types if isinstance(whole, inspect.UnionType) else [whole]:
            self._add_block(kind)
        self.count = len(self._numbers) + (0 if self._is_complete else max_actions)

    def numbers_of(self, legal: LegalActions[Any]) -> list[int]:
        numbers: list[int] = []
        spare = len(self._numbers)
        parts: list[Any] = legal.parts
        for part in parts:
            key = (type(part), structs.astuple(part)) if type(part) in self._types else None
            if key in self._numbers:
                numbers.append(self._numbers[key])
            else:
                size = part.size if isinstance(part, Selections) else 1
                numbers += range(spare, spare + size)
                spare += size
        return numbers

    def _add_block(self, kind: inspect.Type) -> None:
        if isinstance(kind, inspect.StructType):
            fields = [self._values_of(field.type) for field in kind.fields]
            if 0 < prod(map(len, fields)) <= MAX_BLOCK:
                self._types.add(kind.cls)
                for values in product(*fields):
                    self._numbers[kind.cls, values] = len(self._numbers)
                return
        self._is_complete = False

    def _values_of(self, kind: inspect.Type) -> Sequence[object]:
        """A field's values, or its likely ones. There are none for a list or a struct."""
        match kind:
            case inspect.Metadata(type=inner):
                return self._values_of(inner)
            case inspect.UnionType(types=choices):
                each = [self._values_of(choice) for choice in choices]
                return list(dict.fromkeys(it for some in each for it in some)) if all(each) else ()
            case inspect.LiteralType(values=values):
                return values
            case inspect.EnumType(cls=members):
                return list(members)
            case inspect.BoolType():
                return False, True
            case inspect.NoneType():
                return [None]
            case inspect.IntType():
                least = kind.ge if kind.gt is None else kind.gt + 1
                most = kind.le if kind.lt is None else kind.lt - 1
                if least is not None and most is not None and most - least < MAX_BLOCK:
                    return range(least, most + 1)
                self._is_complete = False
                return SMALL_INTS
            case inspect.StrType():
                self._is_complete = False
                return self._card_ids
        return ()
