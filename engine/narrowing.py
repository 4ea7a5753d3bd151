"""Building an action field by field, when there are too many to show at once.

A partial action is JSON with some of an action's fields. A list that is still being filled is
written as `{"starts_with": [...]}`.
"""

from collections import defaultdict
from typing import Any, TypeVar

import msgspec

from flipledger.engine.legal import LegalActions, Selections
from flipledger.engine.pacing import Paced, at_once
from flipledger.engine.terms import Data, Json, Rejected

A = TypeVar("A")

STARTS_WITH = "starts_with"
# JSON readers such as JavaScript's would round a larger number, so counts stop here.
MAX_COUNT = 2**53 - 1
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
    """The first field that still leaves a choice.

    `partial` is the action so far, with the earlier fields that left no choice filled in.
    """

    name: str
    partial: Json
    choices: tuple[FieldChoice, ...]


def narrow(legal: LegalActions[A], partial: Json) -> LegalActions[A]:
    """The actions that agree with a partial one."""
    return at_once(_narrow_paced(legal, partial))


def narrow_or_reject_paced(legal: LegalActions[A], partial: Json) -> Paced[LegalActions[A]]:
    """As `narrow`, but if no action is left it names the field that is to blame."""
    for number, (name, given) in enumerate(partial.items()):
        if not (legal := (yield from _narrow_paced(legal, {name: given}))).parts:
            problem = f"no legal action has {name!r} as {_key(given).decode()}"
            earlier = ", together with the fields before it" if number else ""
            raise Rejected("illegal_partial", problem + earlier)
    return legal


def next_field(legal: LegalActions[Any], partial: Json) -> NextField | None:
    """None if at most one action agrees with `partial`."""
    return at_once(next_field_paced(legal, partial))


def next_field_paced(legal: LegalActions[Any], partial: Json) -> Paced[NextField | None]:
    legal = yield from _narrow_paced(legal, partial)
    while legal.size > 1:
        undecided = (
            name
            for name in _fields_of(legal.parts[0])
            if name not in partial or _is_unfinished(legal.parts[0], name, partial[name])
        )
        name = next(undecided)
        steps: dict[bytes, tuple[object, Json]] = {}
        left: dict[bytes, list[Any]] = defaultdict(list)
        for part in legal.parts:
            for value, further in _steps(part, name, partial):
                yield
                steps[key := _key(further[name])] = value, further
                left[key].append(_narrowed(part, {name: further[name]}))
        if len(steps) > 1:
            choices = []
            for key, step in steps.items():
                yield
                choices.append(_choice(LegalActions(left[key]), *step))
            return NextField(name, partial, tuple(choices))
        legal, (_, partial) = LegalActions(left[key]), steps[key]
    return None


def _narrow_paced(legal: LegalActions[A], partial: Json) -> Paced[LegalActions[A]]:
    if not partial:
        return legal
    left = []
    for part in legal.parts:
        yield
        left.append(_narrowed(part, partial))
    return LegalActions(part for part in left if part is not None)


def _choice(left: LegalActions[Any], value: object, partial: Json) -> FieldChoice:
    whole = _fields_of(left[0]) if (size := left.size) == 1 else partial
    return FieldChoice(None if value is _END else value, value is _END, whole, min(size, MAX_COUNT))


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
                items = {_key(it): it for it in part.next_items()}
                if _key(item) not in items:
                    return None
                part = part.after(items[_key(item)])
            if not is_unfinished:
                if part.least:
                    return None
                part = part.base
        value = _fields_of(part).get(name, _END)
        if value is _END or _key(value[: len(wanted)] if is_unfinished else value) != _key(wanted):
            return None
    return part


def _is_unfinished(part: object, name: str, given: object) -> bool:
    return (
        isinstance(given, dict)
        and list(given) == [STARTS_WITH]
        and isinstance(given[STARTS_WITH], list)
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


def _key(value: object) -> bytes:
    """Values are compared as JSON, in which `true` and `1.0` are not `1`."""
    return msgspec.json.encode(value, order="sorted")


def _plain(value: object) -> Any:
    """As a client would send it, with lists for tuples."""
    return msgspec.json.decode(msgspec.json.encode(value))
