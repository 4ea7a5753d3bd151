"""Building an action field by field, when there are too many to show at once.

A partial action is JSON with some of an action's fields. A list that is still being filled is
written as `{"starts_with": [...]}`.
"""

from typing import Any, TypeVar

import msgspec

from flipledger.engine.legal import LegalActions, Selections
from flipledger.engine.terms import Data, Json

A = TypeVar("A")

STARTS_WITH = "starts_with"
_END = object()


class FieldChoice(Data, frozen=True):
    """A value for the field or, in a list, its next item. One that `ends` the list has no value.

    `partial` is the action so far with this choice made, and `count` is how many actions complete
    it. When that is 1, `partial` is the whole action.
    """

    value: Any
    ends: bool
    partial: Json
    count: int


class NextField(Data, frozen=True):
    """The first field that still leaves a choice."""

    name: str
    choices: tuple[FieldChoice, ...]


def narrow(legal: LegalActions[A], partial: Json) -> LegalActions[A]:
    """The actions that agree with a partial one."""
    left = (_narrowed(part, partial) for part in legal.parts)
    return LegalActions(part for part in left if part is not None)


def next_field(legal: LegalActions[Any], partial: Json) -> NextField | None:
    """None if at most one action agrees with `partial`."""
    while (legal := narrow(legal, partial)).size > 1:
        undecided = (
            name
            for name in _fields_of(legal.parts[0])
            if name not in partial or _is_unfinished(legal.parts[0], name, partial[name])
        )
        name = next(undecided)
        steps = {
            msgspec.json.encode(step[1]): step
            for part in legal.parts
            for step in _steps(part, name, partial)
        }
        if len(steps) > 1:
            return NextField(name, tuple(_choice(legal, *step) for step in steps.values()))
        ((_, partial),) = steps.values()
    return None


def _choice(legal: LegalActions[Any], value: object, partial: Json) -> FieldChoice:
    left = narrow(legal, partial)
    whole = _fields_of(left[0]) if left.size == 1 else partial
    return FieldChoice(None if value is _END else value, value is _END, whole, left.size)


def _steps(part: object, name: str, partial: Json) -> list[tuple[object, Json]]:
    """Each value that this part allows next, and the partial action that it makes."""
    value = _fields_of(part).get(name)
    if not isinstance(value, list):
        return [(value, partial | {name: value})]
    begun = partial[name][STARTS_WITH] if name in partial else []
    items, may_end = value[len(begun) :][:1], len(value) == len(begun)
    if may_end and _is_selected(part, name):
        assert isinstance(part, Selections)
        items, may_end = _plain(part.next_items()), part.least == 0
    steps = [(item, partial | {name: {STARTS_WITH: [*begun, item]}}) for item in items]
    return [*steps, *[(_END, partial | {name: begun})] * may_end]


def _narrowed(part: Any, partial: Json) -> Any:
    """What is left of a single action or a `Selections`, or None."""
    for name, given in partial.items():
        is_unfinished = _is_unfinished(part, name, given)
        wanted = given[STARTS_WITH] if is_unfinished else given
        if _is_selected(part, name) and isinstance(wanted, list):
            for item in wanted[len(part.chosen) :]:
                if not (found := [it for it in part.next_items() if _plain(it) == item]):
                    return None
                part = part.after(found[0])
            if not is_unfinished:
                if part.least:
                    return None
                part = part.base
        value = _fields_of(part).get(name, _END)
        if (value[: len(wanted)] if is_unfinished else value) != wanted:
            return None
    return part


def _is_unfinished(part: object, name: str, given: object) -> bool:
    return (
        isinstance(given, dict)
        and isinstance(given.get(STARTS_WITH), list)
        and isinstance(_fields_of(part).get(name), list)
    )


def _is_selected(part: object, name: str) -> bool:
    return isinstance(part, Selections) and part.field == name


def _fields_of(part: object) -> Json:
    """The tag and every field, even one that the action's JSON omits for being the default."""
    action: Any = part.base if isinstance(part, Selections) else part
    config, names = action.__struct_config__, action.__struct_encode_fields__
    tag = {config.tag_field: config.tag} if config.tag_field else {}
    return tag | dict(zip(names, _plain(msgspec.structs.astuple(action)), strict=True))


def _plain(value: object) -> Any:
    """As a client would send it, with lists for tuples."""
    return msgspec.json.decode(msgspec.json.encode(value))
